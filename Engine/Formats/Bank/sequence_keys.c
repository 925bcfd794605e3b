#include "Formats/Bank/sequence_keys.h"

#include "Formats/Bank/bank_values.h"
#include "Formats/Json/json_origins.h"
#include "Formats/Json/json_writing.h"

/* How an amendment's value meets the one that the imported animation has. */
typedef enum Merging {
    MERGE_REPLACE,
    MERGE_APPEND,  /* lists */
    MERGE_BY_NAME, /* objects */
    MERGE_BY_FRAME /* lists of a number for each frame, where 0 leaves the one that was there */
} Merging;

typedef struct SequenceKey {
    const char *name;
    bool givesFrames;
    bool inVariants;  /* a variant can have it too */
    bool everyFacing; /* and takes the sequence's otherwise, so an amendment's is for them all */
    unsigned roles;
    Merging merging;
    const char *const *overrules; /* other keys, which an amendment with this one drops */
    const char *frameKey;         /* likewise, of each listed frame */
} SequenceKey;

static const char *const TIMING_KEYS[] = { "fps", "frameDuration", "frameDurations", NULL };

const char *const fb_cell_keys[] = { "startFrame", "frameCount", "cells", NULL };

static const SequenceKey KEYS[] = {
    { .name = "name" },
    { .name = "description" },
    { "spritesheetId", .givesFrames = true, .inVariants = true },
    { "startFrame", .givesFrames = true, .inVariants = true },
    { "frameCount", .givesFrames = true, .inVariants = true },
    { "cells", .givesFrames = true, .inVariants = true },
    { "frames", .givesFrames = true, .inVariants = true },
    { "from", .givesFrames = true, .inVariants = true, .roles = KEY_NAMES_ANIMATIONS },
    { "pivot", .inVariants = true, .everyFacing = true, .frameKey = "pivot" },
    { "sockets", .inVariants = true, .everyFacing = true, .roles = KEY_IS_ON_FRAMES, .merging = MERGE_BY_NAME },
    { "facing", .inVariants = true },
    { "facingRows", .givesFrames = true },
    { "variants", .givesFrames = true },
    { "fps", .overrules = TIMING_KEYS, .frameKey = "duration" },
    { "frameDuration", .overrules = TIMING_KEYS, .frameKey = "duration" },
    { "frameDurations", .roles = KEY_IS_ON_FRAMES, .merging = MERGE_BY_FRAME },
    { "speed", .roles = KEY_SAYS_HOW_IT_PLAYS },
    { "direction", .roles = KEY_SAYS_HOW_IT_PLAYS },
    { "repeat", .roles = KEY_SAYS_HOW_IT_PLAYS },
    { "sections", .roles = KEY_IS_ON_FRAMES | KEY_SAYS_HOW_IT_PLAYS },
    { "loop", .roles = KEY_SAYS_HOW_IT_PLAYS },
    { "holdLastFrame", .roles = KEY_SAYS_HOW_IT_PLAYS },
    { "nextAnimation", .roles = KEY_NAMES_ANIMATIONS | KEY_SAYS_HOW_IT_PLAYS },
    { "animsToBlock", .roles = KEY_NAMES_ANIMATIONS | KEY_SAYS_HOW_IT_PLAYS },
    { "events", .roles = KEY_IS_ON_FRAMES, .merging = MERGE_APPEND },
    { .name = "keepEvents" },
    { "hurtboxes", .roles = KEY_IS_ON_FRAMES, .merging = MERGE_BY_NAME },
    { "motion", .roles = KEY_IS_ON_FRAMES },
    { "keepSide", .roles = KEY_SAYS_HOW_IT_PLAYS },
};

/* A game's own key is amended as a plain one is. */
static SequenceKey find_key(const char *name)
{
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++)
        if (fb_same_text(KEYS[i].name, name))
            return KEYS[i];
    return (SequenceKey){ .name = name };
}

bool fb_open_sequence(JsonAt at, bool isVariant)
{
    const char *names[SDL_arraysize(KEYS) + 1] = { 0 };
    int count = 0;
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++)
        if (!isVariant || KEYS[i].inVariants)
            names[count++] = KEYS[i].name;
    return fb_open_object(at, names);
}

bool fb_has_frames_besides(const json_t *sequence, const char *key)
{
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++)
        if (KEYS[i].givesFrames && fb_value_of(sequence, KEYS[i].name) && !fb_same_text(KEYS[i].name, key))
            return true;
    return false;
}

bool fb_has_own_frames(const json_t *sequence)
{
    return fb_has_frames_besides(sequence, NULL);
}

