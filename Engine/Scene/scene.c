/* Making and destroying scenes. scene_stack.c decides which is active. */
#include "Scene/scene.h"

#include "Core/random.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/object_lists.h"
#include "Scene/checkpoints.h"

static bool copy_layers(FB_Scene *scene, const FB_SceneDef *def)
{
    if (!fb_check_array("renderLayers", def->renderLayers, def->renderLayerCount))
        return false;
    scene->def.renderLayers = ARENA_COPY(&scene->arena, def->renderLayers, def->renderLayerCount);
    for (int i = 0; scene->def.renderLayers && i < def->renderLayerCount; i++) {
        const FB_RenderLayerDef *layer = &scene->def.renderLayers[i];
        if (!fb_check_layer(layer->layer))
            return false;
        if (!fb_is_point(layer->parallaxDepth))
            return FAIL("the parallaxDepth of layer %d is not finite", layer->layer);
        if (scene->layers[layer->layer - LOWEST_LAYER])
            return FAIL("layer %d is defined twice", layer->layer);
        scene->layers[layer->layer - LOWEST_LAYER] = layer;
    }
    return true;
}

static bool fill_scene(FB_Scene *scene, const FB_SceneDef *def)
{
    scene->def = (FB_SceneDef){ .name = fb_arena_string(&scene->arena, def->name),
                                .dataSize = def->dataSize,
                                .renderLayerCount = def->renderLayerCount,
                                .background = def->background,
                                .pollEvents = def->pollEvents,
                                .Enter = def->Enter,
                                .Exit = def->Exit,
                                .Update = def->Update,
                                .Draw = def->Draw,
                                .OnSound = def->OnSound,
                                .seed = def->seed,
                                .rewind = def->rewind };
    scene->state.random = def->seed;
    scene->data = def->dataSize ? fb_heap_allocate(&scene->heap, 1, def->dataSize) : def->userData;
    if (def->dataSize && !scene->data)
        return false;
    if (def->dataSize && def->userData)
        return FAIL("it has both dataSize and userData: give one");
    if (!copy_layers(scene, def) || scene->arena.failed ||
        !fb_preload_assets(&scene->assets, def->images, def->sounds) ||
        !fb_check_array("objects", def->objects, def->objectCount))
        return false;
    for (int i = 0; i < def->objectCount; i++)
        if (!FB_CreateGameObject(scene, &def->objects[i]).engine)
            return false;

    /* From here on Destroy runs, to free whatever Init took before it failed. */
    scene->def.Destroy = def->Destroy;
    fb_set_error("its Init returned false");
    return !def->Init || def->Init(scene);
}

static FB_Scene *add_empty_scene(World *world)
{
    int count = world->scenes.count + 1;
    if (!ARRAY_RESERVE(world->stack, count) || !ARRAY_RESERVE(world->scenes, count))
        return NULL;
    FB_Scene *scene = NEW(FB_Scene);
    if (!scene)
        return NULL;
    for (int kind = 0; kind < BUILT_IN_COUNT; kind++)
        scene->builtIns[kind] = fb_arena_allocate(&scene->arena, 1, fb_built_ins[kind]->stateSize);
    if (scene->arena.failed) {
        fb_free_arena(&scene->arena);
        SDL_free(scene);
        return NULL;
    }
    scene->world = world;
    scene->serial = ++world->sceneSerials;
    scene->state.timeScale.lasting = 1;
    scene->assets.library = &world->library;
    scene->objects.directory = &world->directory;
    scene->state.camera.zoom = 1;
    world->scenes.items[world->scenes.count++] = scene;
    return scene;
}

static void free_scene(FB_Scene *scene)
{
    CALL_BUILT_INS(FreeScene, scene);
    fb_free_heap(&scene->heap);
    fb_free_object_table(&scene->objects);
    fb_free_lists(scene);
    fb_free_id_map(&scene->oldestByName);
    fb_free_sorter(&scene->sorter);
    fb_free_hint_cache(&scene->nameHints);
    ARRAY_FREE(scene->held.runs);
    ARRAY_FREE(scene->drawList);
    ARRAY_FREE(scene->sortRoom);
    ARRAY_FREE(scene->drawnSets.runs);
    fb_release_scene_assets(&scene->assets);
    fb_free_arena(&scene->arena);
    SDL_free(scene);
}

FB_Scene *FB_CreateScene(FB_Engine *engine, const FB_SceneDef *def)
{
    static const FB_SceneDef EMPTY;
    def = def ? def : &EMPTY;
    World *world = fb_world_of(engine);
    if (world && world->closing)
        fb_set_error("cannot create a scene: the engine is being destroyed");
    FB_Scene *scene = world && !world->closing ? add_empty_scene(world) : NULL;
    if (!scene)
        return NULL;
    bool first = world->scenes.count == 1;

    char earlierError[ERROR_CAPACITY];
    SDL_strlcpy(earlierError, FB_GetError(), sizeof earlierError);
    world->callbackDepth++;
    bool ok = fill_scene(scene, def);
    world->callbackDepth--;
    if (!ok) {
        if (def->name)
            fb_prefix_error("scene \"%s\"", def->name);
        SDL_strlcpy(earlierError, FB_GetError(), sizeof earlierError);
        fb_destroy_scene_now(scene);
    }
    fb_set_error("%s", earlierError);
    if (ok && first)
        fb_activate_first_scene(scene);
    return ok ? scene : NULL;
}

void fb_destroy_scene_now(FB_Scene *scene)
{
    World *world = scene->world;
    world->callbackDepth++;
    fb_unstack_scene(scene);
    scene->dying = true;
    fb_destroy_objects_of(scene);
    if (scene->def.Destroy)
        scene->def.Destroy(scene);
    world->callbackDepth--;

    fb_empty_checkpoints_of(scene);
    for (int i = 0; i < world->changes.count; i++)
        if (world->changes.items[i].scene == scene)
            world->changes.items[i].scene = NULL;
    for (int i = 0; i < world->scenes.count; i++)
        if (world->scenes.items[i] == scene)
            ARRAY_REMOVE(world->scenes, i);
    free_scene(scene);
}

FB_Scene *FB_FindScene(FB_Engine *engine, const char *name)
{
    const World *world = fb_world_of(engine);
    if (!world)
        return NULL;
    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < world->scenes.count; i++)
        if (name && fb_same_text(world->scenes.items[i]->def.name, name))
            return world->scenes.items[i];
    for (int i = 0; i < world->scenes.count; i++)
        fb_offer_name(&suggestion, world->scenes.items[i]->def.name);
    fb_set_error("there is no scene \"%s\"%s", suggestion.typed, fb_suggestion_hint(&suggestion));
    return NULL;
}

FB_Engine *FB_GetSceneEngine(FB_Scene *scene)
{
    return scene ? (FB_Engine *)scene->world : NULL;
}

void *FB_GetSceneData(FB_Scene *scene)
{
    if (!scene)
        fb_log_held_warning();
    return scene ? scene->data : NULL;
}

double FB_GetSceneTime(FB_Scene *scene)
{
    return scene ? fb_seconds(scene->state.time) : 0;
}

double FB_Random(FB_Scene *scene)
{
    return scene ? fb_next_random(&scene->state.random) : 0;
}
