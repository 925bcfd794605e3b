/* On a renderer that is lent with a scale, a viewport or a logical size, the logical screen is where those put it. */
#include "Support/artwork.h"
#include "Support/gpu.h"
#include "Support/stage.h"

enum { WINDOW_WIDTH = 22, WINDOW_HEIGHT = 12 };

static FB_Engine *engine_with_quad(SDL_Renderer *renderer)
{
    FB_Engine *engine = ENGINE(.renderer = renderer, .width = 3, .height = 3, .audio = FB_AUDIO_OFF);
    SPAWN(SCENE(engine, 0), .sprite = CORNER_SPRITE("quad.png"), .position = { 1, 1 });
    return engine;
}

/* Through SDL's queue, which converts the event itself where there is a logical size. */
static SDL_FPoint mouse_after_moving_to(FB_Engine *engine, int x, int y)
{
    uint32_t window = SDL_GetWindowID(SDL_RenderGetWindow(FB_GetRenderer(engine)));
    SDL_PushEvent(&(SDL_Event){ .motion = { SDL_MOUSEMOTION, .windowID = window, .x = x, .y = y } });
    for (SDL_Event event; SDL_PollEvent(&event);)
        FB_HandleEvent(engine, &event);
    return FB_GetMousePosition(engine);
}

static const char *recorded_picture(FB_Engine *engine)
{
    SDL_SetRenderDrawColor(FB_GetRenderer(engine), 0, 0, 255, 255);
    SDL_RenderClear(FB_GetRenderer(engine));
    assert_ok(FB_StartRecording(engine, scratch_path("out.gif"), 1) && FB_Draw(engine) && FB_StopRecording(engine));
    return text_of_picture(read_image("out.gif"));
}

static void scale_and_move(SDL_Renderer *renderer)
{
    SDL_RenderSetScale(renderer, 4, 2);
    SDL_RenderSetViewport(renderer, &(SDL_Rect){ 2, 1, 3, 3 });
}

TEST(the_mouse_and_a_recording_follow_a_scale_and_a_viewport)
{
    SDL_Renderer *renderer = opengl_renderer(WINDOW_WIDTH, WINDOW_HEIGHT);
    FB_Engine *engine = engine_with_quad(renderer);
    mouse_after_moving_to(engine, 0, 0);
    scale_and_move(renderer);
    assert_point(mouse_after_moving_to(engine, 14, 6), 1.5, 2);
    assert_string_equal(recorded_picture(engine), "BBB/BRG/BBW");

    /* As for the host's own menus. */
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderSetViewport(renderer, NULL);
    assert_point(mouse_after_moving_to(engine, 4, 8), -1, 3);
}

TEST(the_mouse_and_a_recording_follow_a_logical_size)
{
    SDL_Renderer *renderer = opengl_renderer(WINDOW_WIDTH, WINDOW_HEIGHT);
    SDL_RenderSetLogicalSize(renderer, 3, 3);
    FB_Engine *engine = engine_with_quad(renderer);
    assert_point(mouse_after_moving_to(engine, 9, 8), 1, 2);
    assert_string_equal(recorded_picture(engine), "BBB/BRG/BBW");
    assert_point(mouse_after_moving_to(engine, 13, 4), 2, 1);
}

TEST(a_recording_of_the_hosts_target_follows_its_scale_and_viewport)
{
    SDL_Renderer *renderer = stage_renderer(2, 2);
    SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                                    WINDOW_WIDTH, WINDOW_HEIGHT));
    scale_and_move(renderer);
    assert_string_equal(recorded_picture(engine_with_quad(renderer)), "BBB/BRG/BBW");
    SDL_SetRenderTarget(renderer, NULL); /* or SDL leaks */
}

TEST(what_lies_outside_the_hosts_window_is_recorded_as_black)
{
    SDL_Renderer *renderer = stage_renderer(16, 6);
    scale_and_move(renderer);
    assert_string_equal(recorded_picture(engine_with_quad(renderer)), "BBK/BRK/KKK");
}

TEST(a_host_that_has_it_draw_on_a_texture_converts_the_mouse_itself)
{
    SDL_Renderer *renderer = opengl_renderer(WINDOW_WIDTH, WINDOW_HEIGHT);
    FB_Engine *engine = engine_with_quad(renderer);
    SDL_RenderSetScale(renderer, 3, 3);
    SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, 3, 3);
    assert_ok(SDL_SetRenderTarget(renderer, target) == 0 && FB_Draw(engine));
    SDL_SetRenderTarget(renderer, NULL);
    assert_point(mouse_after_moving_to(engine, 2, 1), 2, 1);
}
