/* The rectangles of a sheet that has no grid: picking them, drawing them and moving their edges. */
#include "Editor/editor_state.h"

#include <float.h>

static const float GRAB_DISTANCE = 4;

static SDL_FRect window_box(const Editor *editor, int picture)
{
    return fb_rect_to_window(&editor->viewer.view, fb_sheet_picture(editor->document, editor->viewer.sheet, picture));
}

/* The smallest, so that one within another can be had. */
static int picture_at(const Editor *editor, SDL_FPoint point)
{
    int found = NONE;
    float least = INFINITY;
    for (int i = 0; i < fb_count_sheet_pictures(editor->document, editor->viewer.sheet); i++) {
        SDL_FRect box = window_box(editor, i);
        float area = fb_box_holds(box, point) ? box.w * box.h : FLT_MAX;
        if (area < least && fb_box_holds(fb_grow_box(box, GRAB_DISTANCE), point)) {
            least = area;
            found = i;
        }
    }
    return found;
}

static bool has_a_side(SDL_Point sides)
{
    return sides.x || sides.y;
}

static SDL_Point nearest_corner(const SheetViewer *viewer, SDL_FPoint window)
{
    SDL_FPoint point = fb_point_from_window(&viewer->view, window);
    return (SDL_Point){ (int)SDL_clamp(roundf(point.x), 0, (float)viewer->image->w),
                        (int)SDL_clamp(roundf(point.y), 0, (float)viewer->image->h) };
}

/* The held picture with its edges at the mouse, or else a new one. */
static SDL_Rect dragged_rect(const Editor *editor, const UiCanvas *canvas)
{
    const SheetViewer *viewer = &editor->viewer;
    SDL_Point mouse = nearest_corner(viewer, canvas->mouse);
    SDL_Point from = nearest_corner(viewer, canvas->pressedAt);
    SDL_Point to = mouse;
    SDL_Point sides = viewer->heldSides;
    if (has_a_side(sides)) {
        SDL_Rect old = fb_sheet_picture(editor->document, viewer->sheet, viewer->heldPicture);
        from = (SDL_Point){ sides.x < 0 ? mouse.x : old.x, sides.y < 0 ? mouse.y : old.y };
        to = (SDL_Point){ sides.x > 0 ? mouse.x : old.x + old.w, sides.y > 0 ? mouse.y : old.y + old.h };
    }
    return (SDL_Rect){ SDL_min(from.x, to.x), SDL_min(from.y, to.y), SDL_abs(to.x - from.x), SDL_abs(to.y - from.y) };
}

static void pick_within(Editor *editor, SDL_Rect lasso)
{
    SheetViewer *viewer = &editor->viewer;
    for (int i = 0; i < fb_count_sheet_pictures(editor->document, viewer->sheet); i++) {
        SDL_Rect rect = fb_sheet_picture(editor->document, viewer->sheet, i);
        if (SDL_PointInRect(&(SDL_Point){ rect.x + rect.w / 2, rect.y + rect.h / 2 }, &lasso))
            fb_toggle_pick(&viewer->picks, i);
    }
}

static void let_go(Editor *editor, const UiCanvas *canvas)
{
    SheetViewer *viewer = &editor->viewer;
    SDL_Rect rect = dragged_rect(editor, canvas);
    int count = fb_count_sheet_pictures(editor->document, viewer->sheet);
    if (!viewer->isDragging && viewer->heldPicture != NONE)
        fb_toggle_pick(&viewer->picks, viewer->heldPicture);
    else if (viewer->isDragging && canvas->shift)
        pick_within(editor, rect);
    else if (viewer->isDragging)
        fb_attempt(editor, fb_set_sheet_picture(editor->document, viewer->sheet,
                                                has_a_side(viewer->heldSides) ? viewer->heldPicture : count, rect));
    viewer->isDragging = false;
}

static bool remove_picture(Editor *editor, int picture)
{
    Picks *picks = &editor->viewer.picks;
    if (!fb_attempt(editor, fb_remove_sheet_picture(editor->document, editor->viewer.sheet, picture)))
        return false;
    for (int i = picks->numbers.count - 1; i >= 0; i--) {
        if (picks->numbers.items[i] == picture)
            ARRAY_REMOVE(picks->numbers, i);
        else
            picks->numbers.items[i] -= picks->numbers.items[i] > picture;
    }
    return true;
}

