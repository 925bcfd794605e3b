#include "Formats/Levels/solidity.h"

#include "Core/error.h"
#include "Core/geometry.h"

bool fb_check_solid_rules(SolidRules rules)
{
    if (!fb_check_array("solids", rules.items, rules.count))
        return false;
    if (rules.count > MAX_SOLID_RULES)
        return FAIL("it has %d solids, and the limit is %d", rules.count, MAX_SOLID_RULES);
    for (int i = 0; i < rules.count; i++)
        if (!fb_is_box((SDL_FRect){ 0, 0, rules.items[i].slopeLeft, rules.items[i].slopeRight }))
            return FAIL("solids[%d]: a slope's heights must be finite, and not negative", i);
    return true;
}

static bool is_marked(const char *type, FB_Properties properties, const char *word)
{
    return fb_same_level_name(type, word) || FB_GetPropertyNumber(properties, word, 0) != 0;
}

static double read_amount(FB_Properties properties, const char *name, double most)
{
    double amount = FB_GetPropertyNumber(properties, name, 0);
    return SDL_clamp(amount, 0, most);
}

Solidity fb_read_solidity(const char *type, FB_Properties properties)
{
    Solidity solidity = { .oneWay = is_marked(type, properties, "oneWay"),
                          .layers = (uint32_t)read_amount(properties, "collisionLayers", SDL_MAX_SINT32),
                          .slopeLeft = (float)read_amount(properties, "slopeLeft", MAX_COORDINATE),
                          .slopeRight = (float)read_amount(properties, "slopeRight", MAX_COORDINATE) };
    if (solidity.oneWay || solidity.slopeLeft > 0 || solidity.slopeRight > 0 || is_marked(type, properties, "solid"))
        solidity.verdict = VERDICT_SOLID;
    else if (FB_FindProperty(properties, "solid"))
        solidity.verdict = VERDICT_PASSABLE;
    return solidity;
}

static uint64_t rules_for_tile(SolidRules rules, int id, const char *type, FB_Properties properties)
{
    uint64_t matches = 0;
    for (int i = 0; i < rules.count; i++) {
        const FB_SolidDef *rule = &rules.items[i];
        if ((!rule->id || rule->id == id) && (!rule->type || is_marked(type, properties, rule->type)))
            matches |= (uint64_t)1 << i;
    }
    return matches;
}

/* A rule that names no layer is not meant for those that are marked as scenery, nor for every object. */
static uint64_t rules_for_layer(SolidRules rules, const LevelLayer *layer)
{
    uint64_t matches = 0;
    for (int i = 0; i < rules.count; i++) {
        const FB_SolidDef *rule = &rules.items[i];
        bool isMeant = layer->solidity.verdict != VERDICT_PASSABLE && (fb_has_cells(layer) || rule->type);
        if (rule->levelLayer ? fb_is_layer_named(layer, rule->levelLayer) : isMeant)
            matches |= (uint64_t)1 << i;
    }
    return matches;
}

static const FB_SolidDef *first_rule(SolidRules rules, uint64_t matches)
{
    for (int i = 0; matches && i < rules.count; i++)
        if (matches >> i & 1)
            return &rules.items[i];
    return NULL;
}

bool fb_judge_solidity(SolidRules rules, const Solidity *layer, const Solidity *tile, FB_SolidDef *how)
{
    const FB_SolidDef *rule = first_rule(rules, layer->rules & tile->rules);
    if (rule && rule->passable)
        return false;
    if (tile->verdict == VERDICT_PASSABLE && !(rule && (rule->type || rule->id)))
        return false;
    if (!rule && (layer->verdict == VERDICT_PASSABLE || (layer->verdict | tile->verdict) == VERDICT_NONE))
        return false;

    *how = rule ? *rule : (FB_SolidDef){ 0 };
    how->oneWay |= tile->oneWay || layer->oneWay;
    if (!how->layers)
        how->layers = tile->layers ? tile->layers : SDL_max(layer->layers, 1);
    if (how->slopeLeft == 0 && how->slopeRight == 0) {
        how->slopeLeft = tile->slopeLeft;
        how->slopeRight = tile->slopeRight;
    }
    return true;
}

