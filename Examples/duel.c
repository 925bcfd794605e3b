/*
 * Hurtboxes: a sparring partner punches at the head. A crouch ducks the punch, since its frame has a lower box. A dodge
 * has none at all, and travels by its frames. A fist that meets hers is a clash. No collider ever changes.
 *
 * Down crouches, Z dodges, X lunges, and F1 shows the boxes.
 */
#include <flipbook/flipbook.h>

enum { NEWS_CAPACITY = 64 };

static const FB_Hurtbox STANDING[] = { { "head", .box = { -4, -32, 11, 11 } }, { "body", .box = { -6, -21, 12, 21 } } };
static const FB_ColorSwap GREEN_KIT[] = { { 0x2D52B0, 0x1E7A4A }, { 0x3F7CE0, 0x35A85A }, { 0x7AB4FF, 0x8CE08A } };

/* The bank has the frames. These give them boxes, and make more animations out of them. */
static void AddDuelling(FB_AnimationSet *set)
{
    for (const char *const *name = FB_LIST("idle", "jab", "cross"); *name; name++)
        FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = *name, .hurtboxes = STANDING, .hurtboxCount = 2 });

    const FB_AnimationData animations[] = {
        { .name = "crouch",
          .sheet = "fighter.png",
          .srcRect = { 288, 0, 48, 40 },
          .frameCount = 1,
          .loop = true,
          .hurtboxes = FB_ARRAY(FB_Hurtbox, { "body", .box = { -7, -18, 18, 18 } }) },
        { .name = "dodge",
          .from = "run",
          .cells = FB_ARRAY(int, 3, 2, 1, 0),
          .fps = 10,
          .animsToBlock = FB_LIST("*"),
          .motion = FB_ARRAY(SDL_FPoint, { -8, 0 }, { -6, 0 }, { -3, 0 }, { -1, 0 }) },
        { .name = "lunge",
          .from = "cross",
          .keepEvents = true,
          .animsToBlock = FB_LIST("*"),
          .motion = FB_ARRAY(SDL_FPoint, { 6, 0 }, { 10, 0 }, { 2, 0 }, { 0, 0 }, { 0, 0 }) },
        { .name = "drill",
          .from = "jab",
          .frameDurations = FB_ARRAY(double, 0.7, 0.15, 0.15, 0.1, 0.6),
          .loop = true,
          .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frame = 1, .frameCount = 2, .box = { 2, -25, 20, 6 } }) },
    };
    FB_AddAnimations(set, animations, SDL_arraysize(animations));
}

static char *NewsOf(FB_GameObject object)
{
    return FB_GetSceneData(FB_GetScene(object));
}

static void TakeHit(FB_GameObject self, const FB_Hit *hit)
{
    if (FB_GetAnimationInfo(self).freezeLeft > 0)
        return; /* the clash, which is told first, has parried it */
    SDL_snprintf(NewsOf(self), NEWS_CAPACITY, "%s: hit on the %s", FB_GetName(self), hit->hurtboxName);
    FB_SpawnEffect(FB_GetScene(self), "sparks", (SDL_FPoint){ hit->overlap.x, hit->overlap.y });
    FB_SetSpriteScale(self, 1.4F, 0.7F);
}

static void Clash(FB_GameObject self, const FB_Hit *clash)
{
    SDL_strlcpy(NewsOf(self), "Clash!", NEWS_CAPACITY);
    FB_SpawnEffect(FB_GetScene(self), "sparks", (SDL_FPoint){ clash->overlap.x, clash->overlap.y });
    FB_FreezeAnimation(self, 0.2);
}

/* The squash is of the picture alone, and springs back. */
static void SpringBack(FB_GameObject self, double dt)
{
    SDL_FPoint scale = FB_GetSpriteScale(self);
    float most = 2 * (float)dt;
    FB_SetSpriteScale(self, SDL_max(scale.x - most, 1), SDL_min(scale.y + most, 1));
}

static const FB_CharacterClass FighterClass = {
    .animationFile = "fighter.json",
    .CreateAnimations = AddDuelling,
    .pivot = { .anchor = FB_ANCHOR_BOTTOM },
    .collision = &(FB_CollisionDef){ .box = { -8, -30, 16, 30 }, .useHurtboxes = true },
    .Update = SpringBack,
    .OnHitTaken = TakeHit,
    .OnClash = Clash,
};

static void UpdateHero(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    if (FB_WasKeyPressed(engine, SDL_SCANCODE_X))
        FB_PlayAnimation(self, "lunge");
    else if (FB_WasKeyPressed(engine, SDL_SCANCODE_Z))
        FB_PlayAnimation(self, "dodge");
    else if (FB_IsKeyDown(engine, SDL_SCANCODE_DOWN))
        FB_TryPlayAnimation(self, "crouch");
    else
        FB_StopAnimation(self, "crouch");
    FB_UpdateAs(self, &FighterClass, dt);
}

static const FB_CharacterClass HeroClass = { .name = "You", .parent = &FighterClass, .Update = UpdateHero };
static const FB_CharacterClass PartnerClass = {
    .name = "Partner", .parent = &FighterClass, .colorSwaps = GREEN_KIT, .colorSwapCount = SDL_arraysize(GREEN_KIT)
};

static void DrawHelp(FB_Scene *scene)
{
    char text[128];
    SDL_snprintf(text, sizeof text, "Down: crouch   Z: dodge   X: lunge   F1: boxes\n%s",
                 (char *)FB_GetSceneData(scene));
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = text, .position = { 6, 5 }, .shadow = true });
}

static bool CreateYard(FB_Engine *engine)
{
    const FB_EffectDef sparks = { .name = "sparks",
                                  .particles = { .count = 12, .speed = 70, .spread = 360, .lifetime = 0.3F } };
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "yard.png" } },
        { .collision = &(FB_CollisionDef){ .box = { -8, 0, 8, 180 } } }, /* a wall, which stops a dodge */
        { .position = { 172, 152 },
          .characterClass = &PartnerClass,
          .flip = SDL_FLIP_HORIZONTAL,
          .animation = "drill" },
        { .position = { 148, 152 }, .characterClass = &HeroClass },
    };
    const FB_SceneDef def = {
        .dataSize = NEWS_CAPACITY, .objects = objects, .objectCount = SDL_arraysize(objects), .Draw = DrawHelp
    };
    return FB_RegisterEffect(engine, &sparks) && FB_CreateScene(engine, &def);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "A duel", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateYard(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
