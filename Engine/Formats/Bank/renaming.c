#include "Formats/Bank/renaming.h"

#include "Formats/Bank/sequence_keys.h"

/* With `asRules`, a name may have the "!" of an exception before it. */
static bool rename_use(json_t *use, const json_t *renames, bool asRules, bool *isGone)
{
    const char *name = json_string_value(use);
    bool isException = asRules && name && *name == '!' && !json_object_get(renames, name);
    const json_t *renamed = name ? json_object_get(renames, name + isException) : NULL;
    *isGone = json_is_null(renamed);
    if (!json_is_string(renamed))
        return true;
    char *text = fb_format("%s%s", isException ? "!" : "", json_string_value(renamed));
    bool ok = json_string_set(use, text) == 0;
    SDL_free(text);
    return ok || OUT_OF_MEMORY();
}

bool fb_rename_uses(json_t *owner, const char *key, const json_t *renames)
{
    json_t *uses = json_object_get(owner, key);
    bool isList = fb_list_has(FB_LIST("animsToBlock", "allow", "switchesTo"), key);
    bool asRules = fb_same_text(key, "animsToBlock");
    bool isGone = false;
    for (size_t i = json_array_size(uses); i-- > 0;) {
        if (!rename_use(json_array_get(uses, i), renames, asRules, &isGone))
            return false;
        if (isGone)
            json_array_remove(uses, i);
    }
    if (!rename_use(uses, renames, asRules, &isGone))
        return false;
    if (!isGone || fb_key_gives_frames(key) || fb_same_text(key, "animationName"))
        return true;

    /* An empty list does not mean what an absent one does. */
    return isList ? fb_json_set(owner, key, json_array()) : json_object_del(owner, key) == 0;
}

bool fb_rename_uses_in_sequence(json_t *sequence, const json_t *renames)
{
    const json_t *variants = json_object_get(sequence, "variants");
    const json_t *events = json_object_get(sequence, "events");
    bool ok = true;
    for (int i = 0; ok && fb_sequence_key(KEY_NAMES_ANIMATIONS, i); i++)
        ok = fb_rename_uses(sequence, fb_sequence_key(KEY_NAMES_ANIMATIONS, i), renames);
    for (size_t i = 0; ok && i < json_array_size(variants); i++)
        ok = fb_rename_uses_in_sequence(json_array_get(variants, i), renames);
    for (size_t i = 0; ok && i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (fb_same_text(fb_text_of(event, "type"), "cancel"))
            ok = fb_rename_uses(json_object_get(event, "data"), "allow", renames);
    }
    return ok;
}

/* A state that names no animation plays the one of its own name, so it may now have to name one. */
static bool rename_in_state(json_t *state, const json_t *renames)
{
    if (fb_value_of(state, "animationName"))
        return fb_rename_uses(state, "animationName", renames);
    json_t *renamed = fb_value_of(renames, fb_text_of(state, "name"));
    return !renamed || fb_json_set(state, "animationName", json_copy(renamed));
}

bool fb_rename_uses_in_graph(json_t *graph, const json_t *renames)
{
    json_t *states = json_object_get(graph, "states");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(states); i++)
        ok = rename_in_state(json_array_get(states, i), renames);
    return ok;
}
