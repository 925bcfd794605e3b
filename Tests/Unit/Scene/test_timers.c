#include "Support/stage.h"

#define TIMER(scene, ...) FB_StartTimer(scene, &(FB_TimerDef){ __VA_ARGS__ })
#define TWEEN(scene, ...) FB_StartTween(scene, &(FB_TweenDef){ __VA_ARGS__ })

static void ring(const FB_TimerEvent *timer)
{
    note("%s", (const char *)timer->userData);
}

TEST(a_timer_runs_out_on_the_exact_step_and_repeats_without_drift)
{
    FB_Scene *scene = STAGE(0);
    FB_TimerId once = TIMER(scene, .seconds = 0.5, .Callback = ring, .userData = "once");
    FB_TimerId again = TIMER(scene, .seconds = 0.26, .loop = true, .Callback = ring, .userData = "again");
    for (int i = 0; i < 29; i++)
        STEP(scene, 1.0 / 60);
    assert_notes("again");
    assert_near(FB_GetTimerTimeLeft(scene, once), 1.0 / 60);
    STEP(scene, 1.0 / 60);
    assert_notes("once");
    assert_near(FB_GetTimerTimeLeft(scene, once), 0);
    STEP(scene, 0.54);
    assert_notes("again, again, again");
    assert_ok(FB_StopTimer(scene, again) && FB_StopTimer(scene, once));
    STEP(scene, 1);
    assert_notes("");
}

TEST(a_timer_ends_with_its_owner_or_ends_it)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject bullet = SPAWN(scene, 0);
    assert_ok(TIMER(scene, .owner = bullet, .seconds = 1, .destroyWhenFinished = true));
    assert_ok(TIMER(scene, .owner = bullet, .seconds = 1, .Callback = ring, .userData = "too late"));
    FB_TimerId later = TIMER(scene, .owner = bullet, .seconds = 2, .Callback = ring, .userData = "later");
    STEP(scene, 1);
    assert_false(FB_IsAlive(bullet));
    SPAWN(scene, 0);
    assert_near(FB_GetTimerTimeLeft(scene, later), 0);
    STEP(scene, 2);
    assert_notes("");
    assert_fails(TIMER(scene, .owner = bullet, .seconds = 1), "destroyed");
    assert_fails(TIMER(SCENE(FB_GetSceneEngine(scene), .name = "other"), .owner = SPAWN(scene, 0)), "not of \"other\"");
    assert_fails(TIMER(scene, .loop = true), "more than 0 seconds");
}

static void start_many(const FB_TimerEvent *timer)
{
    for (int i = 0; i < 100; i++)
        assert_ok(TIMER(timer->scene, .Callback = i ? NULL : ring, .userData = "child"));
    FB_StopTimer(timer->scene, timer->id);
}

TEST(timers_that_a_callback_starts_wait_for_the_next_step)
{
    FB_Scene *scene = STAGE(0);
    assert_ok(TIMER(scene, .seconds = 0.1, .loop = true, .Callback = start_many));
    STEP(scene, 1);
    assert_notes("");
    STEP(scene, 0);
    assert_notes("child");
    assert_ok(TIMER(scene, .seconds = 1e-5, .loop = true));
    assert_fails(FB_Step(FB_GetSceneEngine(scene), 1), "limit of 10000 repeats");
}

TEST(each_ease_follows_its_curve_and_lands_exactly)
{
    static const float HALF_WAY[] = { 50, 25, 75, 50, 108.75F, 76.5625F };
    FB_Scene *scene = STAGE(0);
    for (FB_Ease ease = FB_EASE_LINEAR; ease <= FB_EASE_OUT_BOUNCE; ease++) {
        float value = 0;
        assert_ok(TWEEN(scene, .value = &value, .to.x = 100, .seconds = 2, .ease = ease));
        STEP(scene, 1);
        assert_near(value, HALF_WAY[ease]);
        STEP(scene, 1.5);
        assert_true(value == 100);
    }
}

