#include "developing.h"
#include "platformer.h"

Progress saved;

static bool SetUp(FB_Engine *engine)
{
    const FB_ActionDef actions[] = {
        { "left", FB_LIST("Left", "A", "Pad Left", "Left Stick Left") },
        { "right", FB_LIST("Right", "D", "Pad Right", "Left Stick Right") },
        { "up", FB_LIST("Up", "W", "Pad Up", "Left Stick Up") },
        { "down", FB_LIST("Down", "S", "Pad Down", "Left Stick Down") },
        { "jump", FB_LIST("Space", "Z", "Return", "Pad A") },
        { "slash", FB_LIST("X", "J", "Pad X") },
        { "pause", FB_LIST("Escape", "Pad Start") },
    };
    FB_EffectDef dust = { "dust", .particles = { .count = 7, .speed = 40, .direction = -90, .spread = 200 } };
    FB_EffectDef sparks = { "sparks", .particles = { .count = 12, .speed = 110, .lifetime = 0.3F, .size = 2 } };
    FB_ReadSavedGame(engine, "progress", &saved, sizeof saved);
    return FB_BindActions(engine, &(FB_BindingsDef){ .actions = actions, .actionCount = SDL_arraysize(actions) }) &&
           FB_RegisterEffect(engine, &dust) && FB_RegisterEffect(engine, &sparks) && CreateMenus(engine);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { TITLE, SCREEN_WIDTH, SCREEN_HEIGHT, .assetRoot = "Assets", .drawBetweenSteps = true };
    def.debugOverlay = def.hotReload = DEVELOPING;
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = engine && SetUp(engine) && AttachEditor(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
