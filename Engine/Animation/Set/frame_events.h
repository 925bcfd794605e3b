/* Frame events as definitions: checking them, and what their types mean. */
#ifndef FB_ANIMATION_SET_FRAME_EVENTS_H
#define FB_ANIMATION_SET_FRAME_EVENTS_H

#include <flipbook/events.h>

typedef enum EventEffect { EFFECT_NONE, EFFECT_SOUND, EFFECT_HITBOX, EFFECT_VFX, EFFECT_CANCEL } EventEffect;

EventEffect fb_event_effect(const FB_FrameEvent *event);

bool fb_check_frame_events(const FB_FrameEvent *events, int count, int frameCount);

/* A point covers its one frame. No event covers a negative frame. */
static inline bool fb_event_covers(const FB_FrameEvent *event, int frame)
{
    return frame >= event->frame && frame - event->frame < SDL_max(event->frameCount, 1);
}

#endif
