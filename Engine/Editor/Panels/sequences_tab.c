/* The Sequences tab: the list, and the chosen one's form, timeline and details. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/field_widgets.h"

static const float LEAST_FORM_WIDTH = 520;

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

static void show_sequence(Editor *editor, int sequence)
{
    static void (*const SHOW[])(Editor *, int) = { fb_show_event_editor, fb_show_blocking, fb_show_sockets };
    fb_show_sequence_form(editor, sequence);
    fb_show_timeline(editor, sequence);
    editor->chosen.detail =
        (Detail)fb_tab_buttons(FB_LIST("Events", "Blocking", "Sockets"), (int)editor->chosen.detail);
    fb_ui_beside();
    SHOW[editor->chosen.detail](editor, sequence);
}

static void show_linked_animation(Editor *editor)
{
    fb_ui_heading(fb_chosen_name(editor));
    fb_ui_paragraph(UI_FAINT, "This animation comes from a linked file. The bank can amend it with its own timing, "
                              "events and blocking, while the frames go on following the file.");
    if (fb_ui_colored_button("Amend it", UI_CHOSEN))
        choose_new(editor, fb_amend_imported(editor->document, fb_chosen_name(editor)));
}

void fb_show_sequences_tab(Editor *editor)
{
    float wanted =
        fminf(fb_widest_name(editor, PART_SEQUENCE) + 2 * fb_ui_row_height(), fb_ui_room().w - LEAST_FORM_WIDTH);
    fb_ui_begin_panel("sequences", (SDL_FPoint){ floorf(fmaxf(wanted, LIST_WIDTH)), 0 }, UI_PLAIN);
    show_actions(editor);
    show_list(editor);
    fb_ui_end_panel();
    fb_ui_beside();
    fb_ui_begin_panel("sequence", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    if (fb_chosen_sequence(editor) != NONE)
        show_sequence(editor, fb_chosen_sequence(editor));
    else if (editor->chosen.animation != NONE)
        show_linked_animation(editor);
    else
        fb_ui_paragraph(UI_FAINT, "There are no sequences yet. Drag across cells in the Spritesheets tab, or import "
                                  "an artist's file from the File menu.");
    fb_ui_end_panel();
}
