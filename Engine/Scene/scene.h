/* A scene's storage. */
#ifndef FB_SCENE_SCENE_H
#define FB_SCENE_SCENE_H

#include "Scene/world.h"

#include <flipbook/scene.h>

/* Lists of objects, so that a step visits only those with something to do. They are cleared of the dead as they go. */
typedef enum RosterKind {
    ROSTER_ALL,
    ROSTER_UPDATE,
    ROSTER_GRAPH,
    ROSTER_HITBOX, /* with a hitbox that is open, or not yet tested */
    ROSTER_SOCKET, /* attached to one */
    ROSTER_COUNT
} RosterKind;

typedef ARRAY(ObjectRef) Roster;
typedef ARRAY(Object *) ObjectList;

enum { GRID_LEVELS = 28, LAYER_COUNT = 256, LOWEST_LAYER = -128 };

typedef struct Grid {
    uint32_t *buckets;
    uint32_t bucketCount;
    uint32_t colliderCount;
    uint32_t levelCounts[GRID_LEVELS];
} Grid;

/* `self` listens, and has been told that it overlaps `other`. */
typedef struct Contact {
    ObjectRef self, other;
} Contact;

typedef struct Overlaps {
    bool anyoneListens;
    bool changed;
    Roster moved;
    ARRAY(Contact) contacts;
    IdMap contactSet;
    ARRAY(Contact) exits, entries; /* of this step, waiting to be told */
} Overlaps;

struct FB_Scene {
    World *world;
    SceneAssets assets;
    FB_SceneDef def; /* with its name and layers in the arena, and its other lists gone */
    Arena arena;
    void *data;
    bool dying;
    bool hasEnding;      /* some of its objects are being reaped, and have yet to hear their last events */
    bool ranOutOfMemory; /* in some bookkeeping that had nobody to tell; the step reports it */

    int64_t time;
    uint32_t stepCount;
    FB_Camera camera;
    const FB_RenderLayerDef *layers[LAYER_COUNT];

    Roster rosters[ROSTER_COUNT];
    int goneCount; /* of the entries of ROSTER_ALL */
    ARRAY(struct AnimationPool *) pools;
    EventQueue events;

    Grid grid;
    Overlaps overlaps;
    ObjectList found; /* the latest answer from the grid */
    ARRAY(struct PendingHit) hits;

    ARRAY(struct Particle) particles;
    uint64_t randomState;
    ARRAY(struct DrawItem) drawList, sortRoom;
    ARRAY(CompiledSet *) drawnSets;
};

static inline FB_GameObject fb_handle_of(const Object *object)
{
    return (FB_GameObject){ (FB_Engine *)object->scene->world, object->index, object->generation };
}

/* NULL unless it is alive. */
static inline Object *fb_alive(const FB_Scene *scene, ObjectRef ref)
{
    Object *object = fb_object_at(&scene->world->objects, ref.index);
    return object->generation == ref.generation && object->life == LIFE_ALIVE ? object : NULL;
}

/* Does nothing if the object is on that roster already. */
bool fb_enroll(Object *object, RosterKind kind);

/* Calls `visit` on the living who were on the roster at the start, in order. Those it returns false for leave. */
void fb_walk_roster(FB_Scene *scene, RosterKind kind, bool (*visit)(Object *object, void *context), void *context);

/* Once enough of ROSTER_ALL has gone. Not while anything is walking it. */
void fb_tidy_scene(FB_Scene *scene);

bool fb_check_layer(int layer);

void fb_destroy_scene_now(FB_Scene *scene);

/* Carries out the changes that wait, unless a callback is running. */
bool fb_apply_scene_changes(World *world);

/* Both tell the scenes concerned. */
void fb_unstack_scene(FB_Scene *scene);
void fb_activate_first_scene(FB_Scene *scene);

#endif
