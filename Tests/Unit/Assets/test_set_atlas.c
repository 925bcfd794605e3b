/* How frames lie in atlas pages. */
#include "Support/animators.h"

static FB_Picture frame_at(FB_Animator *animator, int number)
{
    FB_Picture frame;
    assert_ok(FB_SeekAnimator(animator, number) && FB_GetAnimatorPicture(animator, &frame));
    return frame;
}

TEST(each_frames_edge_is_extruded_so_that_no_neighbour_bleeds_in)
{
    write_png("pair.png", 4, 2,
              (const uint32_t[]){ 0xFF000001, 0xFF000002, 0xFF000005, 0xFF000006, 0xFF000003, 0xFF000004, 0xFF000007,
                                  0xFF000008 });
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .sheet = "pair.png", .columns = 2);
    FB_Animator *animator = animator_playing(set, "a");
    for (int number = 0; number < 2; number++) {
        FB_Picture frame = frame_at(animator, number);
        for (int y = -1; y <= 2; y++)
            for (int x = -1; x <= 2; x++)
                assert_int_equal(frame_pixel(&frame, x, y), 1 + number * 4 + (y > 0) * 2 + (x > 0));
    }
}

TEST(frames_of_different_images_share_a_page)
{
    write_sheet("tall.png", 6, 40, 1, 1);
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .files = FB_LIST("tall.png", "sheet.png"));
    FB_Animator *animator = animator_playing(set, "a");
    assert_ptr_equal(frame_at(animator, 0).page, frame_at(animator, 1).page);
}

TEST(a_large_frame_gets_a_page_of_its_own)
{
    write_sheet("wide.png", 3000, 3, 1, 1);
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .files = FB_LIST("sheet.png", "wide.png"));
    FB_Animator *animator = animator_playing(set, "a");
    FB_Picture wide = frame_at(animator, 1);
    assert_int_equal(wide.page->w, 3000);
    assert_int_equal(frame_pixel(&wide, 2999, 2), cell_color(0));
    assert_ptr_not_equal(wide.page, frame_at(animator, 0).page);
}

TEST(growing_frames_fill_several_pages_tightly_and_without_overlapping)
{
    enum { COUNT = 150, SIDE = 320 };
    write_sheet("big.png", 2, 2, SIDE / 2, SIDE / 2);
    FB_FrameData data[COUNT];
    uint64_t seed = 1;
    for (int i = 0; i < COUNT; i++)
        data[i] =
            (FB_FrameData){ .file = "big.png", .srcRect = { 1, 0, 1 + random_below(&seed, SIDE - 1), 1 + 2 * i } };
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .frames = data, .frameCount = COUNT);
    FB_Animator *animator = animator_playing(set, "a");

    /* Their pixels alone would fill about three and a half pages. */
    int pages = 0;
    for (int i = 0; i < COUNT; i++) {
        FB_Picture frame = frame_at(animator, i);
        SDL_Rect padded = { frame.srcRect.x - 1, frame.srcRect.y - 1, frame.srcRect.w + 2, frame.srcRect.h + 2 };
        assert_true(padded.x >= 0 && padded.x + padded.w <= frame.page->w);
        assert_true(padded.y >= 0 && padded.y + padded.h <= frame.page->h);
        assert_int_equal(frame_pixel(&frame, 0, 2 * i), cell_color(i * SIDE / 2) & 0xFFFFFF);
        bool isNewPage = true;
        for (int j = 0; j < i; j++) {
            FB_Picture other = frame_at(animator, j);
            assert_false(other.page == frame.page && SDL_HasIntersection(&padded, &other.srcRect));
            isNewPage &= other.page != frame.page;
        }
        pages += isNewPage;
    }
    assert_in_range(pages, 4, 5);
}
