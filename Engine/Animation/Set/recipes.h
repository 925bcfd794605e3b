/*
 * What a set's sources come to when taken together: a recipe for each animation, the default and the graph. It also
 * lists which of these are pending, that is, have changed since they were compiled.
 */
#ifndef FB_ANIMATION_SET_RECIPES_H
#define FB_ANIMATION_SET_RECIPES_H

#include "Animation/Set/source.h"

/* An animation's latest definition, with the amendments made since. */
typedef struct Recipe {
    Source *source; /* NULL also while the set is unloaded */
    const FB_AnimationData *definition;
    ARRAY(Source *) amendments;
    bool exists; /* false if a reload has taken it away */
    bool pending;
    bool accepted; /* the names that code gave it have passed once, so only a reload can have made them wrong */
} Recipe;

/* Empty when zeroed. */
typedef struct Recipes {
    ARRAY(Recipe) byId;
    ARRAY(FB_AnimationId) pending; /* has room for them all */
    FB_AnimationId defaultId;
    const Source *graphSource;
    uint64_t defaultRank, graphRank;
    bool graphIsPending;
} Recipes;

/* NULL unless the animation exists. */
static inline Recipe *fb_recipe(const Recipes *recipes, FB_AnimationId id)
{
    return id < (uint32_t)recipes->byId.count && recipes->byId.items[id].exists ? &recipes->byId.items[id] : NULL;
}

/* Lays a source over those before it, wholly or not at all. Its animations get their ids in `names`. */
bool fb_gather_source(Recipes *recipes, Names *names, Source *source);

/* After gathering all sources anew: leaves pending only what differs from `old`, or was pending there. */
void fb_compare_recipes(Recipes *recipes, const Recipes *old);

void fb_mark_pending(Recipes *recipes, FB_AnimationId id);
void fb_mark_compiled(Recipes *recipes);

/* Lets go of the sources, but still knows which animations exist. */
void fb_forget_sources(Recipes *recipes);
void fb_free_recipes(Recipes *recipes);

#endif
