/* Fonts. A file's sizes share its bytes, and all fonts share an atlas, into which each glyph is rendered once. */
#ifndef FB_ASSETS_FONTS_H
#define FB_ASSETS_FONTS_H

#include "Assets/registry.h"
#include "Core/files.h"
#include "Image/atlas.h"

#include <flipbook/text.h>

typedef struct Glyph {
    Cutout cutout;    /* with no page, it has nothing to draw */
    SDL_Point offset; /* of the cutout, from the pen at the top of the line */
    int advance;
} Glyph;

typedef struct Fonts {
    const Files *files;
    Registry *registry;
    Atlas glyphs;
} Fonts;

void fb_init_fonts(Fonts *fonts, const Files *files, Registry *registry);

/* After the registry has been emptied. */
void fb_free_fonts(Fonts *fonts);

/* Each is a load by the game. */
FB_Font *fb_load_font(Fonts *fonts, const char *file, int size);
FB_Font *fb_load_pixel_font(Fonts *fonts);

/* Ends one load. The pointer is not followed unless it is one of these fonts. */
bool fb_release_font(Fonts *fonts, const FB_Font *font);

/* Of those from files. */
int fb_count_fonts(const Fonts *fonts);
size_t fb_font_bytes(const Fonts *fonts);

/* If memory runs out, it has nothing to draw. */
Glyph fb_find_glyph(FB_Font *font, uint32_t codePoint);
int fb_kerning(const FB_Font *font, uint32_t previous, uint32_t codePoint);
int fb_line_height(const FB_Font *font);

/* The part of each advance that only parts a glyph from the next. */
int fb_glyph_gap(const FB_Font *font);

#endif
