#include "Editor/Model/frame_data.h"

#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"
#include "Core/ticks.h"

/* Repeats can make a route far longer than its frames. */
enum { MOST_PLACES_VISITED = 200000 };

/* The number of the first step at which so much time has passed. */
static double steps_in(double ticks)
{
    double steps = ceil(ticks / TICKS_PER_SECOND * 60 - 1e-3);
    return steps > 0 ? steps : 0;
}

static bool *find_live_frames(const Clip *clip, FB_Facing facing)
{
    bool *live = fb_allocate((size_t)clip->frameCount, sizeof *live);
    for (int i = 0; live && i < clip->eventCount; i++) {
        const ClipEvent *event = &clip->events[i];
        SDL_FRect box;
        for (int frame = event->def.frame; event->effect == EFFECT_HITBOX && fb_event_covers(&event->def, frame);
             frame++)
            live[frame] |= fb_box_on_frame(clip, &event->def, frame, (int)facing, &box);
    }
    return live;
}

/* Going from one end of the route toward the other. -1 if there is none. */
static int64_t find_live_place(const Route *route, const bool *live, bool backwards)
{
    for (int64_t i = 0; i < SDL_min(route->length, MOST_PLACES_VISITED); i++) {
        int64_t place = backwards ? route->length - 1 - i : i;
        if (live[fb_route_point(route, place).frame])
            return place;
    }
    return -1;
}

FrameData fb_measure_frame_data(const Clip *clip, FB_Facing facing)
{
    const Route *route = &clip->route;
    FrameData data = { .total = steps_in(fb_route_ticks(route)) };
    bool *live = clip->hasHitboxes ? find_live_frames(clip, facing) : NULL;
    int64_t first = live ? find_live_place(route, live, false) : -1;
    int64_t last = first >= 0 ? find_live_place(route, live, true) : -1;
    SDL_free(live);
    if (last < 0)
        return data;
    double end = last + 1 == route->length ? data.total : steps_in(fb_route_ticks_before(route, last + 1));
    data.hits = true;
    data.startUp = steps_in(fb_route_ticks_before(route, first));
    data.active = end - data.startUp;
    data.recovery = data.total - end;
    return data;
}

SDL_FPoint fb_travel_before(const Clip *clip, FB_Facing facing, int frame)
{
    SDL_FPoint travel = { 0, 0 };
    for (int64_t place = 0; clip->motion && place < SDL_min(clip->route.length, MOST_PLACES_VISITED); place++) {
        int visited = fb_route_point(&clip->route, place).frame;
        if (visited == frame)
            break;
        travel = fb_add(travel, fb_frame_motion(clip, visited, (int)facing));
    }
    return travel;
}
