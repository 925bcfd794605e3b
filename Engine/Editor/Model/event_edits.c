#include "Editor/Model/event_edits.h"

#include "Core/geometry.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Editor/Model/sequence_edits.h"
#include "Formats/Bank/bank_values.h"
#include "Formats/Json/json_parsing.h"

typedef struct EventType {
    const char *name;
    const char *startingData;
    const char *const *keys;
} EventType;

static const EventType TYPES[] = {
    { "sound", "{\"soundPath\": \"\", \"volume\": 1}", FB_LIST("soundPath", "soundId", "volume") },
    { "hitbox", "{\"offsetX\": 0, \"offsetY\": -8, \"width\": 16, \"height\": 16}",
      FB_LIST("offsetX", "offsetY", "width", "height", "boxes", "facing") },
    { "vfx", "{\"effectType\": \"\"}", FB_LIST("effectType", "socket", "offset", "offsetX", "offsetY") },
    { "cancel", "{}", FB_LIST("allow") },
};

static EventType find_type(const char *name)
{
    for (size_t i = 0; i < SDL_arraysize(TYPES); i++)
        if (fb_same_text(TYPES[i].name, name))
            return TYPES[i];
    return (EventType){ name, "{}", NULL };
}

static Part as_kind(PartKind kind, Part event)
{
    return (Part){ kind, event.index, event.item };
}

static const json_t *event_json(const Document *document, Part event)
{
    return fb_part_json(document->bank.json, as_kind(PART_EVENT, event));
}

int fb_add_event(Document *document, int sequence, const char *type, int frame)
{
    if (!fb_check_frame_number(frame, fb_sequence_length(document, sequence)))
        return -1;
    json_t *event = json_pack("{s:i, s:o, s:o}", "frame", frame, "type", fb_json_new_text(type), "data",
                              fb_json_from_text(find_type(type).startingData, 0, NULL));

    /* A cancel event does nothing unless it is a range. */
    if (fb_same_text(type, "cancel"))
        event = fb_json_if(fb_json_set(event, "endFrame", json_integer(frame)), event);
    Edit edit = fb_begin_edit(document, "Add event");
    return fb_finish_with_part(&edit, PART_EVENT, sequence, event);
}

bool fb_set_event_type(Document *document, Part event, const char *type)
{
    Edit edit = fb_begin_lossy_edit(document, "Change event type", event);
    json_t *json = fb_edit_part(&edit, as_kind(PART_EVENT, event));
    if (!json || fb_same_text(fb_text_of(json, "type"), type))
        return fb_finish_edit(&edit, json != NULL);

    json_t *data = fb_edit_part(&edit, as_kind(PART_EVENT_DATA, event));
    fb_remove_keys(data, find_type(fb_text_of(json, "type")).keys);
    bool ok = data && fb_json_set(json, "type", fb_json_new_text(type)) &&
              (json_object_update_missing_new(data, fb_json_from_text(find_type(type).startingData, 0, NULL)) == 0 ||
               OUT_OF_MEMORY());
    return fb_finish_edit(&edit, ok);
}

static EventSpan span_of(const json_t *event)
{
    int first = fb_count_of(event, "frame", 0);
    return (EventSpan){ first, SDL_max(fb_count_of(event, "endFrame", first), first),
                        fb_value_of(event, "endFrame") != NULL };
}

EventSpan fb_event_span(const Document *document, Part event)
{
    return span_of(event_json(document, event));
}

/* NULL unless it is a moving hitbox. */
static json_t *boxes_of(const json_t *event)
{
    json_t *boxes = fb_value_of(fb_value_of(event, "data"), "boxes");
    return fb_same_text(fb_text_of(event, "type"), "hitbox") && fb_size_of(boxes) ? boxes : NULL;
}

/* When only the start moves, the boxes stay with their frames. Otherwise they go along with the start. */
static bool fit_boxes(json_t *boxes, EventSpan old, EventSpan span)
{
    int added = boxes && old.last == span.last ? old.first - span.first : 0;
    for (; added < 0 && fb_size_of(boxes) > 1; added++)
        json_array_remove(boxes, 0);
    for (; added > 0; added--)
        if (json_array_insert_new(boxes, 0, json_deep_copy(fb_item_of(boxes, 0))) != 0)
            return OUT_OF_MEMORY();
    return fb_resize_list(boxes, span.last - span.first + 1);
}

