/* The hotspot, hitboxes and sockets over the preview. Those of the chosen sequence can be dragged, by whole pixels. */
#include "Animation/Playback/pose.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/editor_state.h"

static const float REACH = 6;

enum { MOST_BOXES_SHOWN = 64 };

/* Places are from the frame's pivot, unflipped. */
typedef struct Overlay {
    Editor *editor;
    const UiCanvas *canvas;
    const Frame *frame;
    SDL_FPoint scale; /* negative where it is mirrored */
    int sequence;     /* NONE if what is showing cannot be edited */
    bool ownFacing;   /* the frame is the sequence's own, and no variant's */
    SDL_FPoint drag;
    Handle hovered;
} Overlay;

static SDL_FRect box_in_window(const Overlay *overlay, SDL_FRect box)
{
    return fb_place_box(box, overlay->scale, overlay->editor->stage.view.origin);
}

static bool is_held(const Overlay *overlay, HandleKind kind, int index)
{
    const Handle *held = &overlay->editor->stage.held;
    return held->kind == kind && held->index == index;
}

static bool was_dropped(const Overlay *overlay, HandleKind kind, int index)
{
    return is_held(overlay, kind, index) && overlay->canvas->released && (overlay->drag.x != 0 || overlay->drag.y != 0);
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

static int side_at(float at, float start, float length)
{
    float reach = SDL_min(REACH, length / 4);
    return (at > start + length - reach) - (at < start + reach);
}

static void show_box(Overlay *overlay, Part event)
{
    Editor *editor = overlay->editor;
    SDL_FRect box = fb_event_box(editor->document, event, overlay->frame->number);
    if (is_held(overlay, HANDLE_BOX, event.item))
        box = dragged_box(box, editor->stage.held.sides, overlay->drag);
    if (was_dropped(overlay, HANDLE_BOX, event.item))
        fb_attempt(editor, fb_set_event_box(editor->document, event, overlay->frame->number, box));

    SDL_FRect shown = box_in_window(overlay, box);
    bool chosen = event.item == editor->chosen.event;
    fb_ui_outline(shown, UI_ERROR, 2);
    for (int corner = 0; chosen && corner < 4; corner++)
        fb_ui_fill(
            fb_box_round((SDL_FPoint){ shown.x + (corner & 1 ? shown.w : 0), shown.y + (corner & 2 ? shown.h : 0) }, 3),
            UI_TEXT);
    fb_ui_note("box", NULL, shown);

    SDL_FPoint mouse = overlay->canvas->mouse;
    if (fb_box_holds(fb_grow_box(shown, REACH), mouse) && (chosen || overlay->hovered.kind == HANDLE_NONE))
        overlay->hovered = (Handle){ HANDLE_BOX,
                                     event.item,
                                     { side_at(mouse.x, shown.x, shown.w) * (overlay->scale.x < 0 ? -1 : 1),
                                       side_at(mouse.y, shown.y, shown.h) } };
}

/* The engine says which are live. Those that the bank itself has get handles as well. */
static void show_boxes(Overlay *overlay)
{
    Editor *editor = overlay->editor;
    FB_Hitbox live[MOST_BOXES_SHOWN];
    int count = FB_GetAnimatorHitboxes(editor->preview.animator, live, MOST_BOXES_SHOWN);
    for (int i = 0; i < SDL_min(count, MOST_BOXES_SHOWN); i++) {
        SDL_FRect shown = fb_box_to_window(&editor->stage.view, live[i].box);
        fb_ui_fill(shown, fb_faded(UI_ERROR, 50));
        fb_ui_outline(shown, fb_faded(UI_ERROR, 150), 1);
    }
    count = overlay->sequence == NONE ? 0 : fb_count_parts(editor->document, PART_EVENT, overlay->sequence);
    for (Part event = { PART_EVENT, overlay->sequence, 0 }; event.item < count; event.item++) {
        EventSpan span = fb_event_span(editor->document, event);
        if (span.first <= overlay->frame->number && overlay->frame->number <= span.last &&
            fb_same_text(fb_event_type(editor, event), "hitbox"))
            show_box(overlay, event);
    }
}

/* Moves `point` by the drag. True as it is dropped, with `point` then from the frame's top-left corner. */
static bool show_point(Overlay *overlay, Handle handle, SDL_FPoint *point, const char *name)
{
    if (is_held(overlay, handle.kind, handle.index))
        *point = fb_add(*point, overlay->drag);
    SDL_FPoint shown = fb_add(overlay->editor->stage.view.origin, fb_multiply(*point, overlay->scale));
    fb_draw_cross(shown, name ? SOCKET_COLOR : HOTSPOT_COLOR);
    if (name)
        fb_ui_write((SDL_FPoint){ shown.x + 8, shown.y - 18 }, 0, SOCKET_COLOR, name);
    fb_ui_note(name ? "socket" : "hotspot", name, fb_box_round(shown, REACH));
    if (overlay->sequence != NONE && overlay->ownFacing &&
        fb_box_holds(fb_box_round(shown, REACH + 1), overlay->canvas->mouse))
        overlay->hovered = handle;
    *point = fb_add(*point, overlay->frame->pivot);
    return was_dropped(overlay, handle.kind, handle.index);
}

/* Changes it where it comes from: the sheet, unless the sequence or its frames have their own. */
static bool move_hotspot(const Overlay *overlay, SDL_FPoint pivot)
{
    Document *document = overlay->editor->document;
    Part part = fb_sequence_part(overlay->sequence);
    int sheet = fb_find_part(document, PART_SHEET, fb_field_text(document, part, "spritesheetId", ""));
    if (overlay->canvas->shift)
        return fb_set_frame_pivot(document, overlay->sequence, overlay->frame->number, pivot);
    if (sheet < 0 || fb_frame_source(document, overlay->sequence) >= FRAMES_LISTED ||
        fb_field_type(document, part, "pivot") != FIELD_ABSENT)
        return fb_set_sequence_pivot(document, overlay->sequence, pivot);
    SDL_FPoint size = overlay->frame->size;
    return fb_set_sheet_hotspot(document, sheet, (SDL_FPoint){ pivot.x / size.x, pivot.y / size.y });
}

static void show_points(Overlay *overlay)
{
    Editor *editor = overlay->editor;
    const Frame *frame = overlay->frame;
    SDL_FPoint point = { 0, 0 };
    if (show_point(overlay, (Handle){ .kind = HANDLE_HOTSPOT }, &point, NULL))
        fb_attempt(editor, move_hotspot(overlay, point));
    for (int i = 0; i < frame->socketCount; i++) {
        const char *name = frame->sockets[i].name;
        if (fb_find_socket(frame, name, &point) &&
            show_point(overlay, (Handle){ .kind = HANDLE_SOCKET, .index = i }, &point, name))
            fb_attempt(editor, fb_set_socket_point(editor->document, overlay->sequence, name, frame->number, point));
    }
}

void fb_show_handles(Editor *editor, const UiCanvas *canvas)
{
    Stage *stage = &editor->stage;
    const Clip *clip = fb_showing_clip(editor);
    int number = FB_GetAnimatorInfo(editor->preview.animator).frame;
    if (!clip || number < 0 || number >= clip->frameCount)
        return;
    unsigned flip = editor->preview.flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    Overlay overlay = { .editor = editor,
                        .canvas = canvas,
                        .frame = fb_faced_frame(clip, number, (int)editor->preview.facing, &flip),
                        .sequence = clip == fb_chosen_clip(editor) ? fb_chosen_sequence(editor) : NONE };
    overlay.ownFacing = overlay.frame == &clip->facings[FB_FACING_NONE].frames[number];
    overlay.scale = fb_multiply(fb_flip_signs(flip), (SDL_FPoint){ stage->view.zoom, stage->view.zoom });
    overlay.drag = (SDL_FPoint){ roundf((canvas->mouse.x - canvas->pressedAt.x) / overlay.scale.x),
                                 roundf((canvas->mouse.y - canvas->pressedAt.y) / overlay.scale.y) };

    const Frame *frame = overlay.frame;
    fb_ui_outline(
        box_in_window(&overlay, (SDL_FRect){ -frame->pivot.x, -frame->pivot.y, frame->size.x, frame->size.y }),
        fb_faded(UI_TEXT, 50), 1);
    show_boxes(&overlay);
    show_points(&overlay);

    if (canvas->pressed || !canvas->held)
        stage->held = canvas->pressed ? overlay.hovered : (Handle){ 0 };
    if (canvas->pressed && stage->held.kind == HANDLE_BOX)
        fb_choose_event(editor, stage->held.index);
    else if (canvas->pressed && stage->held.kind != HANDLE_NONE)
        fb_show_chosen_frame(editor, number);
    Handle handle = canvas->held ? stage->held : overlay.hovered;
    if (handle.kind == HANDLE_NONE || !(canvas->hovered || canvas->held))
        return;
    if (!handle.sides.x == !handle.sides.y)
        fb_ui_set_cursor(UI_CURSOR_MOVE);
    else
        fb_ui_set_cursor(handle.sides.x ? UI_CURSOR_ACROSS : UI_CURSOR_UP_DOWN);
}
