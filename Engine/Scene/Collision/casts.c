/* FB_Cast. */
#include "Scene/Collision/mover.h"
#include "Scene/Objects/handles.h"

/*
 * What only touches does not meet, so a ray would slip down the seam between two tiles. It is given the least width
 * that prevents that, on the side that it is heading for, or else above it or to its right.
 */
static void widen_ray(Spans *box, const double move[AXES])
{
    int along = fabs(move[X]) > fabs(move[Y]) ? X : Y;
    bool isStill = move[X] == 0 && move[Y] == 0;
    for (int axis = X; axis < AXES; axis++) {
        double width = 3 * fb_skin(box, axis);
        if ((axis == along && !isStill) || box->high[axis] - box->low[axis] >= width)
            continue;
        if (move[axis] > 0 || (move[axis] == 0 && axis == X))
            box->high[axis] = box->low[axis] + width;
        else
            box->low[axis] = box->high[axis] - width;
    }
}

/* The one that stands first among those that it starts in. */
static const Solid *find_start_solid(Mover *mover)
{
    SolidList solids = fb_solids_in(mover, mover->box);
    const Solid *first = NULL;
    for (int i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (!fb_find_enclosing_solid(&mover->box, (SolidList){ solid, 1, true }))
            continue;
        if (!first || fb_outranks(solid, first))
            first = solid;
    }
    return first;
}

static bool cast(FB_Scene *scene, const FB_CastDef *def, FB_Impact *impact)
{
    const Object *ignored = fb_peek_object(def->ignore);
    const double move[AXES] = { def->move.x, def->move.y };
    Mover mover = { .filter = { .scene = scene,
                                .self = ignored && ignored->scene == scene ? ignored : NULL,
                                .mask = fb_mask_or_all(def->mask),
                                .detailed = true,
                                .withTriggers = def->triggers },
                    .box = fb_spans_of(fb_bounds_of(def->box)) };
    widen_ray(&mover.box, move);
    const Solid *start = find_start_solid(&mover);
    if (start) {
        *impact = fb_identify_solid(scene, start);
        impact->point = (SDL_FPoint){ def->box.x + def->box.w / 2, def->box.y + def->box.h / 2 };
        return true;
    }
    Meeting met;
    if (!fb_look_ahead(&mover, move, &met))
        return false;
    *impact = met.report;
    impact->fraction = (float)met.time;
    return true;
}

bool FB_Cast(FB_Scene *scene, const FB_CastDef *def, FB_Impact *impact)
{
    FB_Impact unwanted;
    impact = impact ? impact : &unwanted;
    *impact = (FB_Impact){ 0 };
    if (!scene)
        return false;
    if (def && fb_is_box(def->box) && fb_is_point(def->move))
        return cast(scene, def, impact);
    fb_set_error("a cast needs a finite box, whose size is not negative, and a finite move");
    fb_complain(scene->world);
    return false;
}
