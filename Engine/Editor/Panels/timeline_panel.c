/* A sequence's frames, each as wide as it lasts, over lanes of its events. Only what is in view is looked at. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Panels/timeline_layout.h"
#include "Editor/field_widgets.h"

static const float GRIP_REACH = 5;
static const double WHEEL_PIXELS = 80;

static TimelineGrip find_grip(const TimelinePanel *timeline, SDL_FRect area, SDL_FPoint mouse, int *index)
{
    double x = mouse.x - area.x + timeline->scroll;
    if (mouse.y >= area.y + area.h - SCROLLBAR_HEIGHT)
        return GRIP_SCROLLBAR;
    *index = fb_timeline_frame_at(timeline, x - GRIP_REACH);
    bool onEdge = fabs(timeline->edges.items[*index + 1] - x) <= GRIP_REACH && mouse.y < area.y + FRAMES_HEIGHT;
    return onEdge ? GRIP_DURATION : GRIP_PLAYHEAD;
}

static void drag(Editor *editor, int sequence, const UiCanvas *canvas)
{
    TimelinePanel *timeline = &editor->timeline;
    double x = canvas->mouse.x - canvas->area.x + timeline->scroll;
    if (timeline->grip == GRIP_PLAYHEAD) {
        fb_show_chosen_frame(editor, fb_timeline_frame_at(timeline, x));
    } else if (timeline->grip == GRIP_SCROLLBAR) {
        double fraction = (canvas->mouse.x - canvas->area.x) / canvas->area.w;
        timeline->scroll = fraction * fb_timeline_extent(timeline) - canvas->area.w / 2;
    } else if (timeline->grip == GRIP_DURATION) {
        double seconds = fb_frame_duration(editor->document, sequence, timeline->gripped);
        double dragged = round((seconds + (x - timeline->grippedAt) / timeline->pixelsPerSecond) * 1000) / 1000;
        timeline->draggedSeconds = canvas->dragged ? SDL_max(dragged, 0.001) : seconds;
    }
}

static void let_go(Editor *editor, int sequence)
{
    TimelinePanel *timeline = &editor->timeline;
    Document *document = editor->document;
    if (timeline->grip == GRIP_DURATION &&
        timeline->draggedSeconds != fb_frame_duration(document, sequence, timeline->gripped))
        fb_attempt(editor, fb_set_frame_duration(document, sequence, timeline->gripped, timeline->draggedSeconds));
    timeline->grip = GRIP_NOTHING;
}

static void take_mouse(Editor *editor, int sequence, const UiCanvas *canvas)
{
    TimelinePanel *timeline = &editor->timeline;
    int index = 0;
    TimelineGrip grip = canvas->hovered ? find_grip(timeline, canvas->area, canvas->mouse, &index) : GRIP_NOTHING;
    if (canvas->pressed) {
        timeline->grip = grip;
        timeline->gripped = index;
        timeline->grippedAt = canvas->mouse.x - canvas->area.x + timeline->scroll;
        if (grip == GRIP_DURATION)
            fb_show_chosen_frame(editor, index);
    }
    if (canvas->held)
        drag(editor, sequence, canvas);
    else if (timeline->grip != GRIP_NOTHING)
        let_go(editor, sequence);
    grip = canvas->held ? timeline->grip : grip;
    if (grip == GRIP_DURATION)
        fb_ui_set_cursor(UI_CURSOR_ACROSS);
    timeline->scroll -= canvas->wheel * WHEEL_PIXELS + canvas->pan.x;
}

static void keep_in_view(TimelinePanel *timeline, int frame, float width)
{
    bool moved = frame != timeline->followedFrame && frame >= 0 && frame < fb_timeline_length(timeline);
    timeline->followedFrame = frame;
    if (moved && timeline->grip == GRIP_NOTHING &&
        (timeline->edges.items[frame] < timeline->scroll ||
         timeline->edges.items[frame + 1] > timeline->scroll + width))
        timeline->scroll = timeline->edges.items[frame] - width / 8;
    timeline->scroll = floor(SDL_max(SDL_min(timeline->scroll, fb_timeline_extent(timeline) - width), 0));
}

static void zoom(TimelinePanel *timeline, double factor)
{
    timeline->pixelsPerSecond = SDL_min(timeline->pixelsPerSecond * factor, 1e5);
    timeline->scroll *= factor;
    timeline->edges.count = 0;
}

static void show_tools(Editor *editor, int sequence)
{
    TimelinePanel *timeline = &editor->timeline;
    int frame = SDL_max(fb_chosen_frame(editor), 0);
    double milliseconds = fb_frame_duration(editor->document, sequence, frame) * 1000;
    SDL_FRect room = fb_ui_room();
    fb_ui_text(UI_FAINT, "Frame %d lasts", frame);
    fb_ui_same_line();
    fb_ui_next_width(64);
    if (fb_number_field(editor, "##Duration", &milliseconds, FRAME_MILLISECONDS))
        fb_attempt(editor, fb_set_frame_duration(editor->document, sequence, frame, milliseconds / 1000));
    if (fb_ui_was_in_use())
        fb_show_chosen_frame(editor, frame);
    fb_ui_tooltip("Or drag a frame's right edge.");
    fb_ui_same_line();
    fb_ui_text(UI_FAINT, "ms, of %.0f in all", timeline->seconds * 1000);
    fb_ui_same_line();
    fb_ui_move_to((SDL_FPoint){ room.x + room.w - 94, room.y });
    if (fb_ui_wide_button("-", 24, UI_RAISED))
        zoom(timeline, 1 / 1.5);
    fb_ui_same_line();
    if (fb_ui_wide_button("+", 24, UI_RAISED))
        zoom(timeline, 1.5);
    fb_ui_same_line();
    if (fb_ui_wide_button("Fit##timeline", 34, UI_RAISED))
        zoom(timeline, 0);
}

void fb_show_timeline(Editor *editor, int sequence)
{
    TimelinePanel *timeline = &editor->timeline;
    if (!fb_sequence_length(editor->document, sequence)) {
        fb_ui_paragraph(UI_ERROR, "Its frames are not known: see the problems below.");
        return;
    }
    show_tools(editor, sequence);
    if (!fb_attempt(editor, fb_measure_timeline(timeline, editor->document, sequence, fb_ui_room().w)))
        return;
    float height = FRAMES_HEIGHT + SCROLLBAR_HEIGHT;
    UiCanvas canvas = fb_ui_begin_canvas("timeline", (SDL_FPoint){ 0, height });
    take_mouse(editor, sequence, &canvas);
    keep_in_view(timeline, fb_chosen_frame(editor), canvas.area.w);
    fb_draw_timeline(editor, sequence, canvas.area);
    fb_ui_end_canvas();
    fb_show_lanes(editor, sequence);
}
