/*
 * Checkpoints: a whole scene, saved in memory and put back, for rollback, replays and undo. One holds the scene's
 * objects with their components, its contacts, waiting events, particles, camera, time and random numbers, and the data
 * of the scene, its classes and its components. It holds nothing that a `userData` points to, and is of no use to
 * another process.
 */
#ifndef FLIPBOOK_CHECKPOINT_H
#define FLIPBOOK_CHECKPOINT_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_Checkpoint FB_Checkpoint;

/*
 * How a class's, a component's or a scene's data is rewound. It is copied as bytes, back to the same address, and no
 * Init or Destroy runs. So a type that has a Destroy must either set `plainData` or give Save and Restore. The
 * callbacks are given the type's data, and must not call Flipbook.
 */
typedef struct FB_RewindDef {
    bool plainData; /* the bytes are all there is to it */

    /* Returns the size of what the data owns, and writes those bytes if they fit. The first call has no room. */
    size_t (*Save)(const void *data, void *bytes, size_t capacity);

    /* Optional. Frees what the data owns, just before a restore overwrites it or takes its object away. */
    void (*Discard)(void *data);

    /* The data is as it was saved, so its pointers are stale: make what they led to again. False fails the call. */
    bool (*Restore)(void *data, const void *bytes, size_t size);
} FB_RewindDef;

/* Empty, and reusable: once it has grown to fit, saving and restoring allocate nothing. The engine frees any left. */
FB_Checkpoint *FB_CreateCheckpoint(FB_Engine *engine);
void FB_DestroyCheckpoint(FB_Checkpoint *checkpoint);

/*
 * Both work between steps. From a callback they wait for the step's end, or the next one's start, and a failure is then
 * that step's. A save that fails leaves the checkpoint as it was. Destroying a scene empties its checkpoints.
 *
 * A restore makes the handles of that time valid again. Those of later objects are dead, and are given out again, just
 * as they were the first time. Another scene's checkpoint is refused.
 */
bool FB_SaveCheckpoint(FB_Scene *scene, FB_Checkpoint *checkpoint);
bool FB_RestoreCheckpoint(FB_Scene *scene, FB_Checkpoint *checkpoint);

/* The memory that it takes, for a game that budgets its history. 0 while it is empty. */
size_t FB_GetCheckpointSize(const FB_Checkpoint *checkpoint);

/*
 * The scene's state in lines of text, so that the first line that differs between two runs names what went wrong. Data
 * is shown as bytes, padding included. Returns the whole text's length, as snprintf does. The wording may change.
 */
size_t FB_DescribeScene(FB_Scene *scene, char *text, size_t capacity);

FB_END_DECLARATIONS

#endif
