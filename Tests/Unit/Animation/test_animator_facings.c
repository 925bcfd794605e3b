/* Flips and facings, and the offsets, sockets and hitboxes that go with them. */
#include "Support/animators.h"

#define assert_point(point, expectedX, expectedY) (assert_near((point).x, expectedX), assert_near((point).y, expectedY))

static FB_Picture frame_of(FB_Animator *animator)
{
    FB_Picture frame;
    assert_ok(FB_GetAnimatorPicture(animator, &frame));
    return frame;
}

static SDL_FPoint hand_of(FB_Animator *animator)
{
    SDL_FPoint offset;
    assert_ok(FB_GetAnimatorSocketOffset(animator, "hand", &offset));
    return offset;
}

static SDL_FRect hitbox_of(FB_Animator *animator)
{
    FB_Hitbox hitbox;
    assert_int_equal(FB_GetAnimatorHitboxes(animator, &hitbox, 1), 1);
    return hitbox.box;
}

/* The sheet's row that shows for each facing, clockwise from the right, with a ' where it is mirrored. */
static const char *rows_by_facing(FB_AnimationData walk)
{
    static char text[32];
    FB_AnimationSet *set = empty_set();
    walk.name = "walk";
    walk.frameCount = 2;
    assert_ok(add_on_sheet(set, walk));
    FB_Animator *animator = animator_playing(set, "walk");
    int length = 0;
    for (FB_Facing facing = FB_FACING_RIGHT; facing <= FB_FACING_UP_RIGHT; facing++) {
        assert_ok(FB_SetAnimatorFacing(animator, facing));
        text[length++] = (char)('0' + cell_shown_by(animator) / 8);
        if (frame_of(animator).flip == SDL_FLIP_HORIZONTAL)
            text[length++] = '\'';
    }
    text[length] = '\0';
    return text;
}

#define ROWS(...) rows_by_facing((FB_AnimationData){ .facingRows = FB_ARRAY(FB_Facing, __VA_ARGS__) })

static FB_Animator *puncher(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "punch", .frameCount = 4, .pivot.anchor = FB_ANCHOR_BOTTOM, .facing = FB_FACING_RIGHT,
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 5, 1 }, { 7, 2 }) }),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frame = 1, .frameCount = 3, .box = { 5, -6, 10, 4 } }));
    return animator_playing(set, "punch");
}

TEST(a_socket_follows_the_frames_and_its_last_point_serves_the_rest)
{
    FB_Animator *animator = puncher();
    assert_point(hand_of(animator), 1, -7);
    assert_ok(FB_SeekAnimator(animator, 3));
    assert_point(hand_of(animator), 3, -6);
    assert_fails(FB_GetAnimatorSocketOffset(animator, "hnad", &(SDL_FPoint){ 0 }), "\"hnad\"", "did you mean \"hand\"");
}

TEST(a_flip_mirrors_hitboxes_and_sockets_about_the_pivot)
{
    FB_Animator *animator = puncher();
    assert_ok(FB_SeekAnimator(animator, 1));
    assert_point(hitbox_of(animator), 5, -6);
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL));
    assert_point(hitbox_of(animator), -15, -6);
    assert_near(hitbox_of(animator).w, 10);
    assert_point(hand_of(animator), -3, -6);
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_VERTICAL));
    assert_point(hitbox_of(animator), 5, 2);
    assert_point(hand_of(animator), 3, 6);
}

TEST(a_flip_is_set_not_toggled_and_outlives_each_animation)
{
    FB_Animator *animator = puncher();
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL));
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL) && FB_PlayAnimator(animator, "punch"));
    assert_fails(FB_FlipAnimator(animator, (SDL_RendererFlip)4), "not an SDL_RendererFlip");
    assert_int_equal(frame_of(animator).flip, SDL_FLIP_HORIZONTAL);
}

TEST(a_flip_takes_the_trim_offset_with_it)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "trimmed", .pivot = { FB_ANCHOR_TOP_LEFT, { 4, 10 } },
        .frames = FB_ARRAY(FB_FrameData, { .srcRect = { 0, 0, 6, 5 }, .size = { 20, 12 }, .trimOffset = { 9, 2 } }));
    FB_Animator *animator = animator_playing(set, "trimmed");
    assert_point(frame_of(animator).offset, 5, -8);
    assert_point(frame_of(animator).size, 20, 12);
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL));
    assert_point(frame_of(animator).offset, -11, -8);
}

TEST(a_hitbox_is_live_only_on_its_frames_of_an_active_animation)
{
    FB_Animator *animator = puncher();
    assert_int_equal(FB_GetAnimatorHitboxes(animator, NULL, 0), 0);
    assert_ok(FB_StepAnimator(animator, 0.3));
    assert_int_equal(FB_GetAnimatorHitboxes(animator, NULL, 0), 1);
    assert_ok(FB_StepAnimator(animator, 0.1));
    assert_shows(animator, "punch 3 finished");
    assert_int_equal(FB_GetAnimatorHitboxes(animator, NULL, 0), 0);
}

