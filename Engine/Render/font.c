#include "Render/font.h"

#include "Animation/Set/frame.h"
#include "Core/error.h"
#include "Render/pixel_font.h"

#include <SDL_ttf.h>

enum { MAX_FONT_SIZE = 1024, MAX_TEXT_SCALE = 256, GLYPH_PAGE_SIDE = 256, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct Glyph {
    Cutout cutout; /* with no page, it has nothing to draw */
    int left, advance;
} Glyph;

struct FB_Font {
    TTF_Font *face; /* NULL: the built-in font */
    void *fileBytes;
    int lineHeight;
    Atlas atlas;
    ARRAY(Glyph) glyphs;
    IdMap glyphNumbers;
};

static bool open_face(FB_Font *font, const Files *files, const char *path, int size)
{
    if (size < 1 || size > MAX_FONT_SIZE)
        return FAIL("%s: a font size of %d is out of range, 1 to %d", path, size, MAX_FONT_SIZE);
    size_t byteCount = 0;
    font->fileBytes = fb_read_file(files, path, &byteCount);
    if (!font->fileBytes)
        return false;
    if (TTF_Init() != 0)
        return FAIL("cannot start SDL2_ttf: %s", TTF_GetError());
    fb_clear_sdl_error();
    font->face = TTF_OpenFontRW(SDL_RWFromConstMem(font->fileBytes, (int)byteCount), 1, size);
    if (!font->face) {
        if (fb_check_sdl_memory())
            fb_set_error("%s: it is damaged, or not a font (%s)", path, TTF_GetError());
        TTF_Quit();
        return false;
    }
    font->lineHeight = TTF_FontLineSkip(font->face);
    font->atlas.packer.side = SDL_clamp(size * 16, GLYPH_PAGE_SIDE, 2048);
    return true;
}

FB_Font *fb_open_font(const Files *files, const char *path, int size)
{
    FB_Font *font = NEW(FB_Font);
    if (!font)
        return NULL;
    font->lineHeight = PIXEL_FONT_LINE_HEIGHT;
    font->atlas.packer.side = GLYPH_PAGE_SIDE;
    if (path && !open_face(font, files, path, size)) {
        fb_close_font(font);
        return NULL;
    }
    return font;
}

void fb_close_font(FB_Font *font)
{
    if (!font)
        return;
    if (font->face) {
        TTF_CloseFont(font->face);
        TTF_Quit();
    }
    for (int i = 0; i < font->glyphs.count; i++)
        fb_release_page(font->glyphs.items[i].cutout.page);
    ARRAY_FREE(font->glyphs);
    fb_free_id_map(&font->glyphNumbers);
    fb_free_atlas(&font->atlas);
    SDL_free(font->fileBytes);
    SDL_free(font);
}

static SDL_Surface *render_glyph(FB_Font *font, uint32_t codePoint, Glyph *glyph)
{
    if (!font->face) {
        SDL_Surface *pixels = fb_render_pixel_glyph(codePoint);
        glyph->advance = pixels ? pixels->w + PIXEL_FONT_GAP : 0;
        return pixels;
    }
    TTF_GlyphMetrics32(font->face, codePoint, &glyph->left, NULL, NULL, NULL, &glyph->advance);

    /* SDL2_ttf's picture begins at the pen, unless the glyph reaches left of it. */
    glyph->left = SDL_min(glyph->left, 0);
    fb_clear_sdl_error();
    SDL_Surface *rendered = TTF_RenderGlyph32_Blended(font->face, codePoint, WHITE);
    SDL_Surface *pixels = rendered ? SDL_ConvertSurfaceFormat(rendered, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (!pixels)
        fb_check_sdl_memory();
    SDL_FreeSurface(rendered);
    return pixels;
}

static Glyph find_glyph(FB_Font *font, uint32_t codePoint)
{
    uint32_t number = fb_id_map_get(&font->glyphNumbers, codePoint);
    if (number)
        return font->glyphs.items[number - 1];

    Glyph glyph = { 0 };
    MemoryMark mark = fb_mark_memory();
    SDL_Surface *pixels = render_glyph(font, codePoint, &glyph);
    bool ready = fb_check_memory(mark) && ARRAY_RESERVE(font->glyphs, font->glyphs.count + 1) &&
                 (!pixels || fb_add_to_atlas(&font->atlas, pixels, pixels->clip_rect, false, &glyph.cutout));
    SDL_FreeSurface(pixels);
    if (ready) {
        font->glyphs.items[font->glyphs.count++] = glyph;
        fb_id_map_set(&font->glyphNumbers, codePoint, (uint32_t)font->glyphs.count);
    }
    return glyph;
}

static uint32_t next_code_point(const char **text)
{
    unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    int following = lead >= 0xF0 ? 3 : 1 + (lead >= 0xE0);
    uint32_t codePoint = lead & (0x3FU >> following);
    for (; following && lead >= 0xC0 && ((unsigned char)**text & 0xC0) == 0x80; following--)
        codePoint = codePoint << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    return following ? REPLACEMENT_CHARACTER : codePoint;
}

/* Paints it too, unless `painter` is NULL. Returns the line's width, and leaves `text` on its \n or its end. */
static float walk_line(FB_Font *font, const char **text, FB_Painter *painter, const DrawStyle *style)
{
    float x = 0;
    for (uint32_t previous = 0; **text && **text != '\n';) {
        uint32_t codePoint = next_code_point(text);
        Glyph glyph = find_glyph(font, codePoint);
        if (font->face && previous)
            x += (float)TTF_GetFontKerningSizeGlyphs32(font->face, previous, codePoint);
        SDL_FRect box = { x + (float)glyph.left, 0, (float)glyph.cutout.rect.w, (float)glyph.cutout.rect.h };
        if (painter && glyph.cutout.page)
            fb_paint(painter, &glyph.cutout, box, style);
        x += (float)glyph.advance;
        previous = codePoint;
    }
    return font->face || x == 0 ? x : x - PIXEL_FONT_GAP;
}

static float text_scale(const FB_TextDef *def)
{
    return (float)SDL_clamp(def->scale, 1, MAX_TEXT_SCALE);
}

SDL_Point fb_measure_text(const FB_TextDef *def)
{
    SDL_FPoint size = { 0, 0 };
    const char *text = def->text;
    do {
        float width = walk_line(def->font, &text, NULL, NULL);
        size = (SDL_FPoint){ SDL_max(size.x, width), size.y + (float)def->font->lineHeight };
    } while (*text++);
    return (SDL_Point){ (int)SDL_min(size.x * text_scale(def), MAX_COORDINATE),
                        (int)SDL_min(size.y * text_scale(def), MAX_COORDINATE) };
}

static void paint_lines(FB_Painter *painter, const FB_TextDef *def, SDL_FPoint position, SDL_Color color)
{
    float scale = text_scale(def);
    SDL_FPoint anchor = fb_anchor_fraction(def->anchor ? def->anchor : FB_ANCHOR_TOP_LEFT);
    DrawStyle style = { .position.y = fb_round_pixel(position.y - anchor.y * (float)fb_measure_text(def).y),
                        .scale = { scale, scale },
                        .color = color };
    const char *text = def->text;
    do {
        const char *line = text;
        style.position.x = fb_round_pixel(position.x - anchor.x * scale * walk_line(def->font, &line, NULL, NULL));
        walk_line(def->font, &text, painter, &style);
        style.position.y += (float)def->font->lineHeight * scale;
    } while (*text++);
}

bool fb_paint_text(FB_Painter *painter, const FB_TextDef *def)
{
    if (!fb_is_point(def->position) || (unsigned)def->anchor > FB_ANCHOR_BOTTOM_RIGHT)
        return FAIL("cannot draw \"%.40s\": its position is not finite, or its anchor is not an FB_Anchor", def->text);
    SDL_Color color = fb_tint_of(def->color, def->transparency);
    SDL_FPoint drop = { text_scale(def), text_scale(def) };
    if (def->shadow)
        paint_lines(painter, def, fb_add(def->position, drop), (SDL_Color){ 0, 0, 0, color.a });
    paint_lines(painter, def, def->position, color);
    return true;
}
