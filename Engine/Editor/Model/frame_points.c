/* Edits that move the points of a sequence's frames, each by its own amount. */
#include "Animation/Set/facing.h"
#include "Core/geometry.h"
#include "Editor/Model/frame_table.h"
#include "Formats/Bank/bank_values.h"
#include "Image/color_key.h"

static int count_ink(const SDL_Surface *picture, int x, int top)
{
    int count = 0;
    for (int y = top; y < picture->h; y++)
        count += fb_pixel_row(picture, y)[x].a != 0;
    return count;
}

/* Below the knees, the column with as much ink to either side, so that a sword or a trailing leg hardly counts. */
static SDL_Point find_feet(const SDL_Surface *picture)
{
    SDL_Rect ink = fb_visible_part(picture, (SDL_Rect){ 0, 0, picture->w, picture->h });
    if (!ink.w)
        return (SDL_Point){ picture->w / 2, picture->h };
    int knees = ink.y + ink.h * 3 / 4;
    int total = 0;
    for (int x = ink.x; x < ink.x + ink.w; x++)
        total += count_ink(picture, x, knees);
    int x = ink.x;
    for (int passed = 0; 2 * passed < total; x++)
        passed += count_ink(picture, x, knees);
    int gapEnd = x;
    while (gapEnd < ink.x + ink.w && !count_ink(picture, gapEnd, knees))
        gapEnd++;
    return (SDL_Point){ gapEnd < ink.x + ink.w ? (x + gapEnd) / 2 : x, ink.y + ink.h };
}

static bool stand_picture(Source *source, const FB_FrameData *frame, json_t *picture)
{
    if (fb_origin_of(picture))
        return FAIL("its frames are another animation's: stand that one on its feet");
    const Image *image = fb_source_image(source, frame->file);
    SDL_Surface *upright = image ? fb_crop_surface(image->pixels, frame->srcRect, frame->rotated) : NULL;
    if (!upright)
        return false;
    fb_apply_color_key(upright, image->palette.colorKey);
    SDL_Point feet = find_feet(upright);
    SDL_FreeSurface(upright);
    return fb_json_set(picture, "pivot", fb_json_new_point(feet.x + frame->trimOffset.x, feet.y + frame->trimOffset.y));
}

bool fb_stand_on_feet(Document *document, int sequence)
{
    const FlatSequence *flat = fb_flat_sequence(document, sequence);
    TableEdit edit = fb_begin_table_edit(document, sequence, "Stand on feet", CHANGES_FRAMES);
    bool ok = edit.rows && (!flat->broken || FAIL("it has errors: mend those first"));
    for (int i = 0; ok && i <= flat->data.variantCount; i++) {
        const FB_AnimationData *facing = i ? &flat->data.variants[i - 1] : &flat->data;
        for (int frame = 0; ok && frame < fb_size_of(edit.rows); frame++) {
            const json_t *pictures = fb_value_of(fb_item_of(edit.rows, frame), "pictures");
            json_t *picture = fb_value_of(pictures, fb_facing_name(facing->facing));
            ok = stand_picture(document->compiled.source, &facing->frames[frame],
                               picture ? picture : json_object_iter_value(json_object_iter((json_t *)pictures)));
        }
    }
    return fb_finish_table_edit(&edit, ok);
}

/* Each member that is a point or a box. They may be shared, so they are replaced. */
static bool shift_members(json_t *object, SDL_FPoint by)
{
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        json_t *old = json_object_iter_value(member);
        if (json_is_true(old))
            continue;
        SDL_FPoint point = fb_add(fb_read_point(fb_quietly(old), (SDL_FPoint){ 0, 0 }), by);
        json_t *moved = json_is_object(old) ? json_deep_copy(old) : json_object();
        bool ok = fb_json_update(moved, fb_new_tidy_point(point));
        if (!fb_json_set(object, json_object_iter_key(member), fb_json_if(ok, moved)))
            return false;
    }
    return true;
}

typedef struct PictureMove {
    const char *sheetId;
    json_t *old;
    SDL_Rect rect;
    SDL_FPoint by;
} PictureMove;

static bool move_picture(json_t *row, const char *facing, const PictureMove *move)
{
    json_t *picture = fb_value_of(fb_value_of(row, "pictures"), facing);
    if (!fb_same_text(fb_text_of(picture, "spritesheetId"), move->sheetId) || fb_value_of(picture, "size") ||
        !json_equal(fb_value_of(picture, "srcRect"), move->old))
        return true;
    FB_Pivot pivot = fb_read_pivot(fb_quietly(fb_value_of(picture, "pivot")));
    if (pivot.anchor == FB_ANCHOR_TOP_LEFT &&
        !fb_json_set(picture, "pivot", fb_new_tidy_point(fb_add(pivot.offset, move->by))))
        return false;
    bool isOnlyFacing = json_object_size(fb_value_of(row, "pictures")) == 1;
    if (isOnlyFacing && !shift_members(fb_value_of(row, "ranges"), move->by))
        return false;
    return shift_members(fb_value_of(fb_value_of(row, "sockets"), facing), move->by) &&
           fb_json_set(picture, "srcRect", fb_json_new_rect(move->rect));
}

static bool lists_rect(const json_t *sequence, const json_t *rect)
{
    for (int i = 0; fb_facing_json(sequence, i); i++) {
        const json_t *frames = fb_value_of(fb_facing_json(sequence, i), "frames");
        for (int frame = 0; frame < fb_size_of(frames); frame++)
            if (json_equal(fb_value_of(fb_item_of(frames, frame), "srcRect"), rect))
                return true;
    }
    return false;
}

static bool move_in_sequence(Edit *edit, int sequence, const PictureMove *move)
{
    json_t *json = fb_edit_sequence(edit, sequence);
    json_t *table = json ? fb_spread_frames(edit->document, sequence, json) : NULL;
    bool ok = table != NULL;
    for (int frame = 0; ok && frame < fb_size_of(fb_table_rows(table)); frame++)
        for (int i = 0; ok && fb_facing_json(json, i); i++)
            ok = move_picture(fb_item_of(fb_table_rows(table), frame), fb_facing_key(fb_facing_json(json, i)), move);
    ok = ok && fb_gather_frames(edit->document, sequence, json, table);
    json_decref(table);
    return ok;
}

bool fb_follow_picture(Edit *edit, const char *sheetId, SDL_Rect old, SDL_Rect rect)
{
    Document *document = edit->document;
    PictureMove move = { sheetId, fb_json_new_rect(old), rect, { (float)(old.x - rect.x), (float)(old.y - rect.y) } };
    bool ok = move.old != NULL;
    for (int i = 0; ok && i < fb_count_parts(document, PART_SEQUENCE, 0); i++)
        if (!fb_flat_sequence(document, i)->broken && lists_rect(fb_sequence_json(document, i), move.old))
            ok = move_in_sequence(edit, i, &move);
    json_decref(move.old);
    return ok;
}
