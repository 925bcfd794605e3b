#include "Animation/Set/route.h"

#include <math.h>

RouteSpan fb_add_spans(RouteSpan a, RouteSpan b, double times)
{
    return (RouteSpan){ { a.in[IN_FRAMES] + b.in[IN_FRAMES] * times, a.in[IN_TICKS] + b.in[IN_TICKS] * times } };
}

RouteSpan fb_measure_frames(const Route *route, int from, int to)
{
    return (RouteSpan){ { to + 1 - from, route->ticksBefore[to + 1] - route->ticksBefore[from] } };
}

/* One time that the route goes through the whole animation or a section. */
typedef struct Visit {
    const Route *route;
    const RoutePart *part;
    bool turned;     /* by a pass that heads back */
    RouteSpan start; /* on the route */
} Visit;

static bool heads_back(const Visit *visit, int pass)
{
    return (visit->part->startsBack != visit->turned) != (visit->part->pingpong && pass % 2);
}

static const RoutePart *child_at_end(const RoutePart *part, bool highEnd)
{
    return &part->children[highEnd ? part->childCount - 1 : 0];
}

/* A ping-pong plays what it turns on only once: the end frame, or the section that has it. Not if that is all. */
static bool skips_turns(const RoutePart *part)
{
    return part->pingpong && part->from < part->to && (part->childCount > 1 || !part->children->childCount);
}

static RouteSpan turn_size(const Visit *visit, bool highEnd, bool back)
{
    const RoutePart *part = visit->part;
    if (!skips_turns(part))
        return (RouteSpan){ 0 };
    const RoutePart *child = child_at_end(part, highEnd);
    int frame = highEnd ? part->to : part->from;
    return child->childCount ? child->size[back] : fb_measure_frames(visit->route, frame, frame);
}

static bool is_in_turn(const RoutePart *part, bool highEnd, int frame)
{
    const RoutePart *child = child_at_end(part, highEnd);
    if (!skips_turns(part))
        return false;
    return child->childCount ? child->from <= frame && frame <= child->to : frame == (highEnd ? part->to : part->from);
}

/* Of any pass but the first. */
static RouteSpan later_pass_size(const Visit *visit, int pass)
{
    bool back = heads_back(visit, pass);
    return fb_add_spans(visit->part->wholePass[back], turn_size(visit, back, back), -1);
}

/* From the start of the visit to the end of a pass. */
static RouteSpan end_of_pass(const Visit *visit, int pass)
{
    int evenPasses = pass / 2;
    RouteSpan end = visit->part->wholePass[heads_back(visit, 0)];
    if (pass == 0)
        return end;
    end = fb_add_spans(end, later_pass_size(visit, 1), pass - evenPasses);
    return fb_add_spans(end, later_pass_size(visit, 2), evenPasses);
}

RouteSpan fb_measure_part(const Route *route, const RoutePart *part, bool turned)
{
    Visit visit = { .route = route, .part = part, .turned = turned };
    RouteSpan size = end_of_pass(&visit, part->passes - 1);
    if (!part->laps)
        return size;

    /* A lap ends as it is about to come to where it started. */
    bool back = heads_back(&visit, 1);
    return fb_add_spans(size, turn_size(&visit, !back, back), -1);
}

static int pass_at(const Visit *visit, Measure measure, double target)
{
    double past = target - visit->start.in[measure] - end_of_pass(visit, 0).in[measure];
    if (past < 0)
        return 0;
    double odd = later_pass_size(visit, 1).in[measure];
    double pair = odd + later_pass_size(visit, 2).in[measure];
    double pairs = floor(past / pair);
    double pass = 1 + 2 * pairs + (past - pairs * pair >= odd);
    return (int)fmin(pass, visit->part->passes - 1);
}

/* Where on the route a pass would begin if it skipped nothing. */
static RouteSpan origin_of_pass(const Visit *visit, int pass)
{
    RouteSpan end = fb_add_spans(visit->start, end_of_pass(visit, pass), 1);
    return fb_add_spans(end, visit->part->wholePass[heads_back(visit, pass)], -1);
}

