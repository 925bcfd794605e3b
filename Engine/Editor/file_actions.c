#include "Core/paths.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/editor_state.h"

const char *const fb_image_extensions[] = { "png", "jpg", "jpeg", "bmp", "tga", "webp", "qoi", NULL };

const char *fb_document_title(const Document *document)
{
    return fb_is_untitled(document) ? "Untitled" : fb_path_name(fb_document_path(document));
}

void fb_cancel_pending(Editor *editor)
{
    SDL_free(editor->pending.path);
    editor->pending = (Pending){ 0 };
}

void fb_intend(Editor *editor, Intent intent, const char *path)
{
    char *copy = path ? fb_copy_string(path) : NULL;
    fb_cancel_pending(editor);
    if (fb_attempt(editor, copy || !path))
        editor->pending = (Pending){ .intent = intent, .path = copy };
    fb_ui_finish_typing(editor->ui);
}

void fb_advance_pending(Editor *editor)
{
    if (editor->pending.intent == INTENT_NONE || editor->pending.asked || fb_ui_is_settling(editor->ui))
        return;
    fb_ui_refresh(editor->ui);
    if (!editor->document || !fb_has_unsaved_changes(editor->document)) {
        fb_carry_out_pending(editor);
        return;
    }
    editor->pending.asked = true;
    fb_ask_about_changes(editor);
    if (editor->pending.intent == INTENT_QUIT)
        fb_raise_editor(editor);
}

/* The open document stays if the other cannot be had. */
static void replace_document(Editor *editor, Document *document)
{
    if (document)
        fb_set_document(editor, document);
    else
        fb_show_failure(editor, "Cannot open");
}

static void open_document(Editor *editor, const char *path)
{
    Document *document = fb_open_document(path, editor->documentOptions);
    replace_document(editor, document);
    if (document)
        fb_remember_file(editor, path);
    int warnings = document && fb_is_untitled(document) ? fb_document_problems(document).warningCount : 0;
    if (warnings)
        fb_notify(editor, UI_WARNING, "It was read with %d warning%s: see the problems.", warnings,
                  warnings == 1 ? "" : "s");
}

void fb_carry_out_pending(Editor *editor)
{
    Pending pending = editor->pending;
    editor->pending = (Pending){ 0 };
    if (pending.intent == INTENT_NEW)
        replace_document(editor, fb_new_document(editor->banks.scan.root, editor->documentOptions));
    else if (pending.intent == INTENT_OPEN)
        open_document(editor, pending.path);
    else if (pending.intent != INTENT_NONE)
        fb_set_document(editor, NULL);
    if (pending.intent >= INTENT_CLOSE_WINDOW)
        editor->status = pending.intent == INTENT_QUIT ? EDITOR_QUIT : EDITOR_CLOSED;
    SDL_free(pending.path);
}

static void open_file(Editor *editor, const char *path)
{
    fb_intend(editor, INTENT_OPEN, path);
}

void fb_browse_to_open(Editor *editor)
{
    fb_browse(editor, (BrowserTask){ "Open", "Open", BROWSE_FILE_OR_FOLDER, NULL, open_file }, NULL);
}

static void add_sheet(Editor *editor, const char *path)
{
    int sheet = fb_add_sheet(editor->document, path);
    if (sheet < 0) {
        fb_show_failure(editor, "Cannot add the sheet");
        return;
    }
    fb_go_to_part(editor, (Part){ PART_SHEET, sheet, 0 });
    fb_detect_in_viewer(editor, sheet, FB_CUT_GRID);
}

void fb_browse_to_add_sheet(Editor *editor)
{
    fb_browse(editor, (BrowserTask){ "Add a spritesheet", "Add", BROWSE_FILE, fb_image_extensions, add_sheet }, NULL);
}

static void finish_saving(Editor *editor, SaveResult result)
{
    if (result != SAVE_DONE) {
        fb_show_failure_to_save(editor);
        return;
    }
    editor->changedOnDisk = false;
    fb_notify(editor, UI_GOOD, "Saved %s", fb_document_path(editor->document));
    fb_attempt(editor, fb_scan_for_banks(&editor->banks, editor->banks.scan.root));
    fb_carry_out_pending(editor);
}

static void save_over(Editor *editor, const char *path)
{
    finish_saving(editor,
                  path ? fb_save_document_as(editor->document, path, true) : fb_save_document(editor->document, true));
}

/* NULL is the document's own file. */
static void save_to(Editor *editor, const char *path)
{
    SaveResult result =
        path ? fb_save_document_as(editor->document, path, false) : fb_save_document(editor->document, false);
    if (result == SAVE_CONFLICT)
        fb_ask_to_overwrite(editor, path, save_over);
    else
        finish_saving(editor, result);
}

void fb_browse_to_save(Editor *editor)
{
    static const char *const EXTENSIONS[] = { "json", NULL };
    fb_browse(editor, (BrowserTask){ "Save as", "Save", BROWSE_NEW_FILE, EXTENSIONS, save_to },
              fb_path_name(fb_document_path(editor->document)));
}

void fb_save(Editor *editor)
{
    if (fb_is_untitled(editor->document))
        fb_browse_to_save(editor);
    else
        save_to(editor, NULL);
}

static bool have_document(Editor *editor)
{
    if (!editor->document)
        replace_document(editor, fb_new_document(editor->banks.scan.root, editor->documentOptions));
    return editor->document != NULL;
}

void fb_take_art(Editor *editor, const Names *paths)
{
    if (have_document(editor))
        fb_begin_import(editor, paths);
}

void fb_note_dropped_file(Editor *editor, const char *path)
{
    if (editor->dialogs.open == DIALOG_NONE)
        fb_attempt(editor, fb_add_name(&editor->dropped, path));
    else
        fb_notify(editor, UI_WARNING, "%s was not taken: answer the dialog, and drop it again.", fb_path_name(path));
}

void fb_take_dropped_files(Editor *editor)
{
    Names paths = editor->dropped;
    editor->dropped = (Names){ 0 };
    const char *only = paths.texts.count == 1 ? paths.texts.items[0] : NULL;
    if (only && fb_has_any_extension(only, fb_image_extensions)) {
        if (have_document(editor))
            add_sheet(editor, only);
    } else if (only && !editor->document && !fb_is_bare_art(only)) {
        open_file(editor, only);
    } else if (paths.texts.count) {
        fb_take_art(editor, &paths);
    }
    fb_free_names(&paths);
}
