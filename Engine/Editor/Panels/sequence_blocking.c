/* What a sequence blocks. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/field_widgets.h"

static void show_block(Editor *editor, int sequence, const char *name, const char *label)
{
    bool blocked = fb_sequence_blocks(editor->document, sequence, name);
    if (fb_ui_checkbox(label, &blocked))
        fb_attempt(editor, fb_set_sequence_blocks(editor->document, sequence, name, blocked));
}

void fb_show_blocking(Editor *editor, int sequence)
{
    show_block(editor, sequence, "*", "All");
    fb_ui_beside();
    fb_ui_text(UI_FAINT, "Ticked ones may not interrupt.");
    fb_ui_begin_panel("checklist", (SDL_FPoint){ 0, fb_checklist_height(editor) }, UI_PLAIN);
    UiRows cells = fb_begin_checklist(editor, PART_SEQUENCE);
    for (int i = cells.first; i < cells.end; i++) {
        fb_ui_begin_cell(cells, i);
        show_block(editor, sequence, editor->animations.names.items[i], editor->animations.names.items[i]);
        fb_ui_end_cell();
    }
    fb_ui_end_rows(cells);
    fb_ui_end_panel();
}
