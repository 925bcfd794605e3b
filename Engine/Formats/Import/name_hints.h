/* What an image's name says about its cells. */
#ifndef FB_FORMATS_IMPORT_NAME_HINTS_H
#define FB_FORMATS_IMPORT_NAME_HINTS_H

#include <flipbook/base.h>

typedef enum HintKind {
    HINT_NONE,
    HINT_SIZE, /* "Run (32x32)", "mummy37x45". Small numbers are often columns and rows instead */
    HINT_CELLS /* GameMaker's "_strip8", and RPG Maker's "$" for 3 by 4 */
} HintKind;

typedef struct NameHint {
    HintKind kind;
    SDL_Point numbers;
    int start, end; /* where it is in the path, with its brackets */
} NameHint;

/* From the last part of the path. */
NameHint fb_read_name_hint(const char *path);

/* "hero/Run" for "hero/Run (32x32).png". To be freed. */
char *fb_name_without_hint(const char *path);

#endif
