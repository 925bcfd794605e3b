/* .anim: a rectangle `x,y,w,h` for each frame, on the PNG of the same stem. */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/companion_image.h"
#include "Formats/Import/plain_frames.h"
#include "Image/pixels.h"

#include <math.h>
#include <string.h>

/* All that a spreadsheet or a person might put between two numbers. */
#define BETWEEN_FIELDS " \t,;\"'"

enum { FIELDS = 4, MAX_FIELD_LENGTH = 32, MAX_BAD_LINES = 20 };

typedef ARRAY(SDL_Rect) Rects;

typedef struct Field {
    char text[MAX_FIELD_LENGTH];
} Field;

static bool is_anim(const Import *import)
{
    char first = import->text[strspn(import->text, BETWEEN_FIELDS "\n")];
    return SDL_isdigit((unsigned char)first) || fb_has_extension(import->file->path, "anim");
}

/* Returns how many there are, and keeps the first four. */
static int split_fields(const char *at, const char *end, Field fields[FIELDS])
{
    int count = 0;
    while (at < end) {
        size_t length = 0;
        while (at + length < end && !strchr(BETWEEN_FIELDS, at[length]))
            length++;
        if (length && count < FIELDS)
            memcpy(fields[count].text, at, SDL_min(length, MAX_FIELD_LENGTH - 1));
        count += length > 0;
        at += length + 1;
    }
    return count;
}

static bool is_heading(const Field fields[FIELDS])
{
    return fb_find_choice(fields[0].text, FB_LIST("x")) == 0 && fb_find_choice(fields[1].text, FB_LIST("y")) == 0 &&
           fb_find_choice(fields[2].text, FB_LIST("w", "width")) >= 0 &&
           fb_find_choice(fields[3].text, FB_LIST("h", "height")) >= 0;
}

static bool read_rect(const char *at, const char *end, Rects *rects)
{
    Field fields[FIELDS] = { 0 };
    int count = split_fields(at, end, fields);
    if (count == 0 || (count == FIELDS && is_heading(fields)))
        return true;
    if (count != FIELDS)
        return FAIL("a frame is four numbers, x,y,w,h, but \"%.*s\" has %d field%s", (int)SDL_min(end - at, 60), at,
                    count, count == 1 ? "" : "s");

    int numbers[FIELDS];
    for (int i = 0; i < FIELDS; i++) {
        int least = i >= 2;
        double number = 0;
        bool isWhole = strlen(fields[i].text) < MAX_FIELD_LENGTH - 1 && fb_parse_number(fields[i].text, &number) &&
                       number == floor(number);
        if (!isWhole || number < least || number > MAX_IMAGE_SIDE)
            return FAIL("%c must be a whole number from %d to %d, but is \"%s\"", "xywh"[i], least, MAX_IMAGE_SIDE,
                        fields[i].text);
        numbers[i] = (int)number;
    }
    return fb_check_import_frames(rects->count + 1) &&
           ARRAY_PUSH(*rects, (SDL_Rect){ numbers[0], numbers[1], numbers[2], numbers[3] });
}

/* Where commas part the numbers, a semicolon ends a frame. */
static bool read_line(const char *at, const char *end, Rects *rects)
{
    bool hasCommas = memchr(at, ',', (size_t)(end - at)) != NULL;
    while (at < end) {
        const char *semicolon = hasCommas ? memchr(at, ';', (size_t)(end - at)) : NULL;
        if (!read_rect(at, semicolon ? semicolon : end, rects))
            return false;
        at = semicolon ? semicolon + 1 : end;
    }
    return true;
}

/* A comment needs a space after its #, or a spreadsheet's "#N/A" would hide a frame. */
static const char *end_of_content(const char *line)
{
    while (*line && *line != '\n' && !(line[0] == '#' && line[1] == ' '))
        line++;
    return line;
}

static bool read_lines(const Import *import, Rects *rects)
{
    int badLines = 0;
    const char *at = import->text;
    for (int line = 1; *at && badLines < MAX_BAD_LINES; line++) {
        if (!read_line(at, end_of_content(at), rects)) {
            fb_report_failure(import->loader->problems, import->file->path, &(Place){ .line = line });
            badLines = fb_check_import_frames(rects->count + 1) ? badLines + 1 : MAX_BAD_LINES;
        }
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
    return badLines == 0 && (rects->count > 0 || FAIL("it has no frames"));
}

static bool fill_from_anim(Import *import)
{
    Rects rects = { 0 };
    char *image =
        read_lines(import, &rects) ? fb_find_companion_image(import->loader, import->file->path, NULL, true) : NULL;
    json_t *sequence =
        image && fb_import_sheet(import, "sheet", image) ? fb_import_plain_sequence(import, "", "sheet") : NULL;
    bool ok = sequence != NULL;
    for (int i = 0; ok && i < rects.count; i++)
        ok = fb_json_append_to(sequence, "frames", json_pack("{s:o}", "srcRect", fb_json_new_rect(rects.items[i])));
    SDL_free(image);
    ARRAY_FREE(rects);
    return ok;
}

const Importer fb_anim_importer = { ".anim", CONTENT_TEXT, is_anim, fill_from_anim };
