/*
 * A gate that opens on a click, and whose end switches scene. The game waits for the animation's "finished" event and
 * not for a time, so the artist can make the gate slower without telling anyone.
 *
 * Click the gate to go in, and anywhere to come out.
 */
#include <flipbook/flipbook.h>

static void CreateAnimations(FB_AnimationSet *set)
{
    const FB_AnimationData animations[] = {
        { .name = "burn", .sheet = "torch.png", .columns = 4, .fps = 8, .loop = true },
        { .name = "shut", .sheet = "gate.png", .columns = 12, .frameCount = 1, .loop = true },
        { .name = "open", .sheet = "gate.png", .columns = 12, .fps = 8, .holdLastFrame = true },
        { .name = "close",
          .sheet = "gate.png",
          .columns = 12,
          .fps = 30,
          .direction = FB_REVERSE,
          .nextAnimation = "shut" },
    };
    FB_AddAnimations(set, animations, SDL_arraysize(animations));
}

static void UpdateOutside(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_GameObject clicked;
    if (FB_WasMousePressed(engine, SDL_BUTTON_LEFT) &&
        FB_FindCollidersAtPoint(scene, FB_GetMousePosition(engine), 0, &clicked, 1))
        FB_TryPlayAnimation(clicked, "open"); /* "try", so that a second click does not start it again */
}

static void OnGateEvent(FB_GameObject gate, const FB_AnimationEvent *event)
{
    if (event->kind == FB_ANIMATION_FINISHED && SDL_strcmp(event->animation, "open") == 0) {
        FB_SwitchScene(FB_FindScene(FB_GetEngine(gate), "inside"));
        FB_PlayAnimation(gate, "close"); /* its scene is frozen from now on, so this waits for our return */
    }
}

static void UpdateInside(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    if (FB_WasMousePressed(engine, SDL_BUTTON_LEFT))
        FB_SwitchScene(FB_FindScene(engine, "outside"));
}

static void DrawHelp(FB_Scene *scene)
{
    const char *help = FB_GetSceneData(scene);
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = help, .position = { 6, 5 }, .shadow = true });
}

static bool CreateCastle(FB_Engine *engine)
{
    FB_AnimationSet *set = FB_LoadAnimationSet(engine, &(FB_AnimationSetDef){ .CreateAnimations = CreateAnimations });
    const FB_CollisionDef asDrawn = { 0 };
    const FB_GameObjectDef outside[] = {
        { .position = { 160, 90 }, .sprite = { .file = "castle.png" } },
        { .position = { 116, 114 }, .animationSet = set, .animation = "burn" },
        { .position = { 204, 114 }, .animationSet = set, .animation = "burn" },
        { .position = { 160, 120 },
          .animationSet = set,
          .animation = "shut",
          .collision = &asDrawn,
          .OnAnimationEvent = OnGateEvent },
    };
    const FB_GameObjectDef inside[] = {
        { .position = { 160, 90 }, .sprite = { .file = "treasury.png" } },
        { .position = { 116, 84 }, .animationSet = set, .animation = "burn" },
        { .position = { 204, 84 }, .animationSet = set, .animation = "burn" },
    };
    /* The first scene to be made is the active one. */
    return set &&
           FB_CreateScene(engine, &(FB_SceneDef){ .name = "outside",
                                                  .userData = "Click the gate",
                                                  .objects = outside,
                                                  .objectCount = SDL_arraysize(outside),
                                                  .Update = UpdateOutside,
                                                  .Draw = DrawHelp }) &&
           FB_CreateScene(engine, &(FB_SceneDef){ .name = "inside",
                                                  .userData = "Click to leave",
                                                  .objects = inside,
                                                  .objectCount = SDL_arraysize(inside),
                                                  .Update = UpdateInside,
                                                  .Draw = DrawHelp });
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "A gate", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateCastle(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
