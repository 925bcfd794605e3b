/* Each allocation in the life of a scene fails in turn. */
#include "Support/failing_allocations.h"
#include "Support/stage.h"

static void create_boxer_animations(FB_AnimationSet *set)
{
    TRY_ADD(set, .name = "jab", .frameCount = 2, .loop = true, .isDefault = true,
            .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 1, 1 }) }),
            .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 1, .box = { 0, 0, 4, 4 } },
                               { "vfx", .effect = "dust" }));
}

static void recoil(FB_GameObject self, FB_GameObject other)
{
    (void)other;
    FB_SetAnimationSpeed(self, 2);
}

static void play_a_round(FB_Engine *engine)
{
    static const FB_CharacterClass Boxer = { .dataSize = 4,
                                             .CreateAnimations = create_boxer_animations,
                                             .OnCollisionEnter = recoil };
    static const FB_ComponentType Gloves = { .dataSize = 4 };
    FB_RegisterEffect(engine, &(FB_EffectDef){ .name = "dust", .particles.count = 1 });
    FB_Scene *scene = FB_CreateScene(
        engine,
        &(FB_SceneDef){ .name = "ring", .objects = FB_ARRAY(FB_GameObjectDef, { "rival", &Boxer, .layer = 1 }) });
    FB_GameObject hero = FB_CreateCharacter(scene, &Boxer, NULL);
    FB_Attach(FB_CreateGameObject(scene, &(FB_GameObjectDef){ .sprite.file = "sheet.png" }), hero, "hand");
    FB_AddComponent(hero, &Gloves, NULL);
    FB_SetAnimationLayers(hero, FB_ARRAY(FB_AnimationLayer, { .animationSet = FB_GetAnimationSet(hero) }));
    FB_Step(engine, 0.5);
    FB_Move(hero, 20, 0);
    FB_AmendAnimation(FB_GetAnimationSet(hero), &(FB_AnimationAmendment){ .name = "jab", .speed = 2 });
    FB_Draw(engine);
    FB_Step(engine, 0.5);
    FB_DestroyGameObject(hero);
    FB_PushScene(FB_CreateScene(engine, NULL));
}

TEST(a_scene_survives_every_failed_allocation)
{
    write_sheet("sheet.png", 8, 8, 8, 1);
    int attempts = 0;
    for (bool reachedFailure = true; reachedFailure; attempts++) {
        FB_Engine *engine = FB_CreateEngine(
            &(FB_EngineDef){ .headless = true, .width = 8, .height = 8, .assetRoot = scratch_folder() });
        fail_allocation_after(attempts);
        play_a_round(engine);
        reachedFailure = stop_failing_allocations();
        assert_ok(FB_Step(engine, 0.1));
        FB_DestroyEngine(engine);
    }
    assert_true(attempts > 50);
}
