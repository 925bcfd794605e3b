/*
 * The Collision component: an upright box that is solid or a trigger. It scales with the object, but no frame, flip or
 * rotation changes it. Boxes that only touch do not overlap.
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
    const char *hurtbox;              /* the name of the one that it met. NULL for a collider or a clash */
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
 * Moves through the world, stopping at solids however long the move is, and sliding along them. Returns which of the
 * object's own sides were blocked. From a solid that it already overlaps it can move out, but not further in.
 * Stopping at a solid is not entering it: to learn which it was, find the colliders one pixel further on. A trigger is
 * entered only if a step ends inside it.
 */
FB_Sides FB_Move(FB_GameObject object, float dx, float dy);

/* The colliders on any of those layers (0: all), oldest first. Returns their number, and fills in as many as fit. */
int FB_FindCollidersInBox(FB_Scene *scene, SDL_FRect box, uint32_t mask, FB_GameObject *found, int capacity);
int FB_FindCollidersAtPoint(FB_Scene *scene, SDL_FPoint point, uint32_t mask, FB_GameObject *found, int capacity);

FB_END_DECLARATIONS

#endif
