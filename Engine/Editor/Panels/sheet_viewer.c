/* A sheet's image, and the tools that find its frames. */
#include "Editor/editor_state.h"
#include "Image/color_key.h"
#include "Image/pixels.h"

static const float LARGEST_ZOOM = 32;

void fb_drop_sheet_texture(SheetViewer *viewer)
{
    if (viewer->texture)
        SDL_DestroyTexture(viewer->texture);
    SDL_FreeSurface(viewer->image);
    viewer->texture = NULL;
    viewer->image = NULL;
}

void fb_forget_picks(SheetViewer *viewer)
{
    ARRAY_FREE(viewer->picks.numbers);
    viewer->picks.block = (SDL_Rect){ 0 };
    viewer->isDragging = false;
}

void fb_toggle_pick(Picks *picks, int number)
{
    picks->block = (SDL_Rect){ 0 };
    for (int i = 0; i < picks->numbers.count; i++) {
        if (picks->numbers.items[i] == number) {
            ARRAY_REMOVE(picks->numbers, i);
            return;
        }
    }
    (void)ARRAY_PUSH(picks->numbers, number);
}

void fb_draw_pick(SDL_FRect box, int position)
{
    char text[16];
    SDL_snprintf(text, sizeof text, "%d", position);
    SDL_FRect badge = { box.x, box.y, fb_ui_text_width(text) + 8, 18 };
    fb_ui_fill(box, fb_faded(UI_ACCENT, 50));
    fb_ui_outline((SDL_FRect){ box.x, box.y, box.w + 1, box.h + 1 }, UI_ACCENT, 2);
    if (box.h < badge.h + 6 || box.w < badge.w)
        return;
    fb_ui_fill(badge, UI_ACCENT);
    fb_ui_write((SDL_FPoint){ box.x + 4, box.y + 1 }, 0, UI_WELL, text);
}

static void take_image(Editor *editor, SDL_Surface *image, uint32_t colorKey)
{
    SheetViewer *viewer = &editor->viewer;
    if (viewer->image == image && viewer->colorKey == colorKey)
        return;
    fb_drop_sheet_texture(viewer);
    fb_ui_refresh(editor->ui); /* this frame may have drawn the old texture already */
    viewer->image = fb_share_surface(image);
    viewer->colorKey = colorKey;
    SDL_Surface *keyed = colorKey ? fb_crop_surface(image, image->clip_rect, false) : NULL;
    if (keyed)
        fb_apply_color_key(keyed, colorKey);
    viewer->texture = SDL_CreateTextureFromSurface(editor->renderer, keyed ? keyed : image);
    SDL_FreeSurface(keyed);
    if (viewer->texture)
        SDL_SetTextureScaleMode(viewer->texture, SDL_ScaleModeNearest);
    else
        fb_notify(editor, UI_ERROR, "The image cannot be shown: %s", SDL_GetError());
}

static void report_pictures(Editor *editor, const SheetCut *cut)
{
    if (cut->pictures.count < 2)
        fb_notify(editor, UI_WARNING, "No separate pictures were found. Pick the key colour, or draw rectangles.");
    else if (cut->doubt == DOUBT_OVERLAP)
        fb_notify(editor, UI_WARNING, "Found %d pictures, but some rectangles overlap: drag their edges, or join them.",
                  cut->pictures.count);
    else
        fb_notify(editor, UI_GOOD, "Found %d pictures.", cut->pictures.count);
}

static void report_grid(Editor *editor, const SheetCut *cut)
{
    const SheetGrid *grid = &cut->grid;
    bool isOneCell = grid->columns * grid->rows == 1;
    if (isOneCell || cut->doubt != DOUBT_NONE)
        editor->viewer.guesses = cut->guesses;
    if (isOneCell)
        fb_notify(editor, UI_WARNING, "No grid was found. Give the cell size, or detect pictures.");
    else if (cut->doubt != DOUBT_NONE)
        fb_notify(editor, UI_WARNING, "Cells of %dx%d are only a guess. Try another size, or detect pictures.",
                  grid->cellSize.x, grid->cellSize.y);
    else
        fb_notify(editor, UI_GOOD, "Found %d by %d cells of %dx%d.", grid->columns, grid->rows, grid->cellSize.x,
                  grid->cellSize.y);
}

static void follow_sheet(SheetViewer *viewer, int sheet)
{
    if (viewer->sheet == sheet)
        return;
    viewer->sheet = sheet;
    viewer->view.moved = viewer->picksColor = false;
    viewer->guesses.count = 0;
    fb_forget_picks(viewer);
}

void fb_detect_in_viewer(Editor *editor, int sheet, FB_Cut kind)
{
    SheetCut cut;
    follow_sheet(&editor->viewer, sheet);
    editor->viewer.guesses.count = 0;
    fb_forget_picks(&editor->viewer);
    bool ok = fb_attempt(editor, fb_detect_sheet(editor->document, sheet, kind, &cut));
    if (ok && kind == FB_CUT_PICTURES)
        report_pictures(editor, &cut);
    else if (ok)
        report_grid(editor, &cut);
    fb_free_sheet_cut(&cut);
}

