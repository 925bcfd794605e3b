#include "Support/stage.h"

#define BOX(scene, ...) SPAWN(scene, .collision = &(FB_CollisionDef){ __VA_ARGS__ })

TEST(a_move_stops_at_a_solid_slides_along_it_and_names_the_blocked_sides)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = BOX(scene, .box = { 0, 0, 10, 10 });
    BOX(scene, .box = { 20, -100, 1, 200 });
    BOX(scene, .box = { -21, -100, 1, 200 });
    BOX(scene, .box = { -100, 50, 200, 1 });
    BOX(scene, .box = { -100, -51, 200, 1 });
    assert_int_equal(FB_Move(hero, 10, 0), 0);
    assert_int_equal(FB_Move(hero, 30, 5), FB_SIDE_RIGHT);
    assert_point(FB_GetPosition(hero), 10, 5);
    assert_int_equal(FB_Move(hero, 1e6F, 1e6F), FB_SIDE_RIGHT | FB_SIDE_BOTTOM);
    assert_point(FB_GetPosition(hero), 10, 40);
    assert_int_equal(FB_Move(hero, -500, -500), FB_SIDE_LEFT | FB_SIDE_TOP);
    assert_point(FB_GetPosition(hero), -20, -50);
}

TEST(the_seams_between_tiles_never_catch)
{
    FB_Scene *scene = STAGE(0);
    for (int i = 39; i >= 0; i--) {
        BOX(scene, .box = { 16 * (float)i, 10.3F, 16, 16 });
        BOX(scene, .box = { -16.3F, -16 * (float)i, 16, 16 });
    }
    FB_GameObject hero = BOX(scene, .box = { 0, 0, 8, 10 });
    for (int i = 0; i < 400; i++)
        assert_int_equal(FB_Move(hero, i < 200 ? 2 : -2, 1.7F), FB_SIDE_BOTTOM);
    for (int i = 0; i < 200; i++)
        assert_int_equal(FB_Move(hero, -1.7F, -2), FB_SIDE_LEFT);
}

TEST(one_that_starts_inside_a_solid_can_leave_but_go_no_deeper)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = BOX(scene, .box = { 0, 0, 10, 10 });
    BOX(scene, .box = { 8, -50, 30, 100 });
    assert_int_equal(FB_Move(hero, 5, 1), FB_SIDE_RIGHT);
    assert_int_equal(FB_Move(hero, -5, 0), 0);
    assert_point(FB_GetPosition(hero), -5, 1);
}

TEST(only_solids_on_the_movers_mask_stop_it)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = BOX(scene, .box = { 0, 0, 1, 1 }, .mask = 2);
    FB_GameObject ghost = BOX(scene, .box = { 0, 0, 1, 1 }, .trigger = true);
    BOX(scene, .box = { 10, 0, 1, 1 });
    BOX(scene, .box = { 20, 0, 1, 1 }, .layers = 2, .trigger = true);
    BOX(scene, .box = { 30, 0, 1, 1 }, .layers = FB_NO_COLLISION_LAYERS);
    BOX(scene, .box = { 40, 0, 1, 1 }, .layers = 6);
    FB_Move(hero, 100, 0);
    FB_Move(ghost, 100, 0);
    assert_point(FB_GetPosition(hero), 39, 0);
    assert_point(FB_GetPosition(ghost), 100, 0);
}

static float random_float(uint64_t *seed, float low, float high)
{
    return low + (high - low) * (float)random_below(seed, 100000) / 100000;
}

TEST(no_move_ever_tunnels_out_of_a_room_even_far_from_the_origin)
{
    static const float PLACES[] = { 0, -777.7F, 12345.6F, -99999.9F, 1e6F };
    FB_Engine *engine = ENGINE(0);
    for (uint64_t round = 0; round < 20; round++) {
        uint64_t seed = round;
        float at = PLACES[round % SDL_arraysize(PLACES)];
        FB_Scene *scene = SCENE(engine, 0);
        SDL_FRect solids[14] = { { -50, -50, 1, 100 }, { 50, -50, 1, 101 }, { -50, -50, 100, 1 }, { -50, 50, 100, 1 } };
        for (int i = 0; i < 14; i++) {
            if (i >= 4)
                solids[i] = (SDL_FRect){ random_float(&seed, -50, 40), random_float(&seed, 10, 40),
                                         random_float(&seed, 1, 9), random_float(&seed, 1, 9) };
            SPAWN(scene, .position = { at, at }, .collision = &(FB_CollisionDef){ .box = solids[i] });
        }
        FB_GameObject hero = SPAWN(scene, .position = { at, at },
                                   .collision = &(FB_CollisionDef){ .box = { -1.3F, -2.1F, 3.7F, 4.9F } });
        for (int i = 0; i < 500; i++) {
            float reach = (float)(1 << random_below(&seed, 14)) / 8;
            FB_Move(hero, random_float(&seed, -reach, reach), random_float(&seed, -reach, reach));
            SDL_FPoint place = FB_GetPosition(hero);
            if (SDL_fabsf(place.x - at) > 50 || SDL_fabsf(place.y - at) > 50)
                fail_at(__FILE__, __LINE__, "seed %d, move %d: it left the room", (int)round, i);
            if (FB_FindCollidersInBox(scene, FB_GetCollisionBox(hero), 0, NULL, 0) != 1)
                fail_at(__FILE__, __LINE__, "seed %d, move %d: it is inside a solid", (int)round, i);
        }
    }
}

