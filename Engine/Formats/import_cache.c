#include "Formats/import_cache.h"

typedef struct CachedImport {
    char *key;
    Source *reads; /* knows the files that it was made from */
    Problems problems;
    Bank *bank;            /* NULL if it did not load, which is tried again each time */
    ARRAY(Image *) images; /* of its pages, which keep their places in the atlas */
    bool used;
} CachedImport;

static void destroy_import(CachedImport *import)
{
    for (int i = 0; i < import->images.count; i++)
        fb_release_image(import->images.items[i]);
    ARRAY_FREE(import->images);
    FB_DestroyBank(import->bank);
    fb_free_problems(&import->problems);
    fb_destroy_source(import->reads);
    SDL_free(import->key);
    SDL_free(import);
}

static char *key_of(const FB_AnimationFile *file)
{
    char *key = fb_format("%dx%d %d %x %d %d %s", file->frameSize.x, file->frameSize.y, (int)file->cut,
                          (unsigned)file->colorKey, file->joinFacings, file->layers != NULL, file->path);
    for (const char *const *layer = file->layers; key && layer && *layer; layer++) {
        char *longer = fb_format("%d:%s %s", (int)SDL_strlen(*layer), *layer, key);
        SDL_free(key);
        key = longer;
    }
    return key;
}

/* A page that there is no memory for is merely not cached. */
static void make_images(CachedImport *import)
{
    for (int i = 0; import->bank && i < import->bank->pages.count; i++) {
        Image *image = fb_create_image(fb_share_surface(import->bank->pages.items[i]), (Palette){ 0 });
        if (image && !ARRAY_PUSH(import->images, image))
            fb_release_image(image);
    }
}

static CachedImport *add_import(ImportCache *cache, ImageStore *store, const FB_AnimationFile *file, const char *key,
                                PixelClaim *claim)
{
    CachedImport *import = ARRAY_RESERVE(cache->imports, cache->imports.count + 1) ? NEW(CachedImport) : NULL;
    if (!import)
        return NULL;
    cache->imports.items[cache->imports.count++] = import;
    import->key = fb_copy_string(key);
    import->reads = import->key ? fb_create_source(store, (Palette){ 0 }) : NULL;
    if (!import->reads)
        return NULL;
    import->bank =
        fb_load_bank(&(Loader){ &store->files, &import->problems, import->reads, claim, cache->wording }, file);
    make_images(import);
    return import;
}

/* An edit can come between two polls of the watcher. */
static bool is_current(const CachedImport *import)
{
    for (int i = 0; i < import->reads->watched.count; i++)
        fb_check_watch(import->reads->watched.items[i].watch);
    return !fb_source_has_changed(import->reads);
}

static CachedImport *find_current(const ImportCache *cache, const char *key)
{
    for (int i = 0; i < cache->imports.count; i++) {
        CachedImport *import = cache->imports.items[i];
        if (import->bank && fb_same_text(import->key, key) && is_current(import))
            return import;
    }
    return NULL;
}

static bool share_watches(Source *to, const Source *from)
{
    for (int i = 0; i < from->watched.count; i++) {
        if (!ARRAY_PUSH(to->watched, from->watched.items[i]))
            return false;
        fb_retain_watch(from->watched.items[i].watch);
    }
    return true;
}

const Bank *fb_load_cached_bank(ImportCache *cache, Source *source, const FB_AnimationFile *file, Problems *problems,
                                PixelClaim *claim)
{
    char *key = key_of(file);
    CachedImport *import = key ? find_current(cache, key) : NULL;
    if (key && !import)
        import = add_import(cache, source->store, file, key, claim);
    SDL_free(key);
    if (!import || !share_watches(source, import->reads)) {
        fb_report_failure(problems, file->path, NULL);
        return NULL;
    }
    fb_copy_problems(problems, &import->problems);
    import->used = import->bank != NULL;
    return import->bank;
}

Image *fb_cached_page_image(const ImportCache *cache, const SDL_Surface *page)
{
    for (int i = 0; i < cache->imports.count; i++) {
        const CachedImport *import = cache->imports.items[i];
        for (int j = 0; j < import->images.count; j++) {
            Image *image = import->images.items[j];
            if (image->pixels == page) {
                fb_retain_image(image);
                return image;
            }
        }
    }
    return NULL;
}

void fb_trim_import_cache(ImportCache *cache)
{
    int kept = 0;
    for (int i = 0; i < cache->imports.count; i++) {
        CachedImport *import = cache->imports.items[i];
        if (import->used) {
            import->used = false;
            cache->imports.items[kept++] = import;
        } else {
            destroy_import(import);
        }
    }
    cache->imports.count = kept;
}

void fb_free_import_cache(ImportCache *cache)
{
    for (int i = 0; i < cache->imports.count; i++)
        destroy_import(cache->imports.items[i]);
    ARRAY_FREE(cache->imports);
}
