/* Subclassing, and the game's own components. */
#include "Support/stage.h"

static const FB_CharacterClass Athlete, Player, Rookie;

static void athlete_animations(FB_AnimationSet *set)
{
    note("athlete animations");
    TRY_ADD(set, .name = "idle", .frameCount = 2, .loop = true, .isDefault = true);
    TRY_ADD(set, .name = "taunt", .frameCount = 2, .animsToBlock = FB_LIST("*"));
}

static void rookie_animations(FB_AnimationSet *set)
{
    note("rookie animations");
    TRY_ADD(set, .name = "taunt", .frameCount = 5);
    TRY_ADD(set, .name = "dunk", .frameCount = 1);
}

static void athlete_init(FB_GameObject self)
{
    note("athlete init %d", (*(int *)FB_GetCharacterData(self, &Athlete))++);
}

static void rookie_init(FB_GameObject self)
{
    note("rookie init %g", (*(double *)FB_GetCharacterData(self, &Rookie))--);
}

static void athlete_destroy(FB_GameObject self)
{
    note("athlete destroy %d", *(int *)FB_GetCharacterData(self, &Athlete));
}

static void rookie_destroy(FB_GameObject self)
{
    note("rookie destroy %g", *(double *)FB_GetCharacterData(self, &Rookie));
}

static void athlete_update(FB_GameObject self, double dt)
{
    note("athlete update %s %g", FB_GetName(self), dt);
}

static void rookie_update(FB_GameObject self, double dt)
{
    note("rookie update");
    FB_UpdateAs(self, &Player, dt);
}

static const FB_CharacterClass Athlete = { .name = "Athlete",
                                           .dataSize = sizeof(int),
                                           .CreateAnimations = athlete_animations,
                                           .Init = athlete_init,
                                           .Destroy = athlete_destroy,
                                           .Update = athlete_update,
                                           .collision = &(FB_CollisionDef){ .box = { 0, 0, 3, 5 } } };
static const FB_CharacterClass Player = { .name = "Player", .parent = &Athlete };
static const FB_CharacterClass Rookie = { .name = "Rookie",
                                          .parent = &Player,
                                          .dataSize = sizeof(double),
                                          .CreateAnimations = rookie_animations,
                                          .Init = rookie_init,
                                          .Destroy = rookie_destroy,
                                          .Update = rookie_update };

TEST(a_class_is_built_once_and_inits_run_parent_first_and_destroys_child_first)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject rookie = FB_CreateCharacter(scene, &Rookie, NULL);
    assert_notes("athlete animations, rookie animations, athlete init 0, rookie init 0");
    FB_DestroyGameObject(rookie);
    STEP(scene, 0);
    assert_notes("rookie destroy -1, athlete destroy 1");
    FB_CreateCharacter(scene, &Rookie, NULL);
    assert_notes("athlete init 0, rookie init 0");
}

TEST(a_subclass_inherits_what_it_does_not_set_and_leaves_its_parent_alone)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject player = FB_CreateCharacter(scene, &Player, NULL);
    FB_GameObject rookie = FB_CreateCharacter(scene, &Rookie, NULL);
    read_notes();
    STEP(scene, 0.5);
    assert_notes("athlete update Player 0.5, rookie update, athlete update Rookie 0.5");
    assert_box(FB_GetCollisionBox(rookie), 0, 0, 3, 5);
    assert_string_equal(FB_GetAnimationName(rookie), "idle");
    assert_ok(FB_PlayAnimation(player, "taunt") && FB_PlayAnimation(rookie, "taunt"));
    assert_int_equal(FB_GetAnimationInfo(player).frameCount, 2);
    assert_int_equal(FB_GetAnimationInfo(rookie).frameCount, 5);
    assert_fails(FB_PlayAnimation(player, "idle"), "blocked by", "taunt");
    assert_ok(FB_PlayAnimation(rookie, "dunk"));
    assert_fails(FB_ForceAnimation(player, "dunk"), "dunk");
    assert_contains(logged_text(), "dunk");
    assert_true(FB_IsA(rookie, &Athlete) && !FB_IsA(player, &Rookie));
    assert_fails(FB_GetCharacterData(player, &Rookie), "Player is not a Rookie");
}

TEST(subclassing_goes_to_any_depth_with_data_for_each_class)
{
    FB_CharacterClass *line = SDL_calloc(200, sizeof *line);
    assert_ok(line);
    defer(SDL_free, line);
    for (int i = 0; i < 200; i++)
        line[i] = (FB_CharacterClass){ .parent = i ? &line[i - 1] : NULL, .dataSize = sizeof(int) };
    line[0].defaultSprite = CORNER_SPRITE("red.png");
    line[7].colorSwaps = &(FB_ColorSwap){ 0xFF0000, 0x0000FF };
    line[7].colorSwapCount = 1;
    FB_Scene *scene = STAGE(0);
    FB_GameObject last = FB_CreateCharacter(scene, &line[199], NULL);
    for (int i = 0; i < 200; i++)
        *(int *)FB_GetCharacterData(last, &line[i]) += i;
    for (int i = 0; i < 200; i++)
        assert_int_equal(*(int *)FB_GetCharacterData(last, &line[i]), i);
    assert_draws(scene, "B");
}

static void add_a_missing_image(FB_AnimationSet *set)
{
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "run", .sheet = "gone.png" });
    TRY_ADD(set, .name = "idle", .frameCount = 1);
}

