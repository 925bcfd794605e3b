#include "Editor/Model/event_edits.h"

#include "Editor/Model/mark_editing.h"
#include "Editor/Model/sequence_edits.h"
#include "Formats/Json/json_parsing.h"

typedef struct EventType {
    const char *name;
    const char *startingData;
    const char *const *keys;
} EventType;

static const EventType TYPES[] = {
    { "sound", "{\"soundPath\": \"\", \"volume\": 1}", FB_LIST("soundPath", "soundId", "volume") },
    { "hitbox", "{\"offsetX\": 8, \"offsetY\": -16, \"width\": 16, \"height\": 16}",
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

EventSpan fb_span_within(EventSpan span, int length)
{
    int lastFrame = (length ? length : MAX_ANIMATION_FRAMES) - 1;
    span.first = SDL_clamp(span.first, 0, lastFrame);
    span.last = span.isRange ? SDL_clamp(span.last, span.first, lastFrame) : span.first;
    return span;
}

bool fb_write_span(json_t *range, json_t *boxes, EventSpan old, EventSpan span, int length)
{
    span = fb_span_within(span, length);
    if (!fb_json_set(range, "frame", json_integer(span.first)))
        return false;
    if (!span.isRange)
        json_object_del(range, "endFrame");
    else if (!fb_json_set(range, "endFrame", json_integer(span.last)))
        return false;
    return fit_boxes(fb_size_of(boxes) ? boxes : NULL, old, span);
}

static bool write_span(json_t *event, EventSpan span, int length)
{
    return fb_write_span(event, boxes_of(event), span_of(event), span, length);
}

bool fb_set_event_span(Document *document, Part event, EventSpan span)
{
    Edit edit = fb_begin_edit(document, "Move event");
    json_t *json = fb_edit_part(&edit, as_kind(PART_EVENT, event));
    return fb_finish_edit(&edit, json && write_span(json, span, fb_sequence_length(document, event.index)));
}

bool fb_event_type_has_key(const char *type, const char *key)
{
    return fb_list_has(find_type(type).keys, key);
}

/* Only values that nobody has chosen go, and none are added over boxes that an earlier type left. */
static bool swap_starting_data(json_t *data, const char *oldType, const char *type)
{
    json_t *old = fb_json_from_text(find_type(oldType).startingData, 0, NULL);
    json_t *starting = fb_json_from_text(find_type(type).startingData, 0, NULL);
    for (void *member = json_object_iter(old); member; member = json_object_iter_next(old, member))
        if (json_equal(json_object_iter_value(member), json_object_get(data, json_object_iter_key(member))))
            json_object_del(data, json_object_iter_key(member));
    bool hasBoxes = fb_same_text(type, "hitbox") && fb_size_of(fb_value_of(data, "boxes"));
    bool ok = old && starting && (hasBoxes || json_object_update_missing(data, starting) == 0);
    json_decref(old);
    json_decref(starting);
    return ok || OUT_OF_MEMORY();
}

static bool change_type(json_t *event, json_t *data, const char *type)
{
    if (!swap_starting_data(data, fb_text_of(event, "type"), type) ||
        !fb_json_set(event, "type", fb_json_new_text(type)))
        return false;
    EventSpan span = span_of(event);
    span.isRange |= fb_same_text(type, "cancel");
    return write_span(event, span, 0);
}

bool fb_set_event_type(Document *document, Part event, const char *type)
{
    Edit edit = fb_begin_edit(document, "Change event type");
    json_t *json = fb_edit_part(&edit, as_kind(PART_EVENT, event));
    if (!json || fb_same_text(fb_text_of(json, "type"), type))
        return fb_finish_edit(&edit, json != NULL);
    json_t *data = fb_edit_part(&edit, as_kind(PART_EVENT_DATA, event));
    return fb_finish_edit(&edit, data && change_type(json, data, type));
}
