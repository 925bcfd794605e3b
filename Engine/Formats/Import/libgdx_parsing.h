/*
 * The text of a libGDX .atlas. A line without a colon names a page if it comes first or after a blank line, and
 * otherwise a region of that page. Lines of `key: values` describe what was last named. The older layout has every key,
 * and the newer joins them in `bounds` and `offsets`, and leaves out defaults.
 */
#ifndef FB_FORMATS_IMPORT_LIBGDX_PARSING_H
#define FB_FORMATS_IMPORT_LIBGDX_PARSING_H

#include "Core/memory.h"

enum { MAX_GDX_PAGES = 1024 };

typedef struct GdxPage {
    const char *image;
    int line;
    bool premultiplied;
} GdxPage;

typedef struct GdxRegion {
    const char *name;
    int line;
    int page;
    int index;        /* -1: it has none */
    int degrees;      /* anticlockwise, as the page holds it */
    SDL_Rect bounds;  /* its corner on the page, and its upright size */
    SDL_Point offset; /* of its bottom-left corner, from the untrimmed frame's, with y upwards */
    SDL_Point size;   /* untrimmed. Zero: it is not trimmed */
    bool hasCorner, hasSize;
} GdxRegion;

/* Empty when zeroed. */
typedef struct GdxAtlas {
    ARRAY(GdxPage) pages;
    ARRAY(GdxRegion) regions;
    char *text; /* which the names point into */
} GdxAtlas;

/* Whether decoded text opens with an image's name and one of a page's keys. */
bool fb_looks_like_gdx_atlas(const char *text);

/* The error begins with the line. Free the atlas even then. */
bool fb_parse_gdx_atlas(const char *text, GdxAtlas *atlas);
void fb_free_gdx_atlas(GdxAtlas *atlas);

#endif