static const RoutePart *child_at(const RoutePart *part, bool back, Measure measure, double offset)
{
    int low = 0;
    for (int high = part->childCount - 1; low < high;) {
        int middle = high - (high - low) / 2;
        if (part->children[back ? part->childCount - 1 - middle : middle].start[back].in[measure] <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return &part->children[back ? part->childCount - 1 - low : low];
}

static const RoutePart *child_with_frame(const RoutePart *part, int frame)
{
    int low = 0;
    for (int high = part->childCount - 1; low < high;) {
        int middle = low + (high - low) / 2;
        if (part->children[middle].to < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return &part->children[low];
}

static void enter_child(Visit *visit, int pass, RouteSpan origin, const RoutePart *child)
{
    bool back = heads_back(visit, pass);
    *visit = (Visit){ visit->route, child, back, fb_add_spans(origin, child->start[back], 1) };
}

/* These two are for a visit to a stretch. */
static RouteSpan start_of_frame(const Visit *visit, int frame)
{
    const RoutePart *part = visit->part;
    RouteSpan passed = visit->turned ? fb_measure_frames(visit->route, frame + 1, part->to)
                                     : fb_measure_frames(visit->route, part->from, frame - 1);
    return fb_add_spans(visit->start, passed, 1);
}

static int frame_at(const Visit *visit, Measure measure, double target)
{
    int first = visit->turned ? visit->part->to : visit->part->from;
    int ahead = visit->turned ? -1 : 1;
    int low = measure == IN_FRAMES ? (int)(target - visit->start.in[IN_FRAMES]) : 0;
    for (int high = measure == IN_FRAMES ? low : visit->part->to - visit->part->from; low < high;) {
        int middle = high - (high - low) / 2;
        if (start_of_frame(visit, first + ahead * middle).in[measure] <= target)
            low = middle;
        else
            high = middle - 1;
    }
    return first + ahead * low;
}

typedef struct Location {
    RoutePoint point;
    double ticksBefore;
    int64_t lapFirst, lapLast; /* the places of the sustained lap that it is in, or -1 */
} Location;

static Location locate(const Route *route, Measure measure, double target)
{
    Location found = { .lapFirst = -1, .lapLast = -1 };
    Visit visit = { .route = route, .part = &route->whole };
    while (visit.part->childCount) {
        int pass = pass_at(&visit, measure, target);
        bool back = heads_back(&visit, pass);
        if (visit.part == &route->whole)
            found.point = (RoutePoint){ .pass = visit.part->laps ? 0 : pass, .headsBack = back };
        if (visit.part == route->sustained) {
            found.lapFirst = (int64_t)visit.start.in[IN_FRAMES];
            found.lapLast = found.lapFirst + (int64_t)visit.part->size[visit.turned].in[IN_FRAMES] - 1;
        }
        RouteSpan origin = origin_of_pass(&visit, pass);
        enter_child(&visit, pass, origin, child_at(visit.part, back, measure, target - origin.in[measure]));
    }
    found.point.frame = frame_at(&visit, measure, target);
    RouteSpan start = start_of_frame(&visit, found.point.frame);
    found.point.place = (int64_t)start.in[IN_FRAMES];
    found.ticksBefore = start.in[IN_TICKS];
    return found;
}

RoutePoint fb_route_point(const Route *route, int64_t place)
{
    return locate(route, IN_FRAMES, (double)place).point;
}

double fb_route_ticks_before(const Route *route, int64_t place)
{
    /* Games ask in every step, and mostly of a first pass that goes straight up the frames. */
    if (!route->hasSections && !route->whole.startsBack && place <= route->whole.to)
        return route->ticksBefore[place];
    return locate(route, IN_FRAMES, (double)place).ticksBefore;
}

/* Centuries into a route the ticks are no longer exact, and could name a turn that a pass skips. */
RoutePoint fb_route_point_at_time(const Route *route, double ticks)
{
    int64_t place = locate(route, IN_TICKS, ticks).point.place;
    return fb_route_point(route, SDL_clamp(place, 0, route->length - 1));
}

RouteTurn fb_move_on_route(const Route *route, RoutePoint *point, bool backwards, bool sustaining)
{
    if (sustaining && route->sustained) {
        Location here = locate(route, IN_FRAMES, (double)point->place);
        if (point->place == (backwards ? here.lapFirst : here.lapLast)) {
            *point = fb_route_point(route, backwards ? here.lapLast : here.lapFirst);
            return ROUTE_LAPS;
        }
    }
    int64_t place = point->place + (backwards ? -1 : 1);
    bool ends = place < 0 || place == route->length;
    if (ends && !route->whole.laps)
        return ROUTE_ENDS;
    if (ends)
        place = backwards ? route->length - 1 : 0;

    /* Without sections, a pass goes straight on for as long as there are frames. */
    int frame = point->frame + (point->headsBack != backwards ? -1 : 1);
    if (!route->hasSections && frame >= 0 && frame <= route->whole.to)
        *point = (RoutePoint){ place, frame, point->pass, point->headsBack };
    else
        *point = fb_route_point(route, place);
    return ends ? ROUTE_ENDS : ROUTE_GOES_ON;
}

/* The whole animation's pass that is nearest to the point's, among those that head its way. */
static int pass_like(const Visit *visit, RoutePoint like)
{
    const RoutePart *whole = visit->part;
    int pass = whole->laps ? 0 : SDL_min(like.pass, whole->passes - 1);
    if (!whole->pingpong || heads_back(visit, pass) == like.headsBack)
        return pass;
    return pass > 0 ? pass - 1 : SDL_min(1, whole->passes - 1);
}

/* That pass, unless it leaves the frame to its neighbour. */
static int pass_with_frame(const Visit *visit, int pass, int frame)
{
    bool back = heads_back(visit, pass);
    bool skipped = is_in_turn(visit->part, back, frame) || (visit->part->laps && is_in_turn(visit->part, !back, frame));
    return pass > 0 && skipped ? pass - 1 : pass;
}

/* In each section that the place is in, it keeps to that place's pass. In any other, it takes the first. */
static int64_t place_of_frame(Visit visit, int pass, int frame, double near)
{
    for (;;) {
        pass = pass_with_frame(&visit, pass, frame);
        enter_child(&visit, pass, origin_of_pass(&visit, pass), child_with_frame(visit.part, frame));
        if (!visit.part->childCount)
            return (int64_t)start_of_frame(&visit, frame).in[IN_FRAMES];
        bool isPast = near >= visit.start.in[IN_FRAMES] + visit.part->size[visit.turned].in[IN_FRAMES];
        pass = isPast ? 0 : pass_at(&visit, IN_FRAMES, near);
    }
}

RoutePoint fb_route_point_like(const Route *route, int frame, RoutePoint like)
{
    Visit visit = { .route = route, .part = &route->whole };
    int pass = pass_like(&visit, like);
    if (route->hasSections)
        return fb_route_point(route, place_of_frame(visit, pass, frame, (double)like.place));

    /* On a turning frame it can keep even the heading of the pass that skips it, since the same frames follow. */
    return fb_plain_route_point(route, frame, pass, heads_back(&visit, pass) != route->whole.startsBack);
}
