/* Edits that move the points and boxes of a sequence's frames, each frame's by its own amount. */
#include "Animation/Set/facing.h"
#include "Core/geometry.h"
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

/* A point or a box. It may be shared, so it is replaced. */
static bool shift_member(json_t *object, void *member, SDL_FPoint by)
{
    json_t *old = json_object_iter_value(member);
    if (json_is_true(old))
        return true;
    SDL_FPoint point = fb_add(fb_read_point(fb_quietly(old), (SDL_FPoint){ 0, 0 }), by);
    json_t *moved = json_is_object(old) ? json_deep_copy(old) : json_object();
    bool ok = fb_json_update(moved, fb_new_tidy_point(point));
    return fb_json_set(object, json_object_iter_key(member), fb_json_if(ok, moved));
}

/* A box that is for every facing is one drawing's only where there is no other. */
static bool shift_marks(const json_t *table, int frame, const json_t *facing, SDL_FPoint by)
{
    const json_t *row = fb_item_of(fb_table_rows(table), frame);
    bool isOnlyFacing = json_object_size(fb_value_of(row, "pictures")) == 1;
    json_t *ranges = fb_value_of(row, "ranges");
    for (void *range = json_object_iter(ranges); range; range = json_object_iter_next(ranges, range)) {
        bool isOnFacing = isOnlyFacing || fb_range_facing(table, json_object_iter_key(range)) == fb_facing_of(facing);
        if (isOnFacing && !shift_member(ranges, range, by))
            return false;
    }
    json_t *sockets = fb_value_of(fb_value_of(row, "sockets"), fb_facing_key(facing));
    for (void *socket = json_object_iter(sockets); socket; socket = json_object_iter_next(sockets, socket))
        if (!shift_member(sockets, socket, by))
            return false;
    return true;
}

bool fb_carry_from_pivot(Document *document, int sequence, int first, int count, int model)
{
    TableEdit edit = fb_begin_table_edit(document, sequence, "Insert frames", CHANGES_DATA);
    bool ok = edit.rows != NULL;
    for (int i = 0; ok && fb_facing_json(edit.json, i); i++) {
        const json_t *facing = fb_facing_json(edit.json, i);
        const Frame *frames = fb_frames_at(document, (FramePlace){ sequence, fb_facing_of(facing), model });
        ok = frames != NULL;
        for (int frame = first; ok && frame < first + count; frame++)
            if (!fb_same_point(frames[frame].pivot, frames[model].pivot))
                ok = shift_marks(edit.table, frame, facing, fb_subtract(frames[frame].pivot, frames[model].pivot));
    }
    return fb_finish_table_edit(&edit, ok);
}

typedef struct PictureMove {
    const char *sheetId;
    SDL_Rect old, rect;
    const char *file; /* as the flat bank's frames name the sheet's image */
} PictureMove;

static SDL_FPoint shift_of(const PictureMove *move)
{
    return (SDL_FPoint){ (float)(move->old.x - move->rect.x), (float)(move->old.y - move->rect.y) };
}

static bool move_own_picture(json_t *picture, const PictureMove *move)
{
    FB_Pivot pivot = fb_read_pivot(fb_quietly(fb_value_of(picture, "pivot")));
    if (pivot.anchor == FB_ANCHOR_TOP_LEFT &&
        !fb_json_set(picture, "pivot", fb_new_tidy_point(fb_add(pivot.offset, shift_of(move)))))
        return false;
    return fb_json_set(picture, "srcRect", fb_json_new_rect(move->rect));
}

static bool is_own_picture(const json_t *picture, const PictureMove *move)
{
    return fb_same_text(fb_text_of(picture, "spritesheetId"), move->sheetId) && fb_value_of(picture, "srcRect") &&
           !fb_value_of(picture, "size");
}

static bool move_in_facing(Document *document, int sequence, const json_t *table, const json_t *facing,
                           PictureMove *move)
{
    for (int frame = 0; frame < fb_size_of(fb_table_rows(table)); frame++) {
        const FB_FrameData *data = fb_frame_data_at(document, (FramePlace){ sequence, fb_facing_of(facing), frame });
        const json_t *row = fb_item_of(fb_table_rows(table), frame);
        json_t *picture = fb_value_of(fb_value_of(row, "pictures"), fb_facing_key(facing));
        bool isOwn = is_own_picture(picture, move);
        bool isBorrowed = fb_origin_of(picture) && fb_same_text(data->file, move->file);
        if (!SDL_RectEquals(&data->srcRect, &move->old) || (!isOwn && !isBorrowed))
            continue;
        if (isOwn)
            move->file = data->file;
        if ((isOwn && !move_own_picture(picture, move)) || !shift_marks(table, frame, facing, shift_of(move)))
            return false;
    }
    return true;
}

static bool shows_rect(Document *document, int sequence, const SDL_Rect *rect)
{
    const json_t *json = fb_sequence_json(document, sequence);
    for (int i = 0; fb_facing_json(json, i); i++) {
        FramePlace place = { sequence, fb_facing_of(fb_facing_json(json, i)), 0 };
        for (; place.frame < fb_sequence_length(document, sequence); place.frame++)
            if (SDL_RectEquals(&fb_frame_data_at(document, place)->srcRect, rect))
                return true;
    }
    return false;
}

static bool move_in_sequence(Edit *edit, int sequence, PictureMove *move)
{
    Document *document = edit->document;
    json_t *json = fb_edit_sequence(edit, sequence);
    json_t *table = json ? fb_spread_frames(document, sequence, json) : NULL;
    bool ok = table != NULL;
    for (int i = 0; ok && fb_facing_json(json, i); i++)
        ok = move_in_facing(document, sequence, table, fb_facing_json(json, i), move);
    ok = ok && fb_gather_frames(document, sequence, json, table);
    json_decref(table);
    return ok;
}

static bool lists_frames(const json_t *sequence)
{
    for (int i = 0; fb_facing_json(sequence, i); i++)
        if (fb_value_of(fb_facing_json(sequence, i), "frames"))
            return true;
    return false;
}

/* One with nothing of its own on the frames follows by itself. */
static bool marks_borrowed_frames(const json_t *sequence)
{
    if (!fb_origin_of(sequence) || lists_frames(sequence))
        return false;
    for (int i = 0; fb_facing_json(sequence, i); i++)
        if (fb_has_frame_data(fb_facing_json(sequence, i)))
            return true;
    return false;
}

static bool move_in_sequences(Edit *edit, bool (*IsConcerned)(const json_t *sequence), PictureMove *move)
{
    Document *document = edit->document;
    for (int i = 0; i < fb_count_parts(document, PART_SEQUENCE, 0); i++) {
        if (fb_flat_sequence(document, i)->broken || !IsConcerned(fb_sequence_json(document, i)) ||
            !shows_rect(document, i, &move->old))
            continue;
        if (!move_in_sequence(edit, i, move))
            return false;
    }
    return true;
}

bool fb_follow_picture(Edit *edit, const char *sheetId, SDL_Rect old, SDL_Rect rect)
{
    PictureMove move = { sheetId, old, rect, NULL };
    return move_in_sequences(edit, lists_frames, &move) && move_in_sequences(edit, marks_borrowed_frames, &move);
}
