/* The lanes under the timeline's frames: sections, hurtboxes and events, each as long as its frames. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Panels/timeline_layout.h"
#include "Editor/editor_state.h"

enum { MOST_LANES = 32 };

static const float TALLEST_LANE = 21;
static const float LOWEST_LANE = 16;
static const float END_REACH = 7;

void fb_forget_lanes(Lanes *lanes)
{
    ARRAY_FREE(lanes->bars);
    *lanes = (Lanes){ 0 };
}

/* Each takes the first lane that is free on all its frames, and the last lane takes what is left. */
static void add_bar(Lanes *lanes, LaneBar bar, uint32_t *busyLanes, int length)
{
    bar.span.first = SDL_clamp(bar.span.first, 0, length - 1);
    bar.span.last = SDL_clamp(bar.span.last, bar.span.first, length - 1);
    uint32_t busy = 0;
    for (int frame = bar.span.first; frame <= bar.span.last; frame++)
        busy |= busyLanes[frame];
    while (bar.lane < MOST_LANES - 1 && (busy >> bar.lane & 1))
        bar.lane++;
    for (int frame = bar.span.first; frame <= bar.span.last; frame++)
        busyLanes[frame] |= 1U << bar.lane;
    if (ARRAY_PUSH(lanes->bars, bar))
        lanes->laneCount = SDL_max(lanes->laneCount, bar.lane + 1);
}

void fb_measure_lanes(Editor *editor)
{
    Lanes *lanes = &editor->lanes;
    FramePlace place = fb_chosen_place(editor);
    if (lanes->revision == editor->seenRevision && lanes->sequence == place.sequence && lanes->facing == place.facing)
        return;
    lanes->revision = editor->seenRevision;
    lanes->sequence = place.sequence;
    lanes->facing = place.facing;
    lanes->bars.count = lanes->laneCount = 0;
    const Clip *clip = fb_chosen_clip(editor);
    lanes->frameData = clip ? fb_measure_frame_data(clip, place.facing) : (FrameData){ 0 };

    int length = SDL_max(fb_sequence_length(editor->document, place.sequence), 1);
    uint32_t *busyLanes = fb_allocate((size_t)length, sizeof *busyLanes);
    for (int kind = MARK_SECTION; busyLanes && kind <= MARK_INHERITED_EVENT; kind++) {
        int count = fb_count_marks(editor->document, place.sequence, (MarkKind)kind);
        for (Mark mark = { (MarkKind)kind, 0 }; mark.index < count; mark.index++)
            if (fb_look_of_mark(editor, mark).kind)
                add_bar(lanes, (LaneBar){ mark, fb_mark_span(editor->document, place.sequence, mark), 0 }, busyLanes,
                        length);
    }
    SDL_free(busyLanes);
}

void fb_spell_frame_data(Editor *editor, char *text, size_t capacity)
{
    fb_measure_lanes(editor);
    FrameData data = editor->lanes.frameData;
    if (data.hits)
        SDL_snprintf(text, capacity, "Start-up %.0f, active %.0f, recovery %.0f: %.0f steps of 1/60 s", data.startUp,
                     data.active, data.recovery, data.total);
    else if (data.total > 0)
        SDL_snprintf(text, capacity, "%.0f steps of 1/60 s", data.total);
    else
        text[0] = '\0';
}

typedef struct LaneView {
    Editor *editor;
    UiCanvas canvas;
    float height; /* of a lane */
    int frame;    /* under the mouse */
} LaneView;

static SDL_FRect box_of(const LaneView *view, LaneBar bar)
{
    const TimelinePanel *timeline = &view->editor->timeline;
    SDL_FRect area = view->canvas.area;
    int last = fb_timeline_length(timeline) - 1;
    float left = fb_timeline_edge(timeline, area, SDL_min(bar.span.first, last));
    float right = fb_timeline_edge(timeline, area, SDL_min(bar.span.last, last) + 1);
    return (SDL_FRect){ left + 1, area.y + 1 + (float)bar.lane * view->height - view->editor->lanes.scroll,
                        right - left - 3, view->height - 2 };
}

