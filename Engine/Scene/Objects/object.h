/* A GameObject's storage. It lies in its scene's table, and whatever it points to and owns, in that scene's heap. */
#ifndef FB_SCENE_OBJECTS_OBJECT_H
#define FB_SCENE_OBJECTS_OBJECT_H

#include "Animation/Playback/playback.h"
#include "Scene/Objects/classes.h"

#include <flipbook/component.h>

/* An object's slot in its scene's table, plus one. 0 is none. */
typedef uint32_t ObjectLink;

/* Like a link, but it can tell when its object has gone. */
typedef struct ObjectRef {
    uint32_t slot, generation;
} ObjectRef;

typedef struct Transform {
    SDL_FPoint position, scale, size;
    float rotation;
} Transform;

typedef struct Placement {
    SDL_FPoint position;
    SDL_FPoint scale; /* negative where it is mirrored */
    float rotation;
} Placement;

typedef struct Sprite {
    Still *defaultSprite; /* a reference */
    SDL_Color tint;       /* with the opacity as its alpha */
    int8_t layer;
    uint8_t flip;
    bool hidden;
    bool showsSwapped; /* until an animation next changes the picture */
} Sprite;

/* Of the picture alone. */
typedef struct SpriteShape {
    SDL_FPoint scale;
    float rotation;
} SpriteShape;

typedef struct Collider {
    SDL_FRect box;
    uint32_t proxy; /* from its first collider on, its number in the broad phase */
} Collider;

/* Reach it through Components/animation_component.h: a pool has the hot part of the playback. */
typedef struct Animation {
    struct AnimationPool *pool;
    uint32_t place;          /* in the pool */
    uint32_t advancedInStep; /* the step that `playback.finished` speaks of */
    Playback playback;
} Animation;

typedef struct Family {
    ObjectLink parent, firstChild, nextSibling, previousSibling;
    char *socket;

    /* A child's place in the world and eldest ancestor. If they are stale, so are all its descendants'. */
    Placement placement;
    ObjectLink root;
    bool stale;
} Family;

/* What few objects need, kept apart so that a crowd stays small. */
typedef struct ObjectExtras {
    char *name;
    ObjectLink nextNamesake, previousNamesake; /* a ring */
    void *userData;
    Callbacks callbacks;
    struct Component *components;
    uint32_t id;
    bool goesWhenFinished, goesAfterHits;
    Family family;

    Still *swappedSprite; /* a reference */
    SDL_FPoint drawOffset;
    SpriteShape shape; /* only while it is reshaped */
    bool reshaped;
    int64_t flashUntil;
    SDL_Color flashColor;
    FB_AnimationLayer *layers; /* each holds a reference to its set */
    int layerCount;
} ObjectExtras;

typedef enum Life { LIFE_FREE, LIFE_ALIVE, LIFE_DOOMED, LIFE_ENDING } Life;

/* What a step reads most comes first. */
typedef struct Object {
    uint32_t slot;
    uint32_t generation; /* odd while the slot is in use */
    FB_Scene *scene;
    const ClassInfo *classInfo;
    void *classData;
    ObjectExtras *extras;
    uint8_t life;     /* Life */
    uint8_t builtIns; /* a bit for each BuiltInKind that it has */
    uint8_t lists;    /* a bit for each ListKind that it is on */
    bool hearsAnimation : 1, hearsContacts : 1, hearsClashes : 1, usesHurtboxes : 1;
    Transform transform;
    Sprite sprite;
    Animation animation;
    Collider collider;
    ObjectLink next; /* among the doomed, or the free */
    uint64_t birth;  /* counts its scene's objects from 1. Every order that a game can see is this one */
} Object;

static inline ObjectRef fb_ref_to(const Object *object)
{
    return (ObjectRef){ object->slot, object->generation };
}

static inline ObjectLink fb_link_to(const Object *object)
{
    return object ? object->slot + 1 : 0;
}

static inline SpriteShape fb_sprite_shape(const Object *object)
{
    return object->extras && object->extras->reshaped ? object->extras->shape : (SpriteShape){ { 1, 1 }, 0 };
}

static inline const char *fb_object_name(const Object *object)
{
    if (object->extras && object->extras->name)
        return object->extras->name;
    return object->classInfo ? object->classInfo->name : "GameObject";
}

#endif
