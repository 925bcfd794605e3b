/* Levels that are each seen once, with pictures, a set, sounds and a font that no other level has. */
#include "soak.h"

#include "Core/error.h"
#include "Core/platform.h"

#include <SDL_image.h>
#include <SDL_mixer.h>

enum { LEVEL_STEPS = 60, SCROLLING_STEP = 5 };
enum { BACKDROP, TILES, SOUND, FONT, FILE_COUNT };

typedef struct Level {
    int number;
    char files[FILE_COUNT][512];
    FB_AnimationSet *set;
    FB_Font *font;
} Level;

static bool save_picture(const char *path, int width, int height, int number)
{
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    bool ok = picture && SDL_FillRect(picture, NULL, 0xFF000000U | (Uint32)number) == 0;
    ok = ok && IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    return ok || FAIL("%s: %s", path, SDL_GetError());
}

static bool save_sound(const char *path, int number)
{
    char wave[44 + 1000] = "RIFF\x0C\4\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x11\x2B\0\0\x11\x2B\0\0\1\0\x08\0data\xE8\3\0\0";
    SDL_memset(wave + 44, number, sizeof wave - 44);
    return fb_write_file(path, wave, sizeof wave);
}

static bool copy_font(const char *path, const char *original)
{
    size_t size = 0;
    void *bytes = SDL_LoadFile(original, &size);
    SDL_RWops *copy = bytes ? SDL_RWFromFile(path, "wb") : NULL;
    bool ok = copy && SDL_RWwrite(copy, bytes, size, 1) == 1;
    if (copy)
        SDL_RWclose(copy);
    SDL_free(bytes);
    return ok || FAIL("%s: %s", original, SDL_GetError());
}

static bool save_files(const Soak *soak, Level *level)
{
    static const char *const NAMES[FILE_COUNT] = { "backdrop.png", "tiles.png", "sound.wav", "font.ttf" };
    for (int i = 0; i < FILE_COUNT; i++)
        SDL_snprintf(level->files[i], sizeof level->files[i], "%s/%04d_%s", soak->assets, level->number, NAMES[i]);
    return save_picture(level->files[BACKDROP], 640, SCREEN_HEIGHT, level->number) &&
           save_picture(level->files[TILES], 64, 16, level->number) && save_sound(level->files[SOUND], level->number) &&
           copy_font(level->files[FONT], soak->font);
}

static bool play_level(Soak *soak, const Level *level, FB_Scene *scene)
{
    const FB_ColorSwap kit = { (uint32_t)level->number, 0xFF0000 };
    FB_GameObject backdrop = FB_CreateGameObject(scene, &(FB_GameObjectDef){ .flip = SDL_FLIP_HORIZONTAL });
    const FB_GameObjectDef player = { .animationSet = level->set, .animation = "spin" };
    const FB_GameObjectDef rival = { .sprite = {
                                         .file = level->files[TILES], .colorSwaps = &kit, .colorSwapCount = 1 } };
    if (!FB_IsAlive(FB_CreateGameObject(scene, &player)) || !FB_IsAlive(FB_CreateGameObject(scene, &rival)) ||
        !FB_PlaySound(soak->engine, level->files[SOUND], 1))
        return false;
    for (int i = 0; i < LEVEL_STEPS; i++) {
        const FB_SpriteData view = { .file = level->files[BACKDROP],
                                     .srcRect = { i * SCROLLING_STEP, 0, SCREEN_WIDTH, SCREEN_HEIGHT } };
        if (!FB_SwapSprite(backdrop, &view) || !take_step(soak))
            return false;
    }
    return FB_DrawText(soak->engine, &(FB_TextDef){ .text = "Level complete", .font = level->font });
}

static bool load_and_play(Soak *soak, Level *level)
{
    FB_Engine *engine = soak->engine;
    level->set = FB_LoadAnimationSet(engine, NULL);
    level->font = FB_LoadFont(engine, level->files[FONT], 8 + level->number % 40);
    const FB_AnimationData spin = { .name = "spin", .sheet = level->files[TILES], .columns = 4, .loop = true };
    if (!level->font || !FB_AddAnimation(level->set, &spin))
        return false;
    FB_Scene *scene = FB_CreateScene(
        engine, &(FB_SceneDef){ .images = FB_LIST(level->files[BACKDROP]), .sounds = FB_LIST(level->files[SOUND]) });
    return FB_PushScene(scene) && play_level(soak, level, scene) && FB_DestroyScene(scene) &&
           FB_UnloadAnimationSet(engine, level->set) && FB_UnloadFont(engine, level->font);
}

bool visit_new_level(Soak *soak)
{
    Level level = { .number = ++soak->levels };
    soak->sceneSwitches += 2;
    if (!save_files(soak, &level) || !load_and_play(soak, &level))
        return false;

    /* The soak runs far faster than its sounds, which would each have ended by now. */
    Mix_HaltChannel(-1);
    for (int i = 0; i < FILE_COUNT; i++)
        if (!fb_remove_path(level.files[i]))
            return false;
    return take_step(soak);
}
