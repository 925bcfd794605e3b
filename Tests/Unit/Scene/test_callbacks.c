/* A callback may do anything. Here every kind does every thing, during steps that pass many frames. */
#include "Support/stage.h"

typedef enum Caller {
    ON_FRAME,
    ON_OBJECT_EVENT,
    ON_CLASS_EVENT,
    ON_COMPONENT_EVENT,
    ON_SOUND,
    ON_ENTER,
    ON_EXIT,
    ON_HIT,
    ON_INIT,
    ON_UPDATE,
    ON_DESTROY,
    ON_COMPONENT_INIT,
    ON_COMPONENT_UPDATE,
    ON_COMPONENT_DESTROY,
    ON_SCENE_INIT,
    ON_SCENE_ENTER,
    ON_SCENE_EXIT,
    ON_SCENE_UPDATE,
    ON_SCENE_DESTROY,
    ON_SCENE_DRAW,
    ON_LAYER_DRAW,
    CALLER_COUNT
} Caller;

typedef enum Deed {
    PLAY,
    SEEK,
    DESTROY_SELF,
    DESTROY_OTHERS,
    SPAWN_ANOTHER,
    REPLACE_SET,
    AMEND_SET,
    STRIP,
    SWITCH_SCENE,
    PUSH_SCENE,
    POP_SCENE,
    DESTROY_SCENE,
    CREATE_SCENE,
    DEED_COUNT
} Deed;

enum { MAX_ACTORS = 256, RANGES = 2 };

/* With `chance`, any caller does any deed now and then. */
static struct {
    FB_Engine *engine;
    Caller caller;
    Deed deed;
    int deedsLeft, deedsDone;
    uint64_t chance;
    int actorCount;
    struct Actor {
        int open[RANGES];
        int destroys;
    } actors[MAX_ACTORS];
} play;

static const FB_CharacterClass Fighter;
static const FB_ComponentType Gadget;
static FB_Scene *create_ring(void);

static void spawn_fighter(FB_Scene *scene);

static FB_Scene *other_scene(const FB_Scene *scene)
{
    FB_Scene *wings = FB_FindScene(play.engine, "wings");
    return wings == scene ? FB_FindScene(play.engine, "ring") : wings;
}

static void do_deed(Deed deed, FB_Scene *scene, FB_GameObject self)
{
    if (deed == PLAY)
        FB_ForceAnimation(self, "jab");
    if (deed == SEEK)
        FB_SeekAnimation(self, 1);
    if (deed == DESTROY_SELF)
        FB_DestroyGameObject(self);
    for (FB_Query query = { .scene = scene }; deed == DESTROY_OTHERS && FB_NextGameObject(&query);)
        if (!FB_IsSameGameObject(query.object, self))
            FB_DestroyGameObject(query.object);
    if (deed == SPAWN_ANOTHER)
        spawn_fighter(scene);
    if (deed == REPLACE_SET)
        FB_SetAnimationSet(self, FB_FindAnimationSet(play.engine, "Fighter"));
    if (deed == AMEND_SET)
        FB_AmendAnimation(FB_GetAnimationSet(self), &(FB_AnimationAmendment){ .name = "flurry", .speed = 1.5 });
    const FB_ComponentType *parts[] = { &Gadget, &FB_AnimationComponent, &FB_CollisionComponent, &FB_SpriteComponent };
    for (size_t i = 0; deed == STRIP && i < SDL_arraysize(parts); i++)
        FB_RemoveComponent(self, parts[i]);
    if (deed == SWITCH_SCENE)
        FB_SwitchScene(other_scene(scene));
    if (deed == PUSH_SCENE)
        FB_PushScene(other_scene(scene));
    if (deed == POP_SCENE)
        FB_PopScene(play.engine);
    if (deed == DESTROY_SCENE)
        FB_DestroyScene(scene);
    if (deed == CREATE_SCENE)
        FB_SwitchScene(create_ring());
}

static void act(Caller caller, FB_Scene *scene, FB_GameObject self)
{
    if (!play.deedsLeft || (play.chance ? random_below(&play.chance, 25) : caller != play.caller))
        return;
    play.deedsLeft--;
    play.deedsDone++;
    do_deed(play.chance ? (Deed)random_below(&play.chance, DEED_COUNT) : play.deed, scene, self);
}

static void act_in_scene(Caller caller, FB_Scene *scene)
{
    FB_Query first = { .scene = scene };
    FB_NextGameObject(&first);
    act(caller, scene, first.object);
}

