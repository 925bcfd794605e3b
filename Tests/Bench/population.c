#include "population.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLACES_PER_ROW = 1000, PLACE_SIDE = 48, UNITS_PER_MILLISECOND = UNITS_PER_SECOND / 1000 };

const char *const ANIMATION_NAMES[ANIMATIONS] = {
    "idle", "walk", "run", "dribble", "guard", "cheer", "taunt", "shoot"
};

void give_up(const char *what)
{
    fprintf(stderr, "flipbook-bench: %s failed: %s %s\n", what, FB_GetError(), SDL_GetError());
    exit(1);
}

int random_below(uint64_t *seed, int limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)limit);
}

Crowd make_crowd(CrowdKind kind, int count)
{
    static const float SPEEDS[] = { 0.5F, 0.75F, 1, 1.25F, 1.5F, 2 };
    uint64_t seed = 1;
    Crowd crowd = { .members = calloc((size_t)count + 1, sizeof(Member)), .count = count };
    require(crowd.members != NULL, "allocating the crowd");
    for (int animation = 0; animation < ANIMATIONS; animation++)
        for (int frame = 0; frame < FRAMES; frame++)
            crowd.durations[animation][frame] =
                kind == CROWD_MIXED ? (40 + random_below(&seed, 100)) * UNITS_PER_MILLISECOND : UNITS_PER_SECOND / 12;

    for (int i = 0; i < count; i++) {
        Member *member = &crowd.members[i];
        member->animation = random_below(&seed, ANIMATIONS);
        member->frame = random_below(&seed, FRAMES);
        member->delay = 4 * random_below(&seed, UNITS_PER_SECOND / 12 / 4);
        member->speed = kind == CROWD_MIXED ? SPEEDS[random_below(&seed, SDL_arraysize(SPEEDS))] : 1;
        member->position = (SDL_Point){ i % PLACES_PER_ROW * PLACE_SIDE, i / PLACES_PER_ROW * PLACE_SIDE };
        if (kind == CROWD_ON_SCREEN) {
            member->position.x = random_below(&seed, SCREEN_WIDTH - FRAME_WIDTH);
            member->position.y = random_below(&seed, SCREEN_HEIGHT - FRAME_HEIGHT);
            member->flipped = random_below(&seed, 2);
        }
    }
    return crowd;
}

static bool is_inside_figure(int x, int y, int frame)
{
    int across = 2 * x - FRAME_WIDTH + frame % 4;
    int down = 2 * y - FRAME_HEIGHT + 1;
    return across * across * 35 * 35 + down * down * 21 * 21 < 21 * 21 * 35 * 35;
}

SDL_Surface *make_sheet(void)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, FRAMES * FRAME_WIDTH, ANIMATIONS * FRAME_HEIGHT, 32,
                                                        SDL_PIXELFORMAT_ARGB8888);
    require(sheet != NULL, "making the sheet");
    uint64_t seed = 2;
    for (int y = 0; y < sheet->h; y++)
        for (int x = 0; x < sheet->w; x++)
            if (is_inside_figure(x % FRAME_WIDTH, y % FRAME_HEIGHT, x / FRAME_WIDTH))
                ((uint32_t *)sheet->pixels)[y * sheet->w + x] = 0xFF000000 | (uint32_t)random_below(&seed, 1 << 24);
    return sheet;
}

SDL_RWops *open_as_png(SDL_Surface *picture)
{
    static unsigned char png[1 << 19];
    SDL_RWops *stream = SDL_RWFromMem(png, sizeof png);
    require(IMG_SavePNG_RW(picture, stream, 0) == 0, "encoding a picture");
    int size = (int)SDL_RWtell(stream);
    SDL_RWclose(stream);
    SDL_FreeSurface(picture);
    return SDL_RWFromConstMem(png, size);
}

static SDL_RWops *open_sheet(const char *path, void *userData)
{
    (void)path, (void)userData;
    return open_as_png(make_sheet());
}

FB_Engine *make_engine(SDL_Renderer *renderer)
{
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .width = SCREEN_WIDTH,
                                                         .height = SCREEN_HEIGHT,
                                                         .headless = !renderer,
                                                         .renderer = renderer,
                                                         .audio = FB_AUDIO_OFF,
                                                         .assetReader.Open = open_sheet });
    require(engine != NULL, "FB_CreateEngine");
    return engine;
}

SDL_Texture *upload_from_sheet(SDL_Renderer *renderer, const SDL_Surface *sheet, SDL_Rect rect)
{
    /* As the engine chooses, or sdl2-compat's encoding of static textures would give us a false lead. */
    SDL_RendererInfo info;
    require(SDL_GetRendererInfo(renderer, &info) == 0, "asking about the renderer");
    int access = info.flags & SDL_RENDERER_SOFTWARE ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access, rect.w, rect.h);
    const uint32_t *corner = (const uint32_t *)sheet->pixels + (ptrdiff_t)rect.y * sheet->w + rect.x;
    require(texture && SDL_UpdateTexture(texture, NULL, corner, sheet->pitch) == 0, "making a texture");
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

SDL_Renderer *make_software_renderer(SDL_Surface **screen)
{
    *screen = SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = *screen ? SDL_CreateSoftwareRenderer(*screen) : NULL;
    require(renderer != NULL, "making a software renderer");
    return renderer;
}

void clear_picture(SDL_Renderer *renderer)
{
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
}

uint64_t digest_picture(SDL_Renderer *renderer)
{
    static uint32_t pixels[SCREEN_HEIGHT * SCREEN_WIDTH];
    SDL_Rect all = { 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT };
    require(SDL_RenderReadPixels(renderer, &all, SDL_PIXELFORMAT_ARGB8888, pixels, SCREEN_WIDTH * 4) == 0,
            "reading the picture");
    uint64_t digest = 0;
    for (size_t i = 0; i < SDL_arraysize(pixels); i++)
        digest = add_to_digest(digest, (int)(pixels[i] & 0xFFFFFF));
    return digest;
}
