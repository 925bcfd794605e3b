/* The part of a frame table that lies across frames: events, hurtboxes and sections. */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"

#include <string.h>

typedef struct RangeKeys {
    const char *list, *first, *last;
} RangeKeys;

static const RangeKeys KEYS[RANGE_KIND_COUNT] = {
    [RANGE_EVENT] = { "events", "frame", "endFrame" },
    [RANGE_HURTBOX] = { "hurtboxes", "frame", "endFrame" },
    [RANGE_SECTION] = { "sections", "from", "to" },
};

/* The object that may have `boxes`. */
static json_t *box_holder(RangeKind kind, json_t *range)
{
    if (kind == RANGE_HURTBOX)
        return range;
    return kind == RANGE_EVENT && fb_same_text(fb_text_of(range, "type"), "hitbox") ? fb_value_of(range, "data") : NULL;
}

/* A sound on two frames is two sounds, but a hitbox on two is one hit. */
static bool can_stretch(const json_t *entry)
{
    RangeKind kind = (RangeKind)fb_count_of(entry, "kind", 0);
    json_t *range = fb_value_of(entry, "json");
    return fb_value_of(range, KEYS[kind].last) || box_holder(kind, range);
}

/* The same for a copy of the range, so that frames pasted beside their originals join those. */
static char *new_id(RangeKind kind, const char *name, int index, const json_t *range)
{
    char *text = fb_json_to_line(range, JSON_COMPACT);
    char *id =
        text ? fb_format("%d %d %x %s", (int)kind, index, (unsigned)fb_hash_bytes(text, strlen(text)), name) : NULL;
    SDL_free(text);
    return id;
}

static bool spread_range(json_t *table, RangeKind kind, const char *name, int index, json_t *range)
{
    if (!json_is_object(range))
        return true;
    const json_t *rows = fb_table_rows(table);
    int end = fb_size_of(rows) - 1;
    int first = SDL_min(fb_count_of(range, KEYS[kind].first, 0), end);
    int last = SDL_clamp(fb_count_of(range, KEYS[kind].last, kind == RANGE_HURTBOX ? end : first), first, end);
    const json_t *boxes = fb_value_of(box_holder(kind, range), "boxes");
    char *id = new_id(kind, name, index, range);
    bool ok = id && fb_json_set(fb_value_of(table, "ranges"), id,
                                json_pack("{s:i, s:s, s:O}", "kind", (int)kind, "name", name, "json", range));
    for (int frame = first; ok && frame <= last; frame++) {
        json_t *box = fb_item_of(boxes, SDL_min(frame - first, fb_size_of(boxes) - 1));
        ok = fb_json_set(fb_value_of(fb_item_of(rows, frame), "ranges"), id, box ? json_incref(box) : json_true());
    }
    SDL_free(id);
    return ok;
}

static bool spread_list(json_t *table, RangeKind kind, const char *name, const json_t *list)
{
    for (int i = 0; i < fb_size_of(list); i++)
        if (!spread_range(table, kind, name, i, fb_item_of(list, i)))
            return false;
    return true;
}

bool fb_spread_ranges(json_t *table, const json_t *sequence)
{
    json_t *hurtboxes = fb_value_of(sequence, "hurtboxes");
    for (void *member = json_object_iter(hurtboxes); member; member = json_object_iter_next(hurtboxes, member)) {
        const char *name = json_object_iter_key(member);
        json_t *named = json_object_iter_value(member);
        if (!spread_range(table, RANGE_HURTBOX, name, 0, named) || !spread_list(table, RANGE_HURTBOX, name, named))
            return false;
    }
    return spread_list(table, RANGE_EVENT, "", fb_value_of(sequence, "events")) &&
           spread_list(table, RANGE_SECTION, "", fb_value_of(sequence, "sections"));
}

FB_Facing fb_range_facing(const json_t *table, const char *id)
{
    json_t *range = fb_value_of(fb_value_of(fb_value_of(table, "ranges"), id), "json");
    return fb_facing_of(box_holder(fb_range_kind(table, id), range));
}

bool fb_is_held_section(const json_t *table, const char *id)
{
    const json_t *range = fb_value_of(fb_value_of(fb_value_of(table, "ranges"), id), "json");
    return fb_range_kind(table, id) == RANGE_SECTION && fb_json_bool(fb_quietly(fb_value_of(range, "sustain")), false);
}

static json_t *value_on(const json_t *rows, int frame, const char *id)
{
    return json_object_get(fb_value_of(fb_item_of(rows, frame), "ranges"), id);
}

/* A key that was left out stays so, while that still means the same. */
static bool write_frame(json_t *range, const char *key, int frame, int whenAbsent)
{
    return (!fb_value_of(range, key) && frame == whenAbsent) || fb_json_set(range, key, json_integer(frame));
}

