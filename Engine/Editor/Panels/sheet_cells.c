/* A sheet's grid, where cells are picked. */
#include "Editor/editor_state.h"

/* In pixels of the window. Smaller cells would be all lines, and too many to draw. */
static const float SMALLEST_OUTLINED_CELL = 6;

typedef struct Cells {
    SheetGrid grid;
    int count;
} Cells;

/* The nearest column and row. */
static SDL_Point place_at(const CanvasView *view, const SheetGrid *grid, SDL_FPoint window)
{
    SDL_FPoint point = fb_point_from_window(view, window);
    float column = (point.x - (float)grid->margin) / (float)(grid->cellSize.x + grid->spacing);
    float row = (point.y - (float)grid->margin) / (float)(grid->cellSize.y + grid->spacing);
    return (SDL_Point){ (int)SDL_clamp(column, 0, (float)grid->columns - 1),
                        (int)SDL_clamp(row, 0, (float)grid->rows - 1) };
}

void fb_pick_block(Editor *editor)
{
    Picks *picks = &editor->viewer.picks;
    int columns = fb_sheet_grid(editor->document, editor->viewer.sheet).columns;
    int count = fb_sheet_cell_count(editor->document, editor->viewer.sheet);
    SDL_Rect block = picks->block;
    bool byColumn = picks->meaning == COLUMNS_ARE_FACINGS && fb_count_picked_facings(picks);
    picks->numbers.count = 0;
    for (int i = 0; i < block.w * block.h && i < MAX_ANIMATION_FRAMES; i++) {
        SDL_Point place = byColumn ? (SDL_Point){ i / block.h, i % block.h } : (SDL_Point){ i % block.w, i / block.w };
        int cell = (block.y + place.y) * columns + block.x + place.x;
        if (cell < count && !ARRAY_PUSH(picks->numbers, cell))
            break;
    }
    if (picks->numbers.count != block.w * block.h)
        picks->block = (SDL_Rect){ 0 };
}

static void drag_block(Editor *editor, SDL_Point from, SDL_Point to)
{
    editor->viewer.picks.block = (SDL_Rect){ SDL_min(from.x, to.x), SDL_min(from.y, to.y), SDL_abs(to.x - from.x) + 1,
                                             SDL_abs(to.y - from.y) + 1 };
    fb_pick_block(editor);
}

/* In reading order, from the latest pick on. */
static void pick_run(Picks *picks, int last)
{
    int cell = picks->numbers.items[picks->numbers.count - 1];
    picks->block = (SDL_Rect){ 0 };
    while (cell != last && picks->numbers.count < MAX_ANIMATION_FRAMES) {
        cell += cell < last ? 1 : -1;
        if (!ARRAY_PUSH(picks->numbers, cell))
            return;
    }
}

static void take_mouse(Editor *editor, const Cells *cells, const UiCanvas *canvas)
{
    SheetViewer *viewer = &editor->viewer;
    Picks *picks = &viewer->picks;
    SDL_Point place = place_at(&viewer->view, &cells->grid, canvas->mouse);
    int cell = SDL_min(place.y * cells->grid.columns + place.x, cells->count - 1);
    bool isOnImage = fb_box_holds(fb_rect_to_window(&viewer->view, viewer->image->clip_rect), canvas->mouse);
    if (canvas->pressed)
        viewer->isDragging = !canvas->ctrl && !(canvas->shift && picks->numbers.count);
    if (canvas->pressed && canvas->ctrl)
        fb_toggle_pick(picks, cell);
    else if (canvas->pressed && !viewer->isDragging)
        pick_run(picks, cell);
    else if (canvas->pressed && !isOnImage)
        fb_forget_picks(viewer);
    else if (viewer->isDragging && (canvas->pressed || canvas->dragged))
        drag_block(editor, place_at(&viewer->view, &cells->grid, canvas->pressedAt), place);
    if (canvas->released)
        picks->wantsName = viewer->isDragging && picks->numbers.count > 1;
}

static void draw_cell(const CanvasView *view, const SheetGrid *grid, int cell, const UiCanvas *canvas)
{
    SDL_FRect box = fb_rect_to_window(view, fb_grid_cell(grid, cell));
    char label[32];
    SDL_snprintf(label, sizeof label, "%d", cell);
    fb_ui_outline((SDL_FRect){ box.x, box.y, box.w + 1, box.h + 1 }, 0x6E7684FF, 1);
    if (canvas->hovered && fb_box_holds(box, canvas->mouse)) {
        SDL_FRect tag = { box.x, box.y + box.h - 17, fb_ui_text_width(label) + 8, 18 };
        fb_ui_outline((SDL_FRect){ box.x, box.y, box.w + 1, box.h + 1 }, UI_TEXT, 2);
        fb_ui_fill(tag, UI_WELL);
        fb_ui_write((SDL_FPoint){ tag.x + 4, tag.y + 1 }, 0, UI_TEXT, label);
    }
    fb_ui_note("cell", label, box);
}

static void draw_grid(const CanvasView *view, const Cells *cells, const UiCanvas *canvas)
{
    SDL_FRect area = canvas->area;
    const SheetGrid *grid = &cells->grid;
    if ((float)SDL_min(grid->cellSize.x, grid->cellSize.y) * view->zoom < SMALLEST_OUTLINED_CELL)
        return;
    SDL_Point from = place_at(view, grid, (SDL_FPoint){ area.x, area.y });
    SDL_Point to = place_at(view, grid, (SDL_FPoint){ area.x + area.w, area.y + area.h });
    for (int row = from.y; row <= to.y; row++)
        for (int column = from.x; column <= to.x && row * grid->columns + column < cells->count; column++)
            draw_cell(view, grid, row * grid->columns + column, canvas);
}

/* After the last cell of its row, or over the first of its column. */
static void label_facing(const Picks *picks, int line, SDL_FRect cell, SDL_FRect area)
{
    const char *name = fb_facing_name(fb_picked_facing(picks, line));
    float width = fb_ui_text_width(name) + 10;
    SDL_FRect tag = { SDL_min(cell.x + cell.w + 4, area.x + area.w - width), cell.y + cell.h / 2 - 9, width, 18 };
    if (picks->meaning == COLUMNS_ARE_FACINGS)
        tag = (SDL_FRect){ cell.x + (cell.w - width) / 2, SDL_max(cell.y - 22, area.y), width, 18 };
    fb_ui_fill(tag, UI_CHOSEN);
    fb_ui_write((SDL_FPoint){ tag.x + 5, tag.y + 1 }, 0, UI_TEXT, name);
}

void fb_show_cells(Editor *editor, const UiCanvas *canvas)
{
    SheetViewer *viewer = &editor->viewer;
    const Picks *picks = &viewer->picks;
    Cells cells = { fb_sheet_grid(editor->document, viewer->sheet),
                    fb_sheet_cell_count(editor->document, viewer->sheet) };
    take_mouse(editor, &cells, canvas);
    draw_grid(&viewer->view, &cells, canvas);
    int facings = fb_count_picked_facings(picks);
    int length = picks->numbers.count / SDL_max(facings, 1);
    for (int i = 0; i < picks->numbers.count; i++) {
        SDL_FRect box = fb_rect_to_window(&viewer->view, fb_grid_cell(&cells.grid, picks->numbers.items[i]));
        if (!SDL_HasIntersectionF(&box, &canvas->area))
            continue;
        fb_draw_pick(box, i % length);
        if (facings && i % length == (picks->meaning == COLUMNS_ARE_FACINGS ? 0 : length - 1))
            label_facing(picks, i / length, box, canvas->area);
    }
}
