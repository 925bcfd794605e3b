/* The lanes under the timeline's frames. */
#include "Core/paths.h"
#include "Editor/Panels/timeline_layout.h"
#include "Editor/editor_state.h"

static const float LANE_HEIGHT = 20;

/* What tells it from others of its type, where it has that. */
static const char *event_caption(const Editor *editor, Part event)
{
    Part data = { PART_EVENT_DATA, event.index, event.item };
    for (const char *const *key = FB_LIST("soundPath", "soundId", "effectType"); *key; key++)
        if (*fb_field_text(editor->document, data, *key, ""))
            return fb_path_name(fb_field_text(editor->document, data, *key, ""));
    return fb_event_type(editor, event);
}

static void draw_event(const Editor *editor, Part event, bool isRange, SDL_FRect box, SDL_FRect area)
{
    UiColor color = fb_event_color(fb_event_type(editor, event));
    float middle = box.y + box.h / 2;
    fb_ui_fill(box, isRange ? color : fb_faded(color, 40));
    if (!isRange)
        fb_ui_triangle((SDL_FPoint){ box.x, box.y }, (SDL_FPoint){ box.x + 9, middle },
                       (SDL_FPoint){ box.x, box.y + box.h }, color);
    if (event.item == editor->chosen.event)
        fb_ui_outline(fb_grow_box(box, 1), UI_TEXT, 1);
    float left = SDL_max(box.x + (isRange ? 4.0F : 11.0F), area.x);
    fb_ui_write((SDL_FPoint){ left, box.y + 1 }, SDL_max(box.x + box.w - left, 1), isRange ? UI_WELL : color,
                event_caption(editor, event));
    fb_ui_note("event", fb_event_type(editor, event), box);
}

void fb_show_lanes(Editor *editor, int sequence)
{
    const TimelinePanel *timeline = &editor->timeline;
    Lanes *lanes = &editor->lanes;
    UiCanvas canvas = fb_ui_begin_canvas("lanes", (SDL_FPoint){ 0, 0 });
    int last = fb_timeline_length(timeline) - 1;
    int frame = fb_timeline_frame_at(timeline, canvas.mouse.x - canvas.area.x + timeline->scroll);
    fb_ui_fill(canvas.area, UI_WELL);
    for (Part event = { PART_EVENT, sequence, 0 }; fb_has_part(editor->document, event); event.item++) {
        EventSpan span = fb_event_span(editor->document, event);
        if (lanes->holding && lanes->held == event.item && frame != lanes->heldFrame) {
            span.first += lanes->side <= 0 ? frame - lanes->heldFrame : 0;
            span.last += lanes->side >= 0 ? frame - lanes->heldFrame : 0;
            span.isRange |= lanes->side != 0;
            if (canvas.released)
                fb_attempt(editor, fb_set_event_span(editor->document, event, span));
        }
        float left = fb_timeline_edge(timeline, canvas.area, SDL_clamp(span.first, 0, last));
        float right = fb_timeline_edge(timeline, canvas.area, SDL_clamp(span.last, 0, last) + 1);
        SDL_FRect box = { left + 1, canvas.area.y + (float)event.item * LANE_HEIGHT, right - left - 2,
                          LANE_HEIGHT - 2 };
        draw_event(editor, event, span.isRange, box, canvas.area);
        if (canvas.pressed && fb_box_holds(box, canvas.mouse)) {
            *lanes = (Lanes){ true, event.item, (canvas.mouse.x > right - 8) - (canvas.mouse.x < left + 8), frame };
            fb_choose_event(editor, event.item);
        }
    }
    lanes->holding &= canvas.held;
    fb_ui_end_canvas();
}
