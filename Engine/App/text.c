/* The public calls for text and rectangles. Each reaches SDL before it returns, so that they mix with SDL's own. */
#include "App/engine.h"

FB_Font *FB_LoadFont(FB_Engine *engine, const char *file, int size)
{
    if (!engine)
        return NULL;
    FB_Font *font = fb_load_font(&engine->world.library.fonts, file ? file : "", size);
    if (font)
        return font;

    /* Text with a NULL font is drawn in the built-in one, so this failure could pass unseen. */
    fb_prefix_error("font");
    fb_complain(&engine->world);
    return NULL;
}

bool FB_UnloadFont(FB_Engine *engine, FB_Font *font)
{
    if (!engine || !font)
        return false;
    return fb_release_font(&engine->world.library.fonts, font) || fb_complain(&engine->world);
}

/* The call goes on and succeeds, so the error is left as it was. */
static void warn_of_scale(FB_Engine *engine)
{
    if (!engine->warnedOfTextScale)
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION,
                    "Flipbook: a text's scale is past the limit of %d, and is taken for that", MAX_TEXT_SCALE);
    engine->warnedOfTextScale = true;
}

static bool complete_text(FB_Engine *engine, const FB_TextDef *def, FB_TextDef *complete)
{
    if (!def || !def->text)
        return FAIL("there is no text");
    if (def->scale > MAX_TEXT_SCALE)
        warn_of_scale(engine);
    *complete = *def;
    complete->font = def->font ? def->font : engine->pixelFont;
    return true;
}

bool FB_DrawText(FB_Engine *engine, const FB_TextDef *def)
{
    if (!engine)
        return false;
    FB_TextDef text;
    if (!complete_text(engine, def, &text))
        return fb_complain(&engine->world);
    MemoryMark mark = fb_mark_memory();
    fb_begin_painting(engine->painter);
    if (!fb_paint_text(engine->painter, &text) || !fb_end_painting(engine->painter) || !fb_check_memory(mark))
        return fb_complain(&engine->world);
    return true;
}

SDL_Point FB_MeasureText(FB_Engine *engine, const FB_TextDef *def)
{
    FB_TextDef text;
    if (!engine || !complete_text(engine, def, &text))
        return (SDL_Point){ 0, 0 };
    MemoryMark mark = fb_mark_memory();
    SDL_Point size = fb_measure_text(&text);
    return fb_check_memory(mark) ? size : (SDL_Point){ 0, 0 };
}

bool FB_FillRect(FB_Engine *engine, SDL_FRect rect, SDL_Color color)
{
    if (!engine)
        return false;
    if (!fb_is_box(rect))
        return FAIL("a rectangle must be finite, and its size not negative");
    fb_begin_painting(engine->painter);
    fb_paint_rect(engine->painter, rect, color);
    return fb_end_painting(engine->painter);
}
