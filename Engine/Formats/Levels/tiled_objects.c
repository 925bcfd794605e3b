/* Gives objects their places: in an object layer, or as the solid shapes of a tile. */
#include "Core/geometry.h"
#include "Formats/Levels/solidity.h"
#include "Formats/Levels/tiled.h"

enum { ELLIPSE_SIDES = 12 };

static SDL_FPoint outline_point(const ObjectDraft *draft, int index)
{
    if (draft->outline != OUTLINE_ELLIPSE)
        return draft->points[index % draft->pointCount];
    SDL_FPoint turned = fb_rotate((SDL_FPoint){ 0.5F, 0 }, (float)(index % ELLIPSE_SIDES) * 360 / ELLIPSE_SIDES);
    return fb_multiply(fb_add(turned, (SDL_FPoint){ 0.5F, 0.5F }), draft->size);
}

static bool place_outline(LevelReader *reader, const ObjectDraft *draft, Arena *arena, FB_LevelObject *object)
{
    int count = draft->outline == OUTLINE_ELLIPSE ? ELLIPSE_SIDES : draft->pointCount;
    if (!count)
        return true;
    count += draft->outline != OUTLINE_LINE;
    if (!fb_claim_level_bytes(reader, count, sizeof(SDL_FPoint)))
        return false;
    SDL_FPoint *points = ARENA_NEW(arena, SDL_FPoint, count);
    if (!points)
        return false;
    for (int i = 0; i < count; i++)
        points[i] = fb_add(object->position, outline_point(draft, i));
    object->box = fb_box_round_points(points, count);
    for (int i = 0; i < count; i++)
        points[i] = fb_add(object->position, fb_rotate(outline_point(draft, i), draft->rotation));
    object->points = points;
    object->pointCount = count;
    return true;
}

static FB_LevelObject place_draft(const Node *node, const ObjectDraft *draft, SDL_FPoint origin)
{
    SDL_FPoint position = { origin.x + fb_read_tiled_place(node, "x", 0),
                            origin.y + fb_read_tiled_place(node, "y", 0) };
    SDL_FRect size = { 0, 0, fabsf(draft->size.x), fabsf(draft->size.y) };
    return (FB_LevelObject){ .id = "",
                             .name = draft->name,
                             .type = draft->type,
                             .position = position,
                             .box = { position.x + SDL_min(draft->size.x, 0), position.y + SDL_min(draft->size.y, 0),
                                      size.w, size.h },
                             .rotation = draft->rotation,
                             .flip = (SDL_RendererFlip)(fb_cell_flip(draft->cell) & ~(unsigned)FB_FLIP_DIAGONAL),
                             .hidden = !draft->visible,
                             .properties = draft->properties };
}

/* Sets the object's box from its tile's size and anchor, and returns where the picture is. */
static SDL_FRect place_tile(const Tileset *tileset, const Tile *tile, FB_LevelObject *object)
{
    SDL_FPoint own = { (float)tile->cutout.rect.w, (float)tile->cutout.rect.h };
    SDL_FPoint size = { object->box.w > 0 ? object->box.w : own.x, object->box.h > 0 ? object->box.h : own.y };
    SDL_FPoint corner = fb_subtract(object->position, fb_multiply(size, tileset->objectAnchor));
    object->box = (SDL_FRect){ corner.x, corner.y, size.x, size.y };

    SDL_FPoint scale = { size.x / own.x, size.y / own.y };
    if (tileset->keepsAspect)
        scale.x = scale.y = SDL_min(scale.x, scale.y);
    SDL_FPoint shown = fb_multiply(own, scale);
    SDL_FPoint offset = fb_multiply(tileset->offset, scale);
    return (SDL_FRect){ corner.x + offset.x + (size.x - shown.x) / 2, corner.y + offset.y + (size.y - shown.y) / 2,
                        shown.x, shown.y };
}