static json_t *new_run(const json_t *entry, const char *id, const json_t *rows, int first)
{
    RangeKind kind = (RangeKind)fb_count_of(entry, "kind", 0);
    int last = first;
    while (can_stretch(entry) && value_on(rows, last + 1, id))
        last++;
    json_t *range = json_deep_copy(fb_value_of(entry, "json"));
    json_t *holder = box_holder(kind, range);
    bool hasBoxes = fb_size_of(fb_value_of(holder, "boxes")) > 0;
    bool ok = write_frame(range, KEYS[kind].first, first, 0) &&
              write_frame(range, KEYS[kind].last, last, kind == RANGE_HURTBOX ? fb_size_of(rows) - 1 : first);
    if (hasBoxes)
        json_array_clear(fb_value_of(holder, "boxes"));
    for (int frame = first; ok && hasBoxes && frame <= last; frame++)
        ok = fb_json_append_to(holder, "boxes", json_incref(value_on(rows, frame, id)));
    return fb_json_if(ok, range);
}

/* Lists of them, by id. */
static json_t *find_runs(const json_t *table)
{
    const json_t *rows = fb_table_rows(table);
    json_t *runs = json_object();
    bool ok = true;
    for (int frame = 0; ok && frame < fb_size_of(rows); frame++) {
        json_t *ranges = fb_value_of(fb_item_of(rows, frame), "ranges");
        for (void *member = json_object_iter(ranges); ok && member; member = json_object_iter_next(ranges, member)) {
            const char *id = json_object_iter_key(member);
            const json_t *entry = fb_value_of(fb_value_of(table, "ranges"), id);
            if (!can_stretch(entry) || !value_on(rows, frame - 1, id))
                ok = fb_json_append_to(runs, id, new_run(entry, id, rows, frame));
        }
    }
    return fb_json_if(ok, runs);
}

static bool add_run(json_t *sequence, const json_t *entry, json_t *run)
{
    RangeKind kind = (RangeKind)fb_count_of(entry, "kind", 0);
    if (kind != RANGE_HURTBOX)
        return fb_json_append_to(sequence, KEYS[kind].list, json_incref(run));
    if (!fb_value_of(sequence, "hurtboxes") && !fb_json_set(sequence, "hurtboxes", json_object()))
        return false;
    json_t *hurtboxes = fb_value_of(sequence, "hurtboxes");
    const char *name = fb_text_of(entry, "name");
    json_t *earlier = fb_value_of(hurtboxes, name);
    if (json_is_array(earlier))
        return fb_json_append(earlier, json_incref(run));
    return fb_json_set(hurtboxes, name, earlier ? json_pack("[O, O]", earlier, run) : json_incref(run));
}

bool fb_gather_ranges(json_t *sequence, const json_t *table)
{
    json_array_clear(fb_value_of(sequence, "events"));
    json_array_clear(fb_value_of(sequence, "sections"));
    json_object_clear(fb_value_of(sequence, "hurtboxes"));
    json_t *entries = fb_value_of(table, "ranges");
    json_t *runs = find_runs(table);
    bool ok = runs != NULL;
    for (void *entry = json_object_iter(entries); ok && entry; entry = json_object_iter_next(entries, entry)) {
        const json_t *list = fb_value_of(runs, json_object_iter_key(entry));
        if (fb_size_of(list) > 1 && fb_is_held_section(table, json_object_iter_key(entry)))
            ok = FAIL("that would part the frames of the held section: shorten or remove it first");
        for (int i = 0; ok && i < fb_size_of(list); i++)
            ok = add_run(sequence, json_object_iter_value(entry), fb_item_of(list, i));
    }
    json_decref(runs);
    return ok;
}

static const json_t *entry_at(const json_t *table, void *member)
{
    return fb_value_of(fb_value_of(table, "ranges"), json_object_iter_key(member));
}

static bool has_hurtbox(const json_t *table, const json_t *row)
{
    json_t *ranges = fb_value_of(row, "ranges");
    for (void *member = json_object_iter(ranges); member; member = json_object_iter_next(ranges, member))
        if (fb_range_kind(table, json_object_iter_key(member)) == RANGE_HURTBOX)
            return true;
    return false;
}

/* It also takes its neighbour's hurtboxes if it has none, or nothing could hit it. */
bool fb_join_surrounding_ranges(const json_t *table, json_t *row, const json_t *before, const json_t *after)
{
    json_t *own = fb_value_of(row, "ranges");
    json_t *ranges = fb_value_of(before ? before : after, "ranges");
    bool needsHurtboxes = !has_hurtbox(table, row);
    for (void *member = json_object_iter(ranges); member; member = json_object_iter_next(ranges, member)) {
        const char *id = json_object_iter_key(member);
        bool surrounds =
            before && fb_value_of(fb_value_of(after, "ranges"), id) && can_stretch(entry_at(table, member));
        bool joins = fb_range_kind(table, id) == RANGE_HURTBOX ? needsHurtboxes : surrounds;
        if (joins && !fb_value_of(own, id) && !fb_json_set(own, id, json_incref(json_object_iter_value(member))))
            return false;
    }
    return true;
}
