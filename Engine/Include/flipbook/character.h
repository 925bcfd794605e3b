/*
 * A Character is a GameObject with Transform, Sprite, Collision and Animation components. A subclass is a constant
 * FB_CharacterClass that names its parent, to any depth.
 */
#ifndef FLIPBOOK_CHARACTER_H
#define FLIPBOOK_CHARACTER_H

#include "game_object.h"

FB_BEGIN_DECLARATIONS

/* It must outlive the engine, which knows a class by its address. */
struct FB_CharacterClass {
    const char *name; /* for errors. Saved animation state knows the class by it */
    const FB_CharacterClass *parent;
    size_t dataSize; /* of this class's own state, which starts zeroed and never moves */

    /* Once for the class, parent first: the file, then the callback. A child may replace an animation by name. */
    const char *animationFile;
    void (*CreateAnimations)(FB_AnimationSet *set);

    void (*Init)(FB_GameObject self);    /* parent first */
    void (*Destroy)(FB_GameObject self); /* child first */

    /* The rest are inherited unless they are set. */
    FB_SpriteData defaultSprite;
    const FB_CollisionDef *collision; /* as a whole. With none, a solid box the size of its first frame */
    const FB_ColorSwap *colorSwaps;   /* for the animations and the default sprite */
    int colorSwapCount;
    void (*Update)(FB_GameObject self, double dt);
    FB_AnimationCallback *OnAnimationEvent;
    FB_CollisionCallback *OnCollisionEnter;
    FB_CollisionCallback *OnCollisionExit;
    FB_HitCallback *OnHitDealt; /* its hitbox met a collider or a hurtbox */
    FB_HitCallback *OnHitTaken; /* a hitbox met its collider or a hurtbox */

    FB_RewindDef rewind; /* of this class's own state, for checkpoints. Not inherited */

    /* Inherited unless they are set. */
    FB_Pivot pivot;          /* for the default sprite and every frame, where they have none */
    bool keepSide;           /* for every animation: see FB_AnimationData */
    FB_HitCallback *OnClash; /* its hitbox met another's */

    uint32_t colorKey; /* for the animations and the default sprite: see sprite_data.h. Inherited unless it is set */
};

/* `def` may be NULL. Fails if one of the class's animations could not be added, or names one that does not exist. */
FB_GameObject FB_CreateCharacter(FB_Scene *scene, const FB_CharacterClass *characterClass, const FB_GameObjectDef *def);

/* Whether the object is of that class, or of one that descends from it. */
bool FB_IsA(FB_GameObject object, const FB_CharacterClass *characterClass);

/* The state that this class, the object's own or an ancestor, asked for. */
void *FB_GetCharacterData(FB_GameObject object, const FB_CharacterClass *characterClass);

/* Run what an ancestor would. */
bool FB_UpdateAs(FB_GameObject object, const FB_CharacterClass *ancestor, double dt);
bool FB_HandleAnimationEventAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_AnimationEvent *event);
bool FB_HandleCollisionEnterAs(FB_GameObject object, const FB_CharacterClass *ancestor, FB_GameObject other);
bool FB_HandleCollisionExitAs(FB_GameObject object, const FB_CharacterClass *ancestor, FB_GameObject other);
bool FB_HandleHitDealtAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *hit);
bool FB_HandleHitTakenAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *hit);
bool FB_HandleClashAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *clash);

FB_END_DECLARATIONS

#endif
