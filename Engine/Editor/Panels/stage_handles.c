/*
 * The marks over the picture. Those of the chosen sequence are dragged by whole pixels, in the drawing's own space, so
 * a facing that is mirrored is no special case.
 */
#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"
#include "Editor/editor_state.h"

static const float GRAB_DISTANCE = 7;

typedef struct Overlay {
    Editor *editor;
    const UiCanvas *canvas;
    const Clip *clip;
    const Frame *frame;
    SDL_FPoint origin; /* the pivot, in the window */
    SDL_FPoint scale;  /* negative where it is mirrored */
    SDL_FPoint drag;

    /* Under the mouse: the chosen mark, and the smallest of the others. */
    Handle chosen, other;
    float otherArea;
} Overlay;

static SDL_FRect box_in_window(const Overlay *overlay, SDL_FRect box)
{
    return fb_place_box(box, overlay->scale, overlay->origin);
}

static SDL_FPoint point_in_window(const Overlay *overlay, SDL_FPoint point)
{
    return fb_add(overlay->origin, fb_multiply(point, overlay->scale));
}

/* The nearest corner of a pixel. */
static SDL_FPoint point_in_drawing(const Overlay *overlay, SDL_FPoint window)
{
    SDL_FPoint pivot = overlay->frame->pivot;
    return (SDL_FPoint){ roundf((window.x - overlay->origin.x) / overlay->scale.x + pivot.x) - pivot.x,
                         roundf((window.y - overlay->origin.y) / overlay->scale.y + pivot.y) - pivot.y };
}

static void offer(Overlay *overlay, Handle handle, float area)
{
    if (fb_same_mark(handle.mark, overlay->editor->chosen.mark) && !handle.isTarget) {
        overlay->chosen = handle;
    } else if (area <= overlay->otherArea) {
        overlay->other = handle;
        overlay->otherArea = area;
    }
}

static void drag_side(float *start, float *length, int side, float by)
{
    by = side < 0 ? SDL_min(by, *length - 1) : SDL_max(by, 1 - *length);
    *start += side < 0 ? by : 0;
    *length += (float)side * by;
}

static SDL_FRect dragged_box(SDL_FRect box, SDL_Point sides, SDL_FPoint drag)
{
    if (!sides.x && !sides.y)
        return (SDL_FRect){ box.x + drag.x, box.y + drag.y, box.w, box.h };
    drag_side(&box.x, &box.w, sides.x, drag.x);
    drag_side(&box.y, &box.h, sides.y, drag.y);
    return box;
}

/* From the window's to the drawing's, or back. */
static SDL_Point mirrored_sides(const Overlay *overlay, SDL_Point sides)
{
    return (SDL_Point){ overlay->scale.x < 0 ? -sides.x : sides.x, sides.y };
}

static void write_tag(SDL_FPoint at, UiColor color, const char *text)
{
    fb_ui_fill((SDL_FRect){ at.x, at.y, fb_ui_text_width(text) + 6, 17 }, fb_faded(UI_WELL, 190));
    fb_ui_write((SDL_FPoint){ at.x + 3, at.y + 1 }, 0, color, text);
}

static void draw_grips(SDL_FRect shown)
{
    for (int anchor = FB_ANCHOR_TOP_LEFT; anchor <= FB_ANCHOR_BOTTOM_RIGHT; anchor++) {
        SDL_FPoint at = fb_multiply(fb_anchor_fraction((FB_Anchor)anchor), (SDL_FPoint){ shown.w, shown.h });
        SDL_FRect grip = fb_box_round((SDL_FPoint){ shown.x + at.x, shown.y + at.y }, 3);
        if (anchor == FB_ANCHOR_CENTER)
            continue;
        fb_ui_fill(fb_grow_box(grip, 1), UI_WELL);
        fb_ui_fill(grip, UI_TEXT);
    }
}

/* The chosen box shows faintly on frames that it does not reach, where a drag brings it. */
static void show_box(Overlay *overlay, LaneBar bar)
{
    Editor *editor = overlay->editor;
    FramePlace place = fb_chosen_place(editor);
    bool isChosen = fb_same_mark(bar.mark, editor->chosen.mark);
    bool isLive = place.frame >= bar.span.first && place.frame <= bar.span.last;
    if ((!isLive && (!isChosen || editor->preview.playing)) ||
        !fb_is_box_mark(editor->document, place.sequence, bar.mark))
        return;
    SDL_FRect box = fb_mark_box(editor->document, place, bar.mark);
    MarkLook look = fb_look_of_mark(editor, bar.mark);
    if (box.w <= 0 || box.h <= 0 || !look.kind)
        return;
    if (fb_same_mark(editor->stage.held.mark, bar.mark))
        box = dragged_box(box, editor->stage.held.sides, overlay->drag);
    SDL_FRect shown = box_in_window(overlay, box);
    if (isLive)
        fb_ui_fill(shown, fb_faded(look.color, bar.mark.kind == MARK_HURTBOX ? 26 : 60));
    fb_ui_outline(shown, fb_faded(look.color, isLive ? 255 : 130), isLive ? 2 : 1);
    if (isChosen || bar.mark.kind == MARK_HURTBOX)
        write_tag((SDL_FPoint){ shown.x + 5, shown.y - 20 }, look.color,
                  isLive ? look.caption : "drag to bring it here");
    if (isChosen && isLive)
        draw_grips(shown);
    fb_ui_note(isLive ? "box" : "ghost", look.caption, shown);

    SDL_FPoint mouse = overlay->canvas->mouse;
    SDL_Point sides = mirrored_sides(overlay, fb_sides_at(shown, mouse, GRAB_DISTANCE));
    if (fb_box_holds(fb_grow_box(shown, isChosen ? GRAB_DISTANCE : GRAB_DISTANCE / 2), mouse))
        offer(overlay, (Handle){ bar.mark, sides, false }, shown.w * shown.h);
}

