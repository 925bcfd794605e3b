/*
 * A platformer hero with a combo. Assets/fighter.json holds the rules: a state graph chooses among idle, run, jump and
 * fall, and each attack has a hitbox and blocks everything, except the next attack during its "cancel" window.
 *
 * The arrows run, Space jumps, X three times is jab, cross and kick, and F1 shows the hitboxes.
 */
#include <flipbook/flipbook.h>

static const float RUN_SPEED = 90, JUMP_SPEED = 270, GRAVITY = 700;

typedef struct Hero {
    float velocityY;
    bool grounded;
    bool wantsToAttack; /* kept until it is let in, so that an early press still counts */
} Hero;

static const FB_CharacterClass HeroClass;

static const char *NextAttack(FB_GameObject self)
{
    if (FB_IsAnimationPlaying(self, "jab"))
        return "cross";
    return FB_IsAnimationPlaying(self, "cross") ? "kick" : "jab";
}

static void UpdateHero(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    Hero *hero = FB_GetCharacterData(self, &HeroClass);
    int dx = FB_IsKeyDown(engine, SDL_SCANCODE_RIGHT) - FB_IsKeyDown(engine, SDL_SCANCODE_LEFT);

    if (hero->wantsToAttack || FB_WasKeyPressed(engine, SDL_SCANCODE_X))
        hero->wantsToAttack = !FB_PlayAnimation(self, NextAttack(self));
    if (FB_GetAnimationInfo(self).freezeLeft > 0)
        return; /* hit-stop holds her in mid-air too */

    if (FB_IsAnimationPlaying(self, "jab") || FB_IsAnimationPlaying(self, "cross") ||
        FB_IsAnimationPlaying(self, "kick"))
        dx = 0;
    else if (hero->grounded && FB_WasKeyPressed(engine, SDL_SCANCODE_SPACE))
        hero->velocityY = -JUMP_SPEED;
    if (dx)
        FB_FlipSprite(self, dx < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);

    hero->velocityY += GRAVITY * (float)dt;
    FB_Sides blocked = FB_Move(self, (float)dx * RUN_SPEED * (float)dt, hero->velocityY * (float)dt);
    hero->grounded = blocked & FB_SIDE_BOTTOM;
    if (blocked & (FB_SIDE_BOTTOM | FB_SIDE_TOP))
        hero->velocityY = hero->grounded ? 0 : 1; /* to the graph, 0 means on the ground */

    FB_SetAnimationParameter(self, "running", dx != 0);
    FB_SetAnimationParameter(self, "velocityY", hero->velocityY);
}

static void LandHit(FB_GameObject self, const FB_Hit *hit)
{
    double hitStop = FB_GetEventNumber(hit->hitbox, "hitStop", 0);
    FB_FlipSprite(hit->target, FB_GetSpriteFlip(self));
    FB_PlayAnimation(hit->target, "wobble");
    FB_FlashSprite(hit->target, (SDL_Color){ 255, 255, 255, 255 }, hitStop);
    FB_FreezeAnimation(hit->target, hitStop);
    FB_FreezeAnimation(self, hitStop);

    int *combo = FB_GetSceneData(FB_GetScene(self));
    *combo = (int)FB_GetEventNumber(hit->hitbox, "combo", 0);
}

static const FB_CharacterClass HeroClass = {
    .name = "Hero",
    .dataSize = sizeof(Hero),
    .animationFile = "fighter.json",
    .collision = &(FB_CollisionDef){ .box = { -7, -30, 14, 30 } },
    .Update = UpdateHero,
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
    const int *combo = FB_GetSceneData(scene);
    char text[96];
    SDL_snprintf(text, sizeof text, "Arrows: run   Space: jump   X X X: combo   F1: boxes\nCombo: %d", *combo);
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = text, .position = { 6, 5 }, .shadow = true });
}

static bool CreateYard(FB_Engine *engine)
{
    const FB_CollisionDef asDrawn = { 0 };
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "yard.png" } },
        { .collision = &(FB_CollisionDef){ .box = { 0, 152, 320, 28 } } }, /* the ground and the two walls */
        { .collision = &(FB_CollisionDef){ .box = { -8, -100, 8, 280 } } },
        { .collision = &(FB_CollisionDef){ .box = { 320, -100, 8, 280 } } },
        { .position = { 44, 112 }, .sprite = { .file = "ledge.png" }, .collision = &asDrawn },
        { .position = { 124, 76 }, .sprite = { .file = "ledge.png" }, .collision = &asDrawn },
        { .position = { 200, 132 }, .characterClass = &DummyClass },
        { .position = { 84, 152 }, .characterClass = &HeroClass },
    };
    const FB_SceneDef def = {
        .dataSize = sizeof(int), .objects = objects, .objectCount = SDL_arraysize(objects), .Draw = DrawHelp
    };
    return FB_CreateScene(engine, &def);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "A combo", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateYard(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
