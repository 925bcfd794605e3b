/*
 * Preloaded into a program by test_survival.py, which writes an order to the file "order" in the working folder and
 * reads the file "report". Both are seen to whenever the program asks for an event.
 */
#include "Support/interposing.h"

#include "Support/lost_textures.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

static Uint64 secondsStalled;
static bool deviceIsLost, hasNoSize, onOpenGL;
static unsigned polls, frames, soundDevicesRemoved, minimised;

__attribute__((constructor)) static void start(void)
{
    track_textures(true);
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h)
{
    FIND_REAL(SDL_CreateTexture);
    return track_texture(Real(renderer, format, access, w, h));
}

static void obey(const char *order)
{
    bool onlyTargets = strcmp(order, "reset targets") == 0;
    if (onlyTargets || strcmp(order, "reset device") == 0) {
        spoil_textures(onlyTargets);
        SDL_PushEvent(&(SDL_Event){ .type = onlyTargets ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET });
    }
    deviceIsLost = strcmp(order, "lose device") == 0;
    hasNoSize = strcmp(order, "lose size") == 0;
    secondsStalled += strcmp(order, "stall") == 0 ? 60 : 0;
}

static void write_report(void)
{
    FILE *file = fopen("report.new", "w");
    if (!file)
        return;
    fprintf(file, "{\"polls\": %u, \"frames\": %u, \"lost\": %d, \"unplugged\": %u, \"minimised\": %u, \"opengl\": %d}",
            polls, frames, lost_texture_count(), soundDevicesRemoved, minimised, onOpenGL);
    fclose(file);
    rename("report.new", "report");
}

int SDL_PollEvent(SDL_Event *event)
{
    FIND_REAL(SDL_PollEvent);
    FILE *file = fopen("order", "r");
    if (file) {
        char order[32] = "";
        obey(fgets(order, sizeof order, file) ? order : "");
        fclose(file);
        write_report();
        remove("order");
    }
    if (!Real(event)) {
        polls++;
        write_report();
        return 0;
    }
    soundDevicesRemoved += event->type == SDL_AUDIODEVICEREMOVED;
    minimised += event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    return 1;
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    FIND_REAL(SDL_RenderPresent);
    frames++;
    SDL_RendererInfo info;
    onOpenGL = SDL_GetRendererInfo(renderer, &info) == 0 && strcmp(info.name, "opengl") == 0;
    Real(renderer);
}

int SDL_SetRenderTarget(SDL_Renderer *renderer, SDL_Texture *texture)
{
    FIND_REAL(SDL_SetRenderTarget);
    return deviceIsLost ? SDL_SetError("the device is lost") : Real(renderer, texture);
}

int SDL_GetRendererOutputSize(SDL_Renderer *renderer, int *w, int *h)
{
    FIND_REAL(SDL_GetRendererOutputSize);
    int status = Real(renderer, w, h);
    if (hasNoSize)
        *w = *h = 0;
    return status;
}

Uint64 SDL_GetPerformanceCounter(void)
{
    FIND_REAL(SDL_GetPerformanceCounter);
    return Real() + secondsStalled * SDL_GetPerformanceFrequency();
}

Uint64 SDL_GetTicks64(void)
{
    FIND_REAL(SDL_GetTicks64);
    return Real() + secondsStalled * 1000;
}