static bool add_decal(TiledReader *tiled, LevelLayer *layer, const ObjectDraft *draft, FB_LevelObject *object)
{
    int id = fb_cell_id(draft->cell);
    const Tile *tile = fb_tile_of(tiled->tiles, id);
    if (!tile)
        return true;
    Decal decal = { .tile = tile,
                    .box = place_tile(fb_tileset_of(tiled, id), tile, object),
                    .pivot = fb_subtract(object->position, layer->offset),
                    .rotation = draft->rotation,
                    .flip = object->flip,
                    .alpha = (Uint8)fb_round_pixel(255 * draft->opacity),
                    .object = tiled->reader->objects.count };
    decal.box.x -= layer->offset.x;
    decal.box.y -= layer->offset.y;
    return !draft->visible || ARRAY_PUSH(layer->decals, decal);
}

static bool read_object(TiledReader *tiled, const Node *node, LevelLayer *layer)
{
    LevelReader *reader = tiled->reader;
    ObjectDraft draft;
    if (!fb_read_object_draft(tiled, node, true, &draft))
        return false;
    FB_LevelObject object = place_draft(node, &draft, layer->offset);
    char id[16];
    int number = fb_node_int(node, "id", 0, SDL_MAX_SINT32, 0);
    object.id = fb_keep_level_text(reader, number ? SDL_itoa(number, id, 10) : "");
    if (!place_outline(reader, &draft, &reader->level->lent, &object) || !add_decal(tiled, layer, &draft, &object) ||
        !fb_add_level_object(reader, object))
        return fb_fail_at_node(node);
    return true;
}

static int compare_heights(const void *a, const void *b)
{
    const Decal *first = a;
    const Decal *second = b;
    if (first->pivot.y != second->pivot.y)
        return first->pivot.y < second->pivot.y ? -1 : 1;
    return first->object - second->object;
}

bool fb_read_tiled_objects(TiledReader *tiled, const Node *node, LevelLayer *layer)
{
    bool ok = true;
    for (NodeList list = fb_list_nodes(node, "object", "objects");
         fb_can_read_on(tiled->reader) && fb_next_node(&list);)
        ok &= read_object(tiled, &list.node, layer);
    bool sortsByHeight = fb_node_choice(node, "draworder", FB_LIST("topdown", "index"), 0) == 0;
    if (sortsByHeight && layer->decals.count)
        SDL_qsort(layer->decals.items, (size_t)layer->decals.count, sizeof(Decal), compare_heights);
    return ok;
}

/* They are drawn on the picture at its own size, and the tile may be stretched to fill its cell. */
static void stretch_shapes(SolidShapes *shapes, int first, const Tile *tile, bool transposed)
{
    SDL_FPoint scale = { tile->size.x / (float)tile->cutout.rect.w, tile->size.y / (float)tile->cutout.rect.h };
    if (transposed)
        scale = (SDL_FPoint){ scale.y, scale.x };
    for (int i = first; i < shapes->count; i++) {
        SolidShape *shape = &shapes->items[i];
        shape->box = fb_place_box(shape->box, scale, (SDL_FPoint){ 0, 0 });
        shape->leftY *= scale.y;
        shape->rightY *= scale.y;
    }
}

static bool read_shapes(TiledReader *tiled, const Node *group, Tile *tile, bool transposed)
{
    SolidShapes *shapes = &tiled->reader->level->shapes;
    int first = shapes->count;
    for (NodeList list = fb_list_nodes(group, "object", "objects"); fb_next_node(&list);) {
        ObjectDraft draft;
        if (!fb_read_object_draft(tiled, &list.node, false, &draft))
            return false;
        FB_LevelObject object = place_draft(&list.node, &draft, (SDL_FPoint){ 0, 0 });
        Solidity solidity = fb_read_solidity(object.type, object.properties);
        if (solidity.verdict == VERDICT_PASSABLE)
            continue;
        if (!place_outline(tiled->reader, &draft, &tiled->scratch, &object) ||
            !fb_add_object_shapes(shapes, &object, transposed, solidity.oneWay))
            return fb_fail_at_node(&list.node);
    }
    stretch_shapes(shapes, first, tile, transposed);
    tile->firstShape[transposed] = first;
    tile->shapeCount[transposed] = shapes->count - first;
    return true;
}

bool fb_read_tile_shapes(TiledReader *tiled, const Node *group, Tile *tile)
{
    int errors = tiled->reader->problems->errorCount;
    if (!read_shapes(tiled, group, tile, false) || tiled->reader->problems->errorCount > errors)
        return false;
    return read_shapes(tiled, group, tile, true);
}
