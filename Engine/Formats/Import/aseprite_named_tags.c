#include "Formats/Import/aseprite_named_tags.h"

typedef struct TagUse {
    int nextAlike; /* the next tag of its name, or -1 */
    int lastRun;
    int frameCount; /* that were found */
    int *frames;    /* the sheet's frame for each of its own, or -1 */
    int sprite;
    int titleLength; /* of its frames' names, up to its own */
} TagUse;

typedef struct Matching {
    ExportedSheet *sheet;
    Timeline *timeline;
    const FrameRuns *runs;
    TagUse *uses;               /* for each tag */
    int *latestTags, *nextTags; /* by a name's number: the one in use, and the first that is not. -1: none */
    int *runTags;               /* -1: it is named for none */
    int namedRuns;
    bool isSplit;    /* each tag has all of its frames to itself */
    int repeatedRun; /* one that is named for a tag that had its frames already, or -1 */
} Matching;

static int length_of(const Tag *tag)
{
    return tag->to - tag->from + 1;
}

static int *cleared(int *numbers, int count)
{
    for (int i = 0; numbers && i < count; i++)
        numbers[i] = -1;
    return numbers;
}

static bool begin_matching(Matching *matching)
{
    Arena *arena = &matching->sheet->arena;
    const Names *names = &matching->sheet->tagNames;
    matching->uses = ARENA_NEW(arena, TagUse, matching->timeline->tags.count);
    matching->latestTags = cleared(ARENA_NEW(arena, int, names->texts.count + 1), names->texts.count + 1);
    matching->nextTags = ARENA_COPY(arena, matching->latestTags, names->texts.count + 1);
    matching->runTags = cleared(ARENA_NEW(arena, int, matching->runs->list.count), matching->runs->list.count);
    for (int i = matching->timeline->tags.count - 1; !arena->failed && i >= 0; i--) {
        const Tag *tag = &matching->timeline->tags.items[i];
        int *next = &matching->nextTags[fb_find_name(names, tag->name)];
        matching->uses[i] = (TagUse){ .nextAlike = *next, .frames = ARENA_NEW(arena, int, length_of(tag)) };
        *next = i;
    }
    return !arena->failed;
}

/* A title comes before the tag, so it is the one that ends last, and then the longest. */
static Mention find_tag(const ExportedSheet *sheet, const char *stem)
{
    Mention mentions[MAX_MENTIONS];
    Mention best = { 0 };
    for (int i = 0, count = fb_find_mentions(&sheet->tagNames, stem, false, mentions); i < count; i++)
        if (mentions[i].end > best.end)
            best = mentions[i];
    return best;
}

/* A tag's frames go on after those of a tag within it. */
static bool continues(const Matching *matching, FrameRun run, int tag)
{
    FrameRun earlier = matching->runs->list.items[matching->uses[tag].lastRun];
    const FrameName *last = &matching->runs->names[earlier.first + earlier.count - 1];
    const FrameName *first = &matching->runs->names[run.first];
    return fb_same_text(first->stem, last->stem) && first->number > last->number &&
           matching->uses[tag].frameCount < length_of(&matching->timeline->tags.items[tag]);
}

/* False if it has more frames than its tag. */
static bool match_run(Matching *matching, int index)
{
    FrameRun run = matching->runs->list.items[index];
    const FrameName *name = &matching->runs->names[run.first];
    Mention mention = find_tag(matching->sheet, name->stem);
    if (!mention.name)
        return true;
    matching->isSplit |= name->isUsual && mention.start > 0 && name->stem[mention.start - 1] == '#';
    int tag = matching->latestTags[mention.name];
    if (tag < 0 || !continues(matching, run, tag)) {
        tag = matching->nextTags[mention.name];
        if (tag < 0) {
            matching->repeatedRun = matching->repeatedRun < 0 ? index : matching->repeatedRun;
            return true;
        }
        matching->latestTags[mention.name] = tag;
        matching->nextTags[mention.name] = matching->uses[tag].nextAlike;
    }
    matching->runTags[index] = tag;
    matching->namedRuns++;
    matching->uses[tag].lastRun = index;
    matching->uses[tag].titleLength = mention.start;
    matching->uses[tag].frameCount += run.count;
    return matching->uses[tag].frameCount <= length_of(&matching->timeline->tags.items[tag]);
}

/*
 * A run that is a whole tag is taken in order. Any other goes by its numbers, which must fit. They count from `base`,
 * at the first frame of the sprite or of the tag.
 */
