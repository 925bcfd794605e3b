/*
 * A scene's time: timers, tweens and its speed. A timer calls back later, and a tween is a timer that also moves
 * something. Both end with their owner, or with the scene. They run before the Updates, in the order they were started.
 */
#ifndef FLIPBOOK_TIMERS_H
#define FLIPBOOK_TIMERS_H

#include "base.h"

FB_BEGIN_DECLARATIONS

/* Names a timer or a tween within its scene. 0 is none. */
typedef uint64_t FB_TimerId;

typedef struct FB_TimerEvent {
    FB_Scene *scene;
    FB_GameObject owner;
    void *userData;
    FB_TimerId id;
} FB_TimerEvent;

typedef void FB_TimerCallback(const FB_TimerEvent *timer);

typedef struct FB_TimerDef {
    FB_GameObject owner; /* null: the scene */
    double seconds;
    bool loop;
    bool destroyWhenFinished;   /* the owner */
    FB_TimerCallback *Callback; /* each time that it runs out. NULL: ask FB_GetTimerTimeLeft */
    void *userData;
} FB_TimerDef;

typedef enum FB_TweenProperty {
    FB_TWEEN_VALUE,    /* a float of yours */
    FB_TWEEN_POSITION, /* nothing stops it, and a solid carries and pushes bodies, as by FB_MovePlatform */
    FB_TWEEN_SCALE,
    FB_TWEEN_ROTATION,
    FB_TWEEN_TRANSPARENCY,
    FB_TWEEN_SPRITE_OFFSET,
    FB_TWEEN_SPRITE_SCALE,
    FB_TWEEN_SPRITE_ROTATION
} FB_TweenProperty;

typedef enum FB_Ease {
    FB_EASE_LINEAR,
    FB_EASE_IN,  /* starts slowly */
    FB_EASE_OUT, /* ends slowly */
    FB_EASE_IN_OUT,
    FB_EASE_OUT_BACK, /* goes a tenth too far, and comes back */
    FB_EASE_OUT_BOUNCE
} FB_Ease;

/* It goes from the value that it finds as it begins, and ends any other tween of the same thing. */
typedef struct FB_TweenDef {
    FB_GameObject owner; /* whose property it is. For a value it may be null: the scene */
    FB_TweenProperty property;
    float *value;  /* must last as long as the tween: keep it in the data of the owner's class, or of the scene */
    SDL_FPoint to; /* a single number is `to.x` */
    double seconds;
    double delay; /* before it begins */
    FB_Ease ease;
    bool pingPong; /* there and back, taking `seconds` each way */

    /* As for a timer. */
    bool loop;
    bool destroyWhenFinished;
    FB_TimerCallback *Callback;
    void *userData;
} FB_TweenDef;

FB_TimerId FB_StartTimer(FB_Scene *scene, const FB_TimerDef *def);
FB_TimerId FB_StartTween(FB_Scene *scene, const FB_TweenDef *def);

/* With no callback; a tween stays where it is. One that has ended already is no error. */
bool FB_StopTimer(FB_Scene *scene, FB_TimerId id);

/* Until it next runs out. 0 once it has ended. */
double FB_GetTimerTimeLeft(FB_Scene *scene, FB_TimerId id);

/*
 * Multiplies the scene's time by 0 to 100 from the next step on: every Update's dt, animations, particles and timers.
 * With `seconds`, which are not scaled, it lasts that long: 0, 0.08 is a hit-stop. With 0 seconds it sets the lasting
 * scale, which those return to.
 */
bool FB_SetTimeScale(FB_Scene *scene, double scale, double seconds);

/* The scale that applies now, which may be a passing one. */
double FB_GetTimeScale(FB_Scene *scene);

FB_END_DECLARATIONS

#endif
