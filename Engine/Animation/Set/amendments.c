#include "Animation/Set/amendments.h"

#include "Animation/Set/frame.h"
#include "Animation/Set/frame_events.h"
#include "Animation/Set/source.h"
#include "Core/error.h"

static bool check_flag_change(const char *flag, bool on, bool off)
{
    return !(on && off) || FAIL("it sets both %sOn and %sOff", flag, flag);
}

bool fb_check_amendment(const FB_AnimationAmendment *amendment, int frameCount)
{
    bool ok = check_flag_change("loop", amendment->loopOn, amendment->loopOff) &&
              check_flag_change("holdLastFrame", amendment->holdLastFrameOn, amendment->holdLastFrameOff) &&
              fb_check_amount("speed", amendment->speed) && fb_check_pivot(amendment->pivot) &&
              fb_check_array("sections", amendment->sections, amendment->sectionCount) &&
              fb_check_sockets(amendment->sockets, amendment->socketCount, frameCount) &&
              fb_check_hurtboxes(amendment->hurtboxes, amendment->hurtboxCount, frameCount) &&
              fb_check_motion(amendment->motion, amendment->motionCount, frameCount) &&
              fb_check_frame_events(amendment->events, amendment->eventCount, frameCount);
    return ok || FAIL_IN("the amendment of \"%s\"", amendment->name);
}

const FB_Socket *fb_merge_sockets(Arena *arena, const FB_Socket *first, int *count, const FB_Socket *then,
                                  int thenCount)
{
    if (!thenCount)
        return first;
    int firstCount = *count;
    FB_Socket *sockets = ARENA_NEW(arena, FB_Socket, firstCount + thenCount);
    if (!sockets)
        return first;
    for (int i = 0; i < firstCount; i++)
        sockets[i] = first[i];
    for (int i = 0; i < thenCount; i++) {
        int at = 0;
        while (at < firstCount && !fb_same_text(sockets[at].name, then[i].name))
            at++;
        if (at == firstCount)
            at = (*count)++;
        sockets[at] = then[i];
    }
    return sockets;
}

static void append_events(Arena *arena, FB_AnimationAmendment *first, const FB_AnimationAmendment *then)
{
    if (!then->eventCount)
        return;
    FB_FrameEvent *events = ARENA_NEW(arena, FB_FrameEvent, first->eventCount + then->eventCount);
    if (!events)
        return;
    for (int i = 0; i < first->eventCount; i++)
        events[i] = first->events[i];
    for (int i = 0; i < then->eventCount; i++)
        events[first->eventCount++] = then->events[i];
    first->events = events;
}

const FB_Hurtbox *fb_merge_hurtboxes(Arena *arena, const FB_Hurtbox *first, int *count, const FB_Hurtbox *then,
                                     int thenCount)
{
    if (!thenCount)
        return first;
    int firstCount = *count;
    FB_Hurtbox *merged = ARENA_NEW(arena, FB_Hurtbox, firstCount + thenCount);
    bool *placed = ARENA_NEW(arena, bool, thenCount);
    if (!merged || !placed)
        return first;
    *count = 0;
    for (int i = 0; i < firstCount; i++) {
        bool isReplaced = false;
        for (int j = 0; j < thenCount; j++) {
            if (!fb_same_text(fb_hurtbox_name(&first[i]), fb_hurtbox_name(&then[j])))
                continue;
            if (!placed[j])
                merged[(*count)++] = then[j];
            isReplaced = placed[j] = true;
        }
        if (!isReplaced)
            merged[(*count)++] = first[i];
    }
    for (int j = 0; j < thenCount; j++)
        if (!placed[j])
            merged[(*count)++] = then[j];
    return merged;
}

FB_AnimationAmendment fb_merge_amendments(Arena *arena, FB_AnimationAmendment first, const FB_AnimationAmendment *then)
{
    first.name = then->name;
    if (then->loopOn || then->loopOff) {
        first.loopOn = then->loopOn;
        first.loopOff = then->loopOff;
    }
    if (then->holdLastFrameOn || then->holdLastFrameOff) {
        first.holdLastFrameOn = then->holdLastFrameOn;
        first.holdLastFrameOff = then->holdLastFrameOff;
    }
    first.makeDefault |= then->makeDefault;
    if (then->speed != 0)
        first.speed = then->speed;
    if (then->nextAnimation)
        first.nextAnimation = then->nextAnimation;
    if (then->animsToBlock)
        first.animsToBlock = then->animsToBlock;
    if (then->sectionCount) {
        first.sections = then->sections;
        first.sectionCount = then->sectionCount;
    }
    first.pivot = fb_pivot_over(then->pivot, first.pivot);
    first.sockets = fb_merge_sockets(arena, first.sockets, &first.socketCount, then->sockets, then->socketCount);
    append_events(arena, &first, then);
    first.hurtboxes =
        fb_merge_hurtboxes(arena, first.hurtboxes, &first.hurtboxCount, then->hurtboxes, then->hurtboxCount);
    if (then->motion) {
        first.motion = then->motion;
        first.motionCount = then->motionCount;
    }
    return first;
}

void fb_amend_rules(FB_AnimationData *animation, const FB_AnimationAmendment *amendment)
{
    animation->loop = (animation->loop || amendment->loopOn) && !amendment->loopOff;
    animation->holdLastFrame = (animation->holdLastFrame || amendment->holdLastFrameOn) && !amendment->holdLastFrameOff;
    if (amendment->speed != 0)
        animation->speed = amendment->speed;
    if (amendment->nextAnimation)
        animation->nextAnimation = amendment->nextAnimation;
    if (amendment->animsToBlock)
        animation->animsToBlock = amendment->animsToBlock;
    if (amendment->sectionCount) {
        animation->sections = amendment->sections;
        animation->sectionCount = amendment->sectionCount;
    }
}
