#include "Formats/Import/aseprite_sheet_tags.h"

#include "Formats/Import/timeline_marks.h"

#include <string.h>

/* Frames that are named alike but for a rising number: "hero 0.aseprite", "hero 1.aseprite". */
typedef struct Run {
    const char *name; /* the first's */
    size_t stemLength;
    int first, count;
    double lastNumber; /* -1: they have none */
    bool usualName;    /* as Aseprite makes them unless told otherwise */
} Run;

typedef ARRAY(Run) Runs;

static bool is_separator(char character)
{
    return strchr(" _-.:/#", character) != NULL;
}

static Run parse_name(const char *name, int frame)
{
    Run run = { .name = name, .stemLength = strlen(name), .first = frame, .count = 1, .lastNumber = -1 };
    const char *dot = strrchr(name, '.');
    if (dot && SDL_isalpha((unsigned char)dot[1])) {
        run.stemLength = (size_t)(dot - name);
        run.usualName = SDL_strcasecmp(dot, ".aseprite") == 0 || SDL_strcasecmp(dot, ".ase") == 0;
    }
    size_t end = run.stemLength;
    while (run.stemLength && SDL_isdigit((unsigned char)name[run.stemLength - 1]))
        run.stemLength--;
    for (size_t i = run.stemLength; i < end; i++)
        run.lastNumber = SDL_max(run.lastNumber, 0) * 10 + (name[i] - '0');
    while (run.stemLength && is_separator(name[run.stemLength - 1]))
        run.stemLength--;
    return run;
}

static bool find_runs(const char *const *names, int count, Runs *runs)
{
    for (int i = 0; i < count; i++) {
        Run run = parse_name(names[i], i);
        Run *last = runs->count ? &runs->items[runs->count - 1] : NULL;
        if (last && last->stemLength == run.stemLength && memcmp(last->name, run.name, run.stemLength) == 0 &&
            (run.lastNumber > last->lastNumber || last->lastNumber < 0)) {
            last->count++;
            last->lastNumber = run.lastNumber;
        } else if (!ARRAY_PUSH(*runs, run)) {
            return false;
        }
    }
    return true;
}

/* "hero #run 0.aseprite" and "hero_run:0" are, for the tag "run". */
static bool is_named_for(const Run *run, const Tag *tag)
{
    size_t length = strlen(tag->name);
    if (length > run->stemLength || run->count != tag->to - tag->from + 1)
        return false;
    const char *end = run->name + run->stemLength - length;
    return memcmp(end, tag->name, length) == 0 && (end == run->name || is_separator(end[-1]));
}

/* Where one tag was exported alone, the others are listed all the same. */
static bool place_lone_tag(Timeline *timeline, const Run *run)
{
    for (int i = 0; i < timeline->tags.count; i++) {
        Tag tag = timeline->tags.items[i];
        size_t length = strlen(tag.name);
        if (is_named_for(run, &tag) && length < run->stemLength && run->name[run->stemLength - length - 1] == '#') {
            tag.shift = -tag.from;
            timeline->tags.items[0] = tag;
            timeline->tags.count = 1;
            return true;
        }
    }
    return false;
}

static bool place_by_tag_names(Timeline *timeline, const Runs *runs)
{
    int run = 0;
    for (int i = 0; i < timeline->tags.count; i++, run++) {
        Tag *tag = &timeline->tags.items[i];
        while (run < runs->count && !is_named_for(&runs->items[run], tag))
            run++;
        if (run == runs->count)
            return false;
        tag->shift = runs->items[run].first - tag->from;
    }
    return true;
}

/* A sprite lists its tags by their first frames, and the longer first. Any other order begins another sprite. */
static bool must_begin_sprite(const Tag *tag)
{
    return tag->from < tag[-1].from || (tag->from == tag[-1].from && tag->to > tag[-1].to);
}

static int count_sprite_starts(const Timeline *timeline)
{
    int starts = 0;
    for (int i = 1; i < timeline->tags.count; i++)
        starts += must_begin_sprite(&timeline->tags.items[i]);
    return starts;
}

/* Takes each run for a sprite. */
static bool place_by_order(Timeline *timeline, const Runs *runs)
{
    int startsAhead = count_sprite_starts(timeline);
    for (int i = 0, run = 0; i < timeline->tags.count; i++) {
        Tag *tag = &timeline->tags.items[i];
        bool sparesOne = runs->count - 1 - run > startsAhead;
        if (i && must_begin_sprite(tag)) {
            startsAhead--;
            run++;
        } else if (i && tag->from == tag[-1].from && sparesOne && tag->to < runs->items[run + 1].count) {
            run++;
        }
        while (run < runs->count && tag->to >= runs->items[run].count)
            run++;
        if (run >= runs->count)
            return false;
        tag->shift = runs->items[run].first;
    }
    return true;
}

static bool tags_start_over(const Timeline *timeline)
{
    for (int i = 1; i < timeline->tags.count; i++)
        if (timeline->tags.items[i].from <= timeline->tags.items[i - 1].from)
            return true;
    return false;
}

/* "hero (body) 0.aseprite", then "hero (sword) 0.aseprite". */
static bool has_split_layers(const Runs *runs)
{
    size_t title = strcspn(runs->items[0].name, "(");
    for (int i = 0; i < runs->count; i++) {
        const Run *run = &runs->items[i];
        if (title >= run->stemLength || run->name[run->stemLength - 1] != ')' ||
            strncmp(run->name, runs->items[0].name, title + 1) != 0)
            return false;
    }
    return true;
}

/* Whether the sheet proves to hold more than one sprite. */
static bool place_tags(const Import *import, Timeline *timeline, const Runs *runs)
{
    if (runs->count == 1) {
        place_lone_tag(timeline, runs->items);
        return false;
    }
    if (has_split_layers(runs)) {
        fb_json_warning(import->root, "its layers were exported apart, and the tags show only the first: export "
                                      "without Split Layers, or load the .aseprite file and choose layers");
        return false;
    }
    if (place_by_tag_names(timeline, runs))
        return count_sprite_starts(timeline) > 0;
    if ((runs->items[0].usualName || tags_start_over(timeline)) && place_by_order(timeline, runs))
        return true;
    for (int i = 0; i < timeline->tags.count; i++)
        timeline->tags.items[i].shift = 0;
    return false;
}

bool fb_place_sheet_tags(const Import *import, Timeline *timeline, const char *const *frameNames)
{
    Runs runs = { 0 };
    bool ok = find_runs(frameNames, timeline->frames.count, &runs);
    if (ok && runs.count && timeline->tags.count && place_tags(import, timeline, &runs)) {
        fb_sort_marks(timeline);
        if (timeline->slices.count || timeline->cues.count)
            fb_json_warning(import->root, "it holds several sprites, and does not say which its slices and cel texts "
                                          "belong to, so they are left out: export each sprite by itself");
        timeline->slices.count = timeline->cues.count = 0;
    }
    ARRAY_FREE(runs);
    return ok;
}
