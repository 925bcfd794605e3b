/* Compiles a bank, and all that it imports, into a source of a set. */
#ifndef FB_FORMATS_COMPILE_BANK_COMPILER_H
#define FB_FORMATS_COMPILE_BANK_COMPILER_H

#include "Formats/Bank/flat_bank.h"

enum { MAX_ANIMATION_EVENTS = 16384, MAX_ANIMATION_SOCKETS = 256 };

/*
 * Lists every problem that it can, and is false if any was an error. The animations that had none are in the source
 * even then, for an editor to show. Each has its frames spelled out, in `frames`, and its facings in `variants`.
 * The source does not depend on the bank afterwards.
 */
bool fb_compile_bank(Source *source, const Bank *bank, Findings *findings);

/* The same, for a caller that wants the flat bank too, and is to clear it. */
bool fb_flatten_and_compile(FlatBank *flat, const Bank *bank);

/* Loads a file of any kind, at a path that fb_find_file gave, and compiles it. The source watches all that is read. */
bool fb_compile_file(Source *source, const FB_AnimationFile *file, Findings *findings);

#endif
