/* Still sprites. Equal descriptions share one, so swapping to a sprite that has been seen before allocates nothing. */
#ifndef FB_SCENE_STILLS_H
#define FB_SCENE_STILLS_H

#include "Scene/world.h"

typedef struct Still {
    Frame frame;
    FB_SpriteData data; /* in the arena */
    Image *image;       /* a reference */
    char *problem;      /* why it could not move to its file's newer image */
    Arena arena;
} Still;

const Still *fb_load_still(World *world, const FB_SpriteData *data);

/* Moves those whose images were replaced to the new ones, in place. */
void fb_reload_stills(World *world, bool imagesWereReplaced);
void fb_free_stills(World *world);

#endif
