/* Every way of telling a set where its frames are. */
#include "Support/animators.h"

#include "Core/text_buffer.h"

static const char *cells_of(FB_AnimationSet *set, const char *name)
{
    static char text[256];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    FB_Animator *animator = animator_playing(set, name);
    for (int frame = 0; frame < FB_GetAnimatorInfo(animator).frameCount; frame++) {
        assert_ok(FB_SeekAnimator(animator, frame));
        fb_append(&buffer, "%s%d", frame ? " " : "", cell_shown_by(animator));
    }
    return text;
}

static const char *cells_given(FB_AnimationData animation)
{
    FB_AnimationSet *set = empty_set();
    animation.name = "a";
    assert_ok(FB_AddAnimation(set, &animation));
    return cells_of(set, "a");
}

#define assert_cells(expected, ...) assert_string_equal(cells_given((FB_AnimationData){ __VA_ARGS__ }), expected)

static FB_Picture first_frame(FB_AnimationSet *set, const char *name)
{
    FB_Picture frame;
    assert_ok(FB_GetAnimatorPicture(animator_playing(set, name), &frame));
    return frame;
}

TEST(frames_can_be_individual_files_or_the_same_part_of_each)
{
    write_sheet("two.png", 8, 8, 2, 1);
    write_sheet("art/three.png", 8, 8, 3, 1);
    assert_cells("2 1 7", .files = FB_LIST("art/three.png", "two.png", "sheet.png"));
    assert_cells("1 1", .files = FB_LIST("art/three.png", "two.png"), .srcRect = { 8, 0, 8, 8 });
}

TEST(a_strip_is_scanned_from_its_src_rect_to_the_right_edge)
{
    assert_cells("13 14 15", .sheet = "sheet.png", .srcRect = { 40, 8, 8, 8 });
    assert_cells("13 14", .sheet = "sheet.png", .srcRect = { 40, 8, 8, 8 }, .frameCount = 2);
    assert_cells("7", .sheet = "sheet.png");
}

TEST(columns_alone_divide_a_strip)
{
    write_sheet("strip.png", 6, 9, 5, 1);
    assert_cells("0 1 2 3 4", .sheet = "strip.png", .columns = 5);
}

TEST(a_grid_gives_a_range_or_a_list_of_its_cells)
{
    assert_cells("2 8 9", .sheet = "sheet.png", .srcRect = { 0, 0, 8, 8 }, .columns = 3, .startFrame = 2,
                 .frameCount = 3);
    assert_cells("61 62 63", .sheet = "sheet.png", .srcRect = { 0, 0, 8, 8 }, .columns = 8, .startFrame = 61);
    assert_cells("20 3 20", .sheet = "sheet.png", .srcRect = { 0, 0, 8, 8 }, .columns = 8,
                 .cells = FB_ARRAY(int, 20, 3, 20));
}

/* Three by two cells of 2x2 pixels, one pixel apart. */
static const char *write_spaced_grid(const char *name, int margin, int farMargin)
{
    uint32_t pixels[16 * 16] = { 0 };
    int width = margin + 8 + farMargin;
    for (int cell = 0; cell < 6; cell++)
        for (int i = 0; i < 4; i++)
            pixels[(margin + cell / 3 * 3 + i / 2) * width + margin + cell % 3 * 3 + i % 2] =
                0xFF000000 | cell_color(cell);
    write_png(name, width, margin + 5 + farMargin, pixels);
    return name;
}

TEST(a_grid_can_have_spacing_and_a_margin_which_the_far_side_may_lack)
{
    const int margins[][2] = { { 2, 2 }, { 2, 0 }, { 4, 4 } };
    for (size_t i = 0; i < SDL_arraysize(margins); i++) {
        FB_AnimationData grid = { .sheet = write_spaced_grid("grid.png", margins[i][0], margins[i][1]),
                                  .srcRect = { 0, 0, 2, 2 },
                                  .spacing = 1,
                                  .margin = margins[i][0] };
        assert_string_equal(cells_given(grid), "0 1 2");
        grid.columns = 3;
        assert_string_equal(cells_given(grid), "0 1 2 3 4 5");
    }
}

TEST(frames_given_one_by_one_have_their_own_files_durations_and_pivots)
{
    write_sheet("two.png", 8, 8, 2, 1);
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .pivot.anchor = FB_ANCHOR_BOTTOM,
        .frames = FB_ARRAY(FB_FrameData, { .srcRect = { 16, 8, 8, 8 }, .duration = 0.5 },
                           { .file = "two.png", .pivot.anchor = FB_ANCHOR_RIGHT }));
    assert_string_equal(cells_of(set, "a"), "10 1");
    assert_near(first_frame(set, "a").offset.y, -8);

    FB_Animator *animator = animator_playing(set, "a");
    FB_Picture frame;
    assert_ok(FB_StepAnimator(animator, 0.599) && FB_GetAnimatorPicture(animator, &frame));
    assert_near(frame.offset.x, -16);
    assert_near(frame.offset.y, -4);
    assert_step(animator, 0.001, "finished a");
}

TEST(a_frame_stored_a_quarter_turn_clockwise_is_stood_upright)
{
    write_png("turned.png", 2, 3,
              (const uint32_t[]){ 0xFF000004, 0xFF000001, 0xFF000005, 0xFF000002, 0xFF000006, 0xFF000003 });
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .frames = FB_ARRAY(FB_FrameData, { .file = "turned.png", .rotated = true }));
    FB_Picture frame = first_frame(set, "a");
    assert_int_equal(frame.size.x, 3);
    for (int i = 0; i < 6; i++)
        assert_int_equal(frame_pixel(&frame, i % 3, i / 3), i + 1);
}

