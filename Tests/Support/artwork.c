#include "Support/artwork.h"

#include "Animation/Set/set.h"
#include "Core/text_buffer.h"
#include "Image/decode.h"

enum { TEXT_CAPACITY = 4096, MAX_PIXELS = 1024 };

const char *write_picture(const char *name, const char *picture)
{
    uint32_t pixels[MAX_PIXELS];
    int count = 0;
    for (const char *at = picture; *at && count < MAX_PIXELS; at++) {
        SDL_Color color = color_of_letter(*at == '/' ? '.' : *at);
        if (*at != '/')
            pixels[count++] = (uint32_t)color.a << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
    }
    SDL_Point size = size_of_picture(picture);
    assert_int_equal(size.x * size.y, count);
    return write_png(name, size.x, size.y, pixels);
}

static TextBuffer lasting_text(void)
{
    char *text = fb_allocate(1, TEXT_CAPACITY);
    defer(SDL_free, text);
    return fb_text_buffer(text, TEXT_CAPACITY);
}

static char letter_of(SDL_Color color)
{
    for (const char *letter = ".RGBWK"; *letter; letter++)
        if (!color.a || memcmp(&color, (SDL_Color[]){ color_of_letter(*letter) }, sizeof color) == 0)
            return *letter;
    return '?';
}

const char *text_of_picture(const SDL_Surface *pixels)
{
    TextBuffer text = lasting_text();
    for (int i = 0; i < pixels->w * pixels->h; i++)
        fb_append(&text, "%s%c", i && i % pixels->w == 0 ? "/" : "",
                  letter_of(fb_pixel_row(pixels, i / pixels->w)[i % pixels->w]));
    return text.text;
}

static void free_image(void *image)
{
    SDL_FreeSurface(image);
}

SDL_Surface *read_image(const char *name)
{
    SDL_Surface *image = fb_read_image(&(Files){ .root = "" }, scratch_path(name));
    assert_ok(image);
    defer(free_image, image);
    return image;
}

static void destroy_artwork(void *set)
{
    FB_DestroyAnimationSet(set);
}

FB_AnimationSet *try_artwork(FB_AnimationFile file)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ .assetRoot = scratch_folder() });
    defer(destroy_artwork, set);
    return FB_AddAnimationFile(set, &file) && FB_CheckAnimationSet(set) ? set : NULL;
}

FB_AnimationSet *artwork(const char *name)
{
    FB_AnimationSet *set = try_artwork((FB_AnimationFile){ .path = name });
    assert_ok(set);
    return set;
}

const char *text_of_frame(const Frame *frame)
{
    SDL_Surface *whole = fb_create_surface((int)frame->size.x, (int)frame->size.y);
    defer(free_image, whole);
    SDL_FPoint at = fb_add(frame->offset, frame->pivot);
    fb_copy_pixels(frame->cutout.page->pixels, frame->cutout.rect, false, whole,
                   (SDL_Point){ (int)fb_round_pixel(at.x), (int)fb_round_pixel(at.y) });
    return text_of_picture(whole);
}

const char *frames_of(FB_AnimationSet *set)
{
    assert_ok(set);
    const CompiledSet *compiled = fb_checked_compiled_set(set);
    TextBuffer text = lasting_text();
    for (FB_AnimationId id = 1; id <= compiled->lastId; id++) {
        const Clip *clip = fb_clip(compiled, id);
        fb_append(&text, "%s%s:", id > 1 ? "; " : "", clip->name);
        for (int i = 0; i < clip->frameCount; i++)
            fb_append(&text, " %s", text_of_frame(&clip->facings[FB_FACING_NONE].frames[i]));
    }
    return text.text;
}

int logged_status(Run run)
{
    SDL_Log("%s", run.err);
    return run.status;
}
