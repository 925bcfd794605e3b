/* Writes the bank so that it stands alone, or the chosen animation as a picture. */
#include "Editor/editor_state.h"
#include "Editor/field_widgets.h"

enum { LARGEST_SCALE = 16 };

static const struct {
    const char *extensions[2];
    const char *explanation;
} KINDS[] = {
    [EXPORT_BANK] = { { "json" }, "One bank that links no other file. Frames without a sheet are packed beside it." },
    [EXPORT_GIF] = { { "gif" }, "The chosen sequence, as it plays." },
    [EXPORT_STRIP] = { { "png" }, "The chosen sequence's frames, side by side." },
};

static void export_over(Editor *editor, const char *path)
{
    const Dialogs *dialogs = &editor->dialogs;
    if (dialogs->exportKind == EXPORT_BANK
            ? fb_export_bank(editor->document, path)
            : fb_export_animation(editor->document, fb_chosen_name(editor), dialogs->exportScale, path))
        fb_notify(editor, UI_GOOD, "Exported %s", path);
    else
        fb_show_failure(editor, "Not exported");
}

static void export_to(Editor *editor, const char *path)
{
    if (fb_path_info(path).kind == PATH_MISSING) {
        export_over(editor, path);
        return;
    }
    fb_set_error("%s already exists.", path);
    fb_ask_to_overwrite(editor, path, export_over);
}

static void browse_to_export(Editor *editor)
{
    ExportKind kind = editor->dialogs.exportKind;
    char name[NOTICE_CAPACITY];
    SDL_snprintf(name, sizeof name, "%.200s.%s", kind == EXPORT_BANK ? "exported" : fb_chosen_name(editor),
                 KINDS[kind].extensions[0]);
    fb_browse(editor, (BrowserTask){ "Export to", "Export", BROWSE_NEW_FILE, KINDS[kind].extensions, export_to }, name);
}

void fb_show_export(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    if (!fb_ui_begin_dialog("Export", (SDL_FPoint){ 560, 0 }))
        return;
    dialogs->exportKind = (ExportKind)fb_tab_buttons(FB_LIST("Bank", "GIF", "PNG strip"), (int)dialogs->exportKind);
    dialogs->exportScale = SDL_max(dialogs->exportScale, 1);
    fb_ui_paragraph(UI_FAINT, KINDS[dialogs->exportKind].explanation);

    /* Shown even for a bank, so that the dialog keeps its size and the tabs stay under the mouse. */
    fb_ui_begin_disabled(dialogs->exportKind == EXPORT_BANK);
    if (fb_ui_begin_form("picture", 1)) {
        int animation = fb_name_field(editor, "Sequence", PART_SEQUENCE, fb_chosen_name(editor), NULL);
        if (animation >= 0)
            fb_choose_animation(editor, animation);
        fb_ui_int_slider("Scale", &dialogs->exportScale, 1, LARGEST_SCALE, "%dx");
        fb_ui_end_form();
    }
    fb_ui_end_disabled();
    fb_ui_gap();
    if (fb_dialog_button(editor, "Export...", true))
        browse_to_export(editor);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}
