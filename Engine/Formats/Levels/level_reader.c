#include "Formats/Levels/level_reader.h"

#include "Core/paths.h"
#include "Formats/Import/aseprite.h"

bool fb_claim_level_bytes(LevelReader *reader, int64_t count, size_t size)
{
    reader->bytes += count * (int64_t)size;
    if (reader->bytes > MAX_LEVEL_BYTES)
        return FAIL("the level needs more than the limit of %d MiB, beside its images", MAX_LEVEL_BYTES >> 20);
    return true;
}

const char *fb_keep_level_text(LevelReader *reader, const char *text)
{
    const char *kept = *text ? fb_arena_string(&reader->level->lent, text) : NULL;
    return kept ? kept : "";
}

const char *fb_watch_level_file(LevelReader *reader, const char *path)
{
    Level *level = reader->level;
    uint32_t number = fb_find_name(&reader->watchedPaths, path);
    if (number)
        return fb_name_text(&reader->watchedPaths, number);
    if (level->watches.count == MAX_LEVEL_FILES) {
        fb_set_error("the level has more than the limit of %d files", MAX_LEVEL_FILES);
        return NULL;
    }
    if (!ARRAY_RESERVE(level->watches, level->watches.count + 1))
        return NULL;
    Watch *watch = fb_watch_file(&reader->store->watcher, path);
    if (!watch)
        return NULL;
    level->watches.items[level->watches.count++] = watch;
    return fb_name_text(&reader->watchedPaths, fb_add_name(&reader->watchedPaths, path));
}

/* Where it was meant to be, so that putting it there mends the level. */
static void watch_missing_file(LevelReader *reader, const char *name, const char *referrer)
{
    char error[ERROR_CAPACITY];
    SDL_strlcpy(error, FB_GetError(), sizeof error);
    char *folder = referrer ? fb_path_folder(referrer) : fb_copy_string(reader->store->files.root);
    char *path = folder ? fb_join_path(folder, name) : NULL;
    if (path && fb_watch_level_file(reader, path))
        fb_set_error("%s", error);
    SDL_free(path);
    SDL_free(folder);
}

const char *fb_find_level_file(LevelReader *reader, const char *name, const char *referrer)
{
    char *path = fb_find_file(&reader->store->files, name, referrer);
    if (!path) {
        watch_missing_file(reader, name, referrer);
        return NULL;
    }
    const char *kept = fb_watch_level_file(reader, path);
    SDL_free(path);
    return kept;
}

/* Takes the caller's use. NULL fails. */
static Image *hold_image(Level *level, Image *image)
{
    if (image && ARRAY_PUSH(level->images, image))
        return image;
    fb_release_image(image);
    return NULL;
}

/* The store does not count these, so the level must. */
static Image *read_aseprite_image(LevelReader *reader, const char *path, Palette palette)
{
    SDL_Surface *pixels = fb_read_aseprite_picture(&reader->store->files, path, reader->problems);
    if (pixels && !fb_claim_level_bytes(reader, 1, fb_surface_bytes(pixels))) {
        SDL_FreeSurface(pixels);
        return NULL;
    }
    return hold_image(reader->level, fb_create_image(pixels, palette));
}

static Image *read_image(LevelReader *reader, const char *path, Palette palette)
{
    if (fb_has_extension(path, "aseprite") || fb_has_extension(path, "ase"))
        return read_aseprite_image(reader, path, palette);
    Image *image = fb_load_found_image(reader->store, path, palette);
    if (image)
        fb_retain_image(image);
    return hold_image(reader->level, image);
}

Image *fb_load_level_image(LevelReader *reader, const char *name, const char *referrer, uint32_t colorKey)
{
    Level *level = reader->level;
    const char *path = fb_find_level_file(reader, name, referrer);
    if (!path)
        return NULL;
    uint64_t key = (uint64_t)fb_find_name(&reader->watchedPaths, path) << 32 | colorKey;
    uint32_t number = fb_id_map_get(&reader->imageNumbers, key);
    if (number)
        return level->images.items[number - 1];
    Image *image = read_image(reader, path, (Palette){ .colorKey = colorKey });
    return image && fb_id_map_set(&reader->imageNumbers, key, (uint32_t)level->images.count) ? image : NULL;
}

