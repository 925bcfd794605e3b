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
} Callbacks;

typedef struct ClassInfo {
    const FB_CharacterClass *def;
    const struct ClassInfo *parent;
    const char *name;
    size_t dataOffset, totalDataSize; /* every ancestor's data lies in one block, the eldest's first */
    Callbacks callbacks;
    FB_SpriteData defaultSprite;
    FB_CollisionDef collision;
    Palette palette;

    /* Made when the class itself, not a descendant, gets its first object. */
    FB_AnimationSet *animations;
    Still *still;
    bool loading;
} ClassInfo;

/* With its animations and default sprite loaded, for as long as that scene lasts. */
const ClassInfo *fb_load_class(SceneAssets *assets, const FB_CharacterClass *def);
void fb_free_classes(Library *library);

/* Fills the gaps in `callbacks`. */
void fb_inherit_callbacks(Callbacks *callbacks, const Callbacks *from);

const char *fb_class_name(const FB_CharacterClass *def);

#endif
