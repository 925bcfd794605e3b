/* The Spritesheets tab: the sheets and linked files, and the chosen one's fields. */
#include "Core/paths.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/field_widgets.h"
#include "Image/color_key.h"
#include "Image/pixels.h"

static Part part_of_row(const Editor *editor, int row)
{
    int sheetCount = fb_count_parts(editor->document, PART_SHEET, 0);
    return row < sheetCount ? (Part){ PART_SHEET, row, 0 } : (Part){ PART_IMPORT, row - sheetCount, 0 };
}

static void remove_chosen(Editor *editor)
{
    Part part = part_of_row(editor, editor->chosen.sheet);
    int users = part.kind == PART_SHEET ? fb_count_sheet_users(editor->document, part.index) : 0;
    if (fb_attempt(editor, fb_remove_part(editor->document, part)) && users)
        fb_notify(editor, UI_WARNING, "%d sequence%s used that sheet. Undo brings it back.", users,
                  users == 1 ? "" : "s");
}

void fb_show_sheet_list(Editor *editor)
{
    Document *document = editor->document;
    Selection *chosen = &editor->chosen;
    if (fb_ui_button("Add...##sheet", true))
        fb_browse_to_add_sheet(editor);
    fb_ui_same_line();
    if (fb_ui_button("Remove##sheet", chosen->sheet != NONE))
        remove_chosen(editor);
    fb_ui_begin_panel("rows", (SDL_FPoint){ 0, 0 }, UI_LIST);
    UiRows rows = fb_ui_begin_rows(fb_count_parts(document, PART_SHEET, 0) + fb_count_parts(document, PART_IMPORT, 0),
                                   chosen->reveal ? chosen->sheet : NONE);
    chosen->reveal = false;
    for (int i = rows.first; i < rows.end; i++) {
        Part part = part_of_row(editor, i);
        bool linked = part.kind == PART_IMPORT;
        const char *name =
            linked ? fb_path_name(fb_field_text(document, part, "path", "")) : fb_part_name(document, part);
        if (fb_ui_row(i, name, linked ? "linked" : NULL, UI_TEXT, i == chosen->sheet))
            chosen->sheet = i;
    }
    fb_ui_end_rows(rows);
    fb_ui_end_panel();
}

static void set_path(Editor *editor, const char *file)
{
    fb_attempt(editor, fb_set_field_path(editor->document, part_of_row(editor, editor->chosen.sheet), "path", file));
}

/* A new size, spacing or margin changes how many cells fit. */
static void show_grid(Editor *editor, int sheet)
{
    const Range side = { 1, MAX_IMAGE_SIDE, true };
    const Range gap = { 0, MAX_IMAGE_SIDE, true };
    SheetGrid grid = fb_sheet_grid(editor->document, sheet);
    SDL_FPoint hotspot = fb_sheet_hotspot(editor->document, sheet);
    if (!fb_ui_begin_form("grid", 2))
        return;
    bool resized = fb_int_field(editor, "Cell width", &grid.cellSize.x, side);
    resized |= fb_int_field(editor, "Cell height", &grid.cellSize.y, side);
    bool recounted = fb_int_field(editor, "Columns##grid", &grid.columns, side);
    recounted |= fb_int_field(editor, "Rows##grid", &grid.rows, side);
    resized |= fb_int_field(editor, "Spacing", &grid.spacing, gap);
    resized |= fb_int_field(editor, "Margin", &grid.margin, gap);
    bool moved = fb_float_field(editor, "Pivot x##sheet", &hotspot.x, ANY_REAL);
    fb_ui_tooltip("The point that a frame stands on, as a fraction of the cell: 0 is the left, 1 the right.");
    moved |= fb_float_field(editor, "Pivot y##sheet", &hotspot.y, ANY_REAL);
    fb_ui_tooltip("0 is the top, 1 the bottom.");
    fb_ui_end_form();

    if (resized || recounted)
        fb_forget_picks(&editor->viewer);
    if (resized)
        grid.columns = grid.rows = 0;
    if (resized || recounted)
        fb_attempt(editor, fb_set_sheet_grid(editor->document, sheet, grid));
    if (moved)
        fb_attempt(editor, fb_set_sheet_hotspot(editor->document, sheet, hotspot));
}

