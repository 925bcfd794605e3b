/* Saving an animator's state as bytes, and what restoring accepts. */
#include "Support/animators.h"

#include "Animation/Playback/hitboxes.h"
#include "Animation/animator.h"

typedef struct Saved {
    uint8_t bytes[512];
    size_t size;
} Saved;

static Saved save(FB_Animator *animator)
{
    Saved saved = { 0 };
    saved.size = FB_SaveAnimatorState(animator, saved.bytes, sizeof saved.bytes);
    assert_ok(saved.size);
    return saved;
}

static bool restore(FB_Animator *animator, Saved saved)
{
    return FB_RestoreAnimatorState(animator, saved.bytes, saved.size);
}

static FB_AnimationSet *fighter_set(const char *name)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .name = name });
    ADD(set, .name = "idle", .frameCount = 2);
    ADD(set, .name = "swing", .frameCount = 4, .direction = FB_PINGPONG,
        .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frame = 1, .frameCount = 2, .box = { 5, 0, 10, 4 } }));
    SET_GRAPH(set,
              .states = FB_ARRAY(FB_GraphState, { .name = "Idle", .animation = "idle" },
                                 { .name = "Swing", .animation = "swing" }),
              .parameters =
                  FB_ARRAY(FB_GraphParameter, { .name = "rage" }, { .name = "weapon", .type = FB_PARAMETER_STRING }),
              .transitions = FB_ARRAY(FB_Transition, { .from = "Idle",
                                                       .to = "Swing",
                                                       .conditions = FB_ARRAY(FB_Condition, { .parameter = "rage" }),
                                                       .type = FB_TRANSITION_SMOOTH,
                                                       .transitionTime = 2 }));
    return set;
}

static bool strikes(FB_Animator *animator, uint64_t target)
{
    Playback *playback = fb_animator_playback(animator);
    assert_int_equal(playback->extras->hitboxes.count, 1);
    return fb_record_hit(playback, &playback->extras->hitboxes.items[0], target);
}

/* On its way back through the swing, with something in every part of the state. */
static FB_Animator *busy_fighter(const char *setName)
{
    FB_Animator *animator = animator_of(fighter_set(setName));
    assert_ok(FB_SetAnimatorParameter(animator, "rage", 1.5) && FB_SetAnimatorParameterText(animator, "weapon", "axe"));
    assert_ok(FB_StepAnimator(animator, 0) && FB_StepAnimator(animator, 0.44) && FB_QueueAnimator(animator, "idle"));
    assert_ok(FB_SetAnimatorSpeed(animator, 2) && FB_FreezeAnimator(animator, 0.5) && FB_PauseAnimator(animator));
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL) && FB_SetAnimatorFacing(animator, FB_FACING_UP));
    assert_true(strikes(animator, 7));
    events_of(animator);
    return animator;
}

static void expect_busy_fighter(FB_Animator *animator)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(animator);
    FB_Hitbox hitbox;
    assert_events(animator, "");
    assert_shows(animator, "swing 2 paused");
    assert_string_equal(info.state, "Swing");
    assert_int_equal(info.facing, FB_FACING_UP);
    assert_near(FB_GetAnimatorParameter(animator, "rage"), 1.5);
    assert_string_equal(FB_GetAnimatorParameterText(animator, "weapon"), "axe");
    assert_int_equal(FB_GetAnimatorHitboxes(animator, &hitbox, 1), 1);
    assert_near(hitbox.box.x, -15);
    assert_false(strikes(animator, 7));
    assert_true(strikes(animator, 8));
    assert_ok(FB_ResumeAnimator(animator));
    assert_step(animator, 0.629, "end swing 1 hitbox");
    assert_step(animator, 0.001, "finished swing, started idle");
}

TEST(restoring_brings_back_the_whole_state_and_reports_nothing)
{
    FB_Animator *animator = busy_fighter(NULL);
    Saved saved = save(animator);
    expect_busy_fighter(animator);
    assert_ok(restore(animator, saved));
    expect_busy_fighter(animator);

    FB_Animator *other = animator_playing(fighter_set(NULL), NULL);
    assert_ok(restore(other, saved));
    expect_busy_fighter(other);
}

