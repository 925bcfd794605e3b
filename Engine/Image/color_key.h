/* Colour keys: one colour of an image that stands for transparency. A key is a value as in sprite_data.h. */
#ifndef FB_IMAGE_COLOR_KEY_H
#define FB_IMAGE_COLOR_KEY_H

#include <flipbook/sprite_data.h>

bool fb_check_color_key(uint32_t key);

/* Reads "#FF00FF", with or without its "#", or "corner". */
bool fb_parse_color_key(const char *text, uint32_t *key);

typedef struct ColorKeyText {
    char text[sizeof "#FF00FF"];
} ColorKeyText;

ColorKeyText fb_color_key_text(uint32_t key);

/* The key of a pixel's colour. None for one that is transparent already. */
uint32_t fb_key_of_pixel(SDL_Color pixel);

/* The same key, with the corner's colour in place of FB_COLOR_KEY_CORNER. */
uint32_t fb_resolve_color_key(const SDL_Surface *image, uint32_t key);

void fb_apply_color_key(SDL_Surface *image, uint32_t key);

/* The key of the one flat colour that an opaque image is drawn on; 0 if it has none, or has transparency. */
uint32_t fb_find_background(const SDL_Surface *image);

#endif
