/*
 * A held section. One animation is the wind-up, the charging and the punch: its middle frames lap for as long as the
 * key is down, and the rest follows when it is let go. Each lap makes the punch stronger.
 *
 * Hold Space to charge, and let go to strike.
 */
#include <flipbook/flipbook.h>

enum { FULL_POWER = 5 };

typedef struct Score {
    int power, lastHit;
} Score;

static void CreateHeroAnimations(FB_AnimationSet *set)
{
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "idle",
                                              .sheet = "fighter.png",
                                              .srcRect = { 0, 0, 48, 40 },
                                              .frameCount = 4,
                                              .fps = 7,
                                              .loop = true,
                                              .isDefault = true });
    FB_AddAnimation(set,
                    &(FB_AnimationData){
                        .name = "punch",
                        .sheet = "charge.png",
                        .columns = 7,
                        .sections = FB_ARRAY(FB_AnimationSection, { .from = 1, .to = 3, .sustain = true }),
                        .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frame = 4, .box = { 8, -4, 15, 8 } }),
                    });
}

static void UpdateHero(FB_GameObject self, double dt)
{
    (void)dt;
    Score *score = FB_GetSceneData(FB_GetScene(self));
    if (FB_WasKeyPressed(FB_GetEngine(self), SDL_SCANCODE_SPACE) && FB_TryPlayAnimation(self, "punch"))
        score->power = 1;
    if (!FB_IsKeyDown(FB_GetEngine(self), SDL_SCANCODE_SPACE))
        FB_ReleaseAnimationSustain(self);
}

static void CountLap(FB_GameObject self, const FB_AnimationEvent *event)
{
    Score *score = FB_GetSceneData(FB_GetScene(self));
    if (event->kind == FB_ANIMATION_LOOPED && SDL_strcmp(event->animation, "punch") == 0)
        score->power = SDL_min(score->power + 1, FULL_POWER);
}

static void LandHit(FB_GameObject self, const FB_Hit *hit)
{
    Score *score = FB_GetSceneData(FB_GetScene(self));
    double hitStop = 0.05 * score->power;
    FB_PlayAnimation(hit->target, "wobble");
    FB_FlashSprite(hit->target, (SDL_Color){ 255, 255, 255, 255 }, hitStop);
    FB_FreezeAnimation(hit->target, hitStop);
    FB_FreezeAnimation(self, hitStop);
    score->lastHit = score->power;
    score->power = 0;
}

static const FB_CharacterClass HeroClass = {
    .name = "Hero",
    .CreateAnimations = CreateHeroAnimations,
    .Update = UpdateHero,
    .OnAnimationEvent = CountLap,
    .OnHitDealt = LandHit,
};

static void CreateDummyAnimations(FB_AnimationSet *set)
{
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "wobble", .sheet = "dummy.png", .columns = 6, .startFrame = 1 });
}

static const FB_CharacterClass DummyClass = {
    .name = "Dummy",
    .defaultSprite = { .file = "dummy.png", .srcRect = { 0, 0, 40, 40 } },
    .collision = &(FB_CollisionDef){ .box = { -9, -16, 18, 36 } },
    .CreateAnimations = CreateDummyAnimations,
};

static void DrawHelp(FB_Scene *scene)
{
    const Score *score = FB_GetSceneData(scene);
    char text[96];
    SDL_snprintf(text, sizeof text, "Hold Space: charge   Let go: strike\nPower: %d   Last hit: %d", score->power,
                 score->lastHit);
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = text, .position = { 6, 5 }, .shadow = true });
}

static bool CreateYard(FB_Engine *engine)
{
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "yard.png" } },
        { .position = { 174, 132 }, .characterClass = &DummyClass },
        { .position = { 146, 132 }, .characterClass = &HeroClass },
    };
    const FB_SceneDef def = {
        .dataSize = sizeof(Score), .objects = objects, .objectCount = SDL_arraysize(objects), .Draw = DrawHelp
    };
    return FB_CreateScene(engine, &def);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "A charged punch", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateYard(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
