#include "Scene/world.h"

#include "Scene/character.h"
#include "Scene/effects.h"
#include "Scene/loaded_sets.h"
#include "Scene/scene.h"
#include "Scene/stills.h"
#include "Scene/user_components.h"

bool fb_init_world(World *world, const char *assetRoot, FB_AssetReader reader)
{
    world->images = fb_create_image_store(assetRoot, reader);
    world->audio.files = world->images ? &world->images->files : NULL;
    return world->images != NULL;
}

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
    fb_free_classes(world);
    fb_free_loaded_sets(world);
    fb_free_stills(world);
    fb_free_names(&world->socketNames);
    fb_free_audio(&world->audio);
    fb_release_image_store(world->images);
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
