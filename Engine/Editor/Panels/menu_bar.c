/* The menus, and the keys that do the same. */
#include "Editor/field_widgets.h"

static void step_history(Editor *editor, bool back)
{
    const char *label = back ? fb_undo_label(editor->document) : fb_redo_label(editor->document);
    if (!label)
        return;
    fb_notify(editor, UI_FAINT, "%s: %s", back ? "Undone" : "Redone", label);
    fb_attempt(editor, back ? fb_undo(editor->document) : fb_redo(editor->document));
    fb_follow_document(editor);
}

static void show_file_menu(Editor *editor)
{
    bool open = editor->document != NULL;
    if (fb_ui_menu_item("New", "Ctrl+N", true))
        fb_intend(editor, INTENT_NEW, NULL);
    if (fb_ui_menu_item("Open...", "Ctrl+O", true))
        fb_browse_to_open(editor);
    if (fb_ui_menu_item("Save", "Ctrl+S", open))
        fb_save(editor);
    if (fb_ui_menu_item("Save as...", "Ctrl+Shift+S", open))
        fb_browse_to_save(editor);
    if (fb_ui_menu_item("Import...", NULL, open))
        fb_browse_to_import(editor);
    if (fb_ui_menu_item("Export...", NULL, open))
        editor->dialogs.open = DIALOG_EXPORT;
    if (fb_ui_menu_item("Close", "Ctrl+W", open))
        fb_intend(editor, INTENT_CLOSE, NULL);
    if (fb_ui_menu_item("Close the editor", NULL, true))
        fb_intend(editor, INTENT_CLOSE_WINDOW, NULL);
}

static void show_history_item(Editor *editor, bool back)
{
    const char *edit = NULL;
    if (editor->document)
        edit = back ? fb_undo_label(editor->document) : fb_redo_label(editor->document);
    char label[128];
    SDL_snprintf(label, sizeof label, "%s%s%s", back ? "Undo" : "Redo", edit ? ": " : "", edit ? edit : "");
    if (fb_ui_menu_item(label, back ? "Ctrl+Z" : "Ctrl+Y", edit != NULL))
        step_history(editor, back);
}

static void show_news(Editor *editor)
{
    if (editor->changedOnDisk) {
        fb_ui_text(UI_WARNING, "   The file has changed on the disk.");
        if (fb_ui_button("Load it", true) && fb_attempt(editor, fb_revert_document(editor->document)))
            editor->changedOnDisk = false;
        fb_ui_tooltip("Takes up what the file holds now. Undo brings your version back.");
    }
    if (!editor->notice[0])
        return;
    fb_ui_text(editor->noticeColor, "   %s", editor->notice);
    fb_ui_tooltip(editor->notice);
    fb_ui_note("notice", editor->notice, fb_box_round((SDL_FPoint){ 300, 10 }, 1));
}

static void show_view_menu(Editor *editor)
{
    static const float SCALES[] = { 1, 1.25F, 1.5F, 2 };
    fb_show_stage_options(editor);
    fb_ui_menu_line();
    for (size_t i = 0; i < SDL_arraysize(SCALES); i++) {
        char label[32];
        SDL_snprintf(label, sizeof label, "Interface at %.0f%%", (double)SCALES[i] * 100);
        if (fb_ui_menu_check(label, NULL, fb_setting(&editor->settings, "scale", 1) == SCALES[i]))
            fb_set_setting(&editor->settings, "scale", SCALES[i]);
    }
}

static void show_tabs(Editor *editor)
{
    fb_ui_beside();
    editor->chosen.tab = (Tab)fb_tab_buttons(FB_LIST("Spritesheets", "Sequences", "Graph"), (int)editor->chosen.tab);
}

void fb_show_menu_bar(Editor *editor)
{
    if (!fb_ui_begin_menu_bar())
        return;
    if (fb_ui_begin_menu("File")) {
        show_file_menu(editor);
        fb_ui_end_menu();
    }
    if (fb_ui_begin_menu("Edit")) {
        show_history_item(editor, true);
        show_history_item(editor, false);
        fb_ui_end_menu();
    }
    if (fb_ui_begin_menu("View")) {
        show_view_menu(editor);
        fb_ui_end_menu();
    }
    if (fb_ui_begin_menu("Help")) {
        if (fb_ui_menu_item("Keys and mouse", NULL, true))
            editor->dialogs.open = DIALOG_SHORTCUTS;
        fb_ui_end_menu();
    }
    if (editor->document)
        show_tabs(editor);
    show_news(editor);
    fb_ui_end_menu_bar();
}

static void take_arrows(Editor *editor)
{
    int across = fb_ui_key_pressed(SDLK_RIGHT, 0) - fb_ui_key_pressed(SDLK_LEFT, 0);
    across += fb_ui_key_pressed(SDLK_PERIOD, 0) - fb_ui_key_pressed(SDLK_COMMA, 0);
    int down = fb_ui_key_pressed(SDLK_DOWN, 0) - fb_ui_key_pressed(SDLK_UP, 0);
    FB_PlaybackInfo info = FB_GetAnimatorInfo(editor->preview.animator);
    if (across && info.frameCount > 0)
        fb_scrub_preview(editor, (info.frame + across + info.frameCount) % info.frameCount);
    if (!down)
        return;
    if (editor->chosen.tab == TAB_SHEETS)
        editor->chosen.sheet += down;
    else
        fb_choose_animation(editor, editor->chosen.animation + down);
    editor->chosen.reveal = true;
    fb_follow_document(editor);
}

void fb_take_shortcuts(Editor *editor)
{
    if (editor->dialogs.open != DIALOG_NONE || fb_ui_is_popup_open())
        return;
    if (fb_ui_key_pressed(SDLK_n, KMOD_CTRL))
        fb_intend(editor, INTENT_NEW, NULL);
    if (fb_ui_key_pressed(SDLK_o, KMOD_CTRL))
        fb_browse_to_open(editor);
    if (!editor->document)
        return;
    if (fb_ui_key_pressed(SDLK_s, KMOD_CTRL))
        fb_save(editor);
    else if (fb_ui_key_pressed(SDLK_s, KMOD_CTRL | KMOD_SHIFT))
        fb_browse_to_save(editor);
    else if (fb_ui_key_pressed(SDLK_w, KMOD_CTRL))
        fb_intend(editor, INTENT_CLOSE, NULL);
    else if (fb_ui_key_pressed(SDLK_z, KMOD_CTRL))
        step_history(editor, true);
    else if (fb_ui_key_pressed(SDLK_y, KMOD_CTRL) || fb_ui_key_pressed(SDLK_z, KMOD_CTRL | KMOD_SHIFT))
        step_history(editor, false);
    else if (fb_ui_key_pressed(SDLK_SPACE, 0))
        fb_toggle_playing(editor);
    else if (fb_ui_key_pressed(SDLK_f, 0))
        editor->stage.view.moved = editor->viewer.view.moved = editor->diagram.view.moved = false;
    else if (!fb_take_mark_keys(editor) && !fb_take_graph_keys(editor))
        take_arrows(editor);
}
