/* The game as a whole: its scenes, and the ways from one to another. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "player.h"

/* `make web`, `make windows` and `make linux` define FOR_PLAYERS, which leaves out hot reload, F1 and F9. */
#ifdef FOR_PLAYERS
#define DEVELOPING false
#else
#define DEVELOPING true
#endif

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 180 };

#define GOLD ((SDL_Color){ 255, 196, 48, 255 })
#define GREY ((SDL_Color){ 160, 156, 188, 255 })

/* Makes the scenes, and shows the title. */
bool StartGame(FB_Engine *engine);

FB_Scene *CreateTitleScene(FB_Engine *engine);
FB_Scene *CreateMenuScene(FB_Engine *engine);

/* In place of any match that was being played. */
bool StartMatch(FB_Engine *engine, const FB_CharacterClass *hero);

/* Over the frozen match. With a `result`, the match is over and cannot be resumed. */
void OpenMenu(FB_Engine *engine, const FB_CharacterClass *hero, const char *result);

/* For menus. */
bool WasEitherPressed(FB_Engine *engine, SDL_Scancode key, SDL_Scancode other);
void DrawLabel(FB_Scene *scene, const char *text, float x, float y, FB_Anchor anchor, SDL_Color color);

#endif
