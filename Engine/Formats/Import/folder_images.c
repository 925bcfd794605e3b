#include "Formats/Import/folder_images.h"

#include "Animation/Set/source.h"
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/plain_frames.h"
#include "Image/decode.h"
#include "Image/image_header.h"

#include <string.h>

enum { MOST_PIXELS_UNCOUNTED = 2048 * 2048 };

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const FolderImage *)a)->name, ((const FolderImage *)b)->name);
}

static int compare_series(const void *first, const void *second)
{
    const FolderImage *a = first;
    const FolderImage *b = second;
    return a->series != b->series ? (int)a->series - (int)b->series : compare_names(a, b);
}

/* 0 if memory ran out. */
static uint32_t number_prefix(Names *prefixes, const char *text, int length)
{
    char *prefix = fb_format("%.*s", length, text);
    uint32_t number = prefix ? fb_add_name(prefixes, prefix) : 0;
    SDL_free(prefix);
    return number;
}

static bool number_images(FolderImages *images)
{
    Names stems = { 0 };
    Names folders = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < images->count; i++) {
        FolderImage *image = &images->items[i];
        image->path = fb_keep_path(&images->arena, fb_join_path(images->options->path, image->name));
        image->series = number_prefix(&stems, image->name, fb_split_frame_name(image->name).stemLength);
        image->folder = number_prefix(&folders, image->name, (int)(fb_path_name(image->name) - image->name));
        ok = image->path && image->series && image->folder;
    }
    fb_free_names(&stems);
    fb_free_names(&folders);
    return ok;
}

bool fb_list_folder_images(const Loader *loader, const FB_AnimationFile *options, const Names *names,
                           FolderImages *images)
{
    *images = (FolderImages){ .loader = loader, .options = options };
    images->items = ARENA_NEW(&images->arena, FolderImage, names->texts.count);
    if (!images->items)
        return false;
    images->count = names->texts.count;
    for (int i = 0; i < images->count; i++)
        images->items[i].name = names->texts.items[i];
    SDL_qsort(images->items, (size_t)images->count, sizeof *images->items, compare_names);
    if (!number_images(images))
        return false;
    SDL_qsort(images->items, (size_t)images->count, sizeof *images->items, compare_series);
    for (int first = 0; first < images->count; first = fb_end_of_series(images, first))
        images->items[first].isAlone = fb_end_of_series(images, first) == first + 1;
    return true;
}

void fb_free_folder_images(FolderImages *images)
{
    for (int i = 0; i < images->count; i++)
        if (images->items[i].cut)
            fb_free_sheet_cut(images->items[i].cut);
    fb_free_arena(&images->arena);
}

int fb_end_of_series(const FolderImages *images, int first)
{
    int end = first + 1;
    while (end < images->count && images->items[end].series == images->items[first].series)
        end++;
    return end;
}

static bool claim_pixels_of_all(const FolderImages *images)
{
    int64_t pixels = 0;
    for (int i = 0; i < images->count; i++) {
        ImageHeader header;
        if (fb_read_image_header(images->loader->files, images->items[i].path, &header))
            pixels += (int64_t)header.width * header.height;
        if (pixels > MAX_SOURCE_PIXELS)
            return FAIL("it passes the limit of %d pixels in all its images", MAX_SOURCE_PIXELS);
    }
    return fb_claim_pixels(images->loader, pixels - images->decodedPixels);
}

/* Once much would be decoded, every header is read, so that a folder past the limit is refused quickly. */
static bool count_pixels(FolderImages *images, ImageHeader header)
{
    if (images->decodedPixels > MOST_PIXELS_UNCOUNTED)
        return true;
    int64_t pixels = (int64_t)header.width * header.height;
    bool areFew = images->decodedPixels + pixels <= MOST_PIXELS_UNCOUNTED;
    bool ok = areFew ? fb_claim_pixels(images->loader, pixels) : claim_pixels_of_all(images);
    images->decodedPixels += pixels;
    return ok;
}

/* NULL in `pixels` for a file that will not load, and for a GIF or an APNG, which is never a sheet. */
static bool decode_if_sheet(FolderImages *images, const FolderImage *image, SDL_Surface **pixels)
{
    MemoryMark mark = fb_mark_memory();
    size_t size = 0;
    void *bytes = fb_read_file(images->loader->files, image->path, &size);
    ImageHeader header;
    bool isSheet = bytes && fb_check_image_header(bytes, size, &header) && header.format != IMAGE_GIF &&
                   !fb_is_animated_png(bytes, size);
    bool ok = !isSheet || count_pixels(images, header);
    *pixels = ok && isSheet ? fb_decode_image(bytes, size) : NULL;
    SDL_free(bytes);
    return *pixels || (ok && fb_check_memory(mark));
}

bool fb_examine_image(FolderImages *images, FolderImage *image)
{
    SDL_Surface *pixels = NULL;
    if (!decode_if_sheet(images, image, &pixels))
        return false;
    if (!pixels)
        return true;

    /* A pack has the odd small image, such as an arrow, beside the strips that the size is for. */
    FB_AnimationFile file = *images->options;
    file.path = image->name;
    if (file.frameSize.x > pixels->w || file.frameSize.y > pixels->h)
        file.frameSize = (SDL_Point){ 0 };

    image->cut = ARENA_NEW(&images->arena, SheetCut, 1);
    bool ok = image->cut && fb_cut_sheet(pixels, &file, image->cut);
    SDL_FreeSurface(pixels);
    return ok || FAIL_IN("%s", image->name);
}

bool fb_cut_image_again(FolderImages *images, FolderImage *image)
{
    SheetCut *cut = image->cut;
    if (fb_same_size(cut->grid.cellSize, cut->guesses.items[0].grid.cellSize)) {
        cut->doubt = fb_doubt_of_best_guess(cut);
        return true;
    }
    SDL_Surface *pixels = fb_read_image(images->loader->files, image->path);
    if (!pixels)
        return false;
    bool ok = fb_cut_by_best_guess(pixels, images->options->colorKey, cut);
    SDL_FreeSurface(pixels);
    return ok || FAIL_IN("%s", image->name);
}
