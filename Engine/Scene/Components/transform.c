#include "Scene/Components/transform.h"

#include "Render/sprite_drawing.h"
#include "Scene/Collision/scene_collision.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Objects/object_lists.h"

#include <flipbook/transform.h>

const FB_ComponentType FB_TransformComponent = { .name = "Transform" };

SDL_FPoint fb_place_point(Placement place, SDL_FPoint point)
{
    return fb_add(place.position, fb_rotate(fb_multiply(point, place.scale), place.rotation));
}

/* As the frame's boxes are placed. */
static Placement place_frame(const Object *object, Placement place, const Frame *frame, unsigned flip)
{
    if (object->extras)
        place.position = fb_add(place.position, object->extras->drawOffset);
    place.scale = fb_multiply(place.scale, fb_flip_signs(flip));
    if (frame)
        place.scale = fb_multiply(place.scale, fb_stretch(frame, object->transform.size));
    return place;
}

static Placement place_picture(const Object *object, Placement place, const Frame *frame, unsigned flip)
{
    SpriteShape shape = fb_sprite_shape(object);
    place = place_frame(object, place, frame, flip);
    place.scale = fb_multiply(place.scale, shape.scale);
    place.rotation += shape.rotation;
    return place;
}

Placement fb_picture_placement(const Object *object, const Frame *frame, unsigned flip)
{
    return place_picture(object, fb_world_placement(object), frame, flip);
}

SDL_FRect fb_place_hitbox(const Object *object, const Clip *clip, int frame, SDL_FRect box)
{
    unsigned flip = object->sprite.flip;
    const Frame *picture = fb_faced_frame(clip, frame, object->animation.playback.facing, &flip);
    Placement place = place_frame(object, fb_world_placement(object), picture, flip);
    return fb_place_box(box, place.scale, place.position);
}

/* What a child's own transform is measured from. */
static Placement parent_space(const Object *child)
{
    const Object *parent = fb_parent_of(child);
    Placement space = fb_world_placement(parent);
    if (!child->extras->family.socket)
        return space;

    unsigned flip = 0;
    const Frame *frame = fb_current_frame(parent, &flip);
    SDL_FPoint socket = { 0, 0 };
    if (frame)
        fb_find_socket(frame, child->extras->family.socket, &socket);
    Placement picture = place_picture(parent, space, frame, flip);
    space.position = fb_place_point(picture, socket);
    space.rotation = picture.rotation;
    space.scale = fb_multiply(space.scale, fb_flip_signs(flip));
    return space;
}

static SDL_FPoint within_limits(SDL_FPoint point)
{
    return (SDL_FPoint){ SDL_clamp(point.x, -MAX_COORDINATE, MAX_COORDINATE),
                         SDL_clamp(point.y, -MAX_COORDINATE, MAX_COORDINATE) };
}

/* Scales multiply down a family, and would reach infinity. */
void fb_refresh_placement(const Object *child)
{
    Placement space = parent_space(child);
    const Transform *own = &child->transform;
    bool mirrored = (space.scale.x < 0) != (space.scale.y < 0);
    Family *family = &child->extras->family;
    family->placement = (Placement){ within_limits(fb_place_point(space, own->position)),
                                     within_limits(fb_multiply(space.scale, own->scale)),
                                     space.rotation + (mirrored ? -own->rotation : own->rotation) };
    family->root = fb_link_to(fb_root_of(fb_parent_of(child)));
    family->stale = false;
}

static inline void note_move(Object *object)
{
    if (fb_has_parent(object)) {
        fb_mark_stale(object);
        return;
    }
    if (object->builtIns & HAS_COLLISION)
        fb_move_proxy(fb_broad_phase(object->scene), object->collider.proxy, fb_collider_box(object));
    fb_mark_children_stale(object);
}

static bool check_transform(const Transform *transform)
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
    if (!check_transform(&transform))
        return fb_complain_about(object);
    object->transform = transform;
    note_move(object);
    return true;
}

bool fb_set_position(Object *object, SDL_FPoint position)
{
    if (!fb_is_point(position)) {
        check_transform(&(Transform){ .position = position });
        return fb_complain_about(object);
    }
    object->transform.position = position;
    note_move(object);
    return true;
}

SDL_FPoint fb_child_position_after(const Object *child, SDL_FPoint distance)
{
    Placement space = parent_space(child);
    distance = fb_rotate(distance, -space.rotation);
    return fb_add(child->transform.position, (SDL_FPoint){ space.scale.x != 0 ? distance.x / space.scale.x : 0,
                                                           space.scale.y != 0 ? distance.y / space.scale.y : 0 });
}

bool FB_SetPosition(FB_GameObject object, float x, float y)
{
    Object *owner = fb_living_object(object, 0);
    return owner && fb_set_position(owner, (SDL_FPoint){ x, y });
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

bool FB_Attach(FB_GameObject object, FB_GameObject parent, const char *socket)
{
    Object *child = fb_living_object(object, 0);
    Object *leader = child ? fb_living_object(parent, 0) : NULL;
    if (!leader)
        return false;
    if (socket && !fb_check_socket_exists(leader, socket))
        return fb_complain_about(child);
    return fb_link_to_parent(child, leader, socket) || fb_complain_about(child);
}

bool FB_Detach(FB_GameObject object)
{
    Object *child = fb_living_object(object, 0);
    if (!child)
        return false;
    SDL_FPoint position = fb_world_placement(child).position;
    fb_unlink_from_parent(child);
    return fb_set_position(child, position);
}

FB_GameObject FB_GetParent(FB_GameObject object)
{
    const Object *child = fb_readable_object(object, 0);
    return child && fb_parent_of(child) ? fb_handle_of(fb_parent_of(child)) : (FB_GameObject){ 0 };
}

static bool set_up(Object *object, const FB_GameObjectDef *def)
{
    object->builtIns |= HAS_TRANSFORM;
    object->transform = (Transform){ def->position, fb_scale_or_one(def->scale), def->size, def->rotation };
    return check_transform(&object->transform);
}

static void leave_family(Object *object)
{
    for (Object *child = fb_first_child(object); child; child = fb_first_child(object))
        fb_unlink_from_parent(child);
    fb_unlink_from_parent(object);
}

static bool follow_socket(Object *object)
{
    if (!object->extras->family.socket)
        return false;
    fb_mark_stale(object);
    return true;
}

/* Frames change on the tuned path, and stills as they are reloaded, without a word to those who hang from them. */
static void follow_sockets(FB_Scene *scene)
{
    fb_walk_list(scene, LIST_SOCKET, follow_socket);
}

static bool step(FB_Scene *scene, Ticks ticks)
{
    (void)ticks;
    follow_sockets(scene);
    return true;
}

static void describe(Object *object, const char *subject, TextBuffer *text)
{
    const Transform *own = &object->transform;
    fb_append(text, "%s: position %.9g %.9g\n", subject, own->position.x, own->position.y);
    fb_append(text, "%s: scale %.9g %.9g, size %.9g %.9g, rotation %.9g\n", subject, own->scale.x, own->scale.y,
              own->size.x, own->size.y, own->rotation);
    if (fb_has_parent(object))
        fb_append(text, "%s: parent #%llu, socket \"%s\"\n", subject, (unsigned long long)fb_parent_of(object)->birth,
                  object->extras->family.socket ? object->extras->family.socket : "");
}

const BuiltIn fb_built_in_transform = { .type = &FB_TransformComponent,
                                        .SetUp = set_up,
                                        .FreeObject = leave_family,
                                        .DescribeObject = describe,
                                        .Step = { [BEFORE_UPDATES] = step },
                                        .CatchUp = follow_sockets };
