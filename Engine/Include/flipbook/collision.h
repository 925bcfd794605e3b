/*
 * The Collision component: an upright box that is solid or a trigger. It scales with the object, but no frame, flip or
 * rotation changes it. Boxes that only touch do not overlap. Docs/movement.md has the rules of moving.
 */
#ifndef FLIPBOOK_COLLISION_H
#define FLIPBOOK_COLLISION_H

#include "events.h"

FB_BEGIN_DECLARATIONS

/* Layers are bits 0 to 30. This is no layer at all, where 0 would mean the default. */
#define FB_NO_COLLISION_LAYERS 0x80000000U

typedef struct FB_CollisionDef {
    SDL_FRect box;   /* from the position. Zero: the whole untrimmed frame that shows when it gets the collider */
    uint32_t layers; /* those it is on. 0: the first */
    uint32_t mask;   /* those that stop it, that it is told of, and that its hitboxes hit. 0: all */
    bool trigger;    /* it stops nothing, and nothing stops it */

    /* Hitboxes hit its frames' hurtboxes and not this box, which stands in only while it has no current animation. */
    bool useHurtboxes;

    bool oneWay; /* it stops only what comes down on its top */
    bool swept;  /* it enters, and leaves, what a move takes it right through within one step: for bullets */

    /*
     * It moves by FB_MoveBody, as its frames' motion does too, and platforms carry and push it. A body that is also a
     * trigger stops nothing, but solids stop it.
     */
    bool body;
    float stepHeight; /* of the highest ledge that a body walks up, and down without leaving the ground */
    float maxSlope;   /* the steepest ground, in degrees. Steeper is a wall, which it slides down. 0: 50 */
} FB_CollisionDef;

/* `other` may have been destroyed, even on entering, by an earlier callback: ask FB_IsAlive before taking a pickup. */
typedef void FB_CollisionCallback(FB_GameObject self, FB_GameObject other);

/*
 * A hitbox met a collider or a hurtbox. The attacker's OnHitDealt is told, and then the target's OnHitTaken. Objects
 * attached to each other neither hit nor stop each other.
 *
 * A hitbox that meets another's is a clash. Each side's OnClash is told, as the attacker, before that step's hits.
 */
typedef struct FB_Hit {
    FB_GameObject attacker;
    FB_GameObject target;
    const char *animation;
    const FB_FrameEvent *hitbox;
    SDL_FRect box;                    /* the hitbox, in the world */
    SDL_FRect overlap;                /* where the two met, in the world */
    const char *hurtboxName;          /* of the one that it met, lent for the call. NULL for a collider or a clash */
    const FB_FrameEvent *otherHitbox; /* the target's, in a clash */
} FB_Hit;

typedef void FB_HitCallback(FB_GameObject self, const FB_Hit *hit);

enum { FB_SIDE_LEFT = 1, FB_SIDE_RIGHT = 2, FB_SIDE_TOP = 4, FB_SIDE_BOTTOM = 8 };
typedef unsigned FB_Sides;

/* Adds the component, or replaces it. */
bool FB_SetCollision(FB_GameObject object, const FB_CollisionDef *def);

/* The box in the world; zero without one. */
SDL_FRect FB_GetCollisionBox(FB_GameObject object);

/*
 * Moves through the world, stopping at solid objects and tiles however long the move is, and sliding along them.
 * Returns which of the object's own sides were blocked. From a solid that it already overlaps it can move out, but not
 * further in. Stopping at a solid is not entering it: to learn which it was, cast its box one pixel further on. Unless
 * it is `swept`, it enters a trigger only if a step ends inside it.
 */
FB_Sides FB_Move(FB_GameObject object, float dx, float dy);

/* An object or a tile that was met. All zero if there was none. */
typedef struct FB_Impact {
    FB_GameObject object;  /* null for a part of the level */
    const char *tileLayer; /* the level's, for a tile, which FB_GetTile finds by this and the next. Otherwise NULL */
    SDL_FPoint tileCenter;
    uint32_t layers;   /* the collision layers that it is on */
    SDL_FPoint point;  /* where they met, in the world */
    SDL_FPoint normal; /* out of its surface, and 1 long. Level ground has 0, -1 */
    float fraction;    /* how much of a cast's move came before it */
} FB_Impact;

typedef struct FB_MoveResult {
    FB_Sides blocked; /* a slope that it walks up blocks no side but its bottom */
    bool onGround;    /* never after a move upwards */
    bool crushed;     /* by a platform, since its last move or still */
    FB_Impact ground, wall, ceiling;
} FB_MoveResult;

/*
 * A platformer's move, for a collider that is a `body`. Down is +y. On the ground, and unless dy is negative, it
 * follows slopes and steps for the whole of dx. It does not slide on ground that it can stand on.
 */
FB_MoveResult FB_MoveBody(FB_GameObject body, float dx, float dy);

/* Lets a body fall through what it stands on. False, with no error, unless all of that is one-way. */
bool FB_DropThrough(FB_GameObject body);

/* Nothing stops it. It carries the bodies that stand on it, and pushes those in its way. `crushedAny` may be NULL. */
bool FB_MovePlatform(FB_GameObject platform, float dx, float dy, bool *crushedAny);

typedef struct FB_CastDef {
    SDL_FRect box; /* where it starts, in the world. With no size it is a ray */
    SDL_FPoint move;
    uint32_t mask;        /* the layers that stop it. 0: all */
    FB_GameObject ignore; /* with all that is attached to it: usually whoever is looking */
    bool triggers;        /* they stop it too */
} FB_CastDef;

/*
 * Whether it meets anything; a miss is no error. `impact` may be NULL, and gets the first: with no normal, if it starts
 * inside that.
 */
bool FB_Cast(FB_Scene *scene, const FB_CastDef *def, FB_Impact *impact);

/* The colliders on any of those layers (0: all), oldest first. Returns their number, and fills in as many as fit. */
int FB_FindCollidersInBox(FB_Scene *scene, SDL_FRect box, uint32_t mask, FB_GameObject *found, int capacity);
int FB_FindCollidersAtPoint(FB_Scene *scene, SDL_FPoint point, uint32_t mask, FB_GameObject *found, int capacity);

FB_END_DECLARATIONS

#endif
