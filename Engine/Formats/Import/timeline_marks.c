#include "Formats/Import/timeline_marks.h"

#include "Core/error.h"
#include "Formats/Compile/bank_compiler.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_BYTES_PER_MARK = 128 };

/* The rest of its name, or NULL if that does not begin so. */
static const char *after_prefix(const Slice *slice, const char *prefix)
{
    return SDL_strncasecmp(slice->name, prefix, strlen(prefix)) == 0 ? slice->name + strlen(prefix) : NULL;
}

static bool is_box(const Slice *slice)
{
    return after_prefix(slice, "hit") || after_prefix(slice, "hurt");
}

/* NULL if it is no socket. */
static const char *socket_name(const Slice *slice)
{
    const char *name = after_prefix(slice, "socket:");
    if (name)
        name += strspn(name, " ");
    return name && *name ? name : NULL;
}

static int compare_keys(const void *a, const void *b)
{
    return ((const SliceKey *)a)->frame - ((const SliceKey *)b)->frame;
}

static int compare_cues(const void *first, const void *second)
{
    const Cue *a = first;
    const Cue *b = second;
    return a->frame != b->frame ? a->frame - b->frame : a->order - b->order;
}

void fb_sort_marks(Timeline *timeline)
{
    int kept = 0;
    for (int i = 0; i < timeline->slices.count; i++) {
        Slice slice = timeline->slices.items[i];
        if (!slice.keyCount)
            continue;
        SliceKey *keys = &timeline->keys.items[slice.firstKey];
        qsort(keys, (size_t)slice.keyCount, sizeof *keys, compare_keys);
        bool matters = is_box(&slice) || socket_name(&slice);
        for (int key = 0; key < slice.keyCount; key++)
            matters |= keys[key].hasPivot;
        if (matters)
            timeline->slices.items[kept++] = slice;
    }
    timeline->slices.count = kept;
    if (timeline->cues.count)
        qsort(timeline->cues.items, (size_t)timeline->cues.count, sizeof(Cue), compare_cues);
}

