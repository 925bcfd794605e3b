#include "Animation/Set/recipes.h"

void fb_mark_pending(Recipes *recipes, FB_AnimationId id)
{
    if (recipes->byId.items[id].pending)
        return;
    recipes->byId.items[id].pending = true;
    recipes->pending.items[recipes->pending.count++] = id;
}

void fb_mark_compiled(Recipes *recipes)
{
    for (int i = 0; i < recipes->pending.count; i++) {
        Recipe *recipe = &recipes->byId.items[recipes->pending.items[i]];
        recipe->pending = false;
        recipe->accepted = true;
    }
    recipes->pending.count = 0;
    recipes->graphIsPending = false;
}

static bool make_room(Recipes *recipes, Names *names, const Source *source)
{
    for (int i = 0; i < source->animations.count; i++)
        if (!fb_add_name(names, source->animations.items[i].name))
            return false;
    int count = names->texts.count + 1;
    if (!ARRAY_RESERVE(recipes->byId, count) || !ARRAY_RESERVE(recipes->pending, count))
        return false;
    while (recipes->byId.count < count)
        recipes->byId.items[recipes->byId.count++] = (Recipe){ 0 };
    return true;
}

/* The default is kept by id, so replacing that animation leaves it the default. */
static void offer_default(Recipes *recipes, const Source *source, FB_AnimationId id)
{
    if (source->rank < recipes->defaultRank)
        return;
    recipes->defaultId = id;
    recipes->defaultRank = source->rank;
}

static void define(Recipes *recipes, FB_AnimationId id, Source *source, const FB_AnimationData *definition)
{
    Recipe *recipe = &recipes->byId.items[id];
    ARRAY_FREE(recipe->amendments);
    *recipe = (Recipe){ .source = source, .definition = definition, .exists = true, .pending = recipe->pending };
    fb_mark_pending(recipes, id);
    if (definition->isDefault)
        offer_default(recipes, source, id);
}

static bool amend(Recipes *recipes, FB_AnimationId id, Source *source)
{
    Recipe *recipe = fb_recipe(recipes, id);
    if (!recipe)
        return true; /* A reload took its animation away. It applies again if that comes back. */

    int count = recipe->amendments.count;
    if (count && recipe->amendments.items[count - 1]->position == source->position)
        recipe->amendments.items[count - 1] = source;
    else if (!ARRAY_PUSH(recipe->amendments, source))
        return false;
    recipe->accepted = false;
    fb_mark_pending(recipes, id);
    if (source->amendment->makeDefault)
        offer_default(recipes, source, id);
    return true;
}

bool fb_gather_source(Recipes *recipes, Names *names, Source *source)
{
    if (!make_room(recipes, names, source))
        return false;
    if (source->amendment)
        return amend(recipes, fb_find_name(names, source->amendment->name), source);

    for (int i = 0; i < source->animations.count; i++) {
        const FB_AnimationData *definition = &source->animations.items[i];
        define(recipes, fb_find_name(names, definition->name), source, definition);
    }
    if (source->graph && source->rank >= recipes->graphRank) {
        recipes->graphSource = source;
        recipes->graphRank = source->rank;
        recipes->graphIsPending = true;
    }
    return true;
}

/* With the same definition, the same amendments come after it. */
void fb_compare_recipes(Recipes *recipes, const Recipes *old)
{
    recipes->pending.count = 0;
    for (int id = 1; id < recipes->byId.count; id++) {
        Recipe *recipe = &recipes->byId.items[id];
        Recipe before = id < old->byId.count ? old->byId.items[id] : (Recipe){ 0 };
        recipe->pending = false;
        recipe->accepted = before.accepted;
        if (before.pending || recipe->definition != before.definition)
            fb_mark_pending(recipes, (FB_AnimationId)id);
    }
    recipes->graphIsPending = old->graphIsPending || recipes->graphSource != old->graphSource;
}

void fb_forget_sources(Recipes *recipes)
{
    for (int id = 1; id < recipes->byId.count; id++) {
        Recipe *recipe = &recipes->byId.items[id];
        recipe->source = NULL;
        recipe->definition = NULL;
        ARRAY_FREE(recipe->amendments);
    }
    recipes->graphSource = NULL;
}

void fb_free_recipes(Recipes *recipes)
{
    fb_forget_sources(recipes);
    ARRAY_FREE(recipes->byId);
    ARRAY_FREE(recipes->pending);
}
