/* A basketball player, and the plain example of a Character: start your own from this file. */
#include "player.h"

static const float RUN_SPEED = 75; /* pixels a second */

static void CreatePlayerAnimations(FB_AnimationSet *set)
{
    const FB_Pivot feet = { .anchor = FB_ANCHOR_BOTTOM };

    /* Horizontal sheets: srcRect is the first frame, and the rest follow it to the right. */
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "idle",
                                              .sheet = "Images/player_idle.png",
                                              .srcRect = { 0, 0, 27, 35 },
                                              .pivot = feet,
                                              .fps = 11,
                                              .loop = true,
                                              .isDefault = true });

    FB_AddAnimation(set, &(FB_AnimationData){ .name = "run",
                                              .sheet = "Images/player_run.png",
                                              .srcRect = { 0, 0, 27, 35 },
                                              .pivot = feet,
                                              .fps = 15,
                                              .loop = true });

    /* It takes priority over run, while he keeps moving. */
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "crossover",
                                              .sheet = "Images/player_crossover.png",
                                              .srcRect = { 0, 0, 27, 35 },
                                              .pivot = feet,
                                              .fps = 14,
                                              .animsToBlock = FB_LIST("run") });

    /* Individual frames. "planted" is a range of our own, open through all six, that keeps him on the spot. */
    FB_AddAnimation(set,
                    &(FB_AnimationData){ .name = "taunt",
                                         .pivot = feet,
                                         .fps = 9,
                                         .repeat = 2,
                                         .animsToBlock = FB_LIST("run", "crossover"),
                                         .files = FB_LIST("Images/player_taunt_0.png", "Images/player_taunt_1.png",
                                                          "Images/player_taunt_2.png", "Images/player_taunt_3.png",
                                                          "Images/player_taunt_4.png", "Images/player_taunt_5.png"),
                                         .events = FB_ARRAY(FB_FrameEvent, { .type = "planted", .frameCount = 6 }) });
}

static bool IsHeld(FB_Engine *engine, SDL_Scancode letter, SDL_Scancode arrow)
{
    return FB_IsKeyDown(engine, letter) || FB_IsKeyDown(engine, arrow);
}

static void UpdatePlayer(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    int dx = IsHeld(engine, SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - IsHeld(engine, SDL_SCANCODE_A, SDL_SCANCODE_LEFT);
    int dy = IsHeld(engine, SDL_SCANCODE_S, SDL_SCANCODE_DOWN) - IsHeld(engine, SDL_SCANCODE_W, SDL_SCANCODE_UP);

    if (FB_WasKeyPressed(engine, SDL_SCANCODE_F))
        FB_TryPlayAnimation(self, "taunt");
    if (FB_WasKeyPressed(engine, SDL_SCANCODE_E))
        FB_TryPlayAnimation(self, "crossover");
    if (dx == 0 && dy == 0) {
        FB_StopAnimation(self, "run");
        return;
    }

    FB_TryPlayAnimation(self, "run");
    if (FB_IsAnimationRangeOpen(self, "planted"))
        return;
    float stride = RUN_SPEED * (float)dt / (dx && dy ? SDL_sqrtf(2) : 1);
    FB_Move(self, (float)dx * stride, (float)dy * stride);
    if (dx)
        FB_FlipSprite(self, dx < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

const FB_CharacterClass PlayerClass = {
    .name = "Player",
    .collision = &(FB_CollisionDef){ .box = { -6, -4, 12, 4 } },
    .CreateAnimations = CreatePlayerAnimations,
    .Update = UpdatePlayer,
};
