/* Finds the proxies that overlap, each pair once, among those that have changed. */
#ifndef FB_SCENE_COLLISION_PAIRS_H
#define FB_SCENE_COLLISION_PAIRS_H

#include "Scene/Collision/crowd_grid.h"

enum { MAX_CROWDS = 16 };

/* Empty when zeroed. */
typedef struct PairFinder {
    ProxyPairs pairs;
    CrowdGrid grids[MAX_CROWDS];
} PairFinder;

/*
 * Leaves in `pairs` all that overlap, of which one has changed and one may want to be told of the other. Some that meet
 * neither condition may be among them. False if memory ran out.
 */
bool fb_find_pairs(PairFinder *finder, BroadPhase *broadPhase);
void fb_free_pair_finder(PairFinder *finder);

#endif
