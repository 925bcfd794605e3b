#include "Animation/Set/animation_checks.h"

#include "Animation/Set/frame.h"
#include "Animation/Set/frame_events.h"
#include "Animation/Set/route_building.h"
#include "Core/error.h"

bool fb_check_amount(const char *field, double value)
{
    return (value >= 0 && isfinite(value)) || FAIL("%s is %g, but must be finite and not negative", field, value);
}

bool fb_check_rules(const FB_AnimationData *animation)
{
    if (!animation->name || !*animation->name)
        return FAIL("it needs a name");
    if (!fb_check_amount("fps", animation->fps) || !fb_check_amount("frameDuration", animation->frameDuration) ||
        !fb_check_amount("speed", animation->speed) || !fb_check_amount("repeat", animation->repeat))
        return false;
    if (animation->fps != 0 && animation->frameDuration != 0)
        return FAIL("it has both fps and frameDuration: give one");
    return (unsigned)animation->direction <= FB_PINGPONG_REVERSE ||
           FAIL("its direction, %d, is not an FB_Direction", (int)animation->direction);
}

static bool check_frame_durations(const double *durations, int count, int frameCount)
{
    if (!fb_check_array("frameDurations", durations, count))
        return false;
    if (count && count != frameCount)
        return FAIL("it has %d frameDurations for %d frames", count, frameCount);
    for (int i = 0; i < count; i++)
        if (!fb_check_amount("its duration", durations[i]))
            return FAIL_IN("frame %d", i);
    return true;
}

bool fb_check_fits_frames(const FB_AnimationData *animation, int frameCount)
{
    if (!fb_check_route(animation, frameCount))
        return false;
    return fb_check_frame_events(animation->events, animation->eventCount, frameCount) &&
           fb_check_hurtboxes(animation->hurtboxes, animation->hurtboxCount, frameCount) &&
           fb_check_motion(animation->motion, animation->motionCount, frameCount) &&
           check_frame_durations(animation->frameDurations, animation->frameDurationCount, frameCount);
}
