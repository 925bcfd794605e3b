/* Finding and loading the files that a bank names, within one budget of pixels for them all. */
#include "Core/paths.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Bank/flattening.h"
#include "Image/decode.h"

#include <string.h>

bool fb_count_toward(FlatBank *flat, JsonAt at, int *count, int more, int limit, const char *things)
{
    if (more <= limit - *count) {
        *count += more;
        return true;
    }
    fb_json_error(at, "it passes the limit of %d %s", limit, things);
    flat->stopped = true;
    return false;
}

const char *fb_find_from_bank(FlatBank *flat, const char *name, const char *referrer)
{
    return fb_keep_path(&flat->arena, fb_find_file_with(&flat->listings, &flat->source->store->files, name, referrer));
}

static void watch_in(FlatBank *flat, const char *folder, const char *name)
{
    char *path = fb_join_path(folder, name);
    fb_had_memory(flat, path && fb_source_watch(flat->source, path));
    SDL_free(path);
}

void fb_watch_for_missing(FlatBank *flat, const FlatFile *file, const char *name)
{
    watch_in(flat, flat->source->store->files.root, name);
    char *folder = fb_copy_string(file->realPath ? file->realPath : "");
    for (char *slash = folder ? strrchr(folder, '/') : NULL; slash; slash = strrchr(folder, '/')) {
        *slash = '\0';
        watch_in(flat, folder, name);
    }
    SDL_free(folder);
}

const char *fb_identify_file(FlatBank *flat, const char *path)
{
    char *real = flat->source->store->files.reader.Open ? NULL : fb_real_path(path);
    return real ? fb_keep_path(&flat->arena, real) : fb_arena_string(&flat->arena, path);
}

static bool count_pixels(FlatBank *flat, JsonAt at, int pixels)
{
    return fb_count_toward(flat, at, &flat->pixelCount, pixels, MAX_SOURCE_PIXELS, "pixels in all its images");
}

static bool count_image_file(FlatBank *flat, JsonAt at, const char *found, PathRole role)
{
    const char *identity = fb_identify_file(flat, found);
    if (!identity || fb_find_name(&flat->imageFiles, identity))
        return true;

    /* A file that will not load is reported when it is wanted. An imported GIF is drawn, not decoded. */
    ImageHeader header;
    if (!fb_read_image_header(&flat->source->store->files, found, &header) ||
        (role == PATH_OF_IMPORT && header.format == IMAGE_GIF))
        return true;
    SDL_Point size = { header.width, header.height };
    if (!count_pixels(flat, at, size.x * size.y))
        return false;
    if (!fb_holds_found_image(flat->source->store, found))
        flat->undecodedPixelCount += size.x * size.y;
    return fb_had_memory(flat, ARRAY_PUSH(flat->imageSizes, size) && fb_add_name(&flat->imageFiles, identity));
}

typedef struct Census {
    FlatBank *flat;
    const Bank *bank;
    Names paths;
} Census;

/* Imports count too, because a bare sheet is decoded to find its grid. */
static bool count_image(void *context, JsonAt at, PathRole role)
{
    Census *census = context;
    const char *path = json_string_value(at.json);
    if (role == PATH_OF_SOUND || fb_find_name(&census->paths, path))
        return true;
    if (!fb_had_memory(census->flat, fb_add_name(&census->paths, path)))
        return false;
    const SDL_Surface *page = fb_find_page(census->bank, path);
    if (page)
        return count_pixels(census->flat, at, page->w * page->h);

    const char *found = fb_find_from_bank(census->flat, path, census->bank->path);
    return !found || count_image_file(census->flat, at, found, role);
}

void fb_count_image_pixels(FlatBank *flat, const FlatFile *file)
{
    Census census = { flat, .bank = file->bank };
    fb_visit_paths(&file->root, count_image, &census);
    fb_free_names(&census.paths);
}

const Bank *fb_load_import(FlatBank *flat, JsonAt at, const FB_AnimationFile *file)
{
    ProblemsMark before = fb_mark_problems(&flat->findings->problems);
    PixelClaim claim = { .allowed = MOST_PIXELS_TAKEN_EARLY - flat->pixelCount };
    const Bank *bank = fb_load_cached_bank(flat->cache, flat->source, file, &flat->findings->problems,
                                           flat->isWithinBudget ? NULL : &claim);
    if (claim.refused) {
        fb_forget_problems_since(&flat->findings->problems, before);
        flat->hasWaitingImports = true;
        count_pixels(flat, at, (int)SDL_min(claim.wanted, MAX_SOURCE_PIXELS + 1));
    }
    return bank;
}
