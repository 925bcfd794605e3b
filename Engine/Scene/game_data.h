/* The game's own data in a scene: the scene's, each class's and each component's, and how a checkpoint treats it. */
#ifndef FB_SCENE_GAME_DATA_H
#define FB_SCENE_GAME_DATA_H

#include "Scene/scene.h"

typedef struct GameData {
    const Object *object; /* NULL for the scene's */
    const char *kind;     /* "class", "component" or "scene" */
    const char *typeName;
    void *bytes;
    size_t size;
    const FB_RewindDef *rewind;
    bool hasDestroy;
} GameData;

/* False stops the walk. */
typedef bool GameDataVisitor(const GameData *data, void *context);

GameData fb_scene_game_data(FB_Scene *scene);
bool fb_visit_object_data(const Object *object, GameDataVisitor *Visit, void *context);

/* Whether copying the bytes is not the whole story, or may not be. */
static inline bool fb_needs_rewinding(const FB_RewindDef *rewind, bool hasDestroy)
{
    return rewind->Save || rewind->Discard || rewind->Restore || (hasDestroy && !rewind->plainData);
}

/* Checks each type too. `archive` is measuring, or saving into `size` bytes in all. */
bool fb_save_game_data(Archive *archive, size_t size, FB_Scene *scene);

/* Before and after the scene's own state is restored. */
void fb_discard_game_data(FB_Scene *scene);
bool fb_restore_game_data(Archive *archive, FB_Scene *scene);

#endif
