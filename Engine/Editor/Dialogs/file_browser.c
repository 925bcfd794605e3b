/* Chooses files or a folder, by clicking or by typing its name or path. */
#include "Core/paths.h"
#include "Editor/editor_state.h"

enum { MOST_RECENT_FILES = 12 };
static const float RECENT_WIDTH = 220;
static const float THUMBNAIL_WIDTH = 240;

const char *fb_recent_file(const Editor *editor, int position)
{
    return json_string_value(json_array_get(fb_setting_json(&editor->settings, "recent"), (size_t)position));
}

void fb_remember_file(Editor *editor, const char *path)
{
    json_t *recent = json_pack("[s]", path);
    for (int i = 0; fb_recent_file(editor, i) && json_array_size(recent) < MOST_RECENT_FILES; i++)
        if (!fb_same_text(fb_recent_file(editor, i), path))
            json_array_append_new(recent, json_string(fb_recent_file(editor, i)));
    if (recent)
        fb_set_setting_json(&editor->settings, "recent", recent);
}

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
    bool listed = fb_browse_folder(&folder, path, browser->task.extensions);
    bool *marked = listed ? fb_allocate((size_t)folder.entries.count + 1, sizeof *marked) : NULL;
    if (!marked) {
        show_reason(dialogs);
        fb_free_browsed_folder(&folder);
        return false;
    }
    fb_free_browsed_folder(&browser->folder);
    SDL_free(browser->marked);
    browser->folder = folder;
    browser->marked = marked;
    browser->anchor = 0;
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
    Names paths = { 0 };
    if (fb_attempt(editor, whole && fb_add_name(&paths, whole))) {
        fb_remember_file(editor, whole);
        if (task->mode != BROWSE_ART)
            task->Choose(editor, whole);
        else
            fb_take_art(editor, &paths);
    }
    fb_free_names(&paths);
    SDL_free(whole);
}

/* False if fewer than two are marked. */
static bool choose_marked(Editor *editor)
{
    const Browser *browser = &editor->dialogs.browser;
    Names paths = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < browser->folder.entries.count; i++)
        ok = !browser->marked[i] || fb_add_name(&paths, browser->folder.entries.items[i].path);
    bool areSeveral = fb_attempt(editor, ok) && paths.texts.count > 1;
    if (areSeveral) {
        editor->dialogs.open = DIALOG_NONE;
        fb_remember_file(editor, browser->folder.path);
        fb_take_art(editor, &paths);
    }
    fb_free_names(&paths);
    return areSeveral;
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

static void click_entry(Browser *browser, int index)
{
    const BrowserEntry *entry = &browser->folder.entries.items[index];
    int modifiers = browser->task.mode == BROWSE_ART ? fb_ui_modifiers() : 0;
    if (!(modifiers & KMOD_SHIFT))
        browser->anchor = index;
    if (modifiers & KMOD_CTRL)
        browser->marked[index] = !browser->marked[index];
    for (int i = 0; !(modifiers & KMOD_CTRL) && i < browser->folder.entries.count; i++)
        browser->marked[i] = i >= SDL_min(index, browser->anchor) && i <= SDL_max(index, browser->anchor);
    if (modifiers)
        browser->name[0] = '\0';
    else if (!(entry->isFolder && browser->task.mode == BROWSE_NEW_FILE))
        SDL_utf8strlcpy(browser->name, entry->name, sizeof browser->name);
}

static UiClick show_entry(Editor *editor, int index)
{
    Browser *browser = &editor->dialogs.browser;
    const BrowserEntry *entry = &browser->folder.entries.items[index];
    SDL_FRect room = fb_ui_room();
    bool selected = browser->name[0] ? fb_same_text(entry->name, browser->name) : browser->marked[index];
    UiClick click = fb_ui_card(index, FB_LIST(entry->name, ""), 2, entry->isFolder ? UI_ACCENT : UI_TEXT, selected);
    room.h = fb_ui_room().y - room.y - 4;
    fb_ui_note(entry->name, NULL, room);
    float width = SDL_min(THUMBNAIL_WIDTH, room.w - fb_ui_text_width(entry->name) - 12);
    SDL_FRect picture = { room.x + room.w - width, room.y, width, room.h };
    const char *caption = entry->isFolder ? "folder" : "";
    if (!entry->isFolder && width > 0)
        caption = fb_draw_file_thumbnail(editor, entry->path, picture);
    fb_ui_write((SDL_FPoint){ room.x, room.y + room.h / 2 }, 0, selected ? UI_TEXT : UI_FAINT, caption);
    return click;
}

