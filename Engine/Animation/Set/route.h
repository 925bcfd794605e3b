/*
 * An animation's route is the list of frames that it enters from start to finish: 0 1 2 1 0 for a ping-pong of three.
 * A loop's route is one cycle, and a sustained section counts for one lap. This is the only rule of frame order.
 *
 * Repeats multiply, so the list is never written out. It is kept as a tree of parts that know their sizes.
 */
#ifndef FB_ANIMATION_SET_ROUTE_H
#define FB_ANIMATION_SET_ROUTE_H

#include <flipbook/animation_set.h>

typedef enum Measure { IN_FRAMES, IN_TICKS, MEASURE_COUNT } Measure;

/* A length of route. These are whole numbers, but the ticks of a long route would overflow an integer. */
typedef struct RouteSpan {
    double in[MEASURE_COUNT];
} RouteSpan;

/* The whole animation, a section, or a stretch of plain frames between sections. */
typedef struct RoutePart {
    int from, to;
    const struct RoutePart *children; /* in the order of their frames, which they cover. A stretch has none */
    int childCount;
    int passes;
    bool startsBack, pingpong;
    bool laps; /* it is a loop's cycle or a sustained section */

    /* By whether the pass that holds this part heads back. */
    RouteSpan start[2], size[2];

    /* By whether it heads back itself. */
    RouteSpan wholePass[2];
} RoutePart;

typedef struct Route {
    RoutePart whole;
    int64_t length;
    const double *ticksBefore; /* for each frame and one more, the lengths of all lower frames */
    const RoutePart *sustained;
    bool hasSections;
} Route;

/* One visit to a frame. The pass and heading are the whole animation's, and a loop is always in pass 0. */
typedef struct RoutePoint {
    int64_t place; /* from 0 */
    int frame;
    int pass;
    bool headsBack;
} RoutePoint;

typedef enum RouteTurn {
    ROUTE_GOES_ON,
    ROUTE_LAPS, /* the sustained section begins again */
    ROUTE_ENDS  /* and a loop begins again */
} RouteTurn;

RoutePoint fb_route_point(const Route *route, int64_t place);

/* Moves to the next point, or backwards to the previous one. At either end it stays, unless it is a loop's. */
RouteTurn fb_move_on_route(const Route *route, RoutePoint *point, bool backwards, bool sustaining);

/* A visit to the frame, with as much of the other point's pass, heading and place as this route allows. */
RoutePoint fb_route_point_like(const Route *route, int frame, RoutePoint like);

/* For a route without sections, in a pass that it has. `turned`: a ping-pong is not heading the way that it started. */
static inline RoutePoint fb_plain_route_point(const Route *route, int frame, int pass, bool turned)
{
    const RoutePart *whole = &route->whole;
    bool back = whole->startsBack != turned;
    int64_t passesBefore = whole->laps ? turned : pass;
    int64_t place = passesBefore * (whole->pingpong ? whole->to : whole->to + 1) + (back ? whole->to - frame : frame);
    return (RoutePoint){ place == route->length ? 0 : place, frame, whole->laps ? 0 : pass, back };
}

/* Times are at an object speed of 1. */
double fb_route_ticks_before(const Route *route, int64_t place);
RoutePoint fb_route_point_at_time(const Route *route, double ticks);

static inline double fb_route_ticks(const Route *route)
{
    return route->whole.size[false].in[IN_TICKS];
}

/* For route_building.c: these need the part's children and whole passes. */
RouteSpan fb_measure_frames(const Route *route, int from, int to);
RouteSpan fb_measure_part(const Route *route, const RoutePart *part, bool turned);
RouteSpan fb_add_spans(RouteSpan a, RouteSpan b, double times);

#endif
