#include "Image/grid_guess.h"
#include "Image/pixels.h"
#include "Support/drawn_sheets.h"
#include "Support/test.h"

/* Draws the same box in each of the first `count` cells. */
static void fill_cells(SDL_Surface *sheet, SheetGrid grid, int count, SDL_Rect box)
{
    for (int i = 0; i < count; i++) {
        SDL_Rect cell = fb_grid_cell(&grid, i);
        draw_box(sheet, (SDL_Rect){ cell.x + box.x, cell.y + box.y, box.w, box.h });
    }
}

static void assert_detects(const SDL_Surface *sheet, SheetGrid expected)
{
    SheetGrid grid;
    assert_ok(fb_detect_grid(sheet, &grid));
    assert_memory_equal(&grid, &expected, sizeof grid);
}

TEST(a_grid_is_found_from_its_gaps_though_its_last_cells_are_unused)
{
    SheetGrid grid = { .cellSize = { 27, 35 }, .columns = 4, .rows = 3 };
    SDL_Surface *sheet = blank_sheet(108, 105);
    fill_cells(sheet, grid, 9, (SDL_Rect){ 5, 3, 16, 30 });
    assert_detects(sheet, grid);
}

TEST(small_pictures_in_large_cells_do_not_make_small_cells)
{
    SheetGrid grid = { .cellSize = { 96, 96 }, .columns = 4, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(384, 96);
    fill_cells(sheet, grid, 4, (SDL_Rect){ 34, 50, 10, 12 });
    assert_detects(sheet, grid);
}

TEST(a_ball_that_has_left_the_hand_stays_in_its_frame)
{
    SheetGrid grid = { .cellSize = { 32, 32 }, .columns = 6, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(192, 32);
    fill_cells(sheet, grid, 6, (SDL_Rect){ 3, 6, 12, 26 });
    fill_cells(sheet, grid, 2, (SDL_Rect){ 22, 2, 5, 5 });
    assert_detects(sheet, grid);
}

TEST(pictures_may_reach_the_edges_of_their_cells_and_one_may_be_blank)
{
    SheetGrid grid = { .cellSize = { 16, 16 }, .columns = 5, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(80, 16);
    fill_cells(sheet, grid, 5, (SDL_Rect){ 0, 0, 10, 6 });
    fill_cells(sheet, grid, 5, (SDL_Rect){ 6, 6, 4, 4 });
    fill_cells(sheet, grid, 5, (SDL_Rect){ 6, 10, 10, 6 });
    SDL_FillRect(sheet, &(SDL_Rect){ 32, 0, 16, 16 }, 0);
    assert_detects(sheet, grid);
}

TEST(frames_that_touch_are_told_apart_by_their_likeness)
{
    assert_detects(sheet_of_ovals((SDL_Point){ 20, 20 }, 5, 1, 0), (SheetGrid){ { 20, 20 }, .columns = 5, .rows = 1 });
    assert_detects(sheet_of_ovals((SDL_Point){ 22, 30 }, 3, 4, 0), (SheetGrid){ { 22, 30 }, .columns = 3, .rows = 4 });
}

TEST(padding_within_the_cells_is_not_taken_for_a_margin_or_spacing)
{
    SheetGrid grid = { .cellSize = { 100, 100 }, .columns = 8, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(800, 100);
    for (int i = 0; i < 8; i++)
        draw_oval(sheet, (SDL_Rect){ 100 * i + 40 + i, 40, 14, 20 });
    assert_detects(sheet, grid);
}

TEST(a_blank_strip_may_be_left_over_at_the_far_edge)
{
    SDL_Surface *sheet = blank_sheet(256, 45);
    for (int i = 0; i < 6; i++)
        draw_oval(sheet, (SDL_Rect){ 37 * i + 1, 1, 35, 43 });
    assert_detects(sheet, (SheetGrid){ .cellSize = { 37, 45 }, .columns = 6, .rows = 1 });
}

TEST(a_figure_that_creeps_forward_does_not_stretch_round_cells_before_a_blank_strip)
{
    SDL_Surface *sheet = blank_sheet(139, 32);
    for (int i = 0; i < 4; i++)
        draw_oval(sheet, (SDL_Rect){ 32 * i + 2 + (i + 1) / 2, 2, 26, 28 });
    assert_detects(sheet, (SheetGrid){ .cellSize = { 32, 32 }, .columns = 4, .rows = 1 });
}

TEST(a_guess_is_sure_only_without_a_rival)
{
    GridGuesses guesses;
    assert_ok(fb_guess_grids(sheet_of_ovals((SDL_Point){ 24, 32 }, 6, 2, 3), &guesses));
    assert_true(fb_is_sure_guess(&guesses));
    fb_favor_cell_size(&guesses, guesses.items[1].grid.cellSize, guesses.items[0].score - guesses.items[1].score - 1);
    assert_false(fb_is_sure_guess(&guesses));
    assert_int_equal(fb_count_likely_grids(&guesses), 2);
}

TEST(spacing_between_full_tiles_is_found)
{
    SheetGrid grid = { .cellSize = { 16, 16 }, .columns = 4, .rows = 3, .spacing = 2 };
    SDL_Surface *sheet = blank_sheet(70, 52);
    fill_cells(sheet, grid, 12, (SDL_Rect){ 0, 0, 16, 16 });
    assert_detects(sheet, grid);
}

TEST(an_image_with_no_gaps_or_no_pixels_is_one_cell)
{
    SheetGrid whole = { .cellSize = { 64, 40 }, .columns = 1, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(64, 40);
    assert_detects(sheet, whole);
    SDL_FillRect(sheet, NULL, 0xFFFFFFFF);
    assert_detects(sheet, whole);
}

TEST(a_long_strip_with_no_gaps_is_likeliest_to_be_squares_but_not_surely)
{
    GridGuesses guesses;
    assert_ok(fb_guess_grids(on_background(blank_sheet(96, 16), 0x0000FF), &guesses));
    assert_int_equal(guesses.items[0].grid.columns, 6);
    assert_false(fb_is_sure_guess(&guesses));
}

TEST(an_opaque_sheet_is_cut_by_its_detail_but_not_surely)
{
    SDL_Surface *sheet = sheet_of_ovals((SDL_Point){ 22, 30 }, 5, 2, 3);
    for (int y = 0; y < sheet->h; y++)
        for (int x = 0; x < sheet->w; x++)
            if (!fb_pixel_row(sheet, y)[x].a)
                fb_pixel_row(sheet, y)[x] = (SDL_Color){ (Uint8)x, (Uint8)y, 0, 255 };
    assert_detects(sheet, (SheetGrid){ { 22, 30 }, .columns = 5, .rows = 2 });
    GridGuesses guesses;
    assert_ok(fb_guess_grids(sheet, &guesses));
    assert_false(fb_is_sure_guess(&guesses));
}

TEST(a_given_cell_size_gets_the_margin_and_spacing_that_the_gaps_show)
{
    SheetGrid spaced = { .cellSize = { 16, 12 }, .columns = 5, .rows = 2, .spacing = 1, .margin = 3 };
    SDL_Surface *sheet = blank_sheet(90, 31);
    fill_cells(sheet, spaced, 10, (SDL_Rect){ 4, 2, 8, 8 });
    SheetGrid grid;
    assert_ok(fb_fit_grid(sheet, spaced.cellSize, &grid));
    assert_memory_equal(&grid, &spaced, sizeof grid);

    /* A spacing of 4 would also fill this one, and cut through nothing. */
    SheetGrid plain = { .cellSize = { 48, 48 }, .columns = 5, .rows = 1 };
    sheet = blank_sheet(256, 48);
    fill_cells(sheet, plain, 5, (SDL_Rect){ 20, 20, 8, 8 });
    assert_ok(fb_fit_grid(sheet, plain.cellSize, &grid));
    assert_memory_equal(&grid, &plain, sizeof grid);
}
