#include "Support/stage.h"

TEST(a_filling_fit_uses_the_whole_window_and_the_mouse_follows)
{
    stage_hint("SDL_VIDEODRIVER", "dummy");
    stage_hint(SDL_HINT_RENDER_DRIVER, "software");
    stage_hint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    FB_Engine *engine =
        ENGINE(.windowScale = 1, .width = 4, .height = 2, .audio = FB_AUDIO_OFF, .fit = FB_FIT_LETTERBOX);
    FB_Scene *scene = SCENE(engine, .background = { 0, 0, 255, 255 });
    SPAWN(scene, .sprite = CORNER_SPRITE("red.png"), .size = { 2, 2 });
    SDL_SetWindowSize(SDL_RenderGetWindow(FB_GetRenderer(engine)), 8, 3);
    assert_draws(scene, ".RRRBBB. .RRRBBB. .RRRBBB.");
    FB_HandleEvent(engine, &(SDL_Event){ .motion = { SDL_MOUSEMOTION, .x = 4, .y = 3 } });
    assert_point(FB_GetMousePosition(engine), 2, 2);

    assert_ok(FB_SetFullscreen(engine, true) && FB_IsFullscreen(engine) && FB_Draw(engine));
    assert_ok(FB_SetFullscreen(engine, false) && !FB_IsFullscreen(engine));
    assert_fails(FB_SetFullscreen(ENGINE(0), true), "no window");
}
