/* A GameObject's storage, and the way from a handle to it. Objects sit in chunks, so they never move. */
#ifndef FB_SCENE_OBJECTS_OBJECT_H
#define FB_SCENE_OBJECTS_OBJECT_H

#include "Animation/Playback/playback.h"
#include "Scene/Objects/classes.h"

#include <flipbook/character.h>
#include <flipbook/component.h>

typedef struct Object Object;

/* A handle without its engine. */
typedef struct ObjectRef {
    uint32_t index, generation;
} ObjectRef;

typedef struct Transform {
    SDL_FPoint position, scale, size;
    float rotation;
} Transform;

typedef struct Sprite {
    const struct Still *defaultSprite;
    SDL_Color tint; /* with the opacity as its alpha */
    int8_t layer;
    uint8_t flip;
    bool hidden;
} Sprite;

typedef struct Collider {
    SDL_FRect box;
    uint32_t layers, mask;

    /* Its cell in the scene's grid. */
    int32_t cellX;
    uint16_t cellY; /* the low bits alone: rows so far apart are told apart by their boxes */
    uint8_t level;

    bool trigger : 1;
    bool moved : 1; /* since overlaps were last looked for */
} Collider;

typedef struct AnimationSlot {
    struct AnimationPool *pool; /* which has the hot part of the playback */
    uint32_t slot;
    uint32_t advancedInStep; /* the step that `playback.finished` speaks of */
    Playback playback;
} AnimationSlot;

/* What few objects need, kept apart so that a crowd stays small. */
typedef struct ObjectExtras {
    char *name;
    void *userData;
    Callbacks callbacks;
    struct Component *components;
    uint32_t id;
    uint64_t firstEventSinceRestore;
    bool goesAfterHits;

    Object *parent, *firstChild, *nextSibling, *previousSibling;
    const char *socket;

    const struct Still *swappedSprite; /* shows while the playback is `covered` */
    SDL_FPoint drawOffset;
    int64_t flashUntil;
    SDL_Color flashColor;
    FB_AnimationLayer *layers; /* each holds a reference to its set */
    int layerCount;
} ObjectExtras;

typedef enum Life { LIFE_FREE, LIFE_ALIVE, LIFE_DOOMED, LIFE_ENDING } Life;
typedef enum BuiltIn { HAS_SPRITE = 1, HAS_COLLISION = 2, HAS_ANIMATION = 4 } BuiltIn;

struct Object {
    uint32_t index;
    uint32_t generation; /* odd while the slot is in use */
    FB_Scene *scene;
    const struct ClassInfo *classInfo;
    void *classData;
    ObjectExtras *extras;
    uint8_t life;     /* Life */
    uint8_t builtIns; /* BuiltIn */
    uint8_t rosters;  /* a bit for each RosterKind that it is on */
    bool hearsOverlaps;
    Transform transform;
    Sprite sprite;
    AnimationSlot animation;
    Collider collider;

    /* It is on one list at a time. A bucket's links are object indices plus one. */
    union {
        struct {
            uint32_t next, previous;
        } inBucket;
        Object *nextDoomed;
        Object *nextFree;
    };
};

enum { CHUNK_SHIFT = 8, CHUNK_OBJECTS = 1 << CHUNK_SHIFT };

typedef struct ObjectTable {
    ARRAY(Object *) chunks;
    uint32_t slotCount;
    Object *firstFree;

    /* The one whose Update ran last. Most calls name it, and this spares them the way through the chunks. */
    ObjectRef calledRef;
    Object *called;
} ObjectTable;

static inline Object *fb_object_at(const ObjectTable *table, uint32_t index)
{
    return &table->chunks.items[index >> CHUNK_SHIFT][index & (CHUNK_OBJECTS - 1)];
}

/* NULL once the object is gone. A doomed one is still found. */
static inline Object *fb_follow_ref(const ObjectTable *table, ObjectRef ref)
{
    if (ref.index == table->calledRef.index && ref.generation == table->calledRef.generation)
        return table->called;
    Object *object = ref.index < table->slotCount && (ref.generation & 1) ? fb_object_at(table, ref.index) : NULL;
    return object && object->generation == ref.generation ? object : NULL;
}

static inline ObjectRef fb_ref_to(const Object *object)
{
    return (ObjectRef){ object->index, object->generation };
}

/* Zeroed, but for its index and generation. */
Object *fb_take_slot(ObjectTable *table);
void fb_free_slot(ObjectTable *table, Object *object);
void fb_free_object_table(ObjectTable *table);

/* Made on first use. */
ObjectExtras *fb_object_extras(Object *object);

#endif
