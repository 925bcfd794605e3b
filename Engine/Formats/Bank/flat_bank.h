/*
 * A flat bank is a bank with its imports and amendments worked in, and its spelling normalised: each sequence says by
 * itself all that there is to its animation. Every value keeps its origin, so reading one with fb_json_member gives the
 * file and the place where it was written. The compiler, `convert` and the editor all read this, and nothing else knows
 * what an import or an amendment does.
 */
#ifndef FB_FORMATS_BANK_FLAT_BANK_H
#define FB_FORMATS_BANK_FLAT_BANK_H

#include "Formats/Json/json_origins.h"
#include "Formats/findings.h"
#include "Formats/import_cache.h"

enum { MAX_BANK_ANIMATIONS = 100000, MAX_IMPORTS = 1024, MAX_IMPORT_DEPTH = 8 };

/* No more are decoded or drawn until the bank and all its imports are known to be within the limits. */
enum { MOST_PIXELS_TAKEN_EARLY = 4096 * 2048 };

/* The bank itself, or a file that it imports. */
typedef struct FlatFile {
    const Bank *bank;
    const char *realPath;
    const struct FlatFile *importer;
    JsonAt root;
    int index;    /* among the flat bank's files */
    bool isEmpty; /* it comes to no animation and no graph */

    const char *sharedKeys[3]; /* those at its top that have gone into its sequences, NULL-terminated */
} FlatFile;

typedef struct FlatSequence {
    JsonAt at;            /* where it was defined. Its JSON may be that file's own: see fb_own_sequence */
    const char *name;     /* after any renaming, which the JSON does not show */
    const FlatFile *home; /* whose sheets and images its frames name */
    bool imported;        /* an import has this name, though the bank may since have amended or replaced it */
    bool amendable;       /* and no sequence of the bank has yet done so */
    bool isCopy;
    const json_t *beforeAmendment; /* what the import gave, if the bank itself amends it */

    /* What the compiler made of it, with its frames spelled out. Of one that is broken, as much as could be known. */
    FB_AnimationData data;
    bool broken;
} FlatSequence;

/* What one file comes to. */
typedef struct FlatContents {
    ARRAY(FlatSequence) sequences;
    Names names; /* numbers them */
    IdMap repeatedNames;
    ARRAY(int) ownSequences; /* for each sequence that the file lists, the one that it went into, or -1 */
    const char *bankId, *defaultAnimation;
    JsonAt graph;     /* a copy, or absent */
    bool lacksImport; /* one of them failed to load */
} FlatContents;

/* Give it the first four, and do not move it. Running out of memory leaves its arena `failed`. */
typedef struct FlatBank {
    Source *source; /* watches the files, and gets the animations when they are compiled */
    Findings *findings;
    ImportCache *cache; /* NULL: one of its own */

    /* The store keeps the last good pixels of an image that no longer loads. Those are listed here, if not NULL. */
    Problems *damagedImages;

    FlatContents contents;
    ARRAY(const FlatFile *) files; /* each after those that it imports */

    Arena arena;
    JsonOrigins origins;
    ImportCache ownCache;
    FolderListings listings;
    int importCount, sequenceCount;
    int errorsBefore; /* those of earlier files, in the same findings */
    bool stopped;     /* a limit was passed, so there is no point in going on */

    int pixelCount, undecodedPixelCount;
    Names imageFiles; /* numbers the sizes */
    ARRAY(SDL_Point) imageSizes;
    bool isWithinBudget, hasWaitingImports;
} FlatBank;

/* Lists every problem that it can, and goes on. The bank must outlast the result. */
void fb_flatten_bank(FlatBank *flat, const Bank *bank);

/* Leaves it ready for another bank. */
void fb_clear_flat_bank(FlatBank *flat);

/* NULL if there is none. */
FlatSequence *fb_find_flat_sequence(const FlatContents *contents, const char *name);

/* Makes its JSON a copy that can be changed. */
bool fb_own_sequence(FlatBank *flat, FlatSequence *sequence);

/* Makes the contents' uses of names follow. `renames` has the new names by the old. */
bool fb_rename_flat_uses(FlatBank *flat, FlatContents *contents, const json_t *renames);

/* What follows is shared by flattening and compiling. */

static inline int fb_error_count(const FlatBank *flat)
{
    return flat->findings->problems.errorCount - flat->errorsBefore;
}

/* For the conditions of loops: false after a limit, or when there is no more memory or no more room for errors. */
static inline bool fb_may_go_on(const FlatBank *flat)
{
    return !flat->stopped && !flat->arena.failed && fb_error_count(flat) <= MAX_LISTED_PROBLEMS;
}

/* Passes on the result of something that only fails for lack of memory, and remembers a failure. */
static inline bool fb_had_memory(FlatBank *flat, bool ok)
{
    flat->arena.failed |= !ok;
    return ok;
}

/* Adds to a count. Past the limit it lists an error, stops the work and is false. */
bool fb_count_toward(FlatBank *flat, JsonAt at, int *count, int more, int limit, const char *things);

/* As fb_find_file, but in the arena. */
const char *fb_find_from_bank(FlatBank *flat, const char *name, const char *referrer);

/* Watches where a file was looked for in vain, since tools often delete a file before they write it again. */
void fb_watch_for_missing(FlatBank *flat, const FlatFile *file, const char *name);

/* The same for every spelling of one file, as far as that can be known. In the arena. */
const char *fb_identify_file(FlatBank *flat, const char *path);

#endif
