#include "Assets/fonts.h"

#include "Assets/pixel_glyphs.h"
#include "Core/error.h"
#include "Image/pixels.h"

#include <SDL_ttf.h>

enum { MAX_FONT_SIZE = 1024, GLYPH_PAGE_SIDE = 512 };

typedef struct FontFile {
    Asset asset;
    void *bytes;
    size_t size;
    char *path;
} FontFile;

struct FB_Font {
    Asset asset;
    FontFile *file; /* a use; NULL for the built-in font, like the face */
    TTF_Font *face;
    Atlas *atlas;
    ARRAY(Glyph) glyphs;
    IdMap glyphNumbers;
};

static void destroy_file(Asset *asset)
{
    FontFile *file = (FontFile *)asset;
    SDL_free(file->bytes);
    SDL_free(file->path);
    SDL_free(file);
}

static void destroy_font(Asset *asset)
{
    FB_Font *font = (FB_Font *)asset;
    if (font->face) {
        TTF_CloseFont(font->face);
        TTF_Quit();
        fb_release_asset(&font->file->asset);
    }
    for (int i = 0; i < font->glyphs.count; i++)
        fb_remove_from_atlas(&font->glyphs.items[i].cutout);
    ARRAY_FREE(font->glyphs);
    fb_free_id_map(&font->glyphNumbers);
    SDL_free(font);
}

static const AssetType FILE_TYPE = { .name = "font file", .Destroy = destroy_file };
static const AssetType FONT_TYPE = { .name = "font", .Destroy = destroy_font };
static const AssetType PIXEL_FONT_TYPE = { .name = "pixel font", .Destroy = destroy_font };

void fb_init_fonts(Fonts *fonts, const Files *files, Registry *registry)
{
    *fonts = (Fonts){ files, registry, { .side = GLYPH_PAGE_SIDE } };
}

void fb_free_fonts(Fonts *fonts)
{
    fb_free_atlas(&fonts->glyphs);
}

static FontFile *load_file(const Fonts *fonts, const char *name)
{
    AssetKey key = fb_asset_key(&FILE_TYPE, name);
    FontFile *file = (FontFile *)fb_find_asset(fonts->registry, &FILE_TYPE, key);
    if (file)
        return file;
    file = NEW(FontFile);
    if (!file)
        return NULL;
    file->path = fb_find_file(fonts->files, name, NULL);
    if (file->path)
        file->bytes = fb_read_file(fonts->files, file->path, &file->size);
    if (!file->bytes) {
        destroy_file(&file->asset);
        return NULL;
    }
    return fb_add_asset(fonts->registry, &file->asset, &FILE_TYPE, key) ? file : NULL;
}

static bool open_face(FB_Font *font, FontFile *file, int size)
{
    if (size < 1 || size > MAX_FONT_SIZE)
        return FAIL("%s: a font size of %d is out of range, 1 to %d", file->path, size, MAX_FONT_SIZE);
    if (TTF_Init() != 0)
        return FAIL("cannot start SDL2_ttf: %s", TTF_GetError());
    fb_clear_sdl_error();
    font->face = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
    if (!font->face) {
        if (fb_check_sdl_memory())
            fb_set_error("%s: it is damaged, or not a font (%s)", file->path, TTF_GetError());
        TTF_Quit();
        return false;
    }
    font->file = file;
    fb_retain_asset(&file->asset);
    return true;
}

static FB_Font *add_font(Fonts *fonts, const char *name, int size, AssetKey key)
{
    FontFile *file = load_file(fonts, name);
    FB_Font *font = file ? NEW(FB_Font) : NULL;
    if (!font || !open_face(font, file, size)) {
        SDL_free(font);
        return NULL;
    }
    font->atlas = &fonts->glyphs;
    return fb_add_asset(fonts->registry, &font->asset, &FONT_TYPE, key) ? font : NULL;
}

FB_Font *fb_load_font(Fonts *fonts, const char *file, int size)
{
    AssetKey key = fb_extend_key(fb_asset_key(&FONT_TYPE, file), &size, sizeof size);
    FB_Font *font = (FB_Font *)fb_find_asset(fonts->registry, &FONT_TYPE, key);
    if (!font)
        font = add_font(fonts, file, size, key);
    if (font)
        fb_hold_for_game(&font->asset);
    return font;
}

