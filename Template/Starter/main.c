#include "developing.h"
#include "hero.h"

#include <stdlib.h>

typedef struct Meadow {
    int coins;
} Meadow;

static void Collect(FB_GameObject coin, FB_GameObject collector)
{
    if (!FB_IsA(collector, &Hero))
        return;
    Meadow *meadow = FB_GetSceneData(FB_GetScene(coin));
    meadow->coins++;
    int x = MARGIN + rand() % (SCREEN_WIDTH - 2 * MARGIN);
    int y = HORIZON + rand() % (SCREEN_HEIGHT - HORIZON - MARGIN);
    FB_SetPosition(coin, (float)x, (float)y);
}

static bool InitMeadow(FB_Scene *scene)
{
    FB_AnimationSet *spin = FB_LoadAnimationSet(FB_GetSceneEngine(scene), &(FB_AnimationSetDef){ .file = "coin.png" });
    FB_GameObjectDef grass = { .sprite = { .file = "meadow.png", .pivot.anchor = FB_ANCHOR_TOP_LEFT } };
    FB_GameObjectDef coin = { .position = { 240, 116 },
                              .animationSet = spin,
                              .animation = "default",
                              .collision = &(FB_CollisionDef){ .trigger = true },
                              .OnCollisionEnter = Collect };
    FB_GameObjectDef hero = { .position = { 160, 128 } };
    return spin && FB_IsAlive(FB_CreateGameObject(scene, &grass)) && FB_IsAlive(FB_CreateGameObject(scene, &coin)) &&
           FB_IsAlive(FB_CreateCharacter(scene, &Hero, &hero));
}

static void DrawMeadow(FB_Scene *scene)
{
    const Meadow *meadow = FB_GetSceneData(scene);
    char text[64];
    SDL_snprintf(text, sizeof text, "Coins: %d    Arrows run, Space jumps", meadow->coins);
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = text, .position = { 6, 168 }, .shadow = true });
}

int main(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .title = "My game",
                                                         .width = SCREEN_WIDTH,
                                                         .height = SCREEN_HEIGHT,
                                                         .assetRoot = "Assets",
                                                         .debugOverlay = DEVELOPING,
                                                         .hotReload = DEVELOPING });
    FB_SceneDef meadow = { .name = "Meadow", .dataSize = sizeof(Meadow), .Init = InitMeadow, .Draw = DrawMeadow };

    bool ok = FB_CreateScene(engine, &meadow) && AttachEditor(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
