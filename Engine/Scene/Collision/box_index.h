/* Boxes of frames, in the world, gathered for one step so that those near a hitbox can be found. */
#ifndef FB_SCENE_COLLISION_BOX_INDEX_H
#define FB_SCENE_COLLISION_BOX_INDEX_H

#include "Core/sorter.h"
#include "Scene/Collision/broad_phase.h"
#include "Scene/Objects/object.h"

typedef struct IndexedBox {
    const Object *owner;
    FB_Hitbox live;
} IndexedBox;

/* Empty when zeroed. It keeps its room. */
typedef struct BoxIndex {
    ARRAY(IndexedBox) boxes;
    ARRAY(uint32_t) proxies; /* each box's, and spare ones after those */
    BroadPhase grid;
    Sorter found;
} BoxIndex;

void fb_add_to_box_index(BoxIndex *index, IndexedBox box, uint32_t layers);

/* The places in `boxes` of those on these layers that overlap the area, in the order they were added. */
const Sorter *fb_search_box_index(BoxIndex *index, SDL_FRect area, uint32_t mask);

/* False if memory has run out since it was last emptied, so that something was left out. */
bool fb_empty_box_index(BoxIndex *index);
void fb_free_box_index(BoxIndex *index);

#endif
