#include "Scene/Drawing/shown_scene.h"

#include "Scene/Components/transform.h"
#include "Scene/Drawing/camera_rig.h"
#include "Scene/Objects/object_lists.h"

/* A move in one step of more than the screen's longer side over this is taken for a cut, and is not smoothed. */
enum { CUT_DIVISOR = 4 };

typedef struct ObjectPose {
    SDL_FPoint position;
    float rotation;
} ObjectPose;

typedef struct PoseRecord {
    uint32_t generation; /* of the object that it is of */
    ObjectLink parent;
    ObjectPose before;         /* the latest step */
    ObjectPose stepped, shown; /* while `isMoved` */
    bool isMoved;
} PoseRecord;

typedef struct PastPoses {
    ARRAY(PoseRecord) bySlot;
    FB_Camera camera;
    SDL_FPoint followed; /* where the camera's target was */
    int64_t time;
} PastPoses;

static ObjectPose pose_of(const Object *object)
{
    return (ObjectPose){ object->transform.position, object->transform.rotation };
}

static bool is_same_pose(ObjectPose a, ObjectPose b)
{
    return fb_same_point(a.position, b.position) && a.rotation == b.rotation;
}

bool fb_remember_poses(FB_Scene *scene)
{
    if (!scene->state.pastPoses)
        scene->state.pastPoses = HEAP_NEW(&scene->heap, PastPoses);
    PastPoses *past = scene->state.pastPoses;
    if (!past)
        return false;
    const Object *followed = fb_followed_object(scene);
    past->followed = followed ? fb_world_placement(followed).position : (SDL_FPoint){ 0, 0 };
    past->camera = scene->state.camera;
    past->time = scene->state.time;
    past->bySlot.count = 0;
    int count = (int)scene->objects.slotCount;
    if (!HEAP_RESERVE(&scene->heap, past->bySlot, count))
        return false;
    for (int slot = 0; slot < count; slot++) {
        const Object *object = fb_object_at(&scene->objects, (uint32_t)slot);
        ObjectLink parent = object->life == LIFE_ALIVE ? fb_link_to(fb_parent_of(object)) : 0;
        past->bySlot.items[slot] =
            (PoseRecord){ .generation = object->generation, .parent = parent, .before = pose_of(object) };
    }
    past->bySlot.count = count;
    return true;
}

static bool is_cut(const FB_Scene *scene, SDL_FPoint from, SDL_FPoint to)
{
    SDL_Point screen = scene->world->screenSize;
    float distance = fmaxf(fabsf(to.x - from.x), fabsf(to.y - from.y));
    return distance * scene->state.camera.zoom * CUT_DIVISOR > (float)SDL_max(screen.x, screen.y);
}

/* The broad phase is not told, so collisions stay as the step left them. */
static void put(Object *object, ObjectPose pose)
{
    object->transform.position = pose.position;
    object->transform.rotation = pose.rotation;
    if (fb_has_parent(object))
        fb_mark_stale(object);
    else
        fb_mark_children_stale(object);
}

static void move_objects_back(FB_Scene *scene, PastPoses *past, double fraction)
{
    for (int slot = 0; slot < past->bySlot.count; slot++) {
        PoseRecord *record = &past->bySlot.items[slot];
        Object *object = fb_alive(&scene->objects, (ObjectRef){ (uint32_t)slot, record->generation });
        if (!object || is_same_pose(record->before, pose_of(object)))
            continue;
        ObjectPose now = pose_of(object);
        if (record->parent != fb_link_to(fb_parent_of(object)) || is_cut(scene, record->before.position, now.position))
            continue;
        float shortestTurn = remainderf(now.rotation - record->before.rotation, 360);
        record->stepped = now;
        record->shown = (ObjectPose){ fb_mix_points(record->before.position, now.position, fraction),
                                      now.rotation - shortestTurn * (float)(1 - fraction) };
        record->isMoved = true;
        put(object, record->shown);
    }
}

