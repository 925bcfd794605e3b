#include "Scene/Collision/collision_component.h"

#include "Render/sprite_drawing.h"
#include "Scene/Collision/collider_traits.h"
#include "Scene/Collision/contacts.h"
#include "Scene/Collision/crossings.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/object_lists.h"

const FB_ComponentType FB_CollisionComponent = { .name = "Collision" };

/* With nothing showing yet, the first animation's first frame stands in. */
static const Frame *measured_frame(Object *object)
{
    unsigned flip = 0;
    const Frame *frame = fb_current_frame(object, &flip);
    const Clip *first = object->builtIns & HAS_ANIMATION ? fb_clip(fb_shown_playback(object)->compiled, 1) : NULL;
    return frame || !first ? frame : first->facings[FB_FACING_NONE].frames;
}

static SDL_FRect picture_box(Object *object)
{
    const Frame *frame = measured_frame(object);
    SDL_FPoint size = object->transform.size;
    if (!frame)
        return (SDL_FRect){ -size.x / 2, -size.y / 2, size.x, size.y };
    SDL_FRect whole = { -frame->pivot.x, -frame->pivot.y, frame->size.x, frame->size.y };
    return fb_place_box(whole, fb_stretch(frame, size), (SDL_FPoint){ 0, 0 });
}

static void set_filter(Object *object, ProxyFilter filter)
{
    BroadPhase *broadPhase = fb_broad_phase(object->scene);
    if (filter.listens && !fb_list_proxy_changes(broadPhase))
        object->scene->ranOutOfMemory = true;
    fb_set_proxy(broadPhase, object->collider.proxy, fb_collider_box(object), filter);
}

static bool give_collider(Object *object, const FB_CollisionDef *def)
{
    SDL_FRect box = def->box;
    if (!fb_is_box(box))
        return FAIL("a collision box must be finite, and its size not negative");
    if (!fb_check_traits(def))
        return false;
    BroadPhase *broadPhase = fb_broad_phase(object->scene);
    if (object->hearsContacts && !fb_list_proxy_changes(broadPhase))
        return false;
    if (def->useHurtboxes && !fb_enlist(object, LIST_HURTBOX))
        return false;
    Collider *collider = &object->collider;
    if (!collider->proxy)
        collider->proxy = fb_create_proxy(broadPhase, object->slot);
    if (!collider->proxy || !fb_set_traits(object, def))
        return false;
    collider->box = box.x == 0 && box.y == 0 && box.w == 0 && box.h == 0 ? picture_box(object) : box;
    object->builtIns |= HAS_COLLISION;
    object->usesHurtboxes = def->useHurtboxes;
    set_filter(object, (ProxyFilter){ .layers = def->layers ? def->layers : 1,
                                      .mask = fb_mask_or_all(def->mask),
                                      .solid = !def->trigger,
                                      .listens = object->hearsContacts });
    return true;
}

static bool set_up(Object *object, const FB_GameObjectDef *def)
{
    const FB_CollisionDef *given =
        def->collision || !object->classInfo ? def->collision : &object->classInfo->collision;
    return !given || give_collider(object, given);
}

static void review_listeners(Object *object)
{
    if (!(object->builtIns & HAS_COLLISION))
        return;
    const Proxy *proxy = fb_proxy_of(object);
    set_filter(object, (ProxyFilter){ proxy->layers, proxy->mask, proxy->solid, object->hearsContacts });
}

/* It keeps its proxy, so that a collider which is back by the end of the step keeps its contacts. */
static void hide_collider(Object *object)
{
    if (object->collider.proxy)
        fb_set_proxy(fb_broad_phase(object->scene), object->collider.proxy, (SDL_FRect){ 0 }, (ProxyFilter){ 0 });
}

static void remove_collider(Object *object)
{
    hide_collider(object);
    object->builtIns &= (uint8_t)~HAS_COLLISION;
    object->usesHurtboxes = false;
}

static void free_collider(Object *object)
{
    BroadPhase *broadPhase = fb_broad_phase(object->scene);
    if (!object->collider.proxy)
        return;
    if (!broadPhase->listsChanges) {
        fb_destroy_proxy(broadPhase, object->collider.proxy);
        return;
    }
    hide_collider(object);
    broadPhase->proxies.items[object->collider.proxy].owner = NO_OWNER;
}

static bool refresh_collider(Object *object)
{
    if (object->builtIns & HAS_COLLISION)
        fb_move_proxy(fb_broad_phase(object->scene), object->collider.proxy, fb_collider_box(object));
    return false;
}

BroadPhase *fb_current_broad_phase(FB_Scene *scene)
{
    ObjectList *stale = &scene->lists[LIST_STALE_COLLIDER];
    if (stale->refs.count) {
        stale->outOfOrder = false; /* any order will do */
        fb_walk_list(scene, LIST_STALE_COLLIDER, refresh_collider);
    }
    return fb_broad_phase(scene);
}

static bool step(FB_Scene *scene, Ticks ticks)
{
    (void)ticks;
    BroadPhase *broadPhase = fb_broad_phase(scene);
    fb_report_crossings(scene);
    if (broadPhase->listsChanges)
        fb_current_broad_phase(scene);
    fb_report_contacts(scene);
    return true;
}

static void tidy(FB_Scene *scene)
{
    BroadPhase *broadPhase = fb_broad_phase(scene);
    scene->ranOutOfMemory |= broadPhase->ranOutOfMemory;
    broadPhase->ranOutOfMemory = false;
}