static bool deal_frames(Matching *matching, int base, bool fromSprite)
{
    const Timeline *timeline = matching->timeline;
    for (int i = 0; i < timeline->tags.count; i++)
        cleared(matching->uses[i].frames, length_of(&timeline->tags.items[i]));
    for (int i = 0; i < matching->runs->list.count; i++) {
        if (matching->runTags[i] < 0)
            continue;
        FrameRun run = matching->runs->list.items[i];
        const Tag *tag = &timeline->tags.items[matching->runTags[i]];
        int *frames = matching->uses[matching->runTags[i]].frames;
        for (int frame = run.first; frame < run.first + run.count; frame++) {
            int offset = matching->runs->names[frame].number - base - (fromSprite ? tag->from : 0);
            if (run.count == length_of(tag))
                offset = frame - run.first;
            if (offset < 0 || offset >= length_of(tag) || frames[offset] >= 0)
                return false;
            frames[offset] = frame;
        }
    }
    return true;
}

static bool deal_by_any_counting(Matching *matching)
{
    int base = 1;
    for (int i = 0; i < matching->timeline->frames.count; i++)
        if (matching->runs->names[i].number == 0 || matching->isSplit)
            base = 0;
    /* A whole tag that does not begin its sprite shows which way they count. */
    bool fromSprite = false;
    for (int i = 0; i < matching->runs->list.count; i++) {
        const Tag *tag = matching->runTags[i] < 0 ? NULL : &matching->timeline->tags.items[matching->runTags[i]];
        FrameRun run = matching->runs->list.items[i];
        if (tag && tag->from > 0 && run.count == length_of(tag))
            fromSprite |= matching->runs->names[run.first].number == tag->from + base;
    }
    return deal_frames(matching, base, fromSprite) || deal_frames(matching, base, !fromSprite) ||
           deal_frames(matching, 0, fromSprite) || deal_frames(matching, 0, !fromSprite);
}

static uint64_t sprite_frame(int sprite, int frame)
{
    return (uint64_t)sprite << 32 | (uint32_t)frame;
}

/* Gives each of the sprites' frames its place in the sheet, from 1. Two tags that both have one are of two sprites. */
static bool map_sprites(Matching *matching, IdMap *places)
{
    for (int i = 0, sprite = 0; i < matching->timeline->tags.count; i++) {
        const Tag *tag = &matching->timeline->tags.items[i];
        const int *frames = matching->uses[i].frames;
        bool beginsSprite = fb_tag_begins_sprite(matching->timeline, i);
        for (int offset = 0; offset < length_of(tag); offset++)
            beginsSprite |= frames[offset] >= 0 && fb_id_map_get(places, sprite_frame(sprite, tag->from + offset));
        sprite += beginsSprite;
        matching->uses[i].sprite = sprite;
        for (int offset = 0; offset < length_of(tag); offset++)
            if (frames[offset] >= 0 &&
                !fb_id_map_set(places, sprite_frame(sprite, tag->from + offset), (uint32_t)frames[offset] + 1))
                return false;
    }
    return true;
}

/* Where tags overlap and are not split, a frame is named for only one of them. */
static bool share_frames(Matching *matching)
{
    IdMap places = { 0 };
    bool ok = map_sprites(matching, &places);
    for (int i = 0; ok && i < matching->timeline->tags.count; i++) {
        const Tag *tag = &matching->timeline->tags.items[i];
        TagUse *use = &matching->uses[i];
        for (int offset = 0; offset < length_of(tag); offset++) {
            uint32_t place = fb_id_map_get(&places, sprite_frame(use->sprite, tag->from + offset));
            if (use->frames[offset] < 0 && place) {
                use->frames[offset] = (int)place - 1;
                use->frameCount++;
            }
        }
    }
    fb_free_id_map(&places);
    return ok;
}

/* Where one tag was exported alone, the others are listed all the same. */
static bool is_lone_tag(const Matching *matching)
{
    const Timeline *timeline = matching->timeline;
    if (matching->runs->list.count > 1 || matching->runTags[0] < 0)
        return false;
    return matching->isSplit || (length_of(&timeline->tags.items[matching->runTags[0]]) == timeline->frames.count &&
                                 fb_last_tagged_frame(timeline) >= timeline->frames.count);
}

static bool is_convincing(const Matching *matching)
{
    int found = 0;
    for (int i = 0; i < matching->timeline->tags.count; i++)
        found += matching->uses[i].frameCount > 0;
    return matching->namedRuns == matching->runs->list.count || found * 2 > matching->timeline->tags.count;
}

