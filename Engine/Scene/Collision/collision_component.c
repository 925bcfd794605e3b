#include "Scene/Collision/collision_component.h"

#include "Render/sprite_drawing.h"
#include "Scene/Collision/broad_phase.h"
#include "Scene/Components/sprite_component.h"

/* With nothing showing yet, the first animation's first frame stands in. */
static const Frame *measured_frame(Object *object)
{
    unsigned flip = 0;
    const Frame *frame = fb_current_frame(object, &flip);
    const Clip *first = object->builtIns & HAS_ANIMATION ? fb_clip(object->animation.playback.compiled, 1) : NULL;
    return frame || !first ? frame : first->facings[FB_FACING_NONE].frames;
}

static SDL_FRect picture_box(Object *object)
{
    const Frame *frame = measured_frame(object);
    SDL_FPoint size = object->transform.size;
    if (!frame)
        return (SDL_FRect){ -size.x / 2, -size.y / 2, size.x, size.y };
    SDL_FRect whole = { -frame->pivot.x, -frame->pivot.y, frame->size.x, frame->size.y };
    return fb_place_box(whole, fb_stretch(frame, size), (SDL_FPoint){ 0, 0 });
}

static uint32_t mask_or_all(uint32_t mask)
{
    return mask ? mask & ALL_LAYERS : ALL_LAYERS;
}

bool fb_give_collider(Object *object, const FB_CollisionDef *def)
{
    SDL_FRect box = def->box;
    if (!fb_is_box(box))
        return FAIL("a collision box must be finite, and its size not negative");
    Collider *collider = &object->collider;
    collider->box = box.x == 0 && box.y == 0 && box.w == 0 && box.h == 0 ? picture_box(object) : box;
    collider->layers = def->layers ? def->layers : 1;
    collider->mask = mask_or_all(def->mask);
    collider->trigger = def->trigger;

    if (object->builtIns & HAS_COLLISION)
        fb_move_in_grid(object);
    else if (!fb_add_to_grid(object))
        return false;
    object->builtIns |= HAS_COLLISION;
    return true;
}

void fb_remove_collider(Object *object)
{
    fb_remove_from_grid(object);
    object->builtIns &= (uint8_t)~HAS_COLLISION;
}

bool FB_SetCollision(FB_GameObject object, const FB_CollisionDef *def)
{
    Object *owner = fb_living_object(object, 0);
    return owner && (fb_give_collider(owner, def ? def : &(FB_CollisionDef){ 0 }) || fb_complain_about(owner));
}

SDL_FRect FB_GetCollisionBox(FB_GameObject object)
{
    const Object *owner = fb_readable_object(object, 0);
    return owner && (owner->builtIns & HAS_COLLISION) ? fb_collider_box(owner) : (SDL_FRect){ 0, 0, 0, 0 };
}

static bool holds_corner_of(SDL_FRect box, SDL_FRect point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}

static int query(FB_Scene *scene, SDL_FRect area, bool (*matches)(SDL_FRect box, SDL_FRect area), uint32_t mask,
                 FB_GameObject *found, int capacity)
{
    if (!scene)
        return 0;
    if (!fb_is_box(area)) {
        fb_set_error("a query's place must be finite, and its size not negative");
        fb_complain(scene->world);
        return 0;
    }
    fb_query_grid(scene, area, mask_or_all(mask));
    int count = 0;
    for (int i = 0; i < scene->found.count; i++) {
        if (!matches(fb_collider_box(scene->found.items[i]), area))
            continue;
        if (found && count < capacity)
            found[count] = fb_handle_of(scene->found.items[i]);
        count++;
    }
    return count;
}

int FB_FindCollidersInBox(FB_Scene *scene, SDL_FRect box, uint32_t mask, FB_GameObject *found, int capacity)
{
    return query(scene, box, fb_boxes_overlap, mask, found, capacity);
}

int FB_FindCollidersAtPoint(FB_Scene *scene, SDL_FPoint point, uint32_t mask, FB_GameObject *found, int capacity)
{
    return query(scene, (SDL_FRect){ point.x, point.y, 0, 0 }, holds_corner_of, mask, found, capacity);
}
