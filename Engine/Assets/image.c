#include "Assets/image.h"

#include "Core/error.h"
#include "Image/color_key.h"

bool fb_check_palette(Palette palette)
{
    if (!fb_check_array("colorSwaps", palette.swaps, palette.count))
        return false;
    for (int i = 0; i < palette.count; i++)
        if ((palette.swaps[i].from | palette.swaps[i].to) > 0xFFFFFF)
            return FAIL("colour swap %d has more than six hex digits: write colours as 0xRRGGBB", i);
    return fb_check_color_key(palette.colorKey);
}

bool fb_same_palette(Palette a, Palette b)
{
    if (a.count != b.count || a.colorKey != b.colorKey)
        return false;
    return !a.count || SDL_memcmp(a.swaps, b.swaps, (size_t)a.count * sizeof *a.swaps) == 0;
}

static void recolor(SDL_Surface *pixels, Palette palette)
{
    fb_apply_color_key(pixels, palette.colorKey);
    fb_swap_colors(pixels, palette.swaps, palette.count);
}

static void destroy_image(Asset *asset)
{
    Image *image = (Image *)asset;
    for (int i = image->cutouts.count - 1; i >= 0; i--)
        fb_remove_from_atlas(&image->cutouts.items[i]);
    ARRAY_FREE(image->cutouts);
    fb_free_id_map(&image->cutoutNumbers);
    SDL_FreeSurface(image->pixels);
    fb_remove_from_atlas(&image->whole);
    fb_release_image(image->original);
    SDL_free(image);
}

static const AssetType IMAGE_TYPE = { .name = "image", .Destroy = destroy_image };

Image *fb_create_image(SDL_Surface *pixels, Palette palette)
{
    Image *image = pixels ? NEW(Image) : NULL;
    if (!image) {
        SDL_FreeSurface(pixels);
        return NULL;
    }
    recolor(pixels, palette);
    *image = (Image){ .asset = { .type = &IMAGE_TYPE, .uses = 1 }, .pixels = pixels };
    return image;
}

Image *fb_create_recolored_image(Image *original, Palette palette)
{
    Image *image = fb_create_image(fb_share_surface(original->pixels), (Palette){ 0 });
    if (!image)
        return NULL;
    fb_retain_image(original);
    image->original = original;
    image->palette = palette;
    image->palette.colorKey = fb_resolve_color_key(image->pixels, palette.colorKey); /* a cutout has another corner */
    return image;
}

void fb_retain_image(Image *image)
{
    fb_retain_asset(&image->asset);
    if (image->file)
        fb_retain_asset(image->file);
}

void fb_release_image(Image *image)
{
    if (!image)
        return;
    Asset *file = image->file;
    fb_release_asset(&image->asset);
    if (file)
        fb_release_asset(file);
}

static bool can_stay_whole(const ImageAtlas *atlas, const Image *image)
{
    return !image->original && atlas->keepsImagesWhole;
}

/* So that a small image is not held twice. */
static bool move_onto_page(Image *image, const Cutout *whole)
{
    SDL_Surface *page = whole->page->pixels;
    SDL_Rect rect = whole->rect;
    SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(fb_pixel_row(page, rect.y) + rect.x, rect.w, rect.h, 32,
                                                           page->pitch, SDL_PIXELFORMAT_RGBA32);
    if (!view)
        return OUT_OF_MEMORY();
    SDL_FreeSurface(image->pixels);
    image->pixels = view;
    return true;
}

bool fb_prepare_image(ImageAtlas *atlas, Image *image)
{
    if (image->whole.page || !can_stay_whole(atlas, image))
        return true;
    Cutout whole;
    if (!fb_add_to_atlas(&atlas->pages, image->pixels, image->pixels->clip_rect, false, &whole))
        return false;
    if (whole.page->shared && !move_onto_page(image, &whole)) {
        fb_remove_from_atlas(&whole);
        return false;
    }
    image->whole = whole;
    return true;
}

static bool copy_recolored(ImageAtlas *atlas, const Image *image, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    SDL_Surface *copy = fb_crop_surface(image->pixels, rect, rotated);
    if (!copy)
        return false;
    recolor(copy, image->palette);
    bool ok = fb_add_to_atlas(&atlas->pages, copy, copy->clip_rect, false, cutout);
    SDL_FreeSurface(copy);
    return ok;
}

bool fb_cut_image_once(ImageAtlas *atlas, Image *image, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    if (image->original)
        return copy_recolored(atlas, image, rect, rotated, cutout);
    if (rotated || !can_stay_whole(atlas, image))
        return fb_add_to_atlas(&atlas->pages, image->pixels, rect, rotated, cutout);
    if (!fb_prepare_image(atlas, image))
        return false;
    *cutout = fb_part_of_cutout(&image->whole, rect);
    return true;
}

bool fb_cut_image(ImageAtlas *atlas, Image *image, SDL_Rect rect, bool rotated, Cutout *cutout)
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
        !fb_cut_image_once(atlas, image, rect, rotated, cutout))
        return false;

    /* One that is kept is worth the search for its own ink. */
    if (cutout->bare)
        fb_find_ink(cutout);
    image->cutouts.items[image->cutouts.count++] = *cutout;
    return fb_id_map_set(&image->cutoutNumbers, key, (uint32_t)image->cutouts.count);
}
