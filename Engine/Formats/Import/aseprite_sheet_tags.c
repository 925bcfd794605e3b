#include "Formats/Import/aseprite_sheet_tags.h"

#include "Formats/Import/aseprite_stem_tags.h"
#include "Formats/Import/timeline_marks.h"

#include <string.h>

static bool continues_run(const ExportedSheet *sheet, const FrameName *names, int frame)
{
    if (frame == 0 || !fb_same_text(names[frame].stem, names[frame - 1].stem))
        return false;
    /* The cells of a split grid all have their frame's name. */
    return names[frame].number > names[frame - 1].number ||
           fb_same_text(sheet->frameNames.items[frame], sheet->frameNames.items[frame - 1]);
}

static bool find_runs(ExportedSheet *sheet, FrameRuns *runs)
{
    runs->names = ARENA_NEW(&sheet->arena, FrameName, sheet->frameNames.count);
    for (int i = 0; runs->names && i < sheet->frameNames.count; i++) {
        runs->names[i] = fb_parse_frame_name(sheet, sheet->frameNames.items[i]);
        if (!runs->names[i].stem)
            return false;
        if (continues_run(sheet, runs->names, i))
            runs->list.items[runs->list.count - 1].count++;
        else if (!ARRAY_PUSH(runs->list, (FrameRun){ .first = i, .count = 1, .stem = runs->names[i].stem }))
            return false;
    }
    return runs->names != NULL;
}

static bool numbers_rise(const FrameName *names, FrameRun run)
{
    for (int i = run.first; i < run.first + run.count; i++)
        if (names[i].number <= (i > run.first ? names[i - 1].number : -1))
            return false;
    return true;
}

static bool may_lack_frames(const ExportedSheet *sheet, const FrameName *names)
{
    return (sheet->isFromAseprite || names->isUsual) && !sheet->hasRenumberedTags;
}

/* Gives each run a frame for each number from `base` on, and moves the runs to suit. The names no longer match. */
static bool restore_dropped_frames(ExportedSheet *sheet, const FrameName *names, FrameRun *runs, int runCount, int base)
{
    Timeline *timeline = &sheet->timeline;
    const TimelineFrame *frames = ARENA_COPY(&sheet->arena, timeline->frames.items, timeline->frames.count);
    if (!frames)
        return false;
    timeline->frames.count = 0;
    for (FrameRun *run = runs; run < runs + runCount; run++) {
        int first = timeline->frames.count;
        /* The 7 of "rock7.aseprite" is more likely its title's. */
        bool hasSpace = strchr(sheet->frameNames.items[run->first], ' ') != NULL;
        bool isNumbered = numbers_rise(names, *run) && (run->count > 1 || runCount == 1 || hasSpace);
        for (int i = run->first; i < run->first + run->count; i++) {
            int place = isNumbered ? first + names[i].number - base : 0;
            if (place >= MAX_TAGGED_FRAMES)
                return FAIL("with the frames that Ignore Empty dropped, it is past the limit of %d", MAX_TAGGED_FRAMES);
            while (timeline->frames.count < place)
                if (!ARRAY_PUSH(timeline->frames, fb_dropped_frame(frames[SDL_max(i - 1, run->first)])))
                    return false;
            if (!ARRAY_PUSH(timeline->frames, frames[i]))
                return false;
        }
        run->first = first;
        run->count = timeline->frames.count - first;
    }
    return true;
}

/* One sprite. If its numbers do not start at 0, either the pattern counts from 1, or its first frames were dropped. */
static bool place_by_numbers(ExportedSheet *sheet, const FrameName *names)
{
    int count = sheet->timeline.frames.count;
    int first = names[0].number;
    int last = names[count - 1].number;
    int lastTagged = fb_last_tagged_frame(&sheet->timeline);
    int base = first == 0 || names->isUsual || lastTagged >= last ? 0 : 1;
    bool isSure = base == 0 || first == 1 || lastTagged + 1 == last;
    if (last - first + 1 == count && lastTagged + 1 == count) {
        base = first;
        isSure = first == 0 || !names->isUsual;
    }
    if (!isSure)
        fb_json_warning(sheet->import->root,
                        "its frames' numbers start at %d, and the tags are taken to count from "
                        "number %d: to be sure, export without Ignore Empty, and with {frame} in Item Filename",
                        first, base);
    return restore_dropped_frames(sheet, names, &(FrameRun){ .count = count }, 1, base);
}

