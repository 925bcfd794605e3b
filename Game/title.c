/* The title scene, where the player is chosen. */
#include "arena.h"
#include "ball.h"

typedef struct Choice {
    const FB_CharacterClass *characterClass;
    const char *label;
    SDL_FPoint position;
} Choice;

static const Choice CHOICES[] = { { &ShooterClass, "ROOKIE", { 125, 138 } }, { &StarClass, "STAR", { 195, 138 } } };

typedef struct Title {
    FB_GameObject figures[SDL_arraysize(CHOICES)];
    int chosen;
} Title;

static void Choose(Title *title, int chosen)
{
    title->chosen = chosen;
    for (int i = 0; i < (int)SDL_arraysize(CHOICES); i++) {
        Uint8 light = i == chosen ? 255 : 130;
        FB_SetSpriteTint(title->figures[i], (SDL_Color){ light, light, light, 255 });
        FB_SetAnimationSpeed(title->figures[i], i == chosen ? 1 : 0);
    }
}

/* They are the real characters, but they pose instead of answering to the keys. */
static void Pose(FB_GameObject self, double dt)
{
    (void)self, (void)dt;
}

static const FB_CharacterClass POSES[] = { { .name = "Rookie figure", .parent = &ShooterClass, .Update = Pose },
                                           { .name = "Star figure", .parent = &StarClass, .Update = Pose } };

static bool InitTitle(FB_Scene *scene)
{
    Title *title = FB_GetSceneData(scene);
    if (!BuildArena(scene))
        return false;
    for (size_t i = 0; i < SDL_arraysize(CHOICES); i++) {
        title->figures[i] = SpawnAthlete(scene, &POSES[i], NULL, CHOICES[i].position);
        if (!FB_IsAlive(SpawnBall(title->figures[i])))
            return false;
    }
    Choose(title, 0);
    return FB_IsAlive(FB_CreateGameObject(scene, &(FB_GameObjectDef){ .position = { SCREEN_WIDTH / 2.0F, 50 },
                                                                      .sprite = { .file = "Images/title.png" },
                                                                      .layer = LAYER_FRONT }));
}

static void UpdateTitle(FB_Scene *scene, double dt)
{
    (void)dt;
    Title *title = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    int step = WasEitherPressed(engine, SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) -
               WasEitherPressed(engine, SDL_SCANCODE_A, SDL_SCANCODE_LEFT);
    bool starts = WasEitherPressed(engine, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE);
    if (step)
        Choose(title, SDL_clamp(title->chosen + step, 0, (int)SDL_arraysize(CHOICES) - 1));
    if (step || starts)
        FB_PlaySound(engine, "Sounds/select.wav", 1);
    if (starts)
        StartMatch(engine, CHOICES[title->chosen].characterClass);
    if (FB_WasKeyPressed(engine, SDL_SCANCODE_ESCAPE))
        FB_Quit(engine);
}

static void DrawTitle(FB_Scene *scene)
{
    const Title *title = FB_GetSceneData(scene);
    for (int i = 0; i < (int)SDL_arraysize(CHOICES); i++) {
        SDL_FPoint at = CHOICES[i].position;
        FB_FillRect(FB_GetSceneEngine(scene), (SDL_FRect){ at.x - 19, at.y + 5, 38, 11 },
                    (SDL_Color){ 14, 11, 28, 255 });
        DrawLabel(scene, CHOICES[i].label, at.x, at.y + 7, FB_ANCHOR_TOP, i == title->chosen ? GOLD : GREY);
    }
    const char *keys = DEVELOPING ? "A D choose   SPACE play   F1 overlay   F9 editor   ESC quit"
                                  : "A D choose   SPACE play   ESC quit";
    DrawLabel(scene, keys, SCREEN_WIDTH / 2.0F, 171, FB_ANCHOR_TOP, GREY);
}

FB_Scene *CreateTitleScene(FB_Engine *engine)
{
    return FB_CreateScene(engine, &(FB_SceneDef){ .name = "title",
                                                  .dataSize = sizeof(Title),
                                                  .sounds = FB_LIST("Sounds/select.wav"),
                                                  .Init = InitTitle,
                                                  .Update = UpdateTitle,
                                                  .Draw = DrawTitle });
}
