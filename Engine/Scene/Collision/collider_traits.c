#include "Scene/Collision/collider_traits.h"

#include "Core/geometry.h"

#define DEFAULT_MAX_SLOPE 50

/* So that a limit of 45 degrees allows a slope of 45 degrees whose ends were rounded. */
#define GRADIENT_ALLOWANCE 1.01

bool fb_check_traits(const FB_CollisionDef *def)
{
    if (!fb_is_coordinate(def->stepHeight) || def->stepHeight < 0)
        return FAIL("a collider's stepHeight must be finite, and not negative");
    if (!(def->maxSlope >= 0 && def->maxSlope < 90))
        return FAIL("a collider's maxSlope must be from 0 to under 90 degrees");
    if (!def->body && (def->stepHeight > 0 || def->maxSlope > 0))
        return FAIL("stepHeight and maxSlope are for a body: set .body too");
    if (def->oneWay && def->trigger)
        return FAIL("a trigger stops nothing, so it cannot be one-way");
    return true;
}

bool fb_set_traits(Object *object, const FB_CollisionDef *def)
{
    SceneCollision *collision = fb_scene_collision(object->scene);
    int number = (int)object->collider.proxy;
    if (number >= collision->traits.count && !def->oneWay && !def->swept && !def->body)
        return true;
    if (!ARRAY_RESERVE(collision->traits, number + 1))
        return false;
    while (collision->traits.count <= number)
        collision->traits.items[collision->traits.count++] = (ColliderTraits){ 0 };

    ColliderTraits *traits = &collision->traits.items[number];
    if (!def->body || !traits->body || !(object->builtIns & HAS_COLLISION))
        *traits = (ColliderTraits){ 0 };
    traits->oneWay = def->oneWay;
    traits->swept = def->swept;
    traits->body = def->body;
    if (!def->body)
        return true;
    double degrees = def->maxSlope > 0 ? def->maxSlope : DEFAULT_MAX_SLOPE;
    traits->stepHeight = def->stepHeight;
    traits->maxGradient = (float)(tan(degrees * RADIANS_PER_DEGREE) * GRADIENT_ALLOWANCE);
    return true;
}

void fb_describe_traits(const Object *object, const char *subject, TextBuffer *text)
{
    const ColliderTraits *traits = fb_collider_traits(object);
    if (!traits)
        return;
    if (traits->oneWay)
        fb_append(text, "%s: one-way\n", subject);
    if (traits->swept)
        fb_append(text, "%s: swept\n", subject);
    if (traits->body)
        fb_append(text, "%s: body, step %.9g, gradient %.4g%s%s%s\n", subject, traits->stepHeight, traits->maxGradient,
                  traits->crushed ? ", crushed" : "", traits->pinned ? ", pinned" : "",
                  traits->droppingThrough.generation ? ", dropping through" : "");
}
