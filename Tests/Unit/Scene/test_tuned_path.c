/* The dense arrays are only a faster way to follow the rules that an FB_Animator follows. */
#include "Support/random_sections.h"
#include "Support/stage.h"

#include "Scene/Components/due_frames.h"

enum { CLIPS = 5, CROWD = 3 };
static const char *const NAMES[CLIPS] = { "a", "b", "c", "d", "e" };

TEST(the_vector_and_portable_loops_find_the_same_due_frames)
{
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        Ticks times[2][DUE_RUN];
        uint16_t due[2][DUE_RUN];
        Ticks dt = random_below(&seed, 1 << random_below(&seed, 30));
        int count = round ? DUE_LANES * random_below(&seed, DUE_RUN / DUE_LANES + 1) : DUE_RUN;
        for (int i = 0; i < DUE_RUN; i++) {
            const Ticks edges[] = { PARKED, 0, dt, dt + 1, MAX_FRAME_TICKS, random_below(&seed, 2 * dt + 1) };
            times[0][i] = times[1][i] = round ? edges[random_below(&seed, 6)] : dt;
        }
        InstructionSet instructions = round % 2 ? fb_best_instructions() : SSE2_INSTRUCTIONS;
        int found = fb_due_frame_finder(instructions)(times[0], count, dt, due[0]);
        assert_int_equal(fb_due_frame_finder(PORTABLE_INSTRUCTIONS)(times[1], count, dt, due[1]), found);
        assert_memory_equal(times[0], times[1], sizeof times[0]);
        assert_memory_equal(due[0], due[1], (size_t)found * sizeof due[0][0]);
    }
}

static void add_random_animation(FB_AnimationSet *set, int number, uint64_t *seed)
{
    FB_FrameData frames[5] = { 0 };
    int count = random_below(seed, 5) + 1;
    for (int i = 0; i < count; i++)
        frames[i].duration = (random_below(seed, 90) + 10) / 1000.0;
    FB_FrameEvent events[3] = { { .type = "point" }, { .type = "range" }, { .type = "cancel" } };
    for (int i = 0; i < 3; i++) {
        events[i].frame = random_below(seed, count);
        events[i].frameCount = i ? random_below(seed, count - events[i].frame) + 1 : 0;
    }
    const char *blocked[] = { NAMES[random_below(seed, CLIPS)], NULL };
    FB_AnimationData data = { .name = NAMES[number], .frames = frames, .frameCount = count, .animsToBlock = blocked };
    data.direction = (FB_Direction)random_below(seed, 4);
    data.repeat = random_below(seed, 4);
    data.loop = random_below(seed, 2);
    data.speed = random_below(seed, 4) * 0.7;
    data.isDefault = number == 0 && random_below(seed, 2);
    data.holdLastFrame = !random_below(seed, 4);
    data.nextAnimation = random_below(seed, 4) ? NULL : NAMES[random_below(seed, CLIPS)];
    data.eventCount = random_below(seed, 4);
    data.events = data.eventCount ? events : NULL;
    FB_AnimationSection sections[MOST_RANDOM_SECTIONS];
    give_random_sections(&data, sections, seed);
    assert_ok(add_on_sheet(set, data));
}

static FB_AnimationSet *random_set(FB_Scene *scene, uint64_t *seed, bool withGraph)
{
    FB_AnimationSet *set = stage_set(scene);
    for (int i = 0; i < CLIPS; i++)
        add_random_animation(set, i, seed);
    if (!withGraph)
        return set;
    FB_GraphState states[CLIPS];
    FB_Condition conditions[CLIPS];
    FB_Transition transitions[CLIPS];
    for (int i = 0; i < CLIPS; i++) {
        states[i] = (FB_GraphState){ .name = NAMES[i], .blendMode = (FB_BlendMode)random_below(seed, 3) };
        conditions[i] = (FB_Condition){ "goal", FB_IS_EQUAL, .value = i };
        transitions[i] =
            (FB_Transition){ NULL, NAMES[i], &conditions[i], 1, .type = (FB_TransitionType)random_below(seed, 3) };
    }
    SET_GRAPH(set, .states = states, .stateCount = CLIPS, .transitions = transitions, .transitionCount = CLIPS,
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "goal" }));
    return set;
}

static void digest_event(uint64_t *digest, const FB_AnimationEvent *event)
{
    uint64_t type = event->frameEvent ? (uint64_t)event->frameEvent->type[0] : 0;
    *digest = *digest * 1000003 + (type << 16 | event->animationId << 8 | (unsigned)event->kind);
}

static void digest_own_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    digest_event(FB_GetUserData(self), event);
}

typedef struct Twins {
    FB_GameObject object;
    FB_Animator *animator;
    uint64_t objectEvents, animatorEvents;
} Twins;

