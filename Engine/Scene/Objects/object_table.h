/*
 * A scene's objects sit in chunks of its own, so they never move. The engine's directory numbers the chunks of all its
 * scenes, which is how a handle finds its object.
 */
#ifndef FB_SCENE_OBJECTS_OBJECT_TABLE_H
#define FB_SCENE_OBJECTS_OBJECT_TABLE_H

#include "Scene/Objects/object.h"

enum { CHUNK_SHIFT = 8, CHUNK_OBJECTS = 1 << CHUNK_SHIFT };

typedef struct DirectoryEntry {
    Object *objects;         /* NULL while no scene has this number */
    uint32_t lastGeneration; /* even, and above that of every handle that earlier scenes gave out under this number */
} DirectoryEntry;

typedef struct ObjectDirectory {
    ARRAY(DirectoryEntry) entries;
    int firstMaybeFree;

    /* The one whose Update ran last. Most calls name it, and this spares them the way through the chunks. */
    uint32_t calledIndex, calledGeneration;
    Object *called;
} ObjectDirectory;

typedef struct ObjectChunk {
    Object *objects;
    uint32_t number;
    uint32_t highestGeneration; /* in any future, abandoned ones too */
} ObjectChunk;

typedef struct ObjectTable {
    ObjectDirectory *directory;
    ARRAY(ObjectChunk) chunks;
    uint32_t slotCount;
    ObjectLink firstFree;
    uint64_t birthCount;
} ObjectTable;

static inline Object *fb_object_at(const ObjectTable *table, uint32_t slot)
{
    return &table->chunks.items[slot >> CHUNK_SHIFT].objects[slot % CHUNK_OBJECTS];
}

static inline Object *fb_follow_link(const ObjectTable *table, ObjectLink link)
{
    return link ? fb_object_at(table, link - 1) : NULL;
}

/* NULL unless it is alive. */
static inline Object *fb_alive(const ObjectTable *table, ObjectRef ref)
{
    Object *object = fb_object_at(table, ref.slot);
    return object->generation == ref.generation && object->life == LIFE_ALIVE ? object : NULL;
}

static inline uint32_t fb_handle_index(const ObjectTable *table, uint32_t slot)
{
    return table->chunks.items[slot >> CHUNK_SHIFT].number << CHUNK_SHIFT | slot % CHUNK_OBJECTS;
}

/* NULL once the object is gone. A doomed one is still found. */
static inline Object *fb_look_up_object(const ObjectDirectory *directory, uint32_t index, uint32_t generation)
{
    if (index == directory->calledIndex && generation == directory->calledGeneration)
        return directory->called;
    uint32_t number = index >> CHUNK_SHIFT;
    if (number >= (uint32_t)directory->entries.count || !(generation & 1))
        return NULL;
    Object *objects = directory->entries.items[number].objects;
    return objects && objects[index % CHUNK_OBJECTS].generation == generation ? &objects[index % CHUNK_OBJECTS] : NULL;
}

/* Zeroed, but for its slot, generation and birth. */
Object *fb_take_slot(ObjectTable *table);
void fb_free_slot(ObjectTable *table, Object *object);

void fb_transfer_object_table(Archive *archive, ObjectTable *table);
void fb_free_object_table(ObjectTable *table);

#endif
