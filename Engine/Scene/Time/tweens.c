#include "Scene/Time/tweens.h"

#include "Scene/Collision/platforms.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/handles.h"

#include <flipbook/sprite.h>
#include <flipbook/transform.h>

bool fb_check_tween(const FB_TweenDef *def)
{
    if ((unsigned)def->property > FB_TWEEN_SPRITE_ROTATION || (unsigned)def->ease > FB_EASE_OUT_BOUNCE)
        return FAIL("a tween's property or ease is not one of those in timers.h");
    if (!fb_is_point(def->to))
        return FAIL("a tween must go to a finite value");
    if (def->property == FB_TWEEN_VALUE)
        return def->value || FAIL("a tween needs a property, or a value to move");
    if (def->value)
        return FAIL("a tween has both a property and a value: give one");
    if (!def->owner.engine)
        return FAIL("a tween of a property needs an owner");
    return fb_living_object(def->owner, def->property >= FB_TWEEN_TRANSPARENCY ? HAS_SPRITE : 0) != NULL;
}

/* A float's address is even, so it is never an object's key. */
uint64_t fb_tween_key(const Tween *tween, FB_GameObject owner)
{
    if (tween->property == FB_TWEEN_VALUE)
        return (uintptr_t)tween->value;
    return fb_peek_object(owner)->birth << 8 | (uint64_t)tween->property << 1 | 1;
}

SDL_FPoint fb_read_tweened(const Tween *tween, FB_GameObject owner)
{
    switch (tween->property) {
    case FB_TWEEN_POSITION:
        return FB_GetPosition(owner);
    case FB_TWEEN_SCALE:
        return FB_GetScale(owner);
    case FB_TWEEN_ROTATION:
        return (SDL_FPoint){ FB_GetRotation(owner), 0 };
    case FB_TWEEN_TRANSPARENCY:
        return (SDL_FPoint){ 1 - (float)fb_peek_object(owner)->sprite.tint.a / 255, 0 };
    case FB_TWEEN_SPRITE_OFFSET:
        return FB_GetSpriteOffset(owner);
    case FB_TWEEN_SPRITE_SCALE:
        return FB_GetSpriteScale(owner);
    case FB_TWEEN_SPRITE_ROTATION:
        return (SDL_FPoint){ FB_GetSpriteRotation(owner), 0 };
    default:
        return (SDL_FPoint){ *tween->value, 0 };
    }
}

/* A fall, and three hops that are each half as long as the last, all under the same gravity. */
static double bounce(double progress)
{
    double time = progress * 2.75;
    if (time < 1)
        return time * time;
    time -= 1;
    double hop = 1;
    while (time > hop && hop > 0.25) {
        time -= hop;
        hop /= 2;
    }
    return 1 - time * (hop - time);
}

/* Polynomials alone, which every machine works out alike. */
static double eased(FB_Ease ease, double progress)
{
    static const double PULL_FOR_A_TENTH_TOO_FAR = 1.7;
    double left = 1 - progress;
    switch (ease) {
    case FB_EASE_IN:
        return progress * progress;
    case FB_EASE_OUT:
        return 1 - left * left;
    case FB_EASE_IN_OUT:
        return progress * progress * (3 - 2 * progress);
    case FB_EASE_OUT_BACK:
        return 1 - left * left * (left - PULL_FOR_A_TENTH_TOO_FAR * progress);
    case FB_EASE_OUT_BOUNCE:
        return bounce(progress);
    default:
        return progress;
    }
}

static bool move_to(Object *object, SDL_FPoint position)
{
    if (!(object->builtIns & HAS_COLLISION))
        return fb_set_position(object, position);
    bool anyCrushed = false;
    return fb_move_platform_to(object, position, &anyCrushed);
}

bool fb_apply_tween(const Tween *tween, FB_GameObject owner, double progress)
{
    SDL_FPoint at = fb_mix_points(tween->from, tween->to, eased(tween->ease, progress));
    switch (tween->property) {
    case FB_TWEEN_POSITION:
        return move_to(fb_peek_object(owner), at);
    case FB_TWEEN_SCALE:
        return FB_SetScale(owner, at.x, at.y);
    case FB_TWEEN_ROTATION:
        return FB_SetRotation(owner, at.x);
    case FB_TWEEN_TRANSPARENCY:
        return FB_SetSpriteTransparency(owner, SDL_clamp(at.x, 0, 1));
    case FB_TWEEN_SPRITE_OFFSET:
        return FB_SetSpriteOffset(owner, at.x, at.y);
    case FB_TWEEN_SPRITE_SCALE:
        return FB_SetSpriteScale(owner, at.x, at.y);
    case FB_TWEEN_SPRITE_ROTATION:
        return FB_SetSpriteRotation(owner, at.x);
    default:
        *tween->value = at.x;
        return true;
    }
}
