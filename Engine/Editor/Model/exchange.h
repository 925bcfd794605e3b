/* Bringing other files into a document, and writing it out in other forms. */
#ifndef FB_EDITOR_MODEL_EXCHANGE_H
#define FB_EDITOR_MODEL_EXCHANGE_H

#include "Editor/Model/document.h"
#include "Formats/problems.h"

#include <flipbook/animation_set.h>

/* The dialog's choices, which warnings name too. */
#define CUT_INTO_PICTURES_LABEL "Cut into pictures"
#define NO_CUT_LABEL "One frame an image"

typedef enum ImportMode {
    IMPORT_MERGE, /* copies the animations in. Frames that have no image file get PNGs, when the bank is saved */
    IMPORT_LINK   /* lists the file in `imports`, so the bank follows the artist's changes */
} ImportMode;

typedef enum ClashChoice {
    CLASH_KEEP_BOTH, /* one gets a number: the newcomer in a merge, and the bank's own in a link */
    CLASH_REPLACE,
    CLASH_SKIP
} ClashChoice;

typedef struct NameClash {
    const char *name;
    ClashChoice choice; /* for the caller to set */
} NameClash;

typedef struct ImportOptions {
    ImportMode mode;
    FB_AnimationFile file; /* all but its path */
    bool cleansNames;      /* in a merge, "Hero Wall Jump" beside "Hero Run" becomes "wall_jump" */
} ImportOptions;

typedef struct ImportPlan {
    ImportOptions options;
    const char *path;  /* the first */
    const char *kind;  /* "GIF" */
    bool isPictures;   /* images with nothing to describe them, so the options for cutting apply */
    Problems problems; /* the importers' warnings, and any errors */
    Document *result;  /* what would come in, as a bank of its own. NULL if there are errors */
    ARRAY(NameClash) clashes;
    bool leavesGraphOut; /* both have a state graph, and the document keeps its own */

    bool namedAfterFile; /* its one animation has no name of its own */
    Arena arena;
} ImportPlan;

/* Whether it is a folder or an image, which has no names or cells but those that are guessed. */
bool fb_is_bare_art(const char *path);

/* Adds the path, or for a folder that has Aseprite files and no images, those. */
bool fb_add_art(Names *paths, const char *path);

/*
 * Reads the files or folders, and changes nothing. Several images are taken as a folder's are. Only one path can be
 * linked. The plan is to be freed even if this fails.
 */
bool fb_plan_import(Document *document, const Names *paths, ImportOptions options, ImportPlan *plan);
bool fb_apply_import(Document *document, const ImportPlan *plan);
void fb_free_import_plan(ImportPlan *plan);

/* Exports replace what is at the path, so ask first; but never a file that the document uses. */

/* A bank that links nothing, as `flipbook convert` writes. */
bool fb_export_bank(Document *document, const char *path);

/* By the path's extension, a .gif as it plays or a .png strip, as `flipbook render` writes. */
bool fb_export_animation(Document *document, const char *animation, int scale, const char *path);

#endif
