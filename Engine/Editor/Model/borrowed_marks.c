/* The boxes and events that come with another sequence's frames, written out as a bank would have them. */
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

#include <string.h>

/* The engine has the items of a list or a point as values too, under keys such as "allow.0". */
static bool is_item_of_field(const char *type, const char *key)
{
    char field[16];
    SDL_snprintf(field, sizeof field, "%.*s", (int)strcspn(key, "."), key);
    return strchr(key, '.') && fb_event_type_has_key(type, field);
}

static bool write_values(json_t *data, const FB_FrameEvent *event)
{
    for (const FB_EventValue *value = event->data; value < event->data + event->dataCount; value++)
        if (!is_item_of_field(event->type, value->key) &&
            !fb_json_set(data, value->key, value->text ? json_string(value->text) : fb_json_new_number(value->number)))
            return false;
    for (const char *const *name = event->allow; name && *name; name++)
        if (!fb_json_append_to(data, "allow", json_string(*name)))
            return false;
    if (event->offset.x == 0 && event->offset.y == 0)
        return true;
    return fb_json_set(data, "offset", fb_new_tidy_point(event->offset));
}

static json_t *new_event(const FB_FrameEvent *event)
{
    json_t *json = json_pack("{s:i, s:s, s:{}}", "frame", event->frame, "type", event->type, "data");
    json_t *data = fb_value_of(json, "data");
    bool ok = (json || OUT_OF_MEMORY()) && write_values(data, event);
    if (ok && fb_event_effect(event) == EFFECT_HITBOX)
        ok = fb_write_box_range((BoxJson){ json, data }, event);
    else if (ok && event->frameCount)
        ok = fb_json_set(json, "endFrame", json_integer(event->frame + event->frameCount - 1));
    return fb_json_if(ok, json);
}

bool fb_write_borrowed_marks(Document *document, int sequence, json_t *json)
{
    if (!fb_json_set(json, "hurtboxes", json_object()))
        return false;
    for (Mark mark = { MARK_HURTBOX, 0 }; mark.index < fb_count_marks(document, sequence, mark.kind); mark.index++) {
        FB_FrameEvent range = fb_read_mark(document, sequence, mark);
        if (!range.type)
            continue;
        json_t *hurtbox = json_object();
        if (!fb_json_append_to(fb_value_of(json, "hurtboxes"), range.type, hurtbox) ||
            !fb_write_box_range((BoxJson){ hurtbox, hurtbox }, &range))
            return false;
    }
    for (Mark mark = { MARK_INHERITED_EVENT, 0 }; mark.index < fb_count_marks(document, sequence, mark.kind);
         mark.index++) {
        FB_FrameEvent event = fb_read_mark(document, sequence, mark);
        if (!fb_json_append_to(json, "events", new_event(&event)))
            return false;
    }
    return true;
}
