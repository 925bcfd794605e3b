/* FB_Run and FB_Draw in a window, on a clock that moves only as the loop sleeps. test_survival.py has the real game. */
#include "Support/interposing.h"

#include "Support/lost_textures.h"
#include "Unit/Faults/pictures.h"
#include "Unit/Faults/samples.h"

static struct {
    bool running;
    double seconds;
    int idleReadings; /* since the loop last slept */
    bool minimised, drawingFails;
    int steps, frames, stepsInFrame, mostStepsInFrame;
    void (*Script)(FB_Engine *engine);
} loop;

Uint64 SDL_GetPerformanceCounter(void)
{
    FIND_REAL(SDL_GetPerformanceCounter);
    if (loop.running && ++loop.idleReadings > 1000)
        fail_at(__FILE__, __LINE__, "the loop spins");
    return loop.running ? (Uint64)(loop.seconds * (double)SDL_GetPerformanceFrequency()) : Real();
}

void SDL_Delay(Uint32 ms)
{
    FIND_REAL(SDL_Delay);
    if (!loop.running) {
        Real(ms);
    } else if (ms) {
        loop.seconds += ms / 1000.0;
        loop.idleReadings = 0;
    }
}

Uint32 SDL_GetWindowFlags(SDL_Window *window)
{
    FIND_REAL(SDL_GetWindowFlags);
    return Real(window) | (loop.minimised ? SDL_WINDOW_MINIMIZED : 0U);
}

int SDL_SetRenderTarget(SDL_Renderer *renderer, SDL_Texture *texture)
{
    FIND_REAL(SDL_SetRenderTarget);
    return loop.drawingFails ? SDL_SetError("the device is lost") : Real(renderer, texture);
}

static void count_step(FB_Scene *scene, double dt)
{
    (void)dt;
    loop.steps++;
    loop.stepsInFrame++;
    loop.mostStepsInFrame = SDL_max(loop.mostStepsInFrame, loop.stepsInFrame);
    loop.Script(FB_GetSceneEngine(scene));
}

static void count_frame(FB_Scene *scene)
{
    (void)scene;
    loop.frames++;
    loop.stepsInFrame = 0;
}

static void end_mishaps(void *unused)
{
    (void)unused;
    loop.running = loop.minimised = loop.drawingFails = false;
    track_textures(false);
}

static FB_Engine *windowed_engine(void)
{
    use_unseen_windows();
    SDL_zero(loop);
    FB_Engine *engine = ENGINE(.windowScale = 3, .audio = FB_AUDIO_OFF);
    defer(end_mishaps, NULL);
    return engine;
}

static bool run_with(void (*Script)(FB_Engine *engine))
{
    FB_Engine *engine = windowed_engine();
    SCENE(engine, .Update = count_step, .Draw = count_frame);
    loop.Script = Script;
    loop.running = true;
    return FB_Run(engine);
}

static void stall_for_a_minute(FB_Engine *engine)
{
    if (loop.steps == 60)
        loop.seconds += 60;
    if (loop.seconds >= 62)
        FB_Quit(engine);
}

TEST(a_stall_of_a_minute_is_skipped_and_not_raced_through)
{
    assert_ok(run_with(stall_for_a_minute));
    assert_in_range(loop.steps, 120, 124);
    assert_int_equal(loop.mostStepsInFrame, 1);
}

static void minimise_for_a_second(FB_Engine *engine)
{
    loop.minimised = loop.steps > 10 && loop.steps <= 70;
    if (loop.steps == 81)
        FB_Quit(engine);
}

TEST(a_minimised_window_sleeps_between_steps_and_draws_nothing)
{
    assert_ok(run_with(minimise_for_a_second));
    assert_int_equal(loop.frames, 20);
    assert_in_range(loop.seconds * 60, 79, 80);
}

static void lose_the_device_twice(FB_Engine *engine)
{
    loop.drawingFails = loop.steps % 200 > 10;
    if (loop.steps == 411)
        FB_Quit(engine);
}

TEST(the_loop_waits_for_a_lost_device_to_come_back)
{
    assert_ok(run_with(lose_the_device_twice));
    assert_int_equal(loop.frames, 32);
    assert_contains(logged_text(), "the device is lost");
}

static void lose_the_device_for_good(FB_Engine *engine)
{
    /* Frames that take several steps each, after a stall. */
    loop.seconds += loop.steps == 1 ? 30 : (loop.steps % 4 == 0) / 20.0;
    loop.drawingFails = true;
    if (loop.seconds > 90)
        FB_Quit(engine);
}

