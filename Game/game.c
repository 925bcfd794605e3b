#include "game.h"

#include "arena.h"
#include "instant_replay.h"

bool StartGame(FB_Engine *engine)
{
    return RegisterEffects(engine) && CreateTitleScene(engine) && CreateMenuScene(engine) && CreateReplayScene(engine);
}

bool WasEitherPressed(FB_Engine *engine, SDL_Scancode key, SDL_Scancode other)
{
    return FB_WasKeyPressed(engine, key) || FB_WasKeyPressed(engine, other);
}

void DrawLabel(FB_Scene *scene, const char *text, float x, float y, FB_Anchor anchor, SDL_Color color)
{
    FB_DrawText(FB_GetSceneEngine(scene),
                &(FB_TextDef){ .text = text, .position = { x, y }, .anchor = anchor, .color = color, .shadow = true });
}
