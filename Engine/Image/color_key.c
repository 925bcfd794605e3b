#include "Image/color_key.h"

#include "Core/error.h"
#include "Image/pixels.h"

#include <string.h>

enum { HEX_DIGITS = 6, RGB_BITS = 0xFFFFFF };

bool fb_check_color_key(uint32_t key)
{
    if (key <= RGB_BITS || key == FB_COLOR_KEY_BLACK || key == FB_COLOR_KEY_CORNER)
        return true;
    return FAIL("colorKey has more than six hex digits: write it as 0xRRGGBB");
}

bool fb_parse_color_key(const char *text, uint32_t *key)
{
    if (SDL_strcasecmp(text, "corner") == 0) {
        *key = FB_COLOR_KEY_CORNER;
        return true;
    }
    const char *digits = text + (*text == '#');
    if (SDL_strncasecmp(text, "0x", 2) == 0)
        digits = text + 2;
    if (strspn(digits, "0123456789abcdefABCDEF") != HEX_DIGITS || digits[HEX_DIGITS])
        return FAIL("a colour key is six hex digits, such as \"#FF00FF\", or \"corner\", not \"%s\"", text);
    uint32_t color = (uint32_t)SDL_strtoul(digits, NULL, 16);
    *key = color ? color : FB_COLOR_KEY_BLACK;
    return true;
}

ColorKeyText fb_color_key_text(uint32_t key)
{
    ColorKeyText result = { "corner" };
    if (key != FB_COLOR_KEY_CORNER)
        SDL_snprintf(result.text, sizeof result.text, "#%06X", (unsigned)(key & RGB_BITS));
    return result;
}

uint32_t fb_key_of_pixel(SDL_Color pixel)
{
    if (!pixel.a)
        return 0;
    uint32_t color = (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
    return color ? color : FB_COLOR_KEY_BLACK;
}

static uint32_t key_at(const SDL_Surface *image, int x, int y)
{
    return fb_key_of_pixel(fb_pixel_row(image, y)[x]);
}

uint32_t fb_resolve_color_key(const SDL_Surface *image, uint32_t key)
{
    return key == FB_COLOR_KEY_CORNER ? key_at(image, 0, 0) : key;
}

void fb_apply_color_key(SDL_Surface *image, uint32_t key)
{
    key = fb_resolve_color_key(image, key);
    for (int y = 0; key && y < image->h; y++) {
        SDL_Color *row = fb_pixel_row(image, y);
        /* The colour goes too, or filtering would show it as a fringe. */
        for (int x = 0; x < image->w; x++)
            if (fb_key_of_pixel(row[x]) == key)
                row[x] = (SDL_Color){ 0 };
    }
}

static int count_in_rect(const SDL_Surface *image, SDL_Rect rect, uint32_t key)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            count += key_at(image, x, y) == key;
    return count;
}

static int count_on_border(const SDL_Surface *image, uint32_t key)
{
    return count_in_rect(image, (SDL_Rect){ 0, 0, image->w, 1 }, key) +
           count_in_rect(image, (SDL_Rect){ 0, image->h - 1, image->w, 1 }, key) +
           count_in_rect(image, (SDL_Rect){ 0, 0, 1, image->h }, key) +
           count_in_rect(image, (SDL_Rect){ image->w - 1, 0, 1, image->h }, key);
}

/* It reaches a corner, and covers most of the border. A mere outline does too, but little of the whole. */
uint32_t fb_find_background(const SDL_Surface *image)
{
    enum { CORNERS = 4, LEAST_SHARE = 6 /* a sixth */ };
    SDL_Rect whole = { 0, 0, image->w, image->h };
    if (fb_alpha_kind(image, whole) != ALPHA_OPAQUE)
        return 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        uint32_t key = key_at(image, corner % 2 * (image->w - 1), corner / 2 * (image->h - 1));
        if (count_on_border(image, key) <= image->w + image->h + 1)
            continue;
        int count = count_in_rect(image, whole, key);
        int area = image->w * image->h;
        return count >= area / LEAST_SHARE && count < area ? key : 0;
    }
    return 0;
}
