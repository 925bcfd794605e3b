#include "Scene/Components/transform.h"

#include "Render/sprite_drawing.h"
#include "Scene/Collision/broad_phase.h"
#include "Scene/Components/sprite_component.h"

#include <flipbook/transform.h>

enum { MAX_GENERATIONS = 64 };

SDL_FPoint fb_place_point(Placement place, SDL_FPoint point)
{
    return fb_add(place.position, fb_rotate(fb_multiply(point, place.scale), place.rotation));
}

static Placement place_picture(const Object *object, Placement place, const Frame *frame, unsigned flip)
{
    if (object->extras)
        place.position = fb_add(place.position, object->extras->drawOffset);
    place.scale = fb_multiply(place.scale, fb_flip_signs(flip));
    if (frame)
        place.scale = fb_multiply(place.scale, fb_stretch(frame, object->transform.size));
    return place;
}

Placement fb_picture_placement(const Object *object, const Frame *frame, unsigned flip)
{
    return place_picture(object, fb_world_placement(object), frame, flip);
}

/* What a child's own transform is measured from. */
static Placement parent_space(const Object *child)
{
    Object *parent = child->extras->parent;
    Placement space = fb_world_placement(parent);
    if (!child->extras->socket)
        return space;

    unsigned flip = 0;
    const Frame *frame = fb_current_frame(parent, &flip);
    SDL_FPoint socket = { 0, 0 };
    if (frame)
        fb_find_socket(frame, child->extras->socket, &socket);
    space.position = fb_place_point(place_picture(parent, space, frame, flip), socket);
    space.scale = fb_multiply(space.scale, fb_flip_signs(flip));
    return space;
}

static SDL_FPoint within_limits(SDL_FPoint point)
{
    return (SDL_FPoint){ SDL_clamp(point.x, -MAX_COORDINATE, MAX_COORDINATE),
                         SDL_clamp(point.y, -MAX_COORDINATE, MAX_COORDINATE) };
}

/* Scales multiply down a family, and would reach infinity. */
Placement fb_child_placement(const Object *child)
{
    Placement space = parent_space(child);
    const Transform *own = &child->transform;
    bool mirrored = (space.scale.x < 0) != (space.scale.y < 0);
    return (Placement){ within_limits(fb_place_point(space, own->position)),
                        within_limits(fb_multiply(space.scale, own->scale)),
                        space.rotation + (mirrored ? -own->rotation : own->rotation) };
}

const Object *fb_root_of(const Object *object)
{
    while (fb_parent_of(object))
        object = fb_parent_of(object);
    return object;
}

void fb_object_moved(Object *object)
{
    if ((object->builtIns & HAS_COLLISION) && object->life == LIFE_ALIVE)
        fb_move_in_grid(object);
    for (Object *child = object->extras ? object->extras->firstChild : NULL; child; child = child->extras->nextSibling)
        fb_object_moved(child);
}

bool fb_check_transform(const Transform *transform)
{
    if (!fb_is_point(transform->position))
        return FAIL("a position must be finite, and within %g of the origin", MAX_COORDINATE);
    if (!fb_is_point(transform->scale) || !fb_is_coordinate(transform->rotation))
        return FAIL("a scale and a rotation must be finite");
    return fb_is_box((SDL_FRect){ 0, 0, transform->size.x, transform->size.y }) ||
           FAIL("a size must be finite, and not negative");
}

static bool set_transform(Object *object, Transform transform)
{
    if (!fb_check_transform(&transform))
        return fb_complain_about(object);
    object->transform = transform;
    fb_object_moved(object);
    return true;
}

bool fb_translate(Object *object, SDL_FPoint distance)
{
    if (fb_parent_of(object)) {
        Placement space = parent_space(object);
        distance = fb_rotate(distance, -space.rotation);
        distance = (SDL_FPoint){ space.scale.x != 0 ? distance.x / space.scale.x : 0,
                                 space.scale.y != 0 ? distance.y / space.scale.y : 0 };
    }
    Transform transform = object->transform;
    transform.position = fb_add(transform.position, distance);
    return set_transform(object, transform);
}

bool FB_SetPosition(FB_GameObject object, float x, float y)
{
    Object *owner = fb_living_object(object, 0);
    return owner &&
           set_transform(
               owner,
               (Transform){ { x, y }, owner->transform.scale, owner->transform.size, owner->transform.rotation });
}

bool FB_SetScale(FB_GameObject object, float x, float y)
{
    Object *owner = fb_living_object(object, 0);
    return owner &&
           set_transform(
               owner,
               (Transform){ owner->transform.position, { x, y }, owner->transform.size, owner->transform.rotation });
}

bool FB_SetSize(FB_GameObject object, float width, float height)
{
    Object *owner = fb_living_object(object, 0);
    return owner && set_transform(owner, (Transform){ owner->transform.position,
                                                      owner->transform.scale,
                                                      { width, height },
                                                      owner->transform.rotation });
}

bool FB_SetRotation(FB_GameObject object, float degrees)
{
    Object *owner = fb_living_object(object, 0);
    return owner && set_transform(owner, (Transform){ owner->transform.position, owner->transform.scale,
                                                      owner->transform.size, degrees });
}