TEST(a_hitbox_can_move_with_the_frames_and_an_empty_box_is_not_live)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "sweep", .frameCount = 4,
        .events = FB_ARRAY(FB_FrameEvent,
                           { .type = "hitbox",
                             .frame = 1,
                             .frameCount = 3,
                             .frameBoxes = FB_ARRAY(SDL_FRect, { 0, 0, 2, 2 }, { 0, 0, 0, 0 }, { 6, 5, 2, 2 }) }));
    FB_Animator *animator = animator_playing(set, "sweep");
    assert_ok(FB_SeekAnimator(animator, 1));
    assert_point(hitbox_of(animator), -4, -4);
    assert_ok(FB_SeekAnimator(animator, 2));
    assert_int_equal(FB_GetAnimatorHitboxes(animator, NULL, 0), 0);
    assert_ok(FB_SeekAnimator(animator, 3));
    assert_point(hitbox_of(animator), 2, 1);
}

TEST(a_mirrored_facing_mirrors_boxes_and_sockets_and_a_flip_undoes_it)
{
    FB_Animator *animator = puncher();
    assert_ok(FB_SeekAnimator(animator, 1) && FB_SetAnimatorFacing(animator, FB_FACING_LEFT));
    assert_point(hitbox_of(animator), -15, -6);
    assert_point(hand_of(animator), -3, -6);
    assert_ok(FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL));
    assert_point(hitbox_of(animator), 5, -6);
    assert_int_equal(frame_of(animator).flip, SDL_FLIP_NONE);
}

TEST(with_four_rows_a_diagonal_shows_its_side)
{
    assert_string_equal(ROWS(FB_FACING_DOWN, FB_FACING_LEFT, FB_FACING_RIGHT, FB_FACING_UP), "22011132");
}

TEST(with_eight_rows_each_facing_has_its_own)
{
    assert_string_equal(ROWS(FB_FACING_DOWN, FB_FACING_DOWN_LEFT, FB_FACING_LEFT, FB_FACING_UP_LEFT, FB_FACING_UP,
                             FB_FACING_UP_RIGHT, FB_FACING_RIGHT, FB_FACING_DOWN_RIGHT),
                        "67012345");
}

TEST(a_missing_left_or_right_is_the_other_one_mirrored)
{
    assert_string_equal(ROWS(FB_FACING_DOWN, FB_FACING_LEFT, FB_FACING_UP), "1'1'011121'");
    assert_string_equal(ROWS(FB_FACING_DOWN, FB_FACING_DOWN_RIGHT, FB_FACING_RIGHT, FB_FACING_UP_RIGHT, FB_FACING_UP),
                        "2101'2'3'43");
}

TEST(an_animation_without_facings_looks_the_same_every_way)
{
    assert_string_equal(rows_by_facing((FB_AnimationData){ 0 }), "00000000");
}

static FB_Animator *walker(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "walk", .frameCount = 2, .loop = true, .facing = FB_FACING_RIGHT,
        .pivot.anchor = FB_ANCHOR_TOP_LEFT, .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 7, 4 }) }),
        .variants = FB_ARRAY(FB_AnimationData,
                             { .facing = FB_FACING_UP,
                               .srcRect = { 0, 8, 8, 8 },
                               .frameCount = 2,
                               .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 4, 0 }) }) },
                             { .facing = FB_FACING_DOWN, .srcRect = { 0, 16, 8, 8 }, .frameCount = 2 }),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "step", .frame = 1 },
                           { .type = "hitbox", .frameCount = 2, .box = { 8, 0, 2, 2 }, .facing = FB_FACING_RIGHT },
                           { .type = "hitbox", .frameCount = 2, .box = { 0, -8, 2, 2 }, .facing = FB_FACING_UP }));
    return animator_playing(set, "walk");
}

TEST(turning_keeps_frame_and_time_and_reports_nothing)
{
    FB_Animator *animator = walker();
    assert_step(animator, 0.13, "event walk 1 step");
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_UP) && FB_SetAnimatorFacing(animator, FB_FACING_NONE));
    assert_fails(FB_SetAnimatorFacing(animator, (FB_Facing)9), "not an FB_Facing");
    assert_events(animator, "");
    assert_int_equal(cell_shown_by(animator), 9);
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.07);
    assert_ok(FB_PlayAnimator(animator, "walk"));
    assert_int_equal(cell_shown_by(animator), 8);
}

TEST(a_variant_has_its_own_sockets_or_else_the_animations)
{
    FB_Animator *animator = walker();
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_UP));
    assert_point(hand_of(animator), 4, 0);
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_DOWN));
    assert_point(hand_of(animator), 7, 4);
}

TEST(a_hitbox_with_a_facing_is_live_while_that_variant_shows)
{
    FB_Animator *animator = walker();
    assert_point(hitbox_of(animator), 8, 0);
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_LEFT));
    assert_point(hitbox_of(animator), -10, 0);
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_UP));
    assert_point(hitbox_of(animator), 0, -8);
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_DOWN));
    assert_int_equal(FB_GetAnimatorHitboxes(animator, NULL, 0), 0);
}

TEST(a_direction_of_travel_gives_the_nearest_facing)
{
    assert_int_equal(FB_GetFacingToward(0, 0, 4), FB_FACING_NONE);
    assert_int_equal(FB_GetFacingToward(1, 1, 4), FB_FACING_RIGHT);
    assert_int_equal(FB_GetFacingToward(-1, -2, 4), FB_FACING_UP);
    const SDL_FPoint ways[] = { { 3, 1 }, { 2, 3 }, { 0, 1 }, { -1, 1 }, { -3, -1 }, { -3, -2 }, { 1, -3 }, { 1, -1 } };
    for (int i = 0; i < 8; i++)
        assert_int_equal(FB_GetFacingToward(ways[i].x, ways[i].y, 8), FB_FACING_RIGHT + i);
}
