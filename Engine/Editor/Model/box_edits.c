/* The boxes of hitboxes and hurtboxes. A bank has one from the pivot, or one for each frame from its corner. */
#include "Animation/Set/facing.h"
#include "Editor/Model/mark_editing.h"
#include "Editor/Model/sequence_edits.h"
#include "Formats/Bank/bank_values.h"

static bool check_box(SDL_FRect box)
{
    return (fb_is_box(box) && box.w > 0 && box.h > 0) || FAIL("a box needs a finite place, a width and a height");
}

static bool write_rect(json_t *object, const char *const *keys, SDL_FRect box)
{
    const float values[] = { box.x, box.y, box.w, box.h };
    for (int i = 0; i < 4; i++)
        if (!fb_json_set(object, keys[i], fb_new_tidy_number(values[i])))
            return false;
    return true;
}

static bool append_rect(json_t *json, SDL_FRect box)
{
    json_t *object = json_object();
    bool written = write_rect(object, fb_moving_box_keys, box);
    return fb_json_append_to(json, "boxes", object) && written;
}

static SDL_FRect from_corner(const Frame *frame, SDL_FRect box)
{
    return (SDL_FRect){ box.x + frame->pivot.x, box.y + frame->pivot.y, box.w, box.h };
}

static bool write_facing(json_t *json, FB_Facing facing)
{
    if (facing != FB_FACING_NONE)
        return fb_json_set(json, "facing", json_string(fb_facing_name(facing)));
    json_object_del(json, "facing");
    return true;
}

bool fb_write_box_range(BoxJson json, const FB_FrameEvent *range)
{
    EventSpan span = { range->frame, range->frame + SDL_max(range->frameCount, 1) - 1, true };
    if (!fb_write_span(json.range, NULL, span, span, 0))
        return false;
    for (int i = 0; i < range->frameBoxCount; i++)
        if (!append_rect(json.boxes, range->frameBoxes[i]))
            return false;
    if (!range->frameBoxes && !write_rect(json.boxes, fb_fixed_box_keys, range->box))
        return false;
    return write_facing(json.boxes, range->facing);
}

bool fb_write_new_box(Document *document, BoxJson json, FramePlace place, int lastFrame, SDL_FRect box)
{
    const Clip *clip = fb_clip_at(document, place);
    if (!clip || !check_box(box))
        return false;
    const FacingFrames *faced = &clip->facings[place.facing];
    EventSpan span = { place.frame, SDL_clamp(lastFrame, place.frame, clip->frameCount - 1), true };
    if (!fb_write_span(json.range, NULL, span, span, clip->frameCount))
        return false;
    for (int frame = span.first; frame <= span.last; frame++)
        if (!append_rect(json.boxes, from_corner(&faced->frames[frame], box)))
            return false;
    return write_facing(json.boxes,
                        fb_has_several_facings(document, place.sequence) ? faced->drawnFacing : FB_FACING_NONE);
}

int fb_add_hitbox(Document *document, FramePlace place, int lastFrame, SDL_FRect box)
{
    json_t *event = json_pack("{s:i, s:i, s:s, s:{}}", "frame", 0, "endFrame", 0, "type", "hitbox", "data");
    if (!fb_write_new_box(document, (BoxJson){ event, fb_value_of(event, "data") }, place, lastFrame, box)) {
        json_decref(event);
        return -1;
    }
    Edit edit = fb_begin_edit(document, "Add hitbox");
    return fb_finish_with_part(&edit, PART_EVENT, place.sequence, event);
}

/* A box mark as it stands, with the frames that it lies on. */
typedef struct BoxTrack {
    FB_FrameEvent range;
    EventSpan span;
    const Frame *frames;
} BoxTrack;

static bool read_track(Document *document, FramePlace place, Mark mark, BoxTrack *track)
{
    *track =
        (BoxTrack){ fb_read_mark(document, place.sequence, mark), fb_mark_span(document, place.sequence, mark), NULL };
    if (!fb_is_box_mark(document, place.sequence, mark))
        return FAIL("only a hitbox or a hurtbox has boxes");
    track->frames = fb_frames_at(document, place);
    return track->frames != NULL;
}

static SDL_FRect box_on(const BoxTrack *track, int frame)
{
    frame = SDL_clamp(frame, track->span.first, track->span.last);
    if (!track->range.frameBoxes)
        return track->range.box;
    return fb_box_from_pivot(&track->frames[frame], track->range.frameBoxes[frame - track->span.first]);
}

SDL_FRect fb_mark_box(Document *document, FramePlace place, Mark mark)
{
    BoxTrack track;
    return read_track(document, place, mark, &track) ? box_on(&track, place.frame) : (SDL_FRect){ 0 };
}

