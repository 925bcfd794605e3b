#include "platformer.h"

static bool Init(FB_Scene *scene)
{
    *(Progress *)FB_GetSceneData(scene) = saved;
    FB_LevelDef level = { saved.level, .classes = FB_ARRAY(FB_CharacterClass *, &Hero, &Beetle, &Gem, &Lift, &Exit) };
    if (!FB_LoadLevel(scene, &level))
        return false;
    FB_MusicDef music = { FB_GetPropertyText(FB_GetLevel(scene)->properties, "music", NULL), .fadeSeconds = 0.4 };
    FB_FollowDef follow = { .offset = { 16, -24 }, .deadZone = { 16, 40 }, .smoothing = 0.12 };
    follow.target = FB_GetLevelCharacter(scene, FB_FindLevelObject(scene, "Hero"));
    follow.bounds = FB_GetLevel(scene)->bounds;
    return FB_FollowWithCamera(scene, &follow) && FB_SetMusic(scene, &music);
}

static void Update(FB_Scene *scene, double dt)
{
    (void)dt;
    if (FB_WasActionPressed(FB_GetSceneEngine(scene), 0, "pause"))
        FB_PushScene(FB_FindScene(FB_GetSceneEngine(scene), "Paused"));
}

static void Draw(FB_Scene *scene)
{
    FB_Engine *engine = FB_GetSceneEngine(scene);
    const Progress *progress = FB_GetSceneData(scene);
    FB_SpriteDrawDef heart = { .sprite.file = "Art/heart.png", .position = { 11, 11 } };
    for (int i = 0; i < progress->hearts; i++, heart.position.x += 12)
        FB_DrawSprite(engine, &heart);
    char gems[32];
    SDL_snprintf(gems, sizeof gems, "Gems %d", progress->gems);
    FB_DrawText(engine, &(FB_TextDef){ gems, { SCREEN_WIDTH - 6, 6 }, .anchor = FB_ANCHOR_TOP_RIGHT, .shadow = true });
}

void PlayLevel(FB_Engine *engine)
{
    if (!*saved.level)
        saved = (Progress){ .level = "hills.tmx", .hearts = 3 };
    FB_FadeDef fade = { .sceneToDestroy = FB_FindScene(engine, "Level") };
    FB_SceneDef def = { .name = "Level", .dataSize = sizeof(Progress), .Init = Init, .Update = Update, .Draw = Draw };
    FB_FadeToScene(FB_CreateScene(engine, &def), &fade);
}
