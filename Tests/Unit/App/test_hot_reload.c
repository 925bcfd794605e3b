/* Files that change while the game runs. Each save is a new file put in the old one's place, as editors do it. */
#include "Support/stage.h"

#include <stdio.h>

static void replace(const char *name, const char *fresh)
{
    assert_int_equal(rename(fresh, scratch_path(name)), 0);
}

/* Frames last a minute, so that waiting for a reload moves none. */
static void save_bank(const char *sequence, const char *more)
{
    char text[1024];
    SDL_snprintf(text, sizeof text,
                 "{ 'schema_version': 2, 'type': 'animation_bank', 'bankId': 'hero', 'spritesheets': [ { 'id': 's',"
                 " 'path': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8, 'columns': 8, 'rows': 8 } ], 'sequences': ["
                 " { 'name': 'idle', 'spritesheetId': 's', 'frameCount': 1, 'frameDuration': 60 },"
                 " { 'name': 'run', 'spritesheetId': 's', 'frameDuration': 60, %s } ] %s }",
                 sequence, more);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    replace("hero.json", write_text("saving", text));
}

static FB_Scene *watching_scene(void)
{
    return SCENE(ENGINE(.hotReload = true, .width = 200, .height = 100), 0);
}

static FB_GameObject spawn_hero(FB_Scene *scene, const char *animation)
{
    FB_AnimationSet *set = FB_LoadAnimationSet(FB_GetSceneEngine(scene), &(FB_AnimationSetDef){ .file = "hero.json" });
    assert_ok(set);
    return SPAWN(scene, .animationSet = set, .animation = animation, .OnAnimationEvent = note_event);
}

static void wait_half_a_second(FB_Scene *scene)
{
    for (int i = 0; i < 30; i++)
        STEP(scene, 1.0 / 60);
}

static bool shows_a_problem(FB_Scene *scene)
{
    return drawn_pixel(scene, 199, 99) != 0;
}

TEST(a_changed_image_shows_in_sprites_and_animations_only_if_the_game_asks)
{
    FB_Scene *scenes[] = { watching_scene(), STAGE(0) };
    for (int i = 0; i < 2; i++) {
        FB_AnimationSet *set = stage_set(scenes[i]);
        ADD(set, .name = "glow", .files = FB_LIST("red.png"), .isDefault = true, .pivot.anchor = FB_ANCHOR_TOP_LEFT);
        SPAWN(scenes[i], .animationSet = set);
        SPAWN(scenes[i], .sprite = CORNER_SPRITE("red.png"), .position = { 2, 0 });
        assert_draws(scenes[i], "R.R.");
    }
    replace("red.png", scratch_path("quad.png"));
    wait_half_a_second(scenes[0]);
    wait_half_a_second(scenes[1]);
    assert_draws(scenes[0], "RGRG BWBW");
    assert_draws(scenes[1], "R.R.");
}

TEST(a_half_written_image_leaves_the_old_one_and_a_notice_until_it_is_whole)
{
    FB_Scene *scene = watching_scene();
    SPAWN(scene, .sprite = CORNER_SPRITE("red.png"));
    write_text("red.png", "\x89PNG\r\n");
    wait_half_a_second(scene);
    assert_draws(scene, "R");
    assert_true(shows_a_problem(scene));
    assert_contains(logged_text(), "red.png");
    replace("red.png", scratch_path("blue.png"));
    wait_half_a_second(scene);
    assert_draws(scene, "B");
    assert_false(shows_a_problem(scene));
}

TEST(a_changed_bank_keeps_the_frame_and_ends_only_the_ranges_that_are_gone)
{
    FB_Scene *scene = watching_scene();
    save_bank("'frameCount': 4, 'events': [ { 'type': 'kept', 'frame': 1, 'endFrame': 3 }, { 'type': 'cut', 'frame': "
              "2, 'endFrame': 3 } ]",
              "");
    FB_GameObject hero = spawn_hero(scene, "run");
    STEP(scene, 120);
    assert_notes("started run, begin kept, begin cut");
    save_bank("'startFrame': 10, 'frameCount': 4, 'events': [ { 'type': 'kept', 'frame': 1, 'endFrame': 3 } ]", "");
    wait_half_a_second(scene);
    assert_notes("end cut");
    assert_int_equal(drawn_pixel(scene, 0, 0), cell_color(12));
    FB_StopAnimation(hero, NULL);
    STEP(scene, 0);
    assert_notes("end kept, interrupted run");
}

TEST(a_broken_bank_leaves_the_old_one_running_and_a_notice_until_it_is_mended)
{
    FB_Scene *scene = watching_scene();
    save_bank("'startFrame': 3, 'frameCount': 2", "");
    spawn_hero(scene, "run");
    write_text("hero.json", "{ \"schema_version\": 2, \"sequen");
    wait_half_a_second(scene);
    STEP(scene, 60);
    assert_int_equal(drawn_pixel(scene, 0, 0), cell_color(4));
    assert_true(shows_a_problem(scene));
    assert_contains(logged_text(), "hero.json");
    save_bank("'startFrame': 6, 'frameCount': 2", "");
    wait_half_a_second(scene);
    assert_int_equal(drawn_pixel(scene, 0, 0), cell_color(7));
    assert_false(shows_a_problem(scene));
}

TEST(a_scene_beneath_a_pause_menu_shows_the_change_too)
{
    FB_Scene *scene = watching_scene();
    save_bank("'frameCount': 1", "");
    spawn_hero(scene, "run");
    FB_PushScene(SCENE(FB_GetSceneEngine(scene), 0));
    save_bank("'startFrame': 5, 'frameCount': 1", "");
    wait_half_a_second(scene);
    assert_int_equal(drawn_pixel(scene, 0, 0), cell_color(5));
}

#define GRAPH_THAT_RUNS_ABOVE(speed)                                                                              \
    ", 'graph': { 'defaultState': 'Idle', 'parameters': [ { 'name': 'speed', 'type': 'float' } ], 'states': ["    \
    " { 'name': 'Idle', 'animationName': 'idle' }, { 'name': 'Run', 'animationName': 'run' } ], 'transitions': [" \
    " { 'from': 'Idle', 'to': 'Run', 'conditions': [ { 'parameter': 'speed', 'operator': '>', 'value': " speed    \
    " } ] } ] }"

TEST(a_changed_graph_goes_on_with_the_parameters_that_were_set)
{
    FB_Scene *scene = watching_scene();
    save_bank("'frameCount': 1", GRAPH_THAT_RUNS_ABOVE("100"));
    FB_GameObject hero = spawn_hero(scene, NULL);
    assert_ok(FB_SetAnimationParameter(hero, "speed", 5));
    wait_half_a_second(scene);
    assert_string_equal(FB_GetAnimationName(hero), "idle");
    save_bank("'frameCount': 1", GRAPH_THAT_RUNS_ABOVE("1"));
    wait_half_a_second(scene);
    assert_string_equal(FB_GetAnimationName(hero), "run");
}
