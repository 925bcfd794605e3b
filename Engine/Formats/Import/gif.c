/* The file is read twice: first for its sizes and timing alone, so that the limits come before any pixels. */
#include "Core/error.h"
#include "Formats/Import/drawn_frames.h"
#include "Formats/Import/gif_reading.h"
#include "Image/pixels.h"

#include <string.h>

/* Some writers set the wrong bit for DISPOSE_PREVIOUS, and browsers oblige. */
enum { DISPOSE_PREVIOUS_MISWRITTEN = 4 };

typedef struct GifFrame {
    SDL_Rect patch; /* within the canvas */
    SDL_Rect shown; /* nothing is visible outside it */
    int disposal;
} GifFrame;

typedef struct GifImport {
    SDL_Point size;
    SDL_Rect area; /* of the canvas that any patch touches */
    SDL_Rect kept; /* and that those which stay have touched so far */
    ARRAY(GifFrame) frames;
    Timeline timeline;
    DrawingCost cost;
    DrawnFrames drawn;
} GifImport;

static bool is_gif(const Import *import)
{
    return import->size >= GIF_STAMP_LEN && (memcmp(import->bytes, GIF87_STAMP, GIF_STAMP_LEN) == 0 ||
                                             memcmp(import->bytes, GIF89_STAMP, GIF_STAMP_LEN) == 0);
}

/* As in browsers, the first frame can make the canvas larger than it is said to be. */
static bool size_canvas(GifImport *gif, const GifReader *reader)
{
    gif->size = (SDL_Point){ SDL_max(reader->gif->SWidth, reader->patch.x + reader->patch.w),
                             SDL_max(reader->gif->SHeight, reader->patch.y + reader->patch.h) };
    return fb_check_image_size(gif->size.x, gif->size.y);
}

static bool survey_frame(GifImport *gif, GifReader *reader)
{
    if (gif->frames.count == MAX_TAGGED_FRAMES)
        return FAIL("it is past the limit of %d frames", MAX_TAGGED_FRAMES);
    if (!gif->frames.count && !size_canvas(gif, reader))
        return false;
    int disposal = reader->control.DisposalMode;
    GifFrame frame = { .disposal = disposal == DISPOSE_PREVIOUS_MISWRITTEN ? DISPOSE_PREVIOUS : disposal };
    if (!SDL_IntersectRect(&reader->patch, &(SDL_Rect){ 0, 0, gif->size.x, gif->size.y }, &frame.patch))
        frame.patch = (SDL_Rect){ 0 };
    SDL_UnionRect(&gif->area, &frame.patch, &gif->area);
    SDL_UnionRect(&gif->kept, &frame.patch, &frame.shown);
    if (frame.disposal != DISPOSE_BACKGROUND && frame.disposal != DISPOSE_PREVIOUS)
        gif->kept = frame.shown;

    fb_count_frame(&gif->cost, gif->size, frame.shown);
    gif->cost.workPixels += (int64_t)reader->patch.w * reader->patch.h;
    int milliseconds = reader->control.DelayTime > 1 ? reader->control.DelayTime * 10 : USUAL_MILLISECONDS;
    return fb_check_drawing_cost(&gif->cost) && fb_skip_gif_patch(reader) && ARRAY_PUSH(gif->frames, frame) &&
           ARRAY_PUSH(gif->timeline.frames, (TimelineFrame){ .size = gif->size, .milliseconds = milliseconds });
}

static bool survey(GifImport *gif, const Import *import)
{
    GifReader reader;
    GifProgress progress = fb_open_gif(&reader, import->bytes, import->size) ? fb_next_gif_patch(&reader) : GIF_FAILED;
    while (progress == GIF_AT_PATCH)
        progress = survey_frame(gif, &reader) ? fb_next_gif_patch(&reader) : GIF_FAILED;
    fb_close_gif(&reader);
    if (progress == GIF_FAILED)
        return FAIL_IN("frame %d", gif->frames.count + 1);
    if (reader.lacksTrailer)
        fb_json_warning(import->root,
                        "it ends after frame %d without its closing byte: if it should have more, it is cut off",
                        gif->frames.count);

    /* The loop block counts the plays after the first, where 0 is for ever. */
    Tag whole = { .name = "default",
                  .to = gif->frames.count - 1,
                  .repeat = reader.loopCount > 0 ? reader.loopCount + 1 : 0,
                  .once = reader.loopCount == GIF_NO_LOOP_BLOCK };
    return ARRAY_PUSH(gif->timeline.tags, whole) && fb_settle_timeline(import, &gif->timeline);
}

static SDL_Rect within(SDL_Rect area, SDL_Rect rect)
{
    return (SDL_Rect){ rect.x - area.x, rect.y - area.y, rect.w, rect.h };
}

static bool draw_frame(GifImport *gif, GifReader *reader, SDL_Surface *canvas, int index)
{
    const GifFrame *frame = &gif->frames.items[index];
    SDL_Rect patch = within(gif->area, frame->patch);

    /* What takes the patch's place once it has been shown: nothing, or what was there. */
    SDL_Surface *after = NULL;
    if (patch.w && (frame->disposal == DISPOSE_BACKGROUND || frame->disposal == DISPOSE_PREVIOUS)) {
        after = frame->disposal == DISPOSE_PREVIOUS ? fb_crop_surface(canvas, patch, false)
                                                    : fb_create_surface(patch.w, patch.h);
        if (!after)
            return false;
    }
    bool ok = fb_next_gif_patch(reader) == GIF_AT_PATCH && fb_paint_gif_patch(reader, canvas, gif->area) &&
              fb_keep_frame(&gif->drawn, canvas, within(gif->area, frame->shown),
                            (SDL_Point){ gif->area.x, gif->area.y }, &gif->timeline.frames.items[index]);
    if (after)
        fb_copy_pixels(after, (SDL_Rect){ 0, 0, patch.w, patch.h }, false, canvas, (SDL_Point){ patch.x, patch.y });
    SDL_FreeSurface(after);
    return ok;
}

static bool draw_frames(GifImport *gif, const Import *import)
{
    if (!fb_claim_pixels(import->loader, gif->cost.keptPixels))
        return false;
    gif->drawn = fb_begin_drawn_frames(import->bank, &gif->cost);
    SDL_Surface *canvas = fb_create_surface(SDL_max(gif->area.w, 1), SDL_max(gif->area.h, 1));
    GifReader reader = { 0 };
    bool ok = canvas && fb_open_gif(&reader, import->bytes, import->size);
    for (int i = 0; ok && i < gif->frames.count; i++)
        ok = draw_frame(gif, &reader, canvas, i) || FAIL_IN("frame %d", i + 1);
    fb_close_gif(&reader);
    SDL_FreeSurface(canvas);
    return ok;
}

static bool fill_from_gif(Import *import)
{
    GifImport gif = { 0 };
    bool ok = survey(&gif, import) && draw_frames(&gif, import) && fb_import_drawn_frames(&gif.drawn) &&
              fb_import_timeline(import, &gif.timeline);
    fb_free_drawn_frames(&gif.drawn);
    fb_free_timeline(&gif.timeline);
    ARRAY_FREE(gif.frames);
    return ok;
}

const Importer fb_gif_importer = { "GIF", CONTENT_BINARY, is_gif, fill_from_gif };
