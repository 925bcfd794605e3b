/*
 * A compiled set is a set compiled for playing. It never changes: a change to the set makes a new one, and whoever
 * plays the old one moves over at their next step or request.
 *
 * Its table of steps unrolls every animation, ping-pong included, so that advancing is one look-up.
 */
#ifndef FB_ANIMATION_SET_COMPILED_SET_H
#define FB_ANIMATION_SET_COMPILED_SET_H

#include "Animation/Set/frame_events.h"
#include "Animation/Set/graph.h"
#include "Animation/Set/layout.h"

/* A step's number shares a word with flags that say what leaving the step involves. */
#define STEP_NUMBER 0x03FFFFFFU
#define STEP_ANY 0x04000000U        /* set on every step, so that watching for it watches all */
#define STEP_ENDS_PASS 0x08000000U  /* of an animation that does not loop */
#define STEP_ENDS_CYCLE 0x10000000U /* of one that does */
#define STEP_HAS_EVENTS 0x20000000U
#define STEP_HAS_EFFECTS 0x40000000U /* events that matter even if nobody listens */

typedef struct Step {
    Ticks length; /* at an object speed of 1 */
    uint32_t next;
} Step;

typedef struct StepTiming {
    double ticks, speed;
} StepTiming;

/* The frames to show for one facing. */
typedef struct FacingFrames {
    const Frame *frames;
    FB_Facing drawnFacing; /* before any mirroring */
    bool mirrored;
} FacingFrames;

typedef struct ClipEvent {
    FB_FrameEvent def;
    EventEffect effect;
} ClipEvent;

static inline bool fb_matters_unheard(const ClipEvent *event)
{
    return event->def.Callback || (event->effect != EFFECT_NONE && event->effect != EFFECT_CANCEL);
}

typedef struct BlockRule {
    FB_AnimationId id;
    bool exempt;
} BlockRule;

/* A compiled animation. */
typedef struct Clip {
    FB_AnimationId id;
    const char *name;
    Label label; /* the name again, or "" if it is too long */
    int frameCount;

    /* Its steps are its frames in order, and for a ping-pong the same again, heading backwards. */
    uint32_t firstStep, startStep;
    FB_Direction direction;
    int passes;
    bool loop, holdLastFrame, blocksAll;
    FB_AnimationId next;

    BlockRule *blockRules;
    int blockRuleCount;
    ClipEvent *events;
    int eventCount;
    FacingFrames facings[FACING_COUNT];
} Clip;

typedef struct CompiledSet {
    FB_AnimationSet *set;
    int references;
    bool outdated;

    Clip **clips; /* by id; NULL where a reload has taken one away */
    FB_AnimationId lastId;
    FB_AnimationId defaultId;
    ARRAY(Step) steps;
    ARRAY(StepTiming) timings;
    const Graph *graph;
    bool hasHitboxes;
    uint64_t fingerprint; /* of the names and the timing */

    Arena arena;
    ARRAY(Image *) images;
    IdMap heldImages;
} CompiledSet;

/* Compiles the set's sources. With `lenient`, names in code that lead nowhere pass with a warning, as in files. */
CompiledSet *fb_compile_set(FB_AnimationSet *set, bool lenient);

/* A reference to a compiled set keeps its set alive too. */
CompiledSet *fb_retain_compiled_set(CompiledSet *compiled);
void fb_release_compiled_set(CompiledSet *compiled);

/* The reference that compiling gave, which the set itself holds. */
void fb_drop_compiled_set(CompiledSet *compiled);

static inline const Clip *fb_clip(const CompiledSet *compiled, FB_AnimationId id)
{
    return id <= compiled->lastId ? compiled->clips[id] : NULL;
}

/* NULL, with no error set. */
const Clip *fb_find_clip(const CompiledSet *compiled, const char *name);

/* ` (did you mean "run"?)` */
const char *fb_suggest_clip(const CompiledSet *compiled, Suggestion *suggestion);

static inline bool fb_is_pingpong(const Clip *clip)
{
    return clip->direction >= FB_PINGPONG && clip->frameCount > 1;
}

static inline bool fb_heads_back(const Clip *clip, uint32_t step)
{
    return (int)(step - clip->firstStep) >= clip->frameCount;
}

static inline int fb_step_frame(const Clip *clip, uint32_t step)
{
    return (int)(step - clip->firstStep) - (fb_heads_back(clip, step) ? clip->frameCount : 0);
}

static inline uint32_t fb_step_of(const Clip *clip, int frame, bool headingBack)
{
    return clip->firstStep + (uint32_t)(frame + (headingBack && fb_is_pingpong(clip) ? clip->frameCount : 0));
}

static inline Ticks fb_step_length(const CompiledSet *compiled, uint32_t step, double objectSpeed)
{
    if (objectSpeed == 1)
        return compiled->steps.items[step].length;
    return fb_frame_length(compiled->timings.items[step].ticks, compiled->timings.items[step].speed * objectSpeed);
}

#endif
