#include "Scene/Objects/object_lists.h"

bool fb_add_to_list(Object *object, ListKind kind)
{
    ObjectList *list = &object->scene->lists[kind];
    if (!ARRAY_PUSH(list->refs, fb_ref_to(object))) {
        object->scene->ranOutOfMemory = true;
        return false;
    }
    list->outOfOrder |= list->refs.count > 1 && object->birth < list->latestBirth;
    list->latestBirth = object->birth;
    object->lists |= (uint8_t)(1U << kind);
    return true;
}

void fb_put_list_in_order(FB_Scene *scene, ListKind kind)
{
    ObjectList *list = &scene->lists[kind];
    Sorter *sorter = &scene->sorter;
    if (!list->outOfOrder)
        return;
    if (!fb_grow_sorter(sorter, list->refs.count)) {
        scene->ranOutOfMemory = true;
        return;
    }
    sorter->count = 0;
    for (int i = 0; i < list->refs.count; i++) {
        const Object *object = fb_alive(&scene->objects, list->refs.items[i]);
        if (object)
            fb_add_to_sorter(sorter, object->birth, object->slot);
    }
    fb_sort(sorter);
    for (int i = 0; i < sorter->count; i++) {
        list->refs.items[i] = fb_ref_to(fb_object_at(&scene->objects, sorter->items[i].value));
        list->latestBirth = sorter->items[i].key;
    }
    list->refs.count = sorter->count;
    list->outOfOrder = false;
}

void fb_walk_list(FB_Scene *scene, ListKind kind, bool (*Visit)(Object *object))
{
    fb_put_list_in_order(scene, kind);
    ObjectList *list = &scene->lists[kind];
    int end = list->refs.count;
    int kept = 0;
    for (int i = 0; i < list->refs.count; i++) {
        ObjectRef ref = list->refs.items[i];
        Object *object = fb_alive(&scene->objects, ref);
        if (object && (i >= end || Visit(object)))
            list->refs.items[kept++] = ref;
        else if (object)
            object->lists &= (uint8_t) ~(1U << kind);
    }
    list->refs.count = kept;
}

static bool stays(Object *object)
{
    (void)object;
    return true;
}

void fb_tidy_lists(FB_Scene *scene)
{
    if (scene->state.goneCount <= scene->lists[LIST_ALL].refs.count / 4)
        return;
    for (int kind = 0; kind < LIST_COUNT; kind++)
        fb_walk_list(scene, (ListKind)kind, stays);
    scene->state.goneCount = 0;
}

void fb_transfer_lists(Archive *archive, FB_Scene *scene)
{
    for (ObjectList *list = scene->lists; list < scene->lists + LIST_COUNT; list++) {
        TRANSFER_ARRAY(archive, list->refs);
        TRANSFER(archive, list->latestBirth);
        TRANSFER(archive, list->outOfOrder);
    }
}

void fb_free_lists(FB_Scene *scene)
{
    for (int kind = 0; kind < LIST_COUNT; kind++)
        ARRAY_FREE(scene->lists[kind].refs);
}
