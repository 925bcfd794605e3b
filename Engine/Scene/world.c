#include "Scene/world.h"

#include "Animation/Set/stills.h"
#include "Scene/Components/effects.h"
#include "Scene/Components/user_components.h"
#include "Scene/Objects/character.h"
#include "Scene/loaded_sets.h"
#include "Scene/scene.h"

void fb_free_world(World *world)
{
    world->closing = true;
    while (world->scenes.count)
        fb_destroy_scene_now(world->scenes.items[world->scenes.count - 1]);
    ARRAY_FREE(world->scenes);
    ARRAY_FREE(world->stack);
    ARRAY_FREE(world->changes);
    fb_free_removed_components(world);
    fb_free_object_table(&world->objects);
    fb_free_effects(world);
    fb_free_names(&world->socketNames);
    fb_free_library(&world->library);
    fb_free_once_log(&world->log);
}

bool fb_complain(World *world)
{
    fb_log_error_once(&world->log);
    return false;
}

const char *fb_object_name(const Object *object)
{
    if (object->extras && object->extras->name)
        return object->extras->name;
    return object->classInfo ? object->classInfo->name : "GameObject";
}

bool fb_complain_about(const Object *object)
{
    fb_prefix_error("%s", fb_object_name(object));
    return fb_complain(object->scene->world);
}

void fb_explain_handle(FB_GameObject handle, unsigned builtIns)
{
    const Object *object = fb_peek_object(handle);
    unsigned missing = object && object->life == LIFE_ALIVE ? builtIns & ~(unsigned)object->builtIns : 0;
    if (missing & HAS_ANIMATION)
        fb_set_error("it has no Animation component: give it one with FB_SetAnimationSet");
    else if (missing & HAS_SPRITE)
        fb_set_error("it has no Sprite component: give it one with FB_SetDefaultSprite");
    else if (missing)
        fb_set_error("it has no Collision component: give it one with FB_SetCollision");
    else if (handle.engine)
        fb_set_error_parts("the object has been destroyed", "", "");
    if (missing)
        fb_complain_about(object);
}