TEST(a_tween_squashes_and_leans_the_picture_alone)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = SPAWN(scene, .sprite.file = "red.png");
    assert_ok(FB_SetSpriteScale(hero, 1.5F, 0.5F));
    assert_ok(TWEEN(scene, .owner = hero, .property = FB_TWEEN_SPRITE_SCALE, .to = { 1, 1 }, .seconds = 1));
    assert_ok(TWEEN(scene, .owner = hero, .property = FB_TWEEN_SPRITE_ROTATION, .to.x = 20, .seconds = 1));
    STEP(scene, 0.5);
    assert_point(FB_GetSpriteScale(hero), 1.25, 0.75);
    assert_near(FB_GetSpriteRotation(hero), 10);
    assert_point(FB_GetScale(hero), 1, 1);
    assert_near(FB_GetRotation(hero), 0);
}

TEST(a_tweened_platform_carries_its_rider_and_ends_a_tween_of_its_position)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject lift = SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { -20, 0, 40, 4 } });
    FB_GameObject rider = SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { -4, -8, 8, 8 }, .body = true });
    FB_TimerId before = TWEEN(scene, .owner = lift, .property = FB_TWEEN_POSITION, .to.x = -500, .seconds = 9);
    assert_ok(
        TWEEN(scene, .owner = lift, .property = FB_TWEEN_POSITION, .to = { 80, -40 }, .seconds = 1, .pingPong = true));
    STEP(scene, 0.5);
    assert_point(FB_GetPosition(rider), 40, -20);
    assert_near(FB_GetTimerTimeLeft(scene, before), 0);
    STEP(scene, 1.25);
    assert_point(FB_GetPosition(rider), 20, -10);
}

TEST(a_tweened_solid_pushes_a_body_and_a_tweened_trigger_passes_through_it)
{
    for (int trigger = 0; trigger <= 1; trigger++) {
        FB_Scene *scene = STAGE(0);
        FB_GameObject door =
            SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { -4, -8, 4, 16 }, .trigger = trigger });
        FB_GameObject body =
            SPAWN(scene, .position.x = 10, .collision = &(FB_CollisionDef){ .box = { 0, -4, 8, 8 }, .body = true });
        assert_ok(TWEEN(scene, .owner = door, .property = FB_TWEEN_POSITION, .to.x = 30, .seconds = 1));
        STEP(scene, 1);
        assert_point(FB_GetPosition(door), 30, 0);
        assert_point(FB_GetPosition(body), trigger ? 10 : 30, 0);
    }
}

TEST(a_tween_moves_each_property_and_can_go_back_and_forth)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject coin = SPAWN(scene, .sprite.file = "red.png", .position = { 10, 0 });
    assert_ok(TWEEN(scene, .owner = coin, .property = FB_TWEEN_POSITION, .to = { 20, 4 }, .seconds = 1,
                    .pingPong = true, .loop = true, .Callback = ring, .userData = "back"));
    assert_ok(TWEEN(scene, .owner = coin, .property = FB_TWEEN_SCALE, .to = { 3, 5 }, .seconds = 1));
    assert_ok(TWEEN(scene, .owner = coin, .property = FB_TWEEN_ROTATION, .to.x = 90, .seconds = 1));
    assert_ok(TWEEN(scene, .owner = coin, .property = FB_TWEEN_SPRITE_OFFSET, .to.y = -8, .seconds = 1));
    STEP(scene, 0.5);
    assert_point(FB_GetPosition(coin), 15, 2);
    assert_point(FB_GetScale(coin), 2, 3);
    assert_near(FB_GetRotation(coin), 45);
    assert_point(FB_GetSpriteOffset(coin), 0, -4);
    STEP(scene, 3.25);
    assert_notes("back");
    assert_point(FB_GetPosition(coin), 12.5, 1);

    FB_GameObject ghost = SPAWN(scene, .sprite = CORNER_SPRITE("green.png"));
    assert_ok(TWEEN(scene, .owner = ghost, .property = FB_TWEEN_TRANSPARENCY, .to.x = 1, .seconds = 1));
    STEP(scene, 0.25);
    assert_color(drawn_pixel(scene, 0, 0), 0x00BF00);
    assert_fails(TWEEN(scene, .owner = SPAWN(scene, 0), .property = FB_TWEEN_TRANSPARENCY, .seconds = 1),
                 "no Sprite component");
}

