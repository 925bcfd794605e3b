#include "arena.h"

/* The painted three-point line, an ellipse because the court is seen at a slant. */
static const SDL_FPoint ARC_RADIUS = { 126, 33 };

static void CreateSceneryAnimations(FB_AnimationSet *set)
{
    const FB_Pivot corner = { .anchor = FB_ANCHOR_TOP_LEFT };
    const FB_AnimationData animations[] = {
        { .name = "watch",
          .sheet = "Images/crowd.png",
          .srcRect = { 0, 0, 320, 48 },
          .columns = 1,
          .pivot = corner,
          .fps = 4,
          .loop = true },
        { .name = "roar",
          .sheet = "Images/crowd.png",
          .srcRect = { 0, 0, 320, 48 },
          .columns = 1,
          .pivot = corner,
          .fps = 12,
          .repeat = 5,
          .nextAnimation = "watch",
          .events = FB_ARRAY(FB_FrameEvent, { .type = "sound", .frameCount = 4, .sound = "Sounds/cheer.wav" }) },
        { .name = "swish",
          .sheet = "Images/net.png",
          .srcRect = { 0, 0, 21, 22 },
          .startFrame = 1,
          .pivot = corner,
          .fps = 14,
          .events = FB_ARRAY(FB_FrameEvent, { .type = "sound", .sound = "Sounds/swish.wav" },
                             { .type = "vfx", .effect = "basket", .offset = { 10, 4 } }) },
        { .name = "sparkle", .sheet = "Images/sparkle.png", .srcRect = { 0, 0, 15, 15 }, .fps = 16 },
        { .name = "dust",
          .sheet = "Images/dust.png",
          .srcRect = { 0, 0, 13, 8 },
          .pivot = { .anchor = FB_ANCHOR_BOTTOM },
          .fps = 14 },
    };
    FB_AddAnimations(set, animations, SDL_arraysize(animations));
}

static FB_AnimationSet *SceneryAnimations(FB_Engine *engine)
{
    return FB_LoadAnimationSet(engine,
                               &(FB_AnimationSetDef){ .name = "scenery", .CreateAnimations = CreateSceneryAnimations });
}

bool RegisterEffects(FB_Engine *engine)
{
    FB_AnimationSet *set = SceneryAnimations(engine);
    const FB_EffectDef effects[] = {
        { .name = "dust", .animationSet = set, .animation = "dust", .layer = LAYER_SHADOWS },
        { .name = "slap", .animationSet = set, .animation = "sparkle", .layer = LAYER_FRONT },
        { .name = "basket",
          .animationSet = set,
          .animation = "sparkle",
          .layer = LAYER_FRONT,
          .particles = { .count = 48,
                         .speed = 110,
                         .direction = -100,
                         .spread = 150,
                         .gravity = 160,
                         .lifetime = 1.2F,
                         .size = 2,
                         .colors = FB_ARRAY(SDL_Color, { 255, 196, 48, 255 }, { 255, 246, 238, 255 },
                                            { 232, 50, 63, 255 }) } },
    };
    bool ok = set != NULL;
    for (size_t i = 0; ok && i < SDL_arraysize(effects); i++)
        ok = FB_RegisterEffect(engine, &effects[i]);
    return ok;
}

bool BuildArena(FB_Scene *scene)
{
    FB_AnimationSet *set = SceneryAnimations(FB_GetSceneEngine(scene));
    const FB_Pivot corner = { .anchor = FB_ANCHOR_TOP_LEFT };
    const SDL_FRect area = PLAYING_AREA;
    const FB_GameObjectDef props[] = {
        { .sprite = { .file = "Images/court.png", .pivot = corner } },
        { .name = "crowd", .position = { 0, 12 }, .animationSet = set, .animation = "watch" },
        { .position = { 258, 32 }, .sprite = { .file = "Images/hoop.png", .pivot = corner }, .layer = LAYER_SHADOWS },
        { .name = "net",
          .position = { 260, 65 },
          .layer = LAYER_FRONT,
          .animationSet = set,
          .sprite = { .file = "Images/net.png", .srcRect = { 0, 0, 21, 22 }, .pivot = corner } },
        { .collision = &(FB_CollisionDef){ .box = { area.x, area.y - 8, area.w, 8 } } },
        { .collision = &(FB_CollisionDef){ .box = { area.x, area.y + area.h, area.w, 8 } } },
        { .collision = &(FB_CollisionDef){ .box = { area.x - 8, area.y, 8, area.h } } },
        { .collision = &(FB_CollisionDef){ .box = { area.x + area.w, area.y, 8, area.h } } },
    };
    bool ok = set != NULL;
    for (size_t i = 0; ok && i < SDL_arraysize(props); i++)
        ok = FB_IsAlive(FB_CreateGameObject(scene, &props[i]));
    return ok;
}

FB_GameObject SpawnAthlete(FB_Scene *scene, const FB_CharacterClass *characterClass, const char *name,
                           SDL_FPoint position)
{
    FB_GameObject athlete = FB_CreateCharacter(
        scene, characterClass, &(FB_GameObjectDef){ .name = name, .position = position, .layer = LAYER_PLAYERS });
    FB_GameObject shadow =
        FB_CreateGameObject(FB_GetScene(athlete), &(FB_GameObjectDef){ .position = { 0, -1 },
                                                                       .sprite = { .file = "Images/shadow.png" },
                                                                       .layer = LAYER_SHADOWS });
    return FB_Attach(shadow, athlete, NULL) ? athlete : (FB_GameObject){ 0 };
}

float RangeOf(SDL_FPoint position)
{
    float across = SDL_min(position.x - UNDER_THE_RIM.x, 0) / ARC_RADIUS.x;
    float down = (position.y - UNDER_THE_RIM.y) / ARC_RADIUS.y;
    return SDL_sqrtf(across * across + down * down);
}