static void describe(Object *object, const char *subject, TextBuffer *text)
{
    if (!(object->builtIns & HAS_COLLISION))
        return;
    SDL_FRect box = fb_collider_box(object);
    const Proxy *proxy = fb_proxy_of(object);
    fb_append(text, "%s: %s %.9g %.9g %.9g %.9g, layers %x, mask %x%s\n", subject, proxy->solid ? "solid" : "trigger",
              box.x, box.y, box.w, box.h, (unsigned)proxy->layers, (unsigned)proxy->mask,
              object->usesHurtboxes ? ", hurtboxes" : "");
    fb_describe_traits(object, subject, text);
}

static void transfer(Archive *archive, FB_Scene *scene)
{
    SceneCollision *collision = fb_scene_collision(scene);
    fb_transfer_broad_phase(archive, &collision->broadPhase);
    TRANSFER_ARRAY(archive, collision->traits);
    TRANSFER_ARRAY(archive, collision->paths);
    TRANSFER_ARRAY(archive, collision->reported);
    TRANSFER_ARRAY(archive, collision->owners);
    TRANSFER_ARRAY(archive, collision->contacts);
}

static void free_scene(FB_Scene *scene)
{
    SceneCollision *collision = fb_scene_collision(scene);
    fb_free_broad_phase(&collision->broadPhase);
    ARRAY_FREE(collision->traits);
    ARRAY_FREE(collision->paths);
    ARRAY_FREE(collision->reported);
    ARRAY_FREE(collision->owners);
    ARRAY_FREE(collision->contacts);
    fb_free_pair_finder(&collision->finder);
    ARRAY_FREE(collision->turned);
    ARRAY_FREE(collision->exits);
    ARRAY_FREE(collision->entries);
    fb_free_sorter(&collision->changeOrder);
    ARRAY_FREE(collision->solids);
    ARRAY_FREE(collision->tiles);
    ARRAY_FREE(collision->passengers);
    fb_free_box_index(&collision->pathIndex);
    fb_free_sorter(&collision->pathOrder);
    ARRAY_FREE(collision->crossings);
}

const BuiltIn fb_built_in_collision = { .type = &FB_CollisionComponent,
                                        .addedBy = "FB_SetCollision",
                                        .stateSize = sizeof(SceneCollision),
                                        .SetUp = set_up,
                                        .ReviewListeners = review_listeners,
                                        .Doom = hide_collider,
                                        .FreeObject = free_collider,
                                        .DescribeObject = describe,
                                        .Remove = remove_collider,
                                        .Step = { [AFTER_UPDATES] = step },
                                        .Tidy = tidy,
                                        .DescribeScene = fb_describe_contacts,
                                        .FreeScene = free_scene,
                                        .Transfer = transfer };

const Sorter *fb_find_colliders(FB_Scene *scene, SDL_FRect area, uint32_t mask)
{
    BroadPhase *broadPhase = fb_current_broad_phase(scene);
    fb_find_proxies(broadPhase, fb_bounds_of(area), mask, false);
    scene->sorter.count = 0;
    for (int i = 0; i < broadPhase->found.count; i++) {
        uint32_t slot = broadPhase->proxies.items[broadPhase->found.items[i]].owner;
        scene->ranOutOfMemory |= !fb_add_to_sorter(&scene->sorter, fb_object_at(&scene->objects, slot)->birth, slot);
    }
    fb_sort(&scene->sorter);
    return &scene->sorter;
}

bool FB_SetCollision(FB_GameObject object, const FB_CollisionDef *def)
{
    Object *owner = fb_living_object(object, 0);
    return owner && (give_collider(owner, def ? def : &(FB_CollisionDef){ 0 }) || fb_complain_about(owner));
}

SDL_FRect FB_GetCollisionBox(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, 0);
    return owner && (owner->builtIns & HAS_COLLISION) ? fb_collider_box(owner) : (SDL_FRect){ 0, 0, 0, 0 };
}

static bool holds_corner_of(SDL_FRect box, SDL_FRect point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}

static int query(FB_Scene *scene, SDL_FRect area, bool (*matches)(SDL_FRect box, SDL_FRect area), uint32_t mask,
                 FB_GameObject *found, int capacity)
{
    if (!scene)
        return 0;
    if (!fb_is_box(area)) {
        fb_set_error("a query's place must be finite, and its size not negative");
        fb_complain(scene->world);
        return 0;
    }
    const Sorter *nearby = fb_find_colliders(scene, area, fb_mask_or_all(mask));
    int count = 0;
    for (int i = 0; i < nearby->count; i++) {
        const Object *object = fb_object_at(&scene->objects, nearby->items[i].value);
        if (!matches(fb_collider_box(object), area))
            continue;
        if (found && count < capacity)
            found[count] = fb_handle_of(object);
        count++;
    }
    return count;
}

int FB_FindCollidersInBox(FB_Scene *scene, SDL_FRect box, uint32_t mask, FB_GameObject *found, int capacity)
{
    return query(scene, box, fb_boxes_overlap, mask, found, capacity);
}

int FB_FindCollidersAtPoint(FB_Scene *scene, SDL_FPoint point, uint32_t mask, FB_GameObject *found, int capacity)
{
    return query(scene, (SDL_FRect){ point.x, point.y, 0, 0 }, holds_corner_of, mask, found, capacity);
}
