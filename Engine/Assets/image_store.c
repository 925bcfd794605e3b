#include "Assets/image_store.h"

#include "Core/error.h"
#include "Image/decode.h"

enum { ATLAS_PAGE_SIDE = 1024 };

ImageStore *fb_create_image_store(const char *assetRoot, FB_AssetReader reader)
{
    ImageStore *store = NEW(ImageStore);
    if (!store || !fb_init_files(&store->files, assetRoot, reader)) {
        SDL_free(store);
        return NULL;
    }
    store->references = 1;
    store->watcher.files = &store->files;
    store->atlas.packer.side = ATLAS_PAGE_SIDE;
    return store;
}

void fb_retain_image_store(ImageStore *store)
{
    store->references++;
}

void fb_release_image_store(ImageStore *store)
{
    if (!store || --store->references > 0)
        return;
    for (int i = 0; i < store->images.count; i++) {
        fb_release_image(store->images.items[i].image);
        SDL_free(store->images.items[i].problem);
    }
    ARRAY_FREE(store->images);
    fb_free_names(&store->keys);
    fb_free_id_map(&store->imageNumbers);
    fb_free_arena(&store->arena);
    fb_free_atlas(&store->atlas);
    fb_free_watcher(&store->watcher);
    fb_free_files(&store->files);
    SDL_free(store);
}

bool fb_check_palette(Palette palette)
{
    if (!fb_check_array("colorSwaps", palette.swaps, palette.count))
        return false;
    for (int i = 0; i < palette.count; i++)
        if ((palette.swaps[i].from | palette.swaps[i].to) > 0xFFFFFF)
            return FAIL("colour swap %d has more than six hex digits: write colours as 0xRRGGBB", i);
    return true;
}

bool fb_same_palette(Palette a, Palette b)
{
    return a.count == b.count && (!a.count || SDL_memcmp(a.swaps, b.swaps, (size_t)a.count * sizeof *a.swaps) == 0);
}

Image *fb_create_image(SDL_Surface *pixels, Palette palette)
{
    Image *image = pixels ? NEW(Image) : NULL;
    if (!image) {
        SDL_FreeSurface(pixels);
        return NULL;
    }
    fb_swap_colors(pixels, palette.swaps, palette.count);
    *image = (Image){ .references = 1, .pixels = pixels };
    return image;
}

void fb_retain_image(Image *image)
{
    image->references++;
}

void fb_release_image(Image *image)
{
    if (!image || --image->references > 0)
        return;
    for (int i = 0; i < image->cutouts.count; i++)
        fb_release_page(image->cutouts.items[i].page);
    ARRAY_FREE(image->cutouts);
    fb_free_id_map(&image->cutoutNumbers);
    SDL_FreeSurface(image->pixels);
    SDL_free(image);
}

static uint32_t key_number(ImageStore *store, const char *kind, const char *name, Palette palette)
{
    uint64_t colors = fb_hash_bytes(palette.swaps, (size_t)palette.count * sizeof *palette.swaps);
    char *key = fb_format("%s %llx %s", kind, (unsigned long long)colors, name);
    uint32_t number = key ? fb_add_name(&store->keys, key) : 0;
    SDL_free(key);
    return number;
}

static uint32_t read_into_store(ImageStore *store, const char *path, Palette palette)
{
    StoredImage stored = { .stamp = fb_file_info(&store->files, path).stamp };
    stored.image = fb_create_image(fb_read_image(&store->files, path), palette);
    if (!stored.image)
        return 0;

    store->arena.failed = false;
    stored.path = fb_arena_string(&store->arena, path);
    stored.palette = (Palette){ ARENA_COPY(&store->arena, palette.swaps, palette.count), palette.count };
    if (store->arena.failed || !ARRAY_PUSH(store->images, stored)) {
        fb_release_image(stored.image);
        return 0;
    }
    return (uint32_t)store->images.count;
}

