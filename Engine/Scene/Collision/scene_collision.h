/* A scene's state for collision. */
#ifndef FB_SCENE_COLLISION_SCENE_COLLISION_H
#define FB_SCENE_COLLISION_SCENE_COLLISION_H

#include "Scene/Collision/box_index.h"
#include "Scene/Collision/pairs.h"
#include "Scene/Collision/sweep.h"
#include "Scene/Levels/tile_solids.h"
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

/* What few colliders need. */
typedef struct ColliderTraits {
    bool oneWay, swept, body;
    float stepHeight, maxGradient;

    bool crushed;              /* and the game has not been told */
    bool pinned;               /* it has been in a solid ever since it was crushed */
    bool pushing;              /* only within FB_MovePlatform */
    bool hasPath;              /* only while crossings are found */
    ObjectRef droppingThrough; /* a one-way platform, until the body next lands or rises */
    ObjectRef carrier;         /* the last that took it sideways, when, and how far */
    uint32_t carriedInStep;
    float carriedBy;
} ColliderTraits;

/* One move of a swept collider. */
typedef struct SweptPath {
    ObjectRef mover;
    Bounds from, to;
} SweptPath;

/* A swept collider went right through another. */
typedef struct Crossing {
    ObjectRef mover, other;
    uint32_t noticing; /* with the mover as A */
} Crossing;

/* A body that a platform may have to move. */
typedef struct Passenger {
    Object *body;
    bool rides;
} Passenger;

typedef struct SceneCollision {
    BroadPhase broadPhase;
    ARRAY(ColliderTraits) traits; /* by the proxies' numbers, as far as the last that has had any */
    ARRAY(SweptPath) paths;       /* since contacts were last reported */

    /* Unused until someone listens. The first two go by the proxies' numbers. */
    ARRAY(ReportedProxy) reported;
    ARRAY(ProxyOwner) owners;
    ARRAY(Contact) contacts;

    /* Room to work in. */
    PairFinder finder;
    ARRAY(Contact) turned; /* with who noticed before in the bits above who does now */
    ContactChanges exits, entries;
    Sorter changeOrder;
    ARRAY(Solid) solids;
    TileSolids tiles;
    ARRAY(Passenger) passengers; /* a stack, since they push each other */
    BoxIndex pathIndex;
    Sorter pathOrder;
    ARRAY(Crossing) crossings;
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

/* NULL stands for all zero. */
static inline ColliderTraits *fb_proxy_traits(const SceneCollision *collision, uint32_t number)
{
    return number < (uint32_t)collision->traits.count ? &collision->traits.items[number] : NULL;
}

static inline ColliderTraits *fb_collider_traits(const Object *object)
{
    if (!(object->builtIns & HAS_COLLISION))
        return NULL;
    return fb_proxy_traits(fb_scene_collision(object->scene), object->collider.proxy);
}

/* NULL unless it is a body. */
static inline ColliderTraits *fb_body_traits(const Object *object)
{
    ColliderTraits *traits = fb_collider_traits(object);
    return traits && traits->body ? traits : NULL;
}

#endif
