#include "ball.h"

#include "arena.h"

static const float GRAVITY = 260;
static const float RADIUS = 4;
static const float BOUNCINESS = 0.6F;
static const float REACH = 24;

typedef struct Ball {
    FB_GameObject shadow;
    SDL_FPoint velocity;
    float height, rise;
    float flightLeft; /* seconds until it meets the rim */
    bool goesIn;
    void (*OnRim)(FB_GameObject ball, bool wentIn);
} Ball;

static const FB_ComponentType BallComponent;

static void MeetRim(FB_GameObject self, Ball *ball)
{
    ball->height = RIM_HEIGHT;
    ball->velocity = ball->goesIn ? (SDL_FPoint){ 0, 0 } : (SDL_FPoint){ -60, ball->velocity.y > 0 ? 12.0F : -12.0F };
    ball->rise = ball->goesIn ? -20 : 70;
    FB_SetPosition(self, UNDER_THE_RIM.x, UNDER_THE_RIM.y);
    ball->OnRim(self, ball->goesIn);
}

static void Bounce(FB_GameObject self, Ball *ball)
{
    float loudness = -ball->rise / 200;
    if (loudness > 0.1F)
        FB_PlaySound(FB_GetEngine(self), BOUNCE_SOUND, loudness);
    ball->height = RADIUS;
    ball->rise *= -BOUNCINESS;
    ball->velocity = (SDL_FPoint){ ball->velocity.x * BOUNCINESS, ball->velocity.y * BOUNCINESS };
}

static void Fly(FB_GameObject self, Ball *ball, float dt)
{
    FB_Move(self, ball->velocity.x * dt, ball->velocity.y * dt);
    ball->height += (ball->rise - GRAVITY * dt / 2) * dt;
    ball->rise -= GRAVITY * dt;
    if (ball->flightLeft > 0) {
        ball->flightLeft -= dt;
        if (ball->flightLeft <= 0)
            MeetRim(self, ball);
    } else if (ball->height < RADIUS) {
        Bounce(self, ball);
    }
    FB_SetSpriteOffset(self, 0, -ball->height);
}

static void UpdateBall(FB_GameObject self, double dt)
{
    Ball *ball = FB_GetComponent(self, &BallComponent);
    FB_GameObject holder = FB_GetParent(self);
    if (!FB_IsAlive(holder))
        Fly(self, ball, (float)dt);
    FB_SetPosition(ball->shadow, FB_GetWorldPosition(self).x, FB_GetPosition(FB_IsAlive(holder) ? holder : self).y - 1);
}

static const FB_ComponentType BallComponent = { .name = "Ball", .dataSize = sizeof(Ball), .Update = UpdateBall };

/* A steal must reach the hurtbox, which goes wherever the hand's socket takes it: behind him, in a crossover. */
static void CreateBallAnimations(FB_AnimationSet *set)
{
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "spin",
                                              .sheet = "Images/ball.png",
                                              .srcRect = { 0, 0, 9, 9 },
                                              .fps = 14,
                                              .hurtboxes = FB_ARRAY(FB_Hurtbox, { "ball", .box = { -3, -3, 6, 6 } }),
                                              .loop = true,
                                              .isDefault = true });
}

FB_GameObject SpawnBall(FB_GameObject holder)
{
    FB_Scene *scene = FB_GetScene(holder);
    FB_AnimationSet *animations = FB_LoadAnimationSet(
        FB_GetEngine(holder), &(FB_AnimationSetDef){ .name = "ball", .CreateAnimations = CreateBallAnimations });
    FB_GameObject shadow = FB_CreateGameObject(
        scene, &(FB_GameObjectDef){ .sprite = { .file = "Images/ball_shadow.png" }, .layer = LAYER_SHADOWS });
    if (!animations || !FB_IsAlive(shadow))
        return (FB_GameObject){ 0 };

    FB_GameObject self = FB_CreateGameObject(
        scene, &(FB_GameObjectDef){ .name = "ball",
                                    .layer = LAYER_PLAYERS,
                                    .animationSet = animations,
                                    .collision = &(FB_CollisionDef){
                                        .layers = COLLIDES_AS_BALL, .trigger = true, .useHurtboxes = true } });
    if (!FB_AddComponent(self, &BallComponent, &(Ball){ .shadow = shadow }))
        return (FB_GameObject){ 0 };
    GiveBall(self, holder);
    return self;
}

void GiveBall(FB_GameObject ball, FB_GameObject holder)
{
    FB_Attach(ball, holder, "ball");

    /* A socket names a pixel by its corner, and the ball's pivot is in the middle of one. */
    FB_SetPosition(ball, 0.5F, 0.5F);
    FB_SetSpriteOffset(ball, 0, 0);
}

void ThrowBall(FB_GameObject ball, bool goesIn, void (*OnRim)(FB_GameObject ball, bool wentIn))
{
    Ball *state = FB_GetComponent(ball, &BallComponent);
    SDL_FPoint hand = FB_GetWorldPosition(ball);
    SDL_FPoint floor = { hand.x, FB_GetPosition(FB_GetParent(ball)).y };
    FB_Detach(ball);
    FB_SetPosition(ball, floor.x, floor.y);

    float seconds = 0.6F + 0.35F * SDL_min(RangeOf(floor), 1.5F);
    state->height = floor.y - hand.y;
    state->velocity = (SDL_FPoint){ (UNDER_THE_RIM.x - floor.x) / seconds, (UNDER_THE_RIM.y - floor.y) / seconds };
    state->rise = (RIM_HEIGHT - state->height) / seconds + GRAVITY * seconds / 2;
    state->flightLeft = seconds;
    state->goesIn = goesIn;
    state->OnRim = OnRim;
}

bool IsBallLoose(FB_GameObject ball)
{
    const Ball *state = FB_GetComponent(ball, &BallComponent);
    return !FB_IsAlive(FB_GetParent(ball)) && state->flightLeft <= 0 && state->height < REACH;
}
