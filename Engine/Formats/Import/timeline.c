#include "Formats/Import/timeline.h"

#include "Core/error.h"
#include "Formats/Import/timeline_marks.h"
#include "Formats/Import/timeline_nesting.h"

/* Aseprite lists every tag even when only some frames are exported. False if the tag is left with none. */
static bool fit_tag(const Import *import, Tag *tag, int frameCount)
{
    int last = frameCount - 1 - tag->shift;
    if (tag->to > last)
        fb_add_problem(import->loader->problems, SEVERITY_WARNING, import->file->path, NULL,
                       "tag \"%s\" runs past the last of the %d frames, so it is %s", tag->name, frameCount,
                       tag->from > last ? "left out" : "cut short");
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

static bool add_frame(json_t *sequence, const TimelineFrame *frame, const char *usualSheetId)
{
    json_t *json = json_object();
    if (!fb_json_append_to(sequence, "frames", json) ||
        !fb_json_append_to(sequence, "frameDurations", fb_json_new_number(frame->milliseconds / 1000)))
        return false;
    if (!fb_same_text(frame->sheetId, usualSheetId) &&
        !fb_json_set(json, "spritesheetId", fb_json_new_text(frame->sheetId)))
        return false;
    if (frame->rotated && !fb_json_set(json, "rotated", json_true()))
        return false;
    bool whole = !frame->rotated && frame->srcRect.w == frame->size.x && frame->srcRect.h == frame->size.y;
    return fb_json_set(json, "srcRect", fb_json_new_rect(frame->srcRect)) &&
           (whole || (fb_json_set(json, "size", fb_json_new_size(frame->size.x, frame->size.y)) &&
                      fb_json_set(json, "trimOffset", fb_json_new_point(frame->trimOffset.x, frame->trimOffset.y))));
}

static bool import_tag(Import *import, const Timeline *timeline, const Tag *tag)
{
    const TimelineFrame *frames = &timeline->frames.items[tag->from + tag->shift];
    json_t *sequence = fb_import_sequence(import, tag->name);
    bool ok = sequence && fb_json_set(sequence, "spritesheetId", fb_json_new_text(frames->sheetId)) &&
              fb_json_set(sequence, "loop", json_boolean(!tag->repeat && !tag->once));
    if (ok && tag->direction != FB_FORWARD)
        ok = fb_json_set(sequence, "direction", json_string(fb_direction_names[tag->direction]));
    if (ok && tag->repeat)
        ok = fb_json_set(sequence, "repeat", json_integer(tag->repeat));
    for (int i = 0; ok && i <= tag->to - tag->from; i++)
        ok = add_frame(sequence, &frames[i], frames->sheetId);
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
