/*
 * Uses what the templates do not: each kind of file, a loop of its own that is called through a pointer, waits in
 * callbacks, and names beyond C11's. It shows how often it has run. Delete forgets that, and X makes it fail.
 */
#include <SDL2/SDL.h>
#include <flipbook/flipbook.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Probe {
    FB_Font *font;
    int runs;
    const char *outcome;
} Probe;

static bool Load(FB_Scene *scene)
{
    Probe *probe = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    float x = 0;
    for (const char *const *file = FB_LIST("é.png", "a.jpg", "a.gif", "a.webp", "a.bmp", "a.tga"); *file; file++) {
        x += 40;
        if (!FB_IsAlive(
                FB_CreateGameObject(scene, &(FB_GameObjectDef){ .position = { x, 100 }, .sprite.file = *file })))
            return false;
    }
    FB_ReadSavedGame(engine, "runs", &probe->runs, sizeof probe->runs);
    probe->runs++;
    probe->outcome = FB_WriteSavedGame(engine, "runs", &probe->runs, sizeof probe->runs) ? "saved" : "refused";
    char *fontFile = strdup("a.ttf");
    probe->font = FB_LoadFont(engine, fontFile, (int)(17 * M_SQRT2));
    free(fontFile);
    return probe->font != NULL;
}

static void Update(FB_Scene *scene, double dt)
{
    (void)dt;
    Probe *probe = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    SDL_Delay(1);
    if (FB_WasKeyPressed(engine, SDL_SCANCODE_M))
        FB_SetMusic(scene, &(FB_MusicDef){ .file = "a.mp3" });
    if (FB_WasKeyPressed(engine, SDL_SCANCODE_DELETE) && FB_WriteSavedGame(engine, "runs", NULL, 0))
        probe->outcome = "forgotten";
}

static void Draw(FB_Scene *scene)
{
    const Probe *probe = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    char text[32];
    SDL_snprintf(text, sizeof text, "Run %d %s", probe->runs, probe->outcome);
    FB_DrawText(engine, &(FB_TextDef){ .text = text, .position = { 10, 10 } });
    FB_DrawText(engine, &(FB_TextDef){ .text = "Hello", .position = { 10, 40 }, .font = probe->font });
}

static void Leave(FB_Scene *scene)
{
    (void)scene;
    SDL_Delay(1);
}

static bool Loop(FB_Engine *engine)
{
    while (!FB_WantsToQuit(engine)) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            FB_HandleEvent(engine, &event);
        if (!FB_Step(engine, 1.0 / 60) || !FB_Draw(engine))
            return false;
        SDL_RenderPresent(FB_GetRenderer(engine));
        SDL_Delay(10);
        if (FB_WasKeyPressed(engine, SDL_SCANCODE_X))
            return FB_LoadFont(engine, "missing.ttf", 12) != NULL;
    }
    return true;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    bool (*volatile Play)(FB_Engine *) = Loop;
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .title = "Probe", .assetRoot = "Assets" });
    FB_SceneDef scene = { .dataSize = sizeof(Probe), .Init = Load, .Update = Update, .Draw = Draw, .Destroy = Leave };
    bool ok = FB_CreateScene(engine, &scene) && Play(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
