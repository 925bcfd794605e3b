/* Random scenes that play themselves, by the scene's own dice. All that callbacks hear and see goes into a digest. */
#include "Core/names.h"
#include "Support/stage.h"

enum { STEPS = 60, MOST_FIGHTERS = 24, ARENA = 32, TEXT_CAPACITY = 1 << 16 };

typedef struct Brawl {
    FB_AnimationSet *set;
    int count, births;
} Brawl;

typedef struct Fighter {
    int number, wounds;
} Fighter;

typedef enum Happening { MET, PARTED, HIT, ANIMATED, TICKED, DIED, ATTACHED, HAPPENING_COUNT } Happening;

static uint64_t digest;
static int happenings[HAPPENING_COUNT];
static const FB_CharacterClass FIGHTER;

static int roll(FB_Scene *scene, int limit)
{
    return (int)(FB_Random(scene) * limit);
}

static Fighter *fighter_of(FB_GameObject object)
{
    return FB_GetCharacterData(object, &FIGHTER);
}

static void record(Happening happening, FB_GameObject self, int detail)
{
    SDL_FPoint at = FB_GetWorldPosition(self);
    const int64_t facts[] = { (int64_t)digest,          happening,
                              fighter_of(self)->number, detail,
                              (int64_t)(at.x * 4096),   (int64_t)(at.y * 4096) };
    digest = fb_hash_bytes(facts, sizeof facts);
    happenings[happening]++;
}

static int number_of(FB_GameObject object)
{
    return fighter_of(object) ? fighter_of(object)->number : -1;
}

static void on_enter(FB_GameObject self, FB_GameObject other)
{
    record(MET, self, number_of(other));
    if (roll(FB_GetScene(self), 6) == 0 && !FB_IsAlive(FB_GetParent(other)) && FB_IsAlive(other) &&
        !FB_IsAlive(FB_GetParent(self)) && FB_Attach(self, other, roll(FB_GetScene(self), 2) ? "hand" : NULL)) {
        FB_SetPosition(self, 2, 1);
        record(ATTACHED, self, number_of(other));
    }
}

static void on_parting(FB_GameObject self, FB_GameObject other)
{
    record(PARTED, self, number_of(other));
}

static void on_hit(FB_GameObject self, const FB_Hit *hit)
{
    record(HIT, self, number_of(hit->attacker));
    FB_FreezeAnimation(hit->attacker, 0.03);
    FB_FlashSprite(self, (SDL_Color){ 255, 0, 0, 255 }, 0.05);
    if (++fighter_of(self)->wounds == 3)
        FB_DestroyGameObject(self);
}

static void on_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    record(ANIMATED, self, (int)event->kind * 16 + (int)event->animationId);
}

static void on_destroy(FB_GameObject self)
{
    record(DIED, self, 0);
    ((Brawl *)FB_GetSceneData(FB_GetScene(self)))->count--;
}

static const FB_ComponentType POISON;

static void tick_poison(FB_GameObject self, double dt)
{
    (void)dt;
    int *ticksLeft = FB_GetComponent(self, &POISON);
    record(TICKED, self, *ticksLeft);
    if (--*ticksLeft == 0)
        FB_RemoveComponent(self, &POISON);
}

static const FB_ComponentType POISON = { .name = "Poison", .dataSize = sizeof(int), .Update = tick_poison };

static void act(FB_GameObject self, double dt)
{
    (void)dt;
    FB_Scene *scene = FB_GetScene(self);
    float dx = (float)roll(scene, 5) - 2;
    FB_Move(self, dx, (float)roll(scene, 5) - 2);
    FB_GameObject found;
    int choice = roll(scene, 40);
    if (choice < 5)
        FB_SetAnimationParameter(self, "punch", 1);
    else if (choice == 5)
        FB_QueueAnimation(self, "jab");
    else if (choice == 6)
        FB_SetAnimationSpeed(self, 0.5 + roll(scene, 3));
    else if (choice == 7)
        FB_Detach(self);
    else if (choice == 8 && !FB_HasComponent(self, &POISON))
        FB_AddComponent(self, &POISON, &(int){ 5 });
    else if (choice == 9)
        FB_SwapSprite(self, &(FB_SpriteData){ .file = "sheet.png", .srcRect = { roll(scene, 8), 0, 4, 4 } });
    else if (choice == 10)
        FB_FlipSprite(self, (SDL_RendererFlip)roll(scene, 4));
    else if (choice == 11 && FB_FindCollidersInBox(scene, (SDL_FRect){ 8, 8, 16, 16 }, 0, &found, 1))
        record(MET, self, number_of(found));
    else if (choice == 12)
        record(MET, self, number_of(FB_FindGameObject(scene, "odd")));
}

static const FB_CharacterClass FIGHTER = { .name = "Fighter",
                                           .dataSize = sizeof(Fighter),
                                           .Destroy = on_destroy,
                                           .Update = act,
                                           .OnAnimationEvent = on_event,
                                           .OnCollisionEnter = on_enter,
                                           .OnCollisionExit = on_parting,
                                           .OnHitTaken = on_hit,
                                           .rewind.plainData = true };

