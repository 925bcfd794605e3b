#include "Scene/Collision/sweep.h"

static bool meet(const Spans *box, const double skin[AXES], const Spans *solid, const double move[AXES], Impact *impact)
{
    double entry[AXES] = { -1, -1 };
    double gap[AXES] = { 0, 0 };
    double exit = INFINITY;
    for (int axis = X; axis < AXES; axis++) {
        double before = solid->low[axis] - box->high[axis];
        double after = box->low[axis] - solid->high[axis];
        if (SDL_max(before, after) >= -skin[axis]) {
            if (before > after ? move[axis] <= 0 : move[axis] >= 0)
                return false;
            gap[axis] = before > after ? SDL_max(before, 0) : -SDL_max(after, 0);
            entry[axis] = gap[axis] / move[axis];
        }
        if (move[axis] != 0) {
            double leaves = (move[axis] > 0 ? -after : before) / move[axis];
            exit = SDL_min(exit, leaves);
        }
    }
    int axis = entry[X] > entry[Y] ? X : Y;
    *impact = (Impact){ entry[axis], axis, gap[axis], entry[X] == entry[Y] };
    return impact->time >= 0 && impact->time < 1 && impact->time < exit;
}

static bool comes_before(const Impact *a, const Impact *b)
{
    if (a->time != b->time)
        return a->time < b->time;
    return a->atCorner != b->atCorner ? b->atCorner : a->axis > b->axis;
}

bool fb_find_first_impact(const Spans *box, const double move[AXES], SolidList solids, Impact *first)
{
    const double skin[AXES] = { fb_skin(box, X), fb_skin(box, Y) };
    bool any = false;
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_of(solids.items[i]);
        Impact impact;
        if (meet(box, skin, &solid, move, &impact) && (!any || comes_before(&impact, first))) {
            *first = impact;
            any = true;
        }
    }
    return any;
}
