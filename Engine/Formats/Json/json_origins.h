/* Moves values about in JSON while they keep their origins, so that a problem is placed where its value was written. */
#ifndef FB_FORMATS_JSON_JSON_ORIGINS_H
#define FB_FORMATS_JSON_JSON_ORIGINS_H

#include "Formats/Json/json_reading.h"

/* Zeroed but for `held`, it is empty. */
typedef struct JsonOrigins {
    IdMap numbers; /* by a container and a key or index in it */
    ARRAY(const JsonAt *) places;
    json_t
        *held; /* a list of what places point into, and of the containers, so that none gets the address of another */
    Arena arena;
} JsonOrigins;

/*
 * Takes the value, and puts it at the key of an object, or with no key at the index of a list, which may be one past
 * its end. If the container has `origins`, reading it there gives the file and place of `from`.
 */
bool fb_json_graft(const JsonAt *container, const char *key, int index, json_t *value, JsonAt from);

/* NULL unless it was grafted. */
const JsonAt *fb_json_origin(const JsonAt *container, const char *key, int index);
void fb_free_json_origins(JsonOrigins *origins);

#endif
