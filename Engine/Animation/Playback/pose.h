/* What a playback looks like now. */
#ifndef FB_ANIMATION_PLAYBACK_POSE_H
#define FB_ANIMATION_PLAYBACK_POSE_H

#include "Animation/Playback/playback.h"

enum { MAX_POSES = 3 };

typedef struct Pose {
    const Clip *clip;
    int frame;
    float opacity;
    bool additive;
} Pose;

/* Back to front: more than one only while a state graph blends. */
int fb_get_poses(const Playback *playback, Pose poses[MAX_POSES]);

/* The picture of a frame for a facing. If that is another facing's mirrored, it toggles `flip`. */
static inline const Frame *fb_faced_frame(const Clip *clip, int frame, int facing, unsigned *flip)
{
    const FacingFrames *faced = &clip->facings[facing];
    *flip ^= faced->mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    return &faced->frames[frame];
}

/* For a clip that has motion: the frame's whole movement, for that same picture before it is mirrored. */
static inline SDL_FPoint fb_frame_motion(const Clip *clip, int frame, int facing)
{
    return fb_turn_motion(clip->motion[frame], clip->motionFacing, clip->facings[facing].drawnFacing);
}

/* NULL while there is no current animation. */
static inline const Frame *fb_playback_frame(const Playback *playback, unsigned *flip)
{
    const Playhead *head = &playback->head;
    return head->clip ? fb_faced_frame(head->clip, fb_head_frame(head), playback->facing, flip) : NULL;
}

#endif