TEST(an_array_is_added_whole_or_not_at_all)
{
    FB_AnimationSet *set = empty_set();
    FB_AnimationData pair[] = { on_sheet((FB_AnimationData){ .name = "a", .frameCount = 2 }),
                                on_sheet((FB_AnimationData){ .name = "b", .startFrame = 64, .frameCount = 1 }) };
    assert_fails(FB_AddAnimations(set, pair, 2), "\"b\"", "cell 64");
    assert_null(FB_GetAnimationIdName(set, 1));
    pair[1].startFrame = 5;
    assert_ok(FB_AddAnimations(set, pair, 2));
    assert_string_equal(cells_of(set, "b"), "5");
    assert_int_equal(FB_GetAnimationId(set, "b"), 2);
    assert_string_equal(FB_GetAnimationIdName(set, 1), "a");
    assert_fails(FB_GetAnimationId(set, "c"), "no animation \"c\"");
}

TEST(a_definitions_strings_and_lists_are_copied)
{
    char name[] = "spin";
    int cells[] = { 4, 2 };
    FB_FrameEvent event = { .type = name };
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = name, .cells = cells, .cellCount = 2, .nextAnimation = name, .events = &event, .eventCount = 1);
    name[0] = 'x';
    cells[0] = event.frame = 1;
    assert_string_equal(cells_of(set, "spin"), "4 2");
    FB_Animator *animator = animator_playing(set, "spin");
    assert_step(animator, 0.2, "finished spin, started spin, event spin 0 spin");
}

TEST(colour_swaps_recolour_a_sets_images_and_can_trade_places)
{
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){
        .colorSwaps = FB_ARRAY(FB_ColorSwap, { cell_color(0), cell_color(1) }, { cell_color(1), cell_color(0) }) });
    ADD(set, .name = "a", .frameCount = 3);
    assert_string_equal(cells_of(set, "a"), "1 0 2");
    assert_fails(
        FB_CreateAnimationSet(&(FB_AnimationSetDef){ .colorSwaps = FB_ARRAY(FB_ColorSwap, { 0xFF0000FF, 0 }) }),
        "0xRRGGBB");
}

TEST(an_image_is_loaded_once_however_it_is_spelled_and_its_frames_are_shared)
{
    FB_AnimationSet *set = empty_set();
    write_text("art/keep", "");
    ADD(set, .name = "a", .frameCount = 1);
    write_text("sheet.png", "no longer an image");
    ADD(set, .name = "b", .sheet = "art/../sheet.png", .srcRect = { 0, 0, 8, 8 });
    FB_Picture a = first_frame(set, "a");
    FB_Picture b = first_frame(set, "b");
    assert_ptr_equal(a.page, b.page);
    assert_memory_equal(&a.srcRect, &b.srcRect, sizeof a.srcRect);
}

static SDL_RWops *open_from_archive(const char *path, void *realPath)
{
    return strcmp(path, "pack/hero.png") == 0 ? SDL_RWFromFile(realPath, "rb") : NULL;
}

TEST(assets_can_come_through_the_games_own_reader)
{
    FB_AssetReader reader = { open_from_archive, (void *)write_sheet("archived", 4, 4, 3, 1) };
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){ .assetRoot = "pack", .assetReader = reader });
    ADD(set, .name = "a", .sheet = "hero.png", .columns = 3);
    assert_string_equal(cells_of(set, "a"), "0 1 2");
    assert_fails(TRY_ADD(set, .name = "b", .sheet = scratch_path("sheet.png")), "\"b\"", "sheet.png");
}

#define ADD_FROM_WHOLE_SHEET(set, ...) FB_AddAnimation(set, &(FB_AnimationData){ .sheet = "sheet.png", __VA_ARGS__ })

TEST(columns_and_rows_divide_a_sheet)
{
    FB_AnimationSet *set = empty_set();
    assert_ok(ADD_FROM_WHOLE_SHEET(set, .name = "all", .columns = 8, .rows = 8, .startFrame = 10));
    assert_ok(ADD_FROM_WHOLE_SHEET(set, .name = "top", .srcRect = { 0, 0, 8, 8 }, .rows = 2));
    assert_ok(ADD_FROM_WHOLE_SHEET(set, .name = "turning", .columns = 8, .rows = 8,
                                   .facingRows = FB_ARRAY(FB_Facing, FB_FACING_DOWN, FB_FACING_UP)));
    FB_Animator *animator = animator_playing(set, "all");
    assert_int_equal(cell_shown_by(animator), 10);
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 54);
    assert_ok(FB_PlayAnimator(animator, "top"));
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 16);
    assert_ok(FB_PlayAnimator(animator, "turning") && FB_SetAnimatorFacing(animator, FB_FACING_UP));
    assert_int_equal(cell_shown_by(animator), 8);
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 8);
}

TEST(a_miscounted_sheet_is_refused)
{
    FB_AnimationSet *set = empty_set();
    assert_fails(ADD_FROM_WHOLE_SHEET(set, .name = "a", .columns = 7), "64 pixels do not divide into 7 equal columns");
    assert_fails(ADD_FROM_WHOLE_SHEET(set, .name = "a", .columns = 8, .rows = 3), "3 equal rows");
    assert_fails(ADD_FROM_WHOLE_SHEET(set, .name = "a", .srcRect = { 0, 0, 8, 8 }, .rows = 9), "9 rows", "do not fit");
    assert_fails(ADD_FROM_WHOLE_SHEET(set, .name = "a", .rows = 1,
                                      .facingRows = FB_ARRAY(FB_Facing, FB_FACING_DOWN, FB_FACING_UP)),
                 "2 facingRows, but only 1 rows");
}
