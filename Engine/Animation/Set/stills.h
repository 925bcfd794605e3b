/* Still sprites. Equal descriptions share one, so swapping to a sprite that has been seen before allocates nothing. */
#ifndef FB_ANIMATION_SET_STILLS_H
#define FB_ANIMATION_SET_STILLS_H

#include "Animation/Set/frame.h"

typedef struct Still {
    Frame frame;
    int references;
    FB_SpriteData data; /* in the arena */
    Image *image;       /* a reference */
    char *problem;      /* why it could not move to its file's newer image */
    Arena arena;
} Still;

typedef struct StillCache {
    ImageStore *images;
    ARRAY(Still *) stills;
    IdMap stillNumbers;
} StillCache;

Still *fb_load_still(StillCache *cache, const FB_SpriteData *data);

/* Both take NULL. A still that has lost its last reference stays valid while any callback is running. */
static inline Still *fb_retain_still(Still *still)
{
    if (still)
        still->references++;
    return still;
}

static inline void fb_release_still(Still *still)
{
    if (still)
        still->references--;
}

/* Moves those whose images were replaced to the new ones, in place. */
void fb_reload_stills(StillCache *cache, bool imagesWereReplaced);
void fb_free_stills(StillCache *cache);

#endif
