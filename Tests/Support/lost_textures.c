#include "Support/interposing.h"

#include "Support/lost_textures.h"

#include <stdlib.h>

enum { MOST_TEXTURES = 256 };

static struct {
    SDL_Texture *texture;
    bool lost;
} tracked[MOST_TEXTURES];
static int trackedCount;
static bool tracking;

void track_textures(bool on)
{
    tracking = on;
    trackedCount = 0;
}

SDL_Texture *track_texture(SDL_Texture *texture)
{
    if (trackedCount == MOST_TEXTURES)
        abort();
    if (tracking && texture) {
        tracked[trackedCount].texture = texture;
        tracked[trackedCount++].lost = false;
    }
    return texture;
}

SDL_Texture *SDL_CreateTextureFromSurface(SDL_Renderer *renderer, SDL_Surface *surface)
{
    FIND_REAL(SDL_CreateTextureFromSurface);
    return track_texture(Real(renderer, surface));
}

void SDL_DestroyTexture(SDL_Texture *texture)
{
    FIND_REAL(SDL_DestroyTexture);
    for (int i = 0; i < trackedCount; i++)
        if (tracked[i].texture == texture)
            tracked[i] = tracked[--trackedCount];
    Real(texture);
}

void spoil_textures(bool onlyTargets)
{
    for (int i = 0; i < trackedCount; i++) {
        Uint32 format = 0;
        int access = 0;
        SDL_Point size;
        SDL_QueryTexture(tracked[i].texture, &format, &access, &size.x, &size.y);
        if (onlyTargets && access != SDL_TEXTUREACCESS_TARGET)
            continue;
        SDL_Surface *magenta = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, format);
        SDL_FillRect(magenta, NULL, SDL_MapRGB(magenta->format, 255, 0, 255));
        SDL_UpdateTexture(tracked[i].texture, NULL, magenta->pixels, magenta->pitch);
        SDL_FreeSurface(magenta);
        tracked[i].lost |= !onlyTargets;
    }
}

int lost_texture_count(void)
{
    int count = 0;
    for (int i = 0; i < trackedCount; i++)
        count += tracked[i].lost;
    return count;
}

int longest_texture_side(void)
{
    int longest = 0;
    for (int i = 0; i < trackedCount; i++) {
        SDL_Point size = { 0, 0 };
        SDL_QueryTexture(tracked[i].texture, NULL, NULL, &size.x, &size.y);
        longest = SDL_max(longest, SDL_max(size.x, size.y));
    }
    return longest;
}
