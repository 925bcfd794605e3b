#include "Image/blend.h"

#include <math.h>

/* The formulas are those of the W3C's "Compositing and Blending", on bytes where Aseprite works on bytes. */

/* As a fraction of 255, and no more than all. */
static int quotient(int dividend, int divisor)
{
    if (dividend == 0)
        return 0;
    return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
}

static int screen(int below, int above)
{
    return below + above - fb_scale_byte(below, above);
}

static int hard_light(int lit, int light)
{
    return light < 128 ? fb_scale_byte(lit, 2 * light) : screen(lit, 2 * light - 255);
}

static int soft_light(int litByte, int lightByte)
{
    double lit = litByte / 255.0;
    double strength = 2 * (lightByte / 255.0) - 1;
    double brightest = lit <= 0.25 ? ((16 * lit - 12) * lit + 4) * lit : sqrt(lit);
    double change = strength <= 0 ? strength * lit * (1 - lit) : strength * (brightest - lit);
    return (int)floor((lit + change) * 255 + 0.5);
}

static int mix_channel(BlendMode mode, int below, int above)
{
    switch (mode) {
    case BLEND_MULTIPLY:
        return fb_scale_byte(below, above);
    case BLEND_SCREEN:
        return screen(below, above);
    case BLEND_OVERLAY:
        return hard_light(above, below);
    case BLEND_DARKEN:
        return SDL_min(below, above);
    case BLEND_LIGHTEN:
        return SDL_max(below, above);
    case BLEND_COLOR_DODGE:
        return quotient(below, 255 - above);
    case BLEND_COLOR_BURN:
        return 255 - quotient(255 - below, above);
    case BLEND_HARD_LIGHT:
        return hard_light(below, above);
    case BLEND_SOFT_LIGHT:
        return soft_light(below, above);
    case BLEND_DIFFERENCE:
        return SDL_abs(below - above);
    case BLEND_EXCLUSION:
        return below + above - 2 * fb_scale_byte(below, above);
    case BLEND_ADDITION:
        return SDL_min(below + above, 255);
    case BLEND_SUBTRACT:
        return SDL_max(below - above, 0);
    case BLEND_DIVIDE:
        return quotient(below, above);
    default:
        return above;
    }
}

enum { RED, GREEN, BLUE, CHANNELS };

/* Each from 0 to 1. */
typedef struct Shade {
    double of[CHANNELS];
} Shade;

static Shade shade_of(SDL_Color color)
{
    return (Shade){ { color.r / 255.0, color.g / 255.0, color.b / 255.0 } };
}

static double lowest(Shade shade)
{
    return fmin(shade.of[RED], fmin(shade.of[GREEN], shade.of[BLUE]));
}

static double highest(Shade shade)
{
    return fmax(shade.of[RED], fmax(shade.of[GREEN], shade.of[BLUE]));
}

static double luminosity(Shade shade)
{
    return 0.3 * shade.of[RED] + 0.59 * shade.of[GREEN] + 0.11 * shade.of[BLUE];
}

static Shade with_luminosity_of(Shade model, Shade shade)
{
    double shift = luminosity(model) - luminosity(shade);
    for (int i = 0; i < CHANNELS; i++)
        shade.of[i] += shift;

    /* What has left the range is pulled back towards the grey of the same luminosity. */
    double grey = luminosity(shade);
    double low = lowest(shade);
    double high = highest(shade);
    for (int i = 0; i < CHANNELS; i++) {
        if (low < 0 && low < grey)
            shade.of[i] = grey + (shade.of[i] - grey) * grey / (grey - low);
        if (high > 1 && high > grey)
            shade.of[i] = grey + (shade.of[i] - grey) * (1 - grey) / (high - grey);
    }
    return shade;
}

