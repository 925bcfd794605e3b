/* Entities, and the fields that they and levels have. */
#include "Core/geometry.h"
#include "Formats/Levels/ldtk.h"

static bool read_value(LdtkReader *ldtk, JsonAt value, const LevelLayer *layer, FB_Property *property)
{
    LevelReader *reader = ldtk->reader;
    JsonAt target = fb_json_member(&value, "entityIid");
    JsonAt column = fb_json_member(&value, "cx");
    if (json_is_array(value.json)) {
        int count = fb_json_length(value);
        bool ok = fb_begin_properties(reader, count, (FB_Properties){ 0 }, &property->members);
        for (int i = 0; ok && i < count; i++)
            ok = read_value(ldtk, fb_json_element(&value, i), layer, fb_add_property(reader, &property->members, ""));
        return ok;
    }
    if (column.json) {
        SDL_FPoint cell = { (float)fb_json_int(column, -MAX_GRID_SIDE, MAX_GRID_SIDE, 0) + 0.5F,
                            (float)fb_json_int(fb_json_member(&value, "cy"), -MAX_GRID_SIDE, MAX_GRID_SIDE, 0) + 0.5F };
        property->point = fb_multiply(cell, reader->level->facts.tileSize);
        if (layer)
            property->point = (SDL_FPoint){ layer->offset.x + cell.x * (float)layer->cellSize.x,
                                            layer->offset.y + cell.y * (float)layer->cellSize.y };
    }
    if (target.json) {
        property->text = fb_keep_level_text(reader, fb_json_text(target, ""));
        if (!fb_note_reference(reader, property))
            return false;
    }
    return fb_set_property_json(reader, property, value.json);
}

/* A field that is null is left out, so that a game's fallback serves. */
bool fb_read_ldtk_fields(LdtkReader *ldtk, const JsonAt *owner, const LevelLayer *layer, FB_Properties *properties)
{
    LevelReader *reader = ldtk->reader;
    JsonAt fields = fb_json_member(owner, "fieldInstances");
    JsonAt tags = fb_json_member(owner, "__tags");
    int fieldCount = fb_json_length(fields);
    int tagCount = fb_json_length(tags);
    if (!fb_begin_properties(reader, fieldCount + tagCount, (FB_Properties){ 0 }, properties))
        return fb_fail_at_json(fields);
    for (int i = 0; i < fieldCount; i++) {
        JsonAt field = fb_json_element(&fields, i);
        JsonAt value = fb_json_member(&field, "__value");
        const char *name = fb_json_text(fb_json_member(&field, "__identifier"), "");
        if (value.json && !read_value(ldtk, value, layer, fb_add_property(reader, properties, name)))
            return fb_fail_at_json(field);
    }
    for (int i = 0; i < tagCount; i++) {
        const char *tag = fb_json_text(fb_json_element(&tags, i), "");
        fb_set_property_text(reader, fb_add_property(reader, properties, tag), "true");
    }
    return true;
}

static int read_int(const JsonAt *owner, const char *key)
{
    return fb_json_int(fb_json_member(owner, key), 0, MAX_LEVEL_PLACE, 0);
}

/* Modes that repeat, crop or slice the picture are drawn as the nearest that does not. */
static SDL_FPoint shown_size(LdtkReader *ldtk, const JsonAt *entity, SDL_FPoint own, SDL_FRect box)
{
    JsonAt definitions = fb_json_member(&ldtk->defs, "entities");
    JsonAt definition = fb_find_ldtk_definition(&definitions, read_int(entity, "defUid"));
    const char *mode = fb_json_text(fb_json_member(&definition, "tileRenderMode"), "FitInside");
    if (fb_list_has(FB_LIST("FullSizeCropped", "FullSizeUncropped"), mode))
        return own;
    if (!fb_same_text(mode, "FitInside"))
        return (SDL_FPoint){ box.w, box.h };
    float scale = SDL_min(box.w / own.x, box.h / own.y);
    return (SDL_FPoint){ own.x * scale, own.y * scale };
}

static bool read_picture(LdtkReader *ldtk, const JsonAt *entity, LevelLayer *layer, const FB_LevelObject *object,
                         SDL_FPoint pivot)
{
    JsonAt json = fb_json_member(entity, "__tile");
    JsonAt uid = fb_json_member(&json, "tilesetUid");
    if (!uid.json)
        return true;
    const LdtkTileset *tileset = fb_load_ldtk_tileset(ldtk, uid, false);
    if (!tileset)
        return false;
    SDL_Rect rect = { read_int(&json, "x"), read_int(&json, "y"), read_int(&json, "w"), read_int(&json, "h") };
    if (!tileset->image || !SDL_IntersectRect(&rect, &tileset->image->pixels->clip_rect, &rect))
        return true;
    const Tile *tile = fb_add_tile(ldtk->reader, NULL, 0, tileset->image, rect);
    if (!tile)
        return fb_fail_at_json(json);
    SDL_FPoint size = shown_size(ldtk, entity, tile->size, object->box);
    SDL_FPoint corner = fb_subtract(fb_subtract(object->position, layer->offset), fb_multiply(size, pivot));
    Decal decal = {
        .tile = tile, .box = { corner.x, corner.y, size.x, size.y }, .alpha = 255, .object = ldtk->reader->objects.count
    };
    return ARRAY_PUSH(layer->decals, decal) || fb_fail_at_json(json);
}

static bool read_entity(LdtkReader *ldtk, const JsonAt *entity, LevelLayer *layer)
{
    LevelReader *reader = ldtk->reader;
    if (!fb_json_require(fb_json_member(entity, "px")))
        return false;
    SDL_FPoint place = { (float)fb_read_ldtk_pair(entity, "px", 0, 0), (float)fb_read_ldtk_pair(entity, "px", 1, 0) };
    SDL_FPoint pivot = { (float)fb_read_ldtk_pair(entity, "__pivot", 0, 0),
                         (float)fb_read_ldtk_pair(entity, "__pivot", 1, 0) };
    SDL_FPoint size = { (float)read_int(entity, "width"), (float)read_int(entity, "height") };
    SDL_FPoint position = fb_add(place, layer->offset);
    FB_LevelObject object = { .id = fb_keep_level_text(reader, fb_json_text(fb_json_member(entity, "iid"), "")),
                              .type =
                                  fb_keep_level_text(reader, fb_json_text(fb_json_member(entity, "__identifier"), "")),
                              .position = position,
                              .box = { position.x - pivot.x * size.x, position.y - pivot.y * size.y, size.x, size.y } };
    if (!fb_read_ldtk_fields(ldtk, entity, layer, &object.properties) ||
        !read_picture(ldtk, entity, layer, &object, pivot))
        return false;
    object.name = FB_GetPropertyText(object.properties, "name", "");
    return fb_add_level_object(reader, object) || fb_fail_at_json(*entity);
}

bool fb_read_ldtk_entities(LdtkReader *ldtk, const JsonAt *instance, LevelLayer *layer)
{
    JsonAt entities = fb_json_member(instance, "entityInstances");
    for (int i = 0, count = fb_json_length(entities); i < count; i++) {
        JsonAt entity = fb_json_element(&entities, i);
        if (!read_entity(ldtk, &entity, layer))
            return false;
    }
    return true;
}
