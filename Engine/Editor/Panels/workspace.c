/* Three resizable columns over the properties strip. */
#include "Editor/field_widgets.h"

static const float SPLITTER = 5;
static const float LEAST_LEFT = 148;
static const float LEAST_MIDDLE = 700;
static const float LEAST_RIGHT = 284;

static void show_welcome(Editor *editor)
{
    SDL_FRect room = fb_ui_room();
    fb_ui_move_to((SDL_FPoint){ room.x + (room.w - 420) / 2, room.y + room.h / 3 });
    fb_ui_begin_panel("welcome", (SDL_FPoint){ 420, 160 }, UI_PLAIN);
    fb_ui_heading("No bank is open");
    fb_ui_paragraph(UI_FAINT, "Double-click one on the left, start a new one, or drop a sprite sheet on this window.");
    fb_ui_gap();
    if (fb_ui_colored_button("New bank", UI_CHOSEN))
        fb_intend(editor, INTENT_NEW, NULL);
    fb_ui_same_line();
    if (fb_ui_button("Open a file...", true))
        fb_browse_to_open(editor);
    fb_ui_end_panel();
}

static void show_tabs(Editor *editor)
{
    static void (*const SHOW[])(Editor *) = { fb_show_sheets_tab, fb_show_sequences_tab, fb_show_graph_tab };
    if (!editor->document) {
        show_welcome(editor);
        return;
    }
    editor->chosen.tab = (Tab)fb_tab_buttons(FB_LIST("Spritesheets", "Sequences", "Graph"), (int)editor->chosen.tab);
    SDL_FRect room = fb_ui_room();
    fb_ui_fill((SDL_FRect){ room.x, room.y - 5, room.w, 2 }, UI_CHOSEN);
    fb_ui_gap();
    SHOW[editor->chosen.tab](editor);
}

static void show_panel(Editor *editor, const char *id, SDL_FRect area, void (*Show)(Editor *))
{
    fb_ui_move_to((SDL_FPoint){ area.x, area.y });
    fb_ui_begin_panel(id, (SDL_FPoint){ area.w, area.h }, UI_PADDED);
    Show(editor);
    fb_ui_end_panel();
}

/* True while it is dragged, to `at`. */
static bool show_splitter(const char *id, SDL_FRect area, float *at)
{
    bool upright = area.h > area.w;
    fb_ui_move_to((SDL_FPoint){ area.x, area.y });
    UiCanvas canvas = fb_ui_begin_canvas(id, (SDL_FPoint){ area.w, area.h });
    fb_ui_fill(area, canvas.hovered || canvas.held ? UI_CHOSEN : UI_WELL);
    if (canvas.hovered || canvas.held)
        fb_ui_set_cursor(upright ? UI_CURSOR_ACROSS : UI_CURSOR_UP_DOWN);
    fb_ui_end_canvas();
    *at = floorf((upright ? canvas.mouse.x : canvas.mouse.y) - SPLITTER / 2);
    return canvas.dragged;
}

static float fit(float wanted, float usual, float least, float most)
{
    return SDL_max(SDL_min(wanted != 0 ? wanted : usual, most), least);
}

void fb_show_workspace(Editor *editor)
{
    fb_take_shortcuts(editor);
    fb_show_menu_bar(editor);

    SDL_FRect room = fb_ui_room();
    float right = fit(editor->rightWidth, 300, LEAST_RIGHT, room.w - LEAST_MIDDLE - LEAST_LEFT);
    float left = fit(editor->leftWidth, 190, LEAST_LEFT, room.w - LEAST_MIDDLE - right);
    float bottom = fit(editor->bottomHeight, 122, 60, room.h / 2);
    float height = room.h - bottom - SPLITTER;
    float rightEdge = room.w - right - SPLITTER;

    float at = 0;
    if (show_splitter("left edge", (SDL_FRect){ left, room.y, SPLITTER, height }, &at))
        editor->leftWidth = SDL_max(at, 1);
    if (show_splitter("right edge", (SDL_FRect){ rightEdge, room.y, SPLITTER, height }, &at))
        editor->rightWidth = SDL_max(room.w - at - SPLITTER, 1);
    if (show_splitter("bottom edge", (SDL_FRect){ 0, room.y + height, room.w, SPLITTER }, &at))
        editor->bottomHeight = SDL_max(room.y + room.h - at - SPLITTER, 1);

    show_panel(editor, "banks", (SDL_FRect){ 0, room.y, left, height }, fb_show_bank_list);
    show_panel(editor, "tabs", (SDL_FRect){ left + SPLITTER, room.y, rightEdge - left - SPLITTER, height }, show_tabs);
    show_panel(editor, "preview", (SDL_FRect){ room.w - right, room.y, right, height }, fb_show_preview_panel);
    show_panel(editor, "properties", (SDL_FRect){ 0, room.y + room.h - bottom, room.w, bottom }, fb_show_properties);
}
