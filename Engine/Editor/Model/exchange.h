/* Bringing other files into a document, and writing it out in other forms. */
#ifndef FB_EDITOR_MODEL_EXCHANGE_H
#define FB_EDITOR_MODEL_EXCHANGE_H

#include "Core/memory.h"
#include "Editor/Model/document.h"

typedef enum ImportMode {
    IMPORT_MERGE, /* copies the animations in. Frames that have no sheet are packed into PNGs beside the bank */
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

typedef struct ImportPlan {
    const char *path;
    const char *kind; /* "GIF" */
    int animationCount;
    ARRAY(NameClash) clashes;
    bool leavesGraphOut; /* both have a state graph, and the document keeps its own */

    ARRAY(const char *) names;
    bool namedAfterFile; /* its one animation has no name of its own */
    Arena arena;
} ImportPlan;

/* Reads the file, and changes nothing. The plan is to be freed even if this fails. */
bool fb_plan_import(Document *document, const char *path, ImportPlan *plan);
bool fb_apply_import(Document *document, const ImportPlan *plan, ImportMode mode);
void fb_free_import_plan(ImportPlan *plan);

/* Exports replace what is at the path, so ask first; but never a file that the document uses. */

/* A bank that links nothing, as `flipbook convert` writes. */
bool fb_export_bank(Document *document, const char *path);

/* By the path's extension, a .gif as it plays or a .png strip, as `flipbook render` writes. */
bool fb_export_animation(Document *document, const char *animation, int scale, const char *path);

#endif