/* For a figure and its loose sword stroke, which were found apart. The first that was picked takes in the others. */
static void join_picked(Editor *editor)
{
    const SheetViewer *viewer = &editor->viewer;
    const Picks *picks = &viewer->picks;
    SDL_Rect whole = { 0 };
    for (int i = 0; i < picks->numbers.count; i++) {
        SDL_Rect rect = fb_sheet_picture(editor->document, viewer->sheet, picks->numbers.items[i]);
        SDL_UnionRect(&whole, &rect, &whole);
    }
    fb_begin_gesture(editor->document);
    bool ok = fb_attempt(editor, fb_set_sheet_picture(editor->document, viewer->sheet, picks->numbers.items[0], whole));
    while (ok && picks->numbers.count > 1) {
        int last = picks->numbers.items[picks->numbers.count - 1];
        if (last == picks->numbers.items[0])
            editor->viewer.picks.numbers.count--;
        else
            ok = remove_picture(editor, last);
    }
    fb_end_gesture(editor->document);
    fb_forget_picks(&editor->viewer);
}

static void show_menu(Editor *editor, bool opens)
{
    SheetViewer *viewer = &editor->viewer;
    if (!fb_ui_begin_context_menu("picture actions", opens))
        return;
    if (fb_ui_menu_item("Pick again", NULL, viewer->heldPicture != NONE))
        (void)ARRAY_PUSH(viewer->picks.numbers, viewer->heldPicture);
    if (fb_ui_menu_item("Remove rectangle", NULL, viewer->heldPicture != NONE))
        remove_picture(editor, viewer->heldPicture);
    if (fb_ui_menu_item("Join the picked rectangles", NULL, viewer->picks.numbers.count > 1))
        join_picked(editor);
    if (fb_ui_menu_item("Pick nothing", "Escape", viewer->picks.numbers.count > 0))
        fb_forget_picks(viewer);
    fb_ui_end_context_menu();
}

static void draw_rectangles(const Editor *editor, const UiCanvas *canvas, int hovered)
{
    const SheetViewer *viewer = &editor->viewer;
    for (int i = 0; i < fb_count_sheet_pictures(editor->document, viewer->sheet); i++) {
        SDL_FRect box = window_box(editor, i);
        if (!SDL_HasIntersectionF(&box, &canvas->area))
            continue;
        char number[16];
        SDL_snprintf(number, sizeof number, "%d", i);
        fb_ui_outline(fb_grow_box(box, 1), i == hovered ? UI_TEXT : SOCKET_COLOR, i == hovered ? 2 : 1);
        fb_ui_note("picture", number, box);
    }
    for (int i = 0; i < viewer->picks.numbers.count; i++)
        fb_draw_pick(window_box(editor, viewer->picks.numbers.items[i]), i);
    if (viewer->isDragging)
        fb_ui_outline(fb_rect_to_window(&viewer->view, dragged_rect(editor, canvas)),
                      canvas->shift ? UI_ACCENT : UI_WARNING, 2);
}

void fb_show_rectangles(Editor *editor, const UiCanvas *canvas)
{
    SheetViewer *viewer = &editor->viewer;
    int hovered = canvas->hovered ? picture_at(editor, canvas->mouse) : NONE;
    SDL_Point sides = { 0, 0 };
    if (hovered != NONE && !canvas->shift)
        sides = fb_sides_at(window_box(editor, hovered), canvas->mouse, GRAB_DISTANCE);
    if (canvas->pressed || canvas->rightClicked) {
        viewer->heldPicture = hovered;
        viewer->heldSides = sides;
        viewer->isDragging = false;
    }
    viewer->isDragging |= canvas->dragged;
    if (canvas->held)
        sides = viewer->heldSides;
    if (has_a_side(sides))
        fb_ui_set_cursor(fb_cursor_for_sides(sides));
    if (canvas->released)
        let_go(editor, canvas);
    draw_rectangles(editor, canvas, hovered);
    show_menu(editor, canvas->rightClicked);
}
