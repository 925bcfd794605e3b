/* What becomes of the picked cells or pictures: they are shown moving, and made into a sequence or put into one. */
#include "Editor/Model/new_sequences.h"
#include "Editor/field_widgets.h"

enum { FRAME_TIME = 100, MOST_FRAMES_FITTED = 256 };
static const float PREVIEW_HEIGHT = 112;

typedef struct RowOrder {
    const char *label;
    FB_Facing facings[4];
} RowOrder;

static const RowOrder ROW_ORDERS[] = {
    { "down, left, right, up", { FB_FACING_DOWN, FB_FACING_LEFT, FB_FACING_RIGHT, FB_FACING_UP } },
    { "up, left, down, right", { FB_FACING_UP, FB_FACING_LEFT, FB_FACING_DOWN, FB_FACING_RIGHT } },
    { "down, right, up, left", { FB_FACING_DOWN, FB_FACING_RIGHT, FB_FACING_UP, FB_FACING_LEFT } },
    { "down, up, left, right", { FB_FACING_DOWN, FB_FACING_UP, FB_FACING_LEFT, FB_FACING_RIGHT } },
    { "up, right, down, left", { FB_FACING_UP, FB_FACING_RIGHT, FB_FACING_DOWN, FB_FACING_LEFT } },
};

static const FB_Facing USUAL_FACINGS[MOST_FACING_LINES] = { FB_FACING_DOWN,      FB_FACING_LEFT,
                                                            FB_FACING_RIGHT,     FB_FACING_UP,
                                                            FB_FACING_DOWN_LEFT, FB_FACING_DOWN_RIGHT,
                                                            FB_FACING_UP_LEFT,   FB_FACING_UP_RIGHT };

int fb_count_picked_facings(const Picks *picks)
{
    int lines = picks->meaning == COLUMNS_ARE_FACINGS ? picks->block.w : picks->block.h;
    return picks->meaning != ROWS_RUN_ON && lines > 1 && lines <= MOST_FACING_LINES ? lines : 0;
}

FB_Facing fb_picked_facing(const Picks *picks, int line)
{
    return picks->facings[line] ? picks->facings[line] : USUAL_FACINGS[line];
}

/* The row that faced that way takes this one's old facing, so no two are ever alike. */
static void turn_row(Picks *picks, int row, FB_Facing facing)
{
    if (!picks->facings[0])
        SDL_memcpy(picks->facings, USUAL_FACINGS, sizeof USUAL_FACINGS);
    for (int other = 0; other < MOST_FACING_LINES; other++)
        if (picks->facings[other] == facing)
            picks->facings[other] = picks->facings[row];
    picks->facings[row] = facing;
}

/* Of the first facing. */
static SheetFrames picked_frames(const SheetViewer *viewer)
{
    const Picks *picks = &viewer->picks;
    return (SheetFrames){ viewer->sheet, picks->numbers.items,
                          picks->numbers.count / SDL_max(fb_count_picked_facings(picks), 1) };
}

static SDL_Rect picked_rect(const Editor *editor, const SheetGrid *grid, int position)
{
    const SheetViewer *viewer = &editor->viewer;
    int number = viewer->picks.numbers.items[position];
    return viewer->hasPictures ? fb_sheet_picture(editor->document, viewer->sheet, number) : fb_grid_cell(grid, number);
}

static void show_picks_moving(Editor *editor)
{
    const SheetViewer *viewer = &editor->viewer;
    SheetGrid grid = fb_sheet_grid(editor->document, viewer->sheet);
    int length = picked_frames(viewer).count;
    int rows = SDL_max(fb_count_picked_facings(&viewer->picks), 1);
    SDL_FPoint size = { 1, 1 };
    for (int i = 0; i < SDL_min(length, MOST_FRAMES_FITTED); i++) {
        SDL_Rect rect = picked_rect(editor, &grid, i);
        size = (SDL_FPoint){ SDL_max(size.x, (float)rect.w), SDL_max(size.y, (float)rect.h) };
    }
    UiCanvas canvas = fb_ui_begin_canvas("picks", (SDL_FPoint){ 0, PREVIEW_HEIGHT });
    float width = canvas.area.w / (float)rows;
    float scale = fb_fitting_scale(size, (SDL_FPoint){ width, PREVIEW_HEIGHT - 8 });
    int frame = (int)(SDL_GetTicks64() / FRAME_TIME % (uint64_t)length);
    fb_ui_fill(canvas.area, BACKDROP_COLOR);
    for (int row = 0; row < rows; row++) {
        SDL_Rect rect = picked_rect(editor, &grid, row * length + frame);
        SDL_FPoint foot = { canvas.area.x + ((float)row + 0.5F) * width,
                            canvas.area.y + (PREVIEW_HEIGHT + size.y * scale) / 2 };
        SDL_FRect box = { (float)-rect.w / 2, (float)-rect.h, (float)rect.w, (float)rect.h };
        fb_ui_image(viewer->texture, rect, fb_place_box(box, (SDL_FPoint){ scale, scale }, foot));
    }
    fb_ui_end_canvas();
    editor->isMoving |= length > 1;
}

