/* Round the stage: the tools above it, the pad of facings in its corner, and its menu. */
#include "Animation/Set/facing.h"
#include "Editor/field_widgets.h"

static const struct {
    const char *label;
    bool atFirst;
} OPTIONS[] = {
    [SHOW_ONION_SKIN] = { "Onion skin", false },
    [SHOW_PIXEL_GRID] = { "Pixel grid", true },
    [SHOW_MARKS] = { "Boxes, sockets and pivot", true },
};

bool fb_stage_shows(const Editor *editor, StageOption option)
{
    return fb_setting(&editor->settings, OPTIONS[option].label, OPTIONS[option].atFirst) != 0;
}

void fb_toggle_stage_option(Editor *editor, StageOption option)
{
    fb_set_setting(&editor->settings, OPTIONS[option].label, !fb_stage_shows(editor, option));
}

void fb_show_stage_options(Editor *editor)
{
    for (int option = 0; option <= SHOW_MARKS; option++)
        if (fb_ui_menu_check(OPTIONS[option].label, NULL, fb_stage_shows(editor, (StageOption)option)))
            fb_toggle_stage_option(editor, (StageOption)option);
}

static void show_tool(Editor *editor, NewMark tool, const char *label, const char *tip)
{
    if (fb_toggle_button(label, editor->stage.tool == tool, tip))
        editor->stage.tool = editor->stage.tool == tool ? NEW_NOTHING : tool;
    fb_ui_same_line();
}

static void show_chooser(Editor *editor, MarkKind kind, const char *label, const char *tip)
{
    bool isChosen = editor->chosen.mark.kind == kind && editor->stage.tool == NEW_NOTHING;
    if (!fb_toggle_button(label, isChosen, tip))
        return;
    editor->stage.tool = NEW_NOTHING;
    fb_choose_mark(editor, (Mark){ isChosen ? MARK_NONE : kind, 0 });
}

void fb_show_stage_tools(Editor *editor)
{
    show_tool(editor, NEW_HITBOX, "Hitbox", "H: draws a box that hits, on this frame.");
    show_tool(editor, NEW_HURTBOX, "Hurtbox", "B: draws a box that can be hit, from this frame on.");
    show_tool(editor, NEW_SOCKET, "Socket", "S: places a named point that moves with the frames, such as a hand.");
    show_chooser(editor, MARK_PIVOT, "Pivot", "P: the point that the character stands on.");
    fb_ui_same_line();
    show_chooser(editor, MARK_MOTION, "Motion", "M: how far this frame moves the character, for a lunge or a roll.");
    fb_show_zoom_buttons(&editor->stage.view);
}

static void draw_facing(SDL_FRect cell, SDL_FPoint way, UiColor color)
{
    SDL_FPoint middle = fb_middle_of(cell);
    SDL_FPoint back = { middle.x - 4 * way.x, middle.y - 4 * way.y };
    SDL_FPoint side = { -5 * way.y, 5 * way.x };
    fb_ui_triangle((SDL_FPoint){ middle.x + 7 * way.x, middle.y + 7 * way.y }, fb_add(back, side),
                   fb_subtract(back, side), color);
}

/* The facings that have frames of their own are bright, and those that are one of them mirrored are faint. */
bool fb_show_facing_pad(Editor *editor, const UiCanvas *canvas)
{
    const float pitch = 25;
    Preview *preview = &editor->preview;
    const Clip *clip = fb_showing_clip(editor);
    const FacingFrames *showing = &clip->facings[preview->facing];
    SDL_FPoint middle = { canvas->area.x + canvas->area.w - 1.5F * pitch - 4, canvas->area.y + 1.5F * pitch + 4 };
    FB_Facing lit = showing->mirrored ? fb_mirror_facing(showing->drawnFacing) : showing->drawnFacing;
    bool hasMouse = false;
    for (int i = FB_FACING_RIGHT; i < FACING_COUNT; i++) {
        FB_Facing facing = (FB_Facing)i;
        const FacingFrames *faced = &clip->facings[facing];
        if (faced->drawnFacing != (faced->mirrored ? fb_mirror_facing(facing) : facing))
            continue;
        SDL_FPoint way = fb_turn_motion((SDL_FPoint){ 1, 0 }, FB_FACING_RIGHT, facing);
        SDL_FRect cell = fb_box_round(
            (SDL_FPoint){ middle.x + roundf(way.x) * pitch, middle.y + roundf(way.y) * pitch }, pitch / 2 - 1);
        bool hovered = canvas->hovered && fb_box_holds(cell, canvas->mouse);
        fb_ui_fill(cell, facing == lit || hovered ? UI_CHOSEN : UI_WELL);
        draw_facing(cell, way, faced->mirrored ? 0x747C8AFF : UI_TEXT);
        fb_ui_note("facing", fb_facing_name(facing), cell);
        if (hovered && canvas->pressed)
            fb_turn_preview(editor, facing, preview->flipped);
        hasMouse |= hovered;
    }
    return hasMouse;
}

static void show_chosen_items(Editor *editor, Mark mark)
{
    Document *document = editor->document;
    FramePlace place = fb_chosen_place(editor);
    if (fb_is_box_mark(document, place.sequence, mark)) {
        EventSpan span = fb_mark_span(document, place.sequence, mark);
        if (fb_ui_menu_item("Same on all its frames", NULL, true))
            fb_attempt(editor,
                       fb_set_mark_box(document, place, mark, fb_mark_box(document, place, mark), REACH_ALL_FRAMES));
        if (fb_ui_menu_item("Begin on this frame", NULL, place.frame <= span.last))
            fb_attempt(editor,
                       fb_set_mark_span(document, place.sequence, mark, (EventSpan){ place.frame, span.last, true }));
        if (fb_ui_menu_item("End on this frame", NULL, place.frame >= span.first))
            fb_attempt(editor,
                       fb_set_mark_span(document, place.sequence, mark, (EventSpan){ span.first, place.frame, true }));
    }
    if (!fb_can_remove_mark(mark))
        return;
    if (fb_ui_menu_item("Remove##menu", "Delete", true))
        fb_remove_chosen_mark(editor);
    fb_ui_menu_line();
}

void fb_show_stage_menu(Editor *editor, bool opens)
{
    if (!fb_ui_begin_context_menu("stage menu", opens))
        return;
    SDL_FPoint point = editor->stage.menuPoint;
    bool editable = fb_chosen_frame(editor) != NONE;
    show_chosen_items(editor, editor->chosen.mark);
    if (fb_ui_menu_item("Add a socket here", NULL, editable))
        fb_add_drawn_mark(editor, NEW_SOCKET, (SDL_FRect){ point.x, point.y, 0, 0 });
    if (fb_ui_menu_item("Put the pivot here", NULL, editable))
        fb_move_mark(editor, (Mark){ MARK_PIVOT, 0 }, point, false);
    fb_ui_menu_line();
    fb_show_stage_options(editor);
    if (fb_ui_menu_item("Fit##menu", "F", true))
        editor->stage.view.moved = false;
    fb_ui_end_context_menu();
}
