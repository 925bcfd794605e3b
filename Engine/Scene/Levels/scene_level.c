#include "Scene/Levels/scene_level.h"

#include "Scene/Drawing/camera_rig.h"
#include "Scene/Objects/handles.h"

Level *fb_require_level(const FB_Scene *scene)
{
    LoadedLevel *loaded = scene ? fb_scene_level(scene)->loaded : NULL;
    if (scene && !loaded)
        fb_set_error("scene \"%s\" has no level", fb_scene_name(scene));
    return loaded ? &loaded->level : NULL;
}

static void release_level(SceneLevel *state)
{
    if (state->loaded)
        fb_release_asset(&state->loaded->asset);
    state->loaded = NULL;
}

static bool load_level(FB_Scene *scene, const FB_LevelDef *def)
{
    SceneLevel *state = fb_scene_level(scene);
    if (scene->dying)
        return FAIL("cannot load a level: its scene is being destroyed");
    if (state->makingCharacters)
        return FAIL("cannot load a level from the Init of another's Character");
    LoadedLevel *loaded = fb_load_level(scene->world->library.images, def);
    if (!loaded || !fb_load_level_classes(scene, loaded))
        return false;

    fb_destroy_level_characters(scene);
    fb_clear_tile_changes(&state->changes);
    release_level(state);
    fb_retain_asset(&loaded->asset);
    state->loaded = loaded;
    state->revision = loaded->revision;
    state->bounds = loaded->level.facts.bounds;
    return fb_match_characters_to_level(scene);
}

bool FB_LoadLevel(FB_Scene *scene, const FB_LevelDef *def)
{
    if (!scene)
        return false;
    scene->world->callbackDepth++;
    bool ok = load_level(scene, def);
    scene->world->callbackDepth--;
    return ok || fb_complain(scene->world);
}

const FB_Level *FB_GetLevel(FB_Scene *scene)
{
    const Level *level = fb_require_level(scene);
    if (!level)
        fb_log_held_warning();
    return level ? &level->facts : NULL;
}

static void offer_object_names(Suggestion *suggestion, const void *owner)
{
    const FB_Level *level = owner;
    for (int i = 0; i < level->objectCount; i++) {
        const FB_LevelObject *object = &level->objects[i];
        if (*object->name || *object->type)
            fb_offer_name(suggestion, *object->name ? object->name : object->type);
    }
}

const FB_LevelObject *FB_FindLevelObject(FB_Scene *scene, const char *name)
{
    const FB_Level *level = FB_GetLevel(scene);
    if (!level)
        return NULL;
    name = name ? name : "";
    for (int i = 0; *name && i < level->objectCount; i++)
        if (fb_same_text(level->objects[i].id, name) || fb_same_level_name(level->objects[i].name, name))
            return &level->objects[i];
    for (int i = 0; *name && i < level->objectCount; i++)
        if (fb_same_level_name(level->objects[i].type, name))
            return &level->objects[i];
    fb_log_held_warning();
    fb_set_error("level \"%s\" has no object \"%s\"%s", level->name, name,
                 fb_cached_hint(&fb_scene_level(scene)->objectHints, name, offer_object_names, level));
    return NULL;
}

/* If the one that the camera follows is made anew, the camera goes with the new one. */
static bool remake_characters(FB_Scene *scene)
{
    const Object *followed = fb_followed_object(scene);
    const FB_LevelObject *origin = followed ? FB_GetLevelObject(fb_handle_of(followed)) : NULL;
    if (!fb_match_characters_to_level(scene))
        return false;
    if (!origin || fb_followed_object(scene))
        return true;
    const Object *successor = fb_peek_object(FB_GetLevelCharacter(scene, origin));
    if (successor)
        fb_replace_followed_object(scene, successor);
    return true;
}

/* In a step, since it runs the game's callbacks, and since a restore can bring back an older revision. */
static bool catch_up(FB_Scene *scene, Ticks ticks)
{
    (void)ticks;
    SceneLevel *state = fb_scene_level(scene);
    if (!state->loaded || state->revision == state->loaded->revision)
        return true;
    state->revision = state->loaded->revision;
    fb_replace_camera_bounds(scene, state->bounds, state->loaded->level.facts.bounds);
    state->bounds = state->loaded->level.facts.bounds;
    fb_make_room_for_changed_tiles(scene);
    return remake_characters(scene);
}

static void describe(FB_Scene *scene, TextBuffer *text)
{
    const SceneLevel *state = fb_scene_level(scene);
    if (!state->loaded)
        return;
    uint64_t hash =
        fb_hash_bytes(state->changes.blocks.items, (size_t)state->changes.blocks.count * sizeof(ChangedBlock));
    fb_append(text, "scene: level %s, %d Characters made, changed tiles %llx\n", state->loaded->level.facts.name,
              state->characters.count, (unsigned long long)hash);
}

static void transfer(Archive *archive, FB_Scene *scene)
{
    SceneLevel *state = fb_scene_level(scene);
    TRANSFER(archive, state->loaded);
    if (archive->mode == ARCHIVE_RESTORING)
        fb_forget_hints(&state->objectHints);
    TRANSFER(archive, state->revision);
    TRANSFER(archive, state->bounds);
    fb_transfer_tile_changes(archive, &state->changes);
    TRANSFER_ARRAY(archive, state->characters);
}

static void list_held_assets(FB_Scene *scene, HeldAssets *held)
{
    fb_list_held(held, HELD_ASSET, fb_scene_level(scene)->loaded);
}

static void free_scene(FB_Scene *scene)
{
    SceneLevel *state = fb_scene_level(scene);
    release_level(state);
    fb_free_tile_changes(&state->changes);
    ARRAY_FREE(state->characters);
    fb_free_hint_cache(&state->objectHints);
}

const BuiltIn fb_built_in_level = { .stateSize = sizeof(SceneLevel),
                                    .Step = { [BEFORE_UPDATES] = catch_up },
                                    .DescribeScene = describe,
                                    .FreeScene = free_scene,
                                    .Transfer = transfer,
                                    .ListHeldAssets = list_held_assets };
