/* Who holds what, and when it goes. */
#include "holdings.h"

#include "Unit/Faults/samples.h"

#include <SDL_mixer.h>
#include <stdio.h>

static const char NOTHING[] = "0 images 0.0 MB, textures 0.0 MB, 0 sprites\n0 sounds 0.0 MB, 0 fonts 0.0 MB, 0 sets";

TEST(a_destroyed_levels_picture_goes_at_the_next_step_and_loads_again_when_wanted)
{
    FB_Engine *engine = LENT_ENGINE(.audio = FB_AUDIO_OFF);
    write_halves("level.png", 1000, 500);
    for (int i = 0; i < 2; i++) {
        FB_Scene *level = level_of(engine, "level.png");
        assert_draws(level, "GR");
        assert_contains(holdings_of(engine), "1 images 2.0 MB, textures 2.0 MB, 1 sprites");
        assert_ok(FB_DestroyScene(level) && FB_Step(engine, 0));
        assert_string_equal(holdings_of(engine), NOTHING);
    }
}

TEST(levels_that_share_art_read_it_once_in_either_order)
{
    FB_Engine *engine = counting_engine();
    FB_Scene *first = level_of(engine, "quad.png");
    assert_true(take_opens() > 0);
    FB_Scene *second = level_of(engine, "quad.png");
    FB_Scene *menu = SCENE(engine, 0);
    assert_ok(FB_DestroyScene(first) && FB_Step(engine, 0));
    assert_ok(FB_DestroyScene(second) && FB_DestroyScene(menu));
    FB_Scene *third = level_of(engine, "quad.png");
    STEP(third, 0);
    assert_draws(third, "RG BW");
    assert_int_equal(take_opens(), 0);
}

TEST(making_and_destroying_scenes_leaves_nothing_behind_even_with_no_steps)
{
    FB_Engine *engine = ENGINE(0);
    int held = 0;
    for (int i = 0; i < 40; i++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "level%d.png", i);
        write_halves(name, 8, 8);
    }
    for (int i = 0; i < 40; i++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "level%d.png", i);
        assert_ok(FB_DestroyScene(level_of(engine, name)));
        assert_int_equal(image_count(engine), 1);
        if (i == 2)
            held = held_block_count();
    }
    assert_int_equal(held_block_count(), held);
}

static bool fail_to_start(FB_Scene *scene)
{
    (void)scene;
    return false;
}

static void make_a_scene_that_fails(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    for (int i = 0; i < 2; i++)
        FB_CreateScene(engine, &(FB_SceneDef){ .images = FB_LIST(i ? "red.png" : "blue.png"), .Init = fail_to_start });
    note("%d", image_count(engine));
}

TEST(nothing_is_freed_under_a_callback)
{
    FB_Scene *scene = STAGE(.Update = make_a_scene_that_fails);
    STEP(scene, 0);
    assert_notes("2");
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    assert_int_equal(image_count(FB_GetSceneEngine(scene)), 0);
}

static void create_glow(FB_AnimationSet *set)
{
    note("created");
    ADD(set, .name = "glow", .files = FB_LIST("green.png"), .pivot.anchor = FB_ANCHOR_TOP_LEFT);
}

static const FB_CharacterClass Firefly = { .name = "Firefly",
                                           .defaultSprite = { .file = "red.png", .pivot.anchor = FB_ANCHOR_TOP_LEFT },
                                           .CreateAnimations = create_glow };

TEST(a_class_gives_back_its_pixels_but_keeps_its_set_and_amendments)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *scene = SCENE(engine, 0);
    FB_AnimationSet *set = FB_GetAnimationSet(SPAWN(scene, .characterClass = &Firefly));
    AMEND(set, .name = "glow", .pivot.offset = { -1, 0 });
    assert_fails(FB_UnloadAnimationSet(engine, set), "Character class");
    assert_ok(FB_DestroyScene(scene) && FB_Step(engine, 0));
    assert_int_equal(image_count(engine), 0);

    scene = SCENE(engine, 0);
    SPAWN(scene, .characterClass = &Firefly);
    assert_ptr_equal(FB_GetAnimationSet(SPAWN(scene, .characterClass = &Firefly, .animation = "glow")), set);
    assert_draws(scene, "RG.");
    assert_notes("created");

    /* Played again by a plain object, with no Character of the class. */
    assert_ok(FB_DestroyScene(scene) && FB_Step(engine, 0));
    scene = SCENE(engine, 0);
    SPAWN(scene, .animationSet = set, .animation = "glow");
    assert_draws(scene, ".G.");
    assert_ok(FB_DestroyScene(scene) && FB_Step(engine, 0));
    assert_int_equal(image_count(engine), 0);
}

