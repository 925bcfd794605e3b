/* What an engine knows of a Character class once inheritance is worked out. */
#ifndef FB_SCENE_CHARACTER_H
#define FB_SCENE_CHARACTER_H

#include "Scene/stills.h"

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
    const Still *still;
    bool loading;
} ClassInfo;

/* With its animations and default sprite loaded. */
const ClassInfo *fb_load_class(World *world, const FB_CharacterClass *def);
void fb_free_classes(World *world);

/* Fills the gaps in `callbacks`. */
void fb_inherit_callbacks(Callbacks *callbacks, const Callbacks *from);

void fb_init_character(Object *object);
void fb_end_character(Object *object);

#endif
