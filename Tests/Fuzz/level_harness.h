/* What the two targets for levels share. */
#ifndef TESTS_FUZZ_LEVEL_HARNESS_H
#define TESTS_FUZZ_LEVEL_HARNESS_H

#include "Core/error.h"
#include "Formats/Levels/level_rendering.h"
#include "Fuzz/harness.h"
#include "Scene/Levels/scene_level.h"
#include "Scene/Levels/tile_solids.h"

#include <string.h>

enum { MAX_PARTS = 3, MAX_RENDERED_PIXELS = 128 * 128 };

/* An input is up to three files, parted by form feeds: the level, then those named "1" and "2". Others are images. */
typedef struct LevelFiles {
    FuzzInput parts[MAX_PARTS];
} LevelFiles;

static inline SDL_RWops *open_level_file(const char *path, void *userData)
{
    LevelFiles *files = userData;
    FuzzInput *input = &files->parts[0];
    for (int i = 1; i < MAX_PARTS; i++)
        if (strcmp(path, files->parts[i].path) == 0)
            input = &files->parts[i];
    return fuzz_reader(input).Open(path, input);
}

static inline LevelFiles split_level_files(const uint8_t *bytes, size_t size)
{
    LevelFiles files = { { { .path = "level" }, { .path = "1" }, { .path = "2" } } };
    for (int i = 0; i < MAX_PARTS && size; i++) {
        const uint8_t *end = memchr(bytes, '\f', size);
        size_t length = end ? (size_t)(end - bytes) : size;
        files.parts[i].bytes = bytes;
        files.parts[i].size = length;
        bytes += length + (end != NULL);
        size -= length + (end != NULL);
    }
    return files;
}

static inline void check_solids(FB_Scene *scene)
{
    TileSolids solids = { 0 };
    fuzz_require(fb_list_tile_solids(scene, (Bounds){ -16, -16, 64, 64 }, UINT32_MAX, &solids), "solids can be listed");
    for (int i = 0; i < solids.count; i++) {
        Bounds bounds = solids.items[i].bounds;
        fuzz_require(bounds.left <= bounds.right && bounds.top <= bounds.bottom, "a solid has its edges in order");
    }
    ARRAY_FREE(solids);
}

static inline void use_level(FB_Engine *engine, FB_Scene *scene)
{
    const Level *level = fb_require_level(scene);
    for (int i = 0; i < level->layers.count && i < 8; i++)
        if (level->layers.items[i].key)
            FB_SetTile(scene, level->layers.items[i].name, (SDL_FPoint){ 9, 1 }, i % 3, (unsigned)i);
    FB_GetTile(scene, NULL, (SDL_FPoint){ 1, 1 });
    check_solids(scene);
    fuzz_require(FB_Step(engine, 0.25) && FB_Draw(engine), "a level that loaded can be stepped and drawn");
    if ((int64_t)level->picturedArea.w * level->picturedArea.h <= MAX_RENDERED_PIXELS)
        SDL_FreeSurface(fb_render_level(level, true, 1));
}

static inline void fuzz_level(const uint8_t *bytes, size_t size)
{
    static const FB_CharacterClass COIN = { .name = "Coin" };
    SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
    LevelFiles files = split_level_files(bytes, size);
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .width = 32,
                                                         .height = 32,
                                                         .headless = true,
                                                         .audio = FB_AUDIO_OFF,
                                                         .assetReader = { open_level_file, &files } });
    FB_Scene *scene = FB_CreateScene(engine, NULL);
    fuzz_require(scene != NULL, "an empty scene can be made");

    fb_set_error("%s", "");
    if (FB_LoadLevel(scene, &(FB_LevelDef){
                                .file = "level",
                                .classes = FB_ARRAY(FB_CharacterClass *, &COIN),
                                .solids = FB_ARRAY(FB_SolidDef, { .id = 2, .slopeLeft = 3 }, { .levelLayer = "a" }) }))
        use_level(engine, scene);
    else
        fuzz_require(*FB_GetError() != '\0', "a refusal has a reason");
    FB_DestroyEngine(engine);
}

#endif