TEST(a_tween_takes_over_from_another_of_the_same_thing_as_it_begins)
{
    FB_Scene *scene = STAGE(0);
    float value = 0;
    assert_ok(TWEEN(scene, .value = &value, .to.x = 100, .seconds = 100, .Callback = ring, .userData = "slow"));
    assert_ok(TWEEN(scene, .value = &value, .to.x = 0, .seconds = 2, .delay = 10));
    STEP(scene, 10);
    assert_near(value, 10);
    STEP(scene, 1);
    assert_near(value, 5);
    STEP(scene, 1);
    STEP(scene, 100);
    assert_near(value, 0);
    assert_notes("");
}

static void note_dt(FB_Scene *scene, double dt)
{
    (void)scene;
    note("%g", dt);
}

TEST(a_passing_time_scale_returns_to_the_lasting_one)
{
    FB_Scene *scene = STAGE(.Update = note_dt);
    FB_TimerId timer = TIMER(scene, .seconds = 10);
    assert_ok(FB_SetTimeScale(scene, 0.5, 0) && FB_SetTimeScale(scene, 0, 1.5));
    assert_near(FB_GetTimeScale(scene), 0);
    for (int i = 0; i < 3; i++)
        STEP(scene, 1);
    assert_notes("0, 0.25, 0.5");
    assert_near(FB_GetTimeScale(scene), 0.5);
    assert_near(FB_GetSceneTime(scene), 0.75);
    assert_near(FB_GetTimerTimeLeft(scene, timer), 9.25);
    assert_fails(FB_SetTimeScale(scene, -1, 0), "time scale of -1");
}

static void play_with_everything(const FB_TimerEvent *timer)
{
    FB_Scene *scene = timer->scene;
    float random = (float)FB_Random(scene);
    FB_GameObject spark = SPAWN(scene, 0);
    assert_ok(TWEEN(scene, .owner = spark, .property = FB_TWEEN_POSITION, .to.x = 99 * random, .seconds = random,
                    .destroyWhenFinished = true));
    assert_ok(TWEEN(scene, .value = FB_GetSceneData(scene), .to.x = random, .seconds = 1, .delay = random));
    assert_ok(FB_SetTimeScale(scene, random, 0.05) && FB_ShakeCamera(scene, 4 * random, 0.3));
    assert_ok(FB_FollowWithCamera(scene, &(FB_FollowDef){ .target = spark, .smoothing = 0.1, .glide = true }));
    assert_ok(random > 0.2F || FB_FadeToScene(scene, &(FB_FadeDef){ .seconds = 0.1 }));
}

TEST(timers_tweens_scales_fades_and_the_camera_play_the_same_again)
{
    enum { SPAN = 7, TEXT_SIZE = 8192 };
    static char first[TEXT_SIZE];
    static char second[TEXT_SIZE];
    FB_Scene *scene = SCENE(ENGINE(.drawBetweenSteps = true), .dataSize = sizeof(float));
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(engine);
    assert_ok(TIMER(scene, .seconds = 0.07, .loop = true, .Callback = play_with_everything));
    for (int round = 0; round < 40; round++) {
        assert_ok(FB_SaveCheckpoint(scene, checkpoint));
        for (int i = 0; i < SPAN; i++)
            assert_ok(FB_Step(engine, 1.0 / 60) && FB_DrawBetweenSteps(engine, 0.3));
        FB_DescribeScene(scene, first, TEXT_SIZE);
        assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
        for (int i = 0; i < SPAN; i++)
            STEP(scene, 1.0 / 60);
        FB_DescribeScene(scene, second, TEXT_SIZE);
        assert_string_equal(first, second);
    }
    assert_contains(first, "tween from", "camera follows", "shake of");
}
