#include "Animation/Set/facing.h"

#include "Core/geometry.h"

typedef struct FacingFacts {
    const char *name;
    FB_Facing mirror, firstNeighbour, secondNeighbour;
} FacingFacts;

static const FacingFacts FACINGS[] = {
    { "none", FB_FACING_NONE, FB_FACING_NONE, FB_FACING_NONE },
    { "right", FB_FACING_LEFT, FB_FACING_DOWN_RIGHT, FB_FACING_UP_RIGHT },
    { "down_right", FB_FACING_DOWN_LEFT, FB_FACING_RIGHT, FB_FACING_DOWN },
    { "down", FB_FACING_DOWN, FB_FACING_DOWN_RIGHT, FB_FACING_DOWN_LEFT },
    { "down_left", FB_FACING_DOWN_RIGHT, FB_FACING_LEFT, FB_FACING_DOWN },
    { "left", FB_FACING_RIGHT, FB_FACING_DOWN_LEFT, FB_FACING_UP_LEFT },
    { "up_left", FB_FACING_UP_RIGHT, FB_FACING_LEFT, FB_FACING_UP },
    { "up", FB_FACING_UP, FB_FACING_UP_RIGHT, FB_FACING_UP_LEFT },
    { "up_right", FB_FACING_UP_LEFT, FB_FACING_RIGHT, FB_FACING_UP },
};

const char *fb_facing_name(FB_Facing facing)
{
    return FACINGS[facing].name;
}

FB_Facing fb_mirror_facing(FB_Facing facing)
{
    return FACINGS[facing].mirror;
}

FB_Facing fb_nearest_facing(unsigned available, FB_Facing wanted, bool *mirrored)
{
    const FB_Facing choices[] = { wanted, FACINGS[wanted].firstNeighbour, FACINGS[wanted].secondNeighbour };
    for (size_t i = 0; i < SDL_arraysize(choices); i++) {
        *mirrored = !(available & 1U << choices[i]);
        FB_Facing facing = *mirrored ? fb_mirror_facing(choices[i]) : choices[i];
        if (available & 1U << facing)
            return facing;
    }
    *mirrored = false;
    return FB_FACING_NONE;
}

static bool is_leftward(int playerFacing)
{
    return (playerFacing >= FB_FACING_DOWN_LEFT && playerFacing <= FB_FACING_UP_LEFT) || playerFacing >= FACING_COUNT;
}

int fb_facing_after_turn(int playerFacing, FB_Facing turn)
{
    if (turn == FB_FACING_NONE)
        return playerFacing;
    if (turn == FB_FACING_DOWN && is_leftward(playerFacing))
        return FACING_DOWN_FROM_LEFT;
    if (turn == FB_FACING_UP && is_leftward(playerFacing))
        return FACING_UP_FROM_LEFT;
    return (int)turn;
}

FB_Facing fb_facing_with_side(unsigned available, int playerFacing)
{
    FB_Facing facing = fb_plain_facing(playerFacing);
    if ((facing != FB_FACING_UP && facing != FB_FACING_DOWN) || (available & 1U << facing))
        return facing;
    return is_leftward(playerFacing) ? FACINGS[facing].secondNeighbour : FACINGS[facing].firstNeighbour;
}

/* Left is right mirrored and not turned round, so that a hop stays a hop. */
SDL_FPoint fb_turn_motion(SDL_FPoint motion, FB_Facing from, FB_Facing to)
{
    const float d = 0.70710678F;
    const SDL_FPoint ahead[FACING_COUNT] = { { 1, 0 },  { 1, 0 },   { d, d },  { 0, 1 }, { -d, d },
                                             { -1, 0 }, { -d, -d }, { 0, -1 }, { d, -d } };
    if (from == to)
        return motion;
    float forward = motion.x * ahead[from].x + motion.y * ahead[from].y;
    float aside = motion.y * ahead[from].x - motion.x * ahead[from].y;
    if (is_leftward((int)from) != is_leftward((int)to))
        aside = -aside;
    return (SDL_FPoint){ forward * ahead[to].x - aside * ahead[to].y, forward * ahead[to].y + aside * ahead[to].x };
}

FB_Facing FB_GetFacingToward(float dx, float dy, int facingCount)
{
    if ((dx == 0 && dy == 0) || isnan(dx) || isnan(dy))
        return FB_FACING_NONE;
    if (facingCount < 8 && fabsf(dx) >= fabsf(dy))
        return dx > 0 ? FB_FACING_RIGHT : FB_FACING_LEFT;
    if (facingCount < 8)
        return dy > 0 ? FB_FACING_DOWN : FB_FACING_UP;
    long eighths = lround(atan2((double)dy, (double)dx) / (45 * RADIANS_PER_DEGREE));
    return (FB_Facing)(FB_FACING_RIGHT + (eighths + 8) % 8);
}
