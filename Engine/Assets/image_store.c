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
    store->atlas.pages.side = ATLAS_PAGE_SIDE;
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
    fb_free_registry(&store->registry);
    fb_free_atlas(&store->atlas.pages);
    fb_free_watcher(&store->watcher);
    fb_free_files(&store->files);
    SDL_free(store);
}

/* Takes the caller's use of the image. That one alone is no use of the file, or neither would ever go. */
static void set_image(ImageFile *file, Image *image)
{
    if (file->image)
        fb_release_asset(&file->image->asset);
    file->image = image;
    if (image)
        image->file = &file->asset;
}

static void destroy_file(Asset *asset)
{
    ImageFile *file = (ImageFile *)asset;
    set_image(file, NULL);
    if (file->original)
        fb_release_asset(&file->original->asset);
    fb_release_watch(file->watch);
    SDL_free(file->problem);
    SDL_free(file);
}

static const AssetType FILE_TYPE = { .name = "image file", .Destroy = destroy_file };
static const AssetType RECOLORED_TYPE = { .name = "recoloured image file", .Destroy = destroy_file };

static Image *read_image(const Files *files, const char *path)
{
    return fb_create_image(fb_read_image(files, path), (Palette){ 0 });
}

static ImageFile *add_file(ImageStore *store, const char *path, AssetKey key)
{
    ImageFile *file = NEW(ImageFile);
    if (!file)
        return NULL;
    file->watch = fb_watch_file(&store->watcher, path);
    if (file->watch)
        set_image(file, read_image(&store->files, path));
    if (!file->image) {
        destroy_file(&file->asset);
        return NULL;
    }
    return fb_add_asset(&store->registry, &file->asset, &FILE_TYPE, key) ? file : NULL;
}

/* Images are told apart by their real paths, so two spellings of one file share its pixels. */
static bool find_key_of_path(const ImageStore *store, const char *path, AssetKey *key)
{
    char *real = store->files.reader.Open ? fb_copy_string(path) : fb_real_path(path);
    if (!real)
        return false;
    *key = fb_extend_key(fb_asset_key(&FILE_TYPE, real), "path", 4);
    SDL_free(real);
    return true;
}

bool fb_holds_found_image(ImageStore *store, const char *path)
{
    AssetKey key = 0;
    return find_key_of_path(store, path, &key) && fb_find_asset(&store->registry, &FILE_TYPE, key);
}

static ImageFile *load_by_path(ImageStore *store, const char *path)
{
    AssetKey key = 0;
    if (!find_key_of_path(store, path, &key))
        return NULL;
    ImageFile *file = (ImageFile *)fb_find_asset(&store->registry, &FILE_TYPE, key);
    return file ? file : add_file(store, path, key);
}

static ImageFile *load_by_name(ImageStore *store, const char *name)
{
    AssetKey key = fb_asset_key(&FILE_TYPE, name);
    ImageFile *file = (ImageFile *)fb_find_asset(&store->registry, &FILE_TYPE, key);
    if (file)
        return file;
    char *path = fb_find_file(&store->files, name, NULL);
    file = path ? load_by_path(store, path) : NULL;
    SDL_free(path);
    return file && fb_add_asset_key(&file->asset, key) ? file : NULL;
}

static Image *recolor_latest(const ImageFile *file)
{
    return fb_create_recolored_image(file->original->image, (Palette){ file->swaps, file->swapCount, file->colorKey });
}

static Image *image_in_colors(ImageStore *store, ImageFile *original, Palette palette)
{
    if (!original || !fb_changes_colors(palette))
        return original ? original->image : NULL;
    size_t size = (size_t)palette.count * sizeof *palette.swaps;
    AssetKey key = fb_extend_key(original->asset.keys.items[0], palette.swaps, size);
    key = fb_extend_key(key, &palette.colorKey, sizeof palette.colorKey);
    ImageFile *file = (ImageFile *)fb_find_asset(&store->registry, &RECOLORED_TYPE, key);
    if (file)
        return file->image;

    file = fb_allocate(1, sizeof *file + size);
    if (!file)
        return NULL;
    if (size > 0)
        SDL_memcpy(file->swaps, palette.swaps, size);
    file->colorKey = palette.colorKey;
    file->swapCount = palette.count;
    file->original = original;
    fb_retain_asset(&original->asset);
    set_image(file, recolor_latest(file));
    if (!file->image) {
        destroy_file(&file->asset);
        return NULL;
    }
    return fb_add_asset(&store->registry, &file->asset, &RECOLORED_TYPE, key) ? file->image : NULL;
}

Image *fb_load_found_image(ImageStore *store, const char *path, Palette palette)
{
    return image_in_colors(store, load_by_path(store, path), palette);
}

Image *fb_load_image(ImageStore *store, const char *name, Palette palette)
{
    return image_in_colors(store, load_by_name(store, name), palette);
}

ImageFile *fb_next_image_file(const ImageStore *store, int *cursor)
{
    return (ImageFile *)fb_next_asset(&store->registry, &FILE_TYPE, cursor);
}

static bool replace_image(ImageFile *file, Image *image)
{
    if (!image)
        return false;
    file->image->replaced = true;
    set_image(file, image);
    return true;
}

/* A lack of memory is no problem of the file, which still counts as changed, and is tried again. */
static bool read_again(const Files *files, ImageFile *file)
{
    MemoryMark mark = fb_mark_memory();
    Image *image = read_image(files, file->watch->path);
    char *problem = image ? NULL : fb_copy_string(FB_GetError());
    if (!image && !fb_check_memory(mark)) {
        SDL_free(problem);
        return false;
    }
    file->watch->stamp = file->watch->latestStamp;
    SDL_free(file->problem);
    file->problem = problem;
    return replace_image(file, image);
}

bool fb_replace_changed_images(ImageStore *store)
{
    bool anyReplaced = false;
    ImageFile *file = NULL;
    for (int cursor = 0; (file = fb_next_image_file(store, &cursor));)
        if (fb_has_changed(file->watch))
            anyReplaced |= read_again(&store->files, file);
    for (int cursor = 0; (file = (ImageFile *)fb_next_asset(&store->registry, &RECOLORED_TYPE, &cursor));)
        if (file->image->original->replaced)
            anyReplaced |= replace_image(file, recolor_latest(file));
    return anyReplaced;
}

bool fb_reload_images(ImageStore *store)
{
    fb_check_all_watches(&store->watcher);
    return fb_replace_changed_images(store);
}

const char *fb_image_problem(const ImageStore *store)
{
    /* One that has no uses has been dropped from its bank or folder, and may well be deleted. */
    const ImageFile *file = NULL;
    for (int cursor = 0; (file = fb_next_image_file(store, &cursor));)
        if (file->problem && file->asset.uses > 0)
            return file->problem;
    return NULL;
}

void fb_forget_cutouts(ImageFile *file)
{
    Image *uncut = fb_create_image(fb_share_surface(file->image->pixels), (Palette){ 0 });
    if (uncut)
        set_image(file, uncut);
}
