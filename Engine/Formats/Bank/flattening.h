/* Shared by the files that flatten a bank. */
#ifndef FB_FORMATS_BANK_FLATTENING_H
#define FB_FORMATS_BANK_FLATTENING_H

#include "Formats/Bank/flat_bank.h"

/* One file on its way. */
typedef struct Flattening {
    FlatBank *flat;
    FlatFile *file;
    FlatContents *contents;
} Flattening;

void fb_flatten_file(FlatBank *flat, FlatFile file, FlatContents *contents);
void fb_free_flat_contents(FlatContents *contents);
void fb_take_imports(const Flattening *work);

/* Gives the file's own `pivot` and `keepSide` to each sequence so far that has none. */
void fb_share_bank_keys(const Flattening *work);

/* Adds it under that name, or with a warning at `at` under a numbered one. NULL if memory ran out. */
FlatSequence *fb_add_flat_sequence(const Flattening *work, FlatSequence sequence, const char *wanted, JsonAt at);

/* Adds the sizes that the file's images claim to the running count of pixels, before any is decoded. */
void fb_count_image_pixels(FlatBank *flat, const FlatFile *file);

/* NULL if it failed, which is listed, or if it is to be drawn only once the count is known to be within the limit. */
const Bank *fb_load_import(FlatBank *flat, JsonAt at, const FB_AnimationFile *file);

#endif
