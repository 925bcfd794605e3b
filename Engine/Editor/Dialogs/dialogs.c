/* What dialogs share, and the short ones. */
#include "Editor/editor_state.h"

static const SDL_FPoint QUESTION_SIZE = { 520, 0 };

void fb_free_dialogs(Dialogs *dialogs)
{
    SDL_free(dialogs->path);
    fb_free_browsed_folder(&dialogs->browser.folder);
    fb_free_recovery_copies(&dialogs->copies);
    fb_free_import_plan(&dialogs->plan);
    fb_free_names(&dialogs->importPaths);
    SDL_free(dialogs->browser.marked);
}

bool fb_dialog_button(Editor *editor, const char *label, bool isMain)
{
    bool clicked =
        fb_ui_colored_button(label, isMain ? UI_CHOSEN : UI_RAISED) || (isMain && fb_ui_key_pressed(SDLK_RETURN, 0));
    fb_ui_same_line();
    if (clicked)
        editor->dialogs.open = DIALOG_NONE;
    return clicked;
}

void fb_cancel_button(Editor *editor, const char *label)
{
    if (fb_ui_button(label, true) || fb_ui_key_pressed(SDLK_ESCAPE, 0)) {
        editor->dialogs.open = DIALOG_NONE;
        fb_cancel_pending(editor);
    }
}

static void open_failure(Editor *editor, DialogKind kind, const char *title)
{
    SDL_utf8strlcpy(editor->dialogs.message, FB_GetError(), sizeof editor->dialogs.message);
    editor->dialogs.title = title;
    editor->dialogs.open = kind;
}

void fb_show_failure(Editor *editor, const char *title)
{
    open_failure(editor, DIALOG_FAILURE, title);
    fb_cancel_pending(editor);
}

void fb_show_failure_to_save(Editor *editor)
{
    open_failure(editor, DIALOG_NOT_SAVED, "Not saved");
}

static void show_failure(Editor *editor)
{
    if (!fb_ui_begin_dialog(editor->dialogs.title, QUESTION_SIZE))
        return;
    fb_ui_paragraph(UI_ERROR, editor->dialogs.message);
    if (editor->document)
        fb_ui_paragraph(UI_FAINT, "The open bank is as it was.");
    fb_ui_gap();
    if (editor->dialogs.open == DIALOG_NOT_SAVED && fb_dialog_button(editor, "Save as...", false))
        fb_browse_to_save(editor);
    fb_cancel_button(editor, "OK");
    fb_ui_end_dialog();
}

void fb_ask_to_overwrite(Editor *editor, const char *path, PathAction *Overwrite)
{
    Dialogs *dialogs = &editor->dialogs;
    SDL_utf8strlcpy(dialogs->message, FB_GetError(), sizeof dialogs->message);
    SDL_free(dialogs->path);
    dialogs->path = path ? fb_copy_string(path) : NULL;
    dialogs->Overwrite = Overwrite;
    dialogs->open = DIALOG_OVERWRITE;
    if (path && !dialogs->path)
        fb_show_failure(editor, "Not written");
}

static void show_overwrite(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    if (!fb_ui_begin_dialog("Overwrite the file?", QUESTION_SIZE))
        return;
    fb_ui_paragraph(UI_TEXT, dialogs->message);
    fb_ui_gap();
    if (!dialogs->path && fb_dialog_button(editor, "Save as...", true))
        fb_browse_to_save(editor);
    if (fb_dialog_button(editor, "Overwrite", false))
        dialogs->Overwrite(editor, dialogs->path);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}

void fb_ask_about_changes(Editor *editor)
{
    SDL_snprintf(editor->dialogs.message, sizeof editor->dialogs.message,
                 "%s has changes that are not saved. Save them before %s?", fb_document_title(editor->document),
                 editor->pending.intent == INTENT_QUIT ? "quitting" : "closing it");
    editor->dialogs.open = DIALOG_UNSAVED;
}

static void show_unsaved(Editor *editor)
{
    if (!fb_ui_begin_dialog("Unsaved changes", QUESTION_SIZE))
        return;
    fb_ui_paragraph(UI_TEXT, editor->dialogs.message);
    fb_ui_gap();
    if (fb_dialog_button(editor, "Save", true))
        fb_save(editor);
    if (fb_dialog_button(editor, "Discard", false))
        fb_carry_out_pending(editor);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}

static void show_shortcuts(Editor *editor)
{
    /* One with no meaning is a heading. */
    static const char *const SHORTCUTS[][2] = {
        { "Ctrl+N, Ctrl+O, Ctrl+W", "New, open, close" },
        { "Ctrl+S, Ctrl+Shift+S", "Save, save as" },
        { "Ctrl+Z, Ctrl+Y", "Undo, redo" },
        { "Enter, Escape", "Keep or drop what was typed in a field" },
        { "Up, Down", "The sequence or sheet before or after" },
        { "In the timeline", NULL },
        { "Space", "Play or pause" },
        { "R", "Release a held section" },
        { "Left, Right; comma, full stop", "The frame before or after" },
        { "Ctrl+click, Shift+click, Ctrl+A", "Select frames: one more, a run, all" },
        { "Ctrl+X, Ctrl+C, Ctrl+V", "Cut, copy, paste frames" },
        { "Ctrl+Shift+V", "Paste only their boxes and events" },
        { "Ctrl+D, Ctrl+R, Delete", "Duplicate, reverse, delete frames" },
        { "On the picture", NULL },
        { "Wheel", "Zoom. In the timeline it scrolls" },
        { "Right or middle drag; F", "Pan; fit the picture" },
        { "H, B, S", "Draw a hitbox, a hurtbox, a socket" },
        { "P, M", "Choose the pivot, the motion" },
        { "Arrows, Shift+arrows", "Nudge what is chosen by 1 or 10" },
        { "Shift+drag", "Move it on this frame alone" },
        { "Delete; Escape", "Remove what is chosen; let go of it" },
    };
    if (!fb_ui_begin_dialog("Keys and mouse", QUESTION_SIZE))
        return;
    if (fb_ui_begin_form("shortcuts", 1)) {
        for (size_t i = 0; i < SDL_arraysize(SHORTCUTS); i++) {
            const char *keys = SHORTCUTS[i][0];
            const char *meaning = SHORTCUTS[i][1];
            fb_ui_label(meaning ? keys : "");
            fb_ui_text(meaning ? UI_TEXT : UI_ACCENT, "%s", meaning ? meaning : keys);
        }
        fb_ui_end_form();
    }
    fb_ui_gap();
    fb_cancel_button(editor, "Close");
    fb_ui_end_dialog();
}

void fb_show_dialog(Editor *editor)
{
    static void (*const SHOW[])(Editor *) = {
        [DIALOG_FAILURE] = show_failure,     [DIALOG_NOT_SAVED] = show_failure,    [DIALOG_UNSAVED] = show_unsaved,
        [DIALOG_OVERWRITE] = show_overwrite, [DIALOG_RECOVERY] = fb_show_recovery, [DIALOG_BROWSER] = fb_show_browser,
        [DIALOG_IMPORT] = fb_show_import,    [DIALOG_JOIN] = fb_show_joining,      [DIALOG_EXPORT] = fb_show_export,
        [DIALOG_SHORTCUTS] = show_shortcuts
    };
    if (editor->dialogs.open != DIALOG_NONE)
        SHOW[editor->dialogs.open](editor);
}
