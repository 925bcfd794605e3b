/* A sequence's frames in each facing: as the engine has them, and where the bank gives them. */
#include "Animation/Set/facing.h"
#include "Animation/Set/layout.h"
#include "Animation/Set/set.h"
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Editor/Model/sheet_edits.h"
#include "Formats/Bank/bank_values.h"

const Clip *fb_clip_at(Document *document, FramePlace place)
{
    const FlatSequence *flat = fb_flat_sequence(document, place.sequence);
    FB_AnimationSet *set = flat->broken ? NULL : fb_preview_set(document);
    const CompiledSet *compiled = set ? fb_latest_compiled_set(set) : NULL;
    const Clip *clip = compiled ? fb_find_clip(compiled, flat->name) : NULL;
    if (!clip) {
        fb_set_error("\"%s\" has errors, so its frames are not known: mend those first",
                     fb_part_name(document, (Part){ PART_SEQUENCE, place.sequence, 0 }));
        return NULL;
    }
    return fb_check_frame_number(place.frame, clip->frameCount) ? clip : NULL;
}

const Frame *fb_frames_at(Document *document, FramePlace place)
{
    const Clip *clip = fb_clip_at(document, place);
    return clip ? clip->facings[place.facing].frames : NULL;
}

/* Of one that is made from others, the flat bank spells out only the first facing's frames. */
static const FB_FrameData *frame_data(Document *document, const FB_AnimationData *data, FB_Facing facing, int frame)
{
    const FB_AnimationData *faced = data;
    for (int i = 0; i < data->variantCount; i++)
        if (data->variants[i].facing == facing)
            faced = &data->variants[i];
    if (faced->frames)
        return &faced->frames[frame];
    const FB_AnimationData *chooser = faced->from ? faced : data;
    const FlatSequence *origin = fb_find_flat_sequence(fb_flat_document(document), chooser->from);
    return frame_data(document, &origin->data, facing, fb_chosen_cell(chooser, frame));
}

const FB_FrameData *fb_frame_data_at(Document *document, FramePlace place)
{
    return frame_data(document, &fb_flat_sequence(document, place.sequence)->data, place.facing, place.frame);
}

FB_Facing fb_facing_of(const json_t *json)
{
    return fb_read_facing(fb_quietly(fb_value_of(json, "facing")), FB_FACING_NONE);
}

unsigned fb_drawn_facings(Document *document, int sequence)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    unsigned facings = 1U << data->facing;
    for (int i = 0; i < data->variantCount; i++)
        facings |= 1U << data->variants[i].facing;
    return facings;
}

bool fb_has_several_facings(Document *document, int sequence)
{
    return fb_flat_sequence(document, sequence)->data.variantCount > 0;
}

bool fb_has_separate_facings(Document *document, int sequence)
{
    const json_t *json = fb_sequence_json(document, sequence);
    return fb_size_of(fb_value_of(json, "variants")) > 0 || fb_size_of(fb_value_of(json, "facingRows")) > 1;
}

static json_t *new_row_variant(const json_t *sequence, json_t *facing, int cellsFurther, int length)
{
    if (!fb_value_of(sequence, "cells"))
        return json_pack("{s:o, s:i, s:i}", "facing", json_copy(facing), "startFrame",
                         fb_cell_at(sequence, 0) + cellsFurther, "frameCount", length);
    json_t *variant = json_pack("{s:o}", "facing", json_copy(facing));
    for (int i = 0; i < length; i++) {
        if (!fb_json_append_to(variant, "cells", json_integer(fb_cell_at(sequence, i) + cellsFurther))) {
            json_decref(variant);
            return NULL;
        }
    }
    return variant;
}

bool fb_separate_facings(Document *document, int sequence, json_t *json)
{
    const json_t *rows = fb_value_of(json, "facingRows");
    if (!fb_size_of(rows))
        return true;
    int length = fb_flat_sequence(document, sequence)->data.frameCount;
    int columns =
        fb_sheet_grid(document, fb_find_part(document, PART_SHEET, fb_text_of(json, "spritesheetId"))).columns;
    for (int row = 1; row < fb_size_of(rows); row++)
        if (!fb_json_append_to(json, "variants", new_row_variant(json, fb_item_of(rows, row), row * columns, length)))
            return false;
    if (!fb_value_of(json, "cells") && !fb_json_set(json, "frameCount", json_integer(length)))
        return false;
    if (!fb_json_set(json, "facing", json_copy(fb_item_of(rows, 0))))
        return false;
    json_object_del(json, "facingRows");
    return true;
}

json_t *fb_json_of_facing(json_t *sequence, FB_Facing facing)
{
    const json_t *variants = fb_value_of(sequence, "variants");
    for (int i = 0; i < fb_size_of(variants); i++)
        if (fb_facing_of(fb_item_of(variants, i)) == facing)
            return fb_item_of(variants, i);
    return sequence;
}
