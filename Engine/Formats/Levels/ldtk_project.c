/* Finds the level in its project, and reads what it has beside layers. */
#include "Formats/Levels/ldtk.h"

bool fb_is_ldtk_project(const LevelDocument *document)
{
    return json_object_get(document->root.json, "defs") && json_object_get(document->root.json, "jsonVersion");
}

bool fb_fail_at_json(JsonAt at)
{
    fb_json_error(at, "%s", FB_GetError());
    return false;
}

JsonAt fb_find_ldtk_definition(const JsonAt *list, int uid)
{
    for (int i = 0;; i++) {
        JsonAt item = fb_json_element(list, i);
        if (!item.json || fb_json_int(fb_json_member(&item, "uid"), 0, SDL_MAX_SINT32, -1) == uid)
            return item;
    }
}

double fb_read_ldtk_pair(const JsonAt *owner, const char *key, int index, double fallback)
{
    JsonAt pair = fb_json_member(owner, key);
    return fb_json_number(fb_json_element(&pair, index), -MAX_LEVEL_PLACE, MAX_LEVEL_PLACE, fallback);
}

/* LDtk's crops have fractions, and may pass the image's edge by one. */
static SDL_Rect read_crop(const JsonAt *place, const Image *image)
{
    SDL_Rect whole = image->pixels->clip_rect;
    SDL_Rect crop = { (int)fb_read_ldtk_pair(place, "cropRect", 0, 0), (int)fb_read_ldtk_pair(place, "cropRect", 1, 0),
                      (int)(fb_read_ldtk_pair(place, "cropRect", 2, whole.w) + 0.999),
                      (int)(fb_read_ldtk_pair(place, "cropRect", 3, whole.h) + 0.999) };
    return SDL_IntersectRect(&crop, &whole, &crop) ? crop : whole;
}

/* It is often only a guide to draw over, which is not shipped, so a missing one is no error. */
static bool read_background_image(LdtkReader *ldtk, const JsonAt *level)
{
    LevelReader *reader = ldtk->reader;
    JsonAt path = fb_json_member(level, "bgRelPath");
    JsonAt place = fb_json_member(level, "__bgPos");
    if (!path.json)
        return true;
    Image *image = fb_load_level_image(reader, fb_json_text(path, ""), ldtk->project->path, 0);
    if (!image) {
        fb_json_warning(path, "the background is not drawn: %s", FB_GetError());
        return true;
    }
    const Tile *tile = fb_add_tile(reader, NULL, 0, image, read_crop(&place, image));
    LevelLayer *layer = tile ? fb_add_level_layer(reader, LAYER_BACKGROUND, "background") : NULL;
    if (!layer)
        return fb_fail_at_json(path);
    layer->repeatsX = layer->repeatsY = fb_same_text(fb_json_text(fb_json_member(level, "bgPos"), ""), "Repeat");
    SDL_FRect box = { (float)fb_read_ldtk_pair(&place, "topLeftPx", 0, 0),
                      (float)fb_read_ldtk_pair(&place, "topLeftPx", 1, 0),
                      (float)fb_read_ldtk_pair(&place, "scale", 0, 1) * tile->size.x,
                      (float)fb_read_ldtk_pair(&place, "scale", 1, 1) * tile->size.y };
    if (box.w < 1 || box.h < 1)
        return true;
    return ARRAY_PUSH(layer->decals, (Decal){ .tile = tile, .box = box, .alpha = 255, .object = -1 }) ||
           fb_fail_at_json(path);
}

static int read_side(const JsonAt *level, const char *key)
{
    JsonAt side = fb_json_member(level, key);
    return fb_json_require(side) ? fb_json_int(side, 1, MAX_LEVEL_PLACE, 1) : 1;
}