static Shade with_saturation_of(Shade model, Shade shade, bool oldAseprite)
{
    double saturation = highest(model) - lowest(model);
    double low = lowest(shade);
    double spread = highest(shade) - low;
    Shade result = { { 0 } };
    for (int i = 0; spread > 0 && i < CHANNELS; i++)
        result.of[i] = (shade.of[i] - low) * saturation / spread;
    if (!oldAseprite)
        return result;

    /* It sorted the channels and set the top one outright. Where green tied for lowest, the sort lost one of them. */
    int top = shade.of[BLUE] == highest(shade) ? BLUE : shade.of[GREEN] == highest(shade) ? GREEN : RED;
    result.of[top] = spread > 0 ? saturation : 0;
    if (shade.of[GREEN] == low && shade.of[RED] == low)
        result.of[RED] = low;
    else if (shade.of[GREEN] == low && shade.of[BLUE] == low)
        result.of[GREEN] = low;
    return result;
}

static Shade mix_shades(Blend blend, Shade below, Shade above)
{
    switch (blend.mode) {
    case BLEND_HUE:
        return with_luminosity_of(below, with_saturation_of(below, above, blend.oldAseprite));
    case BLEND_SATURATION:
        return with_luminosity_of(below, with_saturation_of(above, below, blend.oldAseprite));
    case BLEND_COLOR:
        return with_luminosity_of(below, above);
    default:
        return with_luminosity_of(above, below);
    }
}

static Uint8 truncate_to_byte(double fraction)
{
    return (Uint8)(255 * SDL_clamp(fraction, 0, 1));
}

/* The colour that the mode gives where both are opaque, with the upper one's alpha. */
static SDL_Color mix(Blend blend, SDL_Color below, SDL_Color above)
{
    BlendMode mode = blend.mode;
    if (mode < BLEND_HUE || mode > BLEND_LUMINOSITY)
        return (SDL_Color){ (Uint8)mix_channel(mode, below.r, above.r), (Uint8)mix_channel(mode, below.g, above.g),
                            (Uint8)mix_channel(mode, below.b, above.b), above.a };
    Shade shade = mix_shades(blend, shade_of(below), shade_of(above));
    return (SDL_Color){ truncate_to_byte(shade.of[RED]), truncate_to_byte(shade.of[GREEN]),
                        truncate_to_byte(shade.of[BLUE]), above.a };
}

static SDL_Color over(SDL_Color below, SDL_Color above)
{
    if (above.a == 255 || below.a == 0)
        return above;
    int alpha = screen(below.a, above.a);
    return (SDL_Color){ (Uint8)(below.r + (above.r - below.r) * above.a / alpha),
                        (Uint8)(below.g + (above.g - below.g) * above.a / alpha),
                        (Uint8)(below.b + (above.b - below.b) * above.a / alpha), (Uint8)alpha };
}

/* For colours of the same alpha. */
static SDL_Color towards(SDL_Color from, SDL_Color to, int amount)
{
    return (SDL_Color){ (Uint8)(from.r + fb_scale_byte(to.r - from.r, amount)),
                        (Uint8)(from.g + fb_scale_byte(to.g - from.g, amount)),
                        (Uint8)(from.b + fb_scale_byte(to.b - from.b, amount)), from.a };
}

/* A mode counts for as much as there is something below to mix with. Aseprite gets there in two moves. */
static SDL_Color blend_pixel(Blend blend, SDL_Color below, SDL_Color above)
{
    SDL_Color plain = over(below, above);
    if (blend.mode == BLEND_NORMAL || below.a == 0)
        return plain;
    SDL_Color mixed = over(below, mix(blend, below, above));
    return towards(towards(plain, mixed, below.a), mixed, fb_scale_byte(below.a, above.a));
}

void fb_blend_row(SDL_Color *below, const SDL_Color *above, int count, Blend blend)
{
    for (int i = 0; i < count; i++) {
        SDL_Color color = above[i];
        color.a = (Uint8)fb_scale_byte(color.a, blend.opacity);
        if (color.a)
            below[i] = blend_pixel(blend, below[i], color);
    }
}