static void show_guesses(Editor *editor, int sheet)
{
    enum { MOST_SHOWN = 6 };
    const GridGuesses *guesses = &editor->viewer.guesses;
    if (guesses->count < 2)
        return;
    fb_ui_text(UI_WARNING, "The cell size is a guess. Try:");
    UiRows cells = fb_ui_begin_grid(SDL_min(guesses->count, MOST_SHOWN), fb_ui_text_width("0000x0000") + 16);
    for (int i = cells.first; i < cells.end; i++) {
        char label[48];
        SheetGrid grid = guesses->items[i].grid;
        SDL_snprintf(label, sizeof label, "%dx%d##guess %d", grid.cellSize.x, grid.cellSize.y, i);
        fb_ui_begin_cell(cells, i);
        if (fb_ui_wide_button(label, cells.pitch.x - 6, UI_RAISED) &&
            fb_attempt(editor, fb_set_sheet_grid(editor->document, sheet, grid)))
            fb_forget_picks(&editor->viewer);
        fb_ui_end_cell();
    }
    fb_ui_end_rows(cells);
}

static void show_color_key(Editor *editor, int sheet)
{
    uint32_t key = fb_sheet_color_key(editor->document, sheet);
    ColorKeyText text = key ? fb_color_key_text(key) : (ColorKeyText){ "" };
    const char *typed = fb_ui_text_field("Key colour", text.text, "none");
    key = 0;
    if (typed && (!*typed || fb_attempt(editor, fb_parse_color_key(typed, &key))))
        fb_attempt(editor, fb_set_sheet_color_key(editor->document, sheet, key));
}

static void show_sheet(Editor *editor, Part sheet)
{
    if (fb_ui_begin_form("names", 1)) {
        fb_edit_text(editor, (Field){ sheet, "id", "Id##sheet" }, NULL);
        fb_edit_path(editor, (Field){ sheet, "path", "Image" },
                     (BrowserTask){ "Choose the image", "Choose", BROWSE_FILE, fb_image_extensions, set_path });
        show_color_key(editor, sheet.index);
        fb_ui_end_form();
    }
    if (fb_has_pictures(editor->document, sheet.index))
        return;
    show_grid(editor, sheet.index);
    show_guesses(editor, sheet.index);
}

static void show_linked_file(Editor *editor, Part link)
{
    fb_edit_path(editor, (Field){ link, "path", "File" },
                 (BrowserTask){ "Choose the linked file", "Choose", BROWSE_FILE_OR_FOLDER, NULL, set_path });
    fb_ui_paragraph(UI_FAINT, "The bank follows this file as the artist changes it. Its animations are in the "
                              "Sequences tab, where they can be given events, timing and blocking.");
}

void fb_show_sheets_tab(Editor *editor)
{
    Part part = part_of_row(editor, editor->chosen.sheet);
    if (!fb_has_part(editor->document, part))
        fb_ui_paragraph(UI_FAINT, "Add a spritesheet, or drop an image, several files or a folder on this window.");
    else if (part.kind == PART_SHEET)
        fb_show_sheet_viewer(editor, part.index);
    else
        show_linked_file(editor, part);
}

void fb_show_sheet_details(Editor *editor)
{
    Part part = part_of_row(editor, editor->chosen.sheet);
    bool isSheet = part.kind == PART_SHEET && fb_has_part(editor->document, part);
    if (isSheet && fb_show_strip(editor, "Picked frames", NULL, true))
        fb_show_sequence_maker(editor);
    if (isSheet && fb_show_strip(editor, "Sheet##strip", NULL, true))
        show_sheet(editor, part);
    if (!isSheet || !editor->viewer.picks.numbers.count)
        fb_show_small_preview(editor);
}
