#include "Support/stage.h"

#include <stdio.h>

static FB_Checkpoint *saved(FB_Scene *scene)
{
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    return checkpoint;
}

static void note_init(FB_GameObject self)
{
    note("init %s", FB_GetName(self));
}

static void note_destroy(FB_GameObject self)
{
    note("destroy %s", FB_GetName(self));
}

static const FB_CharacterClass COUNTER = {
    .name = "Counter", .dataSize = sizeof(int), .Init = note_init, .Destroy = note_destroy, .rewind.plainData = true
};
static const FB_ComponentType HEALTH = { .name = "Health", .dataSize = sizeof(int) };

TEST(a_restore_brings_back_the_destroyed_and_takes_away_the_new_with_no_callback)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject old = SPAWN(scene, .name = "old", .characterClass = &COUNTER, .position = { 3, 4 });
    int *count = FB_GetCharacterData(old, &COUNTER);
    int *health = FB_AddComponent(old, &HEALTH, &(int){ 9 });
    *count = 5;
    FB_Checkpoint *checkpoint = saved(scene);

    FB_DestroyGameObject(old);
    STEP(scene, 0);
    FB_GameObject young = SPAWN(scene, .name = "young", .characterClass = &COUNTER);
    assert_notes("init old, destroy old, init young");

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    assert_notes("");
    assert_false(FB_IsAlive(young));
    assert_fails(FB_FindGameObject(scene, "young").engine, "there is no object");
    assert_true(FB_IsSameGameObject(FB_FindGameObject(scene, "old"), old));
    assert_point(FB_GetPosition(old), 3, 4);
    assert_ptr_equal(FB_GetCharacterData(old, &COUNTER), count);
    assert_ptr_equal(FB_GetComponent(old, &HEALTH), health);
    assert_int_equal(*count * 10 + *health, 59);
}

TEST(a_checkpoint_from_an_abandoned_future_can_still_be_restored)
{
    FB_Scene *scene = STAGE(0);
    FB_Checkpoint *empty = saved(scene);
    FB_GameObject last = { 0 };
    for (int i = 0; i < 600; i++)
        last = SPAWN(scene, .name = "many", .position = { (float)i, 0 },
                     .collision = &(FB_CollisionDef){ .box = { 0, 0, 1, 1 } });
    FB_Checkpoint *full = saved(scene);

    assert_ok(FB_RestoreCheckpoint(scene, empty));
    assert_false(FB_IsAlive(last));
    assert_int_equal(FB_FindCollidersInBox(scene, (SDL_FRect){ 0, 0, 999, 1 }, 0, NULL, 0), 0);
    SPAWN(scene, .name = "other");
    assert_ok(FB_RestoreCheckpoint(scene, full));
    assert_point(FB_GetPosition(last), 599, 0);
    assert_int_equal(FB_FindCollidersInBox(scene, (SDL_FRect){ 0, 0, 999, 1 }, 0, NULL, 0), 600);
}

TEST(time_camera_random_numbers_and_scene_data_go_back)
{
    FB_Scene *scene = STAGE(.dataSize = sizeof(int), .seed = 7);
    STEP(scene, 0.5);
    FB_Checkpoint *checkpoint = saved(scene);
    double roll = FB_Random(scene);
    *(int *)FB_GetSceneData(scene) = 1;
    FB_SetCamera(scene, (FB_Camera){ { 5, 6 }, 2 });
    STEP(scene, 0.25);

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    assert_near(FB_GetSceneTime(scene), 0.5);
    assert_near(FB_GetTime(FB_GetSceneEngine(scene)), 0.75);
    assert_near(FB_GetCamera(scene).zoom, 1);
    assert_int_equal(*(int *)FB_GetSceneData(scene), 0);
    assert_true(FB_Random(scene) == roll);
}

TEST(random_numbers_follow_the_seed_alone)
{
    FB_Scene *scene = STAGE(0);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    assert_ok(FB_RegisterEffect(engine, &(FB_EffectDef){ .name = "dust", .particles.count = 9 }));
    assert_ok(FB_SpawnEffect(scene, "dust", (SDL_FPoint){ 0, 0 }));

    /* Games keep seeds, so the sequence is pinned: SplitMix64's first number from 0. */
    assert_true(FB_Random(scene) == (double)(0xE220A8397B1DCDAFU >> 11) * 0x1p-53);
    assert_true(FB_Random(SCENE(engine, .seed = 1)) != FB_Random(SCENE(engine, .seed = 2)));
}

static void note_entry(FB_GameObject self, FB_GameObject other)
{
    note("%s meets %s", FB_GetName(self), FB_GetName(other));
}

