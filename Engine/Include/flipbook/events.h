/*
 * Animation events. An animation reports when it starts, loops, finishes or is interrupted, and its frames can carry
 * events of their own: points, which fire when a frame is entered, and ranges, which begin and end. However long a step
 * is, no event is lost or doubled, and every range that begins also ends.
 */
#ifndef FLIPBOOK_EVENTS_H
#define FLIPBOOK_EVENTS_H

#include "base.h"

FB_BEGIN_DECLARATIONS

/* Names an animation within its set, and survives a reload. 0 is none. */
typedef uint32_t FB_AnimationId;

typedef enum FB_Facing {
    FB_FACING_NONE,
    FB_FACING_RIGHT,
    FB_FACING_DOWN_RIGHT,
    FB_FACING_DOWN,
    FB_FACING_DOWN_LEFT,
    FB_FACING_LEFT,
    FB_FACING_UP_LEFT,
    FB_FACING_UP,
    FB_FACING_UP_RIGHT
} FB_Facing;

typedef struct FB_AnimationEvent FB_AnimationEvent;
typedef void FB_AnimationCallback(FB_GameObject self, const FB_AnimationEvent *event);

/* One value of an event's data. From a bank, true is 1, and nested keys read as "push.x" and "tags.0". */
typedef struct FB_EventValue {
    const char *key;
    double number;
    const char *text; /* NULL for a number. A file's number in quotes has both */
} FB_EventValue;

/* Something that happens on a frame. Four types have an effect of their own; every type reaches the game. */
typedef struct FB_FrameEvent {
    const char *type; /* "sound", "hitbox", "vfx", "cancel", or any name of yours. NULL: "gamelogic" */
    int frame;        /* from 0 */
    int frameCount;   /* 0: a point. Otherwise a range, open while this many frames from `frame` on show */
    FB_AnimationCallback *Callback; /* called for the point, or as the range begins and as it ends */
    const FB_EventValue *data; /* yours; also a sound's "volume", 0 to 1, and the layers in a hitbox's own "mask" */
    int dataCount;

    const char *sound; /* "sound": a file, or a name given to FB_RegisterSound */

    SDL_FRect box; /* "hitbox": from the pivot, unflipped. It hits each collider once each time it opens */
    const SDL_FRect *frameBoxes; /* or one for each frame covered, from that frame's top-left corner */
    int frameBoxCount;
    FB_Facing facing; /* live only while this facing's variant shows, mirrored or not. FB_FACING_NONE: always */

    const char *effect; /* "vfx": a name given to FB_RegisterEffect */
    const char *socket; /* where it appears. NULL: the pivot */
    SDL_FPoint offset;  /* from there, unflipped */

    const char *const *allow; /* "cancel": the animations that may interrupt while the range is open. NULL: any */
} FB_FrameEvent;

typedef enum FB_AnimationEventKind {
    FB_ANIMATION_STARTED,
    FB_ANIMATION_LOOPED,
    FB_ANIMATION_FINISHED,
    FB_ANIMATION_INTERRUPTED,
    FB_ANIMATION_POINT,
    FB_ANIMATION_RANGE_BEGIN,
    FB_ANIMATION_RANGE_END
} FB_AnimationEventKind;

/* What happened. Its pointers last until the next step. */
struct FB_AnimationEvent {
    FB_AnimationEventKind kind;
    FB_AnimationId animationId;
    const char *animation;
    const FB_FrameEvent *frameEvent; /* the point or range; NULL for the other kinds */
    FB_GameObject object;            /* one of these two is null */
    FB_Animator *animator;
};

/* Whether this is a point of that type, or the beginning of such a range. */
bool FB_IsFrameEvent(const FB_AnimationEvent *event, const char *type);

/* A value of a frame event's data, or the fallback if it has none of that kind. The event may be NULL. */
double FB_GetEventNumber(const FB_FrameEvent *event, const char *key, double fallback);
const char *FB_GetEventText(const FB_FrameEvent *event, const char *key, const char *fallback);

FB_END_DECLARATIONS

#endif
