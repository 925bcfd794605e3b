#include "Formats/Json/json_origins.h"

#include "Formats/Json/json_writing.h"

#include <string.h>

static uint64_t slot_of(const JsonAt *container, const char *key, int index)
{
    uint64_t parts[] = { (uintptr_t)container->json, key ? fb_hash_bytes(key, strlen(key)) : (uint64_t)index };
    return fb_hash_bytes(parts, sizeof parts);
}

static bool keep_origin(JsonOrigins *origins, json_t *container, uint64_t slot, const JsonAt *from)
{
    const JsonAt *place = fb_keep_json_place(from, &origins->arena);
    if (origins->arena.failed || !fb_json_append(origins->held, json_incref(container)))
        return false;
    return ARRAY_PUSH(origins->places, place) &&
           fb_id_map_set(&origins->numbers, slot, (uint32_t)origins->places.count);
}

bool fb_json_graft(const JsonAt *container, const char *key, int index, json_t *value, JsonAt from)
{
    JsonOrigins *origins = container->origins;
    if (origins && !keep_origin(origins, container->json, slot_of(container, key, index), &from)) {
        json_decref(value);
        return false;
    }
    if (key)
        return fb_json_set(container->json, key, value);
    if ((size_t)index == json_array_size(container->json))
        return fb_json_append(container->json, value);
    return fb_set_item(container->json, index, value);
}

const JsonAt *fb_json_origin(const JsonAt *container, const char *key, int index)
{
    uint32_t number = fb_id_map_get(&container->origins->numbers, slot_of(container, key, index));
    return number ? container->origins->places.items[number - 1] : NULL;
}

void fb_free_json_origins(JsonOrigins *origins)
{
    fb_free_id_map(&origins->numbers);
    ARRAY_FREE(origins->places);
    json_decref(origins->held);
    fb_free_arena(&origins->arena);
}
