#include "Support/stage.h"

#define FOLLOW(scene, ...) assert_ok(FB_FollowWithCamera(scene, &(FB_FollowDef){ __VA_ARGS__ }))

static float speed;

static void run(FB_GameObject self, double dt)
{
    FB_SetPosition(self, FB_GetPosition(self).x + speed * (float)dt, 0);
}

static const FB_CharacterClass RUNNER = { .name = "Runner",
                                          .defaultSprite = { .file = "red.png", .pivot.anchor = FB_ANCHOR_TOP_LEFT },
                                          .Update = run };

static int drawnOrigin;
static float drawnRunner;

static void note_drawing(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer;
    drawnOrigin = (int)origin.x;
    drawnRunner = FB_GetPosition(FB_FindGameObject(scene, "runner")).x;
}

static FB_GameObject make_runner(float pixelsASecond)
{
    speed = pixelsASecond;
    FB_Scene *scene = SCENE(ENGINE(.width = 64, .height = 2, .drawBetweenSteps = true),
                            .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .Draw = note_drawing }));
    return SPAWN(scene, .name = "runner", .characterClass = &RUNNER);
}

static int red_column(FB_Engine *engine, double fraction)
{
    uint32_t pixels[2][64];
    assert_ok(FB_DrawBetweenSteps(engine, fraction));
    SDL_RenderReadPixels(FB_GetRenderer(engine), NULL, SDL_PIXELFORMAT_ARGB8888, pixels, sizeof pixels[0]);
    for (int x = 0; x < 64; x++)
        if (((pixels[0][x] | pixels[1][x]) & 0xFFFFFF) == 0xFF0000)
            return x;
    return -1;
}

TEST(the_camera_waits_in_its_dead_zone_and_stays_within_its_bounds)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = SPAWN(scene, .position = { 50, 50 });
    FOLLOW(scene, .target = hero, .offset = { 0, -4 }, .deadZone = { 10, 0 }, .bounds = { 0, 0, 100, 100 });
    assert_point(FB_GetCamera(scene).position, 34, 30);
    assert_ok(FB_SetPosition(hero, 55, 51));
    STEP(scene, 0.01);
    assert_point(FB_GetCamera(scene).position, 34, 31);
    assert_ok(FB_SetPosition(hero, 58, 999));
    STEP(scene, 0.01);
    assert_point(FB_GetCamera(scene).position, 37, 68);

    assert_ok(FB_SetCamera(scene, (FB_Camera){ .zoom = 2 }));
    STEP(scene, 0.01);
    assert_point(FB_GetCamera(scene).position, 45, 84);
    assert_ok(FB_SetCamera(scene, (FB_Camera){ .zoom = 0.25F }));
    STEP(scene, 0.01);
    assert_ok(FB_DestroyGameObject(hero));
    STEP(scene, 0.01);
    assert_point(FB_GetCamera(scene).position, -14, -14);
}

TEST(a_smooth_camera_trails_by_its_seconds_at_any_rate_of_steps)
{
    for (int rate = 30; rate <= 240; rate *= 2) {
        FB_GameObject runner = make_runner(100);
        FB_Scene *scene = FB_GetScene(runner);
        FOLLOW(scene, .target = runner, .smoothing = 0.1);
        for (int i = 0; i < 2 * rate; i++)
            STEP(scene, 1.0 / rate);
        assert_near(FB_GetCamera(scene).position.x, 200 - 10 - 32);
    }
}

/* As he gathers speed away from the camera, he may only draw ahead on the screen, and the scenery only fall behind. */
static void watch_a_run(uint64_t seed)
{
    int way = seed % 2 ? 1 : -1;
    FB_GameObject runner = make_runner((float)(way * (7 + random_below(&seed, 1200))) / 10);
    FB_Engine *engine = FB_GetEngine(runner);
    FOLLOW(FB_GetScene(runner), .target = runner, .deadZone.x = (float)random_below(&seed, 3) * 4.5F,
           .smoothing = random_below(&seed, 3) * 0.063);
    int drawingsInAStep = 1 + random_below(&seed, 3);
    int lastColumn = red_column(engine, 1);
    int lastOrigin = drawnOrigin;
    for (int i = 0; i < 90 * drawingsInAStep; i++) {
        if (i % drawingsInAStep == 0)
            assert_ok(FB_Step(engine, 1.0 / 60));
        int column = red_column(engine, (i % drawingsInAStep + 1.0) / drawingsInAStep);
        if (column < 0 || (column - lastColumn) * way < 0 || (drawnOrigin - lastOrigin) * way > 0)
            fail_at(__FILE__, __LINE__,
                    "at %g a second, in drawing %d of %d a step, he went from %d to %d, and the scenery from %d to %d",
                    speed, i, drawingsInAStep, lastColumn, column, lastOrigin, drawnOrigin);
        lastColumn = column;
        lastOrigin = drawnOrigin;
    }
}

TEST(neither_the_hero_nor_the_scenery_ever_shivers)
{
    for_each_seed(60, watch_a_run);
}

TEST(a_shake_moves_only_the_picture_and_dies_away_during_a_hit_stop)
{
    FB_GameObject runner = make_runner(0);
    FB_Scene *scene = FB_GetScene(runner);
    assert_ok(FB_SetTimeScale(scene, 0, 0) && FB_ShakeCamera(scene, 6, 1) && FB_ShakeCamera(scene, 1, 100));
    int widest[2] = { 0, 0 };
    for (int i = 0; i < 60; i++) {
        STEP(scene, 1.0 / 60);
        assert_ok(FB_Draw(FB_GetEngine(runner)));
        widest[i / 30] = SDL_max(widest[i / 30], abs(drawnOrigin));
        assert_point(FB_GetCamera(scene).position, 0, 0);
    }
    assert_in_range(widest[0], 4, 6);
    assert_in_range(widest[1], 1, 3);
    assert_int_equal(drawnOrigin, 0);
}

TEST(a_drawing_between_steps_shows_part_of_the_move_and_changes_nothing)
{
    FB_GameObject runner = make_runner(8);
    FB_Engine *engine = FB_GetEngine(runner);
    FB_Scene *scene = FB_GetScene(runner);
    FB_GameObject hat = SPAWN(scene, .sprite = CORNER_SPRITE("green.png"), .position = { 1, 0 });
    assert_ok(FB_Attach(hat, runner, NULL) && FB_Step(engine, 1));
    assert_ok(FB_DrawBetweenSteps(engine, 0.25));
    assert_picture(FB_GetRenderer(engine), "..RG......");
    assert_near(drawnRunner, 2);
    assert_point(FB_GetWorldPosition(hat), 9, 0);

    assert_ok(FB_PushScene(SCENE(engine, 0)) && FB_Step(engine, 1));
    assert_int_equal(red_column(engine, 0.25), 8);
    speed = 40;
    assert_ok(FB_PopScene(engine) && FB_Step(engine, 1));
    assert_int_equal(red_column(engine, 0.25), 48);
    assert_fails(FB_DrawBetweenSteps(ENGINE(0), 0.5), "set drawBetweenSteps");
}
