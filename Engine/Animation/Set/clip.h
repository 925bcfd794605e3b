/* A clip is a compiled animation. It never changes, and every compiled set that has it shares it. */
#ifndef FB_ANIMATION_SET_CLIP_H
#define FB_ANIMATION_SET_CLIP_H

#include "Animation/Set/frame_events.h"
#include "Animation/Set/layout.h"
#include "Animation/Set/route.h"
#include "Animation/Set/step_table.h"
#include "Core/error.h"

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

typedef struct Clip {
    FB_AnimationId id;
    const char *name;
    Label label; /* the name again, or "" if it is too long */
    int frameCount;

    /* Its steps are its frames in order, and for a ping-pong the same again, heading backwards. */
    uint32_t firstStep, startStep;
    FB_Direction direction;
    bool loop, holdLastFrame, blocksAll;
    FB_AnimationId next;

    BlockRule *blockRules;
    int blockRuleCount;
    ClipEvent *events;
    int eventCount;
    int ownEventCount; /* the rest came with another animation's frames */
    FacingFrames facings[PLAYER_FACING_COUNT];
    const FB_FrameEvent *hurtboxes; /* see fb_hurtbox_as_range */
    int hurtboxCount;
    float hurtboxReach;       /* along either axis, none goes further than this from the pivot */
    const SDL_FPoint *motion; /* for each frame, as drawn facing `motionFacing`. NULL: none */
    FB_Facing motionFacing;

    Route route;
    bool hasHitboxes;
    uint64_t fingerprint; /* of its name and timing */

    int references;
    StepTable *stepTable; /* its set's; NULL until it has taken its steps */
    ARRAY(Image *) images;
    Arena arena;
} Clip;

/* Takes NULL. */
void fb_release_clip(Clip *clip);

static inline int fb_step_count(const Clip *clip)
{
    return clip->frameCount * (clip->route.whole.pingpong ? 2 : 1);
}

static inline bool fb_heads_back(const Clip *clip, uint32_t step)
{
    return (int)(step - clip->firstStep) >= clip->frameCount;
}

static inline int fb_step_frame(const Clip *clip, uint32_t step)
{
    return (int)(step - clip->firstStep) - (fb_heads_back(clip, step) ? clip->frameCount : 0);
}

static inline uint32_t fb_step_of(const Clip *clip, RoutePoint point)
{
    bool headsBack = point.headsBack && clip->route.whole.pingpong;
    return clip->firstStep + (uint32_t)(point.frame + (headsBack ? clip->frameCount : 0));
}

#endif