static void pick_color(Editor *editor, const UiCanvas *canvas)
{
    SheetViewer *viewer = &editor->viewer;
    SDL_FPoint point = fb_point_from_window(&viewer->view, canvas->mouse);
    if (!canvas->hovered || !fb_box_holds((SDL_FRect){ 0, 0, (float)viewer->image->w, (float)viewer->image->h }, point))
        return;
    SDL_Color pixel = fb_pixel_row(viewer->image, (int)point.y)[(int)point.x];
    SDL_FRect swatch = { canvas->mouse.x + 14, canvas->mouse.y + 14, 26, 26 };
    fb_ui_fill(swatch, (UiColor)pixel.r << 24 | (UiColor)pixel.g << 16 | (UiColor)pixel.b << 8 | pixel.a);
    fb_ui_outline(swatch, UI_TEXT, 2);
    if (!canvas->released)
        return;
    viewer->picksColor = false;
    fb_attempt(editor, fb_set_sheet_color_key(editor->document, viewer->sheet, fb_key_of_pixel(pixel)));
}

static void show_image(Editor *editor)
{
    SheetViewer *viewer = &editor->viewer;
    SDL_Rect whole = { 0, 0, viewer->image->w, viewer->image->h };
    UiCanvas canvas = fb_ui_begin_canvas("image", (SDL_FPoint){ 0, -fb_ui_row_height() });
    fb_update_view(&viewer->view, &canvas, (SDL_FRect){ 0, 0, (float)whole.w, (float)whole.h }, LARGEST_ZOOM);
    SDL_FRect shown = fb_rect_to_window(&viewer->view, whole);
    fb_ui_fill(canvas.area, UI_WELL);
    fb_draw_checkers(&viewer->view, &canvas, shown);
    fb_ui_image(viewer->texture, whole, shown);
    fb_ui_note("sheet", NULL, shown);
    fb_draw_pixel_grid(&viewer->view, &canvas, shown);
    if (viewer->picksColor)
        pick_color(editor, &canvas);
    else if (viewer->hasPictures)
        fb_show_rectangles(editor, &canvas);
    else
        fb_show_cells(editor, &canvas);
    fb_ui_end_canvas();
}

static void show_tools(Editor *editor, int sheet)
{
    SheetViewer *viewer = &editor->viewer;
    if (fb_ui_button("Detect grid", true))
        fb_detect_in_viewer(editor, sheet, FB_CUT_GRID);
    fb_ui_tooltip("Finds even cells, from the pixels and the file's name.");
    fb_ui_same_line();
    if (fb_ui_button("Detect pictures", true))
        fb_detect_in_viewer(editor, sheet, FB_CUT_PICTURES);
    fb_ui_tooltip("For a sheet with no grid: puts a rectangle round each picture.");
    fb_ui_same_line();
    if (fb_ui_colored_button("Pick key colour", viewer->picksColor ? UI_CHOSEN : UI_RAISED))
        viewer->picksColor = !viewer->picksColor;
    fb_ui_tooltip("Makes the colour that you click next transparent.");
    fb_show_zoom_buttons(&viewer->view);
}

static const char *hint(const SheetViewer *viewer)
{
    if (viewer->picksColor)
        return "Click the colour that is to be transparent.";
    if (viewer->hasPictures)
        return "Click pictures in order, or Shift+drag round them. Drag to draw or adjust one. Right-click for more.";
    return "Drag a block of cells. Ctrl+click picks them in any order, and Shift+click a run.";
}

void fb_show_sheet_viewer(Editor *editor, int sheet)
{
    SheetViewer *viewer = &editor->viewer;
    follow_sheet(viewer, sheet);
    show_tools(editor, sheet);
    SDL_Surface *image = fb_sheet_image(editor->document, sheet);
    if (!image) {
        fb_ui_gap();
        fb_ui_paragraph(UI_ERROR, FB_GetError());
        fb_ui_paragraph(UI_FAINT, "Browse for the image to mend this.");
        return;
    }
    bool hasPictures = fb_has_pictures(editor->document, sheet);
    int count =
        hasPictures ? fb_count_sheet_pictures(editor->document, sheet) : fb_sheet_cell_count(editor->document, sheet);
    for (int i = 0; i < viewer->picks.numbers.count; i++)
        if (hasPictures != viewer->hasPictures || viewer->picks.numbers.items[i] >= count)
            fb_forget_picks(viewer);
    viewer->hasPictures = hasPictures;
    if (editor->dialogs.open == DIALOG_NONE && !fb_ui_is_popup_open() && fb_ui_key_pressed(SDLK_ESCAPE, 0)) {
        viewer->picksColor = false;
        fb_forget_picks(viewer);
    }
    take_image(editor, image, fb_sheet_color_key(editor->document, sheet));
    show_image(editor);
    fb_ui_text(UI_FAINT, "%s", hint(viewer));
}
