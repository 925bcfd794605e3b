#include "Scene/Collision/mover.h"

#include "Scene/Objects/handles.h"

/* A long path is searched in pieces, since the box round a diagonal holds far more than lies on it. */
enum { PIECE_LENGTH = 128, MAX_PIECES = 4096 };

/* A little more is listed than is asked for, which usually serves the whole move. */
enum { LISTING_MARGIN = 4 };

enum { MAX_NUDGES = 8 };

Mover fb_start_mover(Object *object)
{
    Mover mover = { .object = object, .filter = fb_filter_for(object), .box = fb_collider_spans(object) };
    const ColliderTraits *body = fb_body_traits(object);
    mover.filter.detailed = true;
    if (body && body->droppingThrough.generation)
        mover.filter.droppedThrough = fb_alive(&object->scene->objects, body->droppingThrough);
    return mover;
}

static bool contains(const Spans *outer, const Spans *inner)
{
    return outer->low[X] <= inner->low[X] && outer->low[Y] <= inner->low[Y] && outer->high[X] >= inner->high[X] &&
           outer->high[Y] >= inner->high[Y];
}

SolidList fb_solids_in(Mover *mover, Spans area)
{
    if (!mover->hasListed || !contains(&mover->listedArea, &area)) {
        mover->listedArea = fb_grown_spans(area, LISTING_MARGIN, LISTING_MARGIN);
        mover->listed = fb_find_solids(&mover->filter, mover->listedArea);
        mover->hasListed = true;
    }
    return mover->listed;
}

FB_Impact fb_identify_solid(const FB_Scene *scene, const Solid *solid)
{
    const SceneCollision *collision = fb_scene_collision(scene);
    if (solid->isTile) {
        const TileSolid *tile = &collision->tiles.items[solid->source];
        return (FB_Impact){ .tileLayer = tile->layerName, .tileCenter = tile->cellCenter, .layers = tile->layers };
    }
    const Proxy *proxy = &collision->broadPhase.proxies.items[solid->source];
    return (FB_Impact){ .object = fb_handle_of(fb_object_at(&scene->objects, proxy->owner)), .layers = proxy->layers };
}

/* The box's corner on a slope, and otherwise as near the middle of its side as the solid comes. */
static float touching_coordinate(const Spans *box, const Meeting *met, int axis)
{
    Spans solid = fb_spans_of(met->solid.bounds);
    double wanted = (box->low[axis] + box->high[axis]) / 2;
    if (met->normal[axis] != 0)
        wanted = met->normal[axis] > 0 ? box->low[axis] : box->high[axis];
    return (float)SDL_clamp(wanted, solid.low[axis], solid.high[axis]);
}

static void describe_meeting(const Mover *mover, const Impact *impact, const double move[AXES], Meeting *met)
{
    Spans there = mover->box;
    fb_shift_spans(&there, move, met->time);
    fb_impact_normal(impact, move, met->normal);
    met->solid = *impact->solid;
    met->report = fb_identify_solid(mover->filter.scene, impact->solid);
    met->report.normal = (SDL_FPoint){ (float)met->normal[X], (float)met->normal[Y] };
    met->report.point = (SDL_FPoint){ touching_coordinate(&there, met, X), touching_coordinate(&there, met, Y) };
}

bool fb_look_ahead(Mover *mover, const double move[AXES], Meeting *met)
{
    int pieces = (int)fmin(ceil(fmax(fabs(move[X]), fabs(move[Y])) / PIECE_LENGTH), MAX_PIECES);
    for (int i = 0; i < pieces; i++) {
        const double piece[AXES] = { move[X] / pieces, move[Y] / pieces };
        Spans box = mover->box;
        fb_shift_spans(&box, piece, i);
        Impact impact;
        if (fb_find_first_impact(&box, piece, fb_solids_in(mover, fb_swept_spans(box, piece)), &impact)) {
            met->time = (i + impact.time) / pieces;
            describe_meeting(mover, &impact, move, met);
            return true;
        }
    }
    return false;
}

bool fb_advance(Mover *mover, const double move[AXES], Meeting *met)
{
    bool stopped = fb_look_ahead(mover, move, met);
    fb_shift_spans(&mover->box, move, stopped ? met->time : 1);
    return stopped;
}

/* If rounding explains why the box is in the solid, the shortest way out: an axis, and a distance along it. */
static double find_way_out(const Spans *box, const Solid *solid, int *axis)
{
    Spans spans = fb_spans_of(solid->bounds);
    const double depths[AXES] = { fb_depth_in(box, &spans, X), fb_depth_in(box, &spans, Y) };
    double slopeDepth = solid->kind == SOLID_BOX ? INFINITY : -fb_slope_gap(box, solid);
    if (depths[X] <= 0 || depths[Y] <= 0 || slopeDepth <= 0)
        return 0;

    double way = 0;
    if (solid->kind != SOLID_BOX && slopeDepth <= fb_slope_skin(box, solid)) {
        double gradient = fb_gradient(solid);
        way = solid->kind == SOLID_FLOOR ? -slopeDepth : slopeDepth;
        *axis = fabs(gradient) > 2 ? X : Y;
        way = *axis == X ? -way / gradient : way;
    } else {
        *axis = depths[X] < depths[Y] ? X : Y;
        bool isBefore = box->high[*axis] - spans.low[*axis] == depths[*axis];
        if (depths[*axis] <= fb_skin(box, *axis))
            way = isBefore ? -depths[*axis] : depths[*axis];
    }
    return !solid->oneWay || (*axis == Y && way < 0) ? way : 0;
}

/* Along an axis on which it just fits between two solids, there is nothing to gain. */
static bool find_nudge(const Spans *box, SolidList solids, double nudge[AXES])
{
    double least[AXES] = { 0, 0 };
    double most[AXES] = { 0, 0 };
    for (int i = 0; i < solids.count; i++) {
        int axis = X;
        double way = find_way_out(box, &solids.items[i], &axis);
        least[axis] = fmin(least[axis], way);
        most[axis] = fmax(most[axis], way);
    }
    for (int axis = X; axis < AXES; axis++)
        nudge[axis] = least[axis] < 0 && most[axis] > 0 ? 0 : least[axis] + most[axis];
    return nudge[X] != 0 || nudge[Y] != 0;
}

void fb_place_mover(Mover *mover)
{
    Object *object = mover->object;
    const Spans start = fb_collider_spans(object);
    const double move[AXES] = { mover->box.low[X] - start.low[X], mover->box.low[Y] - start.low[Y] };
    if (move[X] == 0 && move[Y] == 0)
        return;
    SolidList solids = fb_solids_in(mover, mover->box);
    double step[AXES] = { move[X], move[Y] };
    for (int nudges = 0; nudges <= MAX_NUDGES; nudges++) {
        if (!fb_set_position(object, fb_position_after(object, (SDL_FPoint){ (float)step[X], (float)step[Y] })))
            return;
        Spans box = fb_collider_spans(object);
        if (!find_nudge(&box, solids, step))
            return;

        /* One that is too small to change the position grows until it does. */
        for (int axis = X; axis < AXES; axis++)
            step[axis] = copysign(fmin(ldexp(fabs(step[axis]), nudges), fb_skin(&box, axis)), step[axis]);
    }
}