/* Returns where it is in the window. */
static SDL_FPoint show_point(Overlay *overlay, Mark mark, SDL_FPoint point)
{
    Editor *editor = overlay->editor;
    MarkLook look = fb_look_of_mark(editor, mark);
    if (fb_same_mark(editor->stage.held.mark, mark))
        point = fb_add(point, overlay->drag);
    SDL_FPoint shown = point_in_window(overlay, point);
    if (!look.kind)
        return shown;
    if (fb_same_mark(mark, editor->chosen.mark))
        fb_ui_outline(fb_box_round(shown, GRAB_DISTANCE + 3), UI_TEXT, 1);
    fb_draw_cross(shown, look.color);
    if (mark.kind == MARK_SOCKET)
        write_tag((SDL_FPoint){ shown.x + 11, shown.y - 22 }, look.color, look.caption);
    fb_ui_note(look.kind, look.caption, fb_box_round(shown, GRAB_DISTANCE));
    if (fb_box_holds(fb_box_round(shown, GRAB_DISTANCE + 2), overlay->canvas->mouse))
        offer(overlay, (Handle){ .mark = mark }, 0);
    return shown;
}

static void show_marks(Overlay *overlay)
{
    Editor *editor = overlay->editor;
    const Frame *frame = overlay->frame;
    fb_ui_outline(box_in_window(overlay, fb_box_from_pivot(frame, (SDL_FRect){ 0, 0, frame->size.x, frame->size.y })),
                  fb_faded(UI_TEXT, 50), 1);
    fb_measure_lanes(editor);
    for (int i = 0; i < editor->lanes.bars.count; i++)
        show_box(overlay, editor->lanes.bars.items[i]);
    show_point(overlay, (Mark){ MARK_PIVOT, 0 }, (SDL_FPoint){ 0, 0 });

    SDL_FPoint point = fb_motion_at(editor->document, fb_chosen_place(editor));
    if (!editor->preview.playing && (point.x != 0 || point.y != 0 || editor->chosen.mark.kind == MARK_MOTION))
        fb_ui_line(overlay->origin, show_point(overlay, (Mark){ MARK_MOTION, 0 }, point), MOTION_COLOR, 2);
    for (int i = 0; i < frame->socketCount; i++)
        if (fb_find_socket(frame, frame->sockets[i].name, &point))
            show_point(overlay, (Mark){ MARK_SOCKET, i }, point);
}

static void use_tool(const Overlay *overlay)
{
    Editor *editor = overlay->editor;
    const UiCanvas *canvas = overlay->canvas;
    NewMark tool = editor->stage.tool;
    SDL_FPoint to = point_in_drawing(overlay, canvas->mouse);
    SDL_FPoint from =
        tool != NEW_SOCKET && (canvas->held || canvas->released) ? point_in_drawing(overlay, canvas->pressedAt) : to;
    SDL_FRect box = { SDL_min(from.x, to.x), SDL_min(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y) };
    const UiColor colors[] = { [NEW_HITBOX] = UI_ERROR, [NEW_HURTBOX] = HURTBOX_COLOR, [NEW_SOCKET] = SOCKET_COLOR };
    if (!canvas->hovered && !canvas->held)
        return;
    fb_draw_cross(point_in_window(overlay, to), colors[tool]);
    if (box.w > 0 && box.h > 0)
        fb_ui_outline(box_in_window(overlay, box), colors[tool], 2);
    if (canvas->released && (tool == NEW_SOCKET || (box.w > 0 && box.h > 0)))
        fb_add_drawn_mark(editor, tool, box);
}

static void drop(const Overlay *overlay, Handle held)
{
    Editor *editor = overlay->editor;
    FramePlace place = fb_chosen_place(editor);
    bool oneFrame = overlay->canvas->shift;
    if (!held.sides.x && !held.sides.y) {
        fb_move_mark(editor, held.mark, overlay->drag, oneFrame);
        return;
    }
    SDL_FRect box = dragged_box(fb_mark_box(editor->document, place, held.mark), held.sides, overlay->drag);
    fb_attempt(editor,
               fb_set_mark_box(editor->document, place, held.mark, box, oneFrame ? REACH_ONE_FRAME : REACH_CARRY));
}

