/* Which picture an object shows. While an animation plays, its step is the current sprite: nothing is copied. */
#ifndef FB_SCENE_COMPONENTS_SPRITE_COMPONENT_H
#define FB_SCENE_COMPONENTS_SPRITE_COMPONENT_H

#include "Scene/Components/animation_component.h"

/* The swapped-in or the default sprite; NULL while an animation shows, or nothing does. */
static inline const Still *fb_current_still(const Object *object)
{
    if (fb_shows_animation(object))
        return NULL;
    return object->sprite.showsSwapped ? object->extras->swappedSprite : object->sprite.defaultSprite;
}

/* NULL if nothing shows. `flip` is the sprite's, with the facing's mirroring. */
static inline const Frame *fb_current_frame(const Object *object, unsigned *flip)
{
    *flip = object->sprite.flip;
    if (fb_shows_animation(object))
        return fb_animation_frame(object, flip);
    const Still *still = fb_current_still(object);
    return still ? &still->frame : NULL;
}

/* Whether any picture that the object can show has the socket. */
bool fb_check_socket_exists(Object *object, const char *socket);

#endif
