/* Each allocation fails in turn while a game is played. */
#include "App/engine.h"
#include "Support/failing_allocations.h"
#include "Unit/Faults/pictures.h"
#include "Unit/Faults/samples.h"

enum { STATE_CAPACITY = 512, TEXT_CAPACITY = 2048 };

static void create_boxer_animations(FB_AnimationSet *set)
{
    TRY_ADD(set, .name = "idle", .frameCount = 2, .loop = true, .startFrame = 2);
    TRY_ADD(set, .name = "jab", .frameCount = 3, .animsToBlock = FB_LIST("idle"),
            .facingRows = FB_ARRAY(FB_Facing, FB_FACING_RIGHT, FB_FACING_UP),
            .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 1, 1 }, { 6, 2 }) }),
            .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 3, .box = { 0, 0, 9, 4 } },
                               { "vfx", 1, .effect = "dust" }, { "sound", 1, .sound = "step.wav" }));
    FB_SetStateGraph(
        set,
        &(FB_StateGraphDef){ .states = FB_ARRAY(FB_GraphState, { .name = "idle" }, { .name = "jab" }),
                             .parameters = FB_ARRAY(FB_GraphParameter, { .name = "mood", .type = FB_PARAMETER_STRING }),
                             .transitions = FB_ARRAY(
                                 FB_Transition, { .from = "idle",
                                                  .to = "jab",
                                                  .type = FB_TRANSITION_SMOOTH,
                                                  .conditions = FB_ARRAY(FB_Condition, { .parameter = "mood" }) }) });
}

static void observe_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    observe("%s %d %s", FB_GetName(self), (int)event->kind, event->animation);
}

static void observe_meeting(FB_GameObject self, FB_GameObject other)
{
    observe("%s and %s", FB_GetName(self), FB_GetName(other));
}

static void observe_hit(FB_GameObject self, const FB_Hit *hit)
{
    observe("%s is hit by %s", FB_GetName(self), hit->animation);
}

static void observe_end(FB_GameObject self)
{
    observe("%s ends", FB_GetName(self));
}

static const FB_CharacterClass Fighter = {
    .name = "Fighter", .dataSize = 4, .OnHitTaken = observe_hit, .OnClash = observe_hit
};
static const FB_CharacterClass Boxer = { .name = "Boxer",
                                         .parent = &Fighter,
                                         .CreateAnimations = create_boxer_animations,
                                         .OnAnimationEvent = observe_event,
                                         .OnCollisionEnter = observe_meeting,
                                         .OnCollisionExit = observe_meeting };
static const FB_ComponentType Gloves = { .dataSize = 4, .Destroy = observe_end };

/* Whatever has failed, the engine goes on. */
static void finish_with(void *engine)
{
    assert_ok(FB_Step(engine, 0.2) && FB_Draw(engine));
    ENDURE(FB_DestroyEngine(engine));
}

static FB_Engine *small_engine(bool hotReload)
{
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){
        .headless = true, .width = 32, .height = 24, .assetRoot = scratch_folder(), .hotReload = hotReload });
    assert_ok(engine);
    use_small_pages(engine->world.library.images);
    defer(finish_with, engine);
    return engine;
}

static void step_and_look(FB_Engine *engine, double seconds)
{
    ATTEMPT(FB_Step(engine, seconds));
    INSIST(FB_Draw(engine));
    observe("%llx", hash_of_picture(FB_GetRenderer(engine)));
}

static FB_GameObject enter_the_ring(FB_Engine *engine)
{
    FB_Scene *ring = NULL;
    FB_GameObject hero;
    INSIST(FB_RegisterEffect(engine, &(FB_EffectDef){ .name = "dust", .particles = { .count = 2, .size = 2 } }));
    INSIST(ring = FB_CreateScene(engine,
                                 &(FB_SceneDef){ .name = "ring",
                                                 .dataSize = 4,
                                                 .images = FB_LIST("sheet.png"),
                                                 .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .sortByY = true }) }));
    INSIST(FB_CreateCharacter(ring, &Boxer, &(FB_GameObjectDef){ "rival", .id = 1, .position = { 14, 8 } }).engine);
    INSIST((hero = FB_CreateCharacter(ring, &Boxer, &(FB_GameObjectDef){ "hero", .position = { 8, 8 } })).engine);
    return hero;
}

