/* Points and rectangles. */
#ifndef FB_CORE_GEOMETRY_H
#define FB_CORE_GEOMETRY_H

#include <flipbook/base.h>

#include <math.h>

/* Further than any game goes, and near enough that sums and products of coordinates stay finite. */
#define MAX_COORDINATE 1e9F
#define RADIANS_PER_DEGREE 0.017453292519943295

static inline bool fb_is_coordinate(float value)
{
    return fabsf(value) <= MAX_COORDINATE;
}

static inline bool fb_is_point(SDL_FPoint point)
{
    return fb_is_coordinate(point.x) && fb_is_coordinate(point.y);
}

static inline bool fb_is_box(SDL_FRect box)
{
    return fb_is_point((SDL_FPoint){ box.x, box.y }) && fb_is_point((SDL_FPoint){ box.w, box.h }) && box.w >= 0 &&
           box.h >= 0;
}

static inline bool fb_is_flip(SDL_RendererFlip flip)
{
    return (unsigned)flip <= (SDL_FLIP_HORIZONTAL | SDL_FLIP_VERTICAL);
}

/* A flip as a scale. */
static inline SDL_FPoint fb_flip_signs(unsigned flip)
{
    return (SDL_FPoint){ flip & SDL_FLIP_HORIZONTAL ? -1.0F : 1.0F, flip & SDL_FLIP_VERTICAL ? -1.0F : 1.0F };
}

static inline unsigned fb_flip_of(SDL_FPoint scale)
{
    return (scale.x < 0 ? SDL_FLIP_HORIZONTAL : 0U) | (scale.y < 0 ? SDL_FLIP_VERTICAL : 0U);
}

static inline bool fb_same_point(SDL_FPoint a, SDL_FPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline SDL_FPoint fb_add(SDL_FPoint a, SDL_FPoint b)
{
    return (SDL_FPoint){ a.x + b.x, a.y + b.y };
}

static inline SDL_FPoint fb_subtract(SDL_FPoint a, SDL_FPoint b)
{
    return (SDL_FPoint){ a.x - b.x, a.y - b.y };
}

static inline SDL_FPoint fb_multiply(SDL_FPoint a, SDL_FPoint b)
{
    return (SDL_FPoint){ a.x * b.x, a.y * b.y };
}

/* Exactly `from` at 0, and `to` at 1. */
static inline float fb_mix(float from, float to, double fraction)
{
    return (float)(from * (1 - fraction) + to * fraction);
}

static inline SDL_FPoint fb_mix_points(SDL_FPoint from, SDL_FPoint to, double fraction)
{
    return (SDL_FPoint){ fb_mix(from.x, to.x, fraction), fb_mix(from.y, to.y, fraction) };
}

static inline SDL_FPoint fb_rotate(SDL_FPoint point, float degrees)
{
    if (degrees == 0)
        return point;
    double sine = sin(degrees * RADIANS_PER_DEGREE);
    double cosine = cos(degrees * RADIANS_PER_DEGREE);
    return (SDL_FPoint){ (float)(point.x * cosine - point.y * sine), (float)(point.x * sine + point.y * cosine) };
}

/* Scales about the origin, where a negative scale mirrors, and then moves there. */
static inline SDL_FRect fb_place_box(SDL_FRect box, SDL_FPoint scale, SDL_FPoint origin)
{
    return (SDL_FRect){ origin.x + (scale.x < 0 ? box.x + box.w : box.x) * scale.x,
                        origin.y + (scale.y < 0 ? box.y + box.h : box.y) * scale.y, box.w * fabsf(scale.x),
                        box.h * fabsf(scale.y) };
}

/* Clockwise from the top left. */
static inline void fb_set_corners(SDL_FPoint corners[4], float left, float top, float right, float bottom)
{
    corners[0] = (SDL_FPoint){ left, top };
    corners[1] = (SDL_FPoint){ right, top };
    corners[2] = (SDL_FPoint){ right, bottom };
    corners[3] = (SDL_FPoint){ left, bottom };
}

/* Touching is not overlapping, and an empty box overlaps nothing. */
static inline bool fb_boxes_overlap(SDL_FRect a, SDL_FRect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h && a.w > 0 && a.h > 0 && b.w > 0 &&
           b.h > 0;
}

/* Unlike overlapping, this counts edges, and boxes of no size. */
static inline bool fb_boxes_touch(SDL_FRect a, SDL_FRect b)
{
    return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
}

SDL_FRect fb_box_round_both(SDL_FRect a, SDL_FRect b);

/* There is at least one. */
SDL_FRect fb_box_round_points(const SDL_FPoint *points, int count);

/* Clockwise from the top left, turned about the pivot. */
void fb_turned_corners(SDL_FRect box, SDL_FPoint pivot, float degrees, SDL_FPoint corners[4]);

/* Added before rounding, it keeps what lies at exactly half a pixel from going either way by turns. */
#define TIE_BIAS 0.0137F

/* Renderers disagree about fractions of a pixel, so we round before they can. */
static inline float fb_round_pixel(float value)
{
    /* Without SSE4, floorf is a call. From 2^23 on, a float has no fraction. */
    value += 0.5F;
    if (!(fabsf(value) < 0x1p23F))
        return value;
    float whole = (float)(int32_t)value;
    return whole > value ? whole - 1 : whole;
}

/* The definition structs' zero scale. */
static inline SDL_FPoint fb_scale_or_one(SDL_FPoint scale)
{
    return (SDL_FPoint){ scale.x != 0 ? scale.x : 1, scale.y != 0 ? scale.y : 1 };
}

#endif
