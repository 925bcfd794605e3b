#include "Scene/Objects/object_table.h"

enum { MAX_CHUNKS = 1 << (32 - CHUNK_SHIFT) };

/* A number with fewer generations left than this is retired, or an ancient handle could come back to life. */
static const uint32_t LAST_FRESH_GENERATION = UINT32_MAX / 2;

static bool is_available(DirectoryEntry entry)
{
    return !entry.objects && entry.lastGeneration < LAST_FRESH_GENERATION;
}

static bool add_chunk(ObjectTable *table)
{
    ObjectDirectory *directory = table->directory;
    int number = directory->firstMaybeFree;
    while (number < directory->entries.count && !is_available(directory->entries.items[number]))
        number++;
    if (number == MAX_CHUNKS)
        return OUT_OF_MEMORY();
    if (number == directory->entries.count && !ARRAY_PUSH(directory->entries, (DirectoryEntry){ 0 }))
        return false;
    if (!ARRAY_RESERVE(table->chunks, table->chunks.count + 1))
        return false;
    Object *objects = fb_allocate(CHUNK_OBJECTS, sizeof *objects);
    if (!objects)
        return false;
    directory->entries.items[number].objects = objects;
    directory->firstMaybeFree = number + 1;
    table->chunks.items[table->chunks.count++] = (ObjectChunk){ objects, (uint32_t)number, 0 };
    return true;
}

static Object *take_fresh_slot(ObjectTable *table)
{
    uint32_t slot = table->slotCount;
    if (slot >> CHUNK_SHIFT == (uint32_t)table->chunks.count && !add_chunk(table))
        return NULL;
    table->slotCount++;
    Object *object = fb_object_at(table, slot);
    object->slot = slot;
    object->generation =
        table->directory->entries.items[table->chunks.items[slot >> CHUNK_SHIFT].number].lastGeneration;
    return object;
}

/* A restore can bring back the very handle that was last called, after it was found to be dead. */
static void forget_called(ObjectDirectory *directory)
{
    directory->calledIndex = directory->calledGeneration = 0;
    directory->called = NULL;
}

Object *fb_take_slot(ObjectTable *table)
{
    Object *object = fb_follow_link(table, table->firstFree);
    if (object)
        table->firstFree = object->next;
    else
        object = take_fresh_slot(table);
    if (!object)
        return NULL;
    *object = (Object){ .slot = object->slot, .generation = object->generation + 1, .birth = ++table->birthCount };
    ObjectChunk *chunk = &table->chunks.items[object->slot >> CHUNK_SHIFT];
    chunk->highestGeneration = SDL_max(chunk->highestGeneration, object->generation);
    return object;
}

void fb_free_slot(ObjectTable *table, Object *object)
{
    object->life = LIFE_FREE;
    object->builtIns = 0;
    object->extras = NULL;
    if (table->directory->called == object)
        forget_called(table->directory);

    /* A slot whose generations have run out is retired. */
    if (++object->generation == UINT32_MAX - 1)
        return;
    object->next = table->firstFree;
    table->firstFree = fb_link_to(object);
}

void fb_transfer_object_table(Archive *archive, ObjectTable *table)
{
    uint32_t slotsBefore = table->slotCount;
    TRANSFER(archive, table->slotCount);
    TRANSFER(archive, table->firstFree);
    TRANSFER(archive, table->birthCount);
    for (uint32_t first = 0; first < table->slotCount; first += CHUNK_OBJECTS)
        fb_transfer(archive, fb_object_at(table, first),
                    SDL_min(table->slotCount - first, CHUNK_OBJECTS) * sizeof(Object));

    /* These were first used after the save. */
    for (uint32_t slot = table->slotCount; slot < slotsBefore; slot++)
        fb_object_at(table, slot)->generation = 0;
    forget_called(table->directory);
}

void fb_free_object_table(ObjectTable *table)
{
    ObjectDirectory *directory = table->directory;
    for (int i = 0; i < table->chunks.count; i++) {
        const ObjectChunk *chunk = &table->chunks.items[i];
        directory->entries.items[chunk->number] = (DirectoryEntry){ .lastGeneration = chunk->highestGeneration + 1 };
        directory->firstMaybeFree = SDL_min(directory->firstMaybeFree, (int)chunk->number);
        SDL_free(chunk->objects);
    }
    ARRAY_FREE(table->chunks);
}
