/* Whatever happens to an object, the game hears only of what it showed, and of both ends of a range or neither. */
#include "Support/stage.h"

static FB_AnimationSet *set_with_ranges(FB_Scene *scene, FB_AnimationCallback *Callback)
{
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "idle", .frameCount = 2, .loop = true, .isDefault = true,
        .events = FB_ARRAY(FB_FrameEvent, { .type = "breath" }));
    ADD(set, .name = "swing", .frameCount = 2,
        .events = FB_ARRAY(FB_FrameEvent, { .type = "arc", .frameCount = 2, .Callback = Callback }));
    return set;
}

TEST(an_object_that_is_spawned_playing_never_starts_its_default)
{
    FB_Scene *scene = STAGE(0);
    SPAWN(scene, .animationSet = set_with_ranges(scene, NULL), .animation = "swing", .OnAnimationEvent = note_event);
    STEP(scene, 0);
    assert_notes("started swing, begin arc");
}

TEST(restoring_drops_the_events_of_the_abandoned_future)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject object = SPAWN(scene, .animationSet = set_with_ranges(scene, NULL), .OnAnimationEvent = note_event);
    FB_Animator *animator = animator_playing(FB_GetAnimationSet(object), NULL);
    STEP(scene, 0);
    read_notes();
    char bytes[256];
    size_t size = FB_SaveAnimationState(object, bytes, sizeof bytes);

    assert_ok(FB_PlayAnimation(object, "swing") && FB_RestoreAnimationState(object, bytes, size));
    STEP(scene, 0);
    assert_notes("");
    assert_ok(FB_PlayAnimator(animator, "swing") && FB_RestoreAnimatorState(animator, bytes, size));
    assert_step(animator, 0, "");

    assert_ok(FB_PlayAnimation(object, "swing"));
    STEP(scene, 0);
    assert_notes("interrupted idle, started swing, begin arc");
}

typedef struct Tally {
    int open;
    bool restarts;
} Tally;

static void restart_on_begin(FB_GameObject self, const FB_AnimationEvent *event)
{
    (void)self;
    Tally *tally = FB_GetAnimatorUserData(event->animator);
    tally->open += event->kind == FB_ANIMATION_RANGE_BEGIN ? 1 : -1;
    assert_in_range(tally->open, 0, 1);
    if (tally->restarts && event->kind == FB_ANIMATION_RANGE_BEGIN)
        FB_ForceAnimator(event->animator, "swing");
}

TEST(an_animator_whose_callbacks_run_away_still_ends_each_range_once)
{
    Tally tally = { .restarts = true };
    FB_Animator *animator = animator_playing(set_with_ranges(STAGE(0), restart_on_begin), NULL);
    assert_ok(FB_SetAnimatorUserData(animator, &tally) && FB_PlayAnimator(animator, "swing"));
    assert_fails(FB_StepAnimator(animator, 0), "cut off");
    tally.restarts = false;
    FB_StepAnimator(animator, 0);
    assert_ok(FB_StepAnimator(animator, 1));
    assert_int_equal(tally.open, 0);
}

static void note_sound(FB_GameObject object, const FB_FrameEvent *event, float volume)
{
    (void)object, (void)volume;
    note("%s", event->sound);
}

TEST(a_looping_effect_plays_one_cycle_and_nothing_of_the_next)
{
    FB_Scene *scene = STAGE(.OnSound = note_sound);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "blast", .frameCount = 2, .loop = true,
        .events =
            FB_ARRAY(FB_FrameEvent, { .type = "sound", .sound = "bang" }, { .type = "hitbox", .box = { 0, 0, 4, 4 } }));
    assert_ok(FB_RegisterEffect(FB_GetSceneEngine(scene),
                                &(FB_EffectDef){ .name = "blast", .animationSet = set, .animation = "blast" }));
    assert_ok(FB_SpawnEffect(scene, "blast", (SDL_FPoint){ 0, 0 }));
    STEP(scene, 1);
    assert_notes("bang");
    assert_false(FB_NextGameObject(&(FB_Query){ .scene = scene }));
}

static void note_hit(FB_GameObject self, const FB_Hit *hit)
{
    (void)hit;
    note("%s", FB_GetName(self));
}

static FB_GameObject spawn_target(FB_Scene *scene, const char *name, uint32_t id, uint32_t layers)
{
    return SPAWN(scene, .name = name, .id = id, .OnHitTaken = note_hit,
                 .collision = &(FB_CollisionDef){ .box = { 0, 0, 4, 4 }, .layers = layers });
}

