#include "Support/description.h"

#include "Animation/Set/set.h"
#include "Core/text_buffer.h"
#include "Support/artwork.h"

static void describe_facing(TextBuffer *text, const Clip *clip, const FacingFrames *look)
{
    fb_append(text, "\n facing %d %d:", (int)look->drawnFacing, look->mirrored);
    for (const Frame *frame = look->frames; frame < look->frames + clip->frameCount; frame++) {
        fb_append(text, " %s at %g,%g", text_of_frame(frame), frame->pivot.x, frame->pivot.y);
        for (const char *const *name = FB_LIST("hand", "foot"); *name; name++) {
            SDL_FPoint point;
            if (fb_find_socket(frame, *name, &point))
                fb_append(text, " %s %g,%g", *name, point.x, point.y);
        }
    }
}

static void describe_event(TextBuffer *text, const FB_FrameEvent *event)
{
    fb_append(text, "\n %s %d+%d, %d boxes, allows %s", event->type, event->frame, event->frameCount,
              event->frameBoxCount, event->allow ? event->allow[0] : "any");
    for (int i = 0; i < event->dataCount; i++)
        fb_append(text, ", %s %g", event->data[i].key, event->data[i].number);
    char *sound = event->sound ? fb_real_path(scratch_path(event->sound)) : NULL;
    fb_append(text, ", %s", sound ? sound : "silent");
    SDL_free(sound);
}

const char *description_of_set(FB_AnimationSet *set)
{
    enum { CAPACITY = 1 << 16 };
    char *description = fb_allocate(CAPACITY, 1);
    defer(SDL_free, description);
    TextBuffer text = fb_text_buffer(description, CAPACITY);
    const CompiledSet *compiled = fb_checked_compiled_set(set);
    fb_append(&text, "default %u, %d states", compiled->defaultId,
              compiled->graph ? compiled->graph->def.stateCount : 0);
    for (FB_AnimationId id = 1; id <= compiled->lastId; id++) {
        const Clip *clip = fb_clip(compiled, id);
        fb_append(&text,
                  "\n%s: direction %d, %d passes, route of %g ticks, loop %d, hold %d, next %u, blocks %d, lengths",
                  clip->name, (int)clip->direction, clip->route.whole.passes, fb_route_ticks(&clip->route), clip->loop,
                  clip->holdLastFrame, clip->next, clip->blockRuleCount);
        for (int i = 0; i < clip->frameCount; i++)
            fb_append(&text, " %d", (int)compiled->steps.items[clip->firstStep + (uint32_t)i].length);
        for (int facing = 0; facing < FACING_COUNT; facing++)
            describe_facing(&text, clip, &clip->facings[facing]);
        for (int i = 0; i < clip->eventCount; i++)
            describe_event(&text, &clip->events[i].def);
    }
    assert_true(text.length < CAPACITY);
    return description;
}

const char *description_of(const char *name)
{
    return description_of_set(artwork(name));
}
