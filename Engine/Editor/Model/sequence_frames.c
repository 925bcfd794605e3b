/* Which frames a sequence has. */
#include "Editor/Model/frame_table.h"

static FrameSource source_of(const json_t *sequence)
{
    if (fb_origin_of(sequence))
        return FRAMES_BORROWED;
    if (fb_value_of(sequence, "frames"))
        return FRAMES_LISTED;
    if (fb_value_of(sequence, "cells"))
        return FRAMES_CELLS;
    return fb_is_amendment(sequence) ? FRAMES_BORROWED : FRAMES_RANGE;
}

FrameSource fb_frame_source(const Document *document, int sequence)
{
    return source_of(fb_sequence_json(document, sequence));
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
    const json_t *item = fb_item_of(fb_value_of(json, "frames"), frame);
    if (source_of(json) == FRAMES_BORROWED || frame < 0 || frame >= fb_sequence_length(document, sequence))
        return -1;
    if (source_of(json) != FRAMES_LISTED)
        return fb_cell_at(json, frame);
    return fb_value_of(item, "spritesheetId") || fb_value_of(item, "path") ? -1 : fb_count_of(item, "cell", -1);
}

const char *fb_outgrown_member(Document *document, int sequence)
{
    const json_t *json = fb_sequence_json(document, sequence);
    for (int i = 0; fb_value_of(json, "variants") && fb_facing_json(json, i); i++) {
        const char *origin = fb_origin_of(fb_facing_json(json, i));
        const FlatSequence *member = origin ? fb_find_flat_sequence(fb_flat_document(document), origin) : NULL;
        if (member && member->data.frameCount > fb_sequence_length(document, sequence))
            return origin;
    }
    return NULL;
}

bool fb_check_sequence_length(int count)
{
    if (count == 0)
        return FAIL("a sequence needs at least one frame");
    return (count >= 1 && count <= MAX_ANIMATION_FRAMES) ||
           FAIL("a sequence has from 1 to %d frames, not %d", MAX_ANIMATION_FRAMES, count);
}

const char *fb_sheet_id_for_frames(const Document *document, int sheet, int firstCell, int count)
{
    const char *id = fb_text_of(fb_part_json(document->bank.json, (Part){ PART_SHEET, sheet, 0 }), "id");
    bool ok = (id || FAIL("a sequence needs a spritesheet that has an id")) &&
              ((firstCell >= 0 && firstCell <= MAX_IMAGE_PIXELS) || FAIL("there is no cell %d", firstCell)) &&
              fb_check_sequence_length(count);
    return ok ? id : NULL;
}
