#include <flipbook/flipbook.h>

static const FB_Pivot FEET = { .anchor = FB_ANCHOR_BOTTOM };

static void CreatePlayerAnimations(FB_AnimationSet *set)
{
    const FB_AnimationData animations[] = {
        { .name = "idle", .sheet = "player_idle.png", .columns = 6, .pivot = FEET, .loop = true, .isDefault = true },
        { .name = "run", .sheet = "player_run.png", .columns = 8, .pivot = FEET, .loop = true, .fps = 15 },
        { .name = "taunt",
          .sheet = "player_taunt.png",
          .columns = 6,
          .pivot = FEET,
          .repeat = 2,
          .animsToBlock = FB_LIST("run") },
    };
    FB_AddAnimations(set, animations, SDL_arraysize(animations));
}

static void UpdatePlayer(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    int dx = FB_IsKeyDown(engine, SDL_SCANCODE_RIGHT) - FB_IsKeyDown(engine, SDL_SCANCODE_LEFT);

    if (FB_WasKeyPressed(engine, SDL_SCANCODE_F))
        FB_TryPlayAnimation(self, "taunt");
    if (dx == 0) {
        FB_StopAnimation(self, "run");
        return;
    }
    FB_TryPlayAnimation(self, "run");
    if (FB_IsAnimationPlaying(self, "taunt"))
        return;
    FB_FlipSprite(self, dx < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    float x = FB_GetPosition(self).x + (float)(dx * 75 * dt);
    FB_SetPosition(self, SDL_clamp(x, 20, 300), 120);
}

static const FB_CharacterClass Player = {
    .name = "Player",
    .CreateAnimations = CreatePlayerAnimations,
    .Update = UpdatePlayer,
};

static void DrawHelp(FB_Scene *scene)
{
    const char *help = "Arrows: run   F: taunt";
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = help, .position = { 6, 169 } });
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "court.png" } },
        { .position = { 130, 120 }, .characterClass = &Player },
    };
    const FB_SceneDef scene = { .objects = objects, .objectCount = SDL_arraysize(objects), .Draw = DrawHelp };
    const FB_EngineDef def = { .title = "My game", .assetRoot = "Assets", .hotReload = true, .debugOverlay = true };

    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = FB_CreateScene(engine, &scene) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