/* The frame's own callback is the first to hear, so it hears of every range that anyone does. */
static void on_frame(FB_GameObject self, const FB_AnimationEvent *event)
{
    struct Actor *actor = FB_GetUserData(self);
    int *open = &actor->open[event->frameEvent->frame];
    assert_int_equal(actor->destroys, 0);
    assert_int_equal(*open, event->kind == FB_ANIMATION_RANGE_END);
    *open = !*open;
    act(ON_FRAME, FB_GetScene(self), self);
}

#define EVENT_CALLBACK(name, caller)                                            \
    static void name(FB_GameObject self, const FB_AnimationEvent *event)        \
    {                                                                           \
        assert_true(FB_IsAlive(self) || event->kind == FB_ANIMATION_RANGE_END); \
        assert_true(strlen(event->animation) > 0);                              \
        act(caller, FB_GetScene(self), self);                                   \
    }
#define LIVING_CALLBACK(name, caller, Argument)             \
    static void name(FB_GameObject self, Argument argument) \
    {                                                       \
        (void)argument;                                     \
        assert_true(FB_IsAlive(self));                      \
        act(caller, FB_GetScene(self), self);               \
    }
#define OBJECT_CALLBACK(name, caller)                                               \
    static void name(FB_GameObject self)                                            \
    {                                                                               \
        ((struct Actor *)FB_GetUserData(self))->destroys += (caller) == ON_DESTROY; \
        act(caller, FB_GetScene(self), self);                                       \
    }
#define SCENE_CALLBACK(name, caller)  \
    static void name(FB_Scene *scene) \
    {                                 \
        act_in_scene(caller, scene);  \
    }

EVENT_CALLBACK(on_object_event, ON_OBJECT_EVENT)
EVENT_CALLBACK(on_class_event, ON_CLASS_EVENT)
EVENT_CALLBACK(on_component_event, ON_COMPONENT_EVENT)
LIVING_CALLBACK(on_enter, ON_ENTER, FB_GameObject)
LIVING_CALLBACK(on_leave, ON_EXIT, FB_GameObject)
LIVING_CALLBACK(on_hit, ON_HIT, const FB_Hit *)
LIVING_CALLBACK(on_update, ON_UPDATE, double)
LIVING_CALLBACK(on_component_update, ON_COMPONENT_UPDATE, double)
OBJECT_CALLBACK(on_init, ON_INIT)
OBJECT_CALLBACK(on_destroy, ON_DESTROY)
OBJECT_CALLBACK(on_component_init, ON_COMPONENT_INIT)
OBJECT_CALLBACK(on_component_destroy, ON_COMPONENT_DESTROY)
SCENE_CALLBACK(on_scene_enter, ON_SCENE_ENTER)
SCENE_CALLBACK(on_scene_exit, ON_SCENE_EXIT)
SCENE_CALLBACK(on_scene_destroy, ON_SCENE_DESTROY)
SCENE_CALLBACK(on_scene_draw, ON_SCENE_DRAW)

static void on_sound(FB_GameObject self, const FB_FrameEvent *event, float volume)
{
    (void)event, (void)volume;
    act(ON_SOUND, FB_GetScene(self), self);
}

static void on_layer_draw(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer, (void)origin;
    act_in_scene(ON_LAYER_DRAW, scene);
}

static bool on_scene_init(FB_Scene *scene)
{
    for (int i = 0; i < 3; i++)
        spawn_fighter(scene);
    act_in_scene(ON_SCENE_INIT, scene);
    return true;
}

/* The fighters meet and part, in turn. */
static void on_scene_update(FB_Scene *scene, double dt)
{
    (void)dt;
    float gap = (float)(++*(int *)FB_GetSceneData(scene) % 2 ? 1 : 100);
    for (FB_Query query = { .scene = scene }; FB_NextGameObject(&query);)
        FB_SetPosition(query.object, gap * (float)query.object.index, 0);
    act_in_scene(ON_SCENE_UPDATE, scene);
}

static void create_fighter_animations(FB_AnimationSet *set)
{
    const FB_FrameEvent events[] = { { "guard", .frameCount = 3, .Callback = on_frame },
                                     { "hitbox", .frame = 1, .frameCount = 1, .Callback = on_frame,
                                       .box = { 0, 0, 9, 9 } },
                                     { "sound", .frame = 2, .sound = "thud" },
                                     { "vfx", .frame = 2, .effect = "dust" } };
    ADD(set, .name = "flurry", .frameCount = 3, .loop = true, .isDefault = true, .events = events, .eventCount = 4);
    ADD(set, .name = "jab", .frameCount = 4, .events = events, .eventCount = 4);
}

