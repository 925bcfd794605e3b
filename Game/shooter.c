/* A Player with a ball. Amendments put a hand and a bounce on the Player's animations, without repeating them. */
#include "match.h"

static const double JUMP_SECONDS = 0.5;
static const float JUMP_HEIGHT = 12;

typedef struct Shooter {
    double airTime;
} Shooter;

static void Release(FB_GameObject self, const FB_AnimationEvent *event)
{
    (void)event;
    TakeShot(MatchOf(self));
}

static void AddBallHandling(FB_AnimationSet *set)
{
    const FB_AnimationAmendment amendments[] = {
        { .name = "idle",
          .sockets = BALL_AT({ 24, 21 }, { 24, 25 }, { 24, 30 }, { 24, 26 }, { 24, 22 }, { 24, 20 }),
          .events = FB_ARRAY(FB_FrameEvent, BOUNCE_ON(2)) },
        { .name = "run",
          .sockets =
              BALL_AT({ 25, 19 }, { 25, 21 }, { 26, 25 }, { 27, 30 }, { 28, 26 }, { 27, 22 }, { 26, 20 }, { 25, 18 }),
          .events = FB_ARRAY(FB_FrameEvent, BOUNCE_ON(3)) },
        { .name = "crossover",
          .sockets = BALL_AT({ 24, 24 }, { 13, 30 }, { 3, 26 }, { 2, 24 }, { 15, 30 }, { 25, 23 }),
          .events = FB_ARRAY(FB_FrameEvent, BOUNCE_ON(1), BOUNCE_ON(4), { .type = "evading", .frameCount = 6 },
                             { .type = "sound", .frame = 2, .sound = "Sounds/squeak.wav" },
                             { .type = "vfx", .frame = 2, .effect = "dust", .offset = { -6, 0 } }) },
        { .name = "taunt", .sockets = BALL_AT({ 3, 9 }, { 4, 9 }, { 3, 10 }, { 2, 10 }, { 3, 9 }, { 4, 9 }) },
    };
    for (size_t i = 0; i < SDL_arraysize(amendments); i++)
        FB_AmendAnimation(set, &amendments[i]);
}

static void CreateShooterAnimations(FB_AnimationSet *set)
{
    AddBallHandling(set);

    FB_AddAnimation(set,
                    &(FB_AnimationData){ .name = "shoot",
                                         .sheet = "Images/player_shoot.png",
                                         .srcRect = { 0, 0, 27, 45 },
                                         .pivot = { .anchor = FB_ANCHOR_BOTTOM },
                                         .frameDuration = 0.1,
                                         .animsToBlock = FB_LIST("*"),
                                         .nextAnimation = "land",
                                         .sockets = BALL_AT({ 20, 30 }, { 21, 20 }, { 20, 10 }, { 23, 3 }),
                                         .events = FB_ARRAY(FB_FrameEvent, { .type = "planted", .frameCount = 6 },
                                                            { .type = "airborne", .frame = 1, .frameCount = 5 },
                                                            { .type = "release", .frame = 4, .Callback = Release }) });

    /* Once his knees have bent, a combo window lets him run. */
    FB_AddAnimation(
        set, &(FB_AnimationData){
                 .name = "land",
                 .sheet = "Images/player_land.png",
                 .srcRect = { 0, 0, 27, 35 },
                 .pivot = { .anchor = FB_ANCHOR_BOTTOM },
                 .fps = 12,
                 .animsToBlock = FB_LIST("*"),
                 .sockets = BALL_AT({ 24, 24 }),
                 .events = FB_ARRAY(FB_FrameEvent, { .type = "planted", .frameCount = 2 },
                                    { .type = "vfx", .effect = "dust" },
                                    { .type = "cancel", .frame = 2, .frameCount = 1, .allow = FB_LIST("run") }) });
}

/* The draw offset lifts the picture and the ball, while his shadow and his place among the others stay down. */
static void Jump(FB_GameObject self, double dt)
{
    Shooter *shooter = FB_GetCharacterData(self, &ShooterClass);
    shooter->airTime = FB_IsAnimationRangeOpen(self, "airborne") ? shooter->airTime + dt : 0;
    float part = (float)SDL_min(shooter->airTime / JUMP_SECONDS, 1);
    FB_SetSpriteOffset(self, 0, -4 * JUMP_HEIGHT * part * (1 - part));
}

static void UpdateShooter(FB_GameObject self, double dt)
{
    if (FB_WasKeyPressed(FB_GetEngine(self), SDL_SCANCODE_SPACE) && HasBall(self) && FB_TryPlayAnimation(self, "shoot"))
        FB_FlipSprite(self, SDL_FLIP_NONE);
    FB_UpdateAs(self, &PlayerClass, dt);
    Jump(self, dt);
}

const FB_CharacterClass ShooterClass = {
    .name = "Shooter",
    .parent = &PlayerClass,
    .dataSize = sizeof(Shooter),
    .CreateAnimations = CreateShooterAnimations,
    .Update = UpdateShooter,
};