static bool write_span(json_t *event, EventSpan span, int length)
{
    EventSpan old = span_of(event);
    int lastFrame = (length ? length : MAX_ANIMATION_FRAMES) - 1;
    span.first = SDL_clamp(span.first, 0, lastFrame);
    span.last = span.isRange ? SDL_clamp(span.last, span.first, lastFrame) : span.first;
    if (!span.isRange)
        json_object_del(event, "endFrame");
    return fb_json_set(event, "frame", json_integer(span.first)) &&
           (!span.isRange || fb_json_set(event, "endFrame", json_integer(span.last))) &&
           fit_boxes(boxes_of(event), old, span);
}

bool fb_fit_event(json_t *event, int length)
{
    return span_of(event).last < length || write_span(event, span_of(event), length);
}

bool fb_set_event_span(Document *document, Part event, EventSpan span)
{
    Edit edit = fb_begin_lossy_edit(document, "Move event", event);
    json_t *json = fb_edit_part(&edit, as_kind(PART_EVENT, event));
    return fb_finish_edit(&edit, json && write_span(json, span, fb_sequence_length(document, event.index)));
}

static bool write_box(json_t *object, const char *const *keys, SDL_FRect box)
{
    const float values[] = { box.x, box.y, box.w, box.h };
    bool ok = true;
    for (int i = 0; ok && i < 4; i++)
        ok = fb_json_set(object, keys[i], fb_new_tidy_number(values[i]));
    return ok;
}

/* A moving hitbox is measured from the frame's corner. The list may be one that is being filled. */
static bool write_moving_box(Document *document, int sequence, int frame, json_t *boxes, int index, SDL_FRect box)
{
    SDL_FPoint pivot;
    if (!fb_find_pivot(document, sequence, frame, &pivot))
        return false;
    json_t *object = json_object();
    bool ok = write_box(object, fb_moving_box_keys, (SDL_FRect){ box.x + pivot.x, box.y + pivot.y, box.w, box.h });
    return (index < fb_size_of(boxes) ? fb_set_item(boxes, index, object) : fb_json_append(boxes, object)) && ok;
}

static int frame_within(EventSpan span, int frame)
{
    return SDL_clamp(frame, span.first, span.last);
}

SDL_FRect fb_event_box(Document *document, Part event, int frame)
{
    const json_t *json = event_json(document, event);
    if (!boxes_of(json))
        return fb_read_box(fb_quietly(fb_value_of(json, "data")), fb_fixed_box_keys);
    frame = frame_within(span_of(json), frame);
    SDL_FRect box =
        fb_read_box(fb_quietly(fb_item_of(boxes_of(json), frame - span_of(json).first)), fb_moving_box_keys);
    SDL_FPoint pivot = { 0, 0 };
    fb_find_pivot(document, event.index, frame, &pivot);
    return (SDL_FRect){ box.x - pivot.x, box.y - pivot.y, box.w, box.h };
}

bool fb_set_event_box(Document *document, Part event, int frame, SDL_FRect box)
{
    if (!fb_is_box(box))
        return FAIL("a box needs a finite place, and a size that is not negative");
    Edit edit = fb_begin_edit(document, "Change hitbox");
    json_t *data = fb_edit_part(&edit, as_kind(PART_EVENT_DATA, event));
    const json_t *json = fb_part_json(edit.root, as_kind(PART_EVENT, event));
    if (!data || !boxes_of(json))
        return fb_finish_edit(&edit, data && write_box(data, fb_fixed_box_keys, box));
    frame = frame_within(span_of(json), frame);
    return fb_finish_edit(
        &edit, write_moving_box(document, event.index, frame, boxes_of(json), frame - span_of(json).first, box));
}

bool fb_is_box_moving(const Document *document, Part event)
{
    return boxes_of(event_json(document, event)) != NULL;
}

bool fb_set_box_moving(Document *document, Part event, bool moving)
{
    if (fb_is_box_moving(document, event) == moving)
        return true;
    if (!fb_same_text(fb_text_of(event_json(document, event), "type"), "hitbox"))
        return FAIL("only a hitbox has boxes");
    EventSpan span = fb_event_span(document, event);
    SDL_FRect box = fb_event_box(document, event, span.first);
    SDL_FPoint pivot;
    Edit edit = fb_begin_edit(document, "Change hitbox");
    json_t *data = fb_find_pivot(document, event.index, span.first, &pivot)
                       ? fb_edit_part(&edit, as_kind(PART_EVENT_DATA, event))
                       : NULL;
    fb_remove_keys(data, moving ? fb_fixed_box_keys : FB_LIST("boxes"));
    bool ok = data && (moving ? fb_json_set(data, "boxes", json_array()) : write_box(data, fb_fixed_box_keys, box));
    for (int frame = span.first; ok && moving && frame <= span.last; frame++)
        ok = write_moving_box(document, event.index, frame, fb_value_of(data, "boxes"), frame - span.first, box);
    return fb_finish_edit(&edit, ok);
}
