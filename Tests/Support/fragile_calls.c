/*
 * These functions of SDL 2.26, SDL_mixer 2.6 and jansson 2.14 crash or leak when one of their own allocations fails,
 * and there is no doing without them. The test program puts its own in front, which fail as a whole or not at all.
 */
#include "Support/interposing.h"

#include "Support/failing_allocations.h"

#include <SDL_mixer.h>
#include <jansson.h>

#define AS_ONE_ALLOCATION(Type, Function, failure, ...) \
    FIND_REAL(Function);                                \
    if (!begin_one_allocation())                        \
        return failure;                                 \
    Type result = Real(__VA_ARGS__);                    \
    end_one_allocation();                               \
    return result

int SDL_InitSubSystem(Uint32 flags)
{
    AS_ONE_ALLOCATION(int, SDL_InitSubSystem, -1, flags);
}

int Mix_OpenAudio(int frequency, Uint16 format, int channels, int chunksize)
{
    AS_ONE_ALLOCATION(int, Mix_OpenAudio, -1, frequency, format, channels, chunksize);
}

int Mix_AllocateChannels(int numchans)
{
    AS_ONE_ALLOCATION(int, Mix_AllocateChannels, -1, numchans);
}

SDL_Window *SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags)
{
    AS_ONE_ALLOCATION(SDL_Window *, SDL_CreateWindow, NULL, title, x, y, w, h, flags);
}

SDL_Renderer *SDL_CreateRenderer(SDL_Window *window, int index, Uint32 flags)
{
    AS_ONE_ALLOCATION(SDL_Renderer *, SDL_CreateRenderer, NULL, window, index, flags);
}

json_t *json_loads(const char *input, size_t flags, json_error_t *error)
{
    AS_ONE_ALLOCATION(json_t *, json_loads, NULL, input, flags, error);
}
