/* What the engine makes of a document as it stands, saved or not. It is compiled when asked for, once a revision. */
#ifndef FB_EDITOR_MODEL_COMPILED_DOCUMENT_H
#define FB_EDITOR_MODEL_COMPILED_DOCUMENT_H

#include "Editor/Model/parts.h"
#include "Formats/problems.h"

#include <flipbook/animation_set.h>

typedef struct PlacedProblem {
    Problem problem;
    Part part; /* where it leads: PART_IMPORT if it is in a linked file, PART_BANK if nowhere nearer */
} PlacedProblem;

typedef struct ProblemList {
    const PlacedProblem *items;
    int count;
    int errorCount, warningCount;
} ProblemList;

/* What `flipbook check` would report once it is saved. */
ProblemList fb_document_problems(Document *document);

typedef struct PreviewOptions {
    bool withGraph;         /* otherwise the set has none, so that what is asked for stays playing */
    const char *overridden; /* an animation that loops or not as below, whatever the bank says. May be NULL */
    bool loop;
} PreviewOptions;

/* Other options compile the set anew, so keep them from one frame to the next. */
void fb_set_preview_options(Document *document, PreviewOptions options);

/*
 * The animations that have no errors, and the graph if it has none. It is one set for the document's whole life, so an
 * animator carries on through edits as through a hot reload. Call this after edits, before stepping. NULL only if
 * memory ran out.
 */
FB_AnimationSet *fb_preview_set(Document *document);

/* Call it now and then. True if an image or a linked file has changed, or turned up, which is a new revision. */
bool fb_refresh_linked_files(Document *document);

#endif
