#include "platformer.h"

enum { SPEED = 105, GRIP = 14, JUMP = 295, GRAVITY = 800, FALL_GRAVITY = 1400, FASTEST_FALL = 320 };
static const float GRACE = 0.1F; /* seconds by which a jump may be late, off an edge, or early, before landing */

typedef struct HeroData {
    SDL_FPoint velocity;
    float timeInAir;
    FB_TimerId safety;
} HeroData;

static void Squash(FB_GameObject self, float width)
{
    FB_SpawnEffect(FB_GetScene(self), "dust", FB_GetPosition(self));
    FB_SetSpriteScale(self, width, 1 / width);
    FB_StartTween(FB_GetScene(self), &(FB_TweenDef){ self, FB_TWEEN_SPRITE_SCALE, .to = { 1, 1 }, .seconds = 0.16 });
}

static void Jump(FB_GameObject self, HeroData *hero)
{
    hero->timeInAir = GRACE;
    if (FB_IsActionDown(FB_GetEngine(self), 0, "down") && FB_DropThrough(self))
        return;
    hero->velocity.y = -JUMP;
    Squash(self, 0.75F);
    FB_PlaySound(FB_GetEngine(self), "Sounds/jump.wav", 1);
}

static void Update(FB_GameObject self, double dt)
{
    FB_Engine *engine = FB_GetEngine(self);
    HeroData *hero = FB_GetCharacterData(self, &Hero);
    bool busy = FB_IsAnimationRangeOpen(self, "busy") && hero->timeInAir == 0;
    float run = busy ? 0 : FB_GetActionAxis(engine, 0, "left", "right");
    if (run != 0)
        FB_FlipSprite(self, run < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    if (hero->timeInAir < GRACE && FB_TakeActionPress(engine, 0, "jump", GRACE))
        Jump(self, hero);

    float gravity = hero->velocity.y < 0 && FB_IsActionDown(engine, 0, "jump") ? GRAVITY : FALL_GRAVITY;
    hero->velocity.x += (run * SPEED - hero->velocity.x) * GRIP * (float)dt;
    hero->velocity.y = SDL_min(hero->velocity.y + gravity * (float)dt, FASTEST_FALL);
    FB_MoveResult moved = FB_MoveBody(self, hero->velocity.x * (float)dt, hero->velocity.y * (float)dt);
    if (moved.onGround && hero->velocity.y > FASTEST_FALL / 2.0F)
        Squash(self, 1.3F);
    if (moved.blocked & (FB_SIDE_TOP | FB_SIDE_BOTTOM))
        hero->velocity.y = 0;
    hero->timeInAir = moved.onGround ? 0 : hero->timeInAir + (float)dt;

    /* The state graph in hero.json chooses the animation from these, and chains the slashes. */
    FB_SetAnimationParameter(self, "running", run != 0);
    FB_SetAnimationParameter(self, "falling", hero->velocity.y);
    if (FB_WasActionPressed(engine, 0, "slash"))
        FB_SetAnimationParameter(self, "slash", true);

    bool sunk = FB_GetPosition(self).y > FB_GetLevel(FB_GetScene(self))->bounds.h + 32;
    if (sunk || moved.crushed || ((Progress *)FB_GetSceneData(FB_GetScene(self)))->hearts <= 0)
        PlayLevel(engine);
}

static void Hurt(FB_GameObject self, const FB_Hit *hit)
{
    FB_Scene *scene = FB_GetScene(self);
    HeroData *hero = FB_GetCharacterData(self, &Hero);
    if (FB_GetTimerTimeLeft(scene, hero->safety) > 0)
        return;
    ((Progress *)FB_GetSceneData(scene))->hearts--;
    hero->velocity = (SDL_FPoint){ FB_GetPosition(self).x < FB_GetPosition(hit->attacker).x ? -320 : 320, -170 };
    FB_SetAnimationParameter(self, "hurt", true);
    FB_SetSpriteTransparency(self, 0.7F);
    hero->safety = FB_StartTween(scene, &(FB_TweenDef){ self, FB_TWEEN_TRANSPARENCY, .seconds = 1.2 });
    FB_ShakeCamera(scene, 4, 0.25);
}

static const FB_CollisionDef BODY = { { -5, -20, 10, 20 }, HERO, .trigger = true, .body = true, .stepHeight = 3 };
const FB_CharacterClass Hero = { .name = "Hero",
                                 .dataSize = sizeof(HeroData),
                                 .animationFile = "hero.json",
                                 .collision = &BODY,
                                 .Update = Update,
                                 .OnHitTaken = Hurt };