static void ask_both(const Twins *twins, uint64_t *seed, bool withGraph)
{
    FB_GameObject object = twins->object;
    FB_Animator *animator = twins->animator;
    int kind = random_below(seed, 50);
    int n = random_below(seed, CLIPS);
    if (kind <= FB_REQUEST_IN_SYNC)
        assert_int_equal(FB_RequestAnimation(object, (FB_Request)kind, (FB_AnimationId)n + 1),
                         FB_RequestAnimator(animator, (FB_Request)kind, (FB_AnimationId)n + 1));
    else if (kind == 5)
        assert_int_equal(FB_StopAnimation(object, NULL), FB_StopAnimator(animator, NULL));
    else if (kind == 6)
        assert_int_equal(FB_PauseAnimation(object), FB_PauseAnimator(animator));
    else if (kind <= 9)
        assert_int_equal(FB_ResumeAnimation(object), FB_ResumeAnimator(animator));
    else if (kind == 10)
        assert_int_equal(FB_SeekAnimation(object, n), FB_SeekAnimator(animator, n));
    else if (kind == 11)
        assert_ok(FB_SetAnimationSpeed(object, n / 3.0) && FB_SetAnimatorSpeed(animator, n / 3.0));
    else if (kind == 12)
        assert_ok(FB_FreezeAnimation(object, n * 0.03) && FB_FreezeAnimator(animator, n * 0.03));
    else if (kind <= 14 && withGraph)
        assert_ok(FB_SetAnimationParameter(object, "goal", n) && FB_SetAnimatorParameter(animator, "goal", n));
    else if (kind == 15)
        assert_ok(FB_SetAnimationSpeed(object, n - 2) && FB_SetAnimatorSpeed(animator, n - 2));
    else if (kind == 16)
        assert_int_equal(FB_SeekAnimationTime(object, n * 0.05), FB_SeekAnimatorTime(animator, n * 0.05));
    else if (kind == 17)
        assert_ok(FB_ReleaseAnimationSustain(object) && FB_ReleaseAnimatorSustain(animator));
}

/* Saved state holds all that playback knows, so equal bytes leave nothing to differ. */
static bool are_alike(Twins *twins, bool listening)
{
    for (FB_AnimationEvent event; FB_PollAnimatorEvent(twins->animator, &event);)
        digest_event(&twins->animatorEvents, &event);
    uint8_t bytes[2][1024];
    size_t size = FB_SaveAnimationState(twins->object, bytes[0], sizeof bytes[0]);
    return size && size == FB_SaveAnimatorState(twins->animator, bytes[1], sizeof bytes[1]) &&
           !memcmp(bytes[0], bytes[1], size) &&
           FB_GetAnimationInfo(twins->object).finished == FB_GetAnimatorInfo(twins->animator).finished &&
           FB_IsAnimationRangeOpen(twins->object, "range") == FB_IsAnimatorRangeOpen(twins->animator, "range") &&
           (!listening || twins->objectEvents == twins->animatorEvents);
}

TEST(a_component_and_an_animator_given_the_same_requests_stay_alike)
{
    FB_Engine *engine = ENGINE(0);
    for (uint64_t round = 0; round < 60; round++) {
        uint64_t seed = round;
        FB_Scene *scene = SCENE(engine, 0);
        FB_AnimationSet *set = random_set(scene, &seed, round % 3 == 0);
        Twins crowd[CROWD] = { 0 };
        for (int i = 0; i < CROWD; i++) {
            crowd[i].object = SPAWN(scene, .animationSet = set, .userData = &crowd[i].objectEvents,
                                    .OnAnimationEvent = i % 2 ? digest_own_event : NULL);
            crowd[i].animator = animator_of(set);
        }
        for (int step = 0; step < 200; step++) {
            double dt = random_below(&seed, random_below(&seed, 10) ? 6 : 90) / 100.0;
            for (int i = 0; i < CROWD; i++)
                ask_both(&crowd[i], &seed, round % 3 == 0);
            STEP(scene, dt);
            for (int i = 0; i < CROWD; i++)
                if (!FB_StepAnimator(crowd[i].animator, dt) || !are_alike(&crowd[i], i % 2))
                    fail_at(__FILE__, __LINE__, "seed %d, step %d: twins %d differ", (int)round, step, i);
        }
        FB_DestroyScene(scene);
    }
}

TEST(a_component_takes_over_an_animators_state_with_what_has_just_finished)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "idle", .frameCount = 9, .isDefault = true);
    ADD(set, .name = "jab", .frameCount = 1);
    FB_GameObject hero = SPAWN(scene, .animationSet = set);
    FB_Animator *animator = animator_playing(set, "jab");
    assert_ok(FB_StepAnimator(animator, 0.35));
    STEP(scene, 0);
    uint8_t bytes[256];
    assert_ok(FB_RestoreAnimationState(hero, bytes, FB_SaveAnimatorState(animator, bytes, sizeof bytes)));
    assert_non_null(FB_GetAnimationInfo(hero).finished);
    STEP(scene, 0.05);
    assert_null(FB_GetAnimationInfo(hero).finished);
    assert_int_equal(FB_GetAnimationFrame(hero), 3);
}

