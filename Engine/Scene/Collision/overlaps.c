#include "Scene/Collision/overlaps.h"

#include "Scene/Collision/broad_phase.h"
#include "Scene/Collision/collision_component.h"
#include "Scene/Objects/listeners.h"

void fb_note_collider_moved(Object *object)
{
    Overlaps *overlaps = &object->scene->overlaps;
    if (!overlaps->anyoneListens || object->collider.moved)
        return;
    overlaps->changed = true;
    object->collider.moved = ARRAY_PUSH(overlaps->moved, fb_ref_to(object));
    object->scene->ranOutOfMemory |= !object->collider.moved;
}

static uint64_t key_of(Contact contact)
{
    return (uint64_t)contact.self.index << 32 | contact.other.index;
}

static bool notices(const Object *self, const Object *other)
{
    return self->hearsOverlaps && (self->collider.mask & other->collider.layers) &&
           fb_boxes_overlap(fb_collider_box(self), fb_collider_box(other));
}

static bool still_holds(const FB_Scene *scene, Contact contact)
{
    const Object *self = fb_alive(scene, contact.self);
    const Object *other = fb_alive(scene, contact.other);
    if (!self || !other || !(self->builtIns & other->builtIns & HAS_COLLISION))
        return false;
    return !(self->collider.moved || other->collider.moved) || notices(self, other);
}

static void find_exits(FB_Scene *scene)
{
    Overlaps *overlaps = &scene->overlaps;
    int kept = 0;
    for (int i = 0; i < overlaps->contacts.count; i++) {
        Contact contact = overlaps->contacts.items[i];
        if (still_holds(scene, contact)) {
            overlaps->contacts.items[kept++] = contact;
            continue;
        }
        fb_id_map_remove(&overlaps->contactSet, key_of(contact));
        scene->ranOutOfMemory |= !ARRAY_PUSH(overlaps->exits, contact);
    }
    overlaps->contacts.count = kept;
}

static void add_contact(FB_Scene *scene, const Object *self, const Object *other)
{
    Overlaps *overlaps = &scene->overlaps;
    Contact contact = { fb_ref_to(self), fb_ref_to(other) };
    if (!notices(self, other) || fb_id_map_get(&overlaps->contactSet, key_of(contact)))
        return;
    if (!ARRAY_RESERVE(overlaps->contacts, overlaps->contacts.count + 1) ||
        !ARRAY_RESERVE(overlaps->entries, overlaps->entries.count + 1) ||
        !fb_id_map_set(&overlaps->contactSet, key_of(contact), 1)) {
        scene->ranOutOfMemory = true;
        return;
    }
    overlaps->contacts.items[overlaps->contacts.count++] = contact;
    overlaps->entries.items[overlaps->entries.count++] = contact;
}

static void find_entries(FB_Scene *scene)
{
    Roster *moved = &scene->overlaps.moved;
    for (int i = 0; i < moved->count; i++) {
        Object *object = fb_alive(scene, moved->items[i]);
        if (object)
            object->collider.moved = false;
        if (!object || !(object->builtIns & HAS_COLLISION))
            continue;

        /* Every layer, since the other's mask counts as much as this one's. */
        fb_query_grid(scene, fb_collider_box(object), ALL_LAYERS | FB_NO_COLLISION_LAYERS);
        for (int j = 0; j < scene->found.count; j++) {
            if (scene->found.items[j] == object)
                continue;
            add_contact(scene, object, scene->found.items[j]);
            add_contact(scene, scene->found.items[j], object);
        }
    }
    moved->count = 0;
}

static void tell(FB_Scene *scene, Contact contact, MessageKind kind)
{
    Object *self = fb_alive(scene, contact.self);
    FB_GameObject other = { (FB_Engine *)scene->world, contact.other.index, contact.other.generation };
    if (self)
        fb_tell(self, &(Message){ .kind = kind, .other = other });
}

/* All are found before any is told, so what the callbacks move is seen in the next step. */
void fb_report_overlaps(FB_Scene *scene)
{
    Overlaps *overlaps = &scene->overlaps;
    if (!overlaps->changed)
        return;
    overlaps->changed = false;
    overlaps->exits.count = overlaps->entries.count = 0;
    find_exits(scene);
    find_entries(scene);
    for (int i = 0; i < overlaps->exits.count; i++)
        tell(scene, overlaps->exits.items[i], MESSAGE_EXIT);
    for (int i = 0; i < overlaps->entries.count; i++)
        tell(scene, overlaps->entries.items[i], MESSAGE_ENTER);
}
