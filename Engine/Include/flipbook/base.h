/*
 * What every other header shares: handles, lists and errors.
 *
 * Things are made from definition structs. A field left at zero takes its default, and strings and lists are copied,
 * so a definition can be a temporary. Distances are pixels with y down, times are seconds, angles are degrees
 * clockwise.
 *
 * A call that fails returns false, NULL, a null handle or an id of 0, and FB_GetError says why. A call that is handed a
 * NULL engine, scene or set, or a null object, fails and keeps the earlier error, so a chain of calls needs one check
 * at its end. An engine, and whatever is made from it, belongs to one thread at a time.
 */
#ifndef FLIPBOOK_BASE_H
#define FLIPBOOK_BASE_H

#include <SDL.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FB_VERSION "0.2.0"
#define FB_VERSION_MAJOR 0
#define FB_VERSION_MINOR 2
#define FB_VERSION_PATCH 0

#ifdef __cplusplus
#define FB_BEGIN_DECLARATIONS extern "C" {
#define FB_END_DECLARATIONS }
#else
#define FB_BEGIN_DECLARATIONS
#define FB_END_DECLARATIONS
#endif

/* C shorthand for a NULL-terminated array of strings: .animsToBlock = FB_LIST("run", "jump") */
#define FB_LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* C shorthand for an array and the count that follows it, as fields or as arguments: .cells = FB_ARRAY(int, 4, 5, 4) */
#define FB_ARRAY(Type, ...) (const Type[]){ __VA_ARGS__ }, (int)(sizeof((const Type[]){ __VA_ARGS__ }) / sizeof(Type))

FB_BEGIN_DECLARATIONS

typedef struct FB_Engine FB_Engine;
typedef struct FB_Scene FB_Scene;
typedef struct FB_AnimationSet FB_AnimationSet;
typedef struct FB_Animator FB_Animator;

/* A handle, passed by value and safe to use until its engine is destroyed. All zero is the null object. */
typedef struct FB_GameObject {
    FB_Engine *engine;
    uint32_t index;
    uint32_t generation;
} FB_GameObject;

/* Where a game's files come from. */
typedef struct FB_AssetReader {
    /*
     * Opens a file of an archive or of memory, or returns NULL if there is none. Flipbook closes it. Unlike other
     * callbacks, it must not call Flipbook. NULL: the disk.
     */
    SDL_RWops *(*Open)(const char *path, void *userData);
    void *userData;
} FB_AssetReader;

/* Why this thread's latest failed call failed. Never NULL; overwritten by the next failure. */
const char *FB_GetError(void);

FB_END_DECLARATIONS

#endif