/* Along one axis: before the step, after it, and as shown. */
typedef struct Path {
    float before, after, shown;
} Path;

/* While they go the same way, the camera takes its pixels as the target takes its own, so that neither shivers. */
static float steady_camera(Path camera, Path target, float zoom, double fraction)
{
    float start = fb_round_pixel(camera.before * zoom);
    float pixels = fb_round_pixel(camera.after * zoom) - start;
    float targetStart = fb_round_pixel(target.before * zoom);
    float targetPixels = fb_round_pixel(target.after * zoom) - targetStart;
    float targetTaken = fb_round_pixel(target.shown * zoom) - targetStart;
    if (pixels * targetPixels <= 0)
        return camera.shown;
    if (fabsf(pixels) <= fabsf(targetPixels))
        return (start + fb_round_pixel(pixels * targetTaken / targetPixels)) / zoom;
    return (start + targetTaken + fb_round_pixel((pixels - targetPixels) * (float)fraction)) / zoom;
}

/* `followed` is where the step left the camera's target, which has since been moved back. */
static FB_Camera camera_between(const FB_Scene *scene, SDL_FPoint followed, double fraction)
{
    const PastPoses *past = scene->state.pastPoses;
    FB_Camera now = scene->state.camera;
    if (is_cut(scene, past->camera.position, now.position))
        return now;
    FB_Camera between = { fb_mix_points(past->camera.position, now.position, fraction),
                          fb_mix(past->camera.zoom, now.zoom, fraction) };
    const Object *target = fb_followed_object(scene);
    if (!target || past->camera.zoom != now.zoom || is_cut(scene, past->followed, followed))
        return between;
    SDL_FPoint shown = fb_world_placement(target).position;
    between.position.x = steady_camera((Path){ past->camera.position.x, now.position.x, between.position.x },
                                       (Path){ past->followed.x, followed.x, shown.x }, now.zoom, fraction);
    between.position.y = steady_camera((Path){ past->camera.position.y, now.position.y, between.position.y },
                                       (Path){ past->followed.y, followed.y, shown.y }, now.zoom, fraction);
    return between;
}

Showing fb_begin_showing(FB_Scene *scene, double fraction)
{
    Showing showing = { .stepped = scene->state.camera, .shown = scene->state.camera };
    PastPoses *past = scene->state.pastPoses;
    if (past && fraction < 1) {
        const Object *target = fb_followed_object(scene);
        SDL_FPoint followed = target ? fb_world_placement(target).position : (SDL_FPoint){ 0, 0 };
        move_objects_back(scene, past, fraction);
        showing.movedObjects = true;
        showing.shown = camera_between(scene, followed, fraction);
        scene->secondsShownEarly = (float)(fb_seconds(scene->state.time - past->time) * (1 - fraction));
    }
    showing.shown.position = fb_add(showing.shown.position, fb_camera_shake(scene));
    scene->state.camera = showing.shown;
    return showing;
}

static void move_objects_forward(FB_Scene *scene, PastPoses *past)
{
    for (int slot = 0; slot < past->bySlot.count; slot++) {
        PoseRecord *record = &past->bySlot.items[slot];
        if (!record->isMoved)
            continue;
        record->isMoved = false;
        Object *object = fb_object_at(&scene->objects, (uint32_t)slot);
        ObjectPose pose = pose_of(object);
        if (pose.rotation == record->shown.rotation)
            pose.rotation = record->stepped.rotation;
        if (fb_same_point(pose.position, record->shown.position))
            pose.position = record->stepped.position;
        put(object, pose);
    }
}

void fb_end_showing(FB_Scene *scene, const Showing *showing)
{
    FB_Camera *camera = &scene->state.camera;
    if (fb_same_point(camera->position, showing->shown.position) && camera->zoom == showing->shown.zoom)
        *camera = showing->stepped;
    if (showing->movedObjects)
        move_objects_forward(scene, scene->state.pastPoses);
    scene->secondsShownEarly = 0;
}
