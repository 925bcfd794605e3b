#include "holdings.h"

#include "Render/painter.h"
#include "Scene/world.h"

static int opens;

Library *library_of(FB_Engine *engine)
{
    return &fb_world_of(engine)->library;
}

const char *holdings_of(FB_Engine *engine)
{
    static char text[256];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    fb_describe_library(library_of(engine), &buffer);
    return text;
}

int image_count(FB_Engine *engine)
{
    int count = 0;
    for (int cursor = 0; fb_next_image_file(library_of(engine)->images, &cursor);)
        count++;
    return count;
}

size_t page_bytes(FB_Engine *engine)
{
    return fb_atlas_bytes(&library_of(engine)->images->atlas.pages);
}

size_t texture_bytes(FB_Engine *engine)
{
    return fb_texture_bytes(&library_of(engine)->painter->sdl.textures);
}

static SDL_RWops *open_counted(const char *path, void *userData)
{
    (void)userData;
    opens++;
    return SDL_RWFromFile(path, "rb");
}

FB_Engine *counting_engine(void)
{
    opens = 0;
    return LENT_ENGINE(.assetReader.Open = open_counted);
}

int take_opens(void)
{
    int count = opens;
    opens = 0;
    return count;
}

FB_Scene *level_of(FB_Engine *engine, const char *image)
{
    FB_Scene *scene = SCENE(engine, 0);
    SPAWN(scene, .sprite = CORNER_SPRITE(image));
    assert_ok(FB_SwitchScene(scene));
    return scene;
}

void write_halves(const char *name, int width, int height)
{
    uint32_t *pixels = SDL_malloc((size_t)width * (size_t)height * sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = i % width < width / 2 ? 0xFFFF0000 : 0xFF0000FF;
    pixels[0] = 0xFF00FF00;
    write_png(name, width, height, pixels);
    SDL_free(pixels);
}
