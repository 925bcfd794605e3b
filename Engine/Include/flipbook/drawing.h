/* Pictures on the logical screen, for a scene's or a layer's Draw: a HUD, a panel, a backdrop. See text.h too. */
#ifndef FLIPBOOK_DRAWING_H
#define FLIPBOOK_DRAWING_H

#include "sprite_data.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_Borders {
    int left, top, right, bottom;
} FB_Borders;

typedef struct FB_SpriteDrawDef {
    FB_SpriteData sprite; /* a still, which the scene then keeps loaded */

    /* Or a frame of an animation. */
    FB_AnimationSet *animationSet;
    const char *animation; /* NULL: the set's default */
    int frame;             /* from 0. Past the last it counts on from the first */

    SDL_FPoint position; /* of the pivot, which is the centre unless the sprite or the animation says otherwise */
    SDL_FPoint size;     /* to fill. 0: the picture's own */
    bool tiled;          /* fill it with copies, from the top left, and not by stretching */
    FB_Borders borders;  /* nine slices: these edges of the picture keep their width, and the rest fills */

    SDL_FPoint scale; /* of the whole, borders included. A 0 is 1, and a negative one mirrors */
    float rotation;
    SDL_Color tint;     /* zero: none */
    float transparency; /* from 0, opaque, to 1 */
} FB_SpriteDrawDef;

/* Over what has been drawn so far. False if the picture cannot be loaded, or the set has no such animation. */
bool FB_DrawSprite(FB_Engine *engine, const FB_SpriteDrawDef *def);

FB_END_DECLARATIONS

#endif
