#include "Scene/Time/time_scale.h"

#include "Scene/scene.h"

#include <flipbook/timers.h>

enum { MAX_TIME_SCALE = 100 };

Ticks fb_scale_step(TimeScale *scale, Ticks ticks)
{
    Ticks passing = SDL_min(ticks, scale->passingTicksLeft);
    scale->passingTicksLeft -= passing;
    double scaled = passing * scale->passing + (ticks - passing) * scale->lasting + 0.5;
    return (Ticks)SDL_min(scaled, (double)MAX_STEP_SECONDS * TICKS_PER_SECOND);
}

bool FB_SetTimeScale(FB_Scene *scene, double scale, double seconds)
{
    if (!scene)
        return false;
    if (!(scale >= 0 && scale <= MAX_TIME_SCALE)) {
        fb_set_error("a time scale of %g is out of range: it must be from 0 to %d", scale, MAX_TIME_SCALE);
        return fb_complain(scene->world);
    }
    Ticks ticks = 0;
    if (!fb_span_ticks("a time scale's span", seconds, &ticks))
        return fb_complain(scene->world);
    TimeScale *own = &scene->state.timeScale;
    if (seconds == 0)
        own->lasting = scale;
    else
        *own = (TimeScale){ own->lasting, scale, ticks };
    return true;
}

double FB_GetTimeScale(FB_Scene *scene)
{
    if (!scene)
        return 0;
    const TimeScale *own = &scene->state.timeScale;
    return own->passingTicksLeft ? own->passing : own->lasting;
}
