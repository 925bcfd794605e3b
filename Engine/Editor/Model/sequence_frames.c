/* Which frames a sequence has, and keeping what goes with them in step. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Editor/Model/sequence_edits.h"

static FrameSource source_of(const json_t *sequence)
{
    if (fb_value_of(sequence, "from"))
        return FRAMES_IMPORTED;
    if (fb_value_of(sequence, "frames"))
        return FRAMES_LISTED;
    if (fb_value_of(sequence, "cells"))
        return FRAMES_CELLS;
    return fb_is_amendment(sequence) ? FRAMES_IMPORTED : FRAMES_RANGE;
}

FrameSource fb_frame_source(const Document *document, int sequence)
{
    return source_of(fb_sequence_json(document, sequence));
}

/* The list of a sequence or variant that has one. */
static json_t *frame_list(const json_t *pictures)
{
    return fb_value_of(pictures, source_of(pictures) == FRAMES_LISTED ? "frames" : "cells");
}

int fb_sequence_length(Document *document, int sequence)
{
    return fb_flat_sequence(document, sequence)->data.frameCount;
}

bool fb_check_frame_number(int frame, int length)
{
    return (frame >= 0 && frame < length) || FAIL("there is no frame %d: the sequence has %d", frame, length);
}

int fb_frame_cell(Document *document, int sequence, int frame)
{
    const json_t *json = fb_sequence_json(document, sequence);
    const json_t *item = fb_item_of(frame_list(json), frame);
    if (source_of(json) == FRAMES_IMPORTED || frame < 0 || frame >= fb_sequence_length(document, sequence))
        return -1;
    if (source_of(json) == FRAMES_RANGE)
        return fb_count_of(json, "startFrame", 0) + frame;
    if (source_of(json) == FRAMES_CELLS)
        return fb_json_int(fb_quietly(item), 0, MAX_IMAGE_PIXELS, -1);
    return fb_value_of(item, "spritesheetId") || fb_value_of(item, "path") ? -1 : fb_count_of(item, "cell", -1);
}

/* A socket's last point serves the frames after it, so a list can be too long but not too short. */
static void fit_sockets(const json_t *pictures, int length)
{
    json_t *sockets = fb_value_of(pictures, "sockets");
    for (void *socket = json_object_iter(sockets); socket; socket = json_object_iter_next(sockets, socket))
        if (fb_size_of(json_object_iter_value(socket)) > length)
            fb_resize_list(json_object_iter_value(socket), length);
}

static bool fit_variant(json_t *variant, int length)
{
    fit_sockets(variant, length);
    if (frame_list(variant))
        return fb_resize_list(frame_list(variant), length);
    return !json_is_object(variant) || fb_json_set(variant, "frameCount", json_integer(length));
}

/* A section that is past the last frame goes, and one that runs past it is cut short. */
static bool fit_sections(json_t *sections, int length)
{
    for (int i = fb_size_of(sections) - 1; i >= 0; i--) {
        json_t *section = fb_item_of(sections, i);
        if (fb_count_of(section, "from", 0) >= length)
            json_array_remove(sections, (size_t)i);
        else if (fb_count_of(section, "to", 0) >= length && !fb_json_set(section, "to", json_integer(length - 1)))
            return false;
    }
    return true;
}

static bool fit_hurtbox(json_t *hurtbox, int length)
{
    int first = SDL_min(fb_count_of(hurtbox, "frame", 0), length - 1);
    int last = SDL_min(fb_count_of(hurtbox, "endFrame", length - 1), length - 1);
    if (fb_value_of(hurtbox, "frame") && !fb_json_set(hurtbox, "frame", json_integer(first)))
        return false;
    if (fb_value_of(hurtbox, "endFrame") && !fb_json_set(hurtbox, "endFrame", json_integer(last)))
        return false;
    return fb_resize_list(fb_value_of(hurtbox, "boxes"), SDL_max(last - first + 1, 1));
}

