/* GameObjects: things in a scene, made of components. A callback may do anything, even destroy its own object. */
#ifndef FLIPBOOK_GAME_OBJECT_H
#define FLIPBOOK_GAME_OBJECT_H

#include "checkpoint.h"
#include "collision.h"
#include "sprite_data.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_CharacterClass FB_CharacterClass;

typedef struct FB_GameObjectDef {
    const char *name;                        /* for FB_FindGameObject and errors */
    const FB_CharacterClass *characterClass; /* NULL: a plain prop */
    void *userData;
    uint32_t id; /* yours, and unique. Saved state names the objects it has hit by this, or with 0 by their age */

    SDL_FPoint position;
    SDL_FPoint scale; /* a 0 is 1 */
    SDL_FPoint size;  /* zero: the frame's */
    float rotation;

    /* A prop gets the components that are given here. For a Character they replace the class's. */
    FB_SpriteData sprite;
    int layer; /* the render layer */
    SDL_RendererFlip flip;
    FB_AnimationSet *animationSet;    /* NULL is none, not a failure: check the call that loaded it */
    const FB_CollisionDef *collision; /* a pointer, because an all-zero definition is a collider too */

    const char *animation;    /* played at once, in place of the default */
    bool destroyWhenFinished; /* when any animation finishes. A loop never does, and artists' files mostly loop */

    /* Called before the class's and the components'. */
    FB_AnimationCallback *OnAnimationEvent;
    FB_CollisionCallback *OnCollisionEnter;
    FB_CollisionCallback *OnCollisionExit;
    FB_HitCallback *OnHitDealt;
    FB_HitCallback *OnHitTaken;
    FB_HitCallback *OnClash;
} FB_GameObjectDef;

FB_GameObject FB_CreateGameObject(FB_Scene *scene, const FB_GameObjectDef *def);

/*
 * From this call on the object is not alive, cannot be changed, and gets no callbacks but the ends of its open ranges
 * and its Destroy. It can still be read until the end of this step, or the next, when that runs.
 */
bool FB_DestroyGameObject(FB_GameObject object);

bool FB_IsAlive(FB_GameObject object);
bool FB_IsSameGameObject(FB_GameObject a, FB_GameObject b);
FB_Engine *FB_GetEngine(FB_GameObject object);
FB_Scene *FB_GetScene(FB_GameObject object);
void *FB_GetUserData(FB_GameObject object);

/* Its own name, or else its class's, or else "GameObject". */
const char *FB_GetName(FB_GameObject object);

/* The earliest living object that was given that name. */
FB_GameObject FB_FindGameObject(FB_Scene *scene, const char *name);

FB_END_DECLARATIONS

#endif
