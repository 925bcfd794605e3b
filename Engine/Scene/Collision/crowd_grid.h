/*
 * A group's boxes, sorted by cell into plain arrays. Where most of them move in every step, making this anew and
 * reading it straight through is several times faster than searching the broad phase for each.
 */
#ifndef FB_SCENE_COLLISION_CROWD_GRID_H
#define FB_SCENE_COLLISION_CROWD_GRID_H

#include "Scene/Collision/broad_phase.h"

typedef struct ProxyPair {
    uint32_t a, b;
} ProxyPair;

typedef ARRAY(ProxyPair) ProxyPairs;

/* Empty when zeroed. Cells are numbered along rows, and the numbers wrap round, so the world has no edge. */
typedef struct CrowdGrid {
    int count;
    double cellSide; /* no box is larger */
    uint32_t cellMask, rowLength;
    float *left, *top, *right, *bottom;
    uint32_t *numbers, *cells;
    uint32_t *starts; /* of each cell, and then the end */
    ARRAY(uint32_t) memory;
} CrowdGrid;

bool fb_fill_crowd_grid(CrowdGrid *grid, const BroadPhase *broadPhase, int group);

/* Adds each pair that overlaps, once. The two may be one grid. */
bool fb_find_crowd_pairs(const CrowdGrid *a, const CrowdGrid *b, ProxyPairs *pairs);

#endif
