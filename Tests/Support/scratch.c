#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "Support/scratch.h"

#include "Core/memory.h"

#include <SDL_image.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static char *folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    SDL_free(path);
    folder = NULL;
}

const char *scratch_folder(void)
{
    if (!folder) {
        const char *temporary = getenv("TMPDIR");
        folder = fb_format("%s/flipbook-test-XXXXXX", temporary ? temporary : "/tmp");
        assert_ok(folder && mkdtemp(folder));
        defer(remove_folder, folder);
    }
    return folder;
}

void withhold_user_folder(void *unused)
{
    (void)unused;
    SDL_setenv("XDG_DATA_HOME", "/proc/nowhere", 1);
}

void use_scratch_as_user_folder(void)
{
    SDL_setenv("XDG_DATA_HOME", scratch_folder(), 1);
    defer(withhold_user_folder, NULL);
}

const char *scratch_path(const char *name)
{
    char *path = fb_format("%s/%s", scratch_folder(), name);
    assert_ok(path);
    defer(SDL_free, path);
    return path;
}

static const char *prepare_path(const char *name)
{
    char *path = (char *)scratch_path(name);
    for (char *slash = strchr(path + strlen(folder) + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    return path;
}

const char *write_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = prepare_path(name);
    FILE *file = fopen(path, "wb");
    assert_ok(file);
    size_t written = fwrite(bytes, 1, size, file);
    assert_ok(fclose(file) == 0 && written == size);
    return path;
}

const char *write_text(const char *name, const char *text)
{
    return write_bytes(name, text, strlen(text));
}

const char *write_png(const char *name, int width, int height, const uint32_t *pixels)
{
    const char *path = prepare_path(name);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32, width * 4, SDL_PIXELFORMAT_ARGB8888);
    assert_ok(surface && IMG_SavePNG(surface, path) == 0);
    SDL_FreeSurface(surface);
    return path;
}

uint32_t cell_color(int cell)
{
    return (uint32_t)(cell % 15 + 1) << 20 | (uint32_t)(cell / 15) << 8;
}

const char *write_sheet(const char *name, int cellWidth, int cellHeight, int columns, int rows)
{
    int width = cellWidth * columns;
    int height = cellHeight * rows;
    uint32_t *pixels = fb_allocate((size_t)width * (size_t)height, sizeof *pixels);
    assert_ok(pixels);
    defer(SDL_free, pixels);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] =
                0xFF000000 |
                (x % cellWidth < cellWidth / 2 ? 0xFFFFFF : cell_color(y / cellHeight * columns + x / cellWidth));
    return write_png(name, width, height, pixels);
}
