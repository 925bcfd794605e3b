#include "level_workloads.h"

#include "heap_meter.h"
#include "population.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_SIDE = 100, LARGE_SIDE = 1000, TILE_SIDE = 16, MAP_LAYERS = 2, BODIES = 200 };

typedef struct Map {
    char *text;
    size_t length;
    FB_Engine *engine;
    FB_Scene *scene;
    FB_Checkpoint *checkpoint;
    FB_GameObject bodies[BODIES];
    int step;
} Map;

/* A full layer under a solid one of scattered blocks. It repeats, so the middles of both maps look the same. */
static void write_map(Map *map, int side)
{
    char *at = map->text = malloc((size_t)side * (size_t)side * MAP_LAYERS * 3 + 1024);
    require(at != NULL, "allocating");
    at += sprintf(at,
                  "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'><tileset firstgid='1' tilewidth='%d'"
                  " tileheight='%d'><image source='sheet.png'/></tileset>",
                  side, side, TILE_SIDE, TILE_SIDE, TILE_SIDE, TILE_SIDE);
    for (int layer = 0; layer < MAP_LAYERS; layer++) {
        at += sprintf(at, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>", layer ? "walls" : "floor",
                      side, side);
        for (int cell = 0; cell < side * side; cell++) {
            int pattern = cell / side % 50 * 7 + cell % side % 50 * 3;
            at += sprintf(at, "%d,", layer && pattern % 11 ? 0 : 1 + pattern % 90);
        }
        at += sprintf(at, "</data></layer>");
    }
    map->length = (size_t)(at + sprintf(at, "</map>") - map->text);
}

static SDL_RWops *open_map_file(const char *path, void *userData)
{
    const Map *map = userData;
    return strstr(path, ".tmx") ? SDL_RWFromConstMem(map->text, (int)map->length) : open_as_png(make_sheet());
}

static Map *load_map(int side)
{
    Map *map = calloc(1, sizeof *map);
    require(map != NULL, "allocating");
    write_map(map, side);
    map->engine = FB_CreateEngine(&(FB_EngineDef){ .width = SCREEN_WIDTH,
                                                   .height = SCREEN_HEIGHT,
                                                   .headless = true,
                                                   .audio = FB_AUDIO_OFF,
                                                   .assetReader = { open_map_file, map } });
    map->scene = FB_CreateScene(map->engine, NULL);
    map->checkpoint = FB_CreateCheckpoint(map->engine);
    FB_LevelDef def = { .file = "map.tmx", .solids = FB_ARRAY(FB_SolidDef, { .levelLayer = "walls" }) };
    require(FB_LoadLevel(map->scene, &def), "FB_LoadLevel");

    float middle = (float)side * TILE_SIDE / 2;
    FB_CenterCamera(map->scene, (SDL_FPoint){ middle, middle });
    uint64_t seed = 1;
    for (int i = 0; i < BODIES; i++) {
        SDL_FPoint at = { middle + (float)random_below(&seed, 1200) - 600,
                          middle + (float)random_below(&seed, 700) - 350 };
        map->bodies[i] = FB_CreateGameObject(
            map->scene,
            &(FB_GameObjectDef){ .position = at, .collision = &(FB_CollisionDef){ .box = { 0, 0, 8, 8 } } });
        require(FB_SetTile(map->scene, "walls", at, 0, 0), "FB_SetTile");
    }
    return map;
}

static void step_map(void *state)
{
    Map *map = state;
    float way = map->step++ % 40 < 20 ? 2.0F : -2.0F;
    for (int i = 0; i < BODIES; i++)
        FB_Move(map->bodies[i], way, i % 2 ? way : -way);
    require(FB_Step(map->engine, 1.0 / 60), "FB_Step");
}

static void draw_map(void *state)
{
    const Map *map = state;
    require(FB_Draw(map->engine), "FB_Draw");
}

static void rewind_map(void *state)
{
    const Map *map = state;
    require(FB_SaveCheckpoint(map->scene, map->checkpoint) && FB_RestoreCheckpoint(map->scene, map->checkpoint),
            "rewinding");
}

static uint64_t digest_map(void *state)
{
    const Map *map = state;
    return digest_picture(FB_GetRenderer(map->engine));
}

static void destroy_map(void *state)
{
    Map *map = state;
    FB_DestroyEngine(map->engine);
    free(map->text);
    free(map);
}

static Result compare_maps(void (*run)(void *state), int runsPerTurn, const char *agreement, int rounds)
{
    Side large = { load_map(LARGE_SIDE), run, digest_map, destroy_map };
    Side small = { load_map(SMALL_SIDE), run, digest_map, destroy_map };
    Result result = hold_contest((Contest){ large, small, 1000, 1000, runsPerTurn, agreement }, rounds);
    result.unit = "microseconds";
    return result;
}

Result level_step(int rounds)
{
    return compare_maps(step_map, 200, NULL, rounds);
}

Result level_draw(int rounds)
{
    return compare_maps(draw_map, 10, "same pixels", rounds);
}

Result level_checkpoint(int rounds)
{
    return compare_maps(rewind_map, 500, NULL, rounds);
}

static int64_t bytes_for_map(int side)
{
    int64_t before = read_heap_meter().liveBytes;
    Map *map = load_map(side);
    int64_t bytes = read_heap_meter().liveBytes - before;
    destroy_map(map);
    return bytes;
}

double bytes_for_a_tile(void)
{
    int64_t extra = bytes_for_map(LARGE_SIDE) - bytes_for_map(SMALL_SIDE);
    return (double)extra / MAP_LAYERS / (LARGE_SIDE * LARGE_SIDE - SMALL_SIDE * SMALL_SIDE);
}
