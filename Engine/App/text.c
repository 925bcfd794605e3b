/* The public calls for text and rectangles. Each reaches SDL before it returns, so that they mix with SDL's own. */
#include "App/engine.h"

FB_Font *FB_LoadFont(FB_Engine *engine, const char *file, int size)
{
    if (!engine)
        return NULL;
    for (int i = 0; i < engine->fonts.count; i++)
        if (engine->fonts.items[i].size == size && fb_same_text(engine->fonts.items[i].file, file))
            return engine->fonts.items[i].font;

    const Files *files = &engine->world.library.images->files;
    char *path = fb_find_file(files, file ? file : "", NULL);
    LoadedFont loaded = { .size = size, .font = path ? fb_open_font(files, path, size) : NULL };
    SDL_free(path);
    loaded.file = loaded.font ? fb_copy_string(file) : NULL;
    if (loaded.file && ARRAY_PUSH(engine->fonts, loaded))
        return loaded.font;

    /* Text with a NULL font is drawn in the built-in one, so this failure could pass unseen. */
    fb_prefix_error("font");
    fb_complain(&engine->world);
    fb_close_font(loaded.font);
    SDL_free(loaded.file);
    return NULL;
}

static bool complete_text(FB_Engine *engine, const FB_TextDef *def, FB_TextDef *complete)
{
    if (!def || !def->text)
        return FAIL("there is no text");
    *complete = *def;
    complete->font = def->font ? def->font : engine->pixelFont;
    return true;
}

bool FB_DrawText(FB_Engine *engine, const FB_TextDef *def)
{
    if (!engine)
        return false;
    FB_TextDef text;
    MemoryMark mark = fb_mark_memory();
    fb_begin_painting(engine->painter);
    return (complete_text(engine, def, &text) && fb_paint_text(engine->painter, &text) &&
            fb_end_painting(engine->painter) && fb_check_memory(mark)) ||
           fb_complain(&engine->world);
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
