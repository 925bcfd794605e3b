/* Making objects, and what can be asked of any of them. */
#include "Scene/Objects/character.h"
#include "Scene/Objects/handles.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"
#include "Scene/Objects/object_lists.h"
#include "Scene/Objects/object_names.h"
#include "Scene/game_data.h"

static bool give_class_data(Object *object)
{
    for (const ClassInfo *info = object->classInfo; info; info = info->parent)
        object->scene->state.hasRewinding |= fb_needs_rewinding(&info->def->rewind, info->def->Destroy != NULL);
    if (!object->classInfo || !object->classInfo->totalDataSize)
        return true;
    object->classData = fb_heap_allocate(&object->scene->heap, 1, object->classInfo->totalDataSize);
    return object->classData != NULL;
}

static bool give_identity(Object *object, const FB_GameObjectDef *def)
{
    if (!def->name && !def->userData && !def->id && !def->destroyWhenFinished && !def->OnAnimationEvent &&
        !def->OnCollisionEnter && !def->OnCollisionExit && !def->OnHitDealt && !def->OnHitTaken && !def->OnClash)
        return true;

    ObjectExtras *extras = fb_object_extras(object);
    if (!extras)
        return false;
    extras->userData = def->userData;
    extras->id = def->id;
    extras->goesWhenFinished = def->destroyWhenFinished;
    extras->callbacks = (Callbacks){ NULL,
                                     def->OnAnimationEvent,
                                     def->OnCollisionEnter,
                                     def->OnCollisionExit,
                                     def->OnHitDealt,
                                     def->OnHitTaken,
                                     def->OnClash };
    return !def->name || fb_name_object(object, def->name);
}

static bool set_up(Object *object, const FB_GameObjectDef *def)
{
    if (!give_class_data(object) || !give_identity(object, def))
        return false;
    if (!fb_enlist(object, LIST_ALL) || !fb_note_listeners(object))
        return false;
    for (int kind = 0; kind < BUILT_IN_COUNT; kind++)
        if (fb_built_ins[kind]->SetUp && !fb_built_ins[kind]->SetUp(object, def))
            return false;
    return true;
}

static Object *create_object(FB_Scene *scene, const FB_GameObjectDef *def)
{
    if (scene->dying) {
        fb_set_error("cannot create an object: its scene is being destroyed");
        return NULL;
    }
    const ClassInfo *classInfo = def->characterClass ? fb_load_class(&scene->assets, def->characterClass) : NULL;
    if (def->characterClass && !classInfo)
        return NULL;
    Object *object = fb_take_slot(&scene->objects);
    if (!object)
        return NULL;
    object->scene = scene;
    object->classInfo = classInfo;
    object->life = LIFE_ALIVE;
    if (!set_up(object, def)) {
        fb_prefix_error("%s", fb_object_name(object));
        fb_free_object(object);
        scene->objects.birthCount--; /* it never was */
        return NULL;
    }
    fb_init_character(object);
    return object;
}

FB_GameObject FB_CreateGameObject(FB_Scene *scene, const FB_GameObjectDef *def)
{
    static const FB_GameObjectDef EMPTY;
    if (!scene)
        return (FB_GameObject){ 0 };
    scene->world->callbackDepth++;
    const Object *object = create_object(scene, def ? def : &EMPTY);
    scene->world->callbackDepth--;
    if (!object && !scene->dying)
        fb_complain(scene->world);
    return object ? fb_handle_of(object) : (FB_GameObject){ 0 };
}

bool FB_DestroyGameObject(FB_GameObject object)
{
    Object *doomed = fb_living_object(object, 0);
    if (doomed)
        fb_doom_object(doomed);
    return doomed != NULL;
}

bool FB_IsAlive(FB_GameObject object)
{
    const Object *found = fb_peek_object(object);
    return found && found->life == LIFE_ALIVE;
}

bool FB_IsSameGameObject(FB_GameObject a, FB_GameObject b)
{
    return a.engine == b.engine && a.index == b.index && a.generation == b.generation;
}

FB_Engine *FB_GetEngine(FB_GameObject object)
{
    return object.engine;
}

FB_Scene *FB_GetScene(FB_GameObject object)
{
    const Object *found = fb_readable_object(object, 0);
    return found ? found->scene : NULL;
}

void *FB_GetUserData(FB_GameObject object)
{
    const Object *found = fb_readable_object(object, 0);
    if (!found)
        fb_log_held_warning();
    return found && found->extras ? found->extras->userData : NULL;
}

const char *FB_GetName(FB_GameObject object)
{
    const Object *found = fb_readable_object(object, 0);
    return found ? fb_object_name(found) : NULL;
}
