/* Guarantees that must hold for any set and any requests, tried on random ones. A failure gives its seed. */
#include "Support/animators.h"
#include "Support/random_sections.h"

#include "Animation/Set/set.h"
#include "Core/text_buffer.h"

enum { SEEDS = 120, ANIMATIONS = 5, EVENTS = 4, STATES = 4, TRANSITIONS = 6, MOVES = 120, TEXT_CAPACITY = 1 << 16 };

static const char *const NAMES[] = { "a", "b", "c", "d", "e" };
static const char *const BLOCK_WORDS[] = { "a", "b", "c", "d", "*", "!a", "!e" };
static const char *const EVENT_TYPES[EVENTS] = { "hitbox", "cancel", "step", "glow" };

#define PICK(seed, array) (array)[random_below(seed, SDL_arraysize(array))]
#define require(holds, seed) ((holds) ? (void)0 : fail_at(__FILE__, __LINE__, "with seed %d: %s", seed, #holds))

static bool one_in(uint64_t *seed, int count)
{
    return random_below(seed, count) == 0;
}

/* A statement for each random number, because the order within an initialiser is the compiler's choice. */
static void add_random_animation(FB_AnimationSet *set, const char *name, uint64_t *seed)
{
    FB_FrameData frames[5];
    FB_FrameEvent events[EVENTS];
    const char *blocked[3] = { 0 };
    FB_AnimationData data = {
        .name = name, .frames = frames, .events = events, .eventCount = EVENTS, .animsToBlock = blocked
    };
    data.frameCount = 1 + random_below(seed, 5);
    for (int i = 0; i < data.frameCount; i++)
        frames[i] = (FB_FrameData){ .srcRect = { 8 * i, 0, 8, 8 }, .duration = random_below(seed, 15) * 0.01 };
    for (int i = 0; i < EVENTS; i++) {
        events[i] = (FB_FrameEvent){ .type = EVENT_TYPES[i], .frame = random_below(seed, data.frameCount) };
        events[i].frameCount = random_below(seed, data.frameCount - events[i].frame + 1);
    }
    events[0].box = (SDL_FRect){ 1, 2, 3, 4 };
    for (int i = random_below(seed, 3) - 1; i >= 0; i--)
        blocked[i] = PICK(seed, BLOCK_WORDS);
    data.direction = (FB_Direction)random_below(seed, 4);
    data.speed = random_below(seed, 4) * 0.7;
    data.repeat = random_below(seed, 4);
    data.loop = one_in(seed, 3);
    data.isDefault = one_in(seed, 6);
    data.holdLastFrame = one_in(seed, 4);
    data.nextAnimation = one_in(seed, 3) ? PICK(seed, NAMES) : NULL;
    FB_AnimationSection sections[MOST_RANDOM_SECTIONS];
    give_random_sections(&data, sections, seed);
    assert_ok(add_on_sheet(set, data));
}

static void set_random_graph(FB_AnimationSet *set, uint64_t *seed)
{
    FB_GraphState states[STATES];
    FB_Condition conditions[TRANSITIONS];
    FB_Transition transitions[TRANSITIONS];
    for (int i = 0; i < STATES; i++)
        states[i] = (FB_GraphState){ .name = NAMES[i], .blendMode = (FB_BlendMode)random_below(seed, 3) };
    states[0].switchesTo = FB_LIST("b", "c");
    for (int i = 0; i < TRANSITIONS; i++) {
        conditions[i] = one_in(seed, 3) ? (FB_Condition){ .parameter = "go" }
                                        : (FB_Condition){ .parameter = "n",
                                                          .comparison = FB_IS_EQUAL,
                                                          .value = random_below(seed, 4),
                                                          .text = NULL };
        transitions[i] = (FB_Transition){ .conditions = &conditions[i], .conditionCount = 1, .transitionTime = 0.3 };
        transitions[i].from = one_in(seed, 3) ? NULL : PICK(seed, states).name;
        transitions[i].to = PICK(seed, states).name;
        transitions[i].type = (FB_TransitionType)random_below(seed, 3);
        transitions[i].priority = random_below(seed, 2);
    }
    SET_GRAPH(set, .states = states, .stateCount = STATES, .transitions = transitions, .transitionCount = TRANSITIONS,
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "n", .type = FB_PARAMETER_INT },
                                     { .name = "go", .type = FB_PARAMETER_TRIGGER }));
}

