/* What an Animation component and an FB_Animator both report about themselves. Docs/playback.md has the rules. */
#ifndef FLIPBOOK_PLAYBACK_H
#define FLIPBOOK_PLAYBACK_H

#include "events.h"

FB_BEGIN_DECLARATIONS

typedef enum FB_PlaybackStatus {
    FB_STATUS_NONE, /* the default sprite shows, or nothing */
    FB_STATUS_PLAYING,
    FB_STATUS_PAUSED,
    FB_STATUS_FINISHED,
    FB_STATUS_STOPPED
} FB_PlaybackStatus;

/* As FB_PlayAnimation, FB_TryPlayAnimation, FB_ForceAnimation, FB_QueueAnimation and FB_PlayAnimationInSync. */
typedef enum FB_Request {
    FB_REQUEST_PLAY,
    FB_REQUEST_TRY,
    FB_REQUEST_FORCE,
    FB_REQUEST_QUEUE,
    FB_REQUEST_IN_SYNC
} FB_Request;

typedef struct FB_PlaybackInfo {
    FB_PlaybackStatus status;
    FB_AnimationId animationId;
    const char *animation; /* NULL with FB_STATUS_NONE */
    int frame;             /* from 0; -1 with FB_STATUS_NONE */
    int frameCount;
    double frameTimeLeft;
    double speed;
    double freezeLeft;
    int queueLength;
    FB_Facing facing;
    const char *finished; /* the animation that finished in the latest step, even if another has since started */
    const char *state;    /* of the state graph, if there is one. It lasts until the set changes */
    double length;        /* as FB_GetAnimationLength */
    double time;          /* how far through that it is. It falls while the speed is negative */
    bool sustaining;      /* it is in a sustained section, and has not been released */
} FB_PlaybackInfo;

/* A hitbox or a hurtbox that is live now. Its pointers last until the next step, or until the set changes. */
typedef struct FB_Hitbox {
    SDL_FRect box;
    const FB_FrameEvent *event; /* a hitbox's. NULL for a hurtbox */
    const char *name;           /* a hurtbox's. NULL for a hitbox */
} FB_Hitbox;

/* Another set drawn on the same clock: a jersey, hair. It shows the frame of the same name, number and facing. */
typedef struct FB_AnimationLayer {
    FB_AnimationSet *animationSet;
    SDL_Color tint; /* zero: none */
    bool behind;    /* drawn before the body */
} FB_AnimationLayer;

/* The nearest of 4 or 8 facings to a direction of travel, or FB_FACING_NONE for no travel. */
FB_Facing FB_GetFacingToward(float dx, float dy, int facingCount);

FB_END_DECLARATIONS

#endif
