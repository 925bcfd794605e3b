/* The eight ways to face, and which of an animation's variants stands in for each. */
#ifndef FB_ANIMATION_SET_FACING_H
#define FB_ANIMATION_SET_FACING_H

#include <flipbook/playback.h>

/* As banks spell it: "right", "down_left", "none". */
const char *fb_facing_name(FB_Facing facing);

FB_Facing fb_mirror_facing(FB_Facing facing);

/* Of the facings whose bits are in `available`, the nearest to `wanted`, perhaps mirrored. FB_FACING_NONE if none is
 * near. */
FB_Facing fb_nearest_facing(unsigned available, FB_Facing wanted, bool *mirrored);

#endif
