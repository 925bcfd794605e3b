/* What an importer's warning tells its reader to do, in the words of the tool that the reader is using. */
#ifndef FB_FORMATS_BANK_REMEDIES_H
#define FB_FORMATS_BANK_REMEDIES_H

#include <SDL.h>

typedef enum RemedyKind {
    REMEDY_FRAME_SIZE,
    REMEDY_CUT_INTO_PICTURES,
    REMEDY_NO_CUT,
    REMEDY_COLOR_KEY,
    REMEDY_SEPARATE_FILES
} RemedyKind;

typedef struct Remedy {
    RemedyKind kind;
    SDL_Point frameSize; /* zero if none can be suggested */
    uint32_t colorKey;
} Remedy;

/* An instruction, with no capital and no full stop. */
typedef struct RemedyText {
    char text[160];
} RemedyText;

typedef RemedyText (*RemedyWording)(Remedy remedy);

/* A NULL wording gives a bank's keys and the command's options. */
RemedyText fb_word_remedy(RemedyWording wording, Remedy remedy);

#endif
