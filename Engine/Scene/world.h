/* The part of an engine that scenes and objects need. An FB_Engine begins with its World, so this folder can reach it.
 */
#ifndef FB_SCENE_WORLD_H
#define FB_SCENE_WORLD_H

#include "Scene/Objects/object.h"
#include "Scene/library.h"

#include <flipbook/effects.h>

typedef enum SceneChangeKind { CHANGE_SWITCH, CHANGE_PUSH, CHANGE_POP, CHANGE_DESTROY } SceneChangeKind;

typedef struct SceneChange {
    SceneChangeKind kind;
    FB_Scene *scene; /* NULL for a pop, and once it has been destroyed */
} SceneChange;

typedef struct World {
    ObjectTable objects;
    Object *firstDoomed, *lastDoomed;
    struct Component *removedComponents;

    ARRAY(FB_Scene *) scenes;
    ARRAY(FB_Scene *) stack; /* those that are drawn, the active one last */
    ARRAY(SceneChange) changes;

    Library library;
    Names socketNames;
    Names effectNames;
    ARRAY(struct Effect *) effects;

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
bool fb_complain(World *world);

/* An object that can be read, doomed or not; NULL, with no error set. */
static inline Object *fb_peek_object(FB_GameObject handle)
{
    return handle.engine
               ? fb_follow_ref(&fb_world_of(handle.engine)->objects, (ObjectRef){ handle.index, handle.generation })
               : NULL;
}

/* Sets the error for a handle that the two below refuse. A null handle keeps the earlier one. */
void fb_explain_handle(FB_GameObject handle, unsigned builtIns);

static inline Object *fb_readable_object(FB_GameObject handle, unsigned builtIns)
{
    Object *object = fb_peek_object(handle);
    if (object && (object->builtIns & builtIns) == builtIns)
        return object;
    fb_explain_handle(handle, builtIns);
    return NULL;
}

static inline Object *fb_living_object(FB_GameObject handle, unsigned builtIns)
{
    Object *object = fb_peek_object(handle);
    if (object && object->life == LIFE_ALIVE && (object->builtIns & builtIns) == builtIns)
        return object;
    fb_explain_handle(handle, builtIns);
    return NULL;
}

const char *fb_object_name(const Object *object);

/* Puts the object's name before the error, and complains. */
bool fb_complain_about(const Object *object);

#endif
