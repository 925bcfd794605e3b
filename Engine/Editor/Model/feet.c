/* Finding where a figure stands. */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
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

bool fb_find_feet(Document *document, FramePlace place, SDL_FPoint *feet)
{
    const Clip *clip = fb_clip_at(document, place);
    if (!clip)
        return false;
    place.facing = clip->facings[place.facing].drawnFacing;
    const FB_FrameData *frame = fb_frame_data_at(document, place);
    const Image *image = fb_source_image(document->compiled.source, frame->file);
    SDL_Surface *upright = image ? fb_crop_surface(image->pixels, frame->srcRect, frame->rotated) : NULL;
    if (!upright)
        return false;
    fb_apply_color_key(upright, image->palette.colorKey);
    SDL_Point found = find_feet(upright);
    SDL_FreeSurface(upright);
    *feet = (SDL_FPoint){ (float)(found.x + frame->trimOffset.x), (float)(found.y + frame->trimOffset.y) };
    return true;
}

static bool stand_facing(TableEdit *edit, const json_t *facing)
{
    FramePlace place = { edit->sequence, fb_facing_of(facing), 0 };
    if (fb_is_amendment(edit->json) || fb_origin_of(facing))
        return FAIL("its frames are a linked file's or another sequence's, so they have one pivot for all: choose the "
                    "pivot, and press At the feet");
    for (; place.frame < fb_size_of(edit->rows); place.frame++) {
        const json_t *pictures = fb_value_of(fb_item_of(edit->rows, place.frame), "pictures");
        SDL_FPoint feet;
        if (!fb_find_feet(edit->edit.document, place, &feet) ||
            !fb_json_set(fb_value_of(pictures, fb_facing_key(facing)), "pivot", fb_new_tidy_point(feet)))
            return false;
    }
    return true;
}

bool fb_stand_on_feet(Document *document, int sequence)
{
    TableEdit edit = fb_begin_table_edit(document, sequence, "Stand on feet", CHANGES_DATA);
    bool ok = edit.rows != NULL;
    for (int i = 0; ok && fb_facing_json(edit.json, i); i++)
        ok = stand_facing(&edit, fb_facing_json(edit.json, i));
    return fb_finish_table_edit(&edit, ok);
}
