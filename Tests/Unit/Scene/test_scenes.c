/* The scene stack, and the order of one step. */
#include "Support/stage.h"

#include <math.h>

static void note_enter(FB_Scene *scene)
{
    note("enter %s", (const char *)FB_GetSceneData(scene));
}

static void note_exit(FB_Scene *scene)
{
    note("exit %s", (const char *)FB_GetSceneData(scene));
}

static void note_destroy(FB_Scene *scene)
{
    note("destroy %s", (const char *)FB_GetSceneData(scene));
}

static FB_Scene *noted_scene(FB_Engine *engine, const char *name)
{
    return SCENE(engine, .name = name, .userData = (void *)name, .Enter = note_enter, .Exit = note_exit,
                 .Destroy = note_destroy);
}

TEST(scenes_hear_of_each_switch_push_and_pop)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *title = noted_scene(engine, "title");
    FB_Scene *court = noted_scene(engine, "court");
    FB_Scene *menu = noted_scene(engine, "menu");
    assert_ok(FB_SwitchScene(court) && FB_PushScene(menu));
    assert_notes("enter title, exit title, enter court, exit court, enter menu");
    assert_fails(FB_PushScene(court), "court", "already");
    assert_ok(FB_PopScene(engine) && FB_PushScene(menu) && FB_DestroyScene(menu));
    assert_notes("exit menu, enter court, exit court, enter menu, exit menu, enter court, destroy menu");
    assert_fails(FB_PopScene(engine), "none beneath");
    assert_ptr_equal(FB_FindScene(engine, "title"), title);
    assert_ok(FB_DestroyScene(court) && FB_Step(engine, 1) && FB_Draw(engine));
    assert_fails(FB_GetActiveScene(engine), "no active scene");
}

TEST(an_inactive_scene_stays_loaded_and_frozen)
{
    FB_Scene *court = STAGE(0);
    FB_AnimationSet *set = stage_set(court);
    ADD(set, .name = "run", .frameCount = 8, .isDefault = true);
    FB_GameObject runner = SPAWN(court, .animationSet = set);
    STEP(court, 0.15);
    FB_SwitchScene(SCENE(FB_GetSceneEngine(court), 0));
    STEP(court, 0.3);
    FB_SwitchScene(court);
    assert_int_equal(FB_GetAnimationFrame(runner), 1);
    STEP(court, 0.05);
    assert_int_equal(FB_GetAnimationFrame(runner), 2);
}

static bool refuse_to_start(FB_Scene *scene)
{
    note("%s", FB_GetName(FB_FindGameObject(scene, "hoop")));
    return false;
}

TEST(a_scene_that_cannot_be_made_says_why_and_leaves_nothing)
{
    FB_Engine *engine = ENGINE(0);
    assert_fails(FB_CreateScene(engine, &(FB_SceneDef){ .name = "court", .images = FB_LIST("gone.png") }), "court",
                 "gone.png");
    assert_fails(FB_CreateScene(engine, &(FB_SceneDef){ .objects = FB_ARRAY(FB_GameObjectDef, { .name = "hoop" }),
                                                        .userData = "court",
                                                        .Init = refuse_to_start,
                                                        .Destroy = note_destroy }),
                 "Init returned false");
    assert_notes("hoop, destroy court");
    FB_Scene *next = SCENE(engine, .dataSize = sizeof(int));
    assert_ptr_equal(FB_GetActiveScene(engine), next);
    assert_int_equal(*(int *)FB_GetSceneData(next), 0);
}

static void scene_update(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_SwitchScene(FB_FindScene(engine, "next"));
    assert_ptr_equal(FB_GetActiveScene(engine), scene);
    assert_fails(FB_Step(engine, 0), "callbacks");
    note("scene update at frame %d", FB_GetAnimationFrame(FB_FindGameObject(scene, "hero")));
}

static void hero_update(FB_GameObject self, double dt)
{
    (void)dt;
    note("hero update");
    FB_SetAnimationParameter(self, "angry", 1);
    FB_DestroyGameObject(FB_FindGameObject(FB_GetScene(self), "extra"));
}

static void hero_enter(FB_GameObject self, FB_GameObject other)
{
    note("%s meets %s", FB_GetAnimationName(self), FB_GetName(other));
}

static void hero_hit(FB_GameObject self, const FB_Hit *hit)
{
    (void)self;
    note("hit %s", FB_GetName(hit->target));
}

static void extra_destroy(FB_GameObject self)
{
    note("destroy %s", FB_GetName(self));
}

TEST(one_step_runs_its_parts_in_the_documented_order)
{
    static const FB_CharacterClass Hero = {
        .Update = hero_update, .OnAnimationEvent = note_event, .OnCollisionEnter = hero_enter, .OnHitDealt = hero_hit
    };
    static const FB_CharacterClass Extra = { .Update = hero_update, .Destroy = extra_destroy };
    FB_Scene *scene = STAGE(.Update = scene_update);
    noted_scene(FB_GetSceneEngine(scene), "next");
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "idle", .frameCount = 3, .loop = true, .events = FB_ARRAY(FB_FrameEvent, { "blink", .frame = 1 }));
    ADD(set, .name = "punch", .frameCount = 1,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 1, .box = { 0, 0, 4, 4 } }));
    SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "idle" }, { .name = "punch" }),
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "angry" }),
              .transitions = FB_ARRAY(
                  FB_Transition, { .to = "punch", .conditions = FB_ARRAY(FB_Condition, { .parameter = "angry" }) }));
    SPAWN(scene, .name = "hero", .characterClass = &Hero, .animationSet = set);
    SPAWN(scene, .name = "extra", .characterClass = &Extra);
    SPAWN(scene, .name = "wall", .collision = &(FB_CollisionDef){ .box = { 1, 1, 5, 5 } });
    STEP(scene, 0.25);
    assert_notes("started idle, event blink, scene update at frame 2, hero update, punch meets wall, hit wall, "
                 "interrupted idle, started punch, begin hitbox, destroy extra, enter next");
}

TEST(polling_gives_the_latest_steps_events_once)
{
    FB_Scene *scene = STAGE(.pollEvents = true);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 2, .loop = true, .isDefault = true,
        .events = FB_ARRAY(FB_FrameEvent, { "step", .frame = 1 }));
    SPAWN(scene, .animationSet = set);
    STEP(scene, 0);
    STEP(scene, 0.3);
    FB_AnimationEvent event;
    while (FB_PollAnimationEvent(scene, &event))
        note_event(event.object, &event);
    assert_notes("event step, looped run, event step");
    assert_fails(FB_PollAnimationEvent(SCENE(FB_GetSceneEngine(scene), 0), &event), "pollEvents");
}

TEST(a_step_out_of_range_is_refused)
{
    FB_Engine *engine = ENGINE(0);
    assert_fails(FB_Step(engine, -1), "out of range");
    assert_fails(FB_Step(engine, NAN), "out of range");
    assert_fails(FB_Step(engine, 1001), "out of range");
    assert_near(FB_GetTime(engine), 0);
}
