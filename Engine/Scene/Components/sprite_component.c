#include "Scene/Components/sprite_component.h"

#include "Render/painter.h"
#include "Scene/Objects/family.h"

#include <flipbook/sprite.h>

const FB_ComponentType FB_SpriteComponent = { .name = "Sprite" };

static const Sprite PLAIN_SPRITE = { .tint = { 255, 255, 255, 255 } };

/* Takes the reference. */
static void set_default_still(Object *object, Still *still)
{
    object->builtIns |= HAS_SPRITE;
    fb_release_still(object->sprite.defaultSprite);
    object->sprite.defaultSprite = still;
    fb_mark_children_stale(object);
}

static bool set_up(Object *object, const FB_GameObjectDef *def)
{
    if (!fb_check_layer(def->layer))
        return false;
    if (!fb_is_flip(def->flip))
        return FAIL("the flip is not an SDL_RendererFlip");
    object->sprite = PLAIN_SPRITE;
    object->sprite.layer = (int8_t)def->layer;
    object->sprite.flip = (uint8_t)def->flip;
    if (def->sprite.file)
        set_default_still(object, fb_load_scene_still(&object->scene->assets, &def->sprite));
    else if (object->classInfo)
        set_default_still(object, fb_retain_still(object->classInfo->still));
    return !def->sprite.file || object->sprite.defaultSprite;
}

static void free_sprite(Object *object)
{
    fb_release_still(object->sprite.defaultSprite);
    object->sprite = PLAIN_SPRITE;
    if (!object->extras)
        return;
    fb_release_still(object->extras->swappedSprite);
    object->extras->swappedSprite = NULL;
    object->extras->reshaped = false;
}

static void remove_sprite(Object *object)
{
    free_sprite(object);
    object->builtIns &= (uint8_t)~HAS_SPRITE;
    fb_mark_children_stale(object);
}

static void list_held_assets(FB_Scene *scene, HeldAssets *held)
{
    for (uint32_t slot = 0; slot < scene->objects.slotCount; slot++) {
        const Object *object = fb_object_at(&scene->objects, slot);
        fb_list_held(held, HELD_ASSET, object->sprite.defaultSprite);
        if (object->extras)
            fb_list_held(held, HELD_ASSET, object->extras->swappedSprite);
    }
}

static void describe(Object *object, const char *subject, TextBuffer *text)
{
    const Sprite *sprite = &object->sprite;
    if (!(object->builtIns & HAS_SPRITE))
        return;
    fb_append(text, "%s: sprite flip %d, layer %d, tint %d %d %d %d%s\n", subject, sprite->flip, sprite->layer,
              sprite->tint.r, sprite->tint.g, sprite->tint.b, sprite->tint.a, sprite->hidden ? ", hidden" : "");
    const Still *still = fb_current_still(object);
    if (still)
        fb_append(text, "%s: still %s from %d %d\n", subject, still->data.file, still->data.srcRect.x,
                  still->data.srcRect.y);
    const ObjectExtras *extras = object->extras;
    if (extras && (extras->drawOffset.x != 0 || extras->drawOffset.y != 0 || extras->flashUntil))
        fb_append(text, "%s: sprite offset %.9g %.9g, flash until %.7f\n", subject, extras->drawOffset.x,
                  extras->drawOffset.y, fb_seconds(extras->flashUntil));
    if (extras && extras->reshaped)
        fb_append(text, "%s: sprite scale %.9g %.9g, rotation %.9g\n", subject, extras->shape.scale.x,
                  extras->shape.scale.y, extras->shape.rotation);
}

const BuiltIn fb_built_in_sprite = { .type = &FB_SpriteComponent,
                                     .addedBy = "FB_SetDefaultSprite",
                                     .SetUp = set_up,
                                     .FreeObject = free_sprite,
                                     .DescribeObject = describe,
                                     .Remove = remove_sprite,
                                     .ListHeldAssets = list_held_assets };

/* With a `suggestion`, it is offered the sockets that were passed over. */
static bool frame_has_socket(const Frame *frame, const char *socket, Suggestion *suggestion)
{
    for (int i = 0; suggestion && i < frame->socketCount; i++)
        fb_offer_name(suggestion, frame->sockets[i].name);
    SDL_FPoint offset;
    return fb_find_socket(frame, socket, &offset);
}

