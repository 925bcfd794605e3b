/* The pivots of a sequence's frames. They are stored as one where one can say them all, and otherwise frame by frame.
 */
#include "Animation/Set/facing.h"
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Editor/Model/sheet_edits.h"
#include "Formats/Bank/bank_values.h"
#include "Formats/Bank/later_keys.h"

/* A move, or with an anchor a new place. */
typedef struct PivotChange {
    FB_Anchor anchor;
    SDL_FPoint by;
} PivotChange;

static SDL_FPoint anchor_point(const Frame *frame, FB_Anchor anchor)
{
    return fb_multiply(fb_anchor_fraction(anchor), frame->size);
}

static SDL_FPoint changed_pivot(const Frame *frame, PivotChange change)
{
    return change.anchor == FB_ANCHOR_DEFAULT ? fb_add(frame->pivot, change.by) : anchor_point(frame, change.anchor);
}

static FB_Pivot measured_from(FB_Anchor anchor, const Frame *frame, PivotChange change)
{
    return (FB_Pivot){ anchor, fb_subtract(changed_pivot(frame, change), anchor_point(frame, anchor)) };
}

static json_t *new_pivot(FB_Pivot pivot)
{
    const char *anchor = fb_anchor_names[pivot.anchor - FB_ANCHOR_TOP_LEFT];
    if (pivot.offset.x == 0 && pivot.offset.y == 0)
        return json_string(anchor);
    if (pivot.anchor == FB_ANCHOR_TOP_LEFT)
        return fb_new_tidy_point(pivot.offset);
    return json_pack("{s:s, s:o, s:o}", "anchor", anchor, "x", fb_new_tidy_number(pivot.offset.x), "y",
                     fb_new_tidy_number(pivot.offset.y));
}

static bool serves_all(FB_Pivot pivot, const Frame *frames, int length, PivotChange change)
{
    for (int i = 0; i < length; i++) {
        SDL_FPoint offset = measured_from(pivot.anchor, &frames[i], change).offset;
        if (fabsf(offset.x - pivot.offset.x) + fabsf(offset.y - pivot.offset.y) > 0.001F)
            return false;
    }
    return true;
}

/* From the nearest anchor that serves every frame of these facings, which also suits frames that come later. */
static FB_Pivot common_pivot(const Clip *clip, unsigned facings, const Frame *sample, PivotChange change)
{
    FB_Pivot best = { FB_ANCHOR_DEFAULT, { INFINITY, 0 } };
    for (int anchor = FB_ANCHOR_TOP_LEFT; anchor <= FB_ANCHOR_BOTTOM_RIGHT; anchor++) {
        FB_Pivot pivot = measured_from((FB_Anchor)anchor, sample, change);
        bool isBetter = hypotf(pivot.offset.x, pivot.offset.y) < hypotf(best.offset.x, best.offset.y);
        for (int facing = 0; isBetter && facing < FACING_COUNT; facing++)
            if (facings & 1U << facing)
                isBetter = serves_all(pivot, clip->facings[facing].frames, clip->frameCount, change);
        if (isBetter)
            best = pivot;
    }
    return best;
}

static bool can_list_frames(const json_t *facingJson)
{
    return fb_has_own_frames(facingJson) && !fb_borrows_frames(facingJson);
}

static bool list_frames(json_t *facingJson, int length)
{
    if (fb_value_of(facingJson, "frames"))
        return true;
    for (int i = 0; i < length; i++)
        if (!fb_json_append_to(facingJson, "frames", json_pack("{s:i}", "cell", fb_cell_at(facingJson, i))))
            return false;
    fb_remove_keys(facingJson, fb_cell_keys);
    return true;
}

static bool refuse_separate_pivots(void)
{
    return FAIL("its frames are a linked file's or another sequence's, so they can only have one pivot for all: choose "
                "a preset, or change them where they come from");
}

static bool write_frame_pivots(json_t *facingJson, const Clip *clip, FB_Facing facing, EventSpan span,
                               PivotChange change)
{
    if (!can_list_frames(facingJson))
        return refuse_separate_pivots();
    if (!list_frames(facingJson, clip->frameCount))
        return false;
    for (int i = span.first; i <= span.last; i++) {
        json_t *pivot = fb_new_tidy_point(changed_pivot(&clip->facings[facing].frames[i], change));
        if (!fb_json_set(fb_item_of(fb_value_of(facingJson, "frames"), i), "pivot", pivot))
            return false;
    }
    return true;
}

