/* Which picture an object shows. While an animation plays, its step is the current sprite: nothing is copied. */
#ifndef FB_SCENE_COMPONENTS_SPRITE_COMPONENT_H
#define FB_SCENE_COMPONENTS_SPRITE_COMPONENT_H

#include "Animation/Playback/pose.h"
#include "Animation/Set/stills.h"
#include "Scene/Components/animation_pool.h"

/* The swapped-in or the default sprite; NULL while an animation shows, or nothing does. */
static inline const Still *fb_current_still(const Object *object)
{
    const Playback *playback = &object->animation.playback;
    if (playback->covered && object->extras)
        return object->extras->swappedSprite;
    return playback->head.clip ? NULL : object->sprite.defaultSprite;
}

/* NULL if nothing shows. `flip` is the sprite's, with the facing's mirroring. */
static inline const Frame *fb_current_frame(Object *object, unsigned *flip)
{
    *flip = object->sprite.flip;
    const Still *still = fb_current_still(object);
    if (still)
        return &still->frame;
    return object->builtIns & HAS_ANIMATION ? fb_playback_frame(fb_peek_playback(object), flip) : NULL;
}

#define NEW_SPRITE ((Sprite){ .tint = { 255, 255, 255, 255 } })

void fb_set_default_still(Object *object, const Still *still);
void fb_remove_sprite(Object *object);

/* Whether any picture that the object can show has the socket. */
bool fb_check_socket_exists(Object *object, const char *socket);

#endif
