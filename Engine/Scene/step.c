/* The order of a step. */
#include "Scene/Components/event_delivery.h"
#include "Scene/Drawing/camera_rig.h"
#include "Scene/Drawing/shown_scene.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"
#include "Scene/Objects/object_lists.h"
#include "Scene/Time/timers.h"
#include "Scene/checkpoints.h"
#include "Scene/scene_sound.h"

/* Each problem is logged as it happens, since a later callback can overwrite the error. */
typedef struct StepErrors {
    World *world;
    bool any;
    char first[ERROR_CAPACITY];
} StepErrors;

static void expect(StepErrors *errors, bool ok)
{
    if (ok)
        return;
    if (!errors->any)
        SDL_strlcpy(errors->first, FB_GetError(), sizeof errors->first);
    errors->any = true;
    fb_complain(errors->world);
}

static void step_built_ins(FB_Scene *scene, StepPhase phase, Ticks ticks, StepErrors *errors)
{
    for (int kind = 0; kind < BUILT_IN_COUNT; kind++)
        if (fb_built_ins[kind]->Step[phase])
            expect(errors, fb_built_ins[kind]->Step[phase](scene, ticks));
    expect(errors, fb_deliver_events(scene));
}

static void play_scene(FB_Scene *scene, Ticks unscaledTicks, double unscaledDt, StepErrors *errors)
{
    Ticks ticks = fb_scale_step(&scene->state.timeScale, unscaledTicks);
    double dt = ticks == unscaledTicks ? unscaledDt : fb_seconds(ticks);
    scene->state.time += ticks;
    scene->state.stepCount++;
    if (scene->world->NotePresses)
        expect(errors, scene->world->NotePresses(scene));

    step_built_ins(scene, BEFORE_UPDATES, ticks, errors);
    expect(errors, fb_run_timers(scene));
    if (scene->def.Update)
        scene->def.Update(scene, dt);
    fb_update_objects(scene, dt);
    step_built_ins(scene, AFTER_UPDATES, ticks, errors);
    fb_move_camera(scene, ticks, unscaledTicks);
}

static void step_scene(FB_Scene *scene, Ticks ticks, double dt, StepErrors *errors)
{
    scene->world->steppedSerial = scene->serial;
    if (scene->world->drawsBetweenSteps)
        expect(errors, fb_remember_poses(scene));
    bool isFrozen = scene->state.fade.phase == FADE_OUT;
    expect(errors, fb_advance_fade(scene, ticks));
    if (!isFrozen)
        play_scene(scene, ticks, dt, errors);
}

static void tidy_scene(FB_Scene *scene, StepErrors *errors)
{
    fb_tidy_lists(scene);
    CALL_BUILT_INS(Tidy, scene);
    expect(errors, !scene->ranOutOfMemory || FAIL("out of memory: a part of the step was left out"));
    scene->ranOutOfMemory = false;
}

bool fb_step_world(World *world, Ticks ticks, double dt)
{
    StepErrors errors;
    errors.world = world;
    errors.any = false;
    expect(&errors, fb_apply_checkpoint_requests(world));
    FB_Scene *scene = fb_active_scene(world);
    world->time += ticks;

    world->callbackDepth++;
    if (scene)
        step_scene(scene, ticks, dt, &errors);
    expect(&errors, fb_reap_objects(world));
    world->callbackDepth--;

    for (int i = 0; i < world->scenes.count; i++)
        tidy_scene(world->scenes.items[i], &errors);
    expect(&errors, fb_apply_checkpoint_requests(world));
    expect(&errors, fb_apply_scene_changes(world));

    /* What an Enter asks for is done before its scene is drawn. */
    expect(&errors, fb_apply_checkpoint_requests(world));
    fb_update_mixer(world);
    return !errors.any || FAIL("%s", errors.first);
}

void fb_catch_up_scenes(World *world)
{
    for (int i = 0; i < world->scenes.count; i++)
        CALL_BUILT_INS(CatchUp, world->scenes.items[i]);
}
