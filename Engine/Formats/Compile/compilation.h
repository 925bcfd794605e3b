/*
 * Shared by the parts of the bank compiler. A part lists what is wrong and goes on, so most return nothing. Running out
 * of memory leaves the arena `failed`, which is looked at once, at the end.
 */
#ifndef FB_FORMATS_COMPILE_COMPILATION_H
#define FB_FORMATS_COMPILE_COMPILATION_H

#include "Formats/Compile/bank_compiler.h"

/* The most that a duration, a speed or a rate can be. */
#define MAX_AMOUNT 1e9

/* An image file whose header has been read. */
typedef struct CountedImage {
    SDL_Point size;

    /* For one that waits to be decoded. */
    Image *standIn, *decoded;
    const char *path, *namedIn, *place;
} CountedImage;

/* Of a bank with all its imports. */
typedef struct Compilation {
    Source *source;
    Findings *findings;
    Loader loader;
    ImportCache *cache; /* may be NULL */
    Arena arena;
    ARRAY(Bank *) imports; /* kept to the end, because drafts point into their JSON */
    json_t *parsed;        /* likewise, the JSON that events hold in strings */
    int importCount, animationCount, frameCount, pixelCount, unknownKeyCount;
    Names imageFiles; /* numbers the images */
    ARRAY(CountedImage) images;
    FolderListings listings;
    int errorsBefore; /* those of earlier files, in the same findings */
    bool stopped;     /* a limit was passed, so there is no point in going on */
} Compilation;

/* An animation's frames for one facing. */
typedef struct Pictures {
    FB_Facing facing;
    FB_FrameData *frames;
    FB_Socket *sockets;
    int frameCount, socketCount;
} Pictures;

/* An animation that the importing bank can still amend. */
typedef struct Draft {
    FB_AnimationData data; /* all but the pictures */
    Pictures *facings;
    int facingCount;
    const char *file, *place;
    bool broken;
    bool amendable;
} Draft;

/* 0 if a mistake has left it unknown. */
static inline int fb_draft_length(const Draft *draft)
{
    return draft->facingCount ? draft->facings[0].frameCount : 0;
}

typedef struct Sheet {
    const char *imageName; /* the source's name for the image. NULL if it did not load */
    Image *image;
    SDL_Point cellSize;
    int columns, spacing, margin;
    int cellCount; /* 0 if a mistake has left it unknown */
    FB_Pivot pivot;
    SDL_FPoint hotspot; /* a fraction of each frame, for when there is no pivot */
} Sheet;

/* One bank of a compilation. */
typedef struct BankScope {
    Compilation *compilation;
    const struct BankScope *importer;
    const Bank *bank;
    const char *realPath;
    Arena *arena; /* the compilation's */

    Names sheetIds, imagePaths, soundPaths, names; /* each numbers the items of the array below it */
    ARRAY(Sheet) sheets;
    ARRAY(const Sheet *) images;
    ARRAY(const char *) sounds;
    ARRAY(Draft) drafts;
    IdMap repeatedNames;
    bool lacksImport; /* one of them failed to load */

    const char *bankId, *defaultAnimation;
    const FB_StateGraphDef *graph;
    const char *graphFile;
} BankScope;

/* compilation.c */

static inline int fb_error_count(const BankScope *scope)
{
    return scope->compilation->findings->problems.errorCount - scope->compilation->errorsBefore;
}

/* For the conditions of loops: false after a limit, or when there is no more memory or no more room for errors. */
bool fb_may_go_on(const BankScope *scope);

/* Passes on the result of something that only fails for lack of memory, and remembers a failure. */
bool fb_had_memory(BankScope *scope, bool ok);

/* Adds to one of the compilation's counts. Past the limit it lists an error, stops the compilation and is false. */
bool fb_count_toward(BankScope *scope, JsonAt at, int *count, int more, int limit, const char *things);

/* As fb_find_file, from the scope's bank. */
char *fb_find_from_bank(const BankScope *scope, const char *name);

/* Watches where a file was looked for in vain, since tools often delete a file before they write it again. */
void fb_watch_for_missing(BankScope *scope, const char *name);

/* The same for every spelling of one file, as far as that can be known. In the arena. */
const char *fb_identify_file(Compilation *compilation, const char *path);

/* Whether the value is an object, as it must be. Warns of keys that are nearly one of the known ones. */
bool fb_open_object(BankScope *scope, JsonAt at, const char *const *knownKeys);

/* Text that must be there, and not be empty. */
const char *fb_read_name(JsonAt at);

/* A list of texts, or one text alone, NULL-terminated. NULL if it is absent. */
const char **fb_read_names(BankScope *scope, JsonAt at);

/* As above, for names of animations. With `asRules`, "*" and "!name" are understood. */
const char *const *fb_read_animation_names(BankScope *scope, JsonAt at, bool asRules);

float fb_read_coordinate(JsonAt at, float fallback);

/* 0 if it is absent. */
double fb_read_seconds(JsonAt at);

/* {x, y} or [x, y]. */
SDL_FPoint fb_read_point(JsonAt at, SDL_FPoint fallback);

/* {w, h}. Zero if it is absent. */
SDL_Point fb_read_size(JsonAt at);

/* Unset if it is absent. */
FB_Pivot fb_read_pivot(JsonAt at);
FB_Facing fb_read_facing(JsonAt at, FB_Facing fallback);

/* bank_images.c */

/* Adds up the sizes that the bank's images claim, so that too many pixels are refused before any are decoded. */
void fb_count_image_pixels(BankScope *scope, const JsonAt *root);

/* The caller gets a reference. It may have a size and no pixels, until the call below. Free `found`. */
Image *fb_load_bank_image(BankScope *scope, JsonAt at, const char *path, char **found);

/* Gives the source the pixels that it lacks. After a limit, or if one will not decode, it loses its animations. */
void fb_decode_waiting_images(Compilation *compilation);

/* bank_sheets.c */
void fb_read_sheets(BankScope *scope, JsonAt list);
void fb_fit_axis(const Sheet *sheet, int imageSide, int *cellSide, int *count);

/* These give NULL only with an error listed. The second is the whole image at a path. */
const Sheet *fb_find_sheet(BankScope *scope, JsonAt id);
const Sheet *fb_find_image(BankScope *scope, JsonAt path);

/* bank_frames.c */
bool fb_has_own_frames(const JsonAt *sequence);
void fb_read_pictures(BankScope *scope, const JsonAt *sequence, Draft *draft);
void fb_amend_pictures(BankScope *scope, const JsonAt *sequence, Draft *draft);

/* bank_sequences.c */
void fb_read_sequences(BankScope *scope, const JsonAt *root);

/* Adds it under its name, or with a warning at `at` under a numbered one. */
void fb_add_draft(BankScope *scope, Draft draft, JsonAt at);

/*
 * bank_renaming.c. `taken` is an import's drafts under the names that the importing bank gave them. Renames the uses in
 * those, in the import's graph, and in the findings from `firstUse` on.
 */
void fb_follow_renames(BankScope *inner, Draft *taken, int firstUse);

/* bank_events.c: adds to those that the draft has. */
void fb_read_events(BankScope *scope, JsonAt list, Draft *draft);

/* bank_graph.c */
void fb_read_graph(BankScope *scope, JsonAt graph);

#endif