/* Images are told apart by their real paths, so two spellings of one file share its pixels. */
static uint32_t key_of_path(ImageStore *store, const char *path, Palette palette)
{
    char *real = store->files.reader.Open ? fb_copy_string(path) : fb_real_path(path);
    uint32_t key = real ? key_number(store, "path", real, palette) : 0;
    SDL_free(real);
    return key;
}

bool fb_holds_found_image(ImageStore *store, const char *path, Palette palette)
{
    uint32_t key = key_of_path(store, path, palette);
    return key && fb_id_map_get(&store->imageNumbers, key);
}

static uint32_t image_number_at(ImageStore *store, const char *path, Palette palette)
{
    uint32_t key = key_of_path(store, path, palette);
    if (!key)
        return 0;
    uint32_t number = fb_id_map_get(&store->imageNumbers, key);
    if (!number)
        number = read_into_store(store, path, palette);
    return number && fb_id_map_set(&store->imageNumbers, key, number) ? number : 0;
}

Image *fb_load_found_image(ImageStore *store, const char *path, Palette palette)
{
    uint32_t number = image_number_at(store, path, palette);
    return number ? store->images.items[number - 1].image : NULL;
}

Image *fb_load_image(ImageStore *store, const char *name, Palette palette)
{
    uint32_t key = key_number(store, "name", name, palette);
    if (!key)
        return NULL;
    uint32_t number = fb_id_map_get(&store->imageNumbers, key);
    if (!number) {
        char *path = fb_find_file(&store->files, name, NULL);
        number = path ? image_number_at(store, path, palette) : 0;
        SDL_free(path);
    }
    return number && fb_id_map_set(&store->imageNumbers, key, number) ? store->images.items[number - 1].image : NULL;
}

static bool reload_if_changed(const Files *files, StoredImage *stored)
{
    uint64_t stamp = fb_file_info(files, stored->path).stamp;
    if (stamp == stored->stamp)
        return false;

    MemoryMark mark = fb_mark_memory();
    Image *image = fb_create_image(fb_read_image(files, stored->path), stored->palette);
    if (!image && !fb_check_memory(mark))
        return false;
    stored->stamp = stamp;
    SDL_free(stored->problem);
    stored->problem = image ? NULL : fb_copy_string(FB_GetError());
    if (!image)
        return false;
    stored->image->replaced = true;
    fb_release_image(stored->image);
    stored->image = image;
    return true;
}

bool fb_reload_images(ImageStore *store)
{
    fb_check_all_watches(&store->watcher);
    bool anyReplaced = false;
    for (int i = 0; i < store->images.count; i++)
        anyReplaced |= reload_if_changed(&store->files, &store->images.items[i]);
    return anyReplaced;
}

const char *fb_image_problem(const ImageStore *store)
{
    /* One that only the store still holds has been dropped from its bank or folder, and may well be deleted. */
    for (int i = 0; i < store->images.count; i++)
        if (store->images.items[i].problem && store->images.items[i].image->references > 1)
            return store->images.items[i].problem;
    return NULL;
}

bool fb_cut_image(ImageStore *store, Image *image, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    /* Sides are at most 16384, so each number fits 15 bits. */
    uint64_t key = (uint64_t)rotated << 60 | (uint64_t)rect.x << 45 | (uint64_t)rect.y << 30 | (uint64_t)rect.w << 15 |
                   (uint64_t)rect.h;
    uint32_t number = fb_id_map_get(&image->cutoutNumbers, key);
    if (number) {
        *cutout = image->cutouts.items[number - 1];
        return true;
    }
    if (!ARRAY_RESERVE(image->cutouts, image->cutouts.count + 1) ||
        !fb_add_to_atlas(&store->atlas, image->pixels, rect, rotated, cutout))
        return false;
    image->cutouts.items[image->cutouts.count++] = *cutout;
    return fb_id_map_set(&image->cutoutNumbers, key, (uint32_t)image->cutouts.count);
}
