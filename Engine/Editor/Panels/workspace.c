/* Three columns over the properties strip. The canvas in the middle has all the room that the others leave. */
#include "Core/paths.h"
#include "Editor/field_widgets.h"

static const float SPLITTER = 5;
static const SDL_FPoint LEAST_CANVAS = { 520, 190 };
static const float BAR_HEIGHT = 35;

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_BOTTOM } Side;

/* A panel that is cut from one side of the room. */
typedef struct Pane {
    const char *name;
    Side side;
    float usual, least;
    void (*Show)(Editor *editor);
} Pane;

typedef struct TabParts {
    void (*ShowList)(Editor *editor);
    void (*ShowCanvas)(Editor *editor);
    void (*ShowDetails)(Editor *editor);
} TabParts;

static const TabParts TABS[] = {
    [TAB_SHEETS] = { fb_show_sheet_list, fb_show_sheets_tab, fb_show_sheet_details },
    [TAB_SEQUENCES] = { fb_show_sequence_list, fb_show_sequences_tab, fb_show_sequence_details },
    [TAB_GRAPH] = { fb_show_sequence_list, fb_show_graph_tab, fb_show_graph_details },
};

bool fb_is_strip_open(const Editor *editor, const char *label, bool openAtFirst)
{
    return fb_setting(&editor->settings, label, openAtFirst) != 0;
}

void fb_set_strip_open(Editor *editor, const char *label, bool open)
{
    fb_set_setting(&editor->settings, label, open);
}

bool fb_show_strip(Editor *editor, const char *label, const char *note, bool openAtFirst)
{
    bool open = fb_is_strip_open(editor, label, openAtFirst);
    if (fb_ui_strip_bar(label, open, note, UI_FAINT))
        fb_set_strip_open(editor, label, !open);
    return open;
}

static void show_welcome(Editor *editor)
{
    SDL_FRect room = fb_ui_room();
    fb_ui_move_to((SDL_FPoint){ room.x + (room.w - 420) / 2, room.y + room.h / 3 });
    fb_ui_begin_panel("welcome", (SDL_FPoint){ 420, 160 }, UI_PLAIN);
    fb_ui_heading("No bank is open");
    fb_ui_paragraph(
        UI_FAINT, "Double-click one on the left, start a new one, or drop a sheet, files or a folder on this window.");
    fb_ui_gap();
    if (fb_ui_colored_button("New bank", UI_CHOSEN))
        fb_intend(editor, INTENT_NEW, NULL);
    fb_ui_same_line();
    if (fb_ui_button("Import art...", true))
        fb_browse_to_import(editor);
    fb_ui_same_line();
    if (fb_ui_button("Open a file...", true))
        fb_browse_to_open(editor);
    fb_ui_end_panel();
}

static void show_lists(Editor *editor)
{
    if (!editor->document) {
        fb_ui_heading("Banks");
        fb_show_bank_list(editor);
        return;
    }
    if (fb_show_strip(editor, "Banks", fb_path_name(editor->banks.scan.root), false)) {
        fb_ui_begin_panel("banks", (SDL_FPoint){ 0, floorf(fb_ui_room().h * 0.45F) }, UI_PLAIN);
        fb_show_bank_list(editor);
        fb_ui_end_panel();
    }
    fb_ui_push_id((int)editor->chosen.tab);
    TABS[editor->chosen.tab].ShowList(editor);
    fb_ui_pop_id();
}

static void show_canvas(Editor *editor)
{
    TABS[editor->chosen.tab].ShowCanvas(editor);
}

static void show_details(Editor *editor)
{
    TABS[editor->chosen.tab].ShowDetails(editor);
}

static void show_timeline(Editor *editor)
{
    char frameData[CAPTION_CAPACITY];
    fb_spell_frame_data(editor, frameData, sizeof frameData);
    fb_ui_note("frame data", frameData, fb_ui_room());
    if (fb_show_strip(editor, "Timeline", frameData, true) && fb_chosen_sequence(editor) != NONE)
        fb_show_timeline(editor, fb_chosen_sequence(editor));
}

static void show_panel(Editor *editor, const char *id, SDL_FRect area, void (*Show)(Editor *))
{
    fb_ui_move_to((SDL_FPoint){ area.x, area.y });
    fb_ui_begin_panel(id, (SDL_FPoint){ area.w, area.h }, UI_PADDED);
    Show(editor);
    fb_ui_end_panel();
}

