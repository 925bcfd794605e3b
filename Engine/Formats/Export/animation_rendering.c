#include "Formats/Export/animation_rendering.h"

#include "Image/gif_writer.h"
#include "Image/png_file.h"

/* Browsers play a shorter delay as a tenth of a second. */
enum { SHORTEST_HUNDREDTHS = 2, TICKS_A_HUNDREDTH = TICKS_PER_SECOND / 100 };

/* Viewers disagree by one on what a GIF's count of repeats means, so a few repeats are written out instead. */
enum { MOST_FRAMES_WRITTEN_OUT = 256, MOST_GIF_PLAYS = 65536 };

typedef struct GifPlan {
    int64_t steps;
    int plays; /* 0: for ever */
} GifPlan;

static GifPlan plan_gif(const Clip *clip)
{
    const Route *route = &clip->route;
    int passes = route->whole.passes;
    if (clip->loop || route->whole.pingpong || route->length <= MOST_FRAMES_WRITTEN_OUT)
        return (GifPlan){ route->length, clip->loop ? 0 : 1 };
    return (GifPlan){ route->length / passes, passes > MOST_GIF_PLAYS ? 0 : passes };
}

static GifWriter *start_gif(const SDL_Surface *picture, int plays)
{
    return fb_create_gif_writer((GifDef){ picture->w, picture->h, .scale = 1, .plays = plays, .transparent = true });
}

/* Each frame ends at the hundredth nearest to its true end, so no error adds up. One too short to show is left out. */
static bool add_played_frames(const Rendering *rendering, const FrameCanvas *canvas, int steps, GifWriter *writer)
{
    const Clip *clip = rendering->clip;
    int64_t ticks = 0;
    int64_t hundredthsWritten = 0;
    for (int i = 0; i < steps; i++) {
        RoutePoint point = fb_route_point(&clip->route, i);
        ticks += fb_step_length(rendering->compiled, fb_step_of(clip, point), 1);
        int delay = (int)((ticks + TICKS_A_HUNDREDTH / 2) / TICKS_A_HUNDREDTH - hundredthsWritten);
        if (delay >= SHORTEST_HUNDREDTHS || i == steps - 1) {
            fb_draw_on_canvas(canvas, point.frame);
            if (!fb_add_gif_frame(writer, canvas->picture, SDL_max(delay, SHORTEST_HUNDREDTHS)))
                return false;
            hundredthsWritten += delay;
        }
        fb_report_progress(rendering->progress, "drawing frame", i + 1, steps);
    }
    return true;
}

bool fb_render_gif(const Rendering *rendering, const char *path)
{
    const Clip *clip = rendering->clip;
    GifPlan plan = plan_gif(clip);
    if (plan.steps > 2 * (int64_t)MAX_ANIMATION_FRAMES)
        return FAIL("with its repeats, \"%s\" shows %lld frames, which is past the limit of %d for a GIF", clip->name,
                    (long long)plan.steps, 2 * MAX_ANIMATION_FRAMES);
    FrameCanvas canvas;
    if (!fb_create_frame_canvas(clip, 0, clip->frameCount, rendering->style, &canvas))
        return false;
    GifWriter *writer = start_gif(canvas.picture, plan.plays);
    bool ok = writer && add_played_frames(rendering, &canvas, (int)plan.steps, writer) && fb_finish_gif(writer, path);
    fb_destroy_gif_writer(writer);
    SDL_FreeSurface(canvas.picture);
    return ok;
}

bool fb_render_strip(const Rendering *rendering, const char *path)
{
    int count = rendering->clip->frameCount;
    FrameCanvas canvas;
    if (!fb_create_frame_canvas(rendering->clip, 0, count, rendering->style, &canvas))
        return false;
    SDL_Rect cell = { 0, 0, canvas.picture->w, canvas.picture->h };
    int columns = SDL_min(count, MAX_IMAGE_SIDE / cell.w);
    SDL_Surface *strip = fb_create_surface(columns * cell.w, (count + columns - 1) / columns * cell.h);
    for (int i = 0; strip && i < count; i++) {
        fb_draw_on_canvas(&canvas, i);
        fb_copy_pixels(canvas.picture, cell, false, strip, (SDL_Point){ i % columns * cell.w, i / columns * cell.h });
        fb_report_progress(rendering->progress, "drawing frame", i + 1, count);
    }
    bool ok = strip && fb_write_png(strip, path);
    SDL_FreeSurface(strip);
    SDL_FreeSurface(canvas.picture);
    return ok;
}

bool fb_render_frame(const Rendering *rendering, int frame, bool asGif, const char *path)
{
    const Clip *clip = rendering->clip;
    if (frame < 0 || frame >= clip->frameCount)
        return FAIL("\"%s\" has no frame %d: its frames are 0 to %d", clip->name, frame, clip->frameCount - 1);
    FrameCanvas canvas;
    if (!fb_create_frame_canvas(clip, frame, 1, rendering->style, &canvas))
        return false;
    fb_draw_on_canvas(&canvas, frame);
    GifWriter *writer = asGif ? start_gif(canvas.picture, 1) : NULL;
    bool ok = asGif ? writer && fb_add_gif_frame(writer, canvas.picture, 0) && fb_finish_gif(writer, path)
                    : fb_write_png(canvas.picture, path);
    fb_destroy_gif_writer(writer);
    SDL_FreeSurface(canvas.picture);
    return ok;
}
