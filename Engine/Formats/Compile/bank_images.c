/*
 * A bank's images, sized from their headers before they are decoded. Once they come to much memory, a stand-in that has
 * only the size takes each one's place, until the bank and all its imports are known to be within the limits.
 */
#include "Core/error.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Compile/compilation.h"
#include "Image/image_header.h"

enum { MOST_PIXELS_DECODED_EARLY = 4096 * 2048 };

/* A set's colour swaps change an image in place, and the bank's page must stay as it is. */
static Image *image_of_page(SDL_Surface *page, Palette palette)
{
    if (!palette.count) {
        page->refcount++;
        return fb_create_image(page, palette);
    }
    SDL_Surface *copy = fb_create_surface(page->w, page->h);
    if (copy)
        fb_copy_pixels(page, (SDL_Rect){ 0, 0, page->w, page->h }, false, copy, (SDL_Point){ 0, 0 });
    return fb_create_image(copy, palette);
}

static CountedImage *find_counted(Compilation *compilation, const char *found)
{
    const char *identity = fb_identify_file(compilation, found);
    uint32_t number = identity ? fb_find_name(&compilation->imageFiles, identity) : 0;
    return number ? &compilation->images.items[number - 1] : NULL;
}

static Image *stand_in_for(BankScope *scope, JsonAt at, const char *found, CountedImage *counted)
{
    if (!counted->standIn) {
        SDL_Surface *empty =
            SDL_CreateRGBSurfaceWithFormatFrom(NULL, counted->size.x, counted->size.y, 32, 0, SDL_PIXELFORMAT_RGBA32);
        counted->standIn = fb_create_image(empty, (Palette){ 0 });
        counted->path = fb_arena_string(scope->arena, found);
        counted->namedIn = at.file;
        counted->place = fb_json_place(at, scope->arena);
    }
    if (!counted->standIn)
        fb_set_memory_error();
    return counted->standIn;
}

static Image *image_of_file(BankScope *scope, JsonAt at, const char *found)
{
    Compilation *compilation = scope->compilation;
    const Source *source = compilation->source;
    /* One that is in the store costs nothing more, and need not be the size that its file is now. */
    bool waits = compilation->pixelCount > MOST_PIXELS_DECODED_EARLY && !fb_holds_found_image(source->store, found);
    CountedImage *counted = waits ? find_counted(compilation, found) : NULL;
    return counted ? stand_in_for(scope, at, found, counted)
                   : fb_load_found_image(source->store, found, source->palette);
}

Image *fb_load_bank_image(BankScope *scope, JsonAt at, const char *path, char **found)
{
    Source *source = scope->compilation->source;
    SDL_Surface *page = fb_find_page(scope->bank, path);
    Image *cached = page ? fb_cached_page_image(scope->compilation->cache, page) : NULL;
    if (page)
        return cached ? cached : image_of_page(page, source->palette);

    *found = fb_find_from_bank(scope, path);
    Image *image = *found ? image_of_file(scope, at, *found) : NULL;
    if (image)
        fb_retain_image(image);
    else if (*found)
        fb_source_watch(source, *found);
    else
        fb_watch_for_missing(scope, path);
    return image;
}

static bool decode_counted(Compilation *compilation, CountedImage *counted)
{
    Source *source = compilation->source;
    Image *image = fb_load_found_image(source->store, counted->path, source->palette);
    if (image && image->pixels->w == counted->size.x && image->pixels->h == counted->size.y) {
        counted->decoded = image;
        return true;
    }
    if (image)
        fb_set_error("%s: it changed while it was being read", counted->path);
    fb_add_problem(compilation->loader.problems, SEVERITY_ERROR, counted->namedIn, counted->place, "%s", FB_GetError());
    fb_source_watch(source, counted->path);
    return false;
}

/* `numbers` gives a stand-in's number among the counted images, by its address. */
static void replace_stand_ins(const Compilation *compilation, const IdMap *numbers)
{
    Source *source = compilation->source;
    for (int i = 0; i < source->images.count; i++) {
        Image **image = &source->images.items[i];
        uint32_t number = fb_id_map_get(numbers, (uintptr_t)*image);
        if (number) {
            fb_release_image(*image);
            *image = compilation->images.items[number - 1].decoded;
            fb_retain_image(*image);
        }
    }
}

void fb_decode_waiting_images(Compilation *compilation)
{
    IdMap numbers = { 0 };
    bool ok = true;
    for (int i = 0; i < compilation->images.count; i++) {
        CountedImage *counted = &compilation->images.items[i];
        if (!counted->standIn)
            continue;
        compilation->arena.failed |= !fb_id_map_set(&numbers, (uintptr_t)counted->standIn, (uint32_t)i + 1);
        ok = !compilation->stopped && !compilation->arena.failed && decode_counted(compilation, counted) && ok;
    }
    if (ok)
        replace_stand_ins(compilation, &numbers);
    else
        compilation->source->animations.count =
            0; /* the editor shows what a faulty bank has, and these have no pixels */
    for (int i = 0; i < compilation->images.count; i++)
        fb_release_image(compilation->images.items[i].standIn);
    fb_free_id_map(&numbers);
}

/* False for a file that will not load, which is reported when it is wanted. An imported GIF is drawn, not decoded. */
static bool read_size(const Compilation *compilation, const char *found, PathRole role, SDL_Point *imageSize)
{
    size_t size = 0;
    void *bytes = fb_read_file(compilation->loader.files, found, &size);
    ImageHeader header;
    bool ok =
        bytes && fb_check_image_header(bytes, size, &header) && (role == PATH_OF_IMAGE || header.format != IMAGE_GIF);
    if (ok)
        *imageSize = (SDL_Point){ header.width, header.height };
    SDL_free(bytes);
    return ok;
}

/* 0 for a file that was counted already, or is no image. */
static int pixels_claimed(BankScope *scope, const char *path, PathRole role)
{
    const SDL_Surface *page = fb_find_page(scope->bank, path);
    if (page)
        return page->w * page->h;

    Compilation *compilation = scope->compilation;
    char *found = fb_find_from_bank(scope, path);
    const char *identity = found ? fb_identify_file(compilation, found) : NULL;
    CountedImage counted = { 0 };
    if (identity && !fb_find_name(&compilation->imageFiles, identity) &&
        read_size(compilation, found, role, &counted.size) &&
        fb_had_memory(scope, ARRAY_RESERVE(compilation->images, compilation->images.count + 1) &&
                                 fb_add_name(&compilation->imageFiles, identity)))
        compilation->images.items[compilation->images.count++] = counted;
    SDL_free(found);
    return counted.size.x * counted.size.y;
}

typedef struct Census {
    BankScope *scope;
    Names paths;
} Census;

/* Imports count too, because a bare sheet is decoded to find its grid. */
static bool count_image(void *context, JsonAt at, PathRole role)
{
    Census *census = context;
    BankScope *scope = census->scope;
    const char *path = json_string_value(at.json);
    if (role == PATH_OF_SOUND || fb_find_name(&census->paths, path))
        return true;
    return fb_had_memory(scope, fb_add_name(&census->paths, path)) &&
           fb_count_toward(scope, at, &scope->compilation->pixelCount, pixels_claimed(scope, path, role),
                           MAX_SOURCE_PIXELS, "pixels in all its images");
}

void fb_count_image_pixels(BankScope *scope, const JsonAt *root)
{
    Census census = { .scope = scope };
    fb_visit_paths(root, count_image, &census);
    fb_free_names(&census.paths);
}
