/* A scene's storage. It shares nothing with other scenes but the assets that it holds. */
#ifndef FB_SCENE_SCENE_H
#define FB_SCENE_SCENE_H

#include "Core/sorter.h"
#include "Scene/Time/time_scale.h"
#include "Scene/built_ins.h"
#include "Scene/scene_fade.h"
#include "Scene/world.h"

#include <flipbook/scene.h>

/* Lists of objects, so that a step visits only those with something to do. Objects/object_lists.h keeps them. */
typedef enum ListKind {
    LIST_ALL,
    LIST_UPDATE,
    LIST_GRAPH,
    LIST_HITBOX,         /* with a hitbox that is open, or not yet tested */
    LIST_HURTBOX,        /* whose collider uses them */
    LIST_SOCKET,         /* attached to one */
    LIST_STALE_COLLIDER, /* moved by an ancestor since the broad phase was told */
    LIST_COUNT
} ListKind;

typedef struct ObjectList {
    ARRAY(ObjectRef) refs;
    uint64_t latestBirth;
    bool outOfOrder;
} ObjectList;

enum { LAYER_COUNT = 256, LOWEST_LAYER = -128, NO_PRESS = -1 };

/* The single values that a checkpoint holds. */
typedef struct SceneState {
    int64_t time;
    uint32_t stepCount;
    uint64_t random;
    FB_Camera camera;
    ObjectLink firstDoomed, lastDoomed;
    int goneCount; /* of the entries of LIST_ALL */
    bool anyoneHearsExits;
    bool hasRewinding; /* some class or component here has had a Destroy or rewinding callbacks */
    TimeScale timeScale;
    Fade fade;

    /* In the heap, from their first use on. */
    struct CameraRig *cameraRig;
    struct PastPoses *pastPoses;
    struct SceneSound *sound;
    ARRAY(int64_t) pressTimes; /* for each of the engine's actions, of a press that waits to be taken; or NO_PRESS */
} SceneState;

struct FB_Scene {
    World *world;
    uint64_t serial; /* counts its engine's scenes from 1 */
    FB_SceneDef def; /* with its name and layers in the arena, and its other lists gone */
    Arena arena;
    const FB_RenderLayerDef *layers[LAYER_COUNT];
    void *data;
    SceneAssets assets;
    bool dying;
    bool ranOutOfMemory; /* in some bookkeeping that had nobody to tell; the step reports it */

    /* What a checkpoint holds. None of it gives back memory while the scene lives, so a restore needs none. */
    SceneState state;
    Heap heap;
    ObjectTable objects;
    ObjectList lists[LIST_COUNT];
    IdMap oldestByName;
    void *builtIns[BUILT_IN_COUNT]; /* each one's state, in the arena */

    /* Room to work in. */
    Sorter sorter; /* its contents last until the next call that could sort */
    HeldAssets held;
    HintCache nameHints;
    int namesChangedSinceHints;
    ARRAY(struct PlacedFrame) drawList, sortRoom;
    HeldAssets drawnSets;
    float secondsShownEarly; /* while it is drawn between two steps */
};

static inline const char *fb_scene_name(const FB_Scene *scene)
{
    return scene->def.name ? scene->def.name : "unnamed";
}

static inline bool fb_check_layer(int layer)
{
    if (layer < LOWEST_LAYER || layer >= LOWEST_LAYER + LAYER_COUNT)
        return FAIL("layer %d is out of range, %d to %d", layer, LOWEST_LAYER, LOWEST_LAYER + LAYER_COUNT - 1);
    return true;
}

void fb_destroy_scene_now(FB_Scene *scene);

/* Carries out the changes that wait, unless a callback is running. */
bool fb_apply_scene_changes(World *world);

/* Both tell the scenes concerned. */
void fb_unstack_scene(FB_Scene *scene);
void fb_activate_first_scene(FB_Scene *scene);

#endif
