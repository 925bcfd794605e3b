/* Compiles a bank, and all that it imports, into a source of a set. */
#ifndef FB_FORMATS_COMPILE_BANK_COMPILER_H
#define FB_FORMATS_COMPILE_BANK_COMPILER_H

#include "Animation/Set/source.h"
#include "Formats/Bank/bank.h"
#include "Formats/findings.h"
#include "Formats/import_cache.h"

/* Of one bank with all its imports, and of one animation in it. */
enum { MAX_BANK_ANIMATIONS = 100000, MAX_IMPORTS = 1024, MAX_IMPORT_DEPTH = 8 };
enum { MAX_ANIMATION_EVENTS = 16384, MAX_ANIMATION_SOCKETS = 256 };

/*
 * Lists every problem that it can, and is false if any was an error. The animations that had none are in the source
 * even then, for an editor to show. Each has its frames spelled out, in `frames`, and its facings in `variants`.
 * The source does not depend on the bank afterwards.
 */
bool fb_compile_bank(Source *source, const Bank *bank, Findings *findings);

/* The same, for one compiling of many. */
bool fb_compile_bank_with(ImportCache *cache, Source *source, const Bank *bank, Findings *findings);

/* Loads a file of any kind, at a path that fb_find_file gave, and compiles it. The source watches all that is read. */
bool fb_compile_file(Source *source, const FB_AnimationFile *file, Findings *findings);

#endif