TEST(a_released_set_lives_until_its_last_load_and_its_last_player_are_gone)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *scene = SCENE(engine, 0);
    const FB_AnimationSetDef def = { .name = "glows", .CreateAnimations = create_glow };
    FB_AnimationSet *set = FB_LoadAnimationSet(engine, &def);
    assert_ptr_equal(FB_LoadAnimationSet(engine, &def), set);
    FB_DestroyAnimationSet(set);
    assert_ok(FB_UnloadAnimationSet(engine, set));
    STEP(scene, 0);
    FB_GameObject player = SPAWN(scene, .animationSet = set, .animation = "glow");
    assert_ok(FB_UnloadAnimationSet(engine, set));
    assert_fails(FB_UnloadAnimationSet(engine, set), "released as often as loaded");
    assert_fails(FB_FindAnimationSet(engine, "glows"), "has been loaded");
    STEP(scene, 0);
    assert_draws(scene, "G");

    FB_DestroyGameObject(player);
    for (int i = 0; i < 3; i++)
        STEP(scene, 0);
    assert_string_equal(holdings_of(engine), NOTHING);
    assert_notes("created");
    assert_ok(FB_LoadAnimationSet(engine, &def));
    assert_notes("created");
    assert_fails(FB_UnloadAnimationSet(engine, empty_set()), "did not load it");
}

TEST(a_fonts_sizes_share_its_file_and_go_when_released)
{
    enum { SIZES = 20 };
    FB_Engine *engine = ENGINE(0);
    const char *file = system_font();
    FB_Font *fonts[SIZES];
    size_t bytesOfOne = 0;
    for (int i = 0; i < SIZES; i++) {
        fonts[i] = FB_LoadFont(engine, file, 8 + i);
        assert_ok(fonts[i] && FB_DrawText(engine, &(FB_TextDef){ .text = "Level up", .font = fonts[i] }));
        if (i == 0)
            bytesOfOne = fb_font_bytes(&library_of(engine)->fonts);
    }
    assert_int_equal(fb_font_bytes(&library_of(engine)->fonts), bytesOfOne);

    assert_ptr_equal(FB_LoadFont(engine, file, 8), fonts[0]);
    for (int i = 0; i < SIZES; i++)
        assert_ok(FB_UnloadFont(engine, fonts[i]));
    assert_ok(FB_Step(engine, 0));
    assert_contains(holdings_of(engine), " 1 fonts");
    assert_fails(FB_UnloadFont(engine, fonts[1]), "released as often as loaded");
    assert_ok(FB_UnloadFont(engine, fonts[0]) && FB_Step(engine, 0));
    assert_string_equal(holdings_of(engine), NOTHING);
}

static void write_ten_seconds(const char *name)
{
    static const char WAVE[44 + 10000] =
        "RIFF\x34\x27\0\0WAVEfmt \x10\0\0\0\1\0\1\0\xE8\3\0\0\xE8\3\0\0\1\0\x08\0data\x10\x27\0\0";
    write_bytes(name, WAVE, sizeof WAVE);
}

TEST(a_scenes_sounds_go_with_it_but_not_while_they_play)
{
    FB_Engine *engine = ENGINE(.audio = FB_AUDIO_ON);
    write_ten_seconds("wind.wav");
    write_ten_seconds("fanfare.wav");
    assert_ok(FB_RegisterSound(engine, "kept", "wind.wav"));
    FB_Scene *scene = SCENE(engine, .sounds = FB_LIST("wind.wav"));
    assert_ok(FB_PlaySound(engine, "fanfare.wav", 1) && FB_PlaySound(engine, "kept", 1));
    assert_ok(FB_RegisterSound(engine, "kept", "fanfare.wav") && FB_Step(engine, 0));
    assert_contains(holdings_of(engine), "\n4 sounds");
    assert_ok(FB_DestroyScene(scene) && FB_Step(engine, 0));
    assert_contains(holdings_of(engine), "\n3 sounds");
    assert_int_equal(Mix_Playing(-1), 2);
    Mix_HaltChannel(-1);
    assert_ok(FB_Step(engine, 0));
    assert_contains(holdings_of(engine), "\n1 sounds");
    assert_ok(FB_PlaySound(engine, "kept", 1));
}

TEST(a_reload_reaches_recoloured_sprites_and_keeps_no_old_version)
{
    FB_Engine *engine = ENGINE(.hotReload = true);
    write_halves("wide.png", 600, 2);
    FB_Scene *scene = SCENE(engine, .images = FB_LIST("wide.png"));
    FB_SpriteData sprite = CORNER_SPRITE("wide.png");
    SPAWN(scene, .sprite = sprite);
    sprite.colorSwaps = &(FB_ColorSwap){ 0x0000FF, 0xFFFF00 };
    sprite.colorSwapCount = 1;
    SPAWN(scene, .sprite = sprite, .position = { 0, 1 });
    write_halves("new.png", 4, 1);
    assert_int_equal(rename(scratch_path("new.png"), scratch_path("wide.png")), 0);
    STEP(scene, 1);
    STEP(scene, 0); /* files are looked at as a step begins */
    assert_draws(scene, "GRBB. GRYY.");
    assert_int_equal(library_of(engine)->images->atlas.pages.largePages.count, 0);
}