/* Players have these bytes in their saved games. Never change them: add the next version's beside them. */
TEST(a_state_of_version_one_still_opens)
{
    static const char VERSION_1[] =
        "\x46\x42\x41\x53\x01\x00\x46\x69\x67\x68\x74\x65\x72\x00\x9A\x3C\x1C\xBE\x7E\x63\xB1\xA5\x02\x01\x07\x00"
        "\x00\x00\x00\x00\x00\x00\x00\x40\x40\x7E\x05\x00\x73\x77\x69\x6E\x67\x00\x04\x00\x00\x00\x02\x00\x00\x00"
        "\x01\x60\x54\x00\x00\x01\x00\x00\x00\x00\x01\x69\x64\x6C\x65\x00\x01\x00\x00\x00\x73\x77\x69\x6E\x67\x00"
        "\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x07\x00\x00\x00\x00\x00\x00\x00\x53"
        "\x77\x69\x6E\x67\x00\x00\x69\x64\x6C\x65\x00\x02\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
        "\x00\x00\x00\x80\x23\x11\x00\x00\xF9\x15\x00\x02\x00\x00\x00\x72\x61\x67\x65\x00\x00\x00\x00\x00\x00\x00"
        "\xF8\x3F\x00\x77\x65\x61\x70\x6F\x6E\x00\x00\x00\x00\x00\x00\x00\x00\x00\x61\x78\x65\x00\x92\x84\x2B\x20";
    FB_Animator *animator = animator_playing(fighter_set("Fighter"), NULL);
    assert_ok(FB_RestoreAnimatorState(animator, VERSION_1, sizeof VERSION_1 - 1));
    expect_busy_fighter(animator);

    /* A set without a name is known by a fingerprint, so that must not change either. */
    static const char FINGERPRINT[] = "\x9A\x3C\x1C\xBE\x7E\x63\xB1\xA5";
    assert_memory_equal(save(busy_fighter(NULL)).bytes + 7, FINGERPRINT, 8);
}

static FB_Animator *bell_ringer(int repeat)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .name = "Bell" });
    ADD(set, .name = "ring", .frameCount = 5,
        .sections = FB_ARRAY(FB_AnimationSection, { .from = 0, .to = 0, .sustain = true }, { 1, 2, .repeat = repeat }));
    return animator_of(set);
}

/* Half-way through the second showing of frame 2, released, at a speed of -2. */
static const char VERSION_2[] =
    "\x46\x42\x41\x53\x02\x00\x42\x65\x6C\x6C\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x01\x01\x00"
    "\x00\x00\x00\x00\x00\x00\x40\x00\x00\x00\x00\x72\x69\x6E\x67\x00\x05\x00\x00\x00\x02\x00\x00\x00\x00\x50"
    "\x46\x00\x00\x00\x00\x00\x00\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\xA8\x39\xC7\x36";

TEST(a_state_of_version_two_has_the_place_the_way_and_the_release)
{
    FB_Animator *animator = bell_ringer(2);
    assert_ok(FB_RestoreAnimatorState(animator, VERSION_2, sizeof VERSION_2 - 1));
    assert_near(FB_GetAnimatorInfo(animator).time, 0.45);
    assert_step(animator, 0.224, "");
    assert_step(animator, 0.001, "finished ring");
}

TEST(a_place_that_retuned_sections_no_longer_have_gives_way_to_the_frame)
{
    FB_Animator *animator = bell_ringer(1);
    assert_ok(FB_RestoreAnimatorState(animator, VERSION_2, sizeof VERSION_2 - 1));
    assert_shows(animator, "ring 2 playing");
    assert_near(FB_GetAnimatorInfo(animator).time, 0.25);
}

TEST(the_animation_that_finished_in_the_saved_step_is_restored)
{
    FB_Animator *animator = animator_of(fighter_set(NULL));
    assert_ok(FB_StepAnimator(animator, 0.2));
    Saved saved = save(animator);
    assert_ok(FB_StepAnimator(animator, 0.1) && restore(animator, saved));
    assert_non_null(FB_GetAnimatorInfo(animator).finished);
    assert_string_equal(FB_GetAnimatorInfo(animator).finished, "idle");
}

