#include "Scene/Components/user_components.h"

#include "Scene/Collision/collision_component.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Objects/listeners.h"

#include <string.h>

const FB_ComponentType FB_TransformComponent = { .name = "Transform" };
const FB_ComponentType FB_SpriteComponent = { .name = "Sprite" };
const FB_ComponentType FB_CollisionComponent = { .name = "Collision" };
const FB_ComponentType FB_AnimationComponent = { .name = "Animation" };

static unsigned built_in_bit(const FB_ComponentType *type)
{
    return (type == &FB_SpriteComponent ? HAS_SPRITE : 0U) | (type == &FB_CollisionComponent ? HAS_COLLISION : 0U) |
           (type == &FB_AnimationComponent ? HAS_ANIMATION : 0U);
}

static bool is_built_in(const FB_ComponentType *type)
{
    return type == &FB_TransformComponent || built_in_bit(type);
}

static const char *type_name(const FB_ComponentType *type)
{
    return type && type->name ? type->name : "unnamed";
}

static Component *find_component(const Object *object, const FB_ComponentType *type)
{
    Component *component = fb_first_component(object);
    while (component && component->type != type)
        component = component->next;
    return component;
}

static bool has_component(const Object *object, const FB_ComponentType *type)
{
    return type == &FB_TransformComponent || (object->builtIns & built_in_bit(type)) || find_component(object, type);
}

static bool check_addition(const Object *object, const FB_ComponentType *type)
{
    if (!type)
        return FAIL("a component needs a type");
    if (is_built_in(type))
        return FAIL("%s is built in: add it with FB_SetDefaultSprite, FB_SetCollision or FB_SetAnimationSet",
                    type->name);
    if (type->dataSize > SIZE_MAX / 4)
        return OUT_OF_MEMORY();
    return !find_component(object, type) || FAIL("it has a %s component already", type_name(type));
}

void *FB_AddComponent(FB_GameObject object, const FB_ComponentType *type, const void *data)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return NULL;
    bool ready =
        check_addition(owner, type) && fb_object_extras(owner) && (!type->Update || fb_enroll(owner, ROSTER_UPDATE));
    Component *component = ready ? fb_allocate(1, sizeof *component + type->dataSize) : NULL;
    if (!component) {
        fb_complain_about(owner);
        return NULL;
    }
    component->type = type;
    component->present = true;
    if (data)
        memcpy(component->data, data, type->dataSize);
    Component **end = &owner->extras->components;
    while (*end)
        end = &(*end)->next;
    *end = component;
    fb_review_listeners(owner);

    World *world = owner->scene->world;
    world->callbackDepth++;
    if (type->Init)
        type->Init(object);
    world->callbackDepth--;
    return component->data;
}

void *FB_GetComponent(FB_GameObject object, const FB_ComponentType *type)
{
    const Object *owner = fb_readable_object(object, 0);
    Component *component = owner ? find_component(owner, type) : NULL;
    if (owner && !component)
        fb_set_error_parts(fb_object_name(owner),
                           is_built_in(type) ? " gives out no data for the built-in " : " has no component ",
                           type_name(type));
    return component ? component->data : NULL;
}

bool FB_HasComponent(FB_GameObject object, const FB_ComponentType *type)
{
    const Object *owner = fb_readable_object(object, 0);
    return owner && has_component(owner, type);
}

/* It stays on the list meanwhile, so that its Destroy can read its data. */
static void end_component(Object *object, Component *component)
{
    if (!component->present)
        return;
    component->present = false;
    object->scene->world->callbackDepth++;
    if (component->type->Destroy)
        component->type->Destroy(fb_handle_of(object));
    object->scene->world->callbackDepth--;
}

static void remove_own_component(Object *object, Component *component)
{
    /* Its own Destroy is asking again. */
    if (!component->present)
        return;
    end_component(object, component);
    Component **link = &object->extras->components;
    while (*link != component)
        link = &(*link)->next;
    *link = component->next;

    World *world = object->scene->world;
    component->nextRemoved = world->removedComponents;
    world->removedComponents = component;
    if (object->life == LIFE_ALIVE)
        fb_review_listeners(object);
}

bool FB_RemoveComponent(FB_GameObject object, const FB_ComponentType *type)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return false;
    if (type == &FB_TransformComponent)
        return FAIL("%s: every object keeps its Transform", fb_object_name(owner));
    if (!has_component(owner, type))
        return FAIL("%s has no component %s", fb_object_name(owner), type_name(type));

    if (type == &FB_SpriteComponent)
        fb_remove_sprite(owner);
    else if (type == &FB_CollisionComponent)
        fb_remove_collider(owner);
    else if (type == &FB_AnimationComponent)
        fb_remove_animation(owner);
    else
        remove_own_component(owner, find_component(owner, type));
    return true;
}

static void end_from_last(Object *object, Component *component)
{
    if (!component)
        return;
    end_from_last(object, component->next);
    end_component(object, component);
}

void fb_end_components(Object *object)
{
    end_from_last(object, fb_first_component(object));
}

void fb_free_components(Object *object)
{
    while (fb_first_component(object)) {
        Component *component = object->extras->components;
        object->extras->components = component->next;
        SDL_free(component);
    }
}

void fb_free_removed_components(World *world)
{
    while (world->removedComponents) {
        Component *component = world->removedComponents;
        world->removedComponents = component->nextRemoved;
        SDL_free(component);
    }
}

static bool matches(const FB_Query *query, const Object *object)
{
    for (size_t i = 0; i < SDL_arraysize(query->with) && query->with[i]; i++)
        if (!has_component(object, query->with[i]))
            return false;
    return !query->characterClass || FB_IsA(fb_handle_of(object), query->characterClass);
}

bool FB_NextGameObject(FB_Query *query)
{
    if (!query || !query->scene)
        return false;
    const Roster *all = &query->scene->rosters[ROSTER_ALL];
    while (query->cursor >= 0 && query->cursor < all->count) {
        const Object *object = fb_alive(query->scene, all->items[query->cursor++]);
        if (object && matches(query, object)) {
            query->object = fb_handle_of(object);
            return true;
        }
    }
    query->object = (FB_GameObject){ 0 };
    return false;
}
