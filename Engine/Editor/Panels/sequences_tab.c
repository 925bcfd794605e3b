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
    fb_show_stage_tools(editor);
    fb_show_stage(editor, -fb_ui_row_height());
    fb_show_transport(editor);
}

void fb_show_sequence_details(Editor *editor)
{
    int sequence = fb_chosen_sequence(editor);
    if (sequence == NONE)
        return;
    bool isBorrowed = fb_frame_source(editor->document, sequence) == FRAMES_BORROWED;
    if (fb_show_strip(editor, "Sequence", isBorrowed ? "its frames follow their source" : NULL, true))
        fb_show_sequence_form(editor, sequence);
    if (fb_show_strip(editor, "On the frames", NULL, true))
        fb_show_mark_list(editor);
    fb_show_mark_fields(editor);
    if (editor->preview.target.animator && fb_show_strip(editor, "Target##strip", NULL, true))
        fb_show_target_fields(editor);
    if (fb_show_strip(editor, "Ending and cells", NULL, false))
        fb_show_more_fields(editor, sequence);
    if (fb_show_strip(editor, "Blocking", NULL, false))
        fb_show_blocking(editor, sequence);
    if (fb_show_strip(editor, "Request", "red ones are blocked now", false))
        fb_show_requests(editor);
}