static FB_AnimationSet *random_set(uint64_t *seed, bool withGraph)
{
    FB_AnimationSet *set = empty_set();
    for (int i = 0; i < ANIMATIONS; i++)
        add_random_animation(set, NAMES[i], seed);
    if (withGraph)
        set_random_graph(set, seed);
    return set;
}

/* Many of these are refused, which is as much a part of the test. */
static void make_random_request(FB_Animator *animator, uint64_t *seed)
{
    int kind = random_below(seed, 20);
    int value = random_below(seed, ANIMATIONS);
    if (kind <= FB_REQUEST_IN_SYNC)
        FB_RequestAnimator(animator, (FB_Request)kind, (FB_AnimationId)value + 1);
    else if (kind == 5)
        FB_StopAnimator(animator, value % 2 ? NAMES[value] : NULL);
    else if (kind <= 7)
        (value ? FB_ResumeAnimator : FB_PauseAnimator)(animator);
    else if (kind == 8)
        FB_SeekAnimator(animator, value);
    else if (kind == 9 || kind == 19)
        FB_SetAnimatorSpeed(animator, value * 0.6);
    else if (kind == 10)
        FB_FreezeAnimator(animator, value * 0.03);
    else if (kind == 11)
        FB_FlipAnimator(animator, (SDL_RendererFlip)(value % 4));
    else if (kind == 18)
        FB_SetAnimatorSpeed(animator, value * -0.5);
    else if (kind == 17)
        FB_SeekAnimatorTime(animator, value * 0.11);
    else if (kind == 16)
        FB_ReleaseAnimatorSustain(animator);
    else if (!FB_GetAnimatorInfo(animator).state)
        FB_QueueAnimator(animator, NAMES[value]);
    else if (kind == 12)
        FB_SwitchAnimatorGraphState(animator, NAMES[value % STATES]);
    else
        FB_SetAnimatorParameter(animator, kind == 13 ? "go" : "n", kind == 13 ? 1 : value);
}

static void make_random_move(FB_Animator *animator, uint64_t *seed)
{
    if (one_in(seed, 2)) {
        make_random_request(animator, seed);
        return;
    }
    int longest = one_in(seed, 5) ? 2000 : 100;
    assert_ok(FB_StepAnimator(animator, random_below(seed, longest) * 0.001));
}

static void append_events(TextBuffer *text, FB_Animator *animator)
{
    const char *events = events_of(animator);
    fb_append(text, "%s%s", events, *events ? ", " : "");
}

static void append_state(TextBuffer *text, FB_Animator *animator)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(animator);
    FB_Hitbox hitbox = { 0 };
    FB_GetAnimatorHitboxes(animator, &hitbox, 1);
    fb_append(text, "%s %a %a %a %a %d %s %g\n", shown_by(animator), info.time, info.frameTimeLeft, info.speed,
              info.freezeLeft, info.queueLength, info.state ? info.state : "", hitbox.box.x);
    assert_true(text->length < text->capacity);
}

/* Spans of time with a request between them, each span taken in one step or in several of random lengths. */
static void run_spans(FB_AnimationSet *set, uint64_t seed, bool inPieces, char *log)
{
    TextBuffer text = fb_text_buffer(log, TEXT_CAPACITY);
    FB_Animator *animator = animator_of(set);
    uint64_t pieceSeed = seed;
    for (int span = 0; span < 20; span++) {
        make_random_request(animator, &seed);
        for (int left = random_below(&seed, 720000), piece = 0; left > 0; left -= piece) {
            piece = inPieces ? 1 + random_below(&pieceSeed, left) : left;
            assert_ok(FB_StepAnimator(animator, piece / 720000.0));
            append_events(&text, animator);
        }
        append_state(&text, animator);
    }
}

TEST(steps_with_the_same_sum_give_the_same_frames_and_events)
{
    static char whole[TEXT_CAPACITY];
    static char inPieces[TEXT_CAPACITY];
    for (int number = 0; number < SEEDS; number++) {
        uint64_t seed = (uint64_t)number;
        FB_AnimationSet *set = random_set(&seed, false);
        run_spans(set, seed, false, whole);
        run_spans(set, seed, true, inPieces);
        require(strcmp(whole, inPieces) == 0, number);
    }
}

