#include "Scene/Components/sprite_component.h"

#include "Render/painter.h"
#include "Scene/Components/transform.h"

#include <flipbook/sprite.h>

void fb_set_default_still(Object *object, const Still *still)
{
    object->builtIns |= HAS_SPRITE;
    object->sprite.defaultSprite = still;
    object->animation.playback.hasDefaultSprite = still != NULL;
    fb_sockets_moved(object);
}

void fb_remove_sprite(Object *object)
{
    object->animation.playback.covered = false;
    fb_set_default_still(object, NULL);
    object->builtIns &= (uint8_t)~HAS_SPRITE;
    object->sprite = NEW_SPRITE;
}

static bool offer_sockets(Suggestion *suggestion, const Frame *frame)
{
    SDL_FPoint offset;
    if (fb_find_socket(frame, suggestion->typed, &offset))
        return true;
    for (int i = 0; i < frame->socketCount; i++)
        fb_offer_name(suggestion, frame->sockets[i].name);
    return false;
}

bool fb_check_socket_exists(Object *object, const char *socket)
{
    Suggestion suggestion = { .typed = socket };
    const Still *stills[] = { fb_current_still(object), object->sprite.defaultSprite };
    for (size_t i = 0; i < SDL_arraysize(stills); i++)
        if (stills[i] && offer_sockets(&suggestion, &stills[i]->frame))
            return true;

    const CompiledSet *compiled = object->builtIns & HAS_ANIMATION ? fb_open_playback(object)->compiled : NULL;
    for (FB_AnimationId id = 1; compiled && id <= compiled->lastId; id++)
        for (int facing = 0; compiled->clips[id] && facing < FACING_COUNT; facing++)
            if (offer_sockets(&suggestion, compiled->clips[id]->facings[facing].frames))
                return true;
    return FAIL("%s has no socket \"%s\" in any sprite or animation%s", fb_object_name(object), socket,
                fb_suggestion_hint(&suggestion));
}

bool FB_SetDefaultSprite(FB_GameObject object, const FB_SpriteData *sprite)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return false;
    const Still *still = sprite ? fb_load_scene_still(&owner->scene->assets, sprite) : NULL;
    if (sprite && !still)
        return fb_complain_about(owner);
    fb_set_default_still(owner, still);
    return true;
}

bool FB_SwapSprite(FB_GameObject object, const FB_SpriteData *sprite)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return false;
    const Still *still = sprite ? fb_load_scene_still(&owner->scene->assets, sprite) : NULL;
    if (sprite && !(still && fb_object_extras(owner)))
        return fb_complain_about(owner);
    if (still) {
        owner->extras->swappedSprite = still;
        owner->builtIns |= HAS_SPRITE;
    }
    bool animated = owner->builtIns & HAS_ANIMATION;
    (animated ? fb_open_playback(owner) : &owner->animation.playback)->covered = still != NULL;
    if (animated)
        fb_close_playback(owner);
    else
        fb_sockets_moved(owner);
    return true;
}

static bool refuse(const Object *object, const char *reason)
{
    fb_set_error("%s", reason);
    return fb_complain_about(object);
}

bool FB_FlipSprite(FB_GameObject object, SDL_RendererFlip flip)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    if (!owner)
        return false;
    if (!fb_is_flip(flip))
        return refuse(owner, "the flip is not an SDL_RendererFlip");
    owner->sprite.flip = (uint8_t)flip;
    fb_sockets_moved(owner);
    return true;
}

SDL_RendererFlip FB_GetSpriteFlip(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, HAS_SPRITE);
    return owner ? (SDL_RendererFlip)owner->sprite.flip : SDL_FLIP_NONE;
}

bool FB_SetSpriteTint(FB_GameObject object, SDL_Color tint)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    tint = fb_tint_of(tint, 0);
    if (owner)
        owner->sprite.tint = (SDL_Color){ tint.r, tint.g, tint.b, owner->sprite.tint.a };
    return owner != NULL;
}

bool FB_SetSpriteTransparency(FB_GameObject object, float transparency)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    if (!owner)
        return false;

    /* A fade may overshoot a little, but an alpha of up to 255 is a mistake. */
    if (!(transparency < 2))
        return refuse(owner, "transparency goes from 0, opaque, to 1");
    owner->sprite.tint.a = fb_tint_of(WHITE, transparency).a;
    return true;
}

bool FB_SetSpriteVisible(FB_GameObject object, bool visible)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    if (owner)
        owner->sprite.hidden = !visible;
    return owner != NULL;
}

bool fb_check_layer(int layer)
{
    return (layer >= LOWEST_LAYER && layer < LOWEST_LAYER + LAYER_COUNT) ||
           FAIL("layer %d is out of range, %d to %d", layer, LOWEST_LAYER, LOWEST_LAYER + LAYER_COUNT - 1);
}

bool FB_SetSpriteLayer(FB_GameObject object, int layer)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    if (!owner)
        return false;
    if (!fb_check_layer(layer))
        return fb_complain_about(owner);
    owner->sprite.layer = (int8_t)layer;
    return true;
}

bool FB_FlashSprite(FB_GameObject object, SDL_Color color, double seconds)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    Ticks ticks = 0;
    if (!owner)
        return false;
    if (!fb_span_ticks("a flash", seconds, &ticks) || !fb_object_extras(owner))
        return fb_complain_about(owner);
    owner->extras->flashColor = color;
    owner->extras->flashUntil = owner->scene->time + ticks;
    return true;
}

bool FB_SetSpriteOffset(FB_GameObject object, float x, float y)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    if (!owner)
        return false;
    if (!fb_is_point((SDL_FPoint){ x, y }))
        return refuse(owner, "the draw offset is not finite");
    if (!fb_object_extras(owner))
        return false;
    owner->extras->drawOffset = (SDL_FPoint){ x, y };
    fb_sockets_moved(owner);
    return true;
}

SDL_FPoint FB_GetSpriteOffset(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, HAS_SPRITE);
    return owner && owner->extras ? owner->extras->drawOffset : (SDL_FPoint){ 0, 0 };
}
