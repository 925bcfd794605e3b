/*
 * An animation set: named animations from code, from files or from both, loaded once and shared by all who play them.
 * A set can be added to while it is in use.
 */
#ifndef FLIPBOOK_ANIMATION_SET_H
#define FLIPBOOK_ANIMATION_SET_H

#include "events.h"
#include "sprite_data.h"

FB_BEGIN_DECLARATIONS

typedef enum FB_Direction { FB_FORWARD, FB_REVERSE, FB_PINGPONG, FB_PINGPONG_REVERSE } FB_Direction;

/*
 * A run of frames with an order of its own, played whenever a pass reaches it. Sections may lie inside each other. A
 * sustained one laps until FB_ReleaseAnimationSustain: intro, loop and outro in one animation, which must not loop.
 */
typedef struct FB_AnimationSection {
    int from, to; /* both included */
    FB_Direction direction;
    int repeat; /* as an animation's */
    bool sustain;
} FB_AnimationSection;

/* One frame, spelled out. */
typedef struct FB_FrameData {
    const char *file; /* NULL: the animation's sheet */
    SDL_Rect srcRect; /* zero: the whole image */
    double duration;  /* 0: the animation's */
    FB_Pivot pivot;   /* zero: the animation's. An offset alone is from that */

    /* For frames that a packer has trimmed or turned. */
    SDL_Point size;       /* untrimmed. Zero: srcRect's */
    SDL_Point trimOffset; /* of srcRect's pixels within the untrimmed frame */
    bool rotated;         /* stored a quarter turn clockwise, so srcRect.w is the upright picture's height */
} FB_FrameData;

/* Where an object can be hit, once its FB_CollisionDef turns hurtboxes on. It mirrors and scales as a hitbox does. */
typedef struct FB_Hurtbox {
    const char *name;            /* which a hit reports. NULL: "body" */
    SDL_FRect box;               /* from the pivot, unflipped */
    const SDL_FRect *frameBoxes; /* or one for each frame covered, from that frame's top-left corner. Zero: none */
    int frameBoxCount;
    int frame;        /* the first that it covers */
    int frameCount;   /* 0: all the rest */
    FB_Facing facing; /* only while this facing's variant shows, mirrored or not. FB_FACING_NONE: always */
} FB_Hurtbox;

typedef struct FB_AnimationData {
    const char *name;

    /* The frames come from one of: `files`; `frames`; or `sheet` alone, as a strip or a grid. */
    const char *const *files; /* an image a frame */
    const char *sheet;
    SDL_Rect srcRect; /* a sheet's first cell, or the part of each file to show. Zero: `columns` and `rows` divide it */
    int columns;      /* 0: one, or with a srcRect as many as fit */
    int rows;         /* 0: one, or with both a srcRect and `columns` as many as fit */
    int spacing;      /* between cells */
    int margin;       /* before the first column and row, added to srcRect's corner */
    int startFrame;   /* the first cell to use, counted across and then down */
    const int *cells; /* or the cells to use, in any order */
    int cellCount;
    const FB_FrameData *frames;
    int frameCount; /* of `frames`, or of cells from startFrame on, where 0 is all the rest */

    FB_Pivot pivot;
    const FB_Socket *sockets;
    int socketCount;

    /*
     * Facings share the timing and events. A missing left or right is the other one mirrored. A variant that gives no
     * sheet, pivot or sockets has the animation's.
     */
    FB_Facing facing;            /* the way that the frames above face */
    const FB_Facing *facingRows; /* or: the sheet has a row for each of these, the frames above being the first */
    int facingRowCount;
    const struct FB_AnimationData *variants; /* or: more facings, with only the fields above and `from` */
    int variantCount;

    double fps;           /* give this or frameDuration. With neither, 12 */
    double frameDuration; /* seconds */
    double speed;         /* 0: 1 */
    FB_Direction direction;
    int repeat; /* passes over the frames. 0: one, or two for a ping-pong */
    bool loop;

    bool isDefault;                  /* starts by itself, and again whenever nothing else is left to play */
    bool holdLastFrame;              /* when it finishes it stays, and goes on blocking */
    const char *nextAnimation;       /* starts when this one finishes */
    const char *const *animsToBlock; /* may not interrupt this one. "*" is all, and "!name" an exception */

    const FB_FrameEvent *events;
    int eventCount;

    /*
     * Takes the frames of another of the set's animations, in place of `files`, `frames` or `sheet`, and follows it
     * through a reload. `cells`, or startFrame and frameCount, choose among them. They bring their pivots, sockets,
     * hurtboxes, motion and durations, where it gives none of its own. With no `facing` it takes every facing. With
     * one it takes one, so variants that are each `from` an animation join those as the facings of this.
     */
    const char *from;
    bool keepEvents; /* the frames bring their events too, hitboxes included */

    const double *frameDurations; /* one for each frame. A 0 leaves that frame's as it is */
    int frameDurationCount;

    const FB_Hurtbox *hurtboxes; /* where a hitbox touches several, the hit names the first */
    int hurtboxCount;

    /*
     * One movement for each frame, spread over its time and applied as FB_Move would, or FB_MoveBody for a body. It is
     * given for the first facing, unflipped, and turns and mirrors with the picture.
     */
    const SDL_FPoint *motion;
    int motionCount;

    /* Facing up or down with no frames for that, it keeps its last side. Frames with no facing face right. */
    bool keepSide;

    const FB_AnimationSection *sections;
    int sectionCount;
} FB_AnimationData;