bool fb_is_object_solid(SolidRules rules, const LevelLayer *layer, const FB_LevelObject *object, FB_SolidDef *how)
{
    Solidity solidity = fb_read_solidity(object->type, object->properties);
    solidity.rules = rules_for_tile(rules, 0, object->type, object->properties);
    return fb_judge_solidity(rules, &layer->solidity, &solidity, how);
}

static SDL_FRect box_of_solid(const void *layer, int index)
{
    return ((const LevelLayer *)layer)->solids.items[index].shape.box;
}

/* In bands across the level, so that neighbours in the list lie near each other, as its tree needs. */
static int compare_places(const void *a, const void *b)
{
    const float bandHeight = 256;
    const SDL_FRect *boxes[] = { &((const ObjectSolid *)a)->shape.box, &((const ObjectSolid *)b)->shape.box };
    const float differences[] = { floorf(boxes[0]->y / bandHeight) - floorf(boxes[1]->y / bandHeight),
                                  boxes[0]->x - boxes[1]->x, boxes[0]->y - boxes[1]->y, boxes[0]->w - boxes[1]->w,
                                  boxes[0]->h - boxes[1]->h };
    for (size_t i = 0; i < SDL_arraysize(differences); i++)
        if (differences[i] != 0)
            return differences[i] < 0 ? -1 : 1;
    return 0;
}

static bool cut_solid_objects(const Level *level, LevelLayer *layer, SolidRules rules, const bool *skipped,
                              SolidShapes *shapes)
{
    for (int i = layer->firstObject; i < layer->firstObject + layer->objectCount; i++) {
        const FB_LevelObject *object = &level->facts.objects[i];
        FB_SolidDef how;
        if (skipped[i] || !fb_is_object_solid(rules, layer, object, &how))
            continue;
        int first = shapes->count;
        if (!fb_add_object_shapes(shapes, object, false, how.oneWay))
            return FAIL_IN("object %s", object->id);
        for (int part = first; part < shapes->count; part++)
            if (!ARRAY_PUSH(layer->solids, (ObjectSolid){ shapes->items[part], how.layers }))
                return false;
    }
    if (layer->solids.count)
        SDL_qsort(layer->solids.items, (size_t)layer->solids.count, sizeof(ObjectSolid), compare_places);
    return fb_build_box_tree(&layer->solidTree, layer->solids.count, box_of_solid, layer);
}

static void judge_tiles(const TileTable *table, SolidRules rules)
{
    for (int id = 1; id < table->count; id++) {
        Tile *tile = table->items[id];
        if (!tile)
            continue;
        tile->solidity = fb_read_solidity(tile->type, tile->properties);
        tile->solidity.rules = rules_for_tile(rules, id, tile->type, tile->properties);
        if (tile->solidity.verdict == VERDICT_NONE && tile->shapeCount[0])
            tile->solidity.verdict = VERDICT_SOLID;
    }
}

static void judge_layer(LevelLayer *layer, SolidRules rules)
{
    layer->solidity = fb_read_solidity("", layer->properties);
    if (layer->solidity.verdict == VERDICT_NONE && (layer->parallaxDepth.x != 0 || layer->parallaxDepth.y != 0))
        layer->solidity.verdict = VERDICT_PASSABLE;
    layer->solidity.rules = rules_for_layer(rules, layer);
    for (int id = 1; layer->tiles && id < layer->tiles->count && !layer->mayBeSolid; id++) {
        const Tile *tile = layer->tiles->items[id];
        layer->mayBeSolid = tile && fb_judge_solidity(rules, &layer->solidity, &tile->solidity, &(FB_SolidDef){ 0 });
    }
}

bool fb_apply_solid_rules(Level *level, SolidRules rules, const bool *skipped)
{
    for (int i = 0; i < level->tables.count; i++)
        judge_tiles(level->tables.items[i], rules);
    SolidShapes shapes = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < level->layers.count; i++) {
        judge_layer(&level->layers.items[i], rules);
        ok = cut_solid_objects(level, &level->layers.items[i], rules, skipped, &shapes);
    }
    ARRAY_FREE(shapes);
    return ok;
}
