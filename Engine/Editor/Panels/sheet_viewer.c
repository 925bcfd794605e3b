/* A sheet's image under its grid, where dragging selects a range of cells. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/editor_state.h"

static const float LARGEST_ZOOM = 32;

/* In pixels of the window. Smaller cells would be all lines, and too many to draw. */
static const float SMALLEST_OUTLINED_CELL = 6;
static const float SMALLEST_NUMBERED_CELL = 36;

typedef struct Cells {
    SheetGrid grid;
    int count;
    int first, last; /* of the selection; last < first if there is none */
} Cells;

void fb_drop_sheet_texture(SheetViewer *viewer)
{
    if (viewer->texture)
        SDL_DestroyTexture(viewer->texture);
    SDL_FreeSurface(viewer->image);
    viewer->texture = NULL;
    viewer->image = NULL;
}

static void take_image(Editor *editor, SDL_Surface *image)
{
    SheetViewer *viewer = &editor->viewer;
    if (viewer->image == image)
        return;
    fb_drop_sheet_texture(viewer);
    viewer->image = image;
    image->refcount++;
    viewer->texture = SDL_CreateTextureFromSurface(editor->renderer, image);
    if (viewer->texture)
        SDL_SetTextureScaleMode(viewer->texture, SDL_ScaleModeNearest);
    else
        fb_notify(editor, UI_ERROR, "The image cannot be shown: %s", SDL_GetError());
}

/* The nearest column and row. */
static SDL_Point place_at(const CanvasView *view, const SheetGrid *grid, SDL_FPoint window)
{
    SDL_FPoint point = fb_point_from_window(view, window);
    float column = (point.x - (float)grid->margin) / (float)(grid->cellSize.x + grid->spacing);
    float row = (point.y - (float)grid->margin) / (float)(grid->cellSize.y + grid->spacing);
    return (SDL_Point){ (int)SDL_clamp(column, 0, (float)grid->columns - 1),
                        (int)SDL_clamp(row, 0, (float)grid->rows - 1) };
}