static EventSpan dragged_span(const LaneView *view)
{
    const Lanes *lanes = &view->editor->lanes;
    EventSpan span = lanes->held.span;
    int frame = view->frame;
    if (lanes->held.mark.kind == MARK_NONE)
        return (EventSpan){ SDL_min(frame, lanes->heldFrame), SDL_max(frame, lanes->heldFrame),
                            frame != lanes->heldFrame };
    if (frame == lanes->heldFrame)
        return span;
    if (lanes->side < 0)
        return (EventSpan){ SDL_min(frame, span.last), span.last, true };
    if (lanes->side > 0)
        return (EventSpan){ span.first, SDL_max(frame, span.first), span.isRange || frame > span.first };
    int shift =
        SDL_clamp(frame - lanes->heldFrame, -span.first, fb_timeline_length(&view->editor->timeline) - 1 - span.last);
    return (EventSpan){ span.first + shift, span.last + shift, span.isRange };
}

static void draw_bar(const LaneView *view, LaneBar bar, SDL_FRect box)
{
    MarkLook look = fb_look_of_mark(view->editor, bar.mark);
    if (!look.kind)
        return;
    bool isSolid = bar.span.isRange && bar.mark.kind != MARK_INHERITED_EVENT;
    fb_ui_fill(box, isSolid ? look.color : fb_faded(look.color, 48));
    if (!bar.span.isRange)
        fb_ui_triangle((SDL_FPoint){ box.x, box.y }, (SDL_FPoint){ box.x + 9, box.y + box.h / 2 },
                       (SDL_FPoint){ box.x, box.y + box.h }, look.color);
    if (fb_same_mark(bar.mark, view->editor->chosen.mark)) {
        fb_ui_outline(fb_grow_box(box, 1), UI_TEXT, 2);
        fb_ui_outline(fb_grow_box(box, -1), UI_WELL, 1);
    }
    float left = SDL_max(box.x + (bar.span.isRange ? 5.0F : 12.0F), view->canvas.area.x);
    fb_ui_write((SDL_FPoint){ left, box.y + floorf((box.h - 15) / 2) }, SDL_max(box.x + box.w - left, 1),
                isSolid ? UI_WELL : look.color, look.caption);
    fb_ui_note("lane", look.kind, box);
}

/* Returns the one under the mouse, or one without a mark. */
static LaneBar draw_bars(const LaneView *view)
{
    const Lanes *lanes = &view->editor->lanes;
    LaneBar hovered = { 0 };
    for (int i = 0; i < lanes->bars.count; i++) {
        LaneBar bar = lanes->bars.items[i];
        if (lanes->holding && fb_same_mark(bar.mark, lanes->held.mark))
            bar.span = dragged_span(view);
        SDL_FRect box = box_of(view, bar);
        if (!fb_boxes_overlap(box, view->canvas.area))
            continue;
        draw_bar(view, bar, box);
        if (fb_box_holds(box, view->canvas.mouse))
            hovered = bar;
    }
    return hovered;
}

static void draw_ground(const LaneView *view)
{
    const Lanes *lanes = &view->editor->lanes;
    SDL_FRect area = view->canvas.area;
    bool sweeps = lanes->holding && lanes->held.mark.kind == MARK_NONE;
    int frame = SDL_max(fb_chosen_frame(view->editor), 0);
    SDL_FRect lit = box_of(view, (LaneBar){ .span = sweeps ? dragged_span(view) : (EventSpan){ frame, frame, false } });
    fb_ui_fill(area, UI_WELL);
    fb_ui_fill((SDL_FRect){ lit.x, area.y, lit.w, area.h }, fb_faded(UI_CHOSEN, sweeps ? 170 : 60));
    if (!lanes->bars.count)
        fb_ui_write((SDL_FPoint){ area.x + 8, area.y + 6 }, area.w - 16, UI_FAINT,
                    "Drag across here for a hitbox, a sound, a cancel window or a held section.");
    if ((float)lanes->laneCount * view->height > area.h + lanes->scroll + 1)
        fb_ui_write((SDL_FPoint){ area.x + area.w - 40, area.y + area.h - 17 }, 0, UI_FAINT, "more");
}