static void show_row_orders(Picks *picks)
{
    if (!fb_ui_begin_combo("Order", "a usual one..."))
        return;
    for (int i = 0; i < (int)SDL_arraysize(ROW_ORDERS); i++) {
        bool chosen = fb_ui_row(i, ROW_ORDERS[i].label, NULL, UI_TEXT, false);
        for (int row = 0; chosen && row < 4; row++)
            turn_row(picks, row, ROW_ORDERS[i].facings[row]);
    }
    fb_ui_end_combo();
}

static void show_facings(Editor *editor)
{
    Picks *picks = &editor->viewer.picks;
    const char *words[FACING_COUNT] = { 0 };
    for (int i = 0; i < MOST_FACING_LINES; i++)
        words[i] = fb_facing_name((FB_Facing)(i + 1));
    fb_ui_label("Facings");
    BlockMeaning meaning = (BlockMeaning)fb_tab_buttons(FB_LIST("Rows", "Columns", "None"), (int)picks->meaning);
    if (meaning != picks->meaning) {
        picks->meaning = meaning;
        fb_pick_block(editor);
    }
    if (!fb_count_picked_facings(picks) || !fb_ui_begin_form("rows", 2))
        return;
    for (int row = 0; row < fb_count_picked_facings(picks); row++) {
        char label[16];
        SDL_snprintf(label, sizeof label, "%s %d", meaning == ROWS_ARE_FACINGS ? "Row" : "Col.", row + 1);
        int choice = (int)fb_picked_facing(picks, row) - 1;
        if (fb_choice_field(label, &choice, words))
            turn_row(picks, row, (FB_Facing)(choice + 1));
    }
    fb_ui_end_form();
    if (fb_count_picked_facings(picks) == 4)
        show_row_orders(picks);
}

static int make_sequence(Editor *editor)
{
    SheetViewer *viewer = &editor->viewer;
    Picks *picks = &viewer->picks;
    FB_Facing facings[MOST_FACING_LINES];
    for (int row = 0; row < MOST_FACING_LINES; row++)
        facings[row] = fb_picked_facing(picks, row);
    FacingLines lines = { facings, fb_count_picked_facings(picks), picks->meaning == COLUMNS_ARE_FACINGS };
    int sequence = fb_make_sequence(editor->document, picks->name, picked_frames(viewer), lines);
    if (!fb_attempt(editor, sequence >= 0))
        return NONE;
    fb_notify(editor, UI_GOOD, "Made \"%s\".", fb_part_name(editor->document, fb_sequence_part(sequence)));
    fb_choose_animation(editor, sequence);
    picks->name[0] = '\0';
    fb_forget_picks(viewer);
    return sequence;
}

static void show_uses_in_chosen(Editor *editor)
{
    SheetFrames frames = picked_frames(&editor->viewer);
    int sequence = fb_chosen_sequence(editor);
    int before = fb_frame_after_selected(editor);
    fb_ui_gap();
    fb_ui_text(UI_FAINT, "Or in \"%.40s\":", fb_chosen_name(editor));
    char label[64];
    SDL_snprintf(label, sizeof label, "Insert after frame %d###Insert", before - 1);
    bool inserted =
        fb_ui_button(label, true) && fb_attempt(editor, fb_insert_frames(editor->document, sequence, before, frames));
    fb_ui_same_line();
    bool replaced =
        fb_ui_button("Replace all", true) && fb_attempt(editor, fb_replace_frames(editor->document, sequence, frames));
    fb_ui_tooltip("A drawing that stays keeps its timing, boxes and events.");
    if (!inserted && !replaced)
        return;
    editor->chosen.tab = TAB_SEQUENCES;
    fb_select_frames(editor, inserted ? before : 0, inserted ? frames.count : 1);
    fb_forget_picks(&editor->viewer);
}

void fb_show_sequence_maker(Editor *editor)
{
    Picks *picks = &editor->viewer.picks;
    if (!picks->numbers.count || !editor->viewer.image) {
        fb_ui_paragraph(UI_FAINT, "Pick frames on the sheet, and they play here.");
        return;
    }
    show_picks_moving(editor);
    fb_ui_next_width(-124);
    if (picks->wantsName)
        fb_ui_focus_next();
    picks->wantsName = false;
    bool entered = fb_ui_live_field("##New name", picks->name, sizeof picks->name, "its name");
    fb_ui_tooltip("Enter makes it and stays here, ready for the next.");
    fb_ui_same_line();
    bool pressed = fb_ui_colored_button("New sequence", UI_CHOSEN);
    if (picks->block.h > 1 || fb_count_picked_facings(picks))
        show_facings(editor);
    if (!picks->numbers.count)
        return;
    if (entered || pressed) {
        if (make_sequence(editor) != NONE && pressed)
            editor->chosen.tab = TAB_SEQUENCES;
    } else if (fb_chosen_sequence(editor) != NONE) {
        show_uses_in_chosen(editor);
    }
}
