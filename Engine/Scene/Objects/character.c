#include "Scene/Objects/character.h"

#include "Scene/Objects/handles.h"
#include "Scene/Objects/listeners.h"

/* Every Init runs even if an earlier one destroys the object, because every Destroy will. */
static void init_from_eldest(FB_GameObject self, const ClassInfo *info)
{
    if (!info)
        return;
    init_from_eldest(self, info->parent);
    if (info->def->Init)
        info->def->Init(self);
}

void fb_init_character(Object *object)
{
    init_from_eldest(fb_handle_of(object), object->classInfo);
}

void fb_end_character(Object *object)
{
    for (const ClassInfo *info = object->classInfo; info; info = info->parent)
        if (info->def->Destroy)
            info->def->Destroy(fb_handle_of(object));
}

FB_GameObject FB_CreateCharacter(FB_Scene *scene, const FB_CharacterClass *characterClass, const FB_GameObjectDef *def)
{
    if (scene && !characterClass)
        fb_set_error("a Character needs a class");
    FB_GameObjectDef withClass = def ? *def : (FB_GameObjectDef){ 0 };
    withClass.characterClass = characterClass;
    return FB_CreateGameObject(characterClass ? scene : NULL, &withClass);
}

static const ClassInfo *find_ancestor(const Object *object, const FB_CharacterClass *def)
{
    const ClassInfo *info = object ? object->classInfo : NULL;
    while (info && info->def != def)
        info = info->parent;
    return info;
}

static const ClassInfo *require_ancestor(const Object *object, const FB_CharacterClass *def)
{
    const ClassInfo *info = find_ancestor(object, def);
    if (object && !info)
        fb_set_error_parts(fb_object_name(object), " is not a ", fb_class_name(def));
    return info;
}

bool FB_IsA(FB_GameObject object, const FB_CharacterClass *characterClass)
{
    return find_ancestor(fb_readable_object(object, 0), characterClass) != NULL;
}

void *FB_GetCharacterData(FB_GameObject object, const FB_CharacterClass *characterClass)
{
    const Object *owner = fb_readable_object(object, 0);
    const ClassInfo *info = find_ancestor(owner, characterClass);
    if (info && characterClass->dataSize)
        return (char *)owner->classData + info->dataOffset;
    fb_log_held_warning();
    if (require_ancestor(owner, characterClass))
        fb_set_error("%s has no data: its dataSize is 0", fb_class_name(characterClass));
    return NULL;
}

/* `message` is NULL for an Update. */
static bool run_as(const Object *object, const FB_CharacterClass *ancestor, const Message *message, double dt)
{
    const ClassInfo *info = require_ancestor(object, ancestor);
    if (!info)
        return object && fb_complain(object->scene->world);
    World *world = object->scene->world;
    world->callbackDepth++;
    if (message)
        fb_call(&info->callbacks, fb_handle_of(object), message);
    else if (info->callbacks.Update)
        info->callbacks.Update(fb_handle_of(object), dt);
    world->callbackDepth--;
    return true;
}

bool FB_UpdateAs(FB_GameObject object, const FB_CharacterClass *ancestor, double dt)
{
    return run_as(fb_living_object(object, 0), ancestor, NULL, dt);
}

bool FB_HandleAnimationEventAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_AnimationEvent *event)
{
    if (!event)
        return FAIL("there is no event to handle");
    const Object *owner =
        event->kind == FB_ANIMATION_RANGE_END ? fb_readable_object(object, 0) : fb_living_object(object, 0);
    return run_as(owner, ancestor, &(Message){ .kind = MESSAGE_ANIMATION, .event = event }, 0);
}

bool FB_HandleCollisionEnterAs(FB_GameObject object, const FB_CharacterClass *ancestor, FB_GameObject other)
{
    return run_as(fb_living_object(object, 0), ancestor, &(Message){ .kind = MESSAGE_ENTER, .other = other }, 0);
}

bool FB_HandleCollisionExitAs(FB_GameObject object, const FB_CharacterClass *ancestor, FB_GameObject other)
{
    return run_as(fb_living_object(object, 0), ancestor, &(Message){ .kind = MESSAGE_EXIT, .other = other }, 0);
}

static bool handle_hit_as(FB_GameObject object, const FB_CharacterClass *ancestor, MessageKind kind, const FB_Hit *hit)
{
    if (!hit)
        return FAIL("there is no hit to handle");
    return run_as(fb_living_object(object, 0), ancestor, &(Message){ .kind = kind, .hit = hit }, 0);
}

bool FB_HandleHitDealtAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *hit)
{
    return handle_hit_as(object, ancestor, MESSAGE_HIT_DEALT, hit);
}

bool FB_HandleHitTakenAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *hit)
{
    return handle_hit_as(object, ancestor, MESSAGE_HIT_TAKEN, hit);
}

bool FB_HandleClashAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *clash)
{
    return handle_hit_as(object, ancestor, MESSAGE_CLASH, clash);
}