static bool read_contents(LdtkReader *ldtk, const JsonAt *json)
{
    Level *level = ldtk->reader->level;
    FB_Level *facts = &level->facts;
    level->picturedArea = (SDL_Rect){ 0, 0, read_side(json, "pxWid"), read_side(json, "pxHei") };
    facts->name = fb_keep_level_text(ldtk->reader, fb_json_text(fb_json_member(json, "identifier"), ""));
    facts->bounds = (SDL_FRect){ 0, 0, (float)level->picturedArea.w, (float)level->picturedArea.h };
    float side = (float)fb_json_int(fb_json_member(&ldtk->project->root, "defaultGridSize"), 1, MAX_TILE_SIDE, 16);
    facts->tileSize = (SDL_FPoint){ side, side };
    fb_parse_level_color(fb_json_text(fb_json_member(json, "__bgColor"), ""), &facts->background);

    JsonAt layers = fb_json_member(json, "layerInstances");
    bool ok = fb_json_require(layers) && read_background_image(ldtk, json);
    for (int i = fb_json_length(layers) - 1; i >= 0 && fb_can_read_on(ldtk->reader); i--) {
        JsonAt layer = fb_json_element(&layers, i);
        ok &= fb_json_require(layer) && fb_json_is_object(layer) && fb_read_ldtk_layer(ldtk, &layer);
    }
    return ok && fb_read_ldtk_fields(ldtk, json, NULL, &facts->properties);
}

static bool read_level(LdtkReader *ldtk, const JsonAt *json)
{
    LevelReader *reader = ldtk->reader;
    JsonAt separate = fb_json_member(json, "externalRelPath");
    if (!separate.json || fb_json_member(json, "layerInstances").json)
        return read_contents(ldtk, json);
    const char *path = fb_find_level_file(reader, fb_json_text(separate, ""), ldtk->project->path);
    if (!path)
        return fb_fail_at_json(separate);
    LevelDocument document;
    bool ok = fb_open_level_document(&document, &reader->store->files, path, reader->problems);
    if (ok && document.xml) {
        fb_set_error("%s is not a level of LDtk", path);
        ok = fb_fail_at_json(separate);
    }
    ldtk->document = &document;
    if (ok)
        ok = read_contents(ldtk, &document.root);
    ldtk->document = ldtk->project;
    fb_close_level_document(&document);
    return ok;
}

typedef struct LevelSearch {
    const char *name;
    bool found, ok;
} LevelSearch;

/* Notes every name, and reads the level that is wanted. */
static void search_world(LdtkReader *ldtk, const JsonAt *world, LevelSearch *search)
{
    JsonAt levels = fb_json_member(world, "levels");
    int count = fb_json_length(levels);
    for (int i = 0; i < count; i++) {
        JsonAt level = fb_json_element(&levels, i);
        const char *name = fb_json_text(fb_json_member(&level, "identifier"), "");
        const char *iid = fb_json_text(fb_json_member(&level, "iid"), NULL);

        /* Two worlds may each have a level of one name. */
        Names *names = &ldtk->reader->level->levelNames;
        fb_add_name(names, iid && fb_find_name(names, name) ? iid : name);
        if (search->found || (search->name && !fb_same_text(name, search->name) && !fb_same_text(iid, search->name)))
            continue;
        search->found = true;
        search->ok = read_level(ldtk, &level);
    }
}

bool fb_read_ldtk_level(LevelReader *reader, const LevelDocument *project, const char *name)
{
    LdtkReader ldtk = { reader, project, project, .defs = fb_json_member(&project->root, "defs") };
    LevelSearch search = { .name = name };
    reader->level->kind = "LDtk project";
    search_world(&ldtk, &project->root, &search);
    JsonAt worlds = fb_json_member(&project->root, "worlds");
    int count = fb_json_length(worlds);
    for (int i = 0; i < count; i++) {
        JsonAt world = fb_json_element(&worlds, i);
        search_world(&ldtk, &world, &search);
    }
    ARRAY_FREE(ldtk.tilesets);
    if (search.found)
        return search.ok;

    Suggestion suggestion = { .typed = name };
    for (int i = 0; name && i < reader->level->levelNames.texts.count; i++)
        fb_offer_name(&suggestion, reader->level->levelNames.texts.items[i]);
    if (name)
        fb_set_error("there is no level \"%s\"%s", name, fb_suggestion_hint(&suggestion));
    else
        fb_set_error("it has no levels");
    return fb_fail_at_json(project->root);
}
