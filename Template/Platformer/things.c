/* What else a level can hold. An object in Tiled becomes the class that its type names. */
#include "platformer.h"

/* A beetle turns round where the ground ahead is not like that under it: at an edge, a wall or a slope. */
static void Patrol(FB_GameObject self, double dt)
{
    float way = FB_GetSpriteFlip(self) ? -1 : 1;
    float speed = FB_IsAnimationPlaying(self, "walk") ? 22 : 0;
    FB_MoveResult moved = FB_MoveBody(self, way * speed * (float)dt, 160 * (float)dt);
    SDL_FRect feeler = { FB_GetPosition(self).x + 10 * way, FB_GetPosition(self).y - 8, 0, 0 };
    FB_Impact ahead = { 0 };
    FB_Cast(FB_GetScene(self), &(FB_CastDef){ .box = feeler, .move.y = 28, .mask = GROUND }, &ahead);
    if (moved.onGround && speed > 0 && ahead.normal.y != moved.ground.normal.y)
        FB_FlipSprite(self, way > 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

static void TakeHit(FB_GameObject self, const FB_Hit *hit)
{
    int *damage = FB_GetCharacterData(self, &Beetle);
    *damage += SDL_strcmp(hit->hurtboxName, "tail") == 0 ? 2 : 1;
    FB_FlipSprite(self, FB_GetSpriteFlip(hit->attacker) ? SDL_FLIP_NONE : SDL_FLIP_HORIZONTAL); /* to reel away */
    FB_ForceAnimation(self, *damage < 3 ? "hurt" : "die");
    FB_FlashSprite(self, (SDL_Color){ 255, 255, 255, 255 }, 0.04);
    FB_SpawnEffect(FB_GetScene(self), "sparks", (SDL_FPoint){ hit->overlap.x, hit->overlap.y });
    FB_SetTimeScale(FB_GetScene(self), 0, FB_GetEventNumber(hit->hitbox, "hitStop", 0));
    FB_ShakeCamera(FB_GetScene(self), 2, 0.15);
    if (*damage >= 3)
        FB_StartTimer(FB_GetScene(self), &(FB_TimerDef){ .owner = self, .seconds = 0.5, .destroyWhenFinished = true });
}

static void Collect(FB_GameObject self, FB_GameObject hero)
{
    ((Progress *)FB_GetSceneData(FB_GetScene(hero)))->gems++;
    FB_SpawnEffect(FB_GetScene(self), "sparks", FB_GetPosition(self));
    FB_PlaySound(FB_GetEngine(self), "Sounds/gem.wav", 1);
    FB_DestroyGameObject(self);
}

/* A lift is drawn as a line, and travels to its last point and back. */
static void StartLift(FB_GameObject self)
{
    const FB_LevelObject *line = FB_GetLevelObject(self);
    FB_TweenDef trip = { self, FB_TWEEN_POSITION, .ease = FB_EASE_IN_OUT, .pingPong = true, .loop = true };
    trip.to = line->pointCount ? line->points[line->pointCount - 1] : FB_GetPosition(self);
    trip.seconds = FB_GetPropertyNumber(line->properties, "seconds", 2.5);
    FB_StartTween(FB_GetScene(self), &trip);
}

static void Leave(FB_GameObject self, FB_GameObject hero)
{
    saved.gems = ((Progress *)FB_GetSceneData(FB_GetScene(self)))->gems;
    SDL_strlcpy(saved.level, FB_GetPropertyText(FB_GetLevelObject(self)->properties, "next", ""), sizeof saved.level);
    FB_WriteSavedGame(FB_GetEngine(hero), "progress", &saved, sizeof saved);
    FB_PlaySound(FB_GetEngine(hero), "Sounds/exit.wav", 1);
    if (*saved.level)
        PlayLevel(FB_GetEngine(hero));
    else
        FB_FadeToScene(FB_FindScene(FB_GetEngine(hero), "The End"), &(FB_FadeDef){ .seconds = 2 });
}

static const FB_CollisionDef SHELL = { { -8, -14, 16, 14 },  OTHERS,      GROUND | HERO, .trigger = true,
                                       .useHurtboxes = true, .body = true };
static const FB_CollisionDef TOUCH = { .layers = OTHERS, .mask = HERO, .trigger = true };
static const FB_CollisionDef DECK = { .oneWay = true };

const FB_CharacterClass Beetle = {
    "Beetle",         .dataSize = sizeof(int), .animationFile = "beetle.json", .collision = &SHELL,
    .Update = Patrol, .OnHitTaken = TakeHit
};
const FB_CharacterClass Gem = { "Gem", .animationFile = "gem.json", .collision = &TOUCH, .OnCollisionEnter = Collect };
const FB_CharacterClass Lift = { "Lift", .Init = StartLift, .defaultSprite.file = "Art/lift.png", .collision = &DECK,
                                 .pivot.anchor = FB_ANCHOR_TOP };
const FB_CharacterClass Exit = { "Exit", .collision = &TOUCH, .OnCollisionEnter = Leave };
