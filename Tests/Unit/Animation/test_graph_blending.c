/* What there is to draw during a cross-fade, and in each blend mode. */
#include "Support/animators.h"

#include "Animation/Playback/pose.h"
#include "Animation/animator.h"
#include "Core/text_buffer.h"

/* Back to front, each with its frame and opacity, and a plus if it adds light. */
static const char *poses_of(FB_Animator *animator)
{
    static char text[128];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    Pose poses[MAX_POSES];
    int count = fb_get_poses(fb_animator_playback(animator), poses);
    for (int i = 0; i < count; i++)
        fb_append(&buffer, "%s%s %d %s%d%%", i ? ", " : "", poses[i].clip->name, poses[i].frame,
                  poses[i].additive ? "+" : "", (int)(poses[i].opacity * 100));
    return text;
}

#define assert_poses(animator, expected) assert_string_equal(poses_of(animator), expected)

/* It goes to whichever state the parameter "to" names. */
static FB_Animator *blender(FB_TransitionType type, double transitionTime)
{
    const FB_GraphState states[] = { { .name = "idle" },
                                     { .name = "run" },
                                     { .name = "glow", .blendMode = FB_BLEND_ADDITIVE },
                                     { .name = "ghost", .blendMode = FB_BLEND_TRANSLUCENT } };
    FB_Condition conditions[4];
    FB_Transition transitions[4];
    FB_AnimationSet *set = empty_set();
    for (int i = 0; i < 4; i++) {
        ADD(set, .name = states[i].name, .frameCount = 4, .loop = true,
            .events = FB_ARRAY(FB_FrameEvent, { .type = "tick", .frame = 1 }));
        conditions[i] = (FB_Condition){ .parameter = "to", .comparison = FB_IS_EQUAL, .text = states[i].name };
        transitions[i] = (FB_Transition){ .from = NULL,
                                          .to = states[i].name,
                                          .conditions = &conditions[i],
                                          .conditionCount = 1,
                                          .type = type,
                                          .transitionTime = transitionTime,
                                          .priority = 0 };
    }
    ADD(set, .name = "wave", .frameCount = 2);
    SET_GRAPH(set, .states = states, .stateCount = 4, .transitions = transitions, .transitionCount = 4,
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "to", .type = FB_PARAMETER_STRING }));
    return animator_playing(set, NULL);
}

static void go(FB_Animator *animator, const char *state)
{
    assert_ok(FB_SetAnimatorParameterText(animator, "to", state) && FB_StepAnimator(animator, 0));
    events_of(animator);
}

TEST(an_override_state_is_drawn_alone)
{
    FB_Animator *animator = blender(FB_TRANSITION_IMMEDIATE, 0.4);
    go(animator, "run");
    assert_poses(animator, "run 0 100%");
}

TEST(a_smooth_transition_cross_fades_while_the_old_animation_plays_on_in_silence)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "run");
    assert_poses(animator, "idle 0 100%, run 0 0%");
    assert_step(animator, 0.2, "event run 1 tick");
    assert_poses(animator, "idle 2 75%, run 2 50%");
    assert_step(animator, 0.2, "looped run");
    assert_poses(animator, "run 0 100%");
}

TEST(a_cross_fade_lasts_a_tenth_of_a_second_unless_told)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0);
    go(animator, "run");
    assert_step(animator, 0.05, "");
    assert_poses(animator, "idle 0 75%, run 0 50%");
}

TEST(a_cross_fade_stands_still_with_its_animation_and_a_request_cuts_it_short)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "run");
    assert_ok(FB_FreezeAnimator(animator, 1) && FB_StepAnimator(animator, 1.2));
    assert_ok(FB_PauseAnimator(animator) && FB_StepAnimator(animator, 1));
    assert_poses(animator, "idle 2 75%, run 2 50%");
    assert_ok(FB_PlayAnimator(animator, "wave"));
    assert_poses(animator, "wave 0 100%");
}

TEST(additive_and_translucent_states_are_drawn_over_the_latest_override_state)
{
    FB_Animator *animator = blender(FB_TRANSITION_IMMEDIATE, 0);
    assert_step(animator, 0.05, "");
    go(animator, "glow");
    assert_step(animator, 0.05, "");
    assert_poses(animator, "idle 1 100%, glow 0 +100%");
    go(animator, "ghost");
    assert_step(animator, 0.2, "event ghost 1 tick");
    assert_poses(animator, "idle 3 100%, ghost 2 50%");
    go(animator, "run");
    assert_poses(animator, "run 0 100%");
}

TEST(an_animation_played_by_the_game_is_drawn_alone_in_any_state)
{
    FB_Animator *animator = blender(FB_TRANSITION_IMMEDIATE, 0);
    go(animator, "glow");
    assert_ok(FB_PlayAnimator(animator, "wave"));
    assert_poses(animator, "wave 0 100%");
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "idle 2 100%, glow 0 +100%");
}

TEST(an_animation_played_by_the_game_fades_out_as_it_was_drawn)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "glow");
    assert_ok(FB_PlayAnimator(animator, "wave"));
    go(animator, "ghost");
    assert_poses(animator, "idle 0 100%, wave 0 100%, ghost 0 0%");
}

TEST(a_change_of_speed_reaches_the_animations_beneath_and_fading_out)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "glow");
    go(animator, "ghost");
    assert_ok(FB_SetAnimatorSpeed(animator, 0.25) && FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "idle 0 100%, glow 0 +75%, ghost 0 25%");
}

TEST(blend_modes_cross_fade_over_the_state_beneath)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "glow");
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "idle 2 100%, glow 2 +50%");
    assert_ok(FB_StepAnimator(animator, 0.2));
    go(animator, "ghost");
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "idle 2 100%, glow 2 +75%, ghost 2 25%");
    assert_ok(FB_StepAnimator(animator, 0.2));
    go(animator, "run");
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "idle 2 75%, ghost 2 37%, run 2 50%");
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "run 0 100%");
}

TEST(a_cross_fade_goes_on_when_the_set_is_amended)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "run");
    FB_AnimationSet *set = fb_animator_playback(animator)->compiled->set;
    assert_ok(FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "run", .animsToBlock = FB_LIST("wave") }));
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_poses(animator, "idle 2 75%, run 2 50%");
}

TEST(a_cross_fade_is_saved_and_restored)
{
    FB_Animator *animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    go(animator, "glow");
    go(animator, "ghost");
    uint8_t bytes[256];
    assert_ok(FB_StepAnimator(animator, 0.1));
    size_t size = FB_SaveAnimatorState(animator, bytes, sizeof bytes);

    animator = blender(FB_TRANSITION_SMOOTH, 0.4);
    assert_ok(FB_RestoreAnimatorState(animator, bytes, size) && FB_StepAnimator(animator, 0.1));
    assert_poses(animator, "idle 2 100%, glow 2 +75%, ghost 2 25%");
}
