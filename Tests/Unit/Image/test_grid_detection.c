#include "Image/grid.h"
#include "Image/pixels.h"
#include "Support/test.h"

static SDL_Surface *blank_sheet(int width, int height)
{
    SDL_Surface *sheet = fb_create_surface(width, height);
    assert_ok(sheet);
    defer((void (*)(void *))SDL_FreeSurface, sheet);
    return sheet;
}

/* Draws the same box in each of the first `count` cells. */
static void fill_cells(SDL_Surface *sheet, SheetGrid grid, int count, SDL_Rect box)
{
    for (int i = 0; i < count; i++) {
        SDL_Rect cell = fb_grid_cell(&grid, i);
        SDL_FillRect(sheet, &(SDL_Rect){ cell.x + box.x, cell.y + box.y, box.w, box.h }, 0xFFFFFFFF);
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

TEST(two_neighbours_may_touch_at_a_spot_but_not_along_an_edge)
{
    SheetGrid grid = { .cellSize = { 15, 15 }, .columns = 5, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(75, 15);
    fill_cells(sheet, grid, 5, (SDL_Rect){ 2, 2, 11, 11 });
    SDL_FillRect(sheet, &(SDL_Rect){ 55, 7, 10, 1 }, 0xFFFFFFFF);
    assert_detects(sheet, grid);
    SDL_FillRect(sheet, &(SDL_Rect){ 55, 2, 10, 11 }, 0xFFFFFFFF);
    assert_detects(sheet, (SheetGrid){ .cellSize = { 75, 15 }, .columns = 1, .rows = 1 });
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
    SheetGrid whole = { .cellSize = { 64, 16 }, .columns = 1, .rows = 1 };
    SDL_Surface *sheet = blank_sheet(64, 16);
    assert_detects(sheet, whole);
    SDL_FillRect(sheet, NULL, 0xFFFFFFFF);
    assert_detects(sheet, whole);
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
