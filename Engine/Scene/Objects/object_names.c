#include "Scene/Objects/object_names.h"

#include "Scene/Objects/handles.h"
#include "Scene/Objects/object_lists.h"

/* Hints take a pass over the scene, so they are made again only once this share of its objects has changed. */
enum { OBJECTS_PER_CHANGE = 8 };

/* Objects whose names have one key form a ring, from the oldest to the youngest. */
static uint64_t key_of(const char *name)
{
    return fb_hash_bytes(name, strlen(name));
}

static ObjectExtras *extras_at(const FB_Scene *scene, ObjectLink link)
{
    return fb_follow_link(&scene->objects, link)->extras;
}

static void note_change(FB_Scene *scene)
{
    if (++scene->namesChangedSinceHints < scene->lists[LIST_ALL].refs.count / OBJECTS_PER_CHANGE)
        return;
    fb_forget_hints(&scene->nameHints);
    scene->namesChangedSinceHints = 0;
}

bool fb_name_object(Object *object, const char *name)
{
    FB_Scene *scene = object->scene;
    ObjectExtras *extras = object->extras;
    extras->name = fb_heap_string(&scene->heap, name);
    if (!extras->name)
        return false;
    note_change(scene);

    ObjectLink self = fb_link_to(object);
    ObjectLink oldest = fb_id_map_get(&scene->oldestByName, key_of(name));
    if (!oldest && !fb_id_map_set(&scene->oldestByName, key_of(name), self))
        return false;
    extras->nextNamesake = oldest ? oldest : self;
    extras->previousNamesake = oldest ? extras_at(scene, oldest)->previousNamesake : self;
    extras_at(scene, extras->previousNamesake)->nextNamesake = self;
    extras_at(scene, extras->nextNamesake)->previousNamesake = self;
    return true;
}

void fb_unlist_name(Object *object)
{
    FB_Scene *scene = object->scene;
    ObjectExtras *extras = object->extras;
    if (!extras || !extras->nextNamesake)
        return;
    note_change(scene);

    ObjectLink self = fb_link_to(object);
    uint64_t key = key_of(extras->name);
    if (fb_id_map_get(&scene->oldestByName, key) == self) {
        /* Removed first, so that setting it never needs more room. */
        fb_id_map_remove(&scene->oldestByName, key);
        if (extras->nextNamesake != self)
            fb_id_map_set(&scene->oldestByName, key, extras->nextNamesake);
    }
    extras_at(scene, extras->previousNamesake)->nextNamesake = extras->nextNamesake;
    extras_at(scene, extras->nextNamesake)->previousNamesake = extras->previousNamesake;
    extras->nextNamesake = extras->previousNamesake = 0;
}

static const Object *find_oldest(const FB_Scene *scene, const char *name)
{
    ObjectLink oldest = fb_id_map_get(&scene->oldestByName, key_of(name));
    for (ObjectLink link = oldest; link;) {
        const Object *object = fb_follow_link(&scene->objects, link);
        if (strcmp(object->extras->name, name) == 0)
            return object;
        link = object->extras->nextNamesake == oldest ? 0 : object->extras->nextNamesake;
    }
    return NULL;
}

static void offer_names(Suggestion *suggestion, const void *scene)
{
    int place = 0;
    for (const Object *object = fb_next_object(scene, &place); object; object = fb_next_object(scene, &place))
        if (object->extras)
            fb_offer_name(suggestion, object->extras->name);
}

FB_GameObject FB_FindGameObject(FB_Scene *scene, const char *name)
{
    if (!scene)
        return (FB_GameObject){ 0 };
    const Object *object = name ? find_oldest(scene, name) : NULL;
    if (object)
        return fb_handle_of(object);
    const char *typed = name ? name : "";
    fb_set_error("there is no object \"%s\"%s", typed, fb_cached_hint(&scene->nameHints, typed, offer_names, scene));
    return (FB_GameObject){ 0 };
}
