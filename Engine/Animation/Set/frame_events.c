#include "Animation/Set/frame_events.h"

#include "Core/error.h"
#include "Core/geometry.h"
#include "Core/names.h"

#include <string.h>

static const char *const EFFECT_TYPES[] = {
    [EFFECT_SOUND] = "sound", [EFFECT_HITBOX] = "hitbox", [EFFECT_VFX] = "vfx", [EFFECT_CANCEL] = "cancel"
};

EventEffect fb_event_effect(const FB_FrameEvent *event)
{
    for (int effect = EFFECT_SOUND; effect <= EFFECT_CANCEL; effect++)
        if (fb_same_text(event->type, EFFECT_TYPES[effect]))
            return (EventEffect)effect;
    return EFFECT_NONE;
}

static bool check_boxes(const FB_FrameEvent *event)
{
    if (!fb_check_array("frameBoxes", event->frameBoxes, event->frameBoxCount))
        return false;
    int covered = SDL_max(event->frameCount, 1);
    if (event->frameBoxCount && event->frameBoxCount != covered)
        return FAIL("it has %d boxes for the %d frames that it covers", event->frameBoxCount, covered);
    bool sound = fb_is_box(event->box);
    for (int i = 0; i < event->frameBoxCount; i++)
        sound = sound && fb_is_box(event->frameBoxes[i]);
    if (!sound)
        return FAIL("a box is not finite, or has a negative size");
    return (unsigned)event->facing <= FB_FACING_UP_RIGHT ||
           FAIL("its facing, %d, is not an FB_Facing", (int)event->facing);
}

/* A field of another type would do nothing, unnoticed. */
static bool check_fields_match_type(const FB_FrameEvent *event)
{
    const bool used[] = { [EFFECT_SOUND] = event->sound != NULL,
                          [EFFECT_HITBOX] = event->frameBoxCount || event->box.w != 0 || event->box.h != 0,
                          [EFFECT_VFX] = event->effect != NULL,
                          [EFFECT_CANCEL] = event->allow != NULL };
    for (int effect = EFFECT_SOUND; effect <= EFFECT_CANCEL; effect++)
        if (used[effect] && effect != (int)fb_event_effect(event))
            return FAIL("it has the fields of a \"%s\" event, but not that type", EFFECT_TYPES[effect]);
    return true;
}

static bool check_frames(const FB_FrameEvent *event, int frameCount)
{
    if (event->frameCount < 0)
        return FAIL("it ends before it begins");
    if (event->frame < 0 || event->frame >= frameCount)
        return FAIL("frame %d is outside the frames, 0 to %d", event->frame, frameCount - 1);
    if (event->frameCount > frameCount - event->frame)
        return FAIL("%d frames from frame %d run past the last, %d", event->frameCount, event->frame, frameCount - 1);
    return true;
}

static bool check_event(const FB_FrameEvent *event, int frameCount)
{
    if (!check_frames(event, frameCount))
        return false;
    if (!fb_is_point(event->offset))
        return FAIL("its offset is not finite");
    if (!fb_check_array("data", event->data, event->dataCount))
        return false;
    for (int i = 0; i < event->dataCount; i++)
        if (!event->data[i].key)
            return FAIL("value %d of its data has no key", i);
    return check_boxes(event) && check_fields_match_type(event);
}

bool fb_check_frame_events(const FB_FrameEvent *events, int count, int frameCount)
{
    if (!fb_check_array("events", events, count))
        return false;
    for (int i = 0; i < count; i++)
        if (!check_event(&events[i], frameCount))
            return FAIL_IN("event %d (%s)", i, events[i].type ? events[i].type : "gamelogic");
    return true;
}

FB_FrameEvent fb_hurtbox_as_range(const FB_Hurtbox *hurtbox, int frameCount)
{
    int rest = frameCount - SDL_clamp(hurtbox->frame, 0, frameCount);
    return (FB_FrameEvent){ .type = fb_hurtbox_name(hurtbox),
                            .frame = hurtbox->frame,
                            .frameCount = hurtbox->frameCount ? hurtbox->frameCount : rest,
                            .box = hurtbox->box,
                            .frameBoxes = hurtbox->frameBoxes,
                            .frameBoxCount = hurtbox->frameBoxCount,
                            .facing = hurtbox->facing };
}

bool fb_check_hurtboxes(const FB_Hurtbox *hurtboxes, int count, int frameCount)
{
    if (!fb_check_array("hurtboxes", hurtboxes, count))
        return false;
    for (int i = 0; i < count; i++) {
        FB_FrameEvent range = fb_hurtbox_as_range(&hurtboxes[i], frameCount);
        if (!check_frames(&range, frameCount) || !check_boxes(&range))
            return FAIL_IN("hurtbox %d (%s)", i, range.type);
    }
    return true;
}

bool FB_IsFrameEvent(const FB_AnimationEvent *event, const char *type)
{
    return event && event->frameEvent && event->kind != FB_ANIMATION_RANGE_END &&
           fb_same_text(event->frameEvent->type, type);
}

static const FB_EventValue *find_value(const FB_FrameEvent *event, const char *key)
{
    for (int i = 0; event && i < event->dataCount; i++)
        if (fb_same_text(event->data[i].key, key))
            return &event->data[i];
    return NULL;
}

double FB_GetEventNumber(const FB_FrameEvent *event, const char *key, double fallback)
{
    const FB_EventValue *value = find_value(event, key);
    if (!value)
        return fallback;

    /* A file's number in quotes comes with both its text and its number. */
    bool isZero = value->text && strchr(value->text, '0') && !value->text[strspn(value->text, "-0.")];
    return !value->text || value->number != 0 || isZero ? value->number : fallback;
}

const char *FB_GetEventText(const FB_FrameEvent *event, const char *key, const char *fallback)
{
    const FB_EventValue *value = find_value(event, key);
    return value && value->text ? value->text : fallback;
}