/* Takes each run for a sprite. */
static bool deal_tags(Timeline *timeline, FrameRun *runs, int runCount)
{
    int startsAhead = fb_count_sprite_starts(timeline);
    for (int i = 0, run = 0; i < timeline->tags.count; i++) {
        Tag *tag = &timeline->tags.items[i];
        bool sparesOne = runCount - 1 - run > startsAhead;
        if (fb_tag_begins_sprite(timeline, i)) {
            startsAhead--;
            run++;
        } else if (i && tag->from == tag[-1].from && sparesOne && tag->to < runs[run + 1].count) {
            run++;
        }
        while (run < runCount && tag->to >= runs[run].count)
            run++;
        if (run >= runCount)
            return false;
        tag->shift = runs[run].first;
        runs[run].hasTag = true;
    }
    return true;
}

static bool is_dealt_surely(const Timeline *timeline, const FrameRun *runs, int runCount)
{
    /* Tags that follow on from each other are as likely to be one sprite's. */
    const Tag *tags = timeline->tags.items;
    for (int i = 1; i < timeline->tags.count; i++)
        if (tags[i].shift != tags[i - 1].shift && tags[i].from > tags[i - 1].to)
            return false;
    /* A sprite of several frames that got no tag may own another's, and runs of one name may be one sprite. */
    for (int i = 0; i < runCount; i++)
        if ((runs[i].count > 1 && !runs[i].hasTag) || (i > 0 && fb_same_text(runs[i].stem, runs[i - 1].stem)))
            return false;
    return true;
}

static bool tags_start_over(const Timeline *timeline)
{
    for (int i = 1; i < timeline->tags.count; i++)
        if (timeline->tags.items[i].from <= timeline->tags.items[i - 1].from)
            return true;
    return false;
}

static void drop_marks(ExportedSheet *sheet)
{
    Timeline *timeline = &sheet->timeline;
    fb_sort_marks(timeline);
    if (timeline->slices.count || timeline->cues.count)
        fb_json_warning(sheet->import->root,
                        "it holds several sprites, and does not say which its slices and cel texts "
                        "belong to, so they are left out: export each sprite by itself");
    timeline->slices.count = timeline->cues.count = 0;
}

/* What the pattern counts from. */
static int first_number(const Timeline *timeline, const FrameRuns *runs)
{
    for (int i = 0; i < timeline->frames.count; i++)
        if (runs->names[i].number == 0)
            return 0;
    return 1;
}

static bool place_by_order(ExportedSheet *sheet, FrameRuns *runs)
{
    Timeline *timeline = &sheet->timeline;
    bool mayBeSprites = runs->list.count > 1 && (runs->names->isUsual || tags_start_over(timeline));
    int base = first_number(timeline, runs);
    if (mayBeSprites && may_lack_frames(sheet, runs->names) &&
        !restore_dropped_frames(sheet, runs->names, runs->list.items, runs->list.count, base))
        return false;
    if (mayBeSprites && deal_tags(timeline, runs->list.items, runs->list.count)) {
        if (!is_dealt_surely(timeline, runs->list.items, runs->list.count))
            fb_json_warning(sheet->import->root, "it holds several sprites, and does not say whose each tag is, so "
                                                 "they are dealt out in order: to be sure, export with Split Tags");
        drop_marks(sheet);
        return fb_tag_untagged_sprites(sheet, runs);
    }
    for (int i = 0; i < timeline->tags.count; i++)
        timeline->tags.items[i].shift = 0;
    fb_json_warning(
        sheet->import->root,
        "its frames' names do not show where the tags lie, so they count from the "
        "sheet's first frame. If it has several sprites, Split Layers, Split Tags or Ignore Empty, " SAFE_EXPORT);
    return true;
}