/* Changes to an animation that was defined elsewhere, which outlive a reload of its file. Zero changes nothing. */
typedef struct FB_AnimationAmendment {
    const char *name;
    bool loopOn, loopOff;
    bool holdLastFrameOn, holdLastFrameOff;
    bool makeDefault;
    double speed;
    const char *nextAnimation;       /* "": none */
    const char *const *animsToBlock; /* in place of its own. FB_LIST(NULL): none */
    FB_Pivot pivot;                  /* for every frame. An offset alone moves the pivots that they have */
    const FB_Socket *sockets;        /* added, or replaced by name */
    int socketCount;
    const FB_FrameEvent *events; /* added */
    int eventCount;
    const FB_Hurtbox *hurtboxes; /* added, or replaced by name */
    int hurtboxCount;
    const SDL_FPoint *motion; /* in place of its own */
    int motionCount;
    const FB_AnimationSection *sections; /* in place of its own */
    int sectionCount;
} FB_AnimationAmendment;

/* How a bare sheet, or each image in a folder, becomes frames. */
typedef enum FB_Cut {
    FB_CUT_GRID,     /* the cells of an even grid */
    FB_CUT_PICTURES, /* its separate pictures, in reading order, standing on one baseline */
    FB_CUT_NONE      /* it is one frame */
} FB_Cut;

/* A bank, or an artist's file of any supported kind. An artist's file has no default animation: play or amend one. */
typedef struct FB_AnimationFile {
    const char *path;
    const char *const *layers; /* which of an Aseprite file's layers to draw. NULL: the visible ones */
    SDL_Point frameSize;       /* the cell size of a bare sheet or a folder's strips. Zero: from names and pixels */
    FB_Cut cut;
    uint32_t colorKey; /* for those of its images that have none of their own. 0: the set's */
    bool joinFacings;  /* walk_left and walk_up become facings of "walk" */
} FB_AnimationFile;

typedef struct FB_AnimationSetDef {
    const char *name; /* for errors and FB_FindAnimationSet, and kept in saved state. NULL: the file's bankId */
    const char *file; /* loaded first */
    void (*CreateAnimations)(FB_AnimationSet *set); /* run next. If one of its calls fails, so does the set */
    const FB_ColorSwap *colorSwaps;                 /* applied to all of the set's images */
    int colorSwapCount;

    /* For a set without an engine; an engine's sets use the engine's. */
    const char *assetRoot;
    FB_AssetReader assetReader;

    FB_Pivot pivot; /* for every frame that its animation or its file gives none */
    bool keepSide;  /* for every animation */

    uint32_t colorKey; /* for all of the set's images that have none of their own: see sprite_data.h */
} FB_AnimationSetDef;

/* A set that needs no engine. It lives until it is destroyed and nothing plays it any more. */
FB_AnimationSet *FB_CreateAnimationSet(const FB_AnimationSetDef *def);
void FB_DestroyAnimationSet(FB_AnimationSet *set);

/* Takes up changes to such a set's files: call it a few times a second. On failure the set stays as it was. */
bool FB_ReloadAnimationSet(FB_AnimationSet *set);

/* A set that the engine owns. An equal definition gives the same set. */
FB_AnimationSet *FB_LoadAnimationSet(FB_Engine *engine, const FB_AnimationSetDef *def);

/*
 * Undoes one load. After the last, the set lives only while something plays it, so keep no pointer to it. A set that is
 * never unloaded goes with its engine.
 */
bool FB_UnloadAnimationSet(FB_Engine *engine, FB_AnimationSet *set);

/* One of the engine's sets, by its name, bankId or Character class's name. */
FB_AnimationSet *FB_FindAnimationSet(FB_Engine *engine, const char *name);

/* Loads the images at once. A name is an error the second time, unless it replaces a file's or a parent class's. */
bool FB_AddAnimation(FB_AnimationSet *set, const FB_AnimationData *animation);

/* Adds all of them, or none. */
bool FB_AddAnimations(FB_AnimationSet *set, const FB_AnimationData *animations, int count);

/* Adds a file's animations and state graph, replacing those of the same name. */
bool FB_AddAnimationFile(FB_AnimationSet *set, const FB_AnimationFile *file);

bool FB_AmendAnimation(FB_AnimationSet *set, const FB_AnimationAmendment *amendment);

/* Checks the names that animations give each other. It also happens when the set is first played. */
bool FB_CheckAnimationSet(FB_AnimationSet *set);

/* Ids count from 1 in the order that names were first added. FB_GetAnimationIdName is NULL past the last. */
FB_AnimationId FB_GetAnimationId(FB_AnimationSet *set, const char *name);
const char *FB_GetAnimationIdName(FB_AnimationSet *set, FB_AnimationId id);

/* In seconds at an object speed of 1, with its repeats, but one cycle of a loop and one sustained lap. 0 if unknown. */
double FB_GetAnimationLength(FB_AnimationSet *set, const char *name);

FB_END_DECLARATIONS

#endif
