/* The order of frames in each direction, with passes and cycles. */
#include "Support/animators.h"

/* The frames shown in up to twelve steps of one frame's time, with a bar where a cycle ended. */
static const char *order_from(FB_Animator *animator)
{
    static char text[32];
    int length = 0;
    for (int step = 0; step < 12 && FB_GetAnimatorInfo(animator).status == FB_STATUS_PLAYING; step++) {
        if (strstr(events_of(animator), "looped"))
            text[length++] = '|';
        assert_int_equal(cell_shown_by(animator), FB_GetAnimatorInfo(animator).frame);
        text[length++] = (char)('0' + FB_GetAnimatorInfo(animator).frame);
        assert_ok(FB_StepAnimator(animator, 0.1));
    }
    text[length] = '\0';
    return text;
}

static FB_Animator *start(int frameCount, FB_Direction direction, int repeat, bool loop)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .frameCount = frameCount, .direction = direction, .repeat = repeat, .loop = loop);
    return animator_playing(set, "a");
}

TEST(three_frames_play_in_the_documented_orders)
{
    static const char *const ORDERS[][4] = {
        [FB_FORWARD] = { "012", "012", "012012012", "012|012|012|012" },
        [FB_REVERSE] = { "210", "210", "210210210", "210|210|210|210" },
        [FB_PINGPONG] = { "01210", "012", "0121012", "0121|0121|0121" },
        [FB_PINGPONG_REVERSE] = { "21012", "210", "2101210", "2101|2101|2101" },
    };
    for (FB_Direction direction = FB_FORWARD; direction <= FB_PINGPONG_REVERSE; direction++) {
        assert_string_equal(order_from(start(3, direction, 0, false)), ORDERS[direction][0]);
        assert_string_equal(order_from(start(3, direction, 1, false)), ORDERS[direction][1]);
        assert_string_equal(order_from(start(3, direction, 3, false)), ORDERS[direction][2]);
        assert_string_equal(order_from(start(3, direction, 0, true)), ORDERS[direction][3]);
    }
}

TEST(a_loop_ignores_repeat)
{
    assert_string_equal(order_from(start(3, FB_PINGPONG, 1, true)), "0121|0121|0121");
}

TEST(two_frames_ping_pong_without_doubling_either)
{
    assert_string_equal(order_from(start(2, FB_PINGPONG, 3, false)), "0101");
    assert_string_equal(order_from(start(2, FB_PINGPONG_REVERSE, 0, true)), "10|10|10|10|10|10");
}

TEST(one_frame_is_entered_once_a_pass_in_every_direction)
{
    for (FB_Direction direction = FB_FORWARD; direction <= FB_PINGPONG_REVERSE; direction++) {
        assert_string_equal(order_from(start(1, direction, 0, false)), direction >= FB_PINGPONG ? "00" : "0");
        assert_string_equal(order_from(start(1, direction, 3, false)), "000");
        assert_string_equal(order_from(start(1, direction, 0, true)), "0|0|0|0|0|0|0|0|0|0|0|0");
    }
}

TEST(a_seek_keeps_the_pass_and_the_heading)
{
    FB_Animator *animator = start(4, FB_PINGPONG, 0, false);
    assert_ok(FB_StepAnimator(animator, 0.6) && FB_SeekAnimator(animator, 2));
    assert_string_equal(order_from(animator), "210");

    animator = start(3, FB_FORWARD, 2, false);
    assert_ok(FB_StepAnimator(animator, 0.5) && FB_SeekAnimator(animator, 0));
    assert_string_equal(order_from(animator), "012");
}

TEST(a_ping_pong_turns_only_on_leaving_its_end_frame)
{
    FB_Animator *animator = start(3, FB_PINGPONG, 0, false);
    assert_ok(FB_StepAnimator(animator, 0.2) && FB_SeekAnimator(animator, 1));
    assert_string_equal(order_from(animator), "1210");
}
