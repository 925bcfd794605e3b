#include "Scene/Components/user_components.h"

#include "Scene/Objects/handles.h"
#include "Scene/Objects/listeners.h"
#include "Scene/Objects/object_lists.h"
#include "Scene/game_data.h"

typedef struct UserComponents {
    Component *firstRemoved;
} UserComponents;

static UserComponents *user_components_of(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_USER_COMPONENTS];
}

/* BUILT_IN_COUNT for one of the game's. */
static int built_in_kind(const FB_ComponentType *type)
{
    int kind = 0;
    while (kind < BUILT_IN_COUNT && !(type && fb_built_ins[kind]->type == type))
        kind++;
    return kind;
}

static bool is_built_in(const FB_ComponentType *type)
{
    return built_in_kind(type) < BUILT_IN_COUNT;
}

static void review_listeners(Object *object)
{
    fb_note_listeners(object);
    CALL_BUILT_INS(ReviewListeners, object);
}

const char *fb_component_name(const FB_ComponentType *type)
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
    return find_component(object, type) || (object->builtIns >> built_in_kind(type) & 1);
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
    return !find_component(object, type) || FAIL("it has a %s component already", fb_component_name(type));
}

static Component *allocate_component(Object *object, const FB_ComponentType *type)
{
    if (!check_addition(object, type) || !fb_object_extras(object))
        return NULL;
    if (type->Update && !fb_enlist(object, LIST_UPDATE))
        return NULL;
    object->scene->state.hasRewinding |= fb_needs_rewinding(&type->rewind, type->Destroy != NULL);
    return fb_heap_allocate(&object->scene->heap, 1, sizeof(Component) + type->dataSize);
}

void *FB_AddComponent(FB_GameObject object, const FB_ComponentType *type, const void *data)
{
    Object *owner = fb_living_object(object, 0);
    Component *component = owner ? allocate_component(owner, type) : NULL;
    if (!component) {
        if (owner)
            fb_complain_about(owner);
        fb_log_held_warning();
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
    review_listeners(owner);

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
    if (!component)
        fb_log_held_warning();
    if (owner && !component)
        fb_set_error_parts(fb_object_name(owner),
                           is_built_in(type) ? " gives out no data for the built-in " : " has no component ",
                           fb_component_name(type));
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

    UserComponents *components = user_components_of(object->scene);
    component->nextRemoved = components->firstRemoved;
    components->firstRemoved = component;
    if (object->life == LIFE_ALIVE)
        review_listeners(object);
}

bool FB_RemoveComponent(FB_GameObject object, const FB_ComponentType *type)
{
    Object *owner = fb_living_object(object, 0);
    if (!owner)
        return false;
    if (type == &FB_TransformComponent)
        return FAIL("%s: every object keeps its Transform", fb_object_name(owner));
    if (!has_component(owner, type))
        return FAIL("%s has no component %s", fb_object_name(owner), fb_component_name(type));

    if (is_built_in(type))
        fb_built_ins[built_in_kind(type)]->Remove(owner);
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

static void free_components(Object *object)
{
    while (fb_first_component(object)) {
        Component *component = object->extras->components;
        object->extras->components = component->next;
        fb_heap_free(&object->scene->heap, component);
    }
}

static void free_removed(FB_Scene *scene)
{
    UserComponents *components = user_components_of(scene);
    while (components->firstRemoved) {
        Component *component = components->firstRemoved;
        components->firstRemoved = component->nextRemoved;
        fb_heap_free(&scene->heap, component);
    }
}

static void transfer(Archive *archive, FB_Scene *scene)
{
    TRANSFER(archive, *user_components_of(scene));
}

const BuiltIn fb_built_in_user_components = {
    .stateSize = sizeof(UserComponents), .FreeObject = free_components, .Tidy = free_removed, .Transfer = transfer
};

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
    const Object *object = fb_next_object(query->scene, &query->cursor);
    while (object && !matches(query, object))
        object = fb_next_object(query->scene, &query->cursor);
    query->object = object ? fb_handle_of(object) : (FB_GameObject){ 0 };
    return object != NULL;
}
