#include "Support/stage.h"

static void note_update(FB_Scene *scene, double dt)
{
    (void)dt;
    note("%s", (const char *)FB_GetSceneData(scene));
}

static void note_cover(FB_Scene *scene)
{
    note("covered for %s", (const char *)FB_GetSceneData(scene));
}

static FB_Scene *colored_scene(FB_Engine *engine, char *name, SDL_Color color)
{
    return SCENE(engine, .name = name, .userData = name, .background = color, .Update = note_update);
}

TEST(a_scene_freezes_as_it_fades_out_and_the_next_plays_as_it_fades_in)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *red = colored_scene(engine, "red", (SDL_Color){ 200, 0, 0, 255 });
    FB_Scene *green = colored_scene(engine, "green", (SDL_Color){ 0, 200, 0, 255 });
    assert_ok(FB_SetTimeScale(red, 0, 0));
    assert_ok(FB_FadeToScene(green, &(FB_FadeDef){ 4, { 0, 0, 200, 0 }, red, note_cover }));
    STEP(green, 1);
    assert_color(drawn_pixel(green, 31, 31), 0x640064);
    STEP(green, 1);
    assert_notes("covered for green");
    assert_color(drawn_pixel(green, 0, 0), 0x0000C8);
    assert_null(FB_FindScene(engine, "red"));
    STEP(green, 1);
    assert_color(drawn_pixel(green, 0, 0), 0x006464);
    STEP(green, 1);
    assert_color(drawn_pixel(green, 0, 0), 0x00C800);
    assert_notes("green, green");
}

TEST(a_fade_survives_other_changes_of_scene)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *level = SCENE(engine, 0);
    FB_Scene *title = SCENE(engine, 0);
    assert_ok(FB_PushScene(SCENE(engine, 0)) && FB_FadeToScene(title, NULL) && FB_PopScene(engine));
    STEP(level, 0.25);
    assert_ptr_equal(FB_GetActiveScene(engine), title);

    assert_ok(FB_FadeToScene(level, NULL) && FB_DestroyScene(title));
    assert_ptr_equal(FB_GetActiveScene(engine), level);

    FB_Scene *lost = SCENE(engine, 0);
    assert_ok(FB_FadeToScene(lost, NULL) && FB_DestroyScene(lost));
    assert_fails(FB_Step(engine, 0.25), "scene to fade to has been destroyed");
    assert_ptr_equal(FB_GetActiveScene(engine), level);
    assert_fails(FB_FadeToScene(level, &(FB_FadeDef){ .sceneToDestroy = level }),
                 "cannot destroy the scene that it leads to");
}

/* Its data is the checkpoint of its start. */
static void start_again(FB_Scene *scene)
{
    assert_ok(FB_RestoreCheckpoint(scene, FB_GetSceneData(scene)));
}

static FB_Scene *spoilt_level(FB_Engine *engine, void (*Enter)(FB_Scene *scene))
{
    FB_Checkpoint *start = FB_CreateCheckpoint(engine);
    FB_Scene *level = SCENE(engine, .userData = start, .background = { 0, 200, 0, 255 }, .Enter = Enter);
    assert_ok(FB_SaveCheckpoint(level, start));
    SPAWN(level, .sprite = CORNER_SPRITE("red.png"));
    return level;
}

TEST(a_level_that_is_restored_under_the_cover_of_a_fade_still_fades_in)
{
    for (int onEnter = 0; onEnter < 2; onEnter++) {
        FB_Engine *engine = ENGINE(0);
        if (onEnter)
            SCENE(engine, 0);
        FB_Scene *level = spoilt_level(engine, onEnter ? start_again : NULL);
        assert_ok(FB_FadeToScene(level, &(FB_FadeDef){ .seconds = 4, .OnCovered = onEnter ? NULL : start_again }));
        STEP(level, 2);
        assert_color(drawn_pixel(level, 0, 0), 0);
        STEP(level, 1);
        assert_color(drawn_pixel(level, 0, 0), 0x006400);
    }
}

static void switch_to_data(FB_Scene *scene, double dt)
{
    (void)dt;
    assert_ok(FB_SwitchScene(*(FB_Scene **)FB_GetSceneData(scene)));
}

TEST(a_level_that_restores_itself_on_entering_is_never_drawn_as_it_was_left)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *level = NULL;
    SCENE(engine, .userData = &level, .Update = switch_to_data);
    level = spoilt_level(engine, start_again);
    STEP(level, 0.1);
    assert_color(drawn_pixel(level, 0, 0), 0x00C800);
}