static void fight(void)
{
    FB_Engine *engine = small_engine(false);
    FB_GameObject hero = enter_the_ring(engine);
    INSIST(FB_SetAnimationParameterText(hero, "mood", "wild"));
    step_and_look(engine, 0.05);
    INSIST(FB_QueueAnimation(hero, "idle"));

    uint8_t state[STATE_CAPACITY];
    size_t size = 0;
    step_and_look(engine, 0.05);
    INSIST(size = FB_SaveAnimationState(hero, state, sizeof state));
    step_and_look(engine, 0.1);
    INSIST(FB_RestoreAnimationState(hero, state, size));
    INSIST(FB_AmendAnimation(FB_GetAnimationSet(hero), &(FB_AnimationAmendment){ .name = "jab", .speed = 2 }));
    INSIST(TRY_ADD(FB_GetAnimationSet(hero), .name = "duck", .frameCount = 1));
    INSIST(FB_QueueAnimation(hero, "duck"));
    ENDURE(observe("%u", FB_Move(hero, -20, 3)));
    step_and_look(engine, 0.3);
    INSIST(FB_DestroyGameObject(hero));
    step_and_look(engine, 0.1);
}

static void duel(void)
{
    const FB_CollisionDef body = { .box = { -1, -1, 2, 2 }, .useHurtboxes = true };
    const FB_Hurtbox head[] = { { "head", .box = { -2, -2, 4, 4 } } };
    FB_Engine *engine = small_engine(false);
    FB_GameObject hero = enter_the_ring(engine);
    FB_GameObject rival = FB_FindGameObject(FB_GetScene(hero), "rival");
    FB_AnimationSet *set = FB_GetAnimationSet(hero);
    INSIST(FB_AmendAnimation(set, &(FB_AnimationAmendment){ "jab", .hurtboxes = head, .hurtboxCount = 1 }));
    INSIST(FB_AddAnimation(set, &(FB_AnimationData){ "lunge", .from = "jab", .frameCount = 1, .keepEvents = true,
                                                     .motion = FB_ARRAY(SDL_FPoint, { 2, 0 }) }));
    INSIST(FB_SetCollision(rival, &body));
    INSIST(FB_SetSpriteScale(rival, 2, 1));
    INSIST(FB_PlayAnimation(hero, "lunge"));
    INSIST(FB_PlayAnimation(rival, "lunge"));
    step_and_look(engine, 0.05);
}

static void fight_and_rewind(void)
{
    FB_Engine *engine = small_engine(false);
    FB_GameObject hero = enter_the_ring(engine);
    FB_Scene *ring = FB_GetScene(hero);
    FB_Checkpoint *checkpoint = NULL;
    INSIST(checkpoint = FB_CreateCheckpoint(engine));
    INSIST(FB_PlayAnimation(hero, "jab"));
    INSIST(FB_SaveCheckpoint(ring, checkpoint));
    step_and_look(engine, 0.1);
    INSIST(FB_SaveCheckpoint(ring, checkpoint));
    INSIST(FB_SetDefaultSprite(hero, &(FB_SpriteData){ .file = "hat.png" }));
    INSIST(FB_DestroyGameObject(FB_FindGameObject(ring, "rival")));
    step_and_look(engine, 0.3);
    INSIST(FB_RestoreCheckpoint(ring, checkpoint));

    char text[TEXT_CAPACITY];
    INSIST(FB_DescribeScene(ring, text, sizeof text));
    observe("%s", text);
    step_and_look(engine, 0.1);
}

static void write_assets(void)
{
    write_sheet("sheet.png", 8, 8, 8, 8);
    write_picture("hat.png", "RG/BW");
    write_sound("step.wav");
}