static BoxJson edit_box(Edit *edit, int sequence, Mark mark)
{
    if (mark.kind == MARK_HURTBOX) {
        json_t *hurtbox = fb_edit_hurtbox(edit, sequence, mark.index);
        return (BoxJson){ hurtbox, hurtbox };
    }
    if (mark.kind != MARK_EVENT) {
        fb_set_error("this box comes with the frames, from a linked file or another sequence: change it there");
        return (BoxJson){ 0 };
    }
    json_t *event = fb_edit_part(edit, (Part){ PART_EVENT, sequence, mark.index });
    return (BoxJson){ event, event ? fb_edit_part(edit, (Part){ PART_EVENT_DATA, sequence, mark.index }) : NULL };
}

static bool same_box(SDL_FRect a, SDL_FRect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* The frames that take the new box. */
static EventSpan frames_reached(const BoxTrack *track, EventSpan span, int frame, Reach reach)
{
    if (reach == REACH_ALL_FRAMES)
        return span;
    int last = frame;
    while (reach == REACH_CARRY && last < span.last && frame >= track->span.first &&
           same_box(box_on(track, last + 1), box_on(track, frame)))
        last++;
    return (EventSpan){ frame, last, true };
}

static bool write_fixed(json_t *json, SDL_FRect box)
{
    json_object_del(json, "boxes");
    return write_rect(json, fb_fixed_box_keys, box);
}

static bool write_listed(json_t *json, const BoxTrack *track, EventSpan span, EventSpan reached, SDL_FRect box)
{
    fb_remove_keys(json, fb_fixed_box_keys);
    json_object_del(json, "boxes");
    for (int frame = span.first; frame <= span.last; frame++) {
        bool isReached = frame >= reached.first && frame <= reached.last;
        if (!append_rect(json, from_corner(&track->frames[frame], isReached ? box : box_on(track, frame))))
            return false;
    }
    return true;
}

static bool write_box(BoxJson json, const BoxTrack *track, int frame, SDL_FRect box, Reach reach)
{
    EventSpan span = { SDL_min(track->span.first, frame), SDL_max(track->span.last, frame), true };
    EventSpan reached = frames_reached(track, span, frame, reach);
    bool grows = span.first != track->span.first || span.last != track->span.last;
    if (grows && !fb_write_span(json.range, NULL, span, span, 0))
        return false;
    if (!track->range.frameBoxes && reached.first == span.first && reached.last == span.last)
        return write_fixed(json.boxes, box);
    return write_listed(json.boxes, track, span, reached, box);
}

bool fb_set_mark_box(Document *document, FramePlace place, Mark mark, SDL_FRect box, Reach reach)
{
    BoxTrack track;
    if (!check_box(box) || !read_track(document, place, mark, &track))
        return false;
    Edit edit = fb_begin_edit(document, "Change box");
    BoxJson json = edit_box(&edit, place.sequence, mark);
    return fb_finish_edit(&edit, json.boxes && write_box(json, &track, place.frame, box, reach));
}

/* When one end moves, the boxes stay with their frames. When both do, they go along with the start. */
bool fb_set_span_of_boxes(Document *document, int sequence, Mark mark, EventSpan span)
{
    BoxTrack track;
    if (!read_track(document, (FramePlace){ sequence, fb_read_mark(document, sequence, mark).facing, 0 }, mark, &track))
        return false;
    span = fb_span_within(span, fb_sequence_length(document, sequence));
    int shift = span.last == track.span.last ? 0 : span.first - track.span.first;
    Edit edit = fb_begin_edit(document, "Move box");
    BoxJson json = edit_box(&edit, sequence, mark);
    bool ok = json.boxes && fb_write_span(json.range, NULL, span, span, 0);
    json_object_del(json.boxes, "boxes");
    for (int frame = span.first; ok && frame <= span.last; frame++)
        ok = append_rect(json.boxes, from_corner(&track.frames[frame], box_on(&track, frame - shift)));
    return fb_finish_edit(&edit, ok);
}

bool fb_fix_box_to_pivot(Document *document, FramePlace place, Mark mark, bool fixed)
{
    BoxTrack track;
    if (!read_track(document, place, mark, &track))
        return false;
    SDL_FRect box = box_on(&track, place.frame);
    if (fixed && !check_box(box))
        return false;
    Edit edit = fb_begin_edit(document, "Change box");
    json_t *json = edit_box(&edit, place.sequence, mark).boxes;
    if (!json)
        return fb_finish_edit(&edit, false);
    const EventSpan noFrames = { 0, -1, true };
    return fb_finish_edit(&edit,
                          fixed ? write_fixed(json, box) : write_listed(json, &track, track.span, noFrames, box));
}

bool fb_set_box_facing(Document *document, int sequence, Mark mark, FB_Facing facing)
{
    if (!fb_is_box_mark(document, sequence, mark))
        return FAIL("only a hitbox or a hurtbox has a facing");
    Edit edit = fb_begin_edit(document, "Change box");
    json_t *json = edit_box(&edit, sequence, mark).boxes;
    return fb_finish_edit(&edit, json && write_facing(json, facing));
}
