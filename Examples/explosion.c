/*
 * An explosion that removes itself. With destroyWhenFinished an object goes when its animation ends, so the game keeps
 * no handle, no list and no timer. The count on the screen is of the objects that are alive.
 *
 * A click sets one off.
 */
#include <flipbook/flipbook.h>

static void CreateAnimations(FB_AnimationSet *set)
{
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "boom", .sheet = "explosion.png", .columns = 12, .fps = 15 });
}

static void Update(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    if (FB_WasMousePressed(engine, SDL_BUTTON_LEFT))
        FB_CreateGameObject(scene, &(FB_GameObjectDef){ .position = FB_GetMousePosition(engine),
                                                        .animationSet = FB_FindAnimationSet(engine, "explosion"),
                                                        .animation = "boom",
                                                        .destroyWhenFinished = true });
}

static void DrawHelp(FB_Scene *scene)
{
    int count = 0;
    for (FB_Query query = { .scene = scene, .with = { &FB_AnimationComponent } }; FB_NextGameObject(&query);)
        count++;

    char text[64];
    SDL_snprintf(text, sizeof text, "Click anywhere\nExplosions alive: %d", count);
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = text, .position = { 6, 5 }, .shadow = true });
}

static bool CreateDesert(FB_Engine *engine)
{
    const FB_GameObjectDef backdrop = { .position = { 160, 90 }, .sprite = { .file = "desert.png" } };
    const FB_AnimationSetDef set = { .name = "explosion", .CreateAnimations = CreateAnimations };
    const FB_SceneDef scene = { .objects = &backdrop, .objectCount = 1, .Update = Update, .Draw = DrawHelp };
    return FB_LoadAnimationSet(engine, &set) && FB_CreateScene(engine, &scene);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "An explosion", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateDesert(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
