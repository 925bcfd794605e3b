/* The animator: a playback with an event queue of its own. */
#ifndef FB_ANIMATION_ANIMATOR_H
#define FB_ANIMATION_ANIMATOR_H

#include "Animation/Playback/motion.h"

#include <flipbook/animator.h>

struct FB_Animator {
    Playback playback;
    EventQueue events;
    PlaybackHost host;
    MotionMeter motion; /* of the latest step */
    void *userData;
    uint8_t flip;
    bool stepping;
    bool destroyed; /* by one of its own callbacks; it goes when the step ends */
};

/* The animator's playback, moved up to its set's latest compiled form; NULL for NULL. */
Playback *fb_animator_playback(FB_Animator *animator);

#endif
