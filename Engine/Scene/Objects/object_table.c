#include "Scene/Objects/object.h"

Object *fb_take_slot(ObjectTable *table)
{
    Object *object = table->firstFree;
    if (object) {
        table->firstFree = object->nextFree;
        *object = (Object){ .index = object->index, .generation = object->generation + 1 };
        return object;
    }
    if (table->slotCount % CHUNK_OBJECTS == 0) {
        Object *chunk = fb_allocate(CHUNK_OBJECTS, sizeof *chunk);
        if (!chunk || !ARRAY_PUSH(table->chunks, chunk)) {
            SDL_free(chunk);
            return NULL;
        }
    }
    object = fb_object_at(table, table->slotCount);
    object->index = table->slotCount++;
    object->generation = 1;
    return object;
}

void fb_free_slot(ObjectTable *table, Object *object)
{
    object->life = LIFE_FREE;
    if (table->called == object)
        table->called = NULL;

    /* A slot whose generations have run out is retired, or an ancient handle would come back to life. */
    if (++object->generation == 0)
        return;
    object->nextFree = table->firstFree;
    table->firstFree = object;
}

void fb_free_object_table(ObjectTable *table)
{
    for (int i = 0; i < table->chunks.count; i++)
        SDL_free(table->chunks.items[i]);
    ARRAY_FREE(table->chunks);
}

ObjectExtras *fb_object_extras(Object *object)
{
    if (!object->extras)
        object->extras = NEW(ObjectExtras);
    return object->extras;
}
