/* The sets that an engine owns, and finding them again. */
#include "Support/stage.h"

static FB_Engine *engine_with_bank(void)
{
    FB_Engine *engine = ENGINE(0);
    write_text("hero.json", "{\"schema_version\": 2, \"bankId\": \"hero_bank\", \"spritesheets\": [{\"id\": \"s\", "
                            "\"path\": \"sheet.png\", \"frameWidth\": 8, \"frameHeight\": 8}], \"sequences\": "
                            "[{\"name\": \"run\", \"spritesheetId\": \"s\", \"frameCount\": 2}]}");
    return engine;
}

#define LOAD(engine, ...) FB_LoadAnimationSet(engine, &(FB_AnimationSetDef){ __VA_ARGS__ })

TEST(one_definition_gives_one_set_and_other_colours_another)
{
    FB_Engine *engine = engine_with_bank();
    FB_AnimationSet *set = LOAD(engine, .file = "hero.json");
    FB_AnimationSet *away = LOAD(engine, .file = "hero.json", .colorSwaps = FB_ARRAY(FB_ColorSwap, { 0xFF0000, 0xFF }));
    assert_ok(set && away && away != set);
    assert_ptr_equal(LOAD(engine, .file = "hero.json"), set);
}

TEST(a_set_is_found_by_its_name_its_bank_id_or_its_class)
{
    static const FB_CharacterClass Rival = { .name = "Rival", .animationFile = "hero.json" };
    FB_Engine *engine = engine_with_bank();
    FB_AnimationSet *set = LOAD(engine, .name = "hero", .file = "hero.json");
    FB_GameObject rival = SPAWN(SCENE(engine, 0), .characterClass = &Rival);
    assert_ok(set);
    assert_ptr_equal(FB_FindAnimationSet(engine, "hero"), set);
    assert_ptr_equal(FB_FindAnimationSet(engine, "hero_bank"), set);
    assert_ptr_equal(FB_FindAnimationSet(engine, "Rival"), FB_GetAnimationSet(rival));
    assert_fails(FB_FindAnimationSet(engine, "Rivel"), "\"Rivel\"", "did you mean \"Rival\"");
}

TEST(a_set_that_cannot_load_is_logged_and_is_not_kept)
{
    FB_Engine *engine = engine_with_bank();
    assert_fails(LOAD(engine, .name = "ghost", .file = "ghost.json"), "ghost.json");
    assert_ok(FB_Step(engine, 0));
    assert_contains(logged_text(), "ghost.json");
    assert_fails(FB_FindAnimationSet(engine, "ghost"), "has been loaded");
    assert_fails(LOAD(engine, .file = "hero.json", .assetRoot = "elsewhere"), "the engine's assetRoot");
}

static const FB_CharacterClass Visitor = { .name = "Visitor", .animationFile = "hero.json" };

static FB_AnimationSet *set_of_departed_visitor(FB_Engine *engine)
{
    FB_Scene *scene = SCENE(engine, 0);
    FB_AnimationSet *set = FB_GetAnimationSet(SPAWN(scene, .characterClass = &Visitor));
    FB_DestroyScene(scene);
    assert_ok(FB_Step(engine, 0));
    return set;
}

TEST(an_animation_that_left_its_file_while_the_set_was_unloaded_has_no_length)
{
    FB_AnimationSet *set = set_of_departed_visitor(engine_with_bank());
    write_text("hero.json", "{\"sequences\": [{\"name\": \"walk\", \"frames\": [{\"path\": \"sheet.png\"}]}]}");
    assert_fails(FB_GetAnimationLength(set, "run") > 0, "there is no animation \"run\"");
}

TEST(a_class_whose_unloaded_set_is_broken_says_why_each_time)
{
    FB_Engine *engine = engine_with_bank();
    FB_AnimationSet *set = set_of_departed_visitor(engine);
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ .name = "stop", .from = "run", .startFrame = 1 }));
    set_of_departed_visitor(engine);
    FB_Scene *scene = SCENE(engine, 0);
    write_text("hero.json", "{\"sequences\": [{\"name\": \"run\", \"frames\": [{\"path\": \"sheet.png\"}]}]}");
    for (int attempt = 0; attempt < 3; attempt++) {
        assert_fails(FB_IsAlive(FB_CreateCharacter(scene, &Visitor, NULL)), "\"stop\"");
        assert_fails(FB_FindAnimationSet(engine, "nobody"), "nobody");
    }
}
