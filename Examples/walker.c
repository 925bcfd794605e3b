/*
 * A four-direction walker with a one-shot attack. There is one "walk" and one "slash", whichever way he faces: the
 * sheet has a row for each facing, and left is right mirrored. The slash blocks walking, plays once, and hands back.
 *
 * The arrows walk, and Space slashes.
 */
#include <flipbook/flipbook.h>

static void CreateKnightAnimations(FB_AnimationSet *set)
{
    /* The hitbox for the right serves the left too, mirrored with the picture. */
    const FB_FrameEvent blade[] = {
        { .type = "hitbox", .frame = 1, .frameCount = 2, .facing = FB_FACING_DOWN, .box = { -14, 0, 28, 15 } },
        { .type = "hitbox", .frame = 1, .frameCount = 2, .facing = FB_FACING_RIGHT, .box = { 4, -20, 17, 28 } },
        { .type = "hitbox", .frame = 1, .frameCount = 2, .facing = FB_FACING_UP, .box = { -14, -27, 28, 21 } },
    };
    const FB_Facing rows[] = { FB_FACING_DOWN, FB_FACING_RIGHT, FB_FACING_UP };
    FB_AnimationData animations[] = {
        { .name = "idle", .startFrame = 0, .frameCount = 2, .fps = 2, .loop = true, .isDefault = true },
        { .name = "walk", .startFrame = 2, .frameCount = 4, .fps = 9, .loop = true },
        { .name = "slash",
          .startFrame = 6,
          .frameCount = 4,
          .animsToBlock = FB_LIST("walk"),
          .events = blade,
          .eventCount = SDL_arraysize(blade) },
    };
    for (size_t i = 0; i < SDL_arraysize(animations); i++) {
        animations[i].sheet = "knight.png";
        animations[i].srcRect = (SDL_Rect){ 0, 0, 48, 48 };
        animations[i].pivot = (FB_Pivot){ FB_ANCHOR_CENTER, { 0, 8 } }; /* his feet */
        animations[i].facingRows = rows;
        animations[i].facingRowCount = SDL_arraysize(rows);
        FB_AddAnimation(set, &animations[i]);
    }
}

static void UpdateKnight(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    float dx = (float)(FB_IsKeyDown(engine, SDL_SCANCODE_RIGHT) - FB_IsKeyDown(engine, SDL_SCANCODE_LEFT));
    float dy = (float)(FB_IsKeyDown(engine, SDL_SCANCODE_DOWN) - FB_IsKeyDown(engine, SDL_SCANCODE_UP));

    if (FB_WasKeyPressed(engine, SDL_SCANCODE_SPACE))
        FB_TryPlayAnimation(self, "slash");
    if (dx != 0 || dy != 0)
        FB_TryPlayAnimation(self, "walk");
    else
        FB_StopAnimation(self, "walk");

    /* He moves and turns only if the walk was let in. */
    if (FB_IsAnimationPlaying(self, "walk")) {
        float stride = 60 * (float)dt / SDL_sqrtf(dx * dx + dy * dy);
        FB_SetFacing(self, FB_GetFacingToward(dx, dy, 4));
        FB_Move(self, dx * stride, dy * stride);
        SDL_FPoint feet = FB_GetPosition(self);
        FB_SetPosition(self, SDL_clamp(feet.x, 6, 314), SDL_clamp(feet.y, 36, 180));
    }
}

static const FB_CharacterClass Knight = {
    .name = "Knight",
    .collision = &(FB_CollisionDef){ .box = { -5, -6, 10, 6 } },
    .CreateAnimations = CreateKnightAnimations,
    .Update = UpdateKnight,
};

static void CutBush(FB_GameObject self, const FB_Hit *hit)
{
    (void)hit;
    FB_SpawnEffect(FB_GetScene(self), "leaves", FB_GetPosition(self));
    FB_DestroyGameObject(self);
}

static const FB_CharacterClass Bush = {
    .name = "Bush",
    .defaultSprite = { .file = "bush.png", .pivot = { FB_ANCHOR_CENTER, { 0, 5 } } },
    .collision = &(FB_CollisionDef){ .box = { -8, -9, 16, 11 } },
    .OnHitTaken = CutBush,
};

static void DrawHelp(FB_Scene *scene)
{
    const char *help = "Arrows: walk   Space: slash";
    FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = help, .position = { 6, 5 }, .shadow = true });
}

static bool CreateMeadow(FB_Engine *engine)
{
    const FB_ParticleBurst leaves = { .count = 16,
                                      .speed = 60,
                                      .gravity = 90,
                                      .size = 2,
                                      .colors = FB_ARRAY(SDL_Color, { 31, 112, 64, 255 }, { 168, 230, 106, 255 }) };
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "meadow.png" }, .layer = -1 },
        { .position = { 160, 104 }, .characterClass = &Knight },
        { .position = { 160, 62 }, .characterClass = &Bush },
        { .position = { 160, 146 }, .characterClass = &Bush },
        { .position = { 100, 104 }, .characterClass = &Bush },
        { .position = { 220, 104 }, .characterClass = &Bush },
    };
    return FB_RegisterEffect(engine, &(FB_EffectDef){ .name = "leaves", .particles = leaves }) &&
           FB_CreateScene(engine, &(FB_SceneDef){ .objects = objects,
                                                  .objectCount = SDL_arraysize(objects),
                                                  .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .sortByY = true }),
                                                  .Draw = DrawHelp });
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "A walker", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateMeadow(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