/* What the events so far say is going on. */
typedef struct Ledger {
    FB_AnimationId active;
    unsigned openTypes;
    int rangesEnded;
} Ledger;

static void enter_event(Ledger *ledger, const FB_AnimationEvent *event, int number)
{
    unsigned type = 0;
    for (int i = 0; event->frameEvent && i < EVENTS; i++)
        type |= (unsigned)(strcmp(event->frameEvent->type, EVENT_TYPES[i]) == 0) << i;
    require(ledger->active == (event->kind == FB_ANIMATION_STARTED ? 0 : event->animationId), number);

    if (event->kind == FB_ANIMATION_STARTED) {
        ledger->active = event->animationId;
    } else if (event->kind == FB_ANIMATION_FINISHED || event->kind == FB_ANIMATION_INTERRUPTED) {
        require(!ledger->openTypes, number);
        ledger->active = 0;
    } else if (event->kind == FB_ANIMATION_RANGE_BEGIN || event->kind == FB_ANIMATION_RANGE_END) {
        require(((ledger->openTypes & type) != 0) == (event->kind == FB_ANIMATION_RANGE_END), number);
        ledger->openTypes ^= type;
        ledger->rangesEnded += event->kind == FB_ANIMATION_RANGE_END;
    }
}

static void check_ledger(Ledger *ledger, FB_Animator *animator, int number)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(animator);
    for (FB_AnimationEvent event; FB_PollAnimatorEvent(animator, &event);)
        enter_event(ledger, &event, number);
    require(ledger->active ==
                (info.status == FB_STATUS_PLAYING || info.status == FB_STATUS_PAUSED ? info.animationId : 0),
            number);
    for (int i = 0; i < EVENTS; i++)
        require(FB_IsAnimatorRangeOpen(animator, EVENT_TYPES[i]) == (ledger->openTypes >> i & 1), number);
}

/* The set is changed on the way too, as a reload would change it. */
TEST(every_begin_has_one_end_and_every_start_one_finish_or_interruption)
{
    int rangesEnded = 0;
    for (int number = 0; number < SEEDS; number++) {
        uint64_t seed = (uint64_t)number;
        FB_AnimationSet *set = random_set(&seed, number % 2);
        FB_Animator *animator = animator_of(set);
        Ledger ledger = { 0 };
        for (int move = 1; move <= MOVES; move++) {
            make_random_move(animator, &seed);
            if (move % 30 == 0) {
                assert_ok(fb_run_create_animations(set, NULL));
                add_random_animation(set, PICK(&seed, NAMES), &seed);
            }
            check_ledger(&ledger, animator, number);
        }
        rangesEnded += ledger.rangesEnded;
    }
    assert_true(rangesEnded > 10 * SEEDS);
}

static void run_moves(FB_Animator *animator, uint64_t seed, char *log)
{
    TextBuffer text = fb_text_buffer(log, TEXT_CAPACITY);
    for (int move = 0; move < MOVES / 4; move++) {
        uint8_t bytes[1024];
        size_t size = FB_SaveAnimatorState(animator, bytes, sizeof bytes);
        const char *finished = FB_GetAnimatorInfo(animator).finished;
        assert_ok(size);
        fb_append(&text, "%x %s ", (unsigned)SDL_crc32(0, bytes, size - 4), finished ? finished : "");
        make_random_move(animator, &seed);
        append_events(&text, animator);
        append_state(&text, animator);
    }
}

TEST(what_follows_a_restore_is_identical_to_what_followed_the_save)
{
    static char first[TEXT_CAPACITY];
    static char again[TEXT_CAPACITY];
    for (int number = 0; number < SEEDS; number++) {
        uint64_t seed = (uint64_t)number;
        FB_AnimationSet *set = random_set(&seed, number % 2);
        FB_Animator *animators[] = { animator_of(set), animator_playing(set, "e") };
        for (int round = 0; round < 3; round++) {
            uint8_t bytes[1024];
            events_of(animators[0]);
            size_t size = FB_SaveAnimatorState(animators[0], bytes, sizeof bytes);
            run_moves(animators[0], ++seed, first);

            FB_Animator *replaying = animators[round % 2];
            require(FB_RestoreAnimatorState(replaying, bytes, size), number);
            run_moves(replaying, seed, again);
            require(strcmp(first, again) == 0, number);
        }
    }
}