static Transform read_transform(FB_GameObject handle)
{
    const Object *object = fb_readable_object(handle, 0);
    return object ? object->transform : (Transform){ 0 };
}

SDL_FPoint FB_GetPosition(FB_GameObject object)
{
    return read_transform(object).position;
}

SDL_FPoint FB_GetScale(FB_GameObject object)
{
    return read_transform(object).scale;
}

float FB_GetRotation(FB_GameObject object)
{
    return read_transform(object).rotation;
}

SDL_FPoint FB_GetWorldPosition(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, 0);
    return owner ? fb_world_placement(owner).position : (SDL_FPoint){ 0, 0 };
}

SDL_FPoint FB_GetSize(FB_GameObject object)
{
    Object *owner = fb_readable_object(object, 0);
    if (!owner)
        return (SDL_FPoint){ 0, 0 };
    unsigned flip = 0;
    const Frame *frame = fb_current_frame(owner, &flip);
    SDL_FPoint size = owner->transform.size;
    if (frame)
        size = (SDL_FPoint){ size.x != 0 ? size.x : frame->size.x, size.y != 0 ? size.y : frame->size.y };
    return size;
}

SDL_FPoint FB_GetWorldSize(FB_GameObject object)
{
    Object *owner = fb_readable_object(object, 0);
    if (!owner)
        return (SDL_FPoint){ 0, 0 };
    SDL_FPoint size = fb_multiply(FB_GetSize(object), fb_world_placement(owner).scale);
    return (SDL_FPoint){ fabsf(size.x), fabsf(size.y) };
}

bool FB_GetSocketPosition(FB_GameObject object, const char *socket, SDL_FPoint *position)
{
    Object *owner = fb_readable_object(object, 0);
    unsigned flip = 0;
    const Frame *frame = owner ? fb_current_frame(owner, &flip) : NULL;
    if (!owner || !fb_require_socket(frame, socket, position))
        return false;
    *position = fb_place_point(fb_picture_placement(owner, frame, flip), *position);
    return true;
}

void fb_unlink_from_parent(Object *object)
{
    ObjectExtras *extras = object->extras;
    if (!fb_parent_of(object))
        return;
    if (extras->previousSibling)
        extras->previousSibling->extras->nextSibling = extras->nextSibling;
    else
        extras->parent->extras->firstChild = extras->nextSibling;
    if (extras->nextSibling)
        extras->nextSibling->extras->previousSibling = extras->previousSibling;
    extras->parent = extras->nextSibling = extras->previousSibling = NULL;
    extras->socket = NULL;
}

static int generations_below(const Object *object)
{
    int most = 0;
    for (const Object *child = object->extras ? object->extras->firstChild : NULL; child;
         child = child->extras->nextSibling) {
        int generations = generations_below(child) + 1;
        most = SDL_max(most, generations);
    }
    return most;
}

static bool check_attachment(const Object *child, const Object *parent)
{
    if (child->scene != parent->scene)
        return FAIL("it cannot follow %s, which is in another scene", fb_object_name(parent));
    int generations = generations_below(child);
    for (const Object *ancestor = parent; ancestor; ancestor = fb_parent_of(ancestor), generations++)
        if (ancestor == child)
            return FAIL("it cannot follow %s, which is itself or follows it", fb_object_name(parent));
    return generations <= MAX_GENERATIONS || FAIL("a chain of parents is limited to %d", MAX_GENERATIONS);
}

bool FB_Attach(FB_GameObject object, FB_GameObject parent, const char *socket)
{
    Object *child = fb_living_object(object, 0);
    Object *leader = child ? fb_living_object(parent, 0) : NULL;
    if (!leader)
        return false;
    Names *sockets = &child->scene->world->socketNames;
    uint32_t socketNumber = socket ? fb_add_name(sockets, socket) : 0;
    if (!check_attachment(child, leader) || !fb_object_extras(child) || !fb_object_extras(leader) ||
        (socket && !(socketNumber && fb_check_socket_exists(leader, socket) && fb_enroll(child, ROSTER_SOCKET))))
        return fb_complain_about(child);

    fb_unlink_from_parent(child);
    ObjectExtras *extras = child->extras;
    extras->parent = leader;
    extras->socket = fb_name_text(sockets, socketNumber);
    extras->nextSibling = leader->extras->firstChild;
    if (extras->nextSibling)
        extras->nextSibling->extras->previousSibling = child;
    leader->extras->firstChild = child;
    fb_object_moved(child);
    return true;
}

bool FB_Detach(FB_GameObject object)
{
    Object *child = fb_living_object(object, 0);
    if (!child)
        return false;
    SDL_FPoint position = fb_world_placement(child).position;
    fb_unlink_from_parent(child);
    return FB_SetPosition(object, position.x, position.y);
}

FB_GameObject FB_GetParent(FB_GameObject object)
{
    const Object *child = fb_readable_object(object, 0);
    return child && fb_parent_of(child) ? fb_handle_of(fb_parent_of(child)) : (FB_GameObject){ 0 };
}
