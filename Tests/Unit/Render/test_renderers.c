/* Drawing on a renderer that the game brings. */
#include "Support/gpu.h"
#include "Support/stage.h"

enum { SIDE = 64 };

static void destroy_painter(void *painter)
{
    FB_DestroyPainter(painter);
}

TEST(the_callers_renderer_is_not_cleared_and_keeps_its_state)
{
    SDL_Renderer *renderer = stage_renderer(SIDE, SIDE);
    SDL_SetRenderDrawColor(renderer, 255, 255, 0, 77);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_MOD);
    SDL_RenderSetClipRect(renderer, &(SDL_Rect){ 0, 0, 2, 9 });
    FB_Engine *engine = ENGINE(.renderer = renderer, .audio = FB_AUDIO_OFF);
    FB_Scene *scene = SCENE(engine, .background = { 255, 255, 255, 255 });
    SPAWN(scene, .sprite = CORNER_SPRITE("quad.png"), .position = { 1, 0 });
    assert_draws(scene, "YRY YBY YYY");
    SDL_Color color;
    SDL_BlendMode mode;
    SDL_Rect clip;
    SDL_GetRenderDrawColor(renderer, &color.r, &color.g, &color.b, &color.a);
    SDL_GetRenderDrawBlendMode(renderer, &mode);
    SDL_RenderGetClipRect(renderer, &clip);
    assert_true(color.r == 255 && color.b == 0 && color.a == 77 && mode == SDL_BLENDMODE_MOD && clip.w == 2);
}

TEST(textures_are_made_again_after_the_device_is_reset)
{
    FB_Scene *scene = SCENE(ENGINE(.renderer = stage_renderer(SIDE, SIDE), .audio = FB_AUDIO_OFF), 0);
    SPAWN(scene, .sprite = CORNER_SPRITE("quad.png"));
    assert_draws(scene, "RG BW");
    assert_draws(scene, "RG BW");
    FB_HandleEvent(FB_GetSceneEngine(scene), &(SDL_Event){ .type = SDL_RENDER_DEVICE_RESET });
    int held = held_block_count();
    assert_draws(scene, "RG BW");
    assert_true(held_block_count() > held);
}

TEST(an_image_that_joins_a_page_leaves_flipped_ones_as_they_were)
{
    FB_Scene *scene = STAGE(0);
    SPAWN(scene, .sprite.file = "quad.png", .position = { 1, 1 }, .flip = SDL_FLIP_VERTICAL);
    assert_draws(scene, "BW. RG.");
    SPAWN(scene, .sprite = CORNER_SPRITE("sheet.png"), .position = { 2, 0 });
    assert_draws(scene, "BWW RGW");
}

TEST(an_animator_draws_on_any_number_of_renderers_with_no_engine)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 2, .isDefault = true);
    FB_Animator *animator = animator_of(set);
    assert_ok(FB_StepAnimator(animator, 0.1) && FB_FlipAnimator(animator, SDL_FLIP_HORIZONTAL));
    for (int i = 0; i < 2; i++) {
        SDL_Renderer *renderer = stage_renderer(SIDE, SIDE);
        FB_Painter *painter = FB_CreatePainter(renderer);
        defer(destroy_painter, painter);
        assert_ok(FB_DrawAnimator(
            painter, animator, &(FB_DrawDef){ .position = { 9, 0 }, .scale = { 2, 2 }, .tint = { 255, 255, 0, 255 } }));
        assert_picture(renderer, ".????????YYYYYYYY.");
        assert_color(renderer_pixel(renderer, 1, 7), cell_color(1));
    }
}

TEST(with_no_display_a_window_is_refused_rather_than_run_unseen)
{
    overlook_leaks();
    stage_hint("SDL_VIDEODRIVER", "");
    if (FB_HasDisplay())
        skip();
    assert_fails(FB_CreateEngine(NULL), "cannot open a window");
}

/* More sprites than one batch holds, at fractional places, in every flip, tinted and flashing. */
static void draw_a_crowd(SDL_Renderer *renderer, uint32_t *pixels)
{
    FB_Scene *scene = SCENE(ENGINE(.renderer = renderer, .audio = FB_AUDIO_OFF), 0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 60, .isDefault = true);
    uint64_t seed = 1;
    for (int i = 0; i < 2300; i++) {
        SDL_FPoint at = { (float)random_below(&seed, 4 * SIDE) / 4, (float)random_below(&seed, 4 * SIDE) / 4 };
        FB_GameObject object = SPAWN(scene, .animationSet = set, .position = at, .flip = (SDL_RendererFlip)(i % 4));
        FB_SeekAnimation(object, i % 60);
        if (i % 7)
            FB_SwapSprite(object, &(FB_SpriteData){ .file = "quad.png" });
        if (i % 5 == 0)
            FB_SetSpriteTint(object, (SDL_Color){ 255, 128, 0, 255 });
        if (i % 11 == 0 && i % 7 && at.x > 4 && at.y > 4 && at.x < SIDE - 4 && at.y < SIDE - 4)
            FB_SetScale(object, 2, -3);
        if (i > 2290)
            FB_FlashSprite(object, (SDL_Color){ 0, 255, 255, 255 }, 1);
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    assert_ok(FB_DrawText(FB_GetSceneEngine(scene), &(FB_TextDef){ .text = "2 - 0", .shadow = true }));
    assert_ok(FB_FillRect(FB_GetSceneEngine(scene), (SDL_FRect){ 0, 50, 20, 9 }, (SDL_Color){ 0, 0, 255, 128 }));
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels, SIDE * 4), 0);
}

TEST(batches_on_opengl_give_the_software_renderers_pixels)
{
    static uint32_t batched[SIDE * SIDE];
    static uint32_t copied[SIDE * SIDE];
    draw_a_crowd(opengl_renderer(SIDE, SIDE), batched);
    draw_a_crowd(stage_renderer(SIDE, SIDE), copied);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (!is_near_color(batched[i], copied[i]))
            fail_at(__FILE__, __LINE__, "pixel %d, %d is %08X, not %08X", i % SIDE, i / SIDE, batched[i], copied[i]);
}
