#include "Formats/Export/sequence_editing.h"

#include "Core/error.h"
#include "Formats/Json/json_reading.h"

#include <math.h>

static bool is_positive(json_t *number)
{
    return fb_json_number(fb_json_root(number, "", NULL), 0, HUGE_VAL, 0) > 0;
}

void fb_remove_from_frames(const json_t *pictures, const char *key)
{
    const json_t *frames = json_object_get(pictures, "frames");
    for (size_t i = 0; i < json_array_size(frames); i++)
        json_object_del(json_array_get(frames, i), key);
}

static bool amend_sockets(json_t *pictures, json_t *sockets)
{
    bool ok = json_is_object(json_object_get(pictures, "sockets")) || fb_json_set(pictures, "sockets", json_object());
    for (void *socket = json_object_iter(sockets); ok && socket; socket = json_object_iter_next(sockets, socket))
        if (!json_is_null(json_object_iter_value(socket)))
            ok = fb_json_set(json_object_get(pictures, "sockets"), json_object_iter_key(socket),
                             json_deep_copy(json_object_iter_value(socket)));
    return ok;
}

/* An amendment's pivot and sockets are for every facing. */
static bool amend_pictures(json_t *pictures, const json_t *amendment)
{
    json_t *pivot = json_object_get(amendment, "pivot");
    json_t *sockets = json_object_get(amendment, "sockets");
    if (pivot && !json_is_null(pivot)) {
        json_object_del(pictures, "pivot");
        fb_remove_from_frames(pictures, "pivot");
    }
    return !json_is_object(sockets) || amend_sockets(pictures, sockets);
}

/* A duration of 0 in the list leaves that frame's as it was. */
static bool amend_durations(json_t *sequence, json_t *durations)
{
    json_t *old = json_object_get(sequence, "frameDurations");
    if (!json_is_array(old))
        return fb_json_set(sequence, "frameDurations", json_incref(durations));
    for (size_t i = 0; i < json_array_size(durations); i++)
        if (is_positive(json_array_get(durations, i)))
            json_array_set(old, i, json_array_get(durations, i));
    return true;
}

static bool amend_key(json_t *sequence, const char *key, json_t *value)
{
    bool isRate = fb_list_has(FB_LIST("fps", "frameDuration"), key);
    json_t *rows = json_object_get(sequence, "facingRows");
    if (json_is_null(value) || fb_same_text(key, "sockets") || (isRate && !is_positive(value)))
        return true;
    if (fb_same_text(key, "frameDurations"))
        return amend_durations(sequence, value);
    if (fb_same_text(key, "facing") && json_array_size(rows) > 0)
        return json_array_set(rows, 0, value) == 0;
    if (fb_same_text(key, "events") && json_is_array(json_object_get(sequence, key)))
        return json_array_extend(json_object_get(sequence, key), value) == 0 || OUT_OF_MEMORY();
    return fb_json_set(sequence, key, json_incref(value));
}

bool fb_apply_amendment(json_t *sequence, json_t *amendment)
{
    if (is_positive(json_object_get(amendment, "fps")) || is_positive(json_object_get(amendment, "frameDuration"))) {
        json_object_del(sequence, "fps");
        json_object_del(sequence, "frameDuration");
        json_object_del(sequence, "frameDurations");
        fb_remove_from_frames(sequence, "duration");
    }
    bool ok = amend_pictures(sequence, amendment);
    const json_t *variants = json_object_get(sequence, "variants");
    for (size_t i = 0; ok && i < json_array_size(variants); i++)
        ok = amend_pictures(json_array_get(variants, i), amendment);

    for (void *member = json_object_iter(amendment); ok && member; member = json_object_iter_next(amendment, member))
        ok = amend_key(sequence, json_object_iter_key(member), json_object_iter_value(member));
    return ok;
}

/* In place. A name may have the "!" of an exception before it. */
static bool rename_use(json_t *use, const json_t *renames)
{
    const char *name = json_string_value(use);
    bool isException = name && *name == '!' && !json_object_get(renames, name);
    const char *renamed = name ? json_string_value(json_object_get(renames, name + isException)) : NULL;
    if (!renamed)
        return true;
    char *text = fb_format("%s%s", isException ? "!" : "", renamed);
    bool ok = (text && json_string_set(use, text) == 0) || OUT_OF_MEMORY();
    SDL_free(text);
    return ok;
}

/* A list of names, or one alone. */
static bool rename_uses(json_t *uses, const json_t *renames)
{
    bool ok = rename_use(uses, renames);
    for (size_t i = 0; ok && i < json_array_size(uses); i++)
        ok = rename_use(json_array_get(uses, i), renames);
    return ok;
}

bool fb_rename_uses_in_sequence(json_t *sequence, const json_t *renames)
{
    bool ok = rename_use(json_object_get(sequence, "nextAnimation"), renames) &&
              rename_uses(json_object_get(sequence, "animsToBlock"), renames);
    const json_t *events = json_object_get(sequence, "events");
    for (size_t i = 0; ok && i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (fb_same_text(json_string_value(json_object_get(event, "type")), "cancel"))
            ok = rename_uses(json_object_get(json_object_get(event, "data"), "allow"), renames);
    }
    return ok;
}

/* A state that names no animation plays the one of its own name, so it may now have to name one. */
static bool rename_in_state(json_t *states, size_t index, const json_t *renames)
{
    json_t *state = json_array_get(states, index);
    json_t *animation = json_object_get(state, "animationName");
    if (!json_is_string(animation))
        animation = json_object_get(state, "animation");
    if (json_is_string(animation))
        return rename_use(animation, renames);

    json_t *name = json_is_string(state) ? state : json_object_get(state, "name");
    json_t *renamed = json_object_get(renames, json_string_value(name));
    if (renamed && name == state && json_array_set_new(states, index, json_pack("{s:O}", "name", name)) != 0)
        return OUT_OF_MEMORY();
    return !renamed || fb_json_set(json_array_get(states, index), "animationName", json_copy(renamed));
}

bool fb_rename_uses_in_graph(json_t *graph, const json_t *renames)
{
    json_t *states = json_object_get(graph, "states");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(states); i++)
        ok = rename_in_state(states, i, renames);
    return ok;
}
