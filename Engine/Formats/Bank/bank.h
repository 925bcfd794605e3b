/*
 * A bank in memory is a plain document: JSON in schema v2, which may be incomplete or wrong, and the pictures that an
 * importer drew for it. Importers produce it, saving and editing work on it, and a set is compiled from it.
 * Docs/formats.md has the keys.
 */
#ifndef FB_FORMATS_BANK_BANK_H
#define FB_FORMATS_BANK_BANK_H

#include "Core/files.h"
#include "Formats/Bank/remedies.h"
#include "Formats/problems.h"

#include <flipbook/animation_set.h>
#include <flipbook/bank.h>
#include <jansson.h>

enum { BANK_SCHEMA_VERSION = 2 };

typedef struct FB_Bank {
    json_t *json;     /* an object */
    char *path;       /* what it was read from, where the search for its images starts. A folder's ends in "/" */
    const char *kind; /* of that file: "animation bank", "GIF" */
    bool imported;    /* that file is not a bank of this schema, so saving over it would destroy it */
    bool hadComments; /* in that file's text. The JSON does not keep them */

    /* Where that file lists its animations, for the places of problems. NULL: they are placed by name. */
    const char *listKey;

    /* A `path` in the JSON that is one of these names means the page, and no file. */
    Names pageNames;
    ARRAY(SDL_Surface *) pages; /* RGBA32, in the order of their names */
} Bank;

/* FB_Direction as a bank spells it, NULL-terminated. */
extern const char *const fb_direction_names[];

/* Likewise for a graph, in the order of the public enums. Comparisons start at FB_IS_EQUAL. */
extern const char *const fb_parameter_type_words[];
extern const char *const fb_blend_mode_words[];
extern const char *const fb_transition_type_words[];
extern const char *const fb_comparison_words[];

/* Lets a bank hear what an import would draw, and hold it back. */
typedef struct PixelClaim {
    int64_t allowed, wanted;
    bool refused;
} PixelClaim;

/* What loading works with. */
typedef struct Loader {
    const Files *files;
    Problems *problems;
    struct Source *source; /* watches each file and folder that is read. May be NULL */
    PixelClaim *claim;     /* may be NULL */
    RemedyWording wording; /* likewise */
} Loader;

/* An empty one, to be saved at `path`. */
Bank *fb_create_bank(const char *path);

/*
 * Reads a file or folder of any kind, at a path that fb_find_file gave. NULL, with at least one error listed, if no
 * document can be made of it. A bank that is merely wrong does load: its faults are found when it is compiled.
 */
Bank *fb_load_bank(const Loader *loader, const FB_AnimationFile *file);

/* The same, taking only these images of a folder, by their paths from it. */
Bank *fb_load_part_of_folder(const Loader *loader, const FB_AnimationFile *file, const Names *images);

/* For an importer, before it draws or decodes this many pixels that no header has shown. If false, it is to fail. */
bool fb_claim_pixels(const Loader *loader, int64_t pixels);

/* Whether a found file is sound JSON of no kind that is read, such as a game's own levels or settings. */
bool fb_is_foreign_json(const Files *files, const char *path);

/* Whether a found file is a Sparrow atlas or has Godot's SpriteFrames, and is not other XML or another resource. */
bool fb_is_signed_animation_text(const Files *files, const char *path);

/* Writes the JSON, and no pages. A failure leaves the old file whole. */
bool fb_save_bank(const Bank *bank, const char *path);

/* Takes the surface, even if it fails. The name must be new. */
bool fb_add_page(Bank *bank, const char *name, SDL_Surface *pixels);

/* NULL if the name is not a page's. */
SDL_Surface *fb_find_page(const Bank *bank, const char *name);

#endif