LevelLayer *fb_add_level_layer(LevelReader *reader, LayerKind kind, const char *name)
{
    Level *level = reader->level;
    if (level->layers.count == MAX_LEVEL_LAYERS) {
        fb_set_error("the level has more than the limit of %d layers", MAX_LEVEL_LAYERS);
        return NULL;
    }
    LevelLayer layer = { .kind = kind,
                         .name = fb_keep_level_text(reader, name),
                         .color = { 255, 255, 255, 255 },
                         .direction = { 1, 1 },
                         .firstObject = reader->objects.count };
    layer.path = layer.name;
    return ARRAY_PUSH(level->layers, layer) ? &level->layers.items[level->layers.count - 1] : NULL;
}

static bool is_within_world(int first, int count, int side)
{
    return (int64_t)first * side >= -MAX_LEVEL_PLACE && ((int64_t)first + count) * side <= MAX_LEVEL_PLACE;
}

bool fb_open_layer_cells(LevelReader *reader, LevelLayer *layer, SDL_Rect extent, SDL_Point cellSize)
{
    if (extent.w > MAX_GRID_SIDE || extent.h > MAX_GRID_SIDE)
        return FAIL("it spans %d by %d tiles, and the limit is %d a side", extent.w, extent.h, MAX_GRID_SIDE);
    if (!is_within_world(extent.x, extent.w, cellSize.x) || !is_within_world(extent.y, extent.h, cellSize.y))
        return FAIL("it reaches further than the limit of %d pixels from 0, 0", MAX_LEVEL_PLACE);
    layer->extent = extent;
    layer->cellSize = cellSize;
    layer->reach = (SDL_FRect){ 0, 0, (float)cellSize.x, (float)cellSize.y };
    int64_t chunks = (int64_t)(extent.w / CHUNK_SIDE + 2) * (extent.h / CHUNK_SIDE + 2);
    return fb_claim_level_bytes(reader, chunks, sizeof(Cell *)) && fb_open_tile_grid(&layer->grid, extent);
}

TileTable *fb_add_tile_table(LevelReader *reader)
{
    TileTable *table = ARENA_NEW(&reader->level->arena, TileTable, 1);
    return table && ARRAY_PUSH(reader->level->tables, table) ? table : NULL;
}

static bool make_room_for_tile(LevelReader *reader, TileTable *table, int id)
{
    if (id > MAX_TILE_ID)
        return FAIL("a tile's number would be %d, and the limit is %d", id, MAX_TILE_ID);
    if (!fb_claim_level_bytes(reader, SDL_max(id + 1 - table->count, 0), sizeof(Tile *)) ||
        !ARRAY_RESERVE(*table, id + 1))
        return false;
    while (table->count <= id)
        table->items[table->count++] = NULL;
    return true;
}

static bool cut_tile(LevelReader *reader, Image *image, SDL_Rect rect, Cutout *cutout)
{
    const SDL_Surface *pixels = image->pixels;
    if (rect.x < 0 || rect.y < 0 || rect.w < 1 || rect.h < 1 || rect.x + rect.w > pixels->w ||
        rect.y + rect.h > pixels->h)
        return FAIL("%dx%d at %d, %d is not within the image, which is %dx%d", rect.w, rect.h, rect.x, rect.y,
                    pixels->w, pixels->h);
    /* Its pixels are searched for ink, and parts may overlap without end. */
    return fb_claim_level_bytes(reader, (int64_t)rect.w * rect.h / 4, 1) &&
           fb_cut_image(&reader->store->atlas, image, rect, false, cutout);
}

Tile *fb_add_tile(LevelReader *reader, TileTable *table, int id, Image *image, SDL_Rect rect)
{
    if (!fb_claim_level_bytes(reader, 1, sizeof(Tile)) || (table && !make_room_for_tile(reader, table, id)))
        return NULL;
    Tile *tile = ARENA_NEW(&reader->level->arena, Tile, 1);
    if (!tile || (image && !cut_tile(reader, image, rect, &tile->cutout)))
        return NULL;
    tile->size = (SDL_FPoint){ (float)rect.w, (float)rect.h };
    tile->type = "";
    if (table)
        table->items[id] = tile;
    return tile;
}

bool fb_add_level_object(LevelReader *reader, FB_LevelObject object)
{
    LevelLayer *layer = &reader->level->layers.items[reader->level->layers.count - 1];
    object.layer = layer->name;
    if (!*object.id) {
        char number[16];
        SDL_snprintf(number, sizeof number, "#%d", reader->objects.count + 1);
        object.id = fb_keep_level_text(reader, number);
    }
    if (!fb_claim_level_bytes(reader, 1, sizeof object + sizeof(Decal)) || !ARRAY_PUSH(reader->objects, object))
        return false;
    layer->objectCount++;
    return true;
}
