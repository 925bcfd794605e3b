/* A place on a clip's route, with the time that is left there. */
#ifndef FB_ANIMATION_PLAYBACK_PLAYHEAD_H
#define FB_ANIMATION_PLAYBACK_PLAYHEAD_H

#include "Animation/Set/compiled_set.h"

enum { NO_FRAME = -1 };

typedef struct Playhead {
    const Clip *clip; /* NULL: none */
    uint32_t step;
    Ticks timeLeft;

    /* What the step cannot say, and no move by the step table changes: the pass, or with sections the place. */
    int64_t progress;
} Playhead;

/* With no time left. */
static inline Playhead fb_head_at(const Clip *clip, RoutePoint point)
{
    return (Playhead){ clip, fb_step_of(clip, point), 0, clip->route.hasSections ? point.place : point.pass };
}

static inline int fb_head_frame(const Playhead *head)
{
    return head->clip ? fb_step_frame(head->clip, head->step) : NO_FRAME;
}

static inline RoutePoint fb_head_point(const Playhead *head)
{
    const Route *route = &head->clip->route;
    if (route->hasSections)
        return fb_route_point(route, head->progress);
    bool turned = route->whole.pingpong && fb_heads_back(head->clip, head->step) != route->whole.startsBack;
    return fb_plain_route_point(route, fb_head_frame(head), (int)head->progress, turned);
}

/* The head on a frame of another clip or of its own, with its pass and heading. It has no time left. */
Playhead fb_carry_head(const Playhead *head, const Clip *clip, int frame);

/* What leaving a frame comes to. */
typedef struct HeadMove {
    Playhead to; /* with no time left */
    RouteTurn turn;
    bool mayHaveEvents;
} HeadMove;

HeadMove fb_move_by_route(const Playhead *head, bool backwards, bool sustaining);

/* The next step, or backwards the previous one. */
static inline HeadMove fb_move_head(const CompiledSet *compiled, const Playhead *head, bool backwards, bool sustaining)
{
    uint32_t next = compiled->steps.items[head->step].next;
    if (backwards || (next & STEP_ASKS_ROUTE))
        return fb_move_by_route(head, backwards, sustaining);
    return (HeadMove){ .to = { head->clip, next & STEP_NUMBER, 0, head->progress },
                       .turn = next & STEP_ENDS_CYCLE ? ROUTE_ENDS : ROUTE_GOES_ON,
                       .mayHaveEvents = (next & STEP_HAS_EVENTS) != 0 };
}

/* The same part of a frame, when its length changes. Only none becomes none. */
static inline Ticks fb_rescale_time(Ticks timeLeft, Ticks oldLength, Ticks newLength)
{
    if (!timeLeft || oldLength == newLength)
        return timeLeft;
    int64_t scaled = (2 * (int64_t)timeLeft * newLength + oldLength) / (2 * (int64_t)oldLength);
    return (Ticks)SDL_clamp(scaled, 1, newLength);
}

#endif