bool fb_key_gives_frames(const char *key)
{
    return find_key(key).givesFrames;
}

void fb_remove_from_frames(const json_t *facing, const char *key)
{
    const json_t *frames = json_object_get(facing, "frames");
    for (size_t i = 0; key && i < json_array_size(frames); i++)
        json_object_del(json_array_get(frames, i), key);
}

static bool is_zero(const json_t *number)
{
    return !number || fb_json_number(fb_quietly(number), 0, 0, 1) == 0;
}

/* The sequence may be changed later, so it shares a value only with an amendment that is a copy itself. */
static bool graft(const JsonAt *container, const char *key, int index, const JsonAt *value)
{
    json_t *json = value->origins ? json_incref(value->json) : json_deep_copy(value->json);
    return fb_json_graft(container, key, index, value->json ? json : json_null(), *value);
}

static bool merge_items(const JsonAt *old, const JsonAt *list, Merging merging)
{
    for (int i = 0; i < (int)json_array_size(list->json); i++) {
        JsonAt item = fb_json_element(list, i);
        if (merging == MERGE_BY_FRAME && is_zero(item.json))
            continue;
        int index = merging == MERGE_APPEND ? (int)json_array_size(old->json) : i;
        if (!graft(old, NULL, index, &item))
            return false;
    }
    return true;
}

static bool merge_members(const JsonAt *old, const JsonAt *object)
{
    for (void *member = json_object_iter(object->json); member; member = json_object_iter_next(object->json, member)) {
        const char *name = json_object_iter_key(member);
        JsonAt value = fb_json_member(object, name);
        if (value.json && !graft(old, name, 0, &value))
            return false;
    }
    return true;
}

/* A value of the wrong shape takes the old one's place, for the compiler to find. */
static bool merge_value(const JsonAt *facing, SequenceKey key, const JsonAt *value)
{
    JsonAt old = fb_json_member(facing, key.name);
    bool areLists = json_is_array(old.json) && json_is_array(value->json);
    bool areAsLong = json_array_size(old.json) == json_array_size(value->json);
    if (areLists && (key.merging == MERGE_APPEND || (key.merging == MERGE_BY_FRAME && areAsLong)))
        return merge_items(&old, value, key.merging);
    if (key.merging == MERGE_BY_NAME && json_is_object(old.json) && json_is_object(value->json))
        return merge_members(&old, value);
    return graft(facing, key.name, 0, value);
}

static bool amend_variant(const JsonAt *variant, SequenceKey key, const JsonAt *value)
{
    fb_remove_from_frames(variant->json, key.frameKey);
    if (key.merging == MERGE_BY_NAME && json_object_size(fb_value_of(variant->json, key.name)))
        return merge_value(variant, key, value);
    json_object_del(variant->json, key.name);
    return true;
}

static bool amend_key(const JsonAt *sequence, SequenceKey key, const JsonAt *value)
{
    JsonAt rows = fb_json_member(sequence, "facingRows");
    if (fb_same_text(key.name, "facing") && json_array_size(rows.json))
        return graft(&rows, NULL, 0, value);

    JsonAt variants = fb_json_member(sequence, "variants");
    for (size_t i = 0; key.everyFacing && i < json_array_size(variants.json); i++) {
        JsonAt variant = fb_json_element(&variants, (int)i);
        if (!amend_variant(&variant, key, value))
            return false;
    }
    return merge_value(sequence, key, value);
}

static bool is_given(const json_t *amendment, const char *key)
{
    const json_t *value = fb_value_of(amendment, key);
    if (fb_same_text(key, "frameDuration"))
        return !is_zero(value);
    return value && !fb_same_text(key, "name");
}

bool fb_apply_amendment(const JsonAt *sequence, const JsonAt *amendment)
{
    json_t *given = amendment->json;
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        if (is_given(given, KEYS[i].name)) {
            fb_remove_keys(sequence->json, KEYS[i].overrules);
            fb_remove_from_frames(sequence->json, KEYS[i].frameKey);
        }
    }
    for (void *member = json_object_iter(given); member; member = json_object_iter_next(given, member)) {
        const char *name = json_object_iter_key(member);
        JsonAt value = fb_json_member(amendment, name);
        if (is_given(given, name) && !amend_key(sequence, find_key(name), &value))
            return false;
    }
    return true;
}

const char *fb_sequence_key(KeyRole role, int position)
{
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++)
        if ((KEYS[i].roles & role) && position-- == 0)
            return KEYS[i].name;
    return NULL;
}
