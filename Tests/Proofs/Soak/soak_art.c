/* An artist who keeps saving. Sizes and frame counts go round a cycle, but no two versions have the same pixels. */
#include "soak.h"

#include "Core/error.h"
#include "Core/platform.h"

#include <SDL_image.h>

enum { SHAPES = 4, SMALLEST_CELL = 10, FEWEST_FRAMES = 3 };

static int cell_size(int version)
{
    return SMALLEST_CELL + version % SHAPES * 40;
}

static int frame_count(int version)
{
    return FEWEST_FRAMES + version % SHAPES;
}

static bool save_text(const Soak *soak, const char *name, const char *text)
{
    char *path = fb_format("%s/%s", soak->assets, name);
    bool ok = path && text && fb_write_file(path, text, SDL_strlen(text));
    SDL_free(path);
    return ok;
}

static bool save_sheet(const Soak *soak, const char *name, int version)
{
    int cell = cell_size(version);
    char *path = fb_format("%s/%s", soak->assets, name);
    SDL_Surface *sheet =
        SDL_CreateRGBSurfaceWithFormat(0, cell * frame_count(version), cell, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int frame = 0; sheet && frame < frame_count(version); frame++)
        SDL_FillRect(sheet, &(SDL_Rect){ frame * cell, 0, cell, cell }, 0xFF000000U | (Uint32)(version << 8 | frame));
    bool ok = path && sheet && IMG_SavePNG(sheet, path) == 0;
    SDL_FreeSurface(sheet);
    SDL_free(path);
    return ok || FAIL("%s: %s", name, SDL_GetError());
}

static bool save_version(const Soak *soak, int version)
{
    char *bank = fb_format(
        "{ \"schema_version\": 2, \"type\": \"animation_bank\", \"defaultAnimation\": \"walk\","
        "  \"spritesheets\": [{ \"id\": \"sheet\", \"path\": \"intruder.png\", \"frameWidth\": %d, \"frameHeight\": %d "
        "}],"
        "  \"sequences\": ["
        "    { \"name\": \"walk\", \"spritesheetId\": \"sheet\", \"frameCount\": %d, \"frameDuration\": 0.05,"
        "      \"events\": [{ \"frame\": 1, \"endFrame\": 2, \"type\": \"take %04d\" }] },"
        "    { \"name\": \"swipe\", \"spritesheetId\": \"sheet\", \"frameCount\": 3, \"loop\": false, \"events\": ["
        "      { \"frame\": 0, \"type\": \"vfx\", \"data\": { \"effectType\": \"dust\" } },"
        "      { \"frame\": 1, \"endFrame\": 2, \"type\": \"hitbox\","
        "        \"data\": { \"offsetX\": -20, \"offsetY\": -20, \"width\": 40, \"height\": 40 } }] }] }",
        cell_size(version), cell_size(version), frame_count(version), version);
    bool ok = save_sheet(soak, "intruder.png", version) && save_sheet(soak, "hat.png", version) &&
              save_text(soak, INTRUDER_BANK, bank);
    SDL_free(bank);
    return ok;
}

bool prepare_art(const Soak *soak)
{
    return save_version(soak, 0);
}

bool save_broken_art(const Soak *soak)
{
    return soak->reloads % 2 ? save_text(soak, INTRUDER_BANK, "{ \"schema_version\": 2, \"sequ")
                             : save_text(soak, "intruder.png", "\x89PNG, cut off");
}

bool save_new_art(Soak *soak)
{
    return save_version(soak, ++soak->reloads);
}

bool shows_latest_art(const Soak *soak, FB_GameObject object)
{
    return (FB_GetAnimationInfo(object).frameCount == frame_count(soak->reloads) &&
            FB_GetSize(object).x == (float)cell_size(soak->reloads)) ||
           FAIL("version %d of the art was not reloaded", soak->reloads);
}