static void draw_cell(const Editor *editor, const Cells *cells, int cell, SDL_FPoint hotspot)
{
    const SheetViewer *viewer = &editor->viewer;
    SDL_Rect rect = fb_grid_cell(&cells->grid, cell);
    SDL_FRect box =
        fb_box_to_window(&viewer->view, (SDL_FRect){ (float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h });
    bool selected = cell >= cells->first && cell <= cells->last;
    if (selected)
        fb_ui_fill(box, fb_faded(UI_ACCENT, 70));
    if (viewer->hidesGrid)
        return;
    fb_ui_outline((SDL_FRect){ box.x, box.y, box.w + 1, box.h + 1 }, selected ? UI_ACCENT : UI_FAINT, 1);
    if (box.w < SMALLEST_NUMBERED_CELL || box.h < SMALLEST_NUMBERED_CELL)
        return;
    char label[32];
    SDL_snprintf(label, sizeof label, "%d", cell);
    fb_ui_write((SDL_FPoint){ box.x + 3, box.y + 2 }, 0, UI_TEXT, label);
    fb_ui_fill(fb_box_round((SDL_FPoint){ box.x + box.w * hotspot.x, box.y + box.h * hotspot.y }, 2), HOTSPOT_COLOR);
    fb_ui_note("cell", label, box);
}

static void draw_cells(Editor *editor, const Cells *cells, SDL_FRect area)
{
    const CanvasView *view = &editor->viewer.view;
    const SheetGrid *grid = &cells->grid;
    if ((float)SDL_min(grid->cellSize.x, grid->cellSize.y) * view->zoom < SMALLEST_OUTLINED_CELL)
        return;
    SDL_FPoint hotspot = fb_sheet_hotspot(editor->document, editor->viewer.sheet);
    SDL_Point from = place_at(view, grid, (SDL_FPoint){ area.x, area.y });
    SDL_Point to = place_at(view, grid, (SDL_FPoint){ area.x + area.w, area.y + area.h });
    for (int row = from.y; row <= to.y; row++)
        for (int column = from.x; column <= to.x && row * grid->columns + column < cells->count; column++)
            draw_cell(editor, cells, row * grid->columns + column, hotspot);
}

static void show_image(Editor *editor, const Cells *cells)
{
    SheetViewer *viewer = &editor->viewer;
    SDL_Rect whole = { 0, 0, viewer->image->w, viewer->image->h };
    SDL_FRect contents = { 0, 0, (float)whole.w, (float)whole.h };
    UiCanvas canvas = fb_ui_begin_canvas("image", (SDL_FPoint){ 0, -fb_ui_row_height() });
    fb_update_view(&viewer->view, &canvas, contents, LARGEST_ZOOM);
    SDL_FRect shown = fb_box_to_window(&viewer->view, contents);
    if (canvas.held) {
        SDL_Point place = place_at(&viewer->view, &cells->grid, canvas.mouse);
        viewer->endCell = SDL_min(place.y * cells->grid.columns + place.x, cells->count - 1);
    }
    if (canvas.pressed && !(canvas.shift && viewer->hasRange)) {
        viewer->anchorCell = viewer->endCell;
        viewer->hasRange = fb_box_holds(shown, canvas.mouse);
    }
    fb_ui_fill(canvas.area, UI_WELL);
    fb_ui_fill(shown, BACKDROP_COLOR);
    fb_ui_image(viewer->texture, whole, shown);
    draw_cells(editor, cells, canvas.area);
    fb_ui_end_canvas();
}

static void show_tools(Editor *editor, int sheet)
{
    SheetViewer *viewer = &editor->viewer;
    if (fb_ui_button("Detect grid", true) && fb_attempt(editor, fb_detect_sheet_grid(editor->document, sheet))) {
        SheetGrid grid = fb_sheet_grid(editor->document, sheet);
        fb_notify(editor, UI_GOOD, "Found %d by %d cells of %dx%d.", grid.columns, grid.rows, grid.cellSize.x,
                  grid.cellSize.y);
        viewer->hasRange = false;
    }
    fb_ui_tooltip("Finds the cells from the transparent gaps between the pictures.");
    fb_ui_same_line();
    bool showsGrid = !viewer->hidesGrid;
    if (fb_ui_checkbox("Show grid", &showsGrid))
        viewer->hidesGrid = !showsGrid;
    fb_ui_same_line();
    if (fb_ui_button("Fit##sheet", viewer->view.moved))
        viewer->view.moved = false;
    fb_ui_same_line();
    fb_ui_text(UI_FAINT, "%dx%d at %.0f%%", viewer->image->w, viewer->image->h, (double)viewer->view.zoom * 100);
    fb_ui_tooltip("The wheel zooms, and the right or middle button pans.");
}

static void show_range_actions(Editor *editor, int sheet, const Cells *cells)
{
    int count = cells->last - cells->first + 1;
    if (count <= 0) {
        fb_ui_text(UI_FAINT, "Drag across cells to make a sequence of them.");
        return;
    }
    int sequence = NONE;
    fb_ui_text(UI_TEXT, "Cells %d to %d", cells->first, cells->last);
    fb_ui_same_line();
    if (fb_ui_colored_button("New sequence", UI_CHOSEN)) {
        sequence = fb_add_sequence(editor->document, NULL, sheet, cells->first, count);
        fb_attempt(editor, sequence >= 0);
    }
    int chosen = fb_chosen_sequence(editor);
    if (chosen != NONE) {
        char label[128];
        SDL_snprintf(label, sizeof label, "Use for \"%.100s\"", fb_chosen_name(editor));
        fb_ui_same_line();
        if (fb_ui_button(label, true) &&
            fb_attempt(editor, fb_set_sequence_range(editor->document, chosen, sheet, cells->first, count)))
            sequence = chosen;
    }
    if (sequence >= 0)
        fb_go_to_part(editor, fb_sequence_part(sequence));
}

void fb_show_sheet_viewer(Editor *editor, int sheet)
{
    SheetViewer *viewer = &editor->viewer;
    SDL_Surface *image = fb_sheet_image(editor->document, sheet);
    if (!image) {
        fb_ui_gap();
        fb_ui_paragraph(UI_ERROR, FB_GetError());
        fb_ui_paragraph(UI_FAINT, "Browse for the image to mend this.");
        return;
    }
    if (viewer->sheet != sheet)
        viewer->view.moved = viewer->hasRange = false;
    viewer->sheet = sheet;
    take_image(editor, image);
    show_tools(editor, sheet);

    Cells cells = { fb_sheet_grid(editor->document, sheet), fb_sheet_cell_count(editor->document, sheet), 0, NONE };
    if (viewer->hasRange) {
        cells.first = SDL_min(viewer->anchorCell, viewer->endCell);
        cells.last = SDL_min(SDL_max(viewer->anchorCell, viewer->endCell), cells.count - 1);
    }
    show_image(editor, &cells);
    show_range_actions(editor, sheet, &cells);
}
