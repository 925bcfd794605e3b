#include "Formats/Import/aseprite_layers.h"

#include "Core/error.h"
#include "Formats/Import/aseprite_cels.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The path is matched from its end, so it may leave out the outer groups. */
static bool answers_to(const AseFile *file, const AseLayer *layer, const char *path)
{
    for (size_t left = strlen(path);; layer = &file->layers.items[layer->parent]) {
        size_t length = strlen(layer->name);
        if (length > left || memcmp(path + left - length, layer->name, length) != 0)
            return false;
        left -= length;
        if (!left)
            return true;
        if (path[--left] != '/' || layer->parent == ASE_NO_PARENT)
            return false;
    }
}

static bool choose_named(AseFile *file, const char *name)
{
    Suggestion suggestion = { .typed = name };
    bool found = false;
    bool drawable = false;
    for (int i = 0; i < file->layers.count; i++) {
        AseLayer *layer = &file->layers.items[i];
        if (answers_to(file, layer, name)) {
            layer->drawn = found = true;
            drawable |= !layer->reference;
        }
    }
    if (found)
        return drawable || FAIL("layer \"%s\" is a reference layer, which Aseprite never exports", name);
    for (int i = 0; i < file->layers.count; i++)
        fb_offer_name(&suggestion, file->layers.items[i].name);
    return FAIL("it has no layer \"%s\"%s", name, fb_suggestion_hint(&suggestion));
}

static bool check_tileset(const AseFile *file, const AseLayer *layer)
{
    const AseTileset *tileset = fb_find_tileset(file, layer);
    if (!tileset)
        return FAIL("layer \"%s\" uses tileset %u, which the file lacks", layer->name, layer->tilesetId);
    return tileset->grid.bytes ||
           FAIL("layer \"%s\" uses tileset \"%s\", whose tiles are in another file", layer->name, tileset->name);
}

bool fb_choose_layers(AseFile *file, const char *const *names)
{
    for (int i = 0; i < fb_list_length(names); i++)
        if (!choose_named(file, names[i]))
            return false;
    for (int i = 0; i < file->layers.count; i++) {
        AseLayer *layer = &file->layers.items[i];
        bool inherited = layer->parent == ASE_NO_PARENT ? !names : file->layers.items[layer->parent].drawn;
        layer->drawn = (layer->drawn || (inherited && layer->visible)) && !layer->reference;
        if (layer->drawn && layer->kind == ASE_TILEMAP_LAYER && !check_tileset(file, layer))
            return false;
    }
    return true;
}

typedef struct RankedCel {
    const AseCel *cel;
    const AseLayer *layer; /* the cel's own, or the group that stands for it among those being ordered */
    int rank, zIndex;
} RankedCel;

/* A z-index moves a cel that many layers up: among all layers, or among its group's where groups are drawn apart. */
static void rank_cel(const AseFile *file, RankedCel *ranked, int depth)
{
    const AseLayer *layer = &file->layers.items[ranked->cel->layer];
    ranked->zIndex = ranked->cel->zIndex;
    while (file->composesGroups && layer->depth > depth) {
        layer = &file->layers.items[layer->parent];
        ranked->zIndex = 0;
    }
    ranked->layer = layer;
    int place = file->composesGroups ? layer->place : ranked->cel->layer;
    ranked->rank = layer->background ? INT_MIN + place : place + ranked->zIndex;
}

static int compare_ranks(const void *first, const void *second)
{
    const RankedCel *a = first;
    const RankedCel *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : a->zIndex - b->zIndex;
}

static bool plan_cels(const AseFile *file, AsePlan *plan, RankedCel *cels, int count, int depth, SDL_Rect *area)
{
    for (int i = 0; i < count; i++)
        rank_cel(file, &cels[i], depth);
    qsort(cels, (size_t)count, sizeof *cels, compare_ranks);

    for (int first = 0, end = 0; first < count; first = end) {
        const AseLayer *layer = cels[first].layer;
        while (end < count && cels[end].layer == layer)
            end++;
        int index = plan->steps.count;
        AseStep step = { 0 };
        if (!ARRAY_PUSH(plan->steps, step))
            return false;
        if (layer->kind != ASE_GROUP)
            step = (AseStep){ .cel = cels[first].cel, .area = fb_cel_area(file, cels[first].cel) };
        else if (plan_cels(file, plan, cels + first, end - first, depth + 1, &step.area))
            step = (AseStep){ .group = layer, .inside = plan->steps.count - index - 1, .area = step.area };
        else
            return false;
        plan->steps.items[index] = step;
        SDL_UnionRect(area, &step.area, area);
    }
    return true;
}

static bool shows(const AseFile *file, const AseCel *cel)
{
    return file->layers.items[cel->layer].drawn && fb_cel_area(file, cel).w > 0;
}

bool fb_plan_aseprite_frame(const AseFile *file, int frame, AsePlan *plan)
{
    plan->steps.count = plan->ranked.count = 0;
    plan->area = (SDL_Rect){ 0 };
    for (int i = 0; i < file->frames.items[frame].celCount; i++) {
        const AseCel *cel = &file->cels.items[file->frames.items[frame].firstCel + i];
        if (shows(file, cel) && !ARRAY_PUSH(plan->ranked, (RankedCel){ .cel = cel }))
            return false;
    }
    return !plan->ranked.count || plan_cels(file, plan, plan->ranked.items, plan->ranked.count, 0, &plan->area);
}

void fb_free_aseprite_plan(AsePlan *plan)
{
    ARRAY_FREE(plan->steps);
    ARRAY_FREE(plan->ranked);
}
