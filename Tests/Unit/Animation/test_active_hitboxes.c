/* What a scene is told about each opening of a hitbox: the frames left to test, and what it has hit already. */
#include "Support/animators.h"

#include "Animation/Playback/hitboxes.h"
#include "Animation/animator.h"
#include "Core/text_buffer.h"

static FB_AnimationSet *with_hitbox(int frame, int frameCount)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "spin", .frameCount = 5, .loop = true, .isDefault = true,
        .events = FB_ARRAY(FB_FrameEvent,
                           { .type = "hitbox", .frame = frame, .frameCount = frameCount, .box = { 0, 0, 1, 1 } }));
    return set;
}

/* Does as a scene's step does, and gives each opening's untested frames: "1-3 closed, 1-1 open". */
static const char *openings_after(FB_Animator *animator, double seconds)
{
    static char text[128];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    Playback *playback = fb_animator_playback(animator);
    assert_ok(fb_advance_playback(playback, &animator->host, (Ticks)fb_whole_ticks(seconds)));
    for (int i = 0; i < playback->extras->hitboxes.count; i++) {
        ActiveHitbox opening = playback->extras->hitboxes.items[i];
        fb_append(&buffer, "%s", i ? ", " : "");
        if (opening.firstUntested <= opening.lastUntested)
            fb_append(&buffer, "%d-%d ", opening.firstUntested, opening.lastUntested);
        fb_append(&buffer, "%s", opening.open ? "open" : "closed");
    }
    fb_settle_hitboxes(playback);
    return text;
}

static bool hits(FB_Animator *animator, uint64_t target)
{
    Playback *playback = fb_animator_playback(animator);
    assert_int_equal(playback->extras->hitboxes.count, 1);
    return fb_record_hit(playback, &playback->extras->hitboxes.items[0], target);
}

TEST(an_opening_that_closes_inside_a_step_keeps_the_frames_not_yet_tested)
{
    FB_Animator *animator = animator_of(with_hitbox(1, 3));
    assert_string_equal(openings_after(animator, 0.6), "1-3 closed, 1-1 open");
    assert_string_equal(openings_after(animator, 0.2), "2-3 open");
    assert_string_equal(openings_after(animator, 0.1), "closed");
    assert_string_equal(openings_after(animator, 0.1), "");
}

TEST(a_point_hitbox_opens_each_time_its_frame_is_entered)
{
    assert_string_equal(openings_after(animator_of(with_hitbox(2, 0)), 0.7), "2-2 closed, 2-2 open");
}

TEST(an_opening_hits_a_target_once_and_the_next_opening_hits_it_again)
{
    FB_Animator *animator = animator_of(with_hitbox(0, 3));
    assert_true(hits(animator, 7));
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_false(hits(animator, 7));
    assert_true(hits(animator, 8));
    assert_ok(FB_StepAnimator(animator, 0.3));
    assert_true(hits(animator, 7));
}

TEST(a_hitbox_over_a_whole_loop_stays_one_opening_even_as_the_set_changes)
{
    FB_AnimationSet *set = with_hitbox(0, 5);
    FB_Animator *animator = animator_of(set);
    assert_true(hits(animator, 7));
    assert_ok(FB_StepAnimator(animator, 2));
    AMEND(set, .name = "spin", .speed = 2);
    assert_false(hits(animator, 7));
}
