/* A subclass: everything that the others have, in another kit, and one more animation. */
#include "match.h"

static const FB_ColorSwap PURPLE_AND_GOLD[] = {
    { 0x6E1230, 0x381668 }, { 0xB01C3A, 0x6428B4 }, { 0xE8323F, 0x9448F0 },
    { 0xFF6B5E, 0xC48CFF }, { 0xD3C3D2, 0xE8A820 }, { 0xFFF6EE, 0xFFE45C },
};

static void CreateStarAnimations(FB_AnimationSet *set)
{
    FB_AddAnimation(set, &(FB_AnimationData){
                             .name = "spin",
                             .sheet = "Images/player_spin.png",
                             .srcRect = { 0, 0, 27, 35 },
                             .pivot = { .anchor = FB_ANCHOR_BOTTOM },
                             .fps = 15,
                             .animsToBlock = FB_LIST("run", "crossover", "taunt"),
                             .sockets = BALL_AT({ 24, 23 }, { 18, 24 }, { 9, 23 }, { 2, 22 }, { 7, 23 }, { 20, 24 },
                                                { 26, 30 }, { 25, 22 }),
                             .events = FB_ARRAY(FB_FrameEvent, BOUNCE_ON(6), { .type = "evading", .frameCount = 8 }) });
}

static void UpdateStar(FB_GameObject self, double dt)
{
    if (FB_WasKeyPressed(FB_GetEngine(self), SDL_SCANCODE_Q))
        FB_TryPlayAnimation(self, "spin");
    FB_UpdateAs(self, &ShooterClass, dt);
}

const FB_CharacterClass StarClass = {
    .name = "Star",
    .parent = &ShooterClass,
    .colorSwaps = PURPLE_AND_GOLD,
    .colorSwapCount = SDL_arraysize(PURPLE_AND_GOLD),
    .CreateAnimations = CreateStarAnimations,
    .Update = UpdateStar,
};
