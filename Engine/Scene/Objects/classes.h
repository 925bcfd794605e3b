/* What an engine knows of a Character class once inheritance is worked out. */
#ifndef FB_SCENE_OBJECTS_CLASSES_H
#define FB_SCENE_OBJECTS_CLASSES_H

#include "Scene/library.h"

#include <flipbook/character.h>

/* What a prop, a class or a component listens for. */
typedef struct Callbacks {
    void (*Update)(FB_GameObject self, double dt);
    FB_AnimationCallback *OnAnimationEvent;
    FB_CollisionCallback *OnCollisionEnter;
    FB_CollisionCallback *OnCollisionExit;
    FB_HitCallback *OnHitDealt;
    FB_HitCallback *OnHitTaken;
    FB_HitCallback *OnClash;
} Callbacks;

typedef struct ClassInfo {
    Asset asset; /* in the registry while its pictures are loaded. Its uses are the scenes that have made one */
    const FB_CharacterClass *def;
    const struct ClassInfo *parent;
    const char *name;
    size_t dataOffset, totalDataSize; /* every ancestor's data lies in one block, the eldest's first */
    Callbacks callbacks;
    FB_SpriteData defaultSprite;
    FB_CollisionDef collision;
    Palette palette;
    FB_Pivot pivot;
    bool keepSide;

    /* Made when the class itself, not a descendant, gets its first object. */
    FB_AnimationSet *animations;
    Still *still;                   /* a use, while its pictures are loaded */
    const SceneAssets *latestScene; /* one that is known to have claimed it */
    bool loading;
} ClassInfo;

/* With its animations and default sprite loaded, for as long as that scene lasts. */
const ClassInfo *fb_load_class(SceneAssets *assets, const FB_CharacterClass *def);

/* After a scene has released its claims. */
void fb_review_classes(Library *library);

/* Empties the registry too, which refers to them. */
void fb_free_classes(Library *library);

/* Fills the gaps in `callbacks`. */
void fb_inherit_callbacks(Callbacks *callbacks, const Callbacks *from);

const char *fb_class_name(const FB_CharacterClass *def);

#endif
