/* A project's tilesets are read only as far as the level uses them. */
#include "Formats/Levels/ldtk.h"

static bool read_image(LdtkReader *ldtk, const JsonAt *definition, LdtkTileset *tileset, bool needed)
{
    JsonAt path = fb_json_member(definition, "relPath");
    if (!path.json)
        return true;
    tileset->image = fb_load_level_image(ldtk->reader, fb_json_text(path, ""), ldtk->project->path, 0);
    if (tileset->image)
        return true;
    if (needed)
        fb_json_error(path, "tileset \"%s\": %s", tileset->name, FB_GetError());
    else
        fb_json_warning(path, "tileset \"%s\" is not drawn: %s", tileset->name, FB_GetError());
    return !needed;
}

LdtkTileset *fb_load_ldtk_tileset(LdtkReader *ldtk, JsonAt uid, bool needed)
{
    int number = fb_json_int(uid, 0, SDL_MAX_SINT32, -1);
    JsonAt list = fb_json_member(&ldtk->defs, "tilesets");
    for (int i = 0; i < ldtk->tilesets.count; i++) {
        LdtkTileset *known = &ldtk->tilesets.items[i];
        if (known->uid != number)
            continue;
        if (known->image || !needed)
            return known;
        JsonAt definition = fb_find_ldtk_definition(&list, number);
        return read_image(ldtk, &definition, known, needed) ? known : NULL;
    }
    JsonAt definition = fb_find_ldtk_definition(&list, number);
    if (!definition.json) {
        fb_json_error(uid, "the project has no tileset with the uid %d", number);
        return NULL;
    }
    LdtkTileset tileset = { .uid = number,
                            .name = fb_json_text(fb_json_member(&definition, "identifier"), ""),
                            .side = fb_json_int(fb_json_member(&definition, "tileGridSize"), 1, MAX_TILE_SIDE, 16),
                            .spacing = fb_json_int(fb_json_member(&definition, "spacing"), 0, MAX_TILE_SIDE, 0),
                            .padding = fb_json_int(fb_json_member(&definition, "padding"), 0, MAX_TILE_SIDE, 0) };
    if (!read_image(ldtk, &definition, &tileset, needed))
        return NULL;
    if (ARRAY_PUSH(ldtk->tilesets, tileset))
        return &ldtk->tilesets.items[ldtk->tilesets.count - 1];
    fb_fail_at_json(uid);
    return NULL;
}

static bool add_to_tile(LevelReader *reader, const LdtkTileset *tileset, JsonAt id, const char *name, const char *text)
{
    Tile *tile = fb_tile_of(tileset->tiles, fb_json_int(id, 0, MAX_TILE_ID, -1) + 1);
    if (!tile)
        return true;
    FB_Properties others = tile->properties;
    if (!fb_begin_properties(reader, 1, others, &tile->properties))
        return fb_fail_at_json(id);
    fb_set_property_text(reader, fb_add_property(reader, &tile->properties, name), text);
    fb_inherit_properties(&tile->properties, others);
    return true;
}

/* A tag is a property that is true, and custom data is one named `data`. */
static bool read_tile_details(LevelReader *reader, const JsonAt *definition, const LdtkTileset *tileset)
{
    JsonAt tags = fb_json_member(definition, "enumTags");
    for (int i = 0, count = fb_json_length(tags); i < count; i++) {
        JsonAt tag = fb_json_element(&tags, i);
        JsonAt ids = fb_json_member(&tag, "tileIds");
        const char *name = fb_json_text(fb_json_member(&tag, "enumValueId"), "");
        for (int id = 0, idCount = fb_json_length(ids); id < idCount; id++)
            if (!add_to_tile(reader, tileset, fb_json_element(&ids, id), name, "true"))
                return false;
    }
    JsonAt notes = fb_json_member(definition, "customData");
    for (int i = 0, count = fb_json_length(notes); i < count; i++) {
        JsonAt note = fb_json_element(&notes, i);
        const char *text = fb_json_text(fb_json_member(&note, "data"), "");
        if (!add_to_tile(reader, tileset, fb_json_member(&note, "tileId"), "data", text))
            return false;
    }
    return true;
}

/* Unlike Tiled, LDtk counts a last tile that the image's edge cuts short. */
static int count_along(const LdtkTileset *tileset, int pixels)
{
    int step = tileset->side + tileset->spacing;
    return SDL_max(pixels - 2 * tileset->padding + step - 1, 0) / step;
}

bool fb_cut_ldtk_tiles(LdtkReader *ldtk, LdtkTileset *tileset)
{
    if (tileset->tiles || !tileset->image)
        return true;
    JsonAt list = fb_json_member(&ldtk->defs, "tilesets");
    JsonAt definition = fb_find_ldtk_definition(&list, tileset->uid);
    SDL_Rect whole = tileset->image->pixels->clip_rect;
    int step = tileset->side + tileset->spacing;
    tileset->columns = count_along(tileset, whole.w);
    tileset->tiles = fb_add_tile_table(ldtk->reader);
    if (!tileset->tiles)
        return fb_fail_at_json(definition);
    int count = tileset->columns * count_along(tileset, whole.h);
    if (count > MAX_TILE_ID) {
        fb_set_error("it has %d tiles, and the limit is %d", count, MAX_TILE_ID);
        return fb_fail_at_json(definition);
    }
    for (int i = 0; i < count; i++) {
        SDL_Point at = { tileset->padding + i % tileset->columns * step,
                         tileset->padding + i / tileset->columns * step };
        SDL_Rect rect = { at.x, at.y, SDL_min(tileset->side, whole.w - at.x), SDL_min(tileset->side, whole.h - at.y) };
        if (!fb_add_tile(ldtk->reader, tileset->tiles, i + 1, tileset->image, rect))
            return fb_fail_at_json(definition);
    }
    return read_tile_details(ldtk->reader, &definition, tileset);
}
