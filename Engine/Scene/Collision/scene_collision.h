/* A scene's state for collision. */
#ifndef FB_SCENE_COLLISION_SCENE_COLLISION_H
#define FB_SCENE_COLLISION_SCENE_COLLISION_H

#include "Scene/Collision/pairs.h"
#include "Scene/scene.h"

/* A proxy as it was when contacts were last reported. */
typedef struct ReportedProxy {
    Bounds bounds;
    uint32_t layers, interest; /* 0 if it was not filed */
} ReportedProxy;

/* Kept here, since an exit can be reported after the object has gone. */
typedef struct ProxyOwner {
    ObjectRef ref;
    uint64_t birth; /* 0: not yet looked up */
} ProxyOwner;

enum { A_NOTICES_B = 1, B_NOTICES_A = 2 };

/* Two that overlap, and which of them have been told so. */
typedef struct Contact {
    ProxyPair pair;
    uint32_t noticing;
} Contact;

typedef struct ContactChange {
    ProxyOwner older, younger;
    uint32_t noticing; /* with the older as A */
} ContactChange;

typedef ARRAY(ContactChange) ContactChanges;

typedef struct SceneCollision {
    BroadPhase broadPhase;

    /* Unused until someone listens. The first two go by the proxies' numbers. */
    ARRAY(ReportedProxy) reported;
    ARRAY(ProxyOwner) owners;
    ARRAY(Contact) contacts;

    /* Room to work in. */
    PairFinder finder;
    ARRAY(Contact) turned; /* with who noticed before in the bits above who does now */
    ContactChanges exits, entries;
    Sorter changeOrder;
    ARRAY(Bounds) solids;
} SceneCollision;

/* The owner of a proxy whose object has been freed. It waits for its exits to be reported. */
#define NO_OWNER UINT32_MAX

static inline SceneCollision *fb_scene_collision(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_COLLISION];
}

static inline BroadPhase *fb_broad_phase(const FB_Scene *scene)
{
    return &fb_scene_collision(scene)->broadPhase;
}

static inline const Proxy *fb_proxy_of(const Object *object)
{
    return &fb_broad_phase(object->scene)->proxies.items[object->collider.proxy];
}

#endif
