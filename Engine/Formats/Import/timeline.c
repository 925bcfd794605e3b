#include "Formats/Import/timeline.h"

#include "Core/error.h"
#include "Formats/Import/packed_frame.h"
#include "Formats/Import/timeline_marks.h"
#include "Formats/Import/timeline_nesting.h"

/* Aseprite lists every tag even when only some frames are exported. False if the tag is left with none. */
static bool fit_tag(const Import *import, Tag *tag, int frameCount)
{
    int last = frameCount - 1 - tag->shift;
    if (tag->to > last)
        fb_json_warning(import->root, "tag \"%s\" runs past the last of the %d frames, so it is %s", tag->name,
                        frameCount, tag->from > last ? "left out" : "cut short");
    tag->to = SDL_min(tag->to, last);
    return tag->from <= tag->to;
}

static bool fit_tags(const Import *import, Timeline *timeline)
{
    int kept = 0;
    for (int i = 0; i < timeline->tags.count; i++) {
        Tag tag = timeline->tags.items[i];
        if (tag.to < tag.from)
            return FAIL("tag \"%s\" ends before it begins", tag.name);
        if (fit_tag(import, &tag, timeline->frames.count))
            timeline->tags.items[kept++] = tag;
    }
    timeline->tags.count = kept;
    return kept || ARRAY_PUSH(timeline->tags, (Tag){ .name = "default", .to = timeline->frames.count - 1 });
}

bool fb_settle_timeline(const Import *import, Timeline *timeline)
{
    if (!timeline->frames.count)
        return FAIL("it has no frames");
    if (!fit_tags(import, timeline) || !fb_nest_tags(import, timeline))
        return false;
    fb_sort_marks(timeline);

    int64_t frames = 0;
    int64_t marks = 0;
    for (int i = 0; i < timeline->tags.count; i++) {
        const Tag *tag = &timeline->tags.items[i];
        frames += tag->to - tag->from + 1;
        if (frames > MAX_TAGGED_FRAMES)
            return FAIL("its animations are past the limit of %d frames in all", MAX_TAGGED_FRAMES);
        if (!fb_check_marks(timeline, tag, &marks))
            return false;
    }
    return true;
}

static json_t *new_frame(Import *import, const TimelineFrame *frame, const char *usualSheetId)
{
    SDL_Rect stored = frame->srcRect;
    PackedFrame packed = { { stored.x, stored.y }, frame->rotated, .size = frame->size };
    if (!SDL_RectEmpty(&stored))
        packed.upright = (SDL_Rect){ frame->trimOffset.x, frame->trimOffset.y, frame->rotated ? stored.h : stored.w,
                                     frame->rotated ? stored.w : stored.h };
    return fb_new_packed_frame(import, &packed, fb_same_text(frame->sheetId, usualSheetId) ? NULL : frame->sheetId);
}

static bool import_tag(Import *import, const Timeline *timeline, const Tag *tag)
{
    const TimelineFrame *frames = &timeline->frames.items[tag->from + tag->shift];
    json_t *sequence = fb_import_sequence(import, tag->name);
    bool ok = sequence && (!frames->sheetId || fb_json_set(sequence, "spritesheetId", json_string(frames->sheetId))) &&
              fb_json_set(sequence, "loop", json_boolean(!tag->repeat && !tag->once));
    if (ok && tag->direction != FB_FORWARD)
        ok = fb_json_set(sequence, "direction", json_string(fb_direction_names[tag->direction]));
    if (ok && tag->repeat)
        ok = fb_json_set(sequence, "repeat", json_integer(tag->repeat));
    for (int i = 0; ok && i <= tag->to - tag->from; i++)
        ok = fb_json_append_to(sequence, "frames", new_frame(import, &frames[i], frames->sheetId)) &&
             fb_json_append_to(sequence, "frameDurations", fb_json_new_number(frames[i].milliseconds / 1000));
    return ok && fb_add_sections(timeline, tag, sequence) && fb_add_marks(timeline, tag, sequence);
}

bool fb_import_timeline(Import *import, const Timeline *timeline)
{
    for (int i = 0; i < timeline->tags.count; i++)
        if (!import_tag(import, timeline, &timeline->tags.items[i]))
            return false;
    return true;
}

void fb_free_timeline(Timeline *timeline)
{
    ARRAY_FREE(timeline->frames);
    ARRAY_FREE(timeline->tags);
    ARRAY_FREE(timeline->slices);
    ARRAY_FREE(timeline->keys);
    ARRAY_FREE(timeline->cues);
    ARRAY_FREE(timeline->sections);
    fb_free_arena(&timeline->arena);
}
