/*
 * A bank as a document, for tools that read, change and save banks. To play one, give its path to an animation set
 * instead. Docs/formats.md has the keys.
 */
#ifndef FLIPBOOK_BANK_H
#define FLIPBOOK_BANK_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_Bank FB_Bank;
struct json_t;

/*
 * Reads a bank, a state graph or an artist's file from the disk, as schema v2. A bank with mistakes in its animations
 * does load, so that they can be mended.
 */
FB_Bank *FB_LoadBank(const char *path);
void FB_DestroyBank(FB_Bank *bank);

/* The document, to read and change through <jansson.h>. The bank keeps the reference. */
struct json_t *FB_GetBankJson(FB_Bank *bank);

/*
 * Replaces the file in one move: a save that fails or is killed leaves the old one whole. In another folder, the saved
 * paths are rewritten to lead to the same files. An artist's file is never saved over, and one that holds its own
 * pixels, such as a GIF, needs `flipbook convert` instead.
 */
bool FB_SaveBank(const FB_Bank *bank, const char *path);

FB_END_DECLARATIONS

#endif
