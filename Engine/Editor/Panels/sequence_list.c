/* The list of sequences, and of the animations that only linked files have. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/field_widgets.h"

static void choose_new(Editor *editor, int sequence)
{
    if (fb_attempt(editor, sequence >= 0))
        fb_choose_animation(editor, sequence);
    fb_follow_document(editor);
}

static void show_actions(Editor *editor)
{
    Document *document = editor->document;
    int sheetCount = fb_count_parts(document, PART_SHEET, 0);
    int sheet = editor->chosen.sheet < sheetCount ? editor->chosen.sheet : 0;
    int sequence = fb_chosen_sequence(editor);
    if (fb_ui_button("Add##sequence", sheetCount > 0))
        choose_new(editor, fb_add_sequence(document, NULL, sheet, 0, fb_sheet_cell_count(document, sheet)));
    fb_ui_tooltip(sheetCount ? "A sequence of all the chosen sheet's cells." : "Add a spritesheet first.");
    fb_ui_same_line();
    if (fb_ui_button("Copy##sequence", sequence != NONE))
        choose_new(editor, fb_duplicate_sequence(document, sequence));
    fb_ui_tooltip("Duplicates the sequence.");
    fb_ui_same_line();
    if (fb_ui_button("Remove##sequence", sequence != NONE))
        choose_new(editor, fb_remove_part(document, fb_sequence_part(sequence)) ? sequence : NONE);
    if (fb_ui_button("Import...##sequence", true))
        fb_browse_to_import(editor);
    fb_ui_same_line();
    if (fb_ui_button("Join...", editor->animations.names.count > 1))
        fb_begin_joining(editor);
    fb_ui_tooltip("Makes one sequence of several that each face one way.");
}

static void show_list(Editor *editor)
{
    Selection *chosen = &editor->chosen;
    const AnimationNames *animations = &editor->animations;
    fb_ui_begin_panel("rows", (SDL_FPoint){ 0, 0 }, UI_LIST);
    UiRows rows = fb_ui_begin_rows(animations->names.count, chosen->reveal ? chosen->animation : NONE);
    chosen->reveal = false;
    for (int i = rows.first; i < rows.end; i++) {
        const char *name = animations->names.items[i];
        const Clip *clip = editor->preview.compiled ? fb_find_clip(editor->preview.compiled, name) : NULL;
        char note[32] = "error";
        if (clip)
            SDL_snprintf(note, sizeof note, "%s%d", i < animations->sequenceCount ? "" : "linked, ", clip->frameCount);
        if (fb_ui_row(i, name, note, clip ? UI_TEXT : UI_ERROR, i == chosen->animation))
            fb_choose_animation(editor, i);
    }
    fb_ui_end_rows(rows);
    fb_ui_end_panel();
}

void fb_show_sequence_list(Editor *editor)
{
    show_actions(editor);
    show_list(editor);
}