static SDL_FRect random_box(uint64_t *seed)
{
    float side = (float)(1 << random_below(seed, 11));
    return (SDL_FRect){ (float)random_below(seed, 1000) - 500, (float)random_below(seed, 1000) - 500,
                        random_float(seed, 0.5F, side), random_float(seed, 0.5F, side) };
}

TEST(queries_find_what_brute_force_finds)
{
    enum { COUNT = 200 };
    FB_Scene *scene = STAGE(0);
    uint64_t seed = 1;
    FB_GameObject objects[COUNT];
    for (int i = 0; i < COUNT; i++)
        objects[i] = BOX(scene, .box = random_box(&seed), .layers = 1U << i % 3);
    for (int round = 0; round < 500; round++) {
        int changed = random_below(&seed, COUNT);
        FB_DestroyGameObject(objects[changed]);
        objects[changed] = BOX(scene, .box = random_box(&seed), .layers = 1U << changed % 3);
        FB_SetPosition(objects[random_below(&seed, COUNT)], random_float(&seed, -99, 99), random_float(&seed, -99, 99));
        FB_SetScale(objects[random_below(&seed, COUNT)], random_float(&seed, -2, 2), 1);
        STEP(scene, 0);
        SDL_FRect area = random_box(&seed);
        uint32_t mask = (uint32_t)random_below(&seed, 7) + 1;
        int inBox = 0;
        int atPoint = 0;
        for (int i = 0; i < COUNT; i++) {
            SDL_FRect box = FB_GetCollisionBox(objects[i]);
            if (!(mask & 1U << i % 3) || area.x >= box.x + box.w || area.y >= box.y + box.h)
                continue;
            inBox += box.x < area.x + area.w && box.y < area.y + area.h;
            atPoint += box.x <= area.x && box.y <= area.y;
        }
        FB_GameObject few[2];
        assert_int_equal(FB_FindCollidersInBox(scene, area, mask, few, 2), inBox);
        assert_int_equal(FB_FindCollidersAtPoint(scene, (SDL_FPoint){ area.x, area.y }, mask, few, 2), atPoint);
    }
}

static void note_entry(FB_GameObject self, FB_GameObject other)
{
    note("%s enters %s", FB_GetName(other), FB_GetName(self));
}

static void note_departure(FB_GameObject self, FB_GameObject other)
{
    note("%s leaves %s", FB_IsAlive(other) ? FB_GetName(other) : "a ghost", FB_GetName(self));
}

TEST(each_enter_is_told_once_and_has_one_exit)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject ball = SPAWN(scene, .name = "ball", .collision = &(FB_CollisionDef){ .box = { 0, 0, 2, 2 } });
    BOX(scene, .box = { 10, 0, 2, 2 }, .layers = 2, .trigger = true);
    SPAWN(scene, .name = "hoop", .collision = &(FB_CollisionDef){ .box = { 10, 0, 5, 5 }, .mask = 1, .trigger = true },
          .OnCollisionEnter = note_entry, .OnCollisionExit = note_departure);
    static const struct {
        float x;
        const char *told;
    } PATH[] = {
        { 8, "" }, { 9, "ball enters hoop" }, { 12, "" }, { 15, "ball leaves hoop" }, { 14, "ball enters hoop" }
    };
    for (size_t i = 0; i < SDL_arraysize(PATH); i++) {
        FB_SetPosition(ball, PATH[i].x, 0);
        STEP(scene, 0);
        assert_notes(PATH[i].told);
    }
    FB_DestroyGameObject(ball);
    STEP(scene, 0);
    assert_notes("a ghost leaves hoop");
}

TEST(no_frame_flip_rotation_or_draw_offset_changes_the_collider)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "grow", .isDefault = true, .pivot.anchor = FB_ANCHOR_TOP_LEFT,
        .frames = FB_ARRAY(FB_FrameData, { .srcRect = { 0, 0, 4, 6 } }, { .srcRect = { 0, 0, 30, 30 } }));
    FB_GameObject hero = SPAWN(scene, .animationSet = set, .collision = &(FB_CollisionDef){ .layers = 1 });
    STEP(scene, 0.1);
    assert_ok(FB_FlipSprite(hero, SDL_FLIP_HORIZONTAL) && FB_SetRotation(hero, 45) && FB_SetSpriteOffset(hero, 5, 5));
    assert_point(FB_GetSize(hero), 30, 30);
    assert_box(FB_GetCollisionBox(hero), 0, 0, 4, 6);
    FB_SetScale(hero, 2, 3);
    assert_box(FB_GetCollisionBox(hero), 0, 0, 8, 18);
}

TEST(feet_that_have_sunk_a_little_into_a_tiled_floor_do_not_catch_on_its_seams)
{
    FB_Scene *scene = STAGE(0);
    for (int tile = 0; tile < 8; tile++)
        SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { (float)tile * 16, 16, 16, 16 } });
    FB_GameObject hero =
        SPAWN(scene, .position = { 4, 0.5F }, .collision = &(FB_CollisionDef){ .box = { 0, 0, 8, 16 } });
    for (int step = 0; step < 40; step++)
        assert_int_equal(FB_Move(hero, 2, 1), FB_SIDE_BOTTOM);
    assert_point(FB_GetPosition(hero), 84, 0.5);
}
