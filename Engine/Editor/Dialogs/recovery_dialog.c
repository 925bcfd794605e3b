/* Offers the recovery copies that a crash left. */
#include "Editor/editor_state.h"

void fb_offer_recovery(Editor *editor)
{
    RecoveryCopies *copies = &editor->dialogs.copies;
    const char *folder = editor->documentOptions.recoveryFolder;
    if (folder && fb_attempt(editor, fb_find_recovery_copies(folder, copies)) && copies->list.count)
        editor->dialogs.open = DIALOG_RECOVERY;
}

static void recover(Editor *editor, const RecoveryCopy *copy)
{
    Document *document = fb_recover_document(copy, editor->documentOptions);
    if (document)
        fb_set_document(editor, document);
    else
        fb_show_failure(editor, "Cannot recover");
}

void fb_show_recovery(Editor *editor)
{
    RecoveryCopies *copies = &editor->dialogs.copies;
    if (!fb_ui_begin_dialog("Recover unsaved work?", (SDL_FPoint){ 560, 0 }))
        return;
    const RecoveryCopy *copy = &copies->list.items[copies->list.count - 1];
    fb_ui_paragraph(UI_TEXT, "The editor ended before the changes to this bank were saved:");
    fb_ui_paragraph(UI_ACCENT, copy->untitled ? copy->bankId : copy->documentPath);
    fb_ui_paragraph(UI_FAINT, copy->untitled ? "It was never saved to a file."
                                             : "Recovering opens them, and leaves the file alone until you save.");
    fb_ui_gap();
    if (fb_dialog_button(editor, "Recover", true))
        recover(editor, copy);
    bool discarded = fb_dialog_button(editor, "Discard", false);
    if (discarded)
        fb_discard_recovery_copy(copy);
    bool skipped = fb_dialog_button(editor, "Ask me next time", false) || fb_ui_key_pressed(SDLK_ESCAPE, 0);
    if (discarded || skipped)
        editor->dialogs.open = --copies->list.count ? DIALOG_RECOVERY : DIALOG_NONE;
    fb_ui_end_dialog();
}