TEST(a_saved_hit_follows_its_targets_id_and_a_hitbox_can_have_its_own_mask)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "swing", .frameCount = 1, .loop = true, .isDefault = true,
        .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox",
                                            .frameCount = 1,
                                            .box = { 0, 0, 4, 4 },
                                            .data = FB_ARRAY(FB_EventValue, { .key = "mask", .number = 2 }) }));
    FB_GameObject attacker = SPAWN(scene, .animationSet = set);
    FB_GameObject victim = spawn_target(scene, "victim", 7, 2);
    spawn_target(scene, "wall", 0, 1);
    STEP(scene, 0);
    assert_notes("victim");
    char bytes[256];
    size_t size = FB_SaveAnimationState(attacker, bytes, sizeof bytes);

    FB_DestroyGameObject(victim);
    STEP(scene, 0);
    spawn_target(scene, "stranger", 8, 2);
    spawn_target(scene, "respawned victim", 7, 2);
    assert_ok(FB_RestoreAnimationState(attacker, bytes, size));
    STEP(scene, 0);
    assert_notes("stranger");
}

static void add_short_walk(FB_AnimationSet *set)
{
    ADD(set, .name = "walk", .frameCount = 2, .isDefault = true);
}

static void add_slow_walk(FB_AnimationSet *set)
{
    ADD(set, .name = "walk", .frameCount = 2, .isDefault = true, .speed = 0.5);
}

TEST(classes_without_names_do_not_take_each_others_saved_state)
{
    static const FB_CharacterClass QUICK = { .CreateAnimations = add_short_walk };
    static const FB_CharacterClass SLOW = { .CreateAnimations = add_slow_walk };
    FB_Scene *scene = STAGE(0);
    char bytes[256];
    size_t size = FB_SaveAnimationState(SPAWN(scene, .characterClass = &QUICK), bytes, sizeof bytes);
    assert_fails(FB_RestoreAnimationState(SPAWN(scene, .characterClass = &SLOW), bytes, size), "another set");
}

TEST(a_mistake_added_to_a_class_in_use_does_not_stop_it_spawning)
{
    static const FB_CharacterClass WALKER = { .name = "Walker", .CreateAnimations = add_short_walk };
    FB_Scene *scene = STAGE(0);
    ADD(FB_GetAnimationSet(SPAWN(scene, .characterClass = &WALKER)), .name = "hop", .nextAnimation = "lnad");
    assert_string_equal(FB_GetAnimationName(SPAWN(scene, .characterClass = &WALKER)), "walk");
    STEP(scene, 0);
    assert_contains(logged_text(), "lnad");
}

TEST(a_range_that_is_replaced_while_open_ends_for_the_callback_that_heard_it_begin)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    const char *bank = write_text("bank.json", "{\"schema_version\": 2, \"spritesheets\": [{\"id\": \"s\", \"path\": "
                                               "\"sheet.png\"}], \"sequences\": [{\"name\": \"swing\", "
                                               "\"spritesheetId\": \"s\", \"events\": [{\"type\": \"arc\", "
                                               "\"frame\": 0, \"endFrame\": 0}]}]}");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = bank }));
    SPAWN(scene, .animationSet = set, .animation = "swing");
    STEP(scene, 0);

    ADD(set, .name = "swing", .frameCount = 1,
        .events = FB_ARRAY(FB_FrameEvent, { .type = "arc", .frameCount = 1, .Callback = note_event }));
    STEP(scene, 0);
    assert_notes("begin arc");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = bank }));
    STEP(scene, 0);
    assert_notes("end arc");
}

static void destroy_on_sound(FB_GameObject object, const FB_FrameEvent *event, float volume)
{
    (void)event, (void)volume;
    FB_DestroyGameObject(object);
}

TEST(a_range_whose_own_sound_destroys_the_object_is_not_heard_to_end)
{
    FB_Scene *scene = STAGE(.OnSound = destroy_on_sound);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "hum", .frameCount = 2, .isDefault = true,
        .events =
            FB_ARRAY(FB_FrameEvent, { .type = "sound", .sound = "hum", .frameCount = 2, .Callback = note_event }));
    SPAWN(scene, .animationSet = set, .OnAnimationEvent = note_event);
    STEP(scene, 0);
    assert_notes("started hum");
}