TEST(contacts_and_waiting_events_are_part_of_it)
{
    FB_Scene *scene = STAGE(0);
    const FB_CollisionDef box = { .box = { 0, 0, 4, 4 }, .trigger = true };
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 2, .loop = true);
    FB_GameObject a = SPAWN(scene, .name = "a", .collision = &box, .OnCollisionEnter = note_entry, .animationSet = set,
                            .OnAnimationEvent = note_event);
    SPAWN(scene, .name = "b", .collision = &box);
    STEP(scene, 0);
    assert_notes("a meets b");
    FB_PlayAnimation(a, "run");
    FB_Checkpoint *touching = saved(scene);

    FB_SetPosition(a, 50, 0);
    STEP(scene, 0);
    assert_notes("started run");
    assert_ok(FB_RestoreCheckpoint(scene, touching));
    FB_SetPosition(a, 1, 0);
    STEP(scene, 0);
    assert_notes("started run");
}

TEST(a_type_with_a_destroy_must_say_how_it_is_rewound)
{
    static const FB_CharacterClass OWNER = { .name = "Owner", .Destroy = note_destroy };
    static const FB_CharacterClass HEIR = { .name = "Heir", .parent = &OWNER, .rewind.plainData = true };
    static const FB_ComponentType BAG = { .name = "Bag", .Destroy = note_destroy };
    FB_Scene *scene = STAGE(.name = "level");
    FB_GameObject hero = SPAWN(scene, .name = "hero");
    FB_Checkpoint *checkpoint = saved(scene);

    FB_GameObject heir = SPAWN(scene, .characterClass = &HEIR);
    assert_fails(FB_SaveCheckpoint(scene, checkpoint), "cannot save scene \"level\"", "class \"Owner\" has a Destroy",
                 "rewind.plainData");
    FB_DestroyGameObject(heir);
    assert_fails(FB_SaveCheckpoint(scene, checkpoint), "Owner");
    STEP(scene, 0);
    assert_ok(FB_AddComponent(hero, &BAG, NULL));
    assert_fails(FB_SaveCheckpoint(scene, checkpoint), "hero: component \"Bag\" has a Destroy");

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    assert_false(FB_HasComponent(hero, &BAG));
}

static void end_scene(FB_Scene *scene)
{
    (void)scene;
}

TEST(so_must_a_scene_with_one)
{
    FB_Scene *scene = STAGE(.name = "level", .Destroy = end_scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    assert_fails(FB_SaveCheckpoint(scene, FB_CreateCheckpoint(engine)), "scene \"level\" has a Destroy");
    assert_true(FB_GetCheckpointSize(saved(SCENE(engine, .Destroy = end_scene, .rewind.plainData = true))) > 0);
}

static size_t save_text(const void *data, void *bytes, size_t capacity)
{
    const char *text = *(char *const *)data;
    if (strlen(text) < capacity)
        memcpy(bytes, text, strlen(text) + 1);
    return strlen(text) + 1;
}

static void discard_text(void *data)
{
    SDL_free(*(char **)data);
}

static bool restore_text(void *data, const void *bytes, size_t size)
{
    assert_int_equal(size, strlen(bytes) + 1);
    *(char **)data = SDL_strdup(bytes);
    return strcmp(bytes, "cursed") != 0;
}

static const FB_ComponentType LABEL;

static char **label_of(FB_GameObject object)
{
    return FB_GetComponent(object, &LABEL);
}

static void destroy_label(FB_GameObject self)
{
    discard_text(label_of(self));
}

static const FB_ComponentType LABEL = { .name = "Label",
                                        .dataSize = sizeof(char *),
                                        .Destroy = destroy_label,
                                        .rewind = {
                                            .Save = save_text, .Discard = discard_text, .Restore = restore_text } };

static FB_GameObject labelled(FB_Scene *scene, const char *text)
{
    FB_GameObject object = SPAWN(scene, 0);
    assert_ok(FB_AddComponent(object, &LABEL, &(char *){ SDL_strdup(text) }));
    return object;
}

/* The sanitizers see to it that nothing leaks, or is freed twice. */
TEST(data_that_owns_memory_is_rewound_by_its_own_callbacks)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject changed = labelled(scene, "one");
    FB_GameObject destroyed = labelled(scene, "two");
    FB_DestroyGameObject(labelled(scene, "doomed"));
    FB_Checkpoint *checkpoint = saved(scene);
    for (int round = 0; round < 2; round++) {
        discard_text(label_of(changed));
        *label_of(changed) = SDL_strdup("a longer one");
        FB_DestroyGameObject(destroyed);
        STEP(scene, 0);
        labelled(scene, "new");

        assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
        assert_string_equal(*label_of(changed), "one");
        assert_string_equal(*label_of(destroyed), "two");
    }
}

TEST(a_restore_callback_that_fails_is_named_and_the_rest_still_run)
{
    FB_Scene *scene = STAGE(0);
    labelled(scene, "cursed");
    FB_GameObject other = labelled(scene, "fine");
    assert_fails(FB_RestoreCheckpoint(scene, saved(scene)), "component \"Label\" returned false");
    assert_string_equal(*label_of(other), "fine");

    static const FB_ComponentType HALF = { .name = "Half", .rewind.Restore = restore_text };
    assert_ok(FB_AddComponent(other, &HALF, NULL));
    assert_fails(FB_SaveCheckpoint(scene, FB_CreateCheckpoint(other.engine)), "\"Half\" needs both");
}

