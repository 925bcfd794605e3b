/* Lists the objects and tiles that could stop something, as the sweep wants them. */
#ifndef FB_SCENE_COLLISION_NEARBY_SOLIDS_H
#define FB_SCENE_COLLISION_NEARBY_SOLIDS_H

#include "Scene/Collision/collision_component.h"
#include "Scene/Components/transform.h"

typedef struct SolidFilter {
    FB_Scene *scene;
    const Object *self; /* left out, with its family. It may be NULL */
    uint32_t mask;

    /* The rest count only if it is detailed, as a Mover's is. */
    bool detailed; /* the solids are also ranked */
    const Object *ignored, *droppedThrough;
    bool withTriggers, withoutOneWays;
    bool withoutPushable; /* the bodies that `self` would push */
} SolidFilter;

static inline SolidFilter fb_filter_for(const Object *object)
{
    return (SolidFilter){ .scene = object->scene, .self = object, .mask = fb_proxy_of(object)->mask };
}

static inline Spans fb_collider_spans(const Object *object)
{
    return fb_spans_of(fb_bounds_of(fb_collider_box(object)));
}

static inline bool fb_refers_to(ObjectRef ref, const Object *object)
{
    return ref.slot == object->slot && ref.generation == object->generation;
}

/* Whether it is a body that this solid would stop, and that is not itself behind the push. */
bool fb_can_push(const Object *pusher, const Object *object);

/* Those that overlap or touch the area. It takes a SolidFilter, and the list lasts until the next call. */
SolidList fb_find_solids(void *solidFilter, Spans area);

#endif
