#include "Formats/Import/timeline_nesting.h"

#include "Animation/Set/route_building.h"
#include "Core/error.h"

#include <string.h>

/* So that thousands of tags over the same frames do not take the square of their number. */
enum { MAX_NESTINGS = 500000, MAX_QUALIFIED_NAME = 256 };

typedef struct NestedTag {
    Tag *tag;
    const struct NestedTag *outer; /* the nearest that has all of its frames and more */
    const char *qualifiedName;     /* NULL if it needs none */
} NestedTag;

/* Each comes before those inside it. Tags of different shifts are different sprites'. */
static int compare_outer_first(const void *left, const void *right)
{
    const Tag *a = ((const NestedTag *)left)->tag;
    const Tag *b = ((const NestedTag *)right)->tag;
    if (a->shift != b->shift)
        return a->shift < b->shift ? -1 : 1;
    if (a->from != b->from)
        return a->from - b->from;
    return a->to != b->to ? b->to - a->to : (a > b) - (a < b);
}

static bool starts_within(const Tag *later, const Tag *tag)
{
    return later->shift == tag->shift && later->from <= tag->to;
}

static bool have_same_frames(const Tag *a, const Tag *b)
{
    return a->from == b->from && a->to == b->to;
}

/* Other tags only label their frames. */
static bool changes_order(const Tag *tag)
{
    return tag->direction != FB_FORWARD || tag->repeat > 1;
}

/* Two tags over the same frames are usually two uses of them, such as "open" and "close". */
static bool plays_inside(const Tag *later, const Tag *tag)
{
    return later->to <= tag->to && (!have_same_frames(later, tag) || later->repeat > 1);
}

/* The sections of one tag that hold the latest. */
typedef struct OpenSections {
    const Tag *tags[MAX_SECTION_DEPTH];
    int count;
} OpenSections;

/* NULL if it can be a section. */
static const char *why_left_out(OpenSections *open, const Tag *inner, int sectionCount)
{
    while (open->count && !starts_within(inner, open->tags[open->count - 1]))
        open->count--;
    if (open->count && inner->to > open->tags[open->count - 1]->to)
        return "it is partly over another tag there";
    if (open->count == MAX_SECTION_DEPTH || sectionCount == MAX_SECTIONS)
        return "that would pass the limits on sections";
    return NULL;
}

static bool find_sections(const Import *import, Timeline *timeline, const NestedTag *outer, const NestedTag *end,
                          int *nestings)
{
    Tag *tag = outer->tag;
    OpenSections open = { 0 };
    tag->firstSection = timeline->sections.count;
    for (const NestedTag *later = outer + 1; later < end && starts_within(later->tag, tag); later++) {
        const Tag *inner = later->tag;
        if (++*nestings > MAX_NESTINGS)
            return FAIL("its tags lie over each other more than the limit of %d times", MAX_NESTINGS);
        if (!changes_order(inner) || !plays_inside(inner, tag))
            continue;
        const char *reason = why_left_out(&open, inner, tag->sectionCount);
        if (reason) {
            fb_json_warning(import->root, "tag \"%s\" does not play inside \"%s\", since %s", inner->name, tag->name,
                            reason);
            continue;
        }
        FB_AnimationSection section = { inner->from - tag->from, inner->to - tag->from, inner->direction, inner->repeat,
                                        false };
        if (!ARRAY_PUSH(timeline->sections, section))
            return false;
        tag->sectionCount++;
        open.tags[open.count++] = inner;
    }
    return true;
}

static const NestedTag *find_outer(const NestedTag *nested)
{
    const Tag *tag = nested->tag;
    const NestedTag *outer = nested - 1;
    while (outer && (!starts_within(tag, outer->tag) || tag->to > outer->tag->to || have_same_frames(tag, outer->tag)))
        outer = outer->outer;
    return outer;
}

static bool find_repeated_names(const Timeline *timeline, Names *repeated)
{
    Names seen = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < timeline->tags.count; i++) {
        const char *name = timeline->tags.items[i].name;
        ok = fb_add_name(fb_find_name(&seen, name) ? repeated : &seen, name) != 0;
    }
    fb_free_names(&seen);
    return ok;
}

static void qualify_name(Arena *arena, NestedTag *nested)
{
    const NestedTag *outer = nested->outer;
    if (fb_same_text(outer->tag->name, nested->tag->name))
        return;
    char name[MAX_QUALIFIED_NAME];
    const char *outerName = outer->qualifiedName ? outer->qualifiedName : outer->tag->name;
    if (SDL_snprintf(name, sizeof name, "%s/%s", outerName, nested->tag->name) < (int)sizeof name)
        nested->qualifiedName = fb_arena_string(arena, name);
}

/* They come last, so that the other tags have the ids that they would have without them. */
static bool add_qualified_tags(Timeline *timeline, NestedTag *sorted, int count)
{
    Names repeated = { 0 };
    bool ok = find_repeated_names(timeline, &repeated);
    for (int i = 1; ok && i < count; i++) {
        sorted[i].outer = find_outer(&sorted[i]);
        if (!sorted[i].outer || !fb_find_name(&repeated, sorted[i].tag->name))
            continue;
        qualify_name(&timeline->arena, &sorted[i]);
        if (!sorted[i].qualifiedName)
            continue;
        Tag *added = &timeline->tags.items[timeline->tags.count++];
        *added = *sorted[i].tag;
        added->name = sorted[i].qualifiedName;
    }
    fb_free_names(&repeated);
    return ok && !timeline->arena.failed;
}

bool fb_nest_tags(const Import *import, Timeline *timeline)
{
    /* The room is made first, since the sorted list points into the tags. */
    int count = timeline->tags.count;
    NestedTag *sorted = ARRAY_RESERVE(timeline->tags, 2 * count) ? fb_allocate((size_t)count, sizeof *sorted) : NULL;
    if (!sorted)
        return false;
    for (int i = 0; i < count; i++)
        sorted[i].tag = &timeline->tags.items[i];
    SDL_qsort(sorted, (size_t)count, sizeof *sorted, compare_outer_first);

    int nestings = 0;
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = find_sections(import, timeline, &sorted[i], sorted + count, &nestings);
    if (ok)
        ok = add_qualified_tags(timeline, sorted, count);
    SDL_free(sorted);
    return ok;
}

bool fb_add_sections(const Timeline *timeline, const Tag *tag, json_t *sequence)
{
    for (int i = 0; i < tag->sectionCount; i++) {
        const FB_AnimationSection *section = &timeline->sections.items[tag->firstSection + i];
        json_t *json = json_pack("{s:i, s:i, s:s, s:i}", "from", section->from, "to", section->to, "direction",
                                 fb_direction_names[section->direction], "repeat", section->repeat);
        if (!fb_json_append_to(sequence, "sections", json))
            return false;
    }
    return true;
}
