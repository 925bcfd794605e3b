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
    assert_fails(FB_FadeToScene(level, &(FB_FadeDef){ .destroy = level }), "cannot destroy the scene that it leads to");
}