TEST(saving_counts_its_bytes_and_writes_none_past_the_room_given)
{
    FB_Animator *animator = busy_fighter(NULL);
    size_t size = FB_SaveAnimatorState(animator, NULL, 0);
    assert_int_equal(size, save(animator).size);
    Saved saved = { 0 };
    saved.bytes[size - 1] = 0xAB;
    assert_fails(FB_SaveAnimatorState(animator, saved.bytes, size - 1), "needs", "room for");
    assert_int_equal(saved.bytes[size - 1], 0xAB);
}

TEST(every_damaged_byte_and_every_other_length_is_refused_and_changes_nothing)
{
    FB_Animator *animator = busy_fighter("Fighter");
    Saved good = save(animator_of(fighter_set("Fighter")));
    for (size_t at = 0; at < good.size; at++) {
        for (int bit = 0; bit < 8; bit++) {
            Saved damaged = good;
            damaged.bytes[at] ^= (uint8_t)(1 << bit);
            assert_fails(restore(animator, damaged), "cannot restore", "damaged");
        }
        assert_fails(FB_RestoreAnimatorState(animator, good.bytes, at), "damaged");
    }
    assert_fails(FB_RestoreAnimatorState(animator, good.bytes, good.size + 1), "damaged");
    assert_fails(FB_RestoreAnimatorState(animator, NULL, good.size), "damaged");
    expect_busy_fighter(animator);
}

static Saved resealed(Saved saved)
{
    uint32_t checksum = SDL_SwapLE32(SDL_crc32(0, saved.bytes, saved.size - 4));
    memcpy(saved.bytes + saved.size - 4, &checksum, 4);
    return saved;
}

TEST(a_right_checksum_does_not_get_a_cut_or_newer_state_in)
{
    FB_Animator *animator = busy_fighter("Fighter");
    Saved good = save(animator);
    for (Saved cut = good; --cut.size >= 4;)
        assert_fails(restore(animator, resealed(cut)), "cannot restore");
    good.bytes[4] = 3;
    assert_fails(restore(animator, resealed(good)), "version 3", "reads versions 1 to 2");
    expect_busy_fighter(animator);
}

TEST(a_hitbox_saved_as_open_twice_still_closes)
{
    FB_Animator *animator = busy_fighter(NULL);
    PlaybackExtras *extras = fb_animator_playback(animator)->extras;
    ActiveHitbox twin = extras->hitboxes.items[0];
    twin.serial++;
    assert_ok(ARRAY_PUSH(extras->hitboxes, twin) && restore(animator, save(animator)));
    assert_ok(FB_PlayAnimator(animator, "idle") && FB_StepAnimator(animator, 0));
    assert_int_equal(extras->hitboxes.count, 0);
}

TEST(another_sets_state_is_refused)
{
    Saved saved = save(busy_fighter("Fighter"));
    assert_fails(restore(animator_of(fighter_set("Boxer")), saved), "another set, \"Fighter\"", "\"Boxer\"");

    FB_AnimationSet *namesake = set_from((FB_AnimationSetDef){ .name = "Fighter" });
    assert_fails(restore(animator_of(namesake), saved), "another set", "no animation \"swing\"");
    ADD(namesake, .name = "swing", .frameCount = 5);
    assert_fails(restore(animator_of(namesake), saved), "another set", "4 frames, and here 5");

    FB_AnimationSet *retimed = fighter_set(NULL);
    AMEND(retimed, .name = "idle", .speed = 2);
    assert_fails(restore(animator_of(retimed), save(busy_fighter(NULL))), "another set");
}

TEST(a_named_sets_states_outlive_additions_to_it)
{
    FB_AnimationSet *later = fighter_set("Fighter");
    ADD(later, .name = "dodge", .frameCount = 3);
    FB_Animator *animator = animator_playing(later, NULL);
    assert_ok(restore(animator, save(busy_fighter("Fighter"))));
    expect_busy_fighter(animator);
}