TEST(memory_runs_out_in_checkpoints)
{
    write_assets();
    run_short_of_memory(fight_and_rewind);
}

TEST(memory_runs_out_in_events_hits_effects_graphs_and_restoring)
{
    write_assets();
    run_short_of_memory(fight);
}

TEST(memory_runs_out_in_a_duel_of_hurtboxes_clashes_and_motion)
{
    write_assets();
    run_short_of_memory(duel);
}

static void dress_and_change_scenes(void)
{
    FB_Engine *engine = small_engine(false);
    FB_GameObject hero = enter_the_ring(engine);
    FB_Scene *ring = FB_GetScene(hero);
    FB_GameObject hat;
    INSIST((hat = FB_CreateGameObject(ring, &(FB_GameObjectDef){ .sprite.file = "sheet.png" })).engine);
    INSIST(FB_SwapSprite(hat, &(FB_SpriteData){ "hat.png", .colorSwaps = FB_ARRAY(FB_ColorSwap, { 0xFF, 0xFF00 }) }));
    INSIST(FB_Attach(hat, hero, "hand"));
    INSIST(FB_AddComponent(hero, &Gloves, NULL));
    INSIST(FB_SetAnimationLayers(hero, FB_ARRAY(FB_AnimationLayer, { .animationSet = FB_GetAnimationSet(hero) })));
    INSIST(FB_FlashSprite(hat, (SDL_Color){ 255, 255, 0, 255 }, 0.15));
    INSIST(FB_SetAnimationSpeed(hero, 2) && FB_FlipSprite(hero, SDL_FLIP_HORIZONTAL));
    INSIST(FB_RegisterEffect(engine, &(FB_EffectDef){ "puff", FB_GetAnimationSet(hero), .animation = "jab" }));
    INSIST(FB_SpawnEffect(ring, "puff", (SDL_FPoint){ 24, 16 }));
    step_and_look(engine, 0.1);
    FB_GameObject found[4];
    ENDURE(observe("%d", FB_FindCollidersInBox(ring, (SDL_FRect){ 0, 0, 32, 24 }, 0, found, 4)));
    INSIST(FB_RemoveComponent(hero, &Gloves));

    FB_Scene *menu = NULL;
    INSIST(menu = FB_CreateScene(
               engine, &(FB_SceneDef){ .background = { 0, 0, 255, 128 },
                                       .objects = FB_ARRAY(FB_GameObjectDef, { .sprite.file = "hat.png" }) }));
    INSIST(FB_PushScene(menu));
    step_and_look(engine, 0.1);
    INSIST(FB_PopScene(engine));
    INSIST(FB_SwitchScene(menu));
    INSIST(FB_DestroyScene(ring));
    step_and_look(engine, 0.1);
}

TEST(memory_runs_out_in_sprites_components_and_scene_changes)
{
    write_assets();
    run_short_of_memory(dress_and_change_scenes);
}

static void show_the_overlay(void)
{
    FB_Engine *engine = small_engine(false);
    FB_Scene *scene = FB_CreateScene(engine, NULL);
    FB_GameObject hero = FB_CreateCharacter(scene, &Boxer, NULL);
    char text[TEXT_CAPACITY];
    INSIST(FB_ExplainAnimation(hero, text, sizeof text));
    observe("%s", text);
    INSIST(FB_ShowDebugOverlay(engine, true, hero));
    step_and_look(engine, 0.1);
}

TEST(memory_runs_out_in_the_overlay)
{
    write_assets();
    run_short_of_memory(show_the_overlay);
}

static void draw_turned_and_stretched(void)
{
    FB_Engine *engine = small_engine(false);
    FB_Scene *scene = FB_CreateScene(engine, NULL);
    SPAWN(scene, .sprite.file = "hat.png", .position = { 8, 8 }, .scale = { 3, 3 }, .rotation = 30);
    SPAWN(scene, .sprite.file = "hat.png", .position = { 31, 8 }, .scale = { 5, 5 });
    step_and_look(engine, 0.1);
}

