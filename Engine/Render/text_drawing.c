#include "Render/text_drawing.h"

#include "Assets/fonts.h"
#include "Core/error.h"
#include "Core/utf8.h"

/* Paints it too, unless `painter` is NULL. Returns the line's width, and leaves `text` on its \n or its end. */
static float walk_line(FB_Font *font, const char **text, FB_Painter *painter, const DrawStyle *style)
{
    float x = 0;
    for (uint32_t previous = 0; **text && **text != '\n';) {
        uint32_t codePoint = fb_next_code_point(text);
        Glyph glyph = fb_find_glyph(font, codePoint);
        x += (float)fb_kerning(font, previous, codePoint);
        SDL_FRect box = { x + (float)glyph.offset.x, (float)glyph.offset.y, (float)glyph.cutout.rect.w,
                          (float)glyph.cutout.rect.h };
        if (painter && glyph.cutout.page)
            fb_paint(painter, &glyph.cutout, box, style);
        x += (float)glyph.advance;
        previous = codePoint;
    }
    return x == 0 ? x : x - (float)fb_glyph_gap(font);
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
        size = (SDL_FPoint){ SDL_max(size.x, width), size.y + (float)fb_line_height(def->font) };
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
        style.position.y += (float)fb_line_height(def->font) * scale;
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
