/* What a scene has of its level. The level itself never changes but by a reload, so a checkpoint holds only this. */
#ifndef FB_SCENE_LEVELS_SCENE_LEVEL_H
#define FB_SCENE_LEVELS_SCENE_LEVEL_H

#include "Scene/Levels/loaded_level.h"
#include "Scene/scene.h"

/* It stays after its Character has gone, so that a reload does not bring a taken coin back. */
typedef struct LevelCharacter {
    const FB_LevelObject *object;
    uint64_t birth;
    ObjectRef ref;
} LevelCharacter;

typedef struct SceneLevel {
    LoadedLevel *loaded; /* a use, or NULL */
    uint32_t revision;   /* of the level, that the rest has caught up with */
    SDL_FRect bounds;    /* of that revision */
    TileChanges changes;
    ARRAY(LevelCharacter) characters; /* the oldest first */

    bool makingCharacters;
    HintCache objectHints;
} SceneLevel;

static inline SceneLevel *fb_scene_level(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_LEVEL];
}

/* NULL, with the error set unless the scene is NULL, if it has none. */
Level *fb_require_level(const FB_Scene *scene);

/* So that a class that cannot be loaded fails before anything has changed. */
bool fb_load_level_classes(FB_Scene *scene, const LoadedLevel *loaded);

/* Destroys the Characters whose objects have changed or gone, and makes those that have none. */
bool fb_match_characters_to_level(FB_Scene *scene);
void fb_destroy_level_characters(FB_Scene *scene);

/* After a reload, whose layers know nothing of them. */
void fb_make_room_for_changed_tiles(FB_Scene *scene);

#endif
