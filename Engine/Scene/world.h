/* The part of an engine that scenes need. An FB_Engine begins with its World, so this folder can reach it. */
#ifndef FB_SCENE_WORLD_H
#define FB_SCENE_WORLD_H

#include "Scene/Objects/object_table.h"
#include "Scene/library.h"

#include <flipbook/effects.h>

typedef enum SceneChangeKind { CHANGE_SWITCH, CHANGE_PUSH, CHANGE_POP, CHANGE_DESTROY } SceneChangeKind;

typedef struct SceneChange {
    SceneChangeKind kind;
    FB_Scene *scene; /* NULL for a pop, and once it has been destroyed */
} SceneChange;

typedef struct World {
    ObjectDirectory directory;
    ARRAY(FB_Scene *) scenes;
    ARRAY(FB_Scene *) stack; /* those that are drawn, the active one last */
    ARRAY(SceneChange) changes;
    uint64_t sceneSerials;
    uint64_t steppedSerial; /* of the scene that the latest step was of */
    bool drawsBetweenSteps;

    /* Fills in the scene's `pressTimes` from the input, which is outside this folder. NULL until there are actions. */
    bool (*NotePresses)(FB_Scene *scene);

    ARRAY(FB_Checkpoint *) checkpoints;
    ARRAY(struct CheckpointRequest) checkpointRequests;

    Library library;
    Names effectNames;
    ARRAY(struct Effect *) effects;
    HintCache effectHints;

    SDL_Point screenSize;
    int64_t time;
    int callbackDepth; /* while the game's code may be on the stack, scenes must stay as they are */
    bool closing;
    OnceLog log;
} World;

void fb_free_world(World *world);

/* One step of the active scene, in the order that Docs/playback.md gives. */
bool fb_step_world(World *world, Ticks ticks, double dt);

/* Moves every scene's objects to the latest form of their sets. */
void fb_catch_up_scenes(World *world);

static inline World *fb_world_of(FB_Engine *engine)
{
    return (World *)engine;
}

static inline FB_Scene *fb_active_scene(const World *world)
{
    return world->stack.count ? world->stack.items[world->stack.count - 1] : NULL;
}

/* For mistakes that a game would not notice: logs the error once, and returns false. */
static inline bool fb_complain(World *world)
{
    fb_log_error_once(&world->log);
    return false;
}

#endif
