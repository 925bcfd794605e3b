/* For the kinds of file that hold only pictures, with no timing. Their animations loop at 12 frames a second. */
#ifndef FB_FORMATS_IMPORT_PLAIN_FRAMES_H
#define FB_FORMATS_IMPORT_PLAIN_FRAMES_H

#include "Formats/Import/importer.h"

/* Checks a whole file's count of frames, before they are built. */
bool fb_check_import_frames(int64_t count);

/* Appends a sequence that lacks only its frames, and lends it. The sheet may be NULL. */
json_t *fb_import_plain_sequence(Import *import, const char *name, const char *sheetId);

typedef struct NamedFrame {
    const char *name;
    json_t *frame; /* as a bank has it. Not a reference of its own */
} NamedFrame;

/* Makes a sequence of each set of frames whose names differ only in a closing number, in the order of the numbers. */
bool fb_import_numbered_frames(Import *import, const NamedFrame *frames, int count, const char *sheetId);

/* "walk_007.png" and "walk (7).png" are the stem "walk" and the digits "7". */
typedef struct NameParts {
    int stemLength;
    const char *digits;
    int digitCount;
} NameParts;

NameParts fb_split_frame_name(const char *name);

/* By the closing numbers alone, as numbers. A name without one comes first. */
int fb_compare_frame_numbers(const char *a, const char *b);

/* Whether a name ends in the extension of a kind of image that is read. */
bool fb_has_image_extension(const char *name);

#endif
