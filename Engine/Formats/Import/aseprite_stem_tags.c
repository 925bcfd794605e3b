#include "Formats/Import/aseprite_stem_tags.h"

typedef struct StemRun {
    uint32_t stem;
    FrameRun run;
} StemRun;

static int compare_stems(const void *first, const void *second)
{
    const StemRun *a = first;
    const StemRun *b = second;
    return a->stem != b->stem ? (int)a->stem - (int)b->stem : a->run.first - b->run.first;
}

/* Several runs are copied together to the timeline's end. */
static bool tag_runs(Timeline *timeline, const char *name, const StemRun *runs, int runCount)
{
    if (!*name || fb_same_text(name, "default"))
        return true;
    Tag tag = { .name = name, .from = runs->run.first, .to = runs->run.first - 1 };
    tag.shift = runCount > 1 ? timeline->frames.count - tag.from : 0;
    for (const StemRun *at = runs; at < runs + runCount; at++) {
        tag.to += at->run.count;
        for (int i = 0; runCount > 1 && i < at->run.count; i++)
            if (!ARRAY_PUSH(timeline->frames, timeline->frames.items[at->run.first + i]))
                return false;
    }
    return ARRAY_PUSH(timeline->tags, tag);
}

static bool stands_apart(const char *text, Mention mention)
{
    bool joinsBefore = mention.start > 0 && SDL_isalnum((unsigned char)text[mention.start - 1]);
    return !joinsBefore && !SDL_isalnum((unsigned char)text[mention.end]);
}

/* By a stem's number. The frames between the tags of "hero_run" are "hero", and no sprite of their own. */
static bool *find_tagged_stems(ExportedSheet *sheet, const FrameRuns *runs, const Names *stems)
{
    bool *isTagged = ARENA_NEW(&sheet->arena, bool, stems->texts.count + 1);
    for (int i = 0; isTagged && i < runs->list.count; i++) {
        const FrameRun *run = &runs->list.items[i];
        if (!run->hasTag)
            continue;
        isTagged[fb_find_name(stems, run->stem)] = true;
        Mention mentions[MAX_MENTIONS];
        for (int j = 0, count = fb_find_mentions(stems, run->stem, false, mentions); j < count; j++)
            isTagged[mentions[j].name] |= stands_apart(run->stem, mentions[j]);
    }
    return isTagged;
}

static bool tag_stems(ExportedSheet *sheet, const FrameRuns *runs, Names *stems)
{
    Timeline *timeline = &sheet->timeline;
    int count = runs->list.count;
    StemRun *sorted = ARENA_NEW(&sheet->arena, StemRun, count);
    for (int i = 0; sorted && i < count; i++) {
        sorted[i] = (StemRun){ fb_add_name(stems, runs->list.items[i].stem), runs->list.items[i] };
        if (!sorted[i].stem)
            return false;
    }
    if (!sorted || stems->texts.count == 1)
        return sorted != NULL;
    const bool *isTagged = find_tagged_stems(sheet, runs, stems);
    if (!isTagged)
        return false;
    SDL_qsort(sorted, (size_t)count, sizeof *sorted, compare_stems);
    Tag everyFrame = { .name = "default", .to = timeline->frames.count - 1 };
    if (timeline->tags.count == 0 && !ARRAY_PUSH(timeline->tags, everyFrame))
        return false;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && sorted[end].stem == sorted[first].stem)
            end++;
        if (!isTagged[sorted[first].stem] && !tag_runs(timeline, sorted[first].run.stem, sorted + first, end - first))
            return false;
    }
    return true;
}

bool fb_tag_untagged_sprites(ExportedSheet *sheet, const FrameRuns *runs)
{
    Names stems = { 0 };
    bool ok = tag_stems(sheet, runs, &stems);
    fb_free_names(&stems);
    return ok;
}
