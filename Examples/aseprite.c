/*
 * An Aseprite file, played as it is. Nothing here gives a frame, a time or a box: in Assets/frog.aseprite the tags are
 * the animations, the slices are the pivot, the hitbox "hit_tongue" and the socket "socket:head", and the text on one
 * cel is the event "croak". Save the file while this runs, and the frog changes.
 *
 * Space licks, C croaks, and F1 shows the slices.
 */
#include <flipbook/flipbook.h>

typedef struct Pond {
    int croaks, catches;
} Pond;

static void UpdateFrog(FB_GameObject self, double dt)
{
    (void)dt;
    if (FB_WasKeyPressed(FB_GetEngine(self), SDL_SCANCODE_SPACE))
        FB_TryPlayAnimation(self, "lick");
    if (FB_WasKeyPressed(FB_GetEngine(self), SDL_SCANCODE_C))
        FB_TryPlayAnimation(self, "croak");
}

static void CountCroak(FB_GameObject self, const FB_AnimationEvent *event)
{
    Pond *pond = FB_GetSceneData(FB_GetScene(self));
    if (FB_IsFrameEvent(event, "croak"))
        pond->croaks++;
}

static void CatchFly(FB_GameObject self, const FB_Hit *hit)
{
    Pond *pond = FB_GetSceneData(FB_GetScene(self));
    pond->catches++;
    FB_SetPosition(hit->target, 340, 0); /* and here comes the next one */
}

/* What Aseprite has no way to say. */
static void AmendFrog(FB_AnimationSet *set)
{
    FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "idle", .makeDefault = true });
    FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "lick", .animsToBlock = FB_LIST("croak") });
}

static const FB_CharacterClass Frog = {
    .name = "Frog",
    .animationFile = "frog.aseprite",
    .CreateAnimations = AmendFrog,
    .collision = &(FB_CollisionDef){ .box = { -14, -22, 28, 22 } },
    .Update = UpdateFrog,
    .OnAnimationEvent = CountCroak,
    .OnHitDealt = CatchFly,
};

static void UpdateFly(FB_GameObject self, double dt)
{
    float x = SDL_max(FB_GetPosition(self).x - 90 * (float)dt, 182);
    FB_SetPosition(self, x, 113 + 10 * (float)SDL_sin(FB_GetTime(FB_GetEngine(self)) * 3));
}

static const FB_CharacterClass Fly = { .name = "Fly", .animationFile = "fly.aseprite", .Update = UpdateFly };

static void DrawHelp(FB_Scene *scene)
{
    const Pond *pond = FB_GetSceneData(scene);
    char text[96];
    SDL_snprintf(text, sizeof text, "Space: lick   C: croak   F1: slices\nFlies: %d   Croaks: %d", pond->catches,
                 pond->croaks);
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = text, .position = { 6, 5 }, .shadow = true });
}

static bool CreatePond(FB_Engine *engine)
{
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "pond.png" } },
        { .position = { 118, 136 }, .characterClass = &Frog, .name = "frog" },
        { .sprite = { .file = "crown.png", .pivot = { .anchor = FB_ANCHOR_BOTTOM } }, .name = "crown" },
        /* A file without tags has one animation. */
        { .position = { 340, 0 }, .characterClass = &Fly, .animation = "default" },
    };
    const FB_SceneDef def = {
        .dataSize = sizeof(Pond), .objects = objects, .objectCount = SDL_arraysize(objects), .Draw = DrawHelp
    };
    FB_Scene *scene = FB_CreateScene(engine, &def);
    return FB_Attach(FB_FindGameObject(scene, "crown"), FB_FindGameObject(scene, "frog"), "head");
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = {
        .title = "An Aseprite file", .assetRoot = "Examples/Assets", .debugOverlay = true, .hotReload = true
    };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreatePond(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
