/* What a clip's timing and motion come to, as it is played from its start. */
#ifndef FB_EDITOR_MODEL_FRAME_DATA_H
#define FB_EDITOR_MODEL_FRAME_DATA_H

#include "Animation/Set/clip.h"

/* As fighting games count them: in steps of 1/60 s, with one lap of a loop or of a sustained section. */
typedef struct FrameData {
    double total;
    bool hits;
    double startUp;  /* before a hitbox is first live */
    double active;   /* from then until the last one ends, gaps included */
    double recovery; /* the rest */
} FrameData;

FrameData fb_measure_frame_data(const Clip *clip, FB_Facing facing);

/* How far its motion has gone when this frame first shows, before any mirroring. Past the last frame, all the way. */
SDL_FPoint fb_travel_before(const Clip *clip, FB_Facing facing, int frame);

#endif
