/* The opponent. His animations and state graph are in a bank, so this file only moves him and sets parameters. */
#include "match.h"

static const float SPEED = 55;
static const float GUARDING_DISTANCE = 24;
static const float STEALING_DISTANCE = 29;
static const float GUARDED_RANGE = 1.45F;
static const float FURTHEST_OUT = 156; /* so he leaves a narrow band of open threes */
static const double PATIENCE_SECONDS = 0.9;
static const double HIT_STOP_SECONDS = 0.12;

typedef struct Defender {
    double closeFor; /* seconds within reach of the ball */
} Defender;

static SDL_FPoint ChooseSpot(FB_GameObject self, const Match *match)
{
    SDL_FPoint hero = FB_GetPosition(match->hero);
    if (match->resetIn > 0)
        return FB_GetPosition(self);
    if (IsBallLoose(match->ball))
        return FB_GetPosition(match->ball);
    if (!HasBall(match->hero) || RangeOf((SDL_FPoint){ hero.x, UNDER_THE_RIM.y }) > GUARDED_RANGE)
        return FB_GetPosition(self);
    return (SDL_FPoint){ SDL_clamp(hero.x + GUARDING_DISTANCE, FURTHEST_OUT, UNDER_THE_RIM.x), hero.y };
}

/* Returns his speed. */
static float MoveToward(FB_GameObject self, SDL_FPoint spot, double dt)
{
    SDL_FPoint from = FB_GetPosition(self);
    SDL_FPoint way = { spot.x - from.x, spot.y - from.y };
    float distance = SDL_sqrtf(way.x * way.x + way.y * way.y);
    if (distance < 1)
        return 0;
    float part = SDL_min(SPEED * (float)dt / distance, 1);
    FB_Move(self, way.x * part, way.y * part);
    return SPEED;
}

static void UpdateDefender(FB_GameObject self, double dt)
{
    const Match *match = MatchOf(self);
    Defender *defender = FB_GetCharacterData(self, &DefenderClass);
    if (FB_IsAnimationRangeOpen(self, "planted")) {
        if (FB_IsAnimationRangeOpen(self, "overreaching") && FB_IsAnimationRangeOpen(match->hero, "evading"))
            FB_SetAnimationParameter(self, "fooled", true);
        defender->closeFor = 0;
        return;
    }
    SDL_FPoint spot = ChooseSpot(self, match);
    SDL_FPoint lookAt = IsBallLoose(match->ball) ? spot : FB_GetPosition(match->hero);
    FB_SetAnimationParameter(self, "speed", MoveToward(self, spot, dt));
    FB_FlipSprite(self, lookAt.x < FB_GetPosition(self).x ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);

    bool close = HasBall(match->hero) && Distance(self, match->hero) < STEALING_DISTANCE;
    defender->closeFor = close ? defender->closeFor + dt : 0;
    if (close && FB_IsAnimationRangeOpen(match->hero, "evading"))
        FB_SetAnimationParameter(self, "fooled", true);
    else if (defender->closeFor > PATIENCE_SECONDS)
        FB_SetAnimationParameter(self, "steal", true);
}

/* The steal's hitbox has met something. */
static void OnHitDealt(FB_GameObject self, const FB_Hit *hit)
{
    Match *match = MatchOf(self);
    if (!FB_IsSameGameObject(hit->target, match->ball) || !HasBall(match->hero))
        return;
    FB_SpawnEffect(FB_GetScene(self), "slap", (SDL_FPoint){ hit->overlap.x, hit->overlap.y });
    FB_PlaySound(FB_GetEngine(self), "Sounds/steal.wav", 1);
    FB_FlashSprite(match->hero, (SDL_Color){ 255, 255, 255, 255 }, HIT_STOP_SECONDS);
    FB_FreezeAnimation(match->hero, HIT_STOP_SECONDS);

    /* Only his cheer has a hand for the ball, and the graph's turn in this step has passed. */
    FB_SwitchGraphState(self, "Cheer");
    LoseBall(match, "Stolen!");
}

const FB_CharacterClass DefenderClass = {
    .name = "Defender",
    .dataSize = sizeof(Defender),
    .animationFile = "Banks/defender.json",
    .collision = &(FB_CollisionDef){ .box = { -6, -4, 12, 4 } },
    .Update = UpdateDefender,
    .OnHitDealt = OnHitDealt,
};