TEST(the_loop_gives_up_on_a_device_that_never_comes_back)
{
    assert_fails(run_with(lose_the_device_for_good), "cannot draw: the device is lost");
    assert_in_range(loop.seconds * 10, 395, 405);
}

static void take_a_millisecond(FB_Engine *engine)
{
    (void)engine;
    loop.seconds += 0.001;
}

static void quit_before_step_61(FB_Engine *engine, void *userData)
{
    int *calls = userData;
    assert_int_equal(*calls, loop.steps);
    assert_fails(FB_RunFrame(engine, NULL), "FB_RunFrame cannot be called from");
    if (++*calls == 61)
        FB_Quit(engine);
}

TEST(a_hosts_loop_keeps_the_pace_and_hears_of_each_step)
{
    FB_Engine *engine = windowed_engine();
    SCENE(engine, .Update = count_step, .Draw = count_frame);
    loop.Script = take_a_millisecond;
    loop.running = true;
    int calls = 0;
    FB_RunLoop host = { .BeforeStep = quit_before_step_61, .userData = &calls };
    assert_ok(FB_RunFrame(engine, &host));
    assert_int_equal(host.steps, 1);

    /* The host itself takes the time of two steps. */
    loop.seconds += 2.0 / 60;
    assert_ok(FB_RunFrame(engine, &host));
    assert_int_equal(host.steps, 3);
    assert_in_range(host.secondsStepping * 1e6, 2990, 3010);
    assert_true(host.secondsDrawing == 0);

    while (!FB_WantsToQuit(engine))
        assert_ok(FB_RunFrame(engine, &host));
    assert_int_equal(loop.steps, 60);
    assert_int_equal(loop.frames, 58);
    assert_in_range(loop.seconds * 1000, 998, 1001);
}

static FB_Font *font;
static bool resetsWhileDrawing;

static void write_on_scene(FB_Scene *scene)
{
    FB_Engine *engine = FB_GetSceneEngine(scene);
    assert_ok(FB_DrawText(engine, &(FB_TextDef){ .text = "A", .position = { 10, 20 } }) &&
              FB_DrawText(engine, &(FB_TextDef){ .text = "B", .position = { 20, 16 }, .font = font }) &&
              FB_FillRect(engine, (SDL_FRect){ 0, 28, 4, 4 }, (SDL_Color){ 0, 255, 0, 255 }));
    if (resetsWhileDrawing)
        FB_HandleEvent(engine, &(SDL_Event){ .type = SDL_RENDER_DEVICE_RESET });
}

static unsigned long long picture_of(FB_Engine *engine)
{
    SDL_SetRenderDrawColor(FB_GetRenderer(engine), 0, 0, 0, 255);
    SDL_RenderClear(FB_GetRenderer(engine));
    assert_ok(FB_Draw(engine));
    return hash_of_picture(FB_GetRenderer(engine));
}

static void lose_the_device(FB_Engine *engine, bool drawsFromTextures)
{
    track_textures(true);
    font = FB_LoadFont(engine, system_font(), 12);
    FB_Scene *scene = SCENE(engine, .Draw = write_on_scene);
    SPAWN(scene, .sprite = CORNER_SPRITE("quad.png"));
    SPAWN(scene, .sprite.file = "quad.png", .position = { 5, 5 }, .flip = SDL_FLIP_HORIZONTAL);
    unsigned long long picture = picture_of(engine);

    spoil_textures(true);
    FB_HandleEvent(engine, &(SDL_Event){ .type = SDL_RENDER_TARGETS_RESET });
    assert_int_equal(picture_of(engine), picture);

    spoil_textures(false);
    assert_true(lost_texture_count() > 0);
    assert_int_equal(picture_of(engine) != picture, drawsFromTextures);
    FB_HandleEvent(engine, &(SDL_Event){ .type = SDL_RENDER_DEVICE_RESET });
    assert_int_equal(lost_texture_count(), 0);
    assert_int_equal(picture_of(engine), picture);

    /* A Draw callback can read events too, as a loading screen's does. */
    spoil_textures(false);
    resetsWhileDrawing = true;
    picture_of(engine);
    resetsWhileDrawing = false;
    assert_int_equal(picture_of(engine), picture);
    assert_int_equal(lost_texture_count(), 0);
}

TEST(the_scaled_screen_comes_back_after_a_reset)
{
    lose_the_device(windowed_engine(), false);
}

TEST(sprites_and_text_come_back_after_a_reset)
{
    FB_Engine *engine = LENT_ENGINE(.audio = FB_AUDIO_OFF);
    defer(end_mishaps, NULL);
    lose_the_device(engine, true);
}
