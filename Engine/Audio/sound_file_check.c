#include "Audio/sound_file_check.h"

#include "Core/bytes.h"
#include "Core/error.h"
#include "Core/paths.h"

#include <string.h>

enum { WINDOW_SIZE = 288 };

/* Some bytes of the file, and zeros past its end. */
typedef struct Window {
    unsigned char bytes[WINDOW_SIZE];
} Window;

static Window read_at(SDL_RWops *stream, int64_t position)
{
    Window window = { 0 };
    if (SDL_RWseek(stream, position, RW_SEEK_SET) == position)
        SDL_RWread(stream, window.bytes, 1, WINDOW_SIZE);
    return window;
}

static bool has_text(const Window *window, size_t offset, const char *text)
{
    return memcmp(window->bytes + offset, text, strlen(text)) == 0;
}

static ByteReader reader_at(const Window *window, size_t offset)
{
    return (ByteReader){ .bytes = window->bytes, .size = WINDOW_SIZE, .position = offset };
}

static bool fail_as_cut_off(int64_t size, int64_t wanted)
{
    return FAIL("it is damaged: it is cut off after %lld bytes, and should have at least %lld", (long long)size,
                (long long)wanted);
}

/* Some writers count a header into the data's size, and one that writes to a pipe gives the largest size it can. */
static bool check_wave(SDL_RWops *stream, int64_t size)
{
    enum { FIRST_CHUNK = 12, CHUNK_HEADER = 8, MISCOUNT = 64, UNKNOWN_SIZE = 0x7FFF0000, MAX_CHUNKS = 1000 };
    int64_t position = FIRST_CHUNK;
    for (int i = 0; i < MAX_CHUNKS && position + CHUNK_HEADER <= size; i++) {
        Window chunk = read_at(stream, position);
        ByteReader reader = reader_at(&chunk, 4);
        int64_t length = (int64_t)fb_read_number(&reader, 4);
        position += CHUNK_HEADER + length;
        if (has_text(&chunk, 0, "data"))
            return length >= UNKNOWN_SIZE || position <= size + MISCOUNT || fail_as_cut_off(size, position);
        position += length % 2;
    }
    return FAIL("it is damaged: it has no samples");
}

/* Tags may follow the last page, and a recording of a stream may lack the mark of its end. */
static bool check_ogg(SDL_RWops *stream, int64_t size)
{
    enum { FLAGS = 5, ENDS_STREAM = 4, SEGMENT_COUNT = 26, SEGMENT_SIZES = 27 };
    bool hasEnded = false;
    int64_t position = 0;
    while (position < size) {
        Window page = read_at(stream, position);
        if (!has_text(&page, 0, "OggS"))
            return hasEnded || FAIL("it is damaged, at byte %lld", (long long)position);
        hasEnded = page.bytes[FLAGS] & ENDS_STREAM;
        position += SEGMENT_SIZES + page.bytes[SEGMENT_COUNT];
        for (int i = 0; i < page.bytes[SEGMENT_COUNT]; i++)
            position += page.bytes[SEGMENT_SIZES + i];
    }
    return position == size || fail_as_cut_off(size, position);
}

static int64_t id3_tag_size(const Window *start)
{
    enum { SIZE_BYTES = 6, HEADER = 10 };
    if (!has_text(start, 0, "ID3"))
        return 0;
    int64_t size = 0;
    for (int i = SIZE_BYTES; i < HEADER; i++)
        size = size << 7 | (start->bytes[i] & 0x7F);
    return HEADER + size;
}

/* Only an encoder's note in the first frame says how long it should be. Some count a tag in, which may be gone. */
static bool check_mp3(SDL_RWops *stream, int64_t size, int64_t firstFrame)
{
    enum { HAS_FRAME_COUNT = 1, HAS_BYTE_COUNT = 2, LATEST_NOTE = 38, MISCOUNT = 1024 };
    if (firstFrame >= size)
        return fail_as_cut_off(size, firstFrame + 1);
    Window frame = read_at(stream, firstFrame);
    for (size_t offset = 4; offset <= LATEST_NOTE; offset++) {
        if (!has_text(&frame, offset, "Xing") && !has_text(&frame, offset, "Info"))
            continue;
        ByteReader reader = reader_at(&frame, offset + 4);
        uint64_t flags = fb_read_big_endian(&reader, 4);
        if (flags & HAS_FRAME_COUNT)
            fb_read_bytes(&reader, 4);
        int64_t stated = flags & HAS_BYTE_COUNT ? (int64_t)fb_read_big_endian(&reader, 4) : 0;
        return stated <= size + MISCOUNT || fail_as_cut_off(size, stated);
    }
    return true;
}

static bool check_content(SDL_RWops *stream, int64_t size, const char *path)
{
    if (size == 0)
        return FAIL("it is damaged, or not a sound (it is empty)");
    Window start = read_at(stream, 0);
    if (has_text(&start, 0, "RIFF") && has_text(&start, 8, "WAVE"))
        return check_wave(stream, size);
    if (has_text(&start, 0, "OggS"))
        return check_ogg(stream, size);
    if (has_text(&start, 0, "ID3") || (start.bytes[0] == 0xFF && start.bytes[1] >= 0xE0))
        return check_mp3(stream, size, id3_tag_size(&start));
    if (has_text(&start, 0, "fLaC") || has_text(&start, 0, "FORM"))
        return true;
    for (const char *const *kind = FB_LIST("wav", "ogg", "oga", "opus", "mp3", "flac"); *kind; kind++)
        if (fb_has_extension(path, *kind))
            return FAIL("it is damaged, or not a sound (it does not begin as a .%s file does)", *kind);
    return true;
}

bool fb_check_sound_file(SDL_RWops *stream, const char *path)
{
    bool ok = check_content(stream, SDL_RWsize(stream), path);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    return ok;
}