static bool fit_hurtboxes_and_motion(const json_t *sequence, int length)
{
    json_t *hurtboxes = fb_value_of(sequence, "hurtboxes");
    json_t *motion = fb_value_of(sequence, "motion");
    bool ok = true;
    for (void *member = json_object_iter(hurtboxes); ok && member; member = json_object_iter_next(hurtboxes, member)) {
        json_t *named = json_object_iter_value(member);
        ok = fit_hurtbox(named, length);
        for (int i = 0; ok && i < fb_size_of(named); i++)
            ok = fit_hurtbox(fb_item_of(named, i), length);
    }
    while (ok && fb_size_of(motion) && fb_size_of(motion) < length)
        ok = fb_json_append(motion, fb_json_new_point(0, 0));
    return ok && fb_resize_list(motion, length);
}

static bool fit_to_length(json_t *sequence, int length, double usualDuration)
{
    json_t *durations = fb_value_of(sequence, "frameDurations");
    const json_t *variants = fb_value_of(sequence, "variants");
    const json_t *events = fb_value_of(sequence, "events");
    bool ok = true;
    while (ok && json_is_array(durations) && fb_size_of(durations) < length)
        ok = fb_json_append(durations, fb_json_new_number(usualDuration));
    ok = ok && fb_resize_list(durations, length);
    ok = ok && fit_hurtboxes_and_motion(sequence, length);
    fit_sockets(sequence, length);
    for (int i = 0; ok && i < fb_size_of(variants); i++)
        ok = fit_variant(fb_item_of(variants, i), length);
    for (int i = 0; ok && i < fb_size_of(events); i++)
        ok = fb_fit_event(fb_item_of(events, i), length);
    return ok && fit_sections(fb_value_of(sequence, "sections"), length);
}

const char *fb_sheet_id_for_frames(const Document *document, int sheet, int firstCell, int count)
{
    const char *id = fb_text_of(fb_part_json(document->bank.json, (Part){ PART_SHEET, sheet, 0 }), "id");
    bool ok = (id || FAIL("a sequence needs a spritesheet that has an id")) &&
              ((firstCell >= 0 && firstCell <= MAX_IMAGE_PIXELS) || FAIL("there is no cell %d", firstCell)) &&
              ((count >= 1 && count <= MAX_ANIMATION_FRAMES) ||
               FAIL("a sequence has from 1 to %d frames, not %d", MAX_ANIMATION_FRAMES, count));
    return ok ? id : NULL;
}

/* Takes the keys that give the new frames. NULL fails with the error as it is. */
static bool replace_frames(Document *document, int sequence, json_t *keys, int length)
{
    Part part = { PART_SEQUENCE, sequence, 0 };
    Edit edit = fb_begin_lossy_edit(document, "Change frames", part);
    json_t *json = keys ? fb_edit_part(&edit, part) : NULL;
    fb_remove_keys(json, fb_value_of(keys, "cells") ? FB_LIST("frames", "startFrame", "frameCount")
                                                    : FB_LIST("frames", "cells"));
    if (fb_value_of(json, "from"))
        fb_remove_keys(json, FB_LIST("from", "keepEvents"));
    bool ok = json && fb_json_update(json, json_incref(keys));
    json_decref(keys);
    return fb_finish_edit(&edit, ok && fit_to_length(json, length, fb_sequence_duration(document, sequence)));
}

bool fb_set_sequence_range(Document *document, int sequence, int sheet, int startFrame, int frameCount)
{
    const char *id = fb_sheet_id_for_frames(document, sheet, startFrame, frameCount);
    return id && replace_frames(document, sequence,
                                json_pack("{s:s, s:i, s:i}", "spritesheetId", id, "startFrame", startFrame,
                                          "frameCount", frameCount),
                                frameCount);
}

bool fb_set_sequence_cells(Document *document, int sequence, int sheet, const int *cells, int cellCount)
{
    const char *id = fb_sheet_id_for_frames(document, sheet, 0, cellCount);
    json_t *keys = id ? json_pack("{s:s}", "spritesheetId", id) : NULL;
    bool ok = keys != NULL;
    for (int i = 0; ok && i < cellCount; i++)
        ok = cells[i] >= 0 ? fb_json_append_to(keys, "cells", json_integer(cells[i]))
                           : FAIL("there is no cell %d", cells[i]);
    return replace_frames(document, sequence, fb_json_if(ok, keys), cellCount);
}