/* Split Tags, under a pattern without {tag}: the frames are each tag's in turn, and the numbers start again at each. */
static bool place_in_turn(Timeline *timeline, const FrameName *names)
{
    int first = 0;
    for (int i = 0; i < timeline->tags.count; i++) {
        FrameRun run = { .first = first, .count = timeline->tags.items[i].to - timeline->tags.items[i].from + 1 };
        if (run.count > timeline->frames.count - first || !numbers_rise(names, run))
            return false;
        if (names[first].number != names[0].number ||
            names[first + run.count - 1].number != names[0].number + run.count - 1)
            return false;
        first += run.count;
    }
    if (first < timeline->frames.count)
        return false;
    for (int i = timeline->tags.count - 1; i >= 0; i--) {
        Tag *tag = &timeline->tags.items[i];
        first -= tag->to - tag->from + 1;
        tag->shift = first - tag->from;
    }
    return true;
}

/* Under {tagframe} the numbers start again at each tag, unless Ignore Empty or Split Tags has moved the frames. */
static bool numbers_start_at_tags(const Timeline *timeline, const FrameRuns *runs)
{
    int base = first_number(timeline, runs);
    for (int i = 0; i < timeline->tags.count; i++) {
        const Tag *tag = &timeline->tags.items[i];
        int first = runs->names[tag->from].number;
        int last = runs->names[tag->to].number;
        bool holdsNextTag = i + 1 < timeline->tags.count && tag[1].from <= tag->to;
        if (first >= 0 && (first != base || (!holdsNextTag && last != base + tag->to - tag->from)))
            return false;
    }
    return true;
}

static bool place_tags(ExportedSheet *sheet, FrameRuns *runs)
{
    Timeline *timeline = &sheet->timeline;
    int count = timeline->frames.count;
    bool hasSeveralSprites = fb_count_sprite_starts(timeline) > 0;
    bool placed = false;
    if (!fb_place_named_tags(sheet, runs, &placed))
        return false;
    int ownTags = timeline->tags.count;
    if (placed && ownTags > 0 && !fb_tag_untagged_sprites(sheet, runs))
        return false;
    hasSeveralSprites |= sheet->isFromAseprite && timeline->tags.count > ownTags;
    bool namesDiffer = !fb_same_text(runs->names[0].stem, runs->names[count - 1].stem);
    if (!placed && place_in_turn(timeline, runs->names)) {
        placed = true;
        hasSeveralSprites |= namesDiffer && tags_start_over(timeline);
    }
    if (placed && hasSeveralSprites && runs->list.count > 1)
        drop_marks(sheet);
    if (placed)
        return true;

    bool isOneRun = runs->list.count == 1;
    if (numbers_rise(runs->names, (FrameRun){ .count = count }) && (isOneRun || !hasSeveralSprites))
        return !may_lack_frames(sheet, runs->names) || place_by_numbers(sheet, runs->names);
    bool coversSheet = fb_last_tagged_frame(timeline) + 1 == count && !(namesDiffer && runs->names->isUsual);
    if (coversSheet && !isOneRun && may_lack_frames(sheet, runs->names))
        coversSheet = numbers_start_at_tags(timeline, runs);
    /* Other tools list one sprite's tags in any order. */
    if (coversSheet || (isOneRun && !(hasSeveralSprites && sheet->isFromAseprite)))
        return true;
    return place_by_order(sheet, runs);
}

/* `default` has every frame. Where they are not all named alike, those that are make an animation too. */
static bool make_tags(ExportedSheet *sheet, FrameRuns *runs)
{
    Timeline *timeline = &sheet->timeline;
    if (runs->list.count == 1) {
        /* Slices and cel texts count the dropped frames. Without those, the artist has asked to be rid of them. */
        fb_sort_marks(timeline);
        bool needsAll =
            (timeline->slices.count || timeline->cues.count) && runs->names->isUsual && timeline->frames.count > 1;
        return !needsAll || restore_dropped_frames(sheet, runs->names, runs->list.items, 1, 0);
    }
    if (runs->names->isUsual && !strchr(runs->names->stem, '#'))
        drop_marks(sheet);
    return fb_tag_untagged_sprites(sheet, runs);
}

bool fb_place_sheet_tags(ExportedSheet *sheet)
{
    FrameRuns runs = { 0 };
    bool ok = find_runs(sheet, &runs);
    if (ok)
        ok = sheet->timeline.tags.count ? place_tags(sheet, &runs) : make_tags(sheet, &runs);
    ARRAY_FREE(runs.list);
    return ok;
}