FB_Font *fb_load_pixel_font(Fonts *fonts)
{
    FB_Font *font = NEW(FB_Font);
    if (!font || !fb_add_asset(fonts->registry, &font->asset, &PIXEL_FONT_TYPE, 0))
        return NULL;
    font->atlas = &fonts->glyphs;
    fb_hold_for_game(&font->asset);
    return font;
}

bool fb_release_font(Fonts *fonts, const FB_Font *font)
{
    Asset *asset = NULL;
    for (int cursor = 0; (asset = fb_next_asset(fonts->registry, &FONT_TYPE, &cursor));)
        if ((const FB_Font *)asset == font && fb_release_for_game(asset))
            return true;
    return FAIL("cannot release the font: this engine did not load it, or it has been released as often as loaded");
}

int fb_count_fonts(const Fonts *fonts)
{
    return fb_count_assets(fonts->registry, &FONT_TYPE);
}

size_t fb_font_bytes(const Fonts *fonts)
{
    size_t bytes = fb_atlas_bytes(&fonts->glyphs);
    const Asset *file = NULL;
    for (int cursor = 0; (file = fb_next_asset(fonts->registry, &FILE_TYPE, &cursor));)
        bytes += ((const FontFile *)file)->size;
    return bytes;
}

static SDL_Surface *render_glyph(FB_Font *font, uint32_t codePoint, Glyph *glyph)
{
    if (!font->face) {
        SDL_Surface *pixels = fb_render_pixel_glyph(codePoint);
        glyph->advance = pixels ? pixels->w + PIXEL_FONT_GAP : 0;
        return pixels;
    }
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font->face, codePoint, &left, NULL, NULL, &top, &glyph->advance);

    /* SDL2_ttf's picture begins at the pen and the top of the line, unless the glyph reaches past them. */
    glyph->offset = (SDL_Point){ SDL_min(left, 0), SDL_min(TTF_FontAscent(font->face) - top, 0) };
    fb_clear_sdl_error();
    SDL_Surface *pixels =
        fb_take_as_rgba(TTF_RenderGlyph32_Blended(font->face, codePoint, (SDL_Color){ 255, 255, 255, 255 }));
    if (!pixels)
        fb_check_sdl_memory();
    return pixels;
}

/* The picture is as tall as a line, and mostly clear. */
static bool keep_ink(FB_Font *font, SDL_Surface *pixels, Glyph *glyph)
{
    SDL_Rect ink = pixels ? fb_visible_part(pixels, pixels->clip_rect) : (SDL_Rect){ 0 };
    glyph->offset.x += ink.x;
    glyph->offset.y += ink.y;
    return !ink.w || fb_add_to_atlas(font->atlas, pixels, ink, false, &glyph->cutout);
}

Glyph fb_find_glyph(FB_Font *font, uint32_t codePoint)
{
    uint32_t number = fb_id_map_get(&font->glyphNumbers, codePoint);
    if (number)
        return font->glyphs.items[number - 1];

    Glyph glyph = { 0 };
    MemoryMark mark = fb_mark_memory();
    SDL_Surface *pixels = render_glyph(font, codePoint, &glyph);
    if (fb_check_memory(mark) && ARRAY_RESERVE(font->glyphs, font->glyphs.count + 1) &&
        keep_ink(font, pixels, &glyph)) {
        font->glyphs.items[font->glyphs.count++] = glyph;
        fb_id_map_set(&font->glyphNumbers, codePoint, (uint32_t)font->glyphs.count);
    }
    SDL_FreeSurface(pixels);
    return glyph;
}

int fb_kerning(const FB_Font *font, uint32_t previous, uint32_t codePoint)
{
    return font->face && previous ? TTF_GetFontKerningSizeGlyphs32(font->face, previous, codePoint) : 0;
}

int fb_line_height(const FB_Font *font)
{
    return font->face ? TTF_FontLineSkip(font->face) : PIXEL_FONT_LINE_HEIGHT;
}

int fb_glyph_gap(const FB_Font *font)
{
    return font->face ? 0 : PIXEL_FONT_GAP;
}