static void direct(FB_Scene *scene, double dt)
{
    (void)dt;
    Brawl *brawl = FB_GetSceneData(scene);
    while (brawl->count < MOST_FIGHTERS && roll(scene, 3)) {
        FB_GameObjectDef def = { .name = brawl->births % 2 ? "odd" : NULL,
                                 .characterClass = &FIGHTER,
                                 .animationSet = brawl->set };
        def.position.x = (float)roll(scene, ARENA);
        def.position.y = (float)roll(scene, ARENA);
        def.collision = &(FB_CollisionDef){ .box = { -2, -2, 4, 4 }, .trigger = roll(scene, 3) > 0 };
        fighter_of(FB_CreateGameObject(scene, &def))->number = brawl->births++;
        brawl->count++;
    }
    FB_SetCamera(scene, (FB_Camera){ .position = { (float)roll(scene, 3), 0 } });
}

static FB_AnimationSet *brawling_set(FB_Engine *engine)
{
    FB_AnimationSet *set = FB_LoadAnimationSet(engine, NULL);
    const FB_Socket hand = { "hand", FB_ARRAY(SDL_FPoint, { 1, 1 }, { 7, 2 }) };
    ADD(set, .name = "idle", .frameCount = 2, .frameDuration = 0.04, .loop = true, .sockets = &hand, .socketCount = 1);
    ADD(set, .name = "jab", .frameCount = 3, .startFrame = 2, .frameDuration = 0.03, .sockets = &hand, .socketCount = 1,
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", 1, 2, .box = { 0, -2, 6, 4 } }, { "vfx", 1, .effect = "dust" }));
    SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "idle" }, { .name = "jab" }),
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "punch", .type = FB_PARAMETER_TRIGGER }),
              .transitions = FB_ARRAY(
                  FB_Transition,
                  { "idle", "jab", FB_ARRAY(FB_Condition, { .parameter = "punch" }), FB_TRANSITION_SMOOTH, 0.05, 0 },
                  { .from = "jab", .to = "idle", .type = FB_TRANSITION_AFTER_COMPLETE }));
    assert_ok(
        FB_RegisterEffect(engine, &(FB_EffectDef){ "dust", set, "idle", .particles = { .count = 3, .speed = 40 } }));
    return set;
}

static FB_Scene *start_brawl(FB_Engine *engine, FB_AnimationSet *set, uint64_t seed)
{
    FB_Scene *scene = SCENE(engine, .dataSize = sizeof(Brawl), .seed = seed, .Update = direct);
    ((Brawl *)FB_GetSceneData(scene))->set = set;
    assert_ok(FB_SwitchScene(scene));
    return scene;
}

/* What the callbacks heard, and with `looks`, what is drawn and described. */
static uint64_t play_step(FB_Scene *scene, bool looks)
{
    static char text[TEXT_CAPACITY];
    static uint32_t pixels[ARENA * ARENA];
    digest = 0;
    STEP(scene, 1.0 / 60);
    if (!looks)
        return digest;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    assert_ok(FB_Draw(engine));
    assert_int_equal(SDL_RenderReadPixels(FB_GetRenderer(engine), NULL, SDL_PIXELFORMAT_ARGB8888, pixels, 4 * ARENA),
                     0);
    size_t length = FB_DescribeScene(scene, text, sizeof text);
    assert_in_range(length, 1, sizeof text - 1);
    return digest ^ fb_hash_bytes(pixels, sizeof pixels) ^ fb_hash_bytes(text, length);
}

static bool looks_at(int step)
{
    return step % 6 == 5;
}

static void jump_about_in_time(uint64_t seed)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *scene = start_brawl(engine, brawling_set(engine), seed);
    FB_Checkpoint *before[STEPS];
    uint64_t outcomes[STEPS];
    for (int step = 0; step < STEPS; step++) {
        before[step] = FB_CreateCheckpoint(engine);
        assert_ok(FB_SaveCheckpoint(scene, before[step]));
        outcomes[step] = play_step(scene, looks_at(step));
    }
    for (int jump = 0; jump < 8; jump++) {
        /* Another future first, so that nothing comes out right only because it was left lying there. */
        FB_Random(scene);
        play_step(scene, false);

        int from = random_below(&seed, STEPS);
        assert_ok(FB_RestoreCheckpoint(scene, before[from]));
        for (int step = from; step < SDL_min(from + 10, STEPS); step++)
            assert_int_equal(play_step(scene, looks_at(step)), outcomes[step]);
    }
}

TEST(any_step_of_a_random_scene_plays_the_same_again_after_a_restore)
{
    SDL_zeroa(happenings);
    for_each_seed(8, jump_about_in_time);
    for (int happening = 0; happening < HAPPENING_COUNT; happening++)
        assert_true(happenings[happening] > 50);
}

static void play_after_others(uint64_t seed)
{
    FB_Engine *engine = ENGINE(0);
    FB_AnimationSet *set = brawling_set(engine);
    FB_Scene *first = start_brawl(engine, set, seed);
    uint64_t outcomes[STEPS];
    for (int step = 0; step < STEPS; step++)
        outcomes[step] = play_step(first, looks_at(step));

    FB_Scene *other = start_brawl(engine, set, seed + 100);
    for (int step = 0; step < 20; step++)
        play_step(other, false);
    assert_ok(FB_DestroyScene(first));
    FB_Scene *again = start_brawl(engine, set, seed);
    for (int step = 0; step < STEPS; step++)
        assert_int_equal(play_step(again, looks_at(step)), outcomes[step]);
}

TEST(a_random_scene_plays_the_same_whatever_came_before_it)
{
    for_each_seed(4, play_after_others);
}
