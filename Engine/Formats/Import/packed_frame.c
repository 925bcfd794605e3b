#include "Formats/Import/packed_frame.h"

#include "Core/error.h"
#include "Image/pixels.h"

/* A pivot is a fraction of the frame, and may lie well outside it. */
enum { MAX_PIVOT_FRACTION = 1000 };

/* A bank's frame needs at least one pixel, so one with none shows this page. */
static const char BLANK_PAGE[] = "(blank)";

static SDL_Point read_trim_offset(JsonAt at)
{
    if (!fb_json_is_object(at))
        return (SDL_Point){ 0, 0 };
    /* Scaled exports can hold halves here. */
    return (SDL_Point){ (int)SDL_lround(fb_json_number(fb_json_member(&at, "x"), -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0)),
                        (int)SDL_lround(fb_json_number(fb_json_member(&at, "y"), -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0)) };
}

/* `frame.w` and `frame.h` are the upright size, even where the sheet holds the picture turned. */
static PackedFrame read_measures(const JsonAt *entry, const JsonAt *rect)
{
    PackedFrame frame = { .rotated = fb_json_bool(fb_json_member(entry, "rotated"), false) };
    frame.stored.x = fb_json_required_int(rect, "x", 0, MAX_IMAGE_SIDE);
    frame.stored.y = fb_json_required_int(rect, "y", 0, MAX_IMAGE_SIDE);
    SDL_Point offset = read_trim_offset(fb_json_member(entry, "spriteSourceSize"));
    frame.upright = (SDL_Rect){ offset.x, offset.y, fb_json_required_int(rect, "w", 0, MAX_IMAGE_SIDE), 0 };
    frame.upright.h = fb_json_required_int(rect, "h", 0, MAX_IMAGE_SIDE);

    JsonAt size = fb_json_member(entry, "sourceSize");
    if (fb_json_is_object(size)) {
        frame.size.x = fb_json_required_int(&size, "w", 0, MAX_IMAGE_SIDE);
        frame.size.y = fb_json_required_int(&size, "h", 0, MAX_IMAGE_SIDE);
    }
    return frame;
}

bool fb_fit_packed_frame(PackedFrame *frame)
{
    SDL_Rect whole = frame->upright;
    if (frame->size.x == 0 || frame->size.y == 0)
        frame->size = (SDL_Point){ SDL_max(whole.x + whole.w, 1), SDL_max(whole.y + whole.h, 1) };
    SDL_Rect kept;
    if (!SDL_IntersectRect(&whole, &(SDL_Rect){ 0, 0, frame->size.x, frame->size.y }, &kept))
        kept = (SDL_Rect){ 0 };

    /* A quarter turn clockwise puts the picture's bottom at the left, and its left at the top. */
    SDL_Point skipped = { kept.x - whole.x, kept.y - whole.y };
    frame->stored.x += frame->rotated ? whole.h - kept.h - skipped.y : skipped.x;
    frame->stored.y += frame->rotated ? skipped.x : skipped.y;
    frame->upright = kept;
    return kept.w * kept.h == whole.w * whole.h;
}

static bool set_pixels(Import *import, const PackedFrame *frame, const char *sheetId, json_t *json)
{
    SDL_Rect upright = frame->upright;
    if (SDL_RectEmpty(&upright)) {
        bool hasPage =
            fb_find_page(import->bank, BLANK_PAGE) || fb_add_page(import->bank, BLANK_PAGE, fb_create_surface(1, 1));
        return hasPage && fb_json_set(json, "path", json_string(BLANK_PAGE));
    }

    SDL_Rect stored = { frame->stored.x, frame->stored.y, frame->rotated ? upright.h : upright.w,
                        frame->rotated ? upright.w : upright.h };
    return (!sheetId || fb_json_set(json, "spritesheetId", json_string_nocheck(sheetId))) &&
           fb_json_set(json, "srcRect", fb_json_new_rect(stored)) &&
           (!frame->rotated || fb_json_set(json, "rotated", json_true()));
}

bool fb_set_frame_trim(json_t *frame, SDL_Rect upright, SDL_Point size)
{
    bool isPlain = upright.w == size.x && upright.h == size.y && !json_object_get(frame, "rotated");
    return isPlain || (fb_json_set(frame, "size", fb_json_new_size(size.x, size.y)) &&
                       fb_json_set(frame, "trimOffset", fb_json_new_point(upright.x, upright.y)));
}

json_t *fb_new_packed_frame(Import *import, const PackedFrame *frame, const char *sheetId)
{
    json_t *json = json_object();
    return fb_json_if(set_pixels(import, frame, sheetId, json) && fb_set_frame_trim(json, frame->upright, frame->size),
                      json);
}

static bool set_pivot(const JsonAt *entry, SDL_Point size, json_t *json)
{
    JsonAt pivot = fb_json_member(entry, "pivot");
    if (!pivot.json)
        pivot = fb_json_member(entry, "anchor");
    if (!fb_json_is_object(pivot))
        return true;
    double x = fb_json_number(fb_json_member(&pivot, "x"), -MAX_PIVOT_FRACTION, MAX_PIVOT_FRACTION, 0.5) * size.x;
    double y = fb_json_number(fb_json_member(&pivot, "y"), -MAX_PIVOT_FRACTION, MAX_PIVOT_FRACTION, 0.5) * size.y;

    /* The fraction has six digits, so a pivot on pixel 10 of 30 comes as 9.99999, which would round the wrong way. */
    return fb_json_set(json, "pivot", fb_json_new_point(SDL_round(x * 100) / 100, SDL_round(y * 100) / 100));
}

json_t *fb_read_packed_frame(Import *import, JsonAt entry, const char *sheetId)
{
    JsonAt rect = fb_json_member(&entry, "frame");
    if (!fb_json_require(entry) || !fb_json_is_object(entry) || !fb_json_require(rect) || !fb_json_is_object(rect))
        return NULL;
    PackedFrame frame = read_measures(&entry, &rect);
    if (!fb_fit_packed_frame(&frame))
        fb_json_warning(entry, "its pixels stick out of its sourceSize, and are cut to that");

    json_t *json = fb_new_packed_frame(import, &frame, sheetId);
    if (json && set_pivot(&entry, frame.size, json))
        return json;
    json_decref(json);
    fb_json_error(entry, "%s", FB_GetError());
    return NULL;
}
