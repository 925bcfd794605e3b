/* Frame events and hurtboxes as definitions: checking them, and what they mean. */
#ifndef FB_ANIMATION_SET_FRAME_EVENTS_H
#define FB_ANIMATION_SET_FRAME_EVENTS_H

#include <flipbook/animation_set.h>

typedef enum EventEffect { EFFECT_NONE, EFFECT_SOUND, EFFECT_HITBOX, EFFECT_VFX, EFFECT_CANCEL } EventEffect;

EventEffect fb_event_effect(const FB_FrameEvent *event);

bool fb_check_frame_events(const FB_FrameEvent *events, int count, int frameCount);

bool fb_check_hurtboxes(const FB_Hurtbox *hurtboxes, int count, int frameCount);

static inline const char *fb_hurtbox_name(const FB_Hurtbox *hurtbox)
{
    return hurtbox->name ? hurtbox->name : "body";
}

/* A hurtbox lies on frames just as a hitbox does, so it is kept in the same form: a range, whose type is its name. */
FB_FrameEvent fb_hurtbox_as_range(const FB_Hurtbox *hurtbox, int frameCount);

/* `drawn` is the facing of the frames that show, if they have one. */
static inline bool fb_is_box_for_facing(const FB_FrameEvent *box, FB_Facing drawn, FB_Facing faced)
{
    return box->facing == FB_FACING_NONE || box->facing == (drawn != FB_FACING_NONE ? drawn : faced);
}

/* A point covers its one frame. No event covers a negative frame. */
static inline bool fb_event_covers(const FB_FrameEvent *event, int frame)
{
    return frame >= event->frame && frame - event->frame < SDL_max(event->frameCount, 1);
}

#endif