TEST(steps_with_the_same_sum_give_the_same_frames_and_events)
{
    FB_Engine *engine = ENGINE(0);
    for (uint64_t round = 0; round < 100; round++) {
        uint64_t events[3] = { 0 };
        FB_PlaybackInfo infos[3];
        for (int way = 0; way < 3; way++) {
            uint64_t seed = round;
            FB_Scene *scene = SCENE(engine, 0);
            FB_GameObject object =
                SPAWN(scene, .animationSet = random_set(scene, &seed, false), .animation = "b",
                      .userData = &events[way], .OnAnimationEvent = way < 2 ? digest_own_event : NULL);
            assert_ok(FB_QueueAnimation(object, "c") && FB_SetAnimationSpeed(object, 1 + (double)(round % 3) / 7));
            for (int left = 1500, ms; left; left -= ms) {
                ms = way ? 1 + random_below(&seed, SDL_min(left, 60)) : left;
                STEP(scene, ms / 1000.0);
            }
            infos[way] = FB_GetAnimationInfo(object);
            assert_int_equal(infos[way].animationId, infos[0].animationId);
            assert_int_equal(infos[way].frame, infos[0].frame);
            assert_true(infos[way].frameTimeLeft == infos[0].frameTimeLeft);
            FB_DestroyScene(scene);
        }
        assert_int_equal(events[0], events[1]);
    }
}

TEST(each_of_a_large_crowd_keeps_its_own_frame_as_others_come_and_go)
{
    enum { COUNT = 2 * DUE_RUN + 3 };
    static FB_GameObject crowd[COUNT];
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 7, .loop = true, .isDefault = true);
    for (int i = 0; i < COUNT; i++) {
        crowd[i] = SPAWN(scene, .animationSet = set);
        assert_ok(FB_SeekAnimation(crowd[i], i % 7) && FB_SetAnimationSpeed(crowd[i], i % 3));
    }
    for (int step = 0; step < 10; step++) {
        for (int i = step; i < COUNT; i += 50)
            FB_DestroyGameObject(crowd[i]);
        STEP(scene, 0.05);
    }
    for (int i = 0; i < COUNT; i++)
        assert_int_equal(FB_GetAnimationFrame(crowd[i]), i % 50 < 10 ? -1 : (i + 5 * (i % 3)) % 7);
}

static void pace(FB_GameObject self, double dt)
{
    bool back = (int)(FB_GetTime(FB_GetEngine(self)) * 2) % 2;
    FB_Move(self, (float)(back ? -dt : dt) * 40, 0);
    FB_FlipSprite(self, back ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    FB_TryPlayAnimation(self, back ? "run" : "jab");
}

static void flinch(FB_GameObject self, FB_GameObject other)
{
    (void)other;
    FB_FlashSprite(self, (SDL_Color){ 255, 255, 255, 255 }, 0.05);
}

static void draw_score(FB_Scene *scene)
{
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = "2 - 0" });
}

TEST(a_steady_step_and_draw_allocate_nothing)
{
    static const FB_CharacterClass Pacer = { .Update = pace, .OnCollisionEnter = flinch };
    FB_Scene *scene =
        STAGE(.renderLayers = FB_ARRAY(FB_RenderLayerDef, { .sortByY = true }), .pollEvents = true, .Draw = draw_score);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 3, .loop = true);
    ADD(set, .name = "jab", .frameCount = 3, .animsToBlock = FB_LIST("run"),
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frame = 1, .frameCount = 1, .box = { 0, 0, 9, 9 } }));
    for (int i = 0; i < 5; i++)
        SPAWN(scene, .characterClass = &Pacer, .animationSet = set, .position = { 5, 30 - 6 * (float)i },
              .collision = &(FB_CollisionDef){ .mask = 2 });
    SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { 20, 0, 2, 40 }, .layers = 2, .trigger = true });
    long before = 0;
    for (int step = 0; step < 240; step++) {
        before = step == 120 ? allocation_count() : before;
        STEP(scene, 1.0 / 60);
        assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    }
    assert_int_equal(allocation_count(), before);
}

TEST(a_frozen_object_keeps_its_time_while_others_look_for_its_socket)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "idle", .frameCount = 2, .loop = true, .isDefault = true,
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 1, 1 }) }));
    FB_GameObject horse = SPAWN(scene, .animationSet = set);
    FB_GameObject rider = SPAWN(scene, .animationSet = set);
    FB_GameObject lance = SPAWN(scene, .collision = &(FB_CollisionDef){ .trigger = true });
    assert_ok(FB_Attach(rider, horse, NULL) && FB_Attach(lance, rider, "hand"));
    assert_ok(FB_FreezeAnimation(horse, 0.5) && FB_FreezeAnimation(rider, 0.5));

    STEP(scene, 0.02);
    assert_int_equal(FB_GetAnimationFrame(rider), 0);
    assert_near(FB_GetAnimationInfo(rider).frameTimeLeft, 0.1);
}
