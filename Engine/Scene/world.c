#include "Scene/world.h"

#include "Scene/Components/effects.h"
#include "Scene/checkpoints.h"
#include "Scene/scene.h"

void fb_free_world(World *world)
{
    world->closing = true;
    while (world->scenes.count)
        fb_destroy_scene_now(world->scenes.items[world->scenes.count - 1]);
    ARRAY_FREE(world->scenes);
    ARRAY_FREE(world->stack);
    ARRAY_FREE(world->changes);
    ARRAY_FREE(world->directory.entries);
    fb_free_checkpoints(world);
    fb_free_effects(world);
    fb_free_library(&world->library);
    fb_free_once_log(&world->log);
}
