/* A sequence's frames, each as wide as it lasts, over lanes of its events. Only what is in view is looked at. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Panels/timeline_layout.h"
#include "Editor/field_widgets.h"

static const float GRIP_REACH = 5;
static const float SCROLLING_MARGIN = 24;
static const double WHEEL_PIXELS = 80;

static TimelineGrip find_grip(const TimelinePanel *timeline, SDL_FRect area, SDL_FPoint mouse, int *index)
{
    double x = mouse.x - area.x + timeline->scroll;
    if (mouse.y >= area.y + area.h - SCROLLBAR_HEIGHT)
        return GRIP_SCROLLBAR;
    *index = fb_timeline_frame_at(timeline, x - GRIP_REACH);
    bool onEdge = fabs(timeline->edges.items[*index + 1] - x) <= GRIP_REACH && mouse.y < area.y + FRAMES_HEIGHT;
    if (onEdge)
        return GRIP_DURATION;
    *index = fb_timeline_frame_at(timeline, x);
    return mouse.y < area.y + CAPTION_HEIGHT ? GRIP_PLAYHEAD : GRIP_FRAMES;
}

/* Near either end of the view, it scrolls. */
static void drag_frames(Editor *editor, const UiCanvas *canvas, double x)
{
    TimelinePanel *timeline = &editor->timeline;
    int frame = fb_timeline_frame_at(timeline, x);
    timeline->dropBefore = frame + (2 * x > timeline->edges.items[frame] + timeline->edges.items[frame + 1]);
    float past = SDL_min(canvas->mouse.x - canvas->area.x - SCROLLING_MARGIN, 0) +
                 SDL_max(canvas->mouse.x - canvas->area.x - canvas->area.w + SCROLLING_MARGIN, 0);
    timeline->scroll += past;
    editor->isMoving |= past != 0;
    fb_ui_set_cursor(UI_CURSOR_MOVE);
}

/* One that is selected stays so for now, with the others, in case they are to be dragged. */
static void press_frame(Editor *editor, int frame, int modifiers)
{
    if (modifiers || !fb_is_frame_selected(&editor->timeline, frame))
        fb_click_frame(editor, frame, modifiers);
    else
        fb_show_chosen_frame(editor, frame);
}

static void drag(Editor *editor, int sequence, const UiCanvas *canvas)
{
    TimelinePanel *timeline = &editor->timeline;
    double x = canvas->mouse.x - canvas->area.x + timeline->scroll;
    if (timeline->grip == GRIP_PLAYHEAD) {
        fb_click_frame(editor, fb_timeline_frame_at(timeline, x), 0);
    } else if (timeline->grip == GRIP_FRAMES && canvas->dragged) {
        drag_frames(editor, canvas, x);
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
    else if (timeline->grip == GRIP_FRAMES && timeline->dropBefore != NONE)
        fb_drop_selected_frames(editor, timeline->dropBefore);
    else if (timeline->grip == GRIP_FRAMES && !fb_ui_modifiers())
        fb_click_frame(editor, timeline->gripped, 0);
    timeline->grip = GRIP_NOTHING;
}

static void take_mouse(Editor *editor, int sequence, const UiCanvas *canvas)
{
    TimelinePanel *timeline = &editor->timeline;
    int index = 0;
    TimelineGrip grip = canvas->hovered ? find_grip(timeline, canvas->area, canvas->mouse, &index) : GRIP_NOTHING;
    if (canvas->pressed) {
        timeline->grip = grip == GRIP_PLAYHEAD && fb_ui_modifiers() ? GRIP_FRAMES : grip;
        timeline->dropBefore = NONE;
        timeline->gripped = index;
        timeline->grippedAt = canvas->mouse.x - canvas->area.x + timeline->scroll;
        if (grip == GRIP_DURATION)
            fb_show_chosen_frame(editor, index);
        if (timeline->grip == GRIP_FRAMES)
            press_frame(editor, index, fb_ui_modifiers());
    }
    if (canvas->rightClicked && grip != GRIP_SCROLLBAR)
        press_frame(editor, index, 0);
    if ((canvas->pressed || canvas->rightClicked) && grip != GRIP_PLAYHEAD && grip != GRIP_SCROLLBAR)
        editor->chosen.markHasKeys = false;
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

/* NaN if they differ. */
static double common_milliseconds(Document *document, ChosenFrames choice)
{
    double seconds = choice.count ? fb_frame_duration(document, choice.sequence, choice.frames[0]) : NAN;
    for (int i = 1; i < choice.count; i++)
        if (fb_frame_duration(document, choice.sequence, choice.frames[i]) != seconds)
            return NAN;
    return round(seconds * 1e5) / 100;
}

/* True if the menu is asked for. */
static bool show_tools(Editor *editor)
{
    TimelinePanel *timeline = &editor->timeline;
    ChosenFrames choice = fb_selected_frames(editor);
    int first = choice.count ? choice.frames[0] : 0;
    double milliseconds = common_milliseconds(editor->document, choice);
    SDL_FRect room = fb_ui_room();
    bool wantsMenu = fb_ui_button("Frames...", true);
    fb_ui_tooltip("Or right-click a frame. Ctrl and Shift select several, and a drag moves them.");
    fb_ui_same_line();
    if (choice.count > 1)
        fb_ui_text(UI_FAINT, "%d frames last", choice.count);
    else
        fb_ui_text(UI_FAINT, "Frame %d lasts", first);
    fb_ui_same_line();
    fb_ui_next_width(64);
    if (fb_number_field(editor, "##Duration", &milliseconds, FRAME_MILLISECONDS))
        fb_attempt(editor, fb_set_duration_of_frames(editor->document, choice, milliseconds / 1000));
    if (fb_ui_was_in_use() && editor->preview.playing)
        fb_show_chosen_frame(editor, first);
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
    return wantsMenu;
}

void fb_show_timeline(Editor *editor, int sequence)
{
    TimelinePanel *timeline = &editor->timeline;
    if (!fb_sequence_length(editor->document, sequence)) {
        fb_ui_paragraph(UI_ERROR, "Its frames are not known: see the problems below.");
        return;
    }
    bool wantsMenu = show_tools(editor);
    if (!fb_attempt(editor, fb_measure_timeline(timeline, editor->document, sequence, fb_ui_room().w)))
        return;
    float height = FRAMES_HEIGHT + SCROLLBAR_HEIGHT;
    UiCanvas canvas = fb_ui_begin_canvas("timeline", (SDL_FPoint){ 0, height });
    take_mouse(editor, sequence, &canvas);
    keep_in_view(timeline, fb_chosen_frame(editor), canvas.area.w);
    fb_draw_timeline(editor, sequence, canvas.area);
    fb_ui_end_canvas();
    fb_show_lanes(editor, sequence);
    fb_offer_frame_actions(editor, wantsMenu || canvas.rightClicked);
}
