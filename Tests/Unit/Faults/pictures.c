#include "Unit/Faults/pictures.h"

#include "Core/names.h"

#include <stdlib.h>

void use_unseen_windows(void)
{
    stage_hint("SDL_VIDEODRIVER", "dummy");
    stage_hint(SDL_HINT_RENDER_DRIVER, "software");
    stage_hint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    stage_hint(SDL_HINT_RENDER_BATCHING, "1");
}

unsigned long long hash_of_picture(SDL_Renderer *renderer)
{
    SDL_Point size;
    assert_int_equal(SDL_GetRendererOutputSize(renderer, &size.x, &size.y), 0);
    size_t byteCount = (size_t)size.x * (size_t)size.y * 3;
    void *pixels = calloc(1, byteCount);
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, size.x * 3), 0);
    uint64_t hash = fb_hash_bytes(pixels, byteCount);
    free(pixels);
    return hash;
}
