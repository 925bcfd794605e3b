#include "Scene/Drawing/camera_rig.h"

#include "Core/random.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/handles.h"

#include <flipbook/camera.h>

enum { TICKS_PER_JOLT = TICKS_PER_SECOND / 60 };

/* Following, along x or along y. */
typedef struct FollowAxis {
    float offset, halfDeadZone;
    float low, span; /* the bounds; none if `span` is 0 */
    float middle;    /* the world point in the middle of the screen, before it is rounded */
    float pixel;     /* the camera's position that was chosen for it, in screen pixels */
} FollowAxis;

typedef struct CameraRig {
    ObjectRef target;
    double smoothing;
    FollowAxis x, y;
    float zoom; /* that the pixels were chosen at */

    float shakeDistance;
    Ticks shakeLength, shakeLeft;
    uint64_t shakeCount;
} CameraRig;

static CameraRig *make_rig(FB_Scene *scene)
{
    if (!scene->state.cameraRig)
        scene->state.cameraRig = HEAP_NEW(&scene->heap, CameraRig);
    return scene->state.cameraRig;
}

const Object *fb_followed_object(const FB_Scene *scene)
{
    const CameraRig *rig = scene->state.cameraRig;
    return rig && rig->target.generation ? fb_alive(&scene->objects, rig->target) : NULL;
}

typedef struct CameraMove {
    float zoom;
    float fraction; /* of the way to the goal */
    bool cuts;      /* it need not go on from the last pixel */
} CameraMove;

/* From the screen's edge to the pixel that FB_CenterCamera takes for its middle, in the world. */
static float half_view(int screenSide, float zoom)
{
    int half = screenSide / 2;
    return (float)half / zoom;
}

static float within_bounds(const FollowAxis *axis, float edge, float view)
{
    if (axis->span == 0)
        return edge;
    if (axis->span <= view)
        return axis->low + (axis->span - view) / 2;
    return SDL_clamp(edge, axis->low, axis->low + axis->span - view);
}

/*
 * Rounding the camera and the target apart would make the target shiver by a pixel. So it is their distance that is
 * rounded; and the camera never steps against its own motion, or the scenery would shiver instead.
 */
static float choose_pixel(const FollowAxis *axis, float target, float edge, float motion, CameraMove move)
{
    float pixel = fb_round_pixel(target * move.zoom) - fb_round_pixel((target - edge) * move.zoom + TIE_BIAS);
    if (move.cuts)
        return pixel;
    if (motion == 0)
        return axis->pixel;
    return motion > 0 ? fmaxf(pixel, axis->pixel) : fminf(pixel, axis->pixel);
}

/* Returns the camera's position. */
static float follow(FollowAxis *axis, float target, int screenSide, CameraMove move)
{
    float half = half_view(screenSide, move.zoom);
    float view = (float)screenSide / move.zoom;
    float point = target + axis->offset;
    float goal = SDL_clamp(axis->middle, point - axis->halfDeadZone, point + axis->halfDeadZone);
    float middle = fb_mix(axis->middle, goal, move.fraction);
    float edge = within_bounds(axis, middle - half, view);
    bool isHeldBack = edge != middle - half;
    if (isHeldBack)
        middle = edge + half;

    float pixel = isHeldBack ? edge * move.zoom : choose_pixel(axis, target, edge, middle - axis->middle, move);
    float position = within_bounds(axis, pixel / move.zoom, view);
    axis->middle = middle;
    axis->pixel = fb_round_pixel(position * move.zoom);
    return SDL_clamp(position, -MAX_COORDINATE, MAX_COORDINATE);
}

static void follow_target(FB_Scene *scene, const Object *target, float fraction)
{
    CameraRig *rig = scene->state.cameraRig;
    FB_Camera *camera = &scene->state.camera;
    SDL_FPoint at = fb_world_placement(target).position;
    SDL_Point screen = scene->world->screenSize;
    CameraMove move = { camera->zoom, fraction, camera->zoom != rig->zoom };
    camera->position.x = follow(&rig->x, at.x, screen.x, move);
    camera->position.y = follow(&rig->y, at.y, screen.y, move);
    rig->zoom = camera->zoom;
}

void fb_move_camera(FB_Scene *scene, Ticks ticks, Ticks unscaledTicks)
{
    CameraRig *rig = scene->state.cameraRig;
    if (!rig)
        return;
    rig->shakeLeft = SDL_max(rig->shakeLeft - unscaledTicks, 0);

    /* By this rule it trails a steady target by exactly `smoothing`, at any rate of steps. */
    double dt = fb_seconds(ticks);
    const Object *target = fb_followed_object(scene);
    if (target)
        follow_target(scene, target, rig->smoothing > 0 ? (float)(dt / (dt + rig->smoothing)) : 1);
}