TEST(memory_runs_out_in_drawing_turned_and_stretched_sprites)
{
    write_assets();
    run_short_of_memory(draw_turned_and_stretched);
}

static const char *write_reloaded_files(bool edited)
{
    write_picture("hat.png", edited ? "GGG/BBB" : "RR/WW");
    return write_text("hat.anim", edited ? "0,0,3,1\n0,1,3,1" : "0,0,2,2");
}

/* A reload that memory was lacking for is tried again by itself, although the files change no more. */
static void reload_in_an_engine(void)
{
    write_reloaded_files(false);
    FB_Engine *engine = small_engine(true);
    FB_Scene *scene = FB_CreateScene(engine, NULL);
    FB_AnimationSet *set = FB_LoadAnimationSet(engine, &(FB_AnimationSetDef){ .file = "hat.anim" });
    SPAWN(scene, .animationSet = set, .animation = "default", .position = { 4, 4 });
    SPAWN(scene, .sprite.file = "hat.png", .position = { 12, 4 });
    assert_ok(FB_Step(engine, 0.5));
    write_reloaded_files(true);
    (void)CALL_SHORT_OF_MEMORY(FB_Step(engine, 0.5));
    assert_ok(FB_Step(engine, 0.5));
    assert_ok(FB_SeekAnimation(SPAWN(scene, .animationSet = set, .animation = "default", .position = { 20, 4 }), 1));
    assert_ok(FB_Draw(engine));
    observe("%llx", hash_of_picture(FB_GetRenderer(engine)));
}

TEST(memory_runs_out_in_a_hot_reload)
{
    run_short_of_memory(reload_in_an_engine);
}

static void reload_a_set(void)
{
    write_reloaded_files(false);
    FB_AnimationSet *set = small_artwork("hat.anim");
    write_reloaded_files(true);
    INSIST(FB_ReloadAnimationSet(set));
    observe("%s", frames_of(set));
}

TEST(memory_runs_out_in_reloading_a_set_without_an_engine)
{
    run_short_of_memory(reload_a_set);
}

static SDL_Renderer *ownRenderer;

static void animate_alone(void)
{
    FB_AnimationSet *set = NULL;
    FB_Animator *first = NULL;
    FB_Animator *second = NULL;
    FB_Painter *painter = NULL;
    INSIST(set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ "Boxer", .assetRoot = scratch_folder(),
                                                              .CreateAnimations = create_boxer_animations }));
    INSIST(first = FB_CreateAnimator(set));
    INSIST(second = FB_CreateAnimator(set));
    INSIST(FB_PlayAnimator(first, "jab"));
    INSIST(FB_QueueAnimator(first, "idle"));
    ATTEMPT(FB_StepAnimator(first, 0.1));
    observe("%s", events_of(first));

    uint8_t state[STATE_CAPACITY];
    size_t size = 0;
    INSIST(size = FB_SaveAnimatorState(first, state, sizeof state));
    INSIST(FB_RestoreAnimatorState(second, state, size));
    INSIST(FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "jab", .speed = 2 }));
    ATTEMPT(FB_StepAnimator(second, 0.12));
    observe("%s, %s", events_of(second), shown_by(second));

    INSIST(painter = FB_CreatePainter(ownRenderer));
    SDL_RenderClear(ownRenderer);
    INSIST(FB_DrawAnimator(painter, second, &(FB_DrawDef){ .position = { 8, 8 } }));
    observe("%llx", hash_of_picture(ownRenderer));
    ENDURE((FB_DestroyPainter(painter), FB_DestroyAnimator(first), FB_DestroyAnimator(second)));
    ENDURE(FB_DestroyAnimationSet(set));
}

TEST(memory_runs_out_in_animators_without_an_engine)
{
    ownRenderer = FB_GetRenderer(ENGINE(0));
    run_short_of_memory(animate_alone);
}
