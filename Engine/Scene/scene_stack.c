/* Which scene is active, and which lie frozen beneath it. Changes that a callback asks for wait for the step's end. */
#include "Scene/scene.h"

enum { MAX_CHANGES_AT_ONCE = 1000 };

static int place_on_stack(const World *world, const FB_Scene *scene)
{
    for (int i = 0; i < world->stack.count; i++)
        if (world->stack.items[i] == scene)
            return i;
    return -1;
}

static void hand_over(World *world, FB_Scene *from)
{
    FB_Scene *to = fb_active_scene(world);
    if (from == to)
        return;
    world->callbackDepth++;
    if (from)
        fb_pass_fade(from, to);
    if (from && from->def.Exit)
        from->def.Exit(from);
    if (to && to->def.Enter && !world->closing)
        to->def.Enter(to);
    world->callbackDepth--;
}

void fb_unstack_scene(FB_Scene *scene)
{
    World *world = scene->world;
    FB_Scene *active = fb_active_scene(world);
    int place = place_on_stack(world, scene);
    if (place >= 0)
        ARRAY_REMOVE(world->stack, place);
    hand_over(world, active);
}

/* The stack always has room for every scene. */
static bool apply(World *world, SceneChange change)
{
    FB_Scene *active = fb_active_scene(world);
    if (change.kind == CHANGE_POP) {
        if (world->stack.count < 2)
            return FAIL("cannot pop the scene: there is none beneath it");
        world->stack.count--;
    } else if (!change.scene) {
        return true;
    } else if (change.kind == CHANGE_DESTROY) {
        fb_destroy_scene_now(change.scene);
        return true;
    } else if (change.kind == CHANGE_PUSH && place_on_stack(world, change.scene) >= 0) {
        return FAIL("cannot push scene \"%s\": it is on the stack already", fb_scene_name(change.scene));
    } else {
        if (change.kind == CHANGE_SWITCH)
            world->stack.count = 0;
        world->stack.items[world->stack.count++] = change.scene;
    }
    hand_over(world, active);
    return true;
}

bool fb_apply_scene_changes(World *world)
{
    if (world->callbackDepth)
        return true;
    bool ok = true;
    int limit = world->changes.count + MAX_CHANGES_AT_ONCE;
    for (int i = 0; i < world->changes.count; i++) {
        bool applied = i < limit
                           ? apply(world, world->changes.items[i])
                           : FAIL("scenes keep switching to each other, and were cut off at the limit of %d changes",
                                  MAX_CHANGES_AT_ONCE);
        ok = (applied || fb_complain(world)) && ok;
    }
    world->changes.count = 0;
    return ok;
}

void fb_activate_first_scene(FB_Scene *scene)
{
    apply(scene->world, (SceneChange){ CHANGE_SWITCH, scene });
}

static bool ask(World *world, SceneChangeKind kind, FB_Scene *scene)
{
    return ARRAY_PUSH(world->changes, (SceneChange){ kind, scene }) && fb_apply_scene_changes(world);
}

bool FB_DestroyScene(FB_Scene *scene)
{
    return scene && ask(scene->world, CHANGE_DESTROY, scene);
}

bool FB_SwitchScene(FB_Scene *scene)
{
    return scene && ask(scene->world, CHANGE_SWITCH, scene);
}

bool FB_PushScene(FB_Scene *scene)
{
    return scene && ask(scene->world, CHANGE_PUSH, scene);
}

bool FB_PopScene(FB_Engine *engine)
{
    return engine && ask(fb_world_of(engine), CHANGE_POP, NULL);
}

FB_Scene *FB_GetActiveScene(FB_Engine *engine)
{
    FB_Scene *scene = engine ? fb_active_scene(fb_world_of(engine)) : NULL;
    if (engine && !scene)
        fb_set_error("there is no active scene");
    return scene;
}