TEST(only_its_own_scene_can_be_restored_from_it)
{
    FB_Scene *scene = STAGE(.name = "first");
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_Checkpoint *checkpoint = saved(scene);
    assert_fails(FB_RestoreCheckpoint(SCENE(engine, 0), checkpoint), "another scene, \"first\"");
    assert_fails(FB_RestoreCheckpoint(STAGE(0), checkpoint), "another engine");
    assert_fails(FB_RestoreCheckpoint(scene, FB_CreateCheckpoint(engine)), "empty");

    assert_ok(FB_DestroyScene(scene));
    assert_int_equal(FB_GetCheckpointSize(checkpoint), 0);
    scene = SCENE(engine, .name = "first");
    assert_fails(FB_RestoreCheckpoint(scene, checkpoint), "its scene has been destroyed");
    assert_ok(FB_SaveCheckpoint(scene, checkpoint) && FB_RestoreCheckpoint(scene, checkpoint));
}

static FB_Checkpoint *undo;

static void walk_and_undo(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_GameObject hero = FB_FindGameObject(scene, "hero");
    float x = FB_GetPosition(hero).x + 1;
    if (x == 2)
        assert_ok(FB_SaveCheckpoint(scene, undo));
    if (x == 4) {
        assert_ok(FB_RestoreCheckpoint(scene, undo));
        FB_DestroyCheckpoint(undo);
    }
    FB_SetPosition(hero, x, 0);
}

TEST(from_a_callback_they_wait_for_the_end_of_the_step)
{
    FB_Scene *scene = STAGE(.Update = walk_and_undo);
    undo = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    FB_GameObject hero = SPAWN(scene, .name = "hero");
    for (int i = 0; i < 4; i++)
        STEP(scene, 1);
    assert_point(FB_GetPosition(hero), 2, 0);
    assert_near(FB_GetSceneTime(scene), 2);
}

static bool save_as_made(FB_Scene *scene)
{
    undo = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    return FB_SaveCheckpoint(scene, undo);
}

TEST(a_save_from_init_comes_before_the_first_step)
{
    FB_Scene *scene = STAGE(.Init = save_as_made);
    STEP(scene, 1);
    assert_ok(FB_RestoreCheckpoint(scene, undo));
    assert_near(FB_GetSceneTime(scene), 0);
}

TEST(what_a_checkpoint_shows_outlives_its_last_user_and_a_reload)
{
    FB_Scene *scene = SCENE(ENGINE(.hotReload = true), 0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "glow", .files = FB_LIST("red.png"), .isDefault = true, .loop = true,
        .pivot.anchor = FB_ANCHOR_TOP_LEFT);
    FB_GameObject animated = SPAWN(scene, .animationSet = set);
    FB_GameObject still = SPAWN(scene, .sprite = CORNER_SPRITE("blue.png"), .position = { 1, 0 });
    FB_Checkpoint *checkpoint = saved(scene);
    FB_DestroyGameObject(animated);
    FB_DestroyGameObject(still);

    assert_int_equal(rename(scratch_path("green.png"), scratch_path("red.png")), 0);
    AMEND(set, .name = "glow", .speed = 2);
    for (int i = 0; i < 30; i++)
        STEP(scene, 0.1);
    assert_draws(scene, "..");
    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    STEP(scene, 0);
    assert_draws(scene, "GB");
    assert_near(FB_GetAnimationInfo(animated).frameTimeLeft, 0.05);
}

TEST(once_warm_saving_and_restoring_allocate_nothing)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 4, .isDefault = true, .loop = true);
    FB_Checkpoint *checkpoint = saved(scene);
    for (int i = 0; i < 300; i++)
        SPAWN(scene, .name = "many", .characterClass = &COUNTER, .animationSet = set, .OnCollisionEnter = note_entry,
              .position = { 20 * (float)i, 0 });
    STEP(scene, 0.1);
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));

    long allocations = allocation_count();
    FB_DestroyGameObject(FB_FindGameObject(scene, "many"));
    assert_ok(FB_RestoreCheckpoint(scene, checkpoint) && FB_SaveCheckpoint(scene, checkpoint));
    assert_int_equal(allocation_count(), allocations);
    read_notes();
}

TEST(a_description_names_each_part_of_the_state)
{
    FB_Scene *scene = STAGE(.name = "level", .dataSize = 2);
    FB_GameObject hero = SPAWN(scene, .name = "hero", .position = { 1.5F, 2 });
    assert_ok(FB_AddComponent(hero, &HEALTH, &(int){ 0x11111111 }));
    char text[1024];
    size_t length = FB_DescribeScene(scene, text, sizeof text);
    assert_contains(text, "hero #1: position 1.5 2\n", "hero #1: component \"Health\", data from byte 0: 11 11 11 11\n",
                    "scene \"level\", data from byte 0: 00 00\n", "0 particles");
    assert_int_equal(length, strlen(text));
    assert_int_equal(FB_DescribeScene(scene, NULL, 0), length);
}
