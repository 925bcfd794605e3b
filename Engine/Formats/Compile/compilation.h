/*
 * Shared by the parts of the bank compiler. A part lists what is wrong and goes on, so most return nothing. Running out
 * of memory leaves the arena `failed`, which is looked at once, at the end.
 */
#ifndef FB_FORMATS_COMPILE_COMPILATION_H
#define FB_FORMATS_COMPILE_COMPILATION_H

#include "Formats/Bank/bank_values.h"
#include "Formats/Compile/bank_compiler.h"
#include "Image/grid_arithmetic.h"

/* Of a flat bank. */
typedef struct Compilation {
    Source *source;
    Image **standIns; /* in a rehearsal, for each of the flat bank's image files: its size, and no pixels */
    int frameCount;
    Names soundPaths; /* numbers the sounds */
    ARRAY(const char *) sounds;
} Compilation;

typedef struct Sheet {
    const char *imageName; /* the source's name for the image. NULL if it did not load */
    Image *image;
    SheetGrid grid;
    int cellCount; /* 0 if a mistake has left it unknown */
    FB_Pivot pivot;
    SDL_FPoint hotspot; /* a fraction of each frame, for when there is no pivot */
    bool hasHotspot;    /* without either, a frame takes its set's pivot */
} Sheet;

/* One file of a compilation, with the sheets and images that its frames can name. */
typedef struct BankScope {
    FlatBank *flat;
    Compilation *compilation;
    const FlatFile *file;
    Arena *arena; /* the flat bank's */

    Names sheetIds, imagePaths; /* each numbers the items of the array below it */
    ARRAY(Sheet) sheets;
    ARRAY(const Sheet *) images;
} BankScope;

/* bank_sheets.c */
void fb_read_sheets(BankScope *scope);

/* With what the sheet leaves out worked out from the image, unless that is NULL. */
SheetGrid fb_read_grid(const JsonAt *sheet, const SDL_Surface *image, int *cellCount);

/* These give NULL only with an error listed. The second is the whole image at an object's `path`. */
const Sheet *fb_find_sheet(BankScope *scope, JsonAt id);
const Sheet *fb_find_image(BankScope *scope, const JsonAt *owner);

/* bank_frames.c: the first facing goes in `data`, and the others in its variants. False unless every frame is known. */
bool fb_read_pictures(BankScope *scope, const JsonAt *sequence, FB_AnimationData *data);

/* bank_sequences.c: fills in its `data`. */
void fb_read_sequence(BankScope *scope, FlatSequence *sequence);

/* As fb_read_names, and notes their use. With `asRules`, "*" and "!name" are understood. */
const char *const *fb_read_animation_names(BankScope *scope, JsonAt at, bool asRules);

/* bank_events.c. Here and elsewhere a `frameCount` of 0 means that a mistake has left it unknown. */
void fb_read_events(BankScope *scope, JsonAt list, FB_AnimationData *data);

int fb_read_frame_number(JsonAt at, int length, int fallback);

/* The keys that a hitbox's data and a hurtbox share. `covered` is how many frames it lies on, or 0. */
void fb_read_boxes(BankScope *scope, const JsonAt *at, int covered, FB_FrameEvent *event);

/* bank_marks.c */
bool fb_has_shape_of_hurtboxes(const json_t *json);
bool fb_has_shape_of_motion(const json_t *json);
void fb_read_hurtboxes(BankScope *scope, JsonAt at, FB_AnimationData *data);
void fb_read_motion(BankScope *scope, JsonAt list, FB_AnimationData *data);

/* bank_borrowing.c: whether a sequence or a variant takes its frames `from` another. Warns if that is in vain. */
bool fb_check_origin(BankScope *scope, const JsonAt *at, bool hasCellsOfSheet);
void fb_read_borrowed_frames(BankScope *scope, const JsonAt *at, FB_AnimationData *faced);

/* Once the source has every sequence: checks those, spells out their `data`, and takes the broken ones out again. */
void fb_check_borrowers(FlatBank *flat, Source *source);

/* bank_graph.c. NULL if it has errors. */
const FB_StateGraphDef *fb_read_graph(FlatBank *flat, JsonAt graph);

#endif
