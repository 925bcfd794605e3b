#include "App/engine.h"

#include "Core/files.h"

enum { SHORTEST_FRAME = TICKS_PER_SECOND / 30, TICKS_PER_HUNDREDTH = TICKS_PER_SECOND / 100 };

static void free_recorder(Recorder *recorder)
{
    fb_destroy_gif_writer(recorder->writer);
    SDL_FreeSurface(recorder->held);
    SDL_free(recorder->path);
    *recorder = (Recorder){ 0 };
}

bool FB_StartRecording(FB_Engine *engine, const char *path, int scale)
{
    if (!engine)
        return false;
    Recorder *recorder = &engine->recorder;
    if (recorder->writer || engine->world.closing)
        return FAIL("cannot record: %s",
                    recorder->writer ? "a recording is running already" : "the engine is being destroyed");
    if (!path || scale < 0)
        return FAIL("a recording needs a path, and a scale that is not negative");

    /* The file is written at the end, which is too late to hear of a mistyped path. */
    if (!fb_check_destination(path))
        return false;

    SDL_Point size = engine->display.size;
    recorder->path = fb_copy_string(path);
    recorder->held = fb_create_surface(size.x, size.y);
    recorder->writer = fb_create_gif_writer((GifDef){ .width = size.x, .height = size.y, .scale = SDL_max(scale, 1) });
    if (recorder->path && recorder->held && recorder->writer)
        return true;
    free_recorder(recorder);
    return FAIL_IN("cannot record");
}

/* Both ends are rounded, not the length, so that the GIF does not drift from the game's time. */
static bool write_held(Recorder *recorder, int64_t until)
{
    int64_t hundredths = until / TICKS_PER_HUNDREDTH - recorder->heldSince / TICKS_PER_HUNDREDTH;
    return fb_add_gif_frame(recorder->writer, recorder->held, (int)SDL_min(hundredths, SDL_MAX_UINT16));
}

bool fb_record_picture(Recorder *recorder, SDL_Renderer *renderer, int64_t time)
{
    if (!recorder->writer || (recorder->holding && time - recorder->heldSince < SHORTEST_FRAME))
        return true;
    bool ok = !recorder->holding || write_held(recorder, time);
    if (!fb_read_logical_screen(renderer, recorder->held))
        ok = FAIL_IN("cannot read the picture");
    recorder->holding = true;
    recorder->heldSince = time;
    return ok;
}

static bool finish_file(Recorder *recorder, int64_t now)
{
    if (!recorder->holding)
        return FAIL("%s: nothing was drawn while recording", recorder->path);
    if (!write_held(recorder, SDL_max(now, recorder->heldSince + SHORTEST_FRAME)))
        return false;
    return fb_finish_gif(recorder->writer, recorder->path);
}

bool FB_StopRecording(FB_Engine *engine)
{
    if (!engine)
        return false;
    Recorder *recorder = &engine->recorder;
    if (!recorder->writer)
        return FAIL("no recording is running");
    bool ok = finish_file(recorder, engine->world.time);
    free_recorder(recorder);
    return ok || fb_complain(&engine->world);
}
