#include "Animation/Set/clip_steps.h"

#include "Animation/Set/route_building.h"

typedef struct FrameFlags {
    uint32_t onEntering, onLeaving;
} FrameFlags;

/* A range can only begin or end at its first or last frame, but a hitbox is followed through all of its frames. */
static void flag_frames(const Clip *clip, FrameFlags *frames)
{
    for (int i = 0; i < clip->eventCount; i++) {
        const ClipEvent *event = &clip->events[i];
        uint32_t flags = STEP_HAS_EVENTS | (fb_matters_unheard(event) ? STEP_HAS_EFFECTS : 0);
        int first = event->def.frame;
        int last = first + SDL_max(event->def.frameCount, 1) - 1;
        int stride = event->effect == EFFECT_HITBOX ? 1 : SDL_max(last - first, 1);
        for (int frame = first; frame <= last; frame += stride) {
            frames[frame].onEntering |= flags;
            if (event->def.frameCount || event->effect == EFFECT_HITBOX)
                frames[frame].onLeaving |= flags;
        }
    }
}

static StepTiming frame_timing(const FB_AnimationData *data, const Layout *layout, int frame)
{
    double seconds = layout->frames.items[frame].data.duration;
    return (StepTiming){ fb_whole_ticks(seconds), data->speed != 0 ? data->speed : 1 };
}

static bool compile_route(const FB_AnimationData *data, const Layout *layout, Clip *clip)
{
    double *ticksBefore = ARENA_NEW(&clip->arena, double, clip->frameCount + 1);
    if (!ticksBefore)
        return false;
    for (int frame = 0; frame < clip->frameCount; frame++) {
        StepTiming timing = frame_timing(data, layout, frame);
        ticksBefore[frame + 1] = ticksBefore[frame] + fb_frame_length(timing.ticks, timing.speed);
    }
    return fb_build_route(&clip->arena, data, clip->frameCount, ticksBefore, &clip->route);
}

/* A step stands for its frame in every pass that heads its way, so it can only say what is true of them all. */
static uint32_t step_after(const Clip *clip, uint32_t step, const FrameFlags *flags)
{
    const Route *route = &clip->route;
    if (route->hasSections)
        return step | STEP_ANY | STEP_ASKS_ROUTE;
    int frame = fb_step_frame(clip, step);
    RoutePoint point = fb_route_point_like(route, frame, (RoutePoint){ .headsBack = fb_heads_back(clip, step) });
    int pass = point.pass;
    bool ends = fb_move_on_route(route, &point, false, false) == ROUTE_ENDS;
    if (!clip->loop && (ends || point.pass != pass))
        return step | STEP_ANY | STEP_ASKS_ROUTE;
    return fb_step_of(clip, point) | STEP_ANY | (ends ? STEP_ENDS_CYCLE : 0) | flags[frame].onLeaving |
           flags[point.frame].onEntering;
}

bool fb_compile_steps(StepTable *table, const FB_AnimationData *data, const Layout *layout, Clip *clip)
{
    if (!compile_route(data, layout, clip) || !fb_take_steps(table, fb_step_count(clip), &clip->firstStep))
        return false;
    clip->stepTable = table;
    clip->startStep = fb_step_of(clip, fb_route_point(&clip->route, 0));
    FrameFlags *flags = fb_allocate((size_t)clip->frameCount, sizeof *flags);
    if (!flags)
        return false;
    flag_frames(clip, flags);

    for (uint32_t step = clip->firstStep; step < clip->firstStep + (uint32_t)fb_step_count(clip); step++) {
        StepTiming timing = frame_timing(data, layout, fb_step_frame(clip, step));
        table->block->timings[step] = timing;
        table->block->steps[step] =
            (Step){ fb_frame_length(timing.ticks, timing.speed), step_after(clip, step, flags) };
    }
    SDL_free(flags);
    return true;
}
