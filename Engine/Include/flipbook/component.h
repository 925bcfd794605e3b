/* Components of your own, and finding the objects that have given ones. */
#ifndef FLIPBOOK_COMPONENT_H
#define FLIPBOOK_COMPONENT_H

#include "game_object.h"

FB_BEGIN_DECLARATIONS

/* A constant that outlives the engine. Callbacks are optional, and run after the class's, in the order of adding. */
typedef struct FB_ComponentType {
    const char *name;
    size_t dataSize; /* the data never moves, and can still be read in Destroy */
    void (*Init)(FB_GameObject self);
    void (*Destroy)(FB_GameObject self);
    void (*Update)(FB_GameObject self, double dt);
    FB_AnimationCallback *OnAnimationEvent;
    FB_CollisionCallback *OnCollisionEnter;
    FB_CollisionCallback *OnCollisionExit;
    FB_HitCallback *OnHitDealt;
    FB_HitCallback *OnHitTaken;
    FB_RewindDef rewind; /* for checkpoints */
    FB_HitCallback *OnClash;
} FB_ComponentType;

/* Built in, to test for, query or remove. FB_SetDefaultSprite, FB_SetCollision and FB_SetAnimationSet add them. */
extern const FB_ComponentType FB_TransformComponent;
extern const FB_ComponentType FB_SpriteComponent;
extern const FB_ComponentType FB_CollisionComponent;
extern const FB_ComponentType FB_AnimationComponent;

/* Returns the component's data: a copy of `data`, or zeroed for NULL. An object has at most one of a type. */
void *FB_AddComponent(FB_GameObject object, const FB_ComponentType *type, const void *data);

/* The built-in ones have no data to get: use their own calls. */
void *FB_GetComponent(FB_GameObject object, const FB_ComponentType *type);
bool FB_HasComponent(FB_GameObject object, const FB_ComponentType *type);

/* Runs its Destroy at once. Its memory stays until the step ends. A Transform cannot be removed. */
bool FB_RemoveComponent(FB_GameObject object, const FB_ComponentType *type);

/*
 * Walks a scene's living objects, oldest first. Objects can be made and destroyed on the way, but not stepped.
 *
 *     for (FB_Query query = { .scene = scene, .with = { &Health } }; FB_NextGameObject(&query);)
 *         Heal(query.object);
 */
typedef struct FB_Query {
    FB_Scene *scene;
    const FB_ComponentType *with[8];         /* it must have all of these */
    const FB_CharacterClass *characterClass; /* and be one of these, unless NULL */
    FB_GameObject object;                    /* the one found */
    int cursor;
} FB_Query;

bool FB_NextGameObject(FB_Query *query);

FB_END_DECLARATIONS

#endif
