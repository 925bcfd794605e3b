#include "Support/imported.h"

#include "Core/text_buffer.h"
#include "Image/decode.h"
#include "Image/pixels.h"

enum { TEXT_CAPACITY = 4096 };

static const char LETTERS[] = ".RGBWK";
static const SDL_Color COLORS[] = { { 0, 0, 0, 0 },     { 255, 0, 0, 255 },     { 0, 255, 0, 255 },
                                    { 0, 0, 255, 255 }, { 255, 255, 255, 255 }, { 0, 0, 0, 255 } };

SDL_Color color_of_letter(char letter)
{
    const char *found = strchr(LETTERS, letter);
    assert_ok(found);
    return COLORS[found - LETTERS];
}

static char letter_of_color(SDL_Color color)
{
    for (size_t i = 0; i < SDL_arraysize(COLORS); i++)
        if (!color.a || memcmp(&color, &COLORS[i], sizeof color) == 0)
            return LETTERS[i];
    return '?';
}

SDL_Point size_of_picture(const char *picture)
{
    int width = (int)strcspn(picture, "/");
    return (SDL_Point){ width, ((int)strlen(picture) + 1) / (width + 1) };
}

static void destroy_bank(void *bank)
{
    FB_DestroyBank(bank);
}

static void free_surface(void *surface)
{
    SDL_FreeSurface(surface);
}

static Bank *load(FB_AnimationFile file)
{
    Problems problems = { 0 };
    Bank *bank = fb_load_bank(&(Loader){ .files = &(Files){ .root = "" }, .problems = &problems }, &file);
    for (int i = 0; i < problems.list.count; i++)
        if (problems.list.items[i].severity == SEVERITY_WARNING)
            SDL_Log("%s", problems.list.items[i].message);
    bool clean = fb_has_no_errors(&problems);
    fb_free_problems(&problems);
    assert_ok(clean == (bank != NULL));
    return bank;
}

const Bank *try_import(FB_AnimationFile file)
{
    Bank *bank = load(file);
    if (bank)
        defer(destroy_bank, bank);
    return bank;
}

const Bank *must_import(const char *path)
{
    const Bank *bank = try_import((FB_AnimationFile){ .path = path });
    assert_ok(bank);
    return bank;
}

static const char *text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static int number_in(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static const json_t *find_listed(const Bank *bank, const char *list, const char *key, const char *name)
{
    const json_t *items = json_object_get(bank->json, list);
    for (size_t i = 0; i < json_array_size(items); i++)
        if (fb_same_text(text_in(json_array_get(items, i), key), name))
            return json_array_get(items, i);
    fail_at(__FILE__, __LINE__, "there is no \"%s\" among the %s", name, list);
}

static const SDL_Surface *sheet_pixels(const Bank *bank, const char *id)
{
    const char *name = text_in(find_listed(bank, "spritesheets", "id", id), "path");
    SDL_Surface *pixels = fb_find_page(bank, name);
    if (pixels)
        return pixels;
    const Files files = { .root = "" };
    char *path = fb_find_file(&files, name, bank->path);
    pixels = path ? fb_read_image(&files, path) : NULL;
    SDL_free(path);
    assert_ok(pixels);
    defer(free_surface, pixels);
    return pixels;
}

static const SDL_Surface *untrimmed_frame(const Bank *bank, const char *name, int index)
{
    const json_t *sequence = find_listed(bank, "sequences", "name", name);
    const json_t *frame = json_array_get(json_object_get(sequence, "frames"), (size_t)index);
    assert_ok(frame);
    const json_t *rect = json_object_get(frame, "srcRect");
    const json_t *size = json_object_get(frame, "size") ? json_object_get(frame, "size") : rect;
    const json_t *offset = json_object_get(frame, "trimOffset");
    const char *id = text_in(text_in(frame, "spritesheetId") ? frame : sequence, "spritesheetId");

    SDL_Surface *whole = fb_create_surface(number_in(size, "w"), number_in(size, "h"));
    assert_ok(whole);
    defer(free_surface, whole);
    fb_copy_pixels(sheet_pixels(bank, id),
                   (SDL_Rect){ number_in(rect, "x"), number_in(rect, "y"), number_in(rect, "w"), number_in(rect, "h") },
                   json_is_true(json_object_get(frame, "rotated")), whole,
                   (SDL_Point){ number_in(offset, "x"), number_in(offset, "y") });
    return whole;
}

static TextBuffer new_text(void)
{
    char *text = fb_allocate(TEXT_CAPACITY, 1);
    assert_ok(text);
    defer(SDL_free, text);
    return fb_text_buffer(text, TEXT_CAPACITY);
}

const char *imported_picture(const Bank *bank, const char *sequence, int frame)
{
    const SDL_Surface *pixels = untrimmed_frame(bank, sequence, frame);
    TextBuffer text = new_text();
    for (int y = 0; y < pixels->h; y++)
        for (int x = 0; x < pixels->w; x++)
            fb_append(&text, "%s%c", y && !x ? "/" : "", letter_of_color(fb_pixel_row(pixels, y)[x]));
    return text.text;
}

uint32_t imported_color(const Bank *bank, const char *sequence, int frame, SDL_Point at)
{
    SDL_Color color = fb_pixel_row(untrimmed_frame(bank, sequence, frame), at.y)[at.x];
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}

const char *imported_key(const Bank *bank, const char *sequence, const char *key)
{
    TextBuffer text = new_text();
    json_dumpb(json_object_get(find_listed(bank, "sequences", "name", sequence), key), text.text, TEXT_CAPACITY - 1,
               JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    for (char *quote = strchr(text.text, '"'); quote; quote = strchr(quote, '"'))
        *quote = '\'';
    return text.text;
}

const char *imported_names(const Bank *bank)
{
    const json_t *sequences = json_object_get(bank->json, "sequences");
    TextBuffer text = new_text();
    for (size_t i = 0; i < json_array_size(sequences); i++)
        fb_append(&text, "%s%s", i ? " " : "", text_in(json_array_get(sequences, i), "name"));
    return text.text;
}