static void block_a_typo(FB_AnimationSet *set)
{
    TRY_ADD(set, .name = "run", .frameCount = 1);
    TRY_ADD(set, .name = "taunt", .frameCount = 1, .animsToBlock = FB_LIST("rnu"));
}

TEST(a_mistake_in_a_class_fails_the_character_and_says_what_it_is)
{
    static const FB_CharacterClass Lost = { .name = "Lost", .CreateAnimations = add_a_missing_image };
    static const FB_CharacterClass Typo = { .name = "Typo", .CreateAnimations = block_a_typo };
    static const FB_CharacterClass Circle = { .name = "Circle", .parent = &Circle };
    FB_Scene *scene = STAGE(0);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_fails(FB_CreateCharacter(scene, &Lost, NULL).engine, "Lost", "run", "gone.png");
        assert_fails(FB_CreateCharacter(scene, &Typo, NULL).engine, "Typo", "rnu", "did you mean \"run\"");
        assert_fails(FB_CreateCharacter(scene, &Circle, NULL).engine, "circle");
    }
    assert_false(FB_NextGameObject(&(FB_Query){ .scene = scene }));
}

static const FB_ComponentType Health, Poison;

static void health_destroy(FB_GameObject self)
{
    note("health %d gone", *(int *)FB_GetComponent(self, &Health));
}

static void poison_update(FB_GameObject self, double dt)
{
    (void)dt;
    if (--*(int *)FB_GetComponent(self, &Health) == 1)
        FB_RemoveComponent(self, &Poison);
}

static const FB_ComponentType Health = { .name = "Health", .dataSize = sizeof(int), .Destroy = health_destroy };
static const FB_ComponentType Poison = { .name = "Poison", .Update = poison_update };

TEST(a_component_updates_until_it_removes_itself_and_its_data_never_moves)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = SPAWN(scene, 0);
    int *health = FB_AddComponent(hero, &Health, &(int){ 3 });
    assert_ok(health && FB_AddComponent(hero, &Poison, NULL));
    assert_fails(FB_AddComponent(hero, &Health, NULL), "Health", "already");
    for (int i = 0; i < 600; i++)
        SPAWN(scene, 0);
    for (int i = 0; i < 5; i++)
        STEP(scene, 0.1);
    assert_ptr_equal(FB_GetComponent(hero, &Health), health);
    assert_false(FB_HasComponent(hero, &Poison));
    assert_ok(FB_RemoveComponent(hero, &Health));
    assert_notes("health 1 gone");
    assert_fails(FB_RemoveComponent(hero, &Health), "Health");
}

TEST(built_in_components_can_be_removed_and_added_again)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = FB_CreateCharacter(scene, &Athlete, NULL);
    FB_AnimationSet *set = FB_GetAnimationSet(hero);
    assert_fails(FB_RemoveComponent(hero, &FB_TransformComponent), "Transform");
    assert_ok(FB_RemoveComponent(hero, &FB_CollisionComponent) && FB_RemoveComponent(hero, &FB_AnimationComponent));
    STEP(scene, 0.1);
    assert_int_equal(FB_FindCollidersAtPoint(scene, (SDL_FPoint){ 1, 1 }, 0, NULL, 0), 0);
    assert_draws(scene, ".");
    assert_fails(FB_PlayAnimation(hero, "idle"), "FB_SetAnimationSet");
    assert_ok(FB_SetAnimationSet(hero, set));
    STEP(scene, 0.1);
    assert_int_equal(drawn_pixel(scene, 0, 0), cell_color(1));
    assert_ok(FB_RemoveComponent(hero, &FB_SpriteComponent));
    assert_draws(scene, ".");
}

TEST(a_query_walks_the_living_who_match_oldest_first)
{
    FB_Scene *scene = STAGE(0);
    FB_AddComponent(SPAWN(scene, .name = "a"), &Health, NULL);
    FB_AddComponent(SPAWN(scene, .name = "b", .characterClass = &Rookie), &Health, NULL);
    FB_AddComponent(SPAWN(scene, .name = "c", .characterClass = &Player), &Health, NULL);
    FB_AddComponent(SPAWN(scene, .name = "d", .sprite.file = "red.png"), &Health, NULL);
    SPAWN(scene, .name = "e", .characterClass = &Player);
    read_notes();
    for (FB_Query query = { .scene = scene, .with = { &Health, &FB_SpriteComponent } }; FB_NextGameObject(&query);) {
        note("%s", FB_GetName(query.object));
        FB_DestroyGameObject(FB_FindGameObject(scene, "c"));
    }
    assert_notes("b, d");
    for (FB_Query query = { .scene = scene, .characterClass = &Player }; FB_NextGameObject(&query);)
        note("%s", FB_GetName(query.object));
    assert_notes("b, e");
}

static const FB_CharacterClass Wraith = { .defaultSprite = { .file = "quad.png" },
                                          .collision = &(FB_CollisionDef){ .trigger = true } };

TEST(a_subclass_of_a_trigger_inherits_that_or_is_solid_again)
{
    static const FB_CollisionDef SOLID = { .trigger = false };
    static const FB_CharacterClass Wisp = { .parent = &Wraith };
    static const FB_CharacterClass Revenant = { .parent = &Wraith, .collision = &SOLID };
    FB_Scene *scene = STAGE(0);
    SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { 10, -5, 2, 10 } });
    assert_int_equal(FB_Move(SPAWN(scene, .characterClass = &Wisp), 20, 0), 0);
    assert_int_equal(FB_Move(SPAWN(scene, .characterClass = &Revenant), 20, 0), FB_SIDE_RIGHT);
}
