/* The pause menu, pushed over the match, which stays drawn beneath it. It also shows the match's result. */
#include "game.h"

typedef enum MenuItem { ITEM_RESUME, ITEM_NEW_MATCH, ITEM_TITLE, ITEM_QUIT, ITEM_COUNT } MenuItem;

static const char *const ITEM_LABELS[ITEM_COUNT] = { "Resume", "New match", "Title", "Quit" };

typedef struct Menu {
    const FB_CharacterClass *hero;
    const char *heading;
    int first, chosen;
} Menu;

void OpenMenu(FB_Engine *engine, const FB_CharacterClass *hero, const char *result)
{
    FB_Scene *scene = FB_FindScene(engine, "menu");
    int first = result ? ITEM_NEW_MATCH : ITEM_RESUME;
    *(Menu *)FB_GetSceneData(scene) = (Menu){ hero, result ? result : "PAUSED", first, first };
    FB_PushScene(scene);
}

static void Activate(FB_Engine *engine, const Menu *menu)
{
    if (menu->chosen == ITEM_RESUME)
        FB_PopScene(engine);
    else if (menu->chosen == ITEM_NEW_MATCH)
        StartMatch(engine, menu->hero);
    else if (menu->chosen == ITEM_TITLE)
        FB_SwitchScene(FB_FindScene(engine, "title"));
    else
        FB_Quit(engine);
}

static void UpdateMenu(FB_Scene *scene, double dt)
{
    (void)dt;
    Menu *menu = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    int step = WasEitherPressed(engine, SDL_SCANCODE_S, SDL_SCANCODE_DOWN) -
               WasEitherPressed(engine, SDL_SCANCODE_W, SDL_SCANCODE_UP);
    if (step) {
        menu->chosen = SDL_clamp(menu->chosen + step, menu->first, ITEM_COUNT - 1);
        FB_PlaySound(engine, "Sounds/select.wav", 1);
    }
    if (WasEitherPressed(engine, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE))
        Activate(engine, menu);
    else if (menu->first == ITEM_RESUME && WasEitherPressed(engine, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P))
        FB_PopScene(engine);
}

static void DrawMenu(FB_Scene *scene)
{
    const Menu *menu = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    float middle = SCREEN_WIDTH / 2.0F;
    float height = (float)(36 + 12 * (ITEM_COUNT - menu->first));
    FB_FillRect(engine, (SDL_FRect){ middle - 56, 45, 112, height + 2 }, GOLD);
    FB_FillRect(engine, (SDL_FRect){ middle - 55, 46, 110, height }, (SDL_Color){ 14, 11, 28, 255 });
    FB_DrawText(engine, &(FB_TextDef){
                            .text = menu->heading, .position = { middle, 54 }, .anchor = FB_ANCHOR_TOP, .scale = 2 });
    for (int item = menu->first; item < ITEM_COUNT; item++) {
        char label[32];
        SDL_snprintf(label, sizeof label, item == menu->chosen ? "> %s <" : "%s", ITEM_LABELS[item]);
        DrawLabel(scene, label, middle, (float)(78 + 12 * (item - menu->first)), FB_ANCHOR_TOP,
                  item == menu->chosen ? GOLD : GREY);
    }
}

FB_Scene *CreateMenuScene(FB_Engine *engine)
{
    return FB_CreateScene(engine, &(FB_SceneDef){ .name = "menu",
                                                  .dataSize = sizeof(Menu),
                                                  .background = { 14, 11, 28, 128 },
                                                  .Update = UpdateMenu,
                                                  .Draw = DrawMenu });
}
