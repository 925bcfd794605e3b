/* Text and rectangles on the logical screen, for a scene's or a layer's Draw. SDL's own calls work there too. */
#ifndef FLIPBOOK_TEXT_H
#define FLIPBOOK_TEXT_H

#include "sprite_data.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_Font FB_Font;

/* A TrueType or OpenType font at a size in pixels. The engine owns it, and loads it once for each size. */
FB_Font *FB_LoadFont(FB_Engine *engine, const char *file, int size);

/* Undoes one load. After the last the font must not be used. A font that is never unloaded goes with its engine. */
bool FB_UnloadFont(FB_Engine *engine, FB_Font *font);

typedef struct FB_TextDef {
    const char *text; /* UTF-8, in lines parted by \n */
    SDL_FPoint position;
    FB_Anchor anchor; /* the point of the text that is at `position`, and how its lines align. Zero: top left */
    SDL_Color color;  /* all zero: white. Black is 0, 0, 0, 255 */
    float transparency;
    bool shadow;
    int scale;     /* 0: 1. At most 256 */
    FB_Font *font; /* NULL: the built-in pixel font, which has ASCII, in lines 10 pixels high */
} FB_TextDef;

bool FB_DrawText(FB_Engine *engine, const FB_TextDef *def);
SDL_Point FB_MeasureText(FB_Engine *engine, const FB_TextDef *def);

/* Blends by the colour's alpha. */
bool FB_FillRect(FB_Engine *engine, SDL_FRect rect, SDL_Color color);

FB_END_DECLARATIONS

#endif
