/* The eight ways to face, and which of an animation's variants stands in for each. */
#ifndef FB_ANIMATION_SET_FACING_H
#define FB_ANIMATION_SET_FACING_H

#include <flipbook/playback.h>

/* A player's facing has two more values than an FB_Facing, which remember the side that it turned from. */
enum {
    FACING_COUNT = FB_FACING_UP_RIGHT + 1,
    FACING_DOWN_FROM_LEFT = FACING_COUNT,
    FACING_UP_FROM_LEFT,
    PLAYER_FACING_COUNT
};

int fb_facing_after_turn(int playerFacing, FB_Facing turn);

static inline FB_Facing fb_plain_facing(int playerFacing)
{
    if (playerFacing < FACING_COUNT)
        return (FB_Facing)playerFacing;
    return playerFacing == FACING_DOWN_FROM_LEFT ? FB_FACING_DOWN : FB_FACING_UP;
}

/* As banks spell it: "right", "down_left", "none". */
const char *fb_facing_name(FB_Facing facing);

FB_Facing fb_mirror_facing(FB_Facing facing);

/* Of the facings whose bits are in `available`, the nearest to `wanted`, perhaps mirrored. Or else FB_FACING_NONE. */
FB_Facing fb_nearest_facing(unsigned available, FB_Facing wanted, bool *mirrored);

/* The facing to look for among those, for an animation that keeps its side. */
FB_Facing fb_facing_with_side(unsigned available, int playerFacing);

/* The same movement, for frames that are drawn facing another way. No facing counts as right. */
SDL_FPoint fb_turn_motion(SDL_FPoint motion, FB_Facing from, FB_Facing to);

#endif
