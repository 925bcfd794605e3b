/*
 * A compiled set is a set compiled for playing. Nothing in it ever changes, though it can gain animations. Any other
 * change to the set makes a new one, and whoever plays the old one moves over at their next step or request. The two
 * share the clips that did not change, step numbers included.
 */
#ifndef FB_ANIMATION_SET_COMPILED_SET_H
#define FB_ANIMATION_SET_COMPILED_SET_H

#include "Animation/Set/clip_table.h"
#include "Animation/Set/graph.h"

typedef struct CompiledSet {
    FB_AnimationSet *set;
    int holders; /* not counting the set, which keeps its latest */
    bool outdated;

    ClipTable clips; /* none where a reload has taken one away */
    FB_AnimationId lastId;
    FB_AnimationId defaultId;
    struct {
        const Step *items;
    } steps;
    struct {
        const StepTiming *items;
    } timings;
    Graph *graph;
    bool hasHitboxes;
    uint64_t fingerprint; /* the sum of its clips', so that the order of adding them makes no difference */

    int clipsWithHitboxes;
    StepBlock *stepBlock; /* where the steps and timings are */
} CompiledSet;

/* For the two below. */
void fb_begin_holding(CompiledSet *compiled);
void fb_end_holding(CompiledSet *compiled);

/* A reference to a compiled set keeps its set alive too. */
static inline CompiledSet *fb_retain_compiled_set(CompiledSet *compiled)
{
    if (compiled->holders++ == 0)
        fb_begin_holding(compiled);
    return compiled;
}

/* Takes NULL. */
static inline void fb_release_compiled_set(CompiledSet *compiled)
{
    if (compiled && --compiled->holders == 0)
        fb_end_holding(compiled);
}

/* Makes it the set's latest, or with NULL leaves the set without one. The one before lasts as long as it is held. */
void fb_replace_compiled_set(FB_AnimationSet *set, CompiledSet *compiled);

/* All that it holds, but not the struct. */
void fb_empty_compiled_set(CompiledSet *compiled);

static inline const Clip *fb_clip(const CompiledSet *compiled, FB_AnimationId id)
{
    return fb_table_clip(&compiled->clips, id);
}

/* NULL, with no error set. */
const Clip *fb_find_clip(const CompiledSet *compiled, const char *name);

/* ` (did you mean "run"?)` */
const char *fb_suggest_clip(const CompiledSet *compiled, Suggestion *suggestion);

static inline Ticks fb_step_length(const CompiledSet *compiled, uint32_t step, double objectSpeed)
{
    if (objectSpeed == 1)
        return compiled->steps.items[step].length;
    return fb_frame_length(compiled->timings.items[step].ticks, compiled->timings.items[step].speed * objectSpeed);
}

#endif
