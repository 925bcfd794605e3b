/* Still sprites. Equal descriptions share one, so swapping to a sprite that is still loaded allocates nothing. */
#ifndef FB_ANIMATION_SET_STILLS_H
#define FB_ANIMATION_SET_STILLS_H

#include "Animation/Set/frame.h"

typedef struct Still {
    Asset asset;
    Frame frame;
    FB_SpriteData data; /* in the arena */
    Image *image;       /* a use */
    char *problem;      /* why it could not move to its file's newer image */
    Arena arena;
} Still;

extern const AssetType fb_still_type;

/* Unless retained, it lasts until the next collection. */
Still *fb_load_still(ImageStore *store, const FB_SpriteData *data);

/* Both take NULL. */
static inline Still *fb_retain_still(Still *still)
{
    if (still)
        fb_retain_asset(&still->asset);
    return still;
}

static inline void fb_release_still(Still *still)
{
    if (still)
        fb_release_asset(&still->asset);
}

/* Moves those whose images were replaced to the new ones, in place. Returns the first problem, or NULL. */
const char *fb_reload_stills(ImageStore *store, bool imagesWereReplaced);

#endif