static bool write_common(json_t *facingJson, FB_Pivot pivot)
{
    fb_remove_from_frames(facingJson, "pivot");
    return fb_json_set(facingJson, "pivot", new_pivot(pivot));
}

static bool write_facing(json_t *json, const Clip *clip, FB_Facing facing, PivotChange change)
{
    json_t *facingJson = fb_json_of_facing(json, facing);
    FB_Pivot pivot = common_pivot(clip, 1U << facing, clip->facings[facing].frames, change);
    if (pivot.anchor != FB_ANCHOR_DEFAULT)
        return write_common(facingJson, pivot);
    return write_frame_pivots(facingJson, clip, facing, (EventSpan){ 0, clip->frameCount - 1, true }, change);
}

static bool write_facings(Edit *edit, json_t *json, const Clip *clip, FramePlace place, PivotScope scope,
                          PivotChange change)
{
    unsigned facings = fb_drawn_facings(edit->document, place.sequence);
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        if (!(facings & 1U << facing))
            continue;
        bool changes = scope == PIVOT_OF_SEQUENCE || facing == (int)place.facing;

        /* A variant without a pivot has the first facing's, and must not follow that. */
        bool wouldFollow =
            place.facing == clip->motionFacing && !fb_value_of(fb_json_of_facing(json, (FB_Facing)facing), "pivot");
        if ((changes || wouldFollow) &&
            !write_facing(json, clip, (FB_Facing)facing, changes ? change : (PivotChange){ 0 }))
            return false;
    }
    return true;
}

static void remove_pivots(json_t *facingJson)
{
    json_object_del(facingJson, "pivot");
    fb_remove_from_frames(facingJson, "pivot");
    for (int i = 0; i < fb_size_of(fb_value_of(facingJson, "variants")); i++)
        remove_pivots(fb_item_of(fb_value_of(facingJson, "variants"), i));
}

static bool write_own(Edit *edit, const Clip *clip, FramePlace place, PivotScope scope, PivotChange change)
{
    Document *document = edit->document;
    json_t *json = fb_edit_sequence(edit, place.sequence);
    if (!json)
        return false;
    if (scope == PIVOT_OF_SEQUENCE) {
        FB_Pivot pivot =
            common_pivot(clip, fb_drawn_facings(document, place.sequence), clip->facings[place.facing].frames, change);
        if (pivot.anchor != FB_ANCHOR_DEFAULT) {
            remove_pivots(json);
            return write_common(json, pivot);
        }
        if (!can_list_frames(json) && !fb_has_separate_facings(document, place.sequence))
            return refuse_separate_pivots();
    }
    if (!fb_separate_facings(document, place.sequence, json))
        return false;
    if (scope != PIVOT_OF_FRAME)
        return write_facings(edit, json, clip, place, scope, change);
    return write_frame_pivots(fb_json_of_facing(json, place.facing), clip, place.facing,
                              (EventSpan){ place.frame, place.frame, true }, change);
}

static bool has_pivots(const json_t *facingJson)
{
    for (const char *const *key = FB_LIST("frames", "variants"); *key; key++)
        for (int i = 0; i < fb_size_of(fb_value_of(facingJson, *key)); i++)
            if (has_pivots(fb_item_of(fb_value_of(facingJson, *key), i)))
                return true;
    return fb_value_of(facingJson, "pivot") != NULL;
}

bool fb_has_own_pivots(const Document *document, int sequence)
{
    return has_pivots(fb_sequence_json(document, sequence));
}

bool fb_reset_pivots(Document *document, int sequence)
{
    if (!fb_has_own_pivots(document, sequence))
        return true;
    Edit edit = fb_begin_edit(document, "Reset pivot");
    json_t *json = fb_edit_sequence(&edit, sequence);
    remove_pivots(json);
    return fb_finish_edit(&edit, json != NULL);
}

