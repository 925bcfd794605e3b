/*
 * A box on its way through a scene, leg by leg. It is kept in doubles, and its object is moved once, at the end, so
 * rounding does not add up along a slope. The solids round it are the scene's one list: use one Mover at a time.
 */
#ifndef FB_SCENE_COLLISION_MOVER_H
#define FB_SCENE_COLLISION_MOVER_H

#include "Scene/Collision/nearby_solids.h"

typedef struct Mover {
    Object *object; /* NULL for a cast */
    SolidFilter filter;
    Spans box;

    Spans listedArea;
    SolidList listed;
    bool hasListed;
} Mover;

typedef struct Meeting {
    double time; /* as a part of the move */
    double normal[AXES];
    Solid solid;
    FB_Impact report; /* as a game is told it */
} Meeting;

/* Its filter can be changed until it is first used. */
Mover fb_start_mover(Object *object);

/* Those in the area, and perhaps others. */
SolidList fb_solids_in(Mover *mover, Spans area);

/* Who a solid of the latest list is. */
FB_Impact fb_identify_solid(const FB_Scene *scene, const Solid *solid);

/* What the move would meet first. */
bool fb_look_ahead(Mover *mover, const double move[AXES], Meeting *met);

/* Goes as far as that, or all the way. */
bool fb_advance(Mover *mover, const double move[AXES], Meeting *met);

/* Puts the object where the box is, but not so that rounding takes it into what it touches. */
void fb_place_mover(Mover *mover);

#endif
