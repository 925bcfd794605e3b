#include "Scene/built_ins.h"

const BuiltIn *const fb_built_ins[BUILT_IN_COUNT] = {
    [BUILT_IN_TRANSFORM] = &fb_built_in_transform,
    [BUILT_IN_SPRITE] = &fb_built_in_sprite,
    [BUILT_IN_ANIMATION] = &fb_built_in_animation,
    [BUILT_IN_COLLISION] = &fb_built_in_collision,
    [BUILT_IN_HITS] = &fb_built_in_hits,
    [BUILT_IN_PARTICLES] = &fb_built_in_particles,
    [BUILT_IN_USER_COMPONENTS] = &fb_built_in_user_components,
    [BUILT_IN_TIMERS] = &fb_built_in_timers,
    [BUILT_IN_LEVEL] = &fb_built_in_level,
};