/* The sheet whose cells all its frames are, or -1. */
static int sheet_of(const Document *document, int sequence)
{
    const json_t *json = fb_sequence_json(document, sequence);
    const json_t *variants = fb_value_of(json, "variants");
    for (int i = 0; i < fb_size_of(variants); i++)
        for (const char *const *key = FB_LIST("frames", "from", "spritesheetId"); *key; key++)
            if (fb_value_of(fb_item_of(variants, i), *key))
                return -1;
    return fb_value_of(json, "frames") ? -1 : fb_find_part(document, PART_SHEET, fb_text_of(json, "spritesheetId"));
}

/* Whether nothing nearer than the bank gives its frames their pivot. */
static bool takes_banks_pivot(const Document *document, int sequence)
{
    const FlatSequence *flat = fb_flat_sequence(document, sequence);
    const json_t *shared = fb_value_of(document->bank.json, "pivot");
    if (flat->broken || fb_is_made_from_another(&flat->data))
        return false;
    FB_Pivot pivot = fb_read_pivot(fb_quietly(shared));
    for (int i = 0; i < flat->data.frameCount; i++) {
        FB_Pivot own = flat->data.frames[i].pivot;
        if (own.anchor != pivot.anchor || own.offset.x != pivot.offset.x || own.offset.y != pivot.offset.y)
            return false;
    }
    return !shared || (json_equal(fb_value_of(flat->at.json, "pivot"), shared) && !has_pivots(flat->beforeAmendment));
}

bool fb_has_pivot_scope(Document *document, FramePlace place, PivotScope scope)
{
    int sequence = place.sequence;
    switch (scope) {
    case PIVOT_OF_BANK:
        return !fb_has_own_pivots(document, sequence) && takes_banks_pivot(document, sequence);
    case PIVOT_OF_SHEET:
        return !fb_has_own_pivots(document, sequence) && sheet_of(document, sequence) >= 0;
    case PIVOT_OF_FACING:
        return fb_has_separate_facings(document, sequence);
    case PIVOT_OF_FRAME:
        return can_list_frames(fb_json_of_facing(fb_sequence_json(document, sequence), place.facing));
    default:
        return true;
    }
}

/* A move keeps the anchor that it had, since that is what lines up the other sequences' frames. */
static bool write_banks(Edit *edit, PivotChange change)
{
    FB_Pivot pivot = fb_read_pivot(fb_quietly(fb_value_of(edit->root, "pivot")));
    if (change.anchor != FB_ANCHOR_DEFAULT)
        pivot = (FB_Pivot){ change.anchor, { 0, 0 } };
    else
        pivot = (FB_Pivot){ pivot.anchor == FB_ANCHOR_DEFAULT ? FB_ANCHOR_CENTER : pivot.anchor,
                            fb_add(pivot.offset, change.by) };
    return fb_json_set(edit->root, "pivot", new_pivot(pivot));
}

static bool change_pivot(Document *document, FramePlace place, PivotScope scope, PivotChange change)
{
    const Clip *clip = fb_clip_at(document, place);
    if (!clip)
        return false;
    place.facing = clip->facings[place.facing].drawnFacing;
    const Frame *frame = &clip->facings[place.facing].frames[place.frame];
    SDL_FPoint point = changed_pivot(frame, change);
    if (!fb_check_point(point))
        return false;
    if (!fb_has_pivot_scope(document, place, scope))
        return scope == PIVOT_OF_FRAME ? refuse_separate_pivots()
                                       : FAIL("the sequence does not take its pivot from there");
    if (scope == PIVOT_OF_SHEET)
        return fb_set_sheet_hotspot(document, sheet_of(document, place.sequence),
                                    (SDL_FPoint){ point.x / frame->size.x, point.y / frame->size.y });
    Edit edit = fb_begin_edit(document, "Move pivot");
    return fb_finish_edit(&edit, scope == PIVOT_OF_BANK ? write_banks(&edit, change)
                                                        : write_own(&edit, clip, place, scope, change));
}

bool fb_move_pivot(Document *document, FramePlace place, PivotScope scope, SDL_FPoint by)
{
    return change_pivot(document, place, scope, (PivotChange){ FB_ANCHOR_DEFAULT, by });
}

bool fb_anchor_pivot(Document *document, FramePlace place, PivotScope scope, FB_Anchor anchor)
{
    return change_pivot(document, place, scope, (PivotChange){ anchor, { 0, 0 } });
}
