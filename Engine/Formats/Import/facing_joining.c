#include "Formats/Import/facing_joining.h"

#include "Animation/Set/facing.h"
#include "Core/error.h"
#include "Formats/Import/direction_names.h"
#include "Formats/Json/json_writing.h"

/* What each facing has of its own. The rest is shared. */
static const char *const OWN_KEYS[] = { "spritesheetId", "startFrame", "frameCount", "cells",
                                        "frames",        "pivot",      "sockets",    NULL };

/* The sequences whose names are the same without their directions. */
typedef struct Family {
    json_t *members[FACING_COUNT]; /* the one at FB_FACING_NONE has the family's own name */
    json_t *first;                 /* of those with a direction */
    FB_Facing firstFacing;
    json_t *twin; /* one whose facing another has already */
    int count;    /* with a direction */
    bool joined;
} Family;

typedef struct Joining {
    Problems *problems;
    const char *path;
    Names names;
    ARRAY(Family) families; /* in the order of their names */
    IdMap familyNumbers;    /* by the address of each sequence with a direction */
} Joining;

static const char *name_of(const json_t *sequence)
{
    return json_string_value(json_object_get(sequence, "name"));
}

static bool add_to_family(Joining *joining, json_t *sequence)
{
    if (!name_of(sequence))
        return true;
    FB_Facing facing = FB_FACING_NONE;
    char *name = fb_name_without_direction(name_of(sequence), &facing);
    uint32_t number = name ? fb_add_name(&joining->names, *name ? name : "default") : 0;
    SDL_free(name);
    if (!number || ((int)number > joining->families.count && !ARRAY_PUSH(joining->families, (Family){ 0 })))
        return false;

    Family *family = &joining->families.items[number - 1];
    if (family->members[facing])
        family->twin = sequence;
    family->members[facing] = sequence;
    if (facing == FB_FACING_NONE)
        return true;
    if (family->count++ == 0) {
        family->first = sequence;
        family->firstFacing = facing;
    }
    return fb_id_map_set(&joining->familyNumbers, (uintptr_t)sequence, number);
}

static size_t count_frames(const json_t *sequence)
{
    return json_array_size(json_object_get(sequence, "frames")) + json_array_size(json_object_get(sequence, "cells")) +
           (size_t)json_integer_value(json_object_get(sequence, "frameCount"));
}

static bool same_value(const json_t *a, const json_t *b, const char *key)
{
    const json_t *first = json_object_get(a, key);
    const json_t *second = json_object_get(b, key);
    return first == second || json_equal(first, second);
}

static bool has_shared_keys_of(json_t *sequence, json_t *other)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(other, key, value)
    {
        if (!fb_same_text(key, "name") && !fb_list_has(OWN_KEYS, key) && !same_value(sequence, other, key))
            return false;
    }
    return true;
}

static bool play_alike(json_t *a, json_t *b)
{
    const json_t *framesOfA = json_object_get(a, "frames");
    const json_t *framesOfB = json_object_get(b, "frames");
    for (size_t i = 0; i < count_frames(a); i++)
        if (!same_value(json_array_get(framesOfA, i), json_array_get(framesOfB, i), "duration"))
            return false;
    return has_shared_keys_of(a, b) && has_shared_keys_of(b, a);
}

/* Why it cannot be joined, and the sequence at fault; NULL if it can. */
static const char *find_obstacle(const Family *family, const json_t **culprit)
{
    *culprit = family->twin;
    if (*culprit)
        return "faces the same way as another";
    *culprit = family->members[FB_FACING_NONE];
    if (*culprit)
        return "has that name already";
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        json_t *member = family->members[facing];
        *culprit = member;
        if (member && count_frames(member) != count_frames(family->first))
            return "has another number of frames";
        if (member && !play_alike(member, family->first))
            return "has other timing or events";
    }
    return NULL;
}

static bool add_variant(json_t *sequence, const json_t *member, FB_Facing facing)
{
    json_t *variant = json_pack("{s:s}", "facing", fb_facing_name(facing));
    if (!fb_json_append_to(sequence, "variants", variant))
        return false;
    for (const char *const *key = OWN_KEYS; *key; key++) {
        json_t *value = json_object_get(member, *key);
        if (value && !fb_json_set(variant, *key, json_incref(value)))
            return false;
    }
    return true;
}

/* A direction in one name alone is as likely part of it: "knock_back", "power_up". */
static bool join_family(const Joining *joining, Family *family, const char *name)
{
    if (family->count < 2)
        return true;
    const json_t *culprit = NULL;
    const char *obstacle = find_obstacle(family, &culprit);
    if (obstacle) {
        fb_add_problem(joining->problems, SEVERITY_WARNING, joining->path, NULL,
                       "\"%s\" and its other facings are not joined as \"%s\", because \"%s\" %s",
                       name_of(family->first), name, name_of(culprit), obstacle);
        return true;
    }
    family->joined = true;
    json_t *sequence = family->first;
    if (!fb_json_set(sequence, "name", json_string(name)) ||
        !fb_json_set(sequence, "facing", json_string(fb_facing_name(family->firstFacing))))
        return false;
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        const json_t *member = family->members[facing];
        if (member && member != sequence && !add_variant(sequence, member, (FB_Facing)facing))
            return false;
    }
    return true;
}

static bool became_variant(const Joining *joining, const json_t *sequence)
{
    uint32_t number = fb_id_map_get(&joining->familyNumbers, (uintptr_t)sequence);
    const Family *family = number ? &joining->families.items[number - 1] : NULL;
    return family && family->joined && family->first != sequence;
}

static bool join_sequences(Joining *joining, const json_t *sequences, json_t *kept)
{
    for (size_t i = 0; i < json_array_size(sequences); i++)
        if (!add_to_family(joining, json_array_get(sequences, i)))
            return false;
    for (int i = 0; i < joining->families.count; i++)
        if (!join_family(joining, &joining->families.items[i], joining->names.texts.items[i]))
            return false;
    for (size_t i = 0; i < json_array_size(sequences); i++) {
        json_t *sequence = json_array_get(sequences, i);
        if (!became_variant(joining, sequence) && !fb_json_append(kept, json_incref(sequence)))
            return false;
    }
    return true;
}

bool fb_join_facings(Bank *bank, Problems *problems, const char *path)
{
    Joining joining = { .problems = problems, .path = path };
    json_t *kept = json_array();
    bool ok = join_sequences(&joining, json_object_get(bank->json, "sequences"), kept);
    if (ok)
        ok = fb_json_set(bank->json, "sequences", json_incref(kept));
    json_decref(kept);
    fb_free_names(&joining.names);
    ARRAY_FREE(joining.families);
    fb_free_id_map(&joining.familyNumbers);
    return ok;
}
