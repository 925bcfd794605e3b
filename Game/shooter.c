/* A Player with a ball. Amendments put a hand and a bounce on the Player's animations, without repeating them. */
#include "match.h"

static const double JUMP_SECONDS = 0.5;
static const float JUMP_HEIGHT = 12;
static const double FULL_WIND_UP_SECONDS = 0.6;
static const float LAY_UP_RANGE = 0.45F;

typedef struct Shooter {
    double airTime;
    double windUpTime; /* of the latest shot */
} Shooter;

static float PowerOf(FB_GameObject self)
{
    const Shooter *shooter = FB_GetCharacterData(self, &ShooterClass);
    return (float)SDL_min(shooter->windUpTime / FULL_WIND_UP_SECONDS, 1);
}

static void Shoot(FB_GameObject self, const FB_AnimationEvent *event)
{
    (void)event;
    TakeShot(MatchOf(self), PowerOf(self));
}

static void LayIn(FB_GameObject self, const FB_AnimationEvent *event)
{
    (void)event;
    TakeLayUp(MatchOf(self));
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

    /* The first frame is the wind-up, which is sustained for as long as Space is held. */
    FB_AddAnimation(set,
                    &(FB_AnimationData){ .name = "shoot",
                                         .sheet = "Images/player_shoot.png",
                                         .srcRect = { 0, 0, 27, 45 },
                                         .pivot = { .anchor = FB_ANCHOR_BOTTOM },
                                         .frameDuration = 0.1,
                                         .sections = FB_ARRAY(FB_AnimationSection, { 0, 0, .sustain = true }),
                                         .animsToBlock = FB_LIST("*"),
                                         .nextAnimation = "land",
                                         .sockets = BALL_AT({ 20, 30 }, { 21, 20 }, { 20, 10 }, { 23, 3 }),
                                         .events = FB_ARRAY(FB_FrameEvent, { .type = "planted", .frameCount = 6 },
                                                            { .type = "airborne", .frame = 1, .frameCount = 5 },
                                                            { .type = "release", .frame = 4, .Callback = Shoot }) });

    /* Its frames carry him to the hoop, unless the defender is in the way. */
    FB_AddAnimation(set,
                    &(FB_AnimationData){
                        .name = "layup",
                        .sheet = "Images/player_layup.png",
                        .srcRect = { 0, 0, 27, 45 },
                        .pivot = { .anchor = FB_ANCHOR_BOTTOM },
                        .frameDurations = FB_ARRAY(double, 0.12, 0.1, 0.12, 0.12, 0.13, 0.13),
                        .motion = FB_ARRAY(SDL_FPoint, { 10, 0 }, { 8, 0 }, { 6, 0 }, { 4, 0 }, { 2, 0 }, { 1, 0 }),
                        .animsToBlock = FB_LIST("*"),
                        .nextAnimation = "land",
                        .sockets = BALL_AT({ 22, 27 }, { 21, 23 }, { 23, 11 }, { 23, 4 }),
                        .events = FB_ARRAY(FB_FrameEvent, { .type = "planted", .frameCount = 6 },
                                           { .type = "airborne", .frame = 2, .frameCount = 4 },
                                           { .type = "release", .frame = 4, .Callback = LayIn }) });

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

static void StartShot(FB_GameObject self)
{
    Shooter *shooter = FB_GetCharacterData(self, &ShooterClass);
    if (!FB_TryPlayAnimation(self, RangeOf(FB_GetPosition(self)) < LAY_UP_RANGE ? "layup" : "shoot"))
        return;
    shooter->windUpTime = 0;
    FB_FlipSprite(self, SDL_FLIP_NONE);
}

/* He sinks as he gathers power. Only the picture is squashed, and the ball goes down with his hands. */
static void WindUp(FB_GameObject self, double dt)
{
    Shooter *shooter = FB_GetCharacterData(self, &ShooterClass);
    if (!FB_IsKeyDown(FB_GetEngine(self), SDL_SCANCODE_SPACE) || !HasBall(self))
        FB_ReleaseAnimationSustain(self);
    if (FB_GetAnimationInfo(self).sustaining)
        shooter->windUpTime += dt;
    bool isCrouched = FB_IsAnimationPlaying(self, "shoot") && FB_GetAnimationFrame(self) == 0;
    float squash = isCrouched ? 0.15F * PowerOf(self) : 0;
    FB_SetSpriteScale(self, 1 + squash, 1 - squash);
}

static void UpdateShooter(FB_GameObject self, double dt)
{
    if (FB_WasKeyPressed(FB_GetEngine(self), SDL_SCANCODE_SPACE) && HasBall(self))
        StartShot(self);
    FB_UpdateAs(self, &PlayerClass, dt);
    WindUp(self, dt);
    Jump(self, dt);
}

const FB_CharacterClass ShooterClass = {
    .name = "Shooter",
    .parent = &PlayerClass,
    .dataSize = sizeof(Shooter),
    .CreateAnimations = CreateShooterAnimations,
    .Update = UpdateShooter,
};
