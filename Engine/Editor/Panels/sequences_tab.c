/* The Sequences tab: the stage over the timeline, and the details beside them. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/field_widgets.h"

void fb_show_sequences_tab(Editor *editor)
{
    if (editor->chosen.animation == NONE) {
        fb_ui_paragraph(UI_FAINT, "There are no sequences yet. Drag across cells in the Spritesheets tab, or import "
                                  "an artist's file from the File menu.");
        return;
    }
    fb_show_stage(editor, -fb_ui_row_height());
    fb_show_transport(editor);
}

void fb_show_sequence_details(Editor *editor)
{
    int sequence = fb_chosen_sequence(editor);
    if (sequence == NONE) {
        if (editor->chosen.animation != NONE && fb_ui_colored_button("Amend it", UI_CHOSEN))
            fb_choose_animation(editor, fb_amend_imported(editor->document, fb_chosen_name(editor)));
        return;
    }
    if (fb_show_strip(editor, "Sequence", NULL, true))
        fb_show_sequence_form(editor, sequence);
    if (fb_show_strip(editor, "Sockets", NULL, false))
        fb_show_sockets(editor, sequence);
    if (fb_show_strip(editor, "Blocking", NULL, false))
        fb_show_blocking(editor, sequence);
    if (fb_show_strip(editor, "Request", NULL, false))
        fb_show_requests(editor);
    if (fb_show_strip(editor, "Events", NULL, true))
        fb_show_event_editor(editor, sequence);
}