static const FB_CharacterClass Fighter = { .name = "Fighter",
                                           .CreateAnimations = create_fighter_animations,
                                           .Init = on_init,
                                           .Destroy = on_destroy,
                                           .Update = on_update,
                                           .OnAnimationEvent = on_class_event,
                                           .OnCollisionEnter = on_enter,
                                           .OnCollisionExit = on_leave,
                                           .OnHitDealt = on_hit,
                                           .OnHitTaken = on_hit };
static const FB_ComponentType Gadget = { .Init = on_component_init,
                                         .Destroy = on_component_destroy,
                                         .Update = on_component_update,
                                         .OnAnimationEvent = on_component_event,
                                         .OnCollisionEnter = on_enter,
                                         .OnCollisionExit = on_leave,
                                         .OnHitDealt = on_hit,
                                         .OnHitTaken = on_hit };

static void spawn_fighter(FB_Scene *scene)
{
    assert_true(play.actorCount < MAX_ACTORS);
    struct Actor *actor = &play.actors[play.actorCount++];
    FB_GameObject fighter = FB_CreateCharacter(
        scene, &Fighter, &(FB_GameObjectDef){ .userData = actor, .layer = 1, .OnAnimationEvent = on_object_event });
    actor->destroys += !fighter.engine;
    FB_AddComponent(fighter, &Gadget, NULL);
}

static FB_Scene *create_ring(void)
{
    return FB_CreateScene(play.engine,
                          &(FB_SceneDef){ .name = "ring",
                                          .dataSize = sizeof(int),
                                          .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .Draw = on_layer_draw }),
                                          .Init = on_scene_init,
                                          .Destroy = on_scene_destroy,
                                          .Enter = on_scene_enter,
                                          .Exit = on_scene_exit,
                                          .Update = on_scene_update,
                                          .Draw = on_scene_draw,
                                          .OnSound = on_sound });
}

static void run_the_play(void)
{
    play.engine =
        FB_CreateEngine(&(FB_EngineDef){ .headless = true, .width = 8, .height = 8, .assetRoot = scratch_folder() });
    assert_ok(FB_RegisterEffect(play.engine, &(FB_EffectDef){ .name = "dust", .particles.count = 1 }));
    assert_ok(FB_CreateScene(play.engine, &(FB_SceneDef){ .name = "wings" }));
    FB_SwitchScene(create_ring());
    for (int step = 0; step < 3; step++) {
        FB_Step(play.engine, 0.75);
        if (play.chance || play.caller >= ON_SCENE_DRAW)
            assert_ok(FB_Draw(play.engine));
    }
    FB_DestroyScene(FB_FindScene(play.engine, "ring"));
    FB_DestroyEngine(play.engine);
    for (int i = 0; i < play.actorCount; i++)
        if (play.actors[i].open[0] || play.actors[i].open[1] || play.actors[i].destroys != 1)
            fail_at(__FILE__, __LINE__, "caller %d, deed %d: actor %d did not end cleanly", play.caller, play.deed, i);
}

TEST(every_kind_of_callback_may_do_every_thing_and_each_range_still_ends_once)
{
    write_sheet("sheet.png", 8, 8, 8, 1);
    for (int i = 0; i < CALLER_COUNT * DEED_COUNT; i++) {
        SDL_zero(play);
        play.caller = (Caller)(i / DEED_COUNT);
        play.deed = (Deed)(i % DEED_COUNT);
        play.deedsLeft = 4;
        run_the_play();
        assert_true(play.deedsDone > 0);
    }
}

TEST(callbacks_may_do_those_things_in_any_mixture)
{
    write_sheet("sheet.png", 8, 8, 8, 1);
    for (uint64_t seed = 1; seed <= 60; seed++) {
        SDL_zero(play);
        play.chance = seed;
        play.deedsLeft = 30;
        run_the_play();
    }
}

TEST(a_range_that_was_never_heard_to_begin_does_not_end_even_if_its_set_has_changed)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "block", .frameCount = 2, .events = FB_ARRAY(FB_FrameEvent, { "guard", .frameCount = 2 }));
    FB_GameObject hero = SPAWN(scene, .animationSet = set, .animation = "block", .OnAnimationEvent = note_event);
    AMEND(set, .name = "block", .speed = 2);
    assert_ok(FB_CheckAnimationSet(set) && FB_IsAnimationRangeOpen(hero, "guard") && FB_DestroyGameObject(hero));
    STEP(scene, 0);
    assert_notes("");
}
