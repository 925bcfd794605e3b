/*
 * Writes files of any kind as one bank that imports nothing and plays exactly as they did. Sheets and sounds stay where
 * they are. Other frames are trimmed, stored once each, and packed into NAME.page1.png and so on beside NAME.json.
 *
 * Nothing is written unless the inputs and the result are free of errors, and no input is ever written over.
 */
#ifndef FB_FORMATS_EXPORT_CONVERSION_H
#define FB_FORMATS_EXPORT_CONVERSION_H

#include "Formats/Compile/bank_compiler.h"
#include "Formats/Export/progress.h"

typedef struct Conversion {
    const char *output;
    ImageStore *store;  /* one that reads from the disk */
    Findings *findings; /* gets every warning and error */
    Progress progress;
    Bank **result; /* if given, it gets the bank and its pages, nothing is written, and loose images are not packed */

    /* What was written. */
    int animationCount, pageCount;
} Conversion;

/* The paths are ones that fb_find_file gave. */
bool fb_convert_files(Conversion *conversion, const FB_AnimationFile *files, int count);

/* For banks that are already in memory. */
bool fb_convert_banks(Conversion *conversion, const Bank *const *banks, int count);

#endif