static int side_at(const LaneView *view, LaneBar bar)
{
    SDL_FRect box = box_of(view, bar);
    float reach = SDL_min(END_REACH, box.w / 3);
    if (bar.mark.kind == MARK_NONE)
        return 0;
    if (bar.span.isRange && view->canvas.mouse.x < box.x + reach)
        return -1;
    return view->canvas.mouse.x > box.x + box.w - reach;
}

/* True if frames were swept for a new mark. */
static bool let_go(const LaneView *view, int sequence)
{
    Editor *editor = view->editor;
    Lanes *lanes = &editor->lanes;
    EventSpan span = dragged_span(view);
    if (lanes->held.mark.kind == MARK_NONE) {
        lanes->menuSpan = span;
        return span.isRange || fabsf(view->canvas.mouse.x - view->canvas.pressedAt.x) > END_REACH;
    }
    if (span.first != lanes->held.span.first || span.last != lanes->held.span.last)
        fb_attempt(editor, fb_set_mark_span(editor->document, sequence, lanes->held.mark, span));
    fb_choose_mark(editor, lanes->held.mark);
    return false;
}

/* True if the menu is to open. */
static bool take_mouse(const LaneView *view, int sequence, LaneBar hovered)
{
    Editor *editor = view->editor;
    Lanes *lanes = &editor->lanes;
    const UiCanvas *canvas = &view->canvas;
    if (canvas->pressed || canvas->rightClicked) {
        fb_show_chosen_frame(editor, view->frame);
        fb_choose_mark(editor, hovered.mark);
        lanes->holding = canvas->pressed;
        lanes->held = hovered;
        lanes->heldFrame = view->frame;
        lanes->side = side_at(view, hovered);
        lanes->menuSpan = (EventSpan){ view->frame, view->frame, false };
    }
    if (lanes->holding ? lanes->side : canvas->hovered && side_at(view, hovered))
        fb_ui_set_cursor(UI_CURSOR_ACROSS);
    bool swept = lanes->holding && canvas->released && let_go(view, sequence);
    lanes->holding &= canvas->held;
    editor->timeline.scroll -= canvas->pan.x;
    return swept || canvas->rightClicked;
}

void fb_show_lanes(Editor *editor, int sequence)
{
    Lanes *lanes = &editor->lanes;
    fb_measure_lanes(editor);
    LaneView view = { .editor = editor, .canvas = fb_ui_begin_canvas("lanes", (SDL_FPoint){ 0, 0 }) };
    SDL_FRect area = view.canvas.area;
    view.height = floorf(SDL_clamp(area.h / (float)(lanes->laneCount + 1), LOWEST_LANE, TALLEST_LANE));
    view.frame = fb_timeline_frame_at(&editor->timeline, view.canvas.mouse.x - area.x + editor->timeline.scroll);
    float furthest = SDL_max((float)(lanes->laneCount + 1) * view.height - area.h, 0);
    lanes->scroll = SDL_clamp(lanes->scroll - view.canvas.wheel * view.height - view.canvas.pan.y, 0, furthest);
    draw_ground(&view);
    bool opensMenu = take_mouse(&view, sequence, draw_bars(&view));
    fb_ui_end_canvas();

    if (!fb_ui_begin_context_menu("lane menu", opensMenu))
        return;
    if (fb_can_remove_mark(editor->chosen.mark)) {
        if (fb_ui_menu_item("Remove##menu", "Delete", true))
            fb_remove_chosen_mark(editor);
        fb_ui_menu_line();
    }
    fb_show_add_items(editor, lanes->menuSpan);
    fb_ui_end_context_menu();
}
