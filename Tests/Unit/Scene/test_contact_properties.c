/* Contacts and queries, against a test of every pair. */
#include "Support/stage.h"

#include "Core/geometry.h"

enum { MOST = 150 };

static struct {
    FB_GameObject object;
    FB_CollisionDef collision;
    bool listens;
    bool touches[MOST]; /* as it has been told */
} members[MOST];

static void hear(FB_GameObject self, FB_GameObject other, bool entered)
{
    for (int i = 0; i < MOST; i++) {
        if (FB_IsSameGameObject(members[i].object, other)) {
            bool *touches = FB_GetUserData(self);
            assert_int_not_equal(touches[i], entered);
            touches[i] = entered;
        }
    }
}

static void on_enter(FB_GameObject self, FB_GameObject other)
{
    hear(self, other, true);
}

static void on_leave(FB_GameObject self, FB_GameObject other)
{
    hear(self, other, false);
}

typedef struct Mix {
    int spread, largest, filters, restingShare; /* the last in tenths */
} Mix;

static FB_CollisionDef any_collision(uint64_t *seed, Mix mix)
{
    FB_CollisionDef def = { .box = { -1, -1, 0, 0 }, .trigger = true };
    def.box.w = (float)random_below(seed, mix.largest);
    def.box.h = (float)random_below(seed, mix.largest);
    def.layers = 1 + (uint32_t)random_below(seed, mix.filters);
    def.mask = 1 + (uint32_t)random_below(seed, mix.filters);
    return def;
}

static void place(FB_GameObject object, uint64_t *seed, Mix mix)
{
    float x = (float)(random_below(seed, 4 * mix.spread) - 2 * mix.spread) / 4;
    FB_SetPosition(object, x, (float)(random_below(seed, 4 * mix.spread) - 2 * mix.spread) / 4);
}

static void change(FB_Scene *scene, int number, uint64_t *seed, Mix mix)
{
    FB_GameObject object = members[number].object;
    int choice = random_below(seed, 40);
    if (!FB_IsAlive(object)) {
        members[number].collision = any_collision(seed, mix);
        members[number].listens = mix.filters == 1 || choice % 4;
        SDL_zeroa(members[number].touches);
        members[number].object =
            SPAWN(scene, .userData = members[number].touches, .collision = &members[number].collision,
                  .OnCollisionEnter = members[number].listens ? on_enter : NULL,
                  .OnCollisionExit = members[number].listens ? on_leave : NULL);
        place(members[number].object, seed, mix);
    } else if (random_below(seed, 10) < mix.restingShare) {
        return;
    } else if (choice == 0) {
        FB_DestroyGameObject(object);
    } else if (choice == 1) {
        members[number].collision = any_collision(seed, mix);
        FB_RemoveComponent(object, &FB_CollisionComponent);
        FB_SetCollision(object, &members[number].collision);
    } else if (choice == 2) {
        place(object, seed, mix);
    } else {
        FB_Move(object, (float)(choice % 5 - 2), (float)(choice % 7 - 3));
    }
}

static void check_member(FB_Scene *scene, int self, const SDL_FRect boxes[MOST])
{
    int overlapping = 0;
    for (int other = 0; other < MOST; other++) {
        bool wanted = fb_boxes_overlap(boxes[self], boxes[other]) &&
                      (members[self].collision.mask & members[other].collision.layers);
        overlapping += wanted;
        if (members[self].touches[other] != (wanted && other != self && members[self].listens))
            fail_at(__FILE__, __LINE__, "%d has been told wrongly of %d", self, other);
    }
    assert_int_equal(FB_FindCollidersInBox(scene, boxes[self], members[self].collision.mask, NULL, 0), overlapping);
}

static void mill_about(uint64_t seed)
{
    static const Mix MIXES[] = { { 60, 8, 1, 0 },    { 200, 70, 3, 0 },   { 80, 16, 2, 9 },
                                 { 90, 20, 300, 3 }, { 4000, 600, 1, 5 }, { 6, 12, 1, 0 } };
    Mix mix = MIXES[seed % SDL_arraysize(MIXES)];
    FB_Scene *scene = STAGE(0);
    SDL_zeroa(members);
    for (int step = 0; step < 12; step++) {
        for (int i = 0; i < MOST; i++)
            change(scene, i, &seed, mix);
        STEP(scene, 0);
        SDL_FRect boxes[MOST];
        for (int i = 0; i < MOST; i++)
            boxes[i] = FB_GetCollisionBox(members[i].object);
        for (int i = 0; i < MOST; i++)
            if (FB_IsAlive(members[i].object))
                check_member(scene, i, boxes);
    }
}

TEST(contacts_and_queries_are_right_in_crowds_of_any_sizes_filters_and_restlessness)
{
    for_each_seed(12, mill_about);
}