static bool check_follow(const FB_FollowDef *def)
{
    if (!def->target.engine)
        return FAIL("the camera needs a target to follow");
    if (!fb_is_point(def->offset) || !fb_is_box(def->bounds) ||
        !fb_is_box((SDL_FRect){ 0, 0, def->deadZone.x, def->deadZone.y }))
        return FAIL("the camera's offset, dead zone and bounds must be finite, and their sizes not negative");
    return fb_span_ticks("the camera's smoothing", def->smoothing, &(Ticks){ 0 });
}

bool FB_FollowWithCamera(FB_Scene *scene, const FB_FollowDef *def)
{
    if (!scene)
        return false;
    ObjectRef target = { 0 };
    if (def && (!check_follow(def) || !fb_read_owner(scene, def->target, &target)))
        return fb_complain(scene->world);
    CameraRig *rig = make_rig(scene);
    if (!rig)
        return fb_complain(scene->world);
    rig->target = target;
    if (!def)
        return true;

    const Object *followed = fb_followed_object(scene);
    FB_Camera camera = scene->state.camera;
    SDL_Point screen = scene->world->screenSize;
    SDL_FPoint half = { half_view(screen.x, camera.zoom), half_view(screen.y, camera.zoom) };
    SDL_FPoint middle =
        def->glide ? fb_add(camera.position, half) : fb_add(fb_world_placement(followed).position, def->offset);
    SDL_FPoint pixel = { fb_round_pixel(camera.position.x * camera.zoom),
                         fb_round_pixel(camera.position.y * camera.zoom) };
    rig->smoothing = def->smoothing;
    rig->x = (FollowAxis){ def->offset.x, def->deadZone.x / 2, def->bounds.x, def->bounds.w, middle.x, pixel.x };
    rig->y = (FollowAxis){ def->offset.y, def->deadZone.y / 2, def->bounds.y, def->bounds.h, middle.y, pixel.y };
    rig->zoom = def->glide ? camera.zoom : 0;
    if (!def->glide)
        follow_target(scene, followed, 1);
    return true;
}

void fb_replace_followed_object(FB_Scene *scene, const Object *target)
{
    if (scene->state.cameraRig)
        scene->state.cameraRig->target = fb_ref_to(target);
}

void fb_replace_camera_bounds(FB_Scene *scene, SDL_FRect before, SDL_FRect now)
{
    CameraRig *rig = scene->state.cameraRig;
    if (!rig || rig->x.low != before.x || rig->y.low != before.y || rig->x.span != before.w || rig->y.span != before.h)
        return;
    rig->x.low = now.x;
    rig->y.low = now.y;
    rig->x.span = now.w;
    rig->y.span = now.h;
}

static float shake_strength(const CameraRig *rig)
{
    return rig && rig->shakeLeft ? rig->shakeDistance * (float)rig->shakeLeft / (float)rig->shakeLength : 0;
}

bool FB_ShakeCamera(FB_Scene *scene, float distance, double seconds)
{
    if (!scene)
        return false;
    if (!fb_is_coordinate(distance) || distance < 0) {
        fb_set_error("a shake's distance must be finite, and not negative");
        return fb_complain(scene->world);
    }
    Ticks length = 0;
    if (!fb_span_ticks("a shake", seconds, &length))
        return fb_complain(scene->world);
    CameraRig *rig = make_rig(scene);
    if (!rig)
        return fb_complain(scene->world);
    if (distance < shake_strength(rig))
        return true;
    rig->shakeDistance = distance;
    rig->shakeLength = rig->shakeLeft = length;
    rig->shakeCount++;
    return true;
}

/* Not from FB_Random's sequence, so that adding a shake changes nothing else in a game. */
SDL_FPoint fb_camera_shake(const FB_Scene *scene)
{
    const CameraRig *rig = scene->state.cameraRig;
    float zoom = scene->state.camera.zoom;
    float reach = shake_strength(rig) * zoom;
    if (reach == 0)
        return (SDL_FPoint){ 0, 0 };
    uint64_t random = rig->shakeCount << 32 | (uint64_t)(rig->shakeLeft / TICKS_PER_JOLT);
    SDL_FPoint jolt = fb_rotate((SDL_FPoint){ reach, 0 }, 360 * (float)fb_next_random(&random));
    return (SDL_FPoint){ fb_round_pixel(jolt.x) / zoom, fb_round_pixel(jolt.y) / zoom };
}

void fb_describe_camera_rig(const FB_Scene *scene, TextBuffer *text)
{
    const CameraRig *rig = scene->state.cameraRig;
    const Object *target = fb_followed_object(scene);
    if (target)
        fb_append(text, "scene: camera follows #%llu, middle %.9g %.9g\n", (unsigned long long)target->birth,
                  rig->x.middle, rig->y.middle);
    if (rig && rig->shakeLeft)
        fb_append(text, "scene: shake of %.9g, %.7f left\n", rig->shakeDistance, fb_seconds(rig->shakeLeft));
}