/* Among sorted items that each begin with their frame, how many come before this one. */
static int count_before(int frame, const void *items, int count, size_t itemSize)
{
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        if (*(const int *)((const char *)items + (size_t)middle * itemSize) < frame)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static int cues_before(const Timeline *timeline, int frame)
{
    return count_before(frame, timeline->cues.items, timeline->cues.count, sizeof(Cue));
}

/* NULL before the slice's first key, and while it is hidden. */
static const SliceKey *key_on(const Timeline *timeline, const Slice *slice, int frame)
{
    const SliceKey *keys = &timeline->keys.items[slice->firstKey];
    int begun = count_before(frame + 1, keys, slice->keyCount, sizeof *keys);
    return begun && !SDL_RectEmpty(&keys[begun - 1].bounds) ? &keys[begun - 1] : NULL;
}

/* Every event gets a copy of its texts. */
static int64_t weigh(const char *name, const char *text)
{
    return 1 + (int64_t)(strlen(name) + (text ? strlen(text) : 0)) / TEXT_BYTES_PER_MARK;
}

/* How many unbroken runs of the tag's frames the slice shows on. */
static int count_showings(const Timeline *timeline, const Slice *slice, const Tag *tag)
{
    int count = 0;
    for (int frame = tag->from; frame <= tag->to; frame++)
        count += key_on(timeline, slice, frame) && (frame == tag->from || !key_on(timeline, slice, frame - 1));
    return count;
}

bool fb_check_marks(const Timeline *timeline, const Tag *tag, int64_t *marks)
{
    int firstCue = cues_before(timeline, tag->from);
    int events = cues_before(timeline, tag->to + 1) - firstCue;
    int sockets = 0;
    for (int i = firstCue; i < firstCue + events && *marks <= MAX_TIMELINE_MARKS; i++)
        *marks += weigh(timeline->cues.items[i].layer, timeline->cues.items[i].text);
    for (int i = 0; i < timeline->slices.count && *marks <= MAX_TIMELINE_MARKS; i++) {
        const Slice *slice = &timeline->slices.items[i];
        int showings = count_showings(timeline, slice, tag);
        *marks += weigh(slice->name, slice->text) * (tag->to - tag->from + 1);
        events += is_box(slice) ? showings : 0;
        sockets += socket_name(slice) && showings;
    }
    if (*marks > MAX_TIMELINE_MARKS)
        return FAIL("its slices and cel texts are past the limit of %d marks on frames", MAX_TIMELINE_MARKS);
    if (events > MAX_ANIMATION_EVENTS)
        return FAIL("animation \"%s\" is past the limit of %d hitboxes, hurtboxes and events", tag->name,
                    MAX_ANIMATION_EVENTS);
    return sockets <= MAX_ANIMATION_SOCKETS ||
           FAIL("animation \"%s\" is past the limit of %d sockets", tag->name, MAX_ANIMATION_SOCKETS);
}

/* Its pivot, or else its middle. */
static json_t *new_key_point(const SliceKey *key)
{
    return fb_json_new_point(key->bounds.x + (key->hasPivot ? key->pivot.x : key->bounds.w / 2.0),
                             key->bounds.y + (key->hasPivot ? key->pivot.y : key->bounds.h / 2.0));
}

/* A socket's pivot is its own, and a hitbox's gives way to any other. */
static const SliceKey *pivot_on(const Timeline *timeline, int frame)
{
    const SliceKey *ofHitbox = NULL;
    for (int i = 0; i < timeline->slices.count; i++) {
        const Slice *slice = &timeline->slices.items[i];
        const SliceKey *key = key_on(timeline, slice, frame);
        if (!key || !key->hasPivot || socket_name(slice))
            continue;
        if (!after_prefix(slice, "hit"))
            return key;
        ofHitbox = ofHitbox ? ofHitbox : key;
    }
    return ofHitbox;
}

/*
 * A point stays where it was while its slice is hidden, and starts where it will first show. Returns how many frames
 * it takes to come to rest: 0 if it never shows.
 */
static int fill_gaps(const SliceKey **keys, int count)
{
    const SliceKey *held = NULL;
    for (int i = 0; !held && i < count; i++)
        held = keys[i];
    int moving = held ? 1 : 0;
    for (int i = 0; i < count; i++) {
        if (keys[i] && keys[i] != held) {
            held = keys[i];
            moving = i + 1;
        }
        keys[i] = held;
    }
    return moving;
}

static bool add_pivots(json_t *sequence, const SliceKey **keys, int count)
{
    int moving = fill_gaps(keys, count);
    if (moving <= 1)
        return !moving || fb_json_set(sequence, "pivot", new_key_point(keys[0]));
    json_t *frames = json_object_get(sequence, "frames");
    for (int i = 0; i < count; i++)
        if (!fb_json_set(json_array_get(frames, (size_t)i), "pivot", new_key_point(keys[i])))
            return false;
    return true;
}

/* The list of that name among the sequence's sockets or hurtboxes, which is made if need be. NULL on failure. */
static json_t *named_list(json_t *sequence, const char *key, const char *name)
{
    json_t *text = fb_json_new_text(name);
    const char *validName = json_string_value(text);
    json_t *list = text ? fb_json_ensure(fb_json_ensure(sequence, key, JSON_OBJECT), validName, JSON_ARRAY) : NULL;
    json_decref(text);
    return list;
}

static bool add_socket(json_t *sequence, const char *name, const SliceKey **keys, int count)
{
    int moving = fill_gaps(keys, count);
    if (!moving)
        return true;
    json_t *points = named_list(sequence, "sockets", name);
    bool isTaken = json_array_size(points) > 0;
    for (int i = 0; !isTaken && i < moving; i++)
        if (!fb_json_append(points, new_key_point(keys[i])))
            return false;
    return true;
}

static bool add_box(json_t *sequence, const Slice *slice, const SliceKey **keys, int first, int last)
{
    json_t *boxes = json_array();
    for (int i = first; boxes && i <= last; i++)
        boxes = fb_json_if(fb_json_append(boxes, fb_json_new_rect(keys[i]->bounds)), boxes);
    if (after_prefix(slice, "hurt"))
        return fb_json_append(named_list(sequence, "hurtboxes", slice->name),
                              json_pack("{s:i, s:i, s:o}", "frame", first, "endFrame", last, "boxes", boxes));
    json_t *data = json_pack("{s:o, s:o*, s:o}", "name", fb_json_new_text(slice->name), "text",
                             slice->text ? fb_json_new_text(slice->text) : NULL, "boxes", boxes);
    return fb_json_append_to(
        sequence, "events",
        json_pack("{s:i, s:i, s:s, s:o}", "frame", first, "endFrame", last, "type", "hitbox", "data", data));
}

/* One for each unbroken run of frames, which for a hitbox is one opening, and so hits once. */
static bool add_boxes(json_t *sequence, const Slice *slice, const SliceKey **keys, int count)
{
    bool ok = true;
    for (int i = 0, first = 0; ok && i < count; i++) {
        if (!keys[i])
            first = i + 1;
        else if (i + 1 == count || !keys[i + 1])
            ok = add_box(sequence, slice, keys, first, i);
    }
    return ok;
}

static bool add_slices(const Timeline *timeline, const Tag *tag, json_t *sequence)
{
    int count = tag->to - tag->from + 1;
    const SliceKey **keys = fb_allocate((size_t)count, sizeof *keys);
    for (int i = 0; keys && i < count; i++)
        keys[i] = pivot_on(timeline, tag->from + i);
    bool ok = keys && add_pivots(sequence, keys, count);

    for (int i = 0; ok && i < timeline->slices.count; i++) {
        const Slice *slice = &timeline->slices.items[i];
        for (int frame = 0; frame < count; frame++)
            keys[frame] = key_on(timeline, slice, tag->from + frame);
        if (is_box(slice))
            ok = add_boxes(sequence, slice, keys, count);
        else if (socket_name(slice))
            ok = add_socket(sequence, socket_name(slice), keys, count);
    }
    SDL_free((void *)keys);
    return ok;
}

bool fb_add_marks(const Timeline *timeline, const Tag *tag, json_t *sequence)
{
    bool ok = add_slices(timeline, tag, sequence);
    int end = cues_before(timeline, tag->to + 1);
    for (int i = cues_before(timeline, tag->from); ok && i < end; i++) {
        const Cue *cue = &timeline->cues.items[i];
        ok = fb_json_append_to(sequence, "events",
                               json_pack("{s:i, s:o, s:{s:o}}", "frame", cue->frame - tag->from, "type",
                                         fb_json_new_text(cue->text), "data", "layer", fb_json_new_text(cue->layer)));
    }
    return ok;
}
