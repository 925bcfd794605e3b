#include "variations.h"

#include "bench_stage.h"
#include "horde.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_COUNT = 10000, USUAL_SPRITE_SIDE = 32, USUAL_BOX_SIDE = 6, CLUSTER_SIDE = 100 };

const Variation VARIATIONS[] = {
    { "colliders of 2", .boxSide = 2 },
    { "colliders of 24", .boxSide = 24 },
    { "colliders of 2 to 32", .boxSide = 8, .mixesSides = true },
    { "spread over 400 screens", .boxSide = USUAL_BOX_SIDE, .spread = 20 },
    { "in 20 clusters", .boxSide = USUAL_BOX_SIDE, .spread = 4, .clusters = 20 },
    { "100 of them", .boxSide = USUAL_BOX_SIDE, .count = 100 },
    { "100,000 over 9 screens", .boxSide = USUAL_BOX_SIDE, .spread = 3, .count = 100000 },
    { "50 among 10,000 resting solids", .boxSide = 16, .spread = 4, .resting = USUAL_COUNT, .count = USUAL_COUNT + 50 },
    { "sprites of 8", .spriteSide = 8 },
    { "1,000 sprites of 128", .spriteSide = 128, .count = 1000 },
    { "soft edges", .spriteSide = USUAL_SPRITE_SIDE, .soft = true },
    { "tinted and translucent", .spriteSide = USUAL_SPRITE_SIDE, .translucent = true },
    { "scaled by 1.5", .spriteSide = USUAL_SPRITE_SIDE, .scale = 1.5F },
    { "turned by 30 degrees", .spriteSide = USUAL_SPRITE_SIDE, .rotation = 30 },
    { 0 },
};

static SDL_RWops *open_disc(const char *path, void *userData)
{
    (void)path;
    const Variation *variation = userData;
    int side = SDL_max(variation->spriteSide, 1);
    SDL_Surface *disc = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    require(disc != NULL, "making the picture");
    uint64_t seed = 2;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double inside = SDL_max(1 - hypot(2 * x + 1 - side, 2 * y + 1 - side) / side, 0);
            uint32_t alpha = (uint32_t)(255 * (variation->soft ? inside : ceil(inside)));
            ((uint32_t *)disc->pixels)[y * side + x] = alpha << 24 | (uint32_t)random_below(&seed, 1 << 24);
        }
    }
    return open_as_png(disc);
}

static SDL_FPoint place_of(const Variation *variation, int member, uint64_t *seed)
{
    float spread = SDL_max(variation->spread, 1);
    SDL_Point area = { (int)(SCREEN_WIDTH * spread), (int)(SCREEN_HEIGHT * spread) };
    SDL_Point corner = { 0, 0 };
    if (variation->clusters) {
        uint64_t clusterSeed = (uint64_t)(member % variation->clusters);
        corner.x = random_below(&clusterSeed, area.x);
        corner.y = random_below(&clusterSeed, area.y);
        area = (SDL_Point){ CLUSTER_SIDE, CLUSTER_SIDE };
    }
    float x = (float)(corner.x + random_below(seed, area.x));
    return (SDL_FPoint){ x, (float)(corner.y + random_below(seed, area.y)) };
}

static void spawn_member(Stage *stage, const Variation *variation, int member, uint64_t *seed)
{
    float side = variation->boxSide;
    if (variation->mixesSides)
        side = ldexpf(side, member % 5 - 2);
    FB_GameObjectDef def = {
        .position = place_of(variation, member, seed),
        .scale = { variation->scale, variation->scale },
        .rotation = variation->rotation,
        .flip = member % 2 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE,
        .animationSet = stage->set,
        .animation = "run",
        .collision = &(FB_CollisionDef){ .box = { 0, 0, side, side }, .trigger = !variation->resting },
    };
    FB_GameObject object =
        member < variation->resting ? FB_CreateGameObject(stage->scene, &def) : spawn_wanderer(stage, member, &def);
    require(FB_IsAlive(object), "spawning");
    if (variation->translucent)
        require(FB_SetSpriteTint(object, (SDL_Color){ 255, 128, 64, 255 }) && FB_SetSpriteTransparency(object, 0.5F),
                "tinting");
}

static int count_of(const Variation *variation)
{
    return variation->count ? variation->count : USUAL_COUNT;
}

static Side side_for(Variation *variation)
{
    Stage *stage = calloc(1, sizeof *stage);
    require(stage != NULL, "allocating");
    stage->engine = FB_CreateEngine(&(FB_EngineDef){ .width = SCREEN_WIDTH,
                                                     .height = SCREEN_HEIGHT,
                                                     .headless = true,
                                                     .audio = FB_AUDIO_OFF,
                                                     .assetReader = { .Open = open_disc, .userData = variation } });
    stage->scene = FB_CreateScene(stage->engine,
                                  &(FB_SceneDef){ .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .sortByY = true }) });
    stage->set = FB_LoadAnimationSet(stage->engine, NULL);
    require(
        FB_AddAnimation(stage->set,
                        &(FB_AnimationData){ .name = "run", .files = FB_LIST("disc.png", "disc.png"), .loop = true }),
        "setting the stage");
    uint64_t seed = 1;
    for (int member = 0; member < count_of(variation); member++)
        spawn_member(stage, variation, member, &seed);
    step_stage(stage);
    return (Side){ stage, variation->spriteSide ? draw_stage : step_stage, NULL, strike_stage };
}

Result measure_variation(const Variation *variation, int rounds)
{
    Variation changed = *variation;
    Variation usual = { .spriteSide = variation->spriteSide ? USUAL_SPRITE_SIDE : 0, .boxSide = USUAL_BOX_SIDE };
    int active = count_of(variation) - variation->resting;
    int runs = variation->spriteSide ? 1 : 1 + 3 * USUAL_COUNT / SDL_max(active, 1000);
    return hold_contest((Contest){ side_for(&changed), side_for(&usual), active, USUAL_COUNT, runs, NULL }, rounds);
}