/* A tag whose frames do not lie together gets a copy of them at the timeline's end. */
static bool place_tag(Timeline *timeline, Tag *tag, const int *frames)
{
    bool isTogether = frames[0] >= 0;
    int neighbour = frames[0];
    for (int offset = 1; offset < length_of(tag); offset++) {
        isTogether &= frames[offset] == frames[0] + offset;
        neighbour = neighbour < 0 ? frames[offset] : neighbour;
    }
    tag->shift = (isTogether ? frames[0] : timeline->frames.count) - tag->from;
    for (int offset = 0; !isTogether && offset < length_of(tag); offset++) {
        neighbour = frames[offset] < 0 ? neighbour : frames[offset];
        TimelineFrame frame = timeline->frames.items[neighbour];
        if (!ARRAY_PUSH(timeline->frames, frames[offset] < 0 ? fb_dropped_frame(frame) : frame))
            return false;
    }
    return true;
}

static const char *stem_of(const Matching *matching, const TagUse *use)
{
    return matching->runs->list.items[use->lastRun].stem;
}

static bool are_of_one_sprite(const Matching *matching, const TagUse *a, const TagUse *b)
{
    if (!matching->isSplit)
        return a->sprite == b->sprite;
    return a->titleLength == b->titleLength &&
           SDL_strncmp(stem_of(matching, a), stem_of(matching, b), (size_t)a->titleLength) == 0;
}

/* Such a tag takes the frames of the placed one round it, so that its direction and repeats play inside that. */
static bool lies_within(const Matching *matching, int index, const Tag *outer, const TagUse *outerUse)
{
    const Tag *tag = &matching->timeline->tags.items[index];
    const TagUse *use = &matching->uses[index];
    if (!outerUse || tag->from < outer->from || tag->to > outer->to || !are_of_one_sprite(matching, use, outerUse))
        return false;
    const TimelineFrame *frames = matching->timeline->frames.items;
    for (int offset = 0; offset < length_of(tag); offset++)
        if (use->frames[offset] >= 0 &&
            frames[use->frames[offset]].milliseconds != frames[tag->from + offset + outer->shift].milliseconds)
            return false;
    return true;
}

static bool place_tags(const Matching *matching, bool isLone)
{
    const ExportedSheet *sheet = matching->sheet;
    Timeline *timeline = matching->timeline;
    int kept = 0;
    Tag outer = { 0 };
    const TagUse *outerUse = NULL;
    for (int i = 0; i < timeline->tags.count; i++) {
        Tag tag = timeline->tags.items[i];
        if (matching->uses[i].frameCount == 0 && !isLone)
            fb_json_warning(sheet->import->root,
                            "no frame is named for the tag \"%s\", so it is left out: it was not "
                            "exported, or Ignore Empty dropped it",
                            tag.name);
        if (matching->uses[i].frameCount == 0)
            continue;
        if (lies_within(matching, i, &outer, outerUse)) {
            tag.shift = outer.shift;
        } else {
            if (!place_tag(timeline, &tag, matching->uses[i].frames))
                return false;
            outer = tag;
            outerUse = &matching->uses[i];
        }
        timeline->tags.items[kept++] = tag;
    }
    timeline->tags.count = kept;
    if (matching->repeatedRun >= 0)
        fb_json_warning(sheet->import->root,
                        "\"%s\" is named for a tag that has its frames already, and is not shown. "
                        "If that comes of Split Layers, " SAFE_EXPORT,
                        sheet->frameNames.items[matching->runs->list.items[matching->repeatedRun].first]);
    return true;
}

bool fb_place_named_tags(ExportedSheet *sheet, FrameRuns *runs, bool *placed)
{
    *placed = false;
    int64_t taggedFrames = 0;
    for (int i = 0; i < sheet->timeline.tags.count; i++)
        taggedFrames += length_of(&sheet->timeline.tags.items[i]);
    if (taggedFrames > MAX_TAGGED_FRAMES)
        return true;
    Matching matching = { .sheet = sheet, .timeline = &sheet->timeline, .runs = runs, .repeatedRun = -1 };
    if (!begin_matching(&matching))
        return false;
    for (int i = 0; i < runs->list.count; i++)
        if (!match_run(&matching, i))
            return true;
    bool isLone = is_lone_tag(&matching);
    if ((runs->list.count == 1 && !isLone) || !deal_by_any_counting(&matching))
        return true;
    if (!isLone && !matching.isSplit && !share_frames(&matching))
        return false;
    *placed = is_convincing(&matching);
    if (!*placed)
        return true;
    for (int i = 0; i < runs->list.count; i++)
        runs->list.items[i].hasTag = find_tag(sheet, runs->list.items[i].stem).name != 0;
    return place_tags(&matching, isLone);
}