static UiCanvas show_splitter(const char *id, SDL_FRect area)
{
    fb_ui_move_to((SDL_FPoint){ area.x, area.y });
    UiCanvas canvas = fb_ui_begin_canvas(id, (SDL_FPoint){ area.w, area.h });
    fb_ui_fill(area, canvas.hovered || canvas.held ? UI_CHOSEN : UI_WELL);
    if (canvas.hovered || canvas.held)
        fb_ui_set_cursor(area.h > area.w ? UI_CURSOR_ACROSS : UI_CURSOR_UP_DOWN);
    fb_ui_end_canvas();
    return canvas;
}

/* Takes a slice of this thickness off the room. */
static SDL_FRect cut(SDL_FRect *room, Side side, float thickness)
{
    if (side == SIDE_BOTTOM) {
        room->h -= thickness;
        return (SDL_FRect){ room->x, room->y + room->h, room->w, thickness };
    }
    SDL_FRect slice = { side == SIDE_LEFT ? room->x : room->x + room->w - thickness, room->y, thickness, room->h };
    room->x += side == SIDE_LEFT ? thickness : 0;
    room->w -= thickness;
    return slice;
}

/* A column that is dragged to less than half its least width folds away, and leaves its edge to drag it back by. */
static void show_pane(Editor *editor, Pane pane, SDL_FRect *room)
{
    char edgeName[64];
    SDL_snprintf(edgeName, sizeof edgeName, "%s edge", pane.name);
    float wanted = fb_setting(&editor->settings, edgeName, pane.usual);
    float most = pane.side == SIDE_BOTTOM ? room->h - LEAST_CANVAS.y : room->w - LEAST_CANVAS.x;
    bool folded = pane.side != SIDE_BOTTOM && wanted < pane.least / 2;
    SDL_FRect area = cut(room, pane.side, folded ? 0 : floorf(SDL_max(SDL_min(wanted, most), pane.least)));
    UiCanvas edge = show_splitter(edgeName, cut(room, pane.side, SPLITTER));
    const float reaches[] = { edge.mouse.x - area.x, area.x + area.w - edge.mouse.x, area.y + area.h - edge.mouse.y };
    if (edge.dragged)
        fb_set_setting(&editor->settings, edgeName, SDL_max(floorf(reaches[pane.side] - SPLITTER / 2), 0));
    else if (edge.doubleClicked)
        fb_set_setting(&editor->settings, edgeName, folded || pane.side == SIDE_BOTTOM ? pane.usual : 0);
    if (!folded)
        show_panel(editor, pane.name, area, pane.Show);
}

static void show_bottom_strip(Editor *editor, Pane pane, bool open, SDL_FRect *room)
{
    if (open)
        show_pane(editor, pane, room);
    else
        show_panel(editor, pane.name, cut(room, SIDE_BOTTOM, BAR_HEIGHT), pane.Show);
}

void fb_show_workspace(Editor *editor)
{
    fb_take_shortcuts(editor);
    fb_show_menu_bar(editor);

    SDL_FRect room = fb_ui_room();
    if (editor->document)
        show_bottom_strip(editor, (Pane){ "properties", SIDE_BOTTOM, 128, 90, fb_show_properties },
                          fb_is_strip_open(editor, PROPERTIES_STRIP, false), &room);
    show_pane(editor, (Pane){ "left", SIDE_LEFT, 200, 150, show_lists }, &room);
    if (!editor->document) {
        show_panel(editor, "welcome", room, show_welcome);
        return;
    }
    show_pane(editor, (Pane){ "right", SIDE_RIGHT, 320, 290, show_details }, &room);
    if (editor->chosen.tab == TAB_SEQUENCES && editor->chosen.animation != NONE)
        show_bottom_strip(editor, (Pane){ "timeline", SIDE_BOTTOM, SDL_max(258, room.h * 0.3F), 200, show_timeline },
                          fb_is_strip_open(editor, "Timeline", true), &room);
    if (editor->chosen.tab == TAB_GRAPH && fb_count_parts(editor->document, PART_STATE, 0))
        show_bottom_strip(editor, (Pane){ "parameters", SIDE_BOTTOM, 186, 100, fb_show_parameters },
                          fb_is_strip_open(editor, "Parameters", true), &room);
    show_panel(editor, "canvas", room, show_canvas);
}
