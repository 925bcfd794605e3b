/* The list of all that lies on the chosen sequence's frames, in the facing that shows. */
#include "Editor/editor_state.h"

enum { MOST_ROWS_SHOWN = 7 };

/* The sockets come first, and then what the lanes have. */
static Mark mark_in_row(const Editor *editor, int row, int socketCount)
{
    return row < socketCount ? (Mark){ MARK_SOCKET, row } : editor->lanes.bars.items[row - socketCount].mark;
}

static bool show_row(Editor *editor, int row, Mark mark)
{
    MarkLook look = fb_look_of_mark(editor, mark);
    if (!look.kind)
        return false;
    char text[CAPTION_CAPACITY];
    char note[48] = "";
    bool isPlain = fb_same_text(look.kind, look.caption);
    SDL_snprintf(text, sizeof text, isPlain ? "%.60s" : "%.60s: %.90s", look.kind, look.caption);
    if (mark.kind != MARK_SOCKET) {
        EventSpan span = fb_mark_span(editor->document, fb_chosen_sequence(editor), mark);
        SDL_snprintf(note, sizeof note, span.last > span.first ? "%s%d-%d" : "%s%d",
                     mark.kind == MARK_INHERITED_EVENT ? "linked, " : "", span.first, span.last);
    }
    bool clicked = fb_ui_row(row, text, note, look.color, fb_same_mark(mark, editor->chosen.mark));
    bool rightClicked = fb_ui_was_right_clicked();
    if (clicked || rightClicked)
        fb_choose_mark(editor, mark);
    return rightClicked;
}

static void show_actions(Editor *editor)
{
    int frame = fb_chosen_place(editor).frame;
    if (fb_ui_begin_context_menu("add", fb_ui_button("Add...##mark", true))) {
        fb_show_add_items(editor, (EventSpan){ frame, frame, false });
        fb_ui_end_context_menu();
    }
    fb_ui_same_line();
    if (fb_ui_button("Remove##mark", fb_can_remove_mark(editor->chosen.mark)))
        fb_remove_chosen_mark(editor);
}

void fb_show_mark_list(Editor *editor)
{
    show_actions(editor);
    fb_measure_lanes(editor);
    const Clip *clip = fb_chosen_clip(editor);
    int socketCount = clip ? clip->facings[editor->preview.facing].frames->socketCount : 0;
    int count = socketCount + editor->lanes.bars.count;
    if (!count) {
        fb_ui_paragraph(UI_FAINT, "Draw a box on the picture, or drag across the lanes under the frames.");
        return;
    }
    bool opensMenu = false;
    fb_ui_begin_panel("marks", (SDL_FPoint){ 0, (float)SDL_min(count, MOST_ROWS_SHOWN) * (fb_ui_row_height() - 8) + 4 },
                      UI_LIST);
    UiRows rows = fb_ui_begin_rows(count, NONE);
    for (int i = rows.first; i < rows.end; i++)
        opensMenu |= show_row(editor, i, mark_in_row(editor, i, socketCount));
    fb_ui_end_rows(rows);
    if (fb_ui_begin_context_menu("row", opensMenu)) {
        if (fb_ui_menu_item("Remove##menu", "Delete", fb_can_remove_mark(editor->chosen.mark)))
            fb_remove_chosen_mark(editor);
        fb_ui_end_context_menu();
    }
    fb_ui_end_panel();
}
