/* Chooses a file or folder, by clicking or by typing its name or path. */
#include "Core/paths.h"
#include "Editor/editor_state.h"

static void show_reason(Dialogs *dialogs)
{
    SDL_utf8strlcpy(dialogs->message, FB_GetError(), sizeof dialogs->message);
    dialogs->browser.wantsFocus = true;
}

/* A folder that cannot be listed leaves the old one showing. */
static bool enter_folder(Dialogs *dialogs, const char *path)
{
    Browser *browser = &dialogs->browser;
    BrowsedFolder folder = { 0 };
    if (!fb_browse_folder(&folder, path, browser->task.extensions)) {
        show_reason(dialogs);
        fb_free_browsed_folder(&folder);
        return false;
    }
    fb_free_browsed_folder(&browser->folder);
    browser->folder = folder;
    dialogs->message[0] = '\0';
    if (browser->task.mode != BROWSE_NEW_FILE)
        browser->name[0] = '\0';
    return true;
}

void fb_browse(Editor *editor, BrowserTask task, const char *name)
{
    Dialogs *dialogs = &editor->dialogs;
    char *beside = editor->document ? fb_path_folder(fb_document_path(editor->document)) : NULL;

    /* Sheets and sounds tend to be added several in a row, from one folder. */
    bool resumes =
        task.mode == BROWSE_FILE && task.Choose == dialogs->browser.task.Choose && dialogs->browser.folder.path;
    dialogs->browser.task = task;
    bool entered = (resumes && enter_folder(dialogs, dialogs->browser.folder.path)) ||
                   (beside && enter_folder(dialogs, beside)) || enter_folder(dialogs, editor->banks.scan.root) ||
                   enter_folder(dialogs, "/");
    SDL_free(beside);
    SDL_utf8strlcpy(dialogs->browser.name, name ? name : "", sizeof dialogs->browser.name);
    dialogs->browser.wantsFocus = true;
    dialogs->open = DIALOG_BROWSER;
    if (!entered)
        fb_show_failure(editor, "Cannot browse");
}

static void choose(Editor *editor, const char *path)
{
    const BrowserTask *task = &editor->dialogs.browser.task;
    bool lacksExtension = task->mode == BROWSE_NEW_FILE && !fb_has_any_extension(path, task->extensions);
    char *whole = lacksExtension ? fb_format("%s.%s", path, task->extensions[0]) : fb_copy_string(path);
    editor->dialogs.open = DIALOG_NONE;
    if (fb_attempt(editor, whole != NULL))
        task->Choose(editor, whole);
    SDL_free(whole);
}

static void accept_name(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    Browser *browser = &dialogs->browser;
    char *path = fb_join_path(browser->folder.path, browser->name);
    PathKind kind = path ? fb_path_info(path).kind : PATH_MISSING;
    BrowserMode mode = browser->task.mode;
    browser->wantsFocus = true;
    if (!path) {
        show_reason(dialogs);
    } else if (kind == PATH_FOLDER && mode != BROWSE_FOLDER) {
        if (enter_folder(dialogs, path))
            browser->name[0] = '\0';
    } else if (mode == BROWSE_NEW_FILE || kind == (mode == BROWSE_FOLDER ? PATH_FOLDER : PATH_FILE)) {
        choose(editor, path);
    } else {
        fb_set_error("There is no %s %s", mode == BROWSE_FOLDER ? "folder" : "file", path);
        show_reason(dialogs);
    }
    SDL_free(path);
}

static void show_entries(Editor *editor)
{
    Browser *browser = &editor->dialogs.browser;
    const BrowserEntry *opened = NULL;
    fb_ui_begin_panel(browser->folder.path, (SDL_FPoint){ 0, -3 * fb_ui_row_height() }, UI_LIST);
    UiRows rows = fb_ui_begin_rows(browser->folder.entries.count, NONE);
    for (int i = rows.first; i < rows.end; i++) {
        const BrowserEntry *entry = &browser->folder.entries.items[i];
        UiClick click = fb_ui_row(i, entry->name, entry->isFolder ? "folder" : NULL,
                                  entry->isFolder ? UI_ACCENT : UI_TEXT, fb_same_text(entry->name, browser->name));
        if (click && !(entry->isFolder && browser->task.mode == BROWSE_NEW_FILE))
            SDL_utf8strlcpy(browser->name, entry->name, sizeof browser->name);
        opened = click == UI_DOUBLE_CLICK ? entry : opened;
    }
    fb_ui_end_rows(rows);
    if (!rows.count)
        fb_ui_text(UI_FAINT, "There is nothing suitable in this folder.");
    fb_ui_end_panel();
    if (opened && opened->isFolder)
        enter_folder(&editor->dialogs, opened->path);
    else if (opened)
        accept_name(editor);
}

void fb_show_browser(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    Browser *browser = &dialogs->browser;
    if (!fb_ui_begin_dialog(browser->task.title, (SDL_FPoint){ 660, 480 }))
        return;
    if (fb_ui_button("Up", browser->folder.parent != NULL))
        enter_folder(dialogs, browser->folder.parent);
    fb_ui_same_line();
    fb_ui_next_width(0);
    const char *typed = fb_ui_text_field("##Folder", browser->folder.path, NULL);
    if (typed)
        enter_folder(dialogs, typed);
    show_entries(editor);

    fb_ui_label("Name");
    if (browser->wantsFocus)
        fb_ui_focus_next();
    browser->wantsFocus = false;
    bool entered = fb_ui_live_field("##File name", browser->name, sizeof browser->name, "a name or a path");
    fb_ui_text(UI_ERROR, "%s", dialogs->message);
    if (fb_ui_colored_button(browser->task.verb, UI_CHOSEN) || entered)
        accept_name(editor);
    fb_ui_same_line();
    if (browser->task.mode == BROWSE_FILE_OR_FOLDER && fb_dialog_button(editor, "Use this folder of images", false))
        choose(editor, browser->folder.path);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}
