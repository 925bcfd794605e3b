/* Whatever the scene finds for itself comes in the order that its objects were made, wherever they happen to lie. */
#include "Support/stage.h"

static const FB_CollisionDef TRIGGER = { .box = { 0, 0, 4, 4 }, .trigger = true };

/* Its next three objects get slots in the opposite order to their ages. */
static FB_Scene *scene_with_used_slots(void)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject used[] = { SPAWN(scene, .collision = &TRIGGER), SPAWN(scene, .collision = &TRIGGER),
                             SPAWN(scene, .collision = &TRIGGER) };
    for (int i = 0; i < 3; i++)
        FB_DestroyGameObject(used[i]);
    STEP(scene, 0);
    return scene;
}

static void note_pair(FB_GameObject self, FB_GameObject other)
{
    note("%s%s", FB_GetName(self), FB_GetName(other));
}

static void spawn_three(FB_Scene *scene, FB_GameObjectDef def, FB_GameObject objects[3])
{
    static const char *const NAMES[] = { "a", "b", "c" };
    for (int i = 0; i < 3; i++) {
        def.name = NAMES[i];
        objects[i] = stage_object(scene, def);
    }
}

TEST(queries_and_contacts_go_by_age)
{
    FB_Scene *scene = scene_with_used_slots();
    FB_GameObject objects[3];
    spawn_three(
        scene, (FB_GameObjectDef){ .collision = &TRIGGER, .OnCollisionEnter = note_pair, .OnCollisionExit = note_pair },
        objects);
    FB_GameObject found[3];
    assert_int_equal(FB_FindCollidersAtPoint(scene, (SDL_FPoint){ 1, 1 }, 0, found, 3), 3);
    assert_memory_equal(found, objects, sizeof found);
    STEP(scene, 0);
    assert_notes("ab, ba, ac, ca, bc, cb");
    for (int i = 2; i >= 0; i--)
        FB_SetPosition(objects[i], 10 * (float)i, 0);
    STEP(scene, 0);
    assert_notes("ab, ba, ac, ca, bc, cb");
}

static void note_hit(FB_GameObject self, const FB_Hit *hit)
{
    note_pair(self, hit->target);
}

TEST(hits_go_by_age_whoever_swung_first)
{
    FB_Scene *scene = scene_with_used_slots();
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "jab", .frameCount = 1,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 1, .box = { 0, 0, 4, 4 } }));
    FB_GameObject objects[3];
    spawn_three(scene, (FB_GameObjectDef){ .collision = &TRIGGER, .animationSet = set, .OnHitDealt = note_hit },
                objects);
    for (int i = 2; i >= 0; i--)
        FB_PlayAnimation(objects[i], "jab");
    STEP(scene, 0);
    assert_notes("ab, ac, ba, bc, ca, cb");
}

static void note_finish(FB_GameObject self, const FB_AnimationEvent *event)
{
    if (event->kind == FB_ANIMATION_FINISHED)
        note("%s", FB_GetName(self));
}

TEST(the_events_of_one_step_go_by_age_whatever_their_sets)
{
    FB_Scene *scene = scene_with_used_slots();
    FB_AnimationSet *sets[] = { stage_set(scene), stage_set(scene) };
    FB_GameObject objects[3];
    spawn_three(scene, (FB_GameObjectDef){ .OnAnimationEvent = note_finish }, objects);
    for (int i = 0; i < 2; i++)
        ADD(sets[i], .name = "blink", .frameCount = 1, .isDefault = true);
    for (int i = 2; i >= 0; i--)
        assert_ok(FB_SetAnimationSet(objects[i], sets[i % 2]));
    STEP(scene, 0.1);
    assert_notes("a, b, c");
}

static void note_update(FB_GameObject self, double dt)
{
    (void)dt;
    note("%s", FB_GetName(self));
}

TEST(updates_go_by_age_whenever_the_components_were_added)
{
    static const FB_ComponentType TICKER = { .Update = note_update };
    FB_Scene *scene = scene_with_used_slots();
    FB_GameObject objects[3];
    spawn_three(scene, (FB_GameObjectDef){ 0 }, objects);
    for (int i = 2; i >= 0; i--)
        assert_ok(FB_AddComponent(objects[i], &TICKER, NULL));
    STEP(scene, 0);
    assert_notes("a, b, c");
}

TEST(the_oldest_of_a_name_is_found_as_they_come_and_go)
{
    FB_Scene *scene = scene_with_used_slots();
    FB_GameObject twins[4];
    for (int i = 0; i < 4; i++)
        twins[i] = SPAWN(scene, .name = "twin");
    const int leaving[] = { 1, 0, 3 };
    const int oldestLeft[] = { 0, 2, 2 };
    for (int i = 0; i < 3; i++) {
        FB_DestroyGameObject(twins[leaving[i]]);
        assert_true(FB_IsSameGameObject(FB_FindGameObject(scene, "twin"), twins[oldestLeft[i]]));
    }
    assert_fails(FB_FindGameObject(scene, "twim").engine, "did you mean \"twin\"");
    FB_DestroyGameObject(twins[2]);
    assert_false(FB_FindGameObject(scene, "twim").engine);
    assert_string_equal(FB_GetError(), "there is no object \"twim\"");
}

TEST(a_destroyed_scenes_handles_stay_dead_when_another_takes_its_place)
{
    FB_Scene *scene = STAGE(0);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_Checkpoint *empty = FB_CreateCheckpoint(engine);
    assert_ok(FB_SaveCheckpoint(scene, empty));
    FB_GameObject old[3];
    for (int i = 0; i < 3; i++) {
        old[i] = SPAWN(scene, 0);
        FB_DestroyGameObject(old[i]);
        STEP(scene, 0);
    }
    assert_ok(FB_RestoreCheckpoint(scene, empty) && FB_DestroyScene(scene));

    scene = SCENE(engine, 0);
    for (int round = 0; round < 3; round++) {
        FB_GameObject young = SPAWN(scene, 0);
        for (int i = 0; i < 3; i++)
            assert_false(FB_IsAlive(old[i]));
        FB_DestroyGameObject(young);
        STEP(scene, 0);
    }
}
