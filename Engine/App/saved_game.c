/* A saved game's file is a signature, the game's bytes, and a checksum of both. */
#include "App/saved_game.h"

#include "App/engine.h"
#include "Core/bytes.h"
#include "Core/paths.h"

#include <flipbook/saved_game.h>

static const char SIGNATURE[] = "FBSAVE1\n";
static const char RESERVED_CHARACTERS[] = "/\\:*?\"<>|";

enum { SIGNATURE_SIZE = sizeof SIGNATURE - 1, CHECKSUM_SIZE = 4, OVERHEAD = SIGNATURE_SIZE + CHECKSUM_SIZE };

/* On any system, so that a game that saves on one saves on all. */
static bool is_reserved(char character)
{
    return (unsigned char)character < ' ' || SDL_strchr(RESERVED_CHARACTERS, character);
}

static bool check_name(const char *name)
{
    if (!name || !*name)
        return FAIL("a saved game needs a name");
    for (const char *next = name; *next; next++)
        if (is_reserved(*next))
            return FAIL("\"%s\" cannot name a saved game: it must have none of %s", name, RESERVED_CHARACTERS);
    return true;
}

static char *folder_in_user_data(const char *name)
{
    char *plain = fb_copy_string(name);
    if (!plain)
        return NULL;
    for (char *next = plain; *next; next++)
        if (is_reserved(*next) || (*next == '.' && !next[1]))
            *next = '_';
    fb_clear_sdl_error();
    char *folder = SDL_GetPrefPath("", plain);
    if (!folder && fb_check_sdl_memory())
        fb_set_error("there is no folder for the saved games of \"%s\": %s", name, SDL_GetError());
    SDL_free(plain);
    return folder;
}

static char *find_folder(const char *saveFolder)
{
    if (!saveFolder || !*saveFolder) {
        fb_set_error("saved games need a folder: give the FB_EngineDef a title or a saveFolder");
        return NULL;
    }
    if (!fb_is_absolute_path(saveFolder))
        return folder_in_user_data(saveFolder);
    return fb_make_folder(saveFolder) ? fb_copy_string(saveFolder) : NULL;
}

static char *path_of(const FB_Engine *engine, const char *name)
{
    char *folder = check_name(name) ? find_folder(engine->saveFolder) : NULL;
    char *file = folder ? fb_format("%s" SAVED_GAME_EXTENSION, name) : NULL;
    char *path = file ? fb_join_path(folder, file) : NULL;
    SDL_free(file);
    SDL_free(folder);
    return path;
}

static bool write_save(const char *path, const void *data, size_t size)
{
    if (!data && !size)
        return fb_path_info(path).kind == PATH_MISSING || fb_remove_path(path);
    if (!data || !size || size > MAX_FILE_BYTES - OVERHEAD)
        return FAIL("%s: a saved game needs data, of 1 to %d bytes", path, MAX_FILE_BYTES - OVERHEAD);
    unsigned char *bytes = fb_allocate(size + OVERHEAD, 1);
    if (!bytes)
        return false;
    memcpy(bytes, SIGNATURE, SIGNATURE_SIZE);
    memcpy(bytes + SIGNATURE_SIZE, data, size);
    ByteWriter writer = { .bytes = bytes, .capacity = size + OVERHEAD, .size = SIGNATURE_SIZE + size };
    fb_write_number(&writer, SDL_crc32(0, bytes, writer.size), CHECKSUM_SIZE);
    bool ok = fb_write_file(path, bytes, writer.size);
    SDL_free(bytes);
    return ok;
}

bool FB_WriteSavedGame(FB_Engine *engine, const char *name, const void *data, size_t size)
{
    if (!engine)
        return false;
    char *path = path_of(engine, name);
    bool ok = path && write_save(path, data, size);
    SDL_free(path);
    return ok || fb_complain(&engine->world);
}

static bool is_whole(const unsigned char *bytes, size_t size)
{
    if (size <= OVERHEAD || memcmp(bytes, SIGNATURE, SIGNATURE_SIZE) != 0)
        return false;
    ByteReader reader = { .bytes = bytes, .size = size, .position = size - CHECKSUM_SIZE };
    return fb_read_number(&reader, CHECKSUM_SIZE) == SDL_crc32(0, bytes, size - CHECKSUM_SIZE);
}

static size_t unpack_save(const unsigned char *bytes, size_t fileSize, void *data, size_t capacity)
{
    if (!is_whole(bytes, fileSize)) {
        fb_set_error("it is damaged, or not a saved game");
        return 0;
    }
    size_t size = fileSize - OVERHEAD;
    if (data && size > capacity) {
        fb_set_error("it holds %llu bytes, but there is room for %llu", (unsigned long long)size,
                     (unsigned long long)capacity);
        return 0;
    }
    if (data)
        memcpy(data, bytes + SIGNATURE_SIZE, size);
    return size;
}

static size_t read_save(const char *path, void *data, size_t capacity)
{
    size_t fileSize = 0;
    unsigned char *bytes = fb_read_file(&(Files){ 0 }, path, &fileSize);
    if (!bytes)
        return 0;
    size_t size = unpack_save(bytes, fileSize, data, capacity);
    SDL_free(bytes);
    if (!size)
        fb_prefix_error("%s", path);
    return size;
}

size_t FB_ReadSavedGame(FB_Engine *engine, const char *name, void *data, size_t capacity)
{
    if (!engine)
        return 0;
    char *path = path_of(engine, name);
    size_t size = path ? read_save(path, data, capacity) : 0;

    /* Every game's first run finds none, which is nothing to log. */
    if (!size && (!path || fb_path_info(path).kind != PATH_MISSING))
        fb_complain(&engine->world);
    SDL_free(path);
    return size;
}