static void show_entries(Editor *editor)
{
    Browser *browser = &editor->dialogs.browser;
    const BrowserEntry *opened = NULL;
    fb_ui_begin_panel(browser->folder.path, (SDL_FPoint){ 0, -3 * fb_ui_row_height() }, UI_LIST);
    UiRows rows = fb_ui_begin_cards(browser->folder.entries.count, 2);
    for (int i = rows.first; i < rows.end; i++) {
        UiClick click = show_entry(editor, i);
        if (click)
            click_entry(browser, i);
        if (click == UI_DOUBLE_CLICK && !fb_ui_modifiers())
            opened = &browser->folder.entries.items[i];
    }
    fb_ui_end_rows(rows);
    if (!rows.count && browser->task.mode == BROWSE_NEW_FILE)
        fb_ui_text(UI_FAINT, "This folder has no .%s files yet.", browser->task.extensions[0]);
    else if (!rows.count)
        fb_ui_text(UI_FAINT, "There is nothing suitable in this folder.");
    fb_ui_end_panel();
    if (opened && opened->isFolder)
        enter_folder(&editor->dialogs, opened->path);
    else if (opened)
        accept_name(editor);
}

/* A click goes to the file, and a double click chooses it. */
static void show_recent_files(Editor *editor)
{
    Browser *browser = &editor->dialogs.browser;
    fb_ui_begin_panel("recent", (SDL_FPoint){ RECENT_WIDTH, -3 * fb_ui_row_height() }, UI_LIST);
    fb_ui_text(UI_FAINT, "%s", fb_recent_file(editor, 0) ? "Recent" : "No recent files");
    for (int i = 0; fb_recent_file(editor, i); i++) {
        const char *path = fb_recent_file(editor, i);
        PathKind kind = fb_path_info(path).kind;
        bool suits = !browser->task.extensions || fb_has_any_extension(path, browser->task.extensions);
        char *folder = kind == PATH_MISSING ? NULL : fb_path_folder(path);
        if (!folder)
            continue;
        UiColor color = suits ? UI_TEXT : UI_FAINT;
        UiClick click = fb_ui_card(i, FB_LIST(fb_path_name(path), fb_path_name(folder)), 2,
                                   kind == PATH_FOLDER ? UI_ACCENT : color, false);
        fb_ui_tooltip(path);
        bool entered = click && enter_folder(&editor->dialogs, kind == PATH_FOLDER ? path : folder);
        SDL_free(folder);
        if (!entered || kind == PATH_FOLDER || !suits)
            continue;
        SDL_utf8strlcpy(browser->name, fb_path_name(path), sizeof browser->name);
        if (click == UI_DOUBLE_CLICK)
            accept_name(editor);
    }
    fb_ui_end_panel();
    fb_ui_same_line();
}

/* The one that is named, or else the one that is showing. */
static void choose_folder(Editor *editor)
{
    const Browser *browser = &editor->dialogs.browser;
    char *named = browser->name[0] ? fb_join_path(browser->folder.path, browser->name) : NULL;
    choose(editor, named && fb_path_info(named).kind == PATH_FOLDER ? named : browser->folder.path);
    SDL_free(named);
}

void fb_show_browser(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    Browser *browser = &dialogs->browser;
    if (!fb_ui_begin_dialog(browser->task.title, (SDL_FPoint){ 860, 600 }))
        return;
    if (fb_ui_button("Up", browser->folder.parent != NULL))
        enter_folder(dialogs, browser->folder.parent);
    fb_ui_same_line();
    fb_ui_next_width(0);
    const char *typed = fb_ui_text_field("##Folder", browser->folder.path, NULL);
    if (typed)
        enter_folder(dialogs, typed);
    show_recent_files(editor);
    show_entries(editor);

    fb_ui_label("Name");
    if (browser->wantsFocus)
        fb_ui_focus_next();
    browser->wantsFocus = false;
    bool entered =
        fb_ui_live_field("##File name", browser->name, sizeof browser->name,
                         browser->task.mode == BROWSE_ART ? "a name or a path; or Ctrl+click or Shift+click several"
                                                          : "a name or a path");
    fb_ui_text(UI_ERROR, "%s", dialogs->message);
    bool accepted = fb_ui_colored_button(browser->task.verb, UI_CHOSEN) || entered || fb_ui_key_pressed(SDLK_RETURN, 0);
    if (accepted && (browser->name[0] || !choose_marked(editor)))
        accept_name(editor);
    fb_ui_same_line();
    bool takesFolder = browser->task.mode == BROWSE_FILE_OR_FOLDER || browser->task.mode == BROWSE_ART;
    if (takesFolder && fb_dialog_button(editor, "Use the whole folder", false))
        choose_folder(editor);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}
