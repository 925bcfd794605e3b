#include "cast.h"
#include "dice.h"

enum { MAX_MEMBERS = 256 };

static const struct {
    int fewest, most;
    const char *maker, *destroyer;
} ROLES[ROLE_COUNT] = {
    [ENGINE] = { 1, 2, "FB_CreateEngine", "FB_DestroyEngine" },
    [SCENE] = { 1, 4, "FB_CreateScene", NULL },
    [SET] = { 2, 8, "FB_CreateAnimationSet", "FB_DestroyAnimationSet" },
    [ANIMATOR] = { 2, 4, "FB_CreateAnimator", "FB_DestroyAnimator" },
    [FONT] = { 0, 4, NULL, NULL },
    [PAINTER] = { 1, 2, "FB_CreatePainter", "FB_DestroyPainter" },
    [CHECKPOINT] = { 0, 3, NULL, NULL },
    [BANK] = { 0, 2, NULL, "FB_DestroyBank" },
};

static Member members[ROLE_COUNT][MAX_MEMBERS];
static int counts[ROLE_COUNT];

bool has_room_for(Role role)
{
    return counts[role] < ROLES[role].most;
}

Member *find_member(Role role, const void *pointer)
{
    for (int i = 0; i < counts[role]; i++)
        if (members[role][i].pointer == pointer)
            return &members[role][i];
    return NULL;
}

bool join_cast(Role role, void *pointer, FB_Engine *owner)
{
    if (!pointer || find_member(role, pointer))
        return pointer != NULL;
    REQUIRE(counts[role] < MAX_MEMBERS, "the cast is too large");
    members[role][counts[role]++] = (Member){ .pointer = pointer, .owner = owner };
    if (role == ENGINE || role == ANIMATOR)
        number_newcomer(pointer);
    return true;
}

void leave_cast(Role role, const void *pointer)
{
    Member *member = find_member(role, pointer);
    if (!member)
        return;
    *member = members[role][--counts[role]];
    if (role != ENGINE)
        return;
    forget_objects_of(pointer);
    for (Role owned = SCENE; owned < ROLE_COUNT; owned++) {
        for (int i = counts[owned] - 1; i >= 0; i--) {
            if (members[owned][i].owner != pointer)
                continue;
            REQUIRE(owned != SCENE, "a scene went without its Destroy");
            members[owned][i] = members[owned][--counts[owned]];
        }
    }
}

Member *any_member(Role role)
{
    if (!counts[role])
        return NULL;
    Member *last = &members[role][counts[role] - 1];
    return last->unfinished && !one_in(4) ? last : &members[role][below(counts[role])];
}

static void *favouring(void *favourite, Role role)
{
    Member *member = time_for_bad_value() ? NULL : any_member(role);
    if (!member) {
        note_null_argument();
        trace(" NULL");
        return NULL;
    }
    member->lastUsed = outer_call_number();
    void *pointer = favourite && !one_in(4) ? favourite : member->pointer;
    trace(" %p", pointer);
    return pointer;
}

void *any_pointer(Role role)
{
    return favouring(NULL, role);
}

FB_Engine *any_engine(void)
{
    FB_Engine *engine = current_occasion().engine;
    return favouring(engine ? engine : members[ENGINE][0].pointer, ENGINE);
}

/* Mostly the active one, since nothing happens in the others. */
FB_Scene *any_scene(void)
{
    FB_Scene *scene = current_occasion().scene;
    for (int i = 0; !scene && i < counts[SCENE]; i++)
        if (members[SCENE][i].owner == members[ENGINE][0].pointer)
            scene = FB_GetActiveScene(members[SCENE][i].owner);
    return favouring(scene, SCENE);
}

FB_AnimationSet *any_set(void)
{
    return any_pointer(SET);
}

FB_Animator *any_animator(void)
{
    return favouring(current_occasion().animator, ANIMATOR);
}

FB_Animator *watched_animator(void)
{
    FB_Animator *animator = any_animator();
    watch((Player){ .animator = animator });
    return animator;
}

const char *call_to_fill_cast(void)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (counts[role] < ROLES[role].fewest && !one_in(4))
            return ROLES[role].maker;
    if (counts[SCENE] && !FB_GetActiveScene(members[SCENE][0].owner) && one_in(8))
        return "FB_SwitchScene";
    return counts[SCENE] && lacks_objects() ? "FB_CreateGameObject" : NULL;
}

/* In any order, so that sets, animators and engines outlive each other. */
const char *call_to_empty_cast(void)
{
    int first = below(ROLE_COUNT);
    for (int i = 0; i < ROLE_COUNT; i++) {
        int role = (first + i) % ROLE_COUNT;
        for (int j = 0; j < counts[role]; j++)
            if (!members[role][j].owner)
                return ROLES[role].destroyer;
    }
    return NULL;
}
