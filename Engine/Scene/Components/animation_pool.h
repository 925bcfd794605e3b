/*
 * The tuned path, which only the Animation component knows of. A scene keeps the hot state of all who play one set in
 * dense arrays: the time left, and a cursor, which is the step's number with flags for what this object must not pass
 * unseen. Most frames change right there, with one look-up. Only when a step has one of those flags does the object's
 * whole Playback run, by the ordinary rules.
 */
#ifndef FB_SCENE_COMPONENTS_ANIMATION_POOL_H
#define FB_SCENE_COMPONENTS_ANIMATION_POOL_H

#include "Animation/Set/compiled_set.h"
#include "Scene/Components/due_frames.h"

/* A time that is due in every step: frozen, blending or moving, with the real time left in the Playback. */
enum { ATTENDED = 0 };

/* An empty one keeps its room, for any set's use. */
typedef struct AnimationPool {
    CompiledSet *compiled; /* a reference; NULL while it is empty */
    int count, capacity;
    Ticks *timeLeft; /* PARKED past `count` */
    uint32_t *cursors;
    uint32_t *slots; /* of the objects */
    double *speeds;  /* NULL until someone's is not 1 */
    bool scaled;     /* the speeds are in use */
} AnimationPool;

bool fb_make_room_in_pool(AnimationPool *pool);

/* Gives the last one that place. */
void fb_remove_from_pool(AnimationPool *pool, uint32_t place);

/* False if there is no memory for it. */
bool fb_set_pool_speed(AnimationPool *pool, uint32_t place, double speed);

/* Advances a run from `first` on. Those that need the ordinary rules are left as they were, and listed from `first`. */
int fb_advance_pool_run(AnimationPool *pool, int first, Ticks dt, uint16_t left[DUE_RUN]);

void fb_transfer_pool(Archive *archive, AnimationPool *pool);

/* Empties it, and leaves its reference to the caller. */
void fb_forget_pool(AnimationPool *pool);
void fb_destroy_pool(AnimationPool *pool);

#endif