static bool has_socket(Object *object, const char *socket, Suggestion *suggestion)
{
    const Still *stills[] = { fb_current_still(object), object->sprite.defaultSprite };
    for (size_t i = 0; i < SDL_arraysize(stills); i++)
        if (stills[i] && frame_has_socket(&stills[i]->frame, socket, suggestion))
            return true;

    const CompiledSet *compiled = object->builtIns & HAS_ANIMATION ? fb_current_playback(object)->compiled : NULL;
    for (FB_AnimationId id = 1; compiled && id <= compiled->lastId; id++)
        for (int facing = 0; fb_clip(compiled, id) && facing < FACING_COUNT; facing++)
            if (frame_has_socket(fb_clip(compiled, id)->facings[facing].frames, socket, suggestion))
                return true;
    return false;
}

bool fb_check_socket_exists(Object *object, const char *socket)
{
    if (has_socket(object, socket, NULL))
        return true;
    Suggestion suggestion = { .typed = socket };
    has_socket(object, socket, &suggestion);
    return FAIL("%s has no socket \"%s\" in any sprite or animation%s", fb_object_name(object), socket,
                fb_suggestion_hint(&suggestion));
}

bool FB_SetDefaultSprite(FB_GameObject object, const FB_SpriteData *sprite)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return false;
    Still *still = sprite ? fb_load_scene_still(&owner->scene->assets, sprite) : NULL;
    if (sprite && !still)
        return fb_complain_about(owner);
    set_default_still(owner, still);
    return true;
}

bool FB_SwapSprite(FB_GameObject object, const FB_SpriteData *sprite)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return false;
    if (sprite && !fb_object_extras(owner))
        return fb_complain_about(owner);
    Still *still = sprite ? fb_load_scene_still(&owner->scene->assets, sprite) : NULL;
    if (sprite && !still)
        return fb_complain_about(owner);

    /* First, since catching up with a changed set can change the picture. */
    bool animated = owner->builtIns & HAS_ANIMATION;
    if (animated)
        fb_current_playback(owner);
    if (owner->extras) {
        fb_release_still(owner->extras->swappedSprite);
        owner->extras->swappedSprite = still;
    }
    owner->sprite.showsSwapped = still != NULL;
    if (still)
        owner->builtIns |= HAS_SPRITE;
    if (animated)
        fb_commit_playback(owner);
    fb_mark_children_stale(owner);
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
    fb_mark_children_stale(owner);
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
    owner->extras->flashUntil = owner->scene->state.time + ticks;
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
    fb_mark_children_stale(owner);
    return true;
}

SDL_FPoint FB_GetSpriteOffset(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, HAS_SPRITE);
    return owner && owner->extras ? owner->extras->drawOffset : (SDL_FPoint){ 0, 0 };
}

static bool set_shape(Object *object, SpriteShape shape)
{
    if (!fb_is_point(shape.scale) || !fb_is_coordinate(shape.rotation))
        return refuse(object, "a sprite's scale and rotation must be finite");
    bool reshaped = shape.scale.x != 1 || shape.scale.y != 1 || shape.rotation != 0;
    if (!reshaped && !object->extras)
        return true;
    if (!fb_object_extras(object))
        return fb_complain_about(object);
    object->extras->shape = shape;
    object->extras->reshaped = reshaped;
    fb_mark_children_stale(object);
    return true;
}

bool FB_SetSpriteScale(FB_GameObject object, float x, float y)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    return owner && set_shape(owner, (SpriteShape){ { x, y }, fb_sprite_shape(owner).rotation });
}

SDL_FPoint FB_GetSpriteScale(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, HAS_SPRITE);
    return owner ? fb_sprite_shape(owner).scale : (SDL_FPoint){ 0, 0 };
}

bool FB_SetSpriteRotation(FB_GameObject object, float degrees)
{
    Object *owner = fb_living_object(object, HAS_SPRITE);
    return owner && set_shape(owner, (SpriteShape){ fb_sprite_shape(owner).scale, degrees });
}

float FB_GetSpriteRotation(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, HAS_SPRITE);
    return owner ? fb_sprite_shape(owner).rotation : 0;
}
