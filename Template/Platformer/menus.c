#include "platformer.h"

enum { CHOICES = 3 };

typedef struct Menu {
    const char *heading, *labels[CHOICES];
    void (*Choose[CHOICES])(FB_Engine *engine);
    int chosen;
} Menu;

static void NewGame(FB_Engine *engine)
{
    saved = (Progress){ 0 };
    PlayLevel(engine);
}

static void Resume(FB_Engine *engine)
{
    FB_PopScene(engine);
}

static void ShowTitle(FB_Engine *engine)
{
    FB_FadeToScene(FB_FindScene(engine, TITLE), NULL);
}

static void Update(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    Menu *menu = FB_GetSceneData(scene);
    int move = FB_WasActionPressed(engine, 0, "down") - FB_WasActionPressed(engine, 0, "up");
    menu->chosen = (menu->chosen + move + CHOICES) % CHOICES;
    if (move)
        FB_PlaySound(engine, "Sounds/select.wav", 1);
    bool backsOut = menu->Choose[0] == Resume && FB_WasActionPressed(engine, 0, "pause");
    if (backsOut || FB_WasActionPressed(engine, 0, "jump")) {
        menu->Choose[backsOut ? 0 : menu->chosen](engine);
        menu->chosen = 0;
    }
}

static void Write(FB_Scene *scene, const char *text, int y, int scale, bool golden)
{
    FB_TextDef line = { text, { SCREEN_WIDTH / 2.0F, (float)y }, FB_ANCHOR_TOP, .shadow = true, .scale = scale };
    line.color = golden ? (SDL_Color){ 255, 214, 92, 255 } : (SDL_Color){ 255, 246, 230, 255 };
    FB_DrawText(FB_GetSceneEngine(scene), &line);
}

static void Draw(FB_Scene *scene)
{
    const Menu *menu = FB_GetSceneData(scene);
    char gems[32];
    SDL_snprintf(gems, sizeof gems, "Gems saved: %d", saved.gems);
    Write(scene, menu->heading, 16, 4, true);
    Write(scene, saved.gems ? gems : "", 58, 1, false);
    for (int i = 0; i < CHOICES; i++)
        Write(scene, menu->labels[i], 78 + 14 * i, 1, i == menu->chosen);
    Write(scene, "Arrows run   Space jumps   X slashes   Esc pauses", 167, 1, false);
}

static bool LoadCamp(FB_Scene *scene)
{
    return FB_LoadLevel(scene, &(FB_LevelDef){ .file = "camp.tmx" }) &&
           FB_SetMusic(scene, &(FB_MusicDef){ .file = "Sounds/night.ogg", .fadeSeconds = 0.4 });
}

bool CreateMenus(FB_Engine *engine)
{
    static Menu menus[] = {
        { TITLE, { "Play", "New game", "Quit" }, { PlayLevel, NewGame, FB_Quit }, 0 },
        { "Paused", { "Resume", "Try again", "Title" }, { Resume, PlayLevel, ShowTitle }, 0 },
        { "The End", { "Title", "Play again", "Quit" }, { ShowTitle, NewGame, FB_Quit }, 0 },
    };
    for (size_t i = 0; i < SDL_arraysize(menus); i++) {
        FB_SceneDef def = { .name = menus[i].heading, .userData = &menus[i], .Update = Update, .Draw = Draw };
        def.Init = menus[i].Choose[0] == Resume ? NULL : LoadCamp;
        def.background = (SDL_Color){ 26, 16, 44, 170 }; /* dims the level behind the pause menu */
        if (!FB_CreateScene(engine, &def))
            return false;
    }
    return true;
}