static void drag_target(const Overlay *overlay)
{
    Stage *stage = &overlay->editor->stage;
    SDL_FPoint mouse = fb_point_from_window(&stage->view, overlay->canvas->mouse);
    SDL_FPoint *position = &overlay->editor->preview.target.position;
    if (overlay->canvas->pressed)
        stage->grip = fb_subtract(mouse, *position);
    else
        *position = (SDL_FPoint){ roundf(mouse.x - stage->grip.x), roundf(mouse.y - stage->grip.y) };
}

/* What is chosen wins the press. A click that leaves it where it is goes on to what lies under it. */
static void take_mouse(const Overlay *overlay)
{
    Editor *editor = overlay->editor;
    Stage *stage = &editor->stage;
    const UiCanvas *canvas = overlay->canvas;
    bool isOnChosen = overlay->chosen.mark.kind != MARK_NONE;
    Handle hovered = isOnChosen ? overlay->chosen : overlay->other;
    if (canvas->pressed || canvas->rightClicked) {
        stage->held = canvas->pressed ? hovered : (Handle){ 0 };
        stage->heldWasChosen = isOnChosen && editor->chosen.markHasKeys;
        stage->menuPoint = point_in_drawing(overlay, canvas->mouse);
        editor->chosen.mark = hovered.mark;
        editor->chosen.markHasKeys = true;
        if (hovered.mark.kind != MARK_NONE)
            fb_show_chosen_frame(editor, overlay->frame->number);
    }
    Handle held = stage->held;
    if (held.isTarget)
        drag_target(overlay);
    if (canvas->released && held.mark.kind != MARK_NONE) {
        if (overlay->drag.x != 0 || overlay->drag.y != 0)
            drop(overlay, held);
        else if (stage->heldWasChosen && overlay->other.mark.kind != MARK_NONE)
            editor->chosen.mark = overlay->other.mark;
    }
    if (!canvas->held)
        stage->held = (Handle){ 0 };
    Handle shown = canvas->held ? held : hovered;
    if ((canvas->hovered || canvas->held) && (shown.isTarget || shown.mark.kind != MARK_NONE))
        fb_ui_set_cursor(fb_cursor_for_sides(mirrored_sides(overlay, shown.sides)));
}

/* While another animation shows, the engine says which of its boxes are live. */
static void show_live_boxes(const Editor *editor)
{
    FB_Hitbox live[MOST_LIVE_BOXES];
    const CanvasView *view = &editor->stage.view;
    int count = FB_GetAnimatorHitboxes(editor->preview.animator, live, MOST_LIVE_BOXES);
    for (int i = 0; i < SDL_min(count, MOST_LIVE_BOXES); i++)
        fb_ui_outline(fb_place_box(live[i].box, (SDL_FPoint){ view->zoom, view->zoom },
                                   fb_point_to_window(view, editor->preview.travel)),
                      UI_ERROR, 1);
}

void fb_show_handles(Editor *editor, const UiCanvas *canvas)
{
    Stage *stage = &editor->stage;
    Preview *preview = &editor->preview;
    int number = fb_chosen_frame(editor);
    if (stage->tool != NEW_NOTHING && (number == NONE || preview->playing))
        fb_show_chosen_frame(editor, number);
    if (number == NONE) {
        show_live_boxes(editor);
        return;
    }
    Overlay overlay = { .editor = editor, .canvas = canvas, .clip = fb_chosen_clip(editor), .otherArea = INFINITY };
    overlay.frame = &overlay.clip->facings[preview->facing].frames[number];
    overlay.origin = fb_point_to_window(&stage->view, preview->travel);
    overlay.scale =
        fb_multiply(fb_preview_mirroring(preview, overlay.clip), (SDL_FPoint){ stage->view.zoom, stage->view.zoom });
    SDL_FPoint dragged = fb_subtract(canvas->mouse, canvas->pressedAt);
    if (fabsf(dragged.x) + fabsf(dragged.y) > 2)
        overlay.drag = (SDL_FPoint){ roundf(dragged.x / overlay.scale.x), roundf(dragged.y / overlay.scale.y) };

    /* A view that went on fitting itself would move what is being dragged. */
    stage->view.moved |= canvas->dragged && (stage->held.isTarget || stage->held.mark.kind == MARK_MOTION ||
                                             stage->held.mark.kind == MARK_PIVOT);
    if (fb_box_holds(fb_box_to_window(&stage->view, fb_target_bounds(&preview->target)), canvas->mouse))
        offer(&overlay, (Handle){ .isTarget = true }, INFINITY);
    if (fb_stage_shows(editor, SHOW_MARKS) || editor->chosen.mark.kind != MARK_NONE)
        show_marks(&overlay);
    if (stage->tool != NEW_NOTHING)
        use_tool(&overlay);
    else
        take_mouse(&overlay);
}
