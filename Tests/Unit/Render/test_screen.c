/* Our software back end and a game's own SDL calls take turns on one picture. */
#include "Unit/Assets/holdings.h"
#include "Unit/Faults/pictures.h"

static const SDL_Color GREEN = { 0, 255, 0, 255 };

typedef enum DisplayKind { CALLERS_RENDERER, HEADLESS, OWN_WINDOW } DisplayKind;

static FB_Engine *engine_with(DisplayKind kind, int width, int height)
{
    use_unseen_windows();
    SDL_Renderer *renderer = kind == CALLERS_RENDERER ? stage_renderer(width, height) : NULL;
    return ENGINE(.width = width, .height = height, .renderer = renderer, .windowScale = kind == OWN_WINDOW,
                  .audio = FB_AUDIO_OFF);
}

static SDL_Renderer *renderer_of(FB_Scene *scene)
{
    return FB_GetRenderer(FB_GetSceneEngine(scene));
}

static void fill_with_sdl(FB_Scene *scene, SDL_Rect rect)
{
    SDL_SetRenderDrawColor(renderer_of(scene), 255, 255, 0, 255);
    SDL_RenderFillRect(renderer_of(scene), &rect);
}

static void fill_with_engine(FB_Scene *scene, SDL_FRect rect)
{
    assert_ok(FB_FillRect(FB_GetSceneEngine(scene), rect, GREEN));
}

typedef void LayerDraw(FB_Scene *scene, int layer, SDL_FPoint origin);

/* A red row lies under the layer's Draw, and a blue pixel at 3, 0 over it. */
static void assert_mixes(LayerDraw *draw, const char *picture)
{
    for (int kind = CALLERS_RENDERER; kind <= OWN_WINDOW; kind++) {
        FB_Scene *scene = SCENE(engine_with((DisplayKind)kind, 32, 32),
                                .renderLayers = &(FB_RenderLayerDef){ .Draw = draw }, .renderLayerCount = 1);
        SPAWN(scene, .sprite = CORNER_SPRITE("red.png"), .size = { 5, 1 });
        SPAWN(scene, .sprite = CORNER_SPRITE("blue.png"), .position = { 3, 0 }, .layer = 1);
        assert_draws(scene, picture);
    }
}

static void take_turns(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer, (void)origin;
    fill_with_sdl(scene, (SDL_Rect){ 1, 0, 3, 2 });
    fill_with_engine(scene, (SDL_FRect){ 2, 0, 2, 3 });
    fill_with_sdl(scene, (SDL_Rect){ 3, 2, 2, 1 });
}

TEST(sprites_rectangles_and_sdls_own_calls_land_in_the_order_they_were_made)
{
    assert_mixes(take_turns, "RYGBR. .YGG.. ..GYY.");
}

static void clip(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer, (void)origin;
    SDL_RenderSetClipRect(renderer_of(scene), &(SDL_Rect){ 1, -4, 2, 6 });
    fill_with_engine(scene, (SDL_FRect){ 0, 0, 3, 3 });
}

TEST(a_clip_rectangle_holds_for_rectangles_and_for_later_layers)
{
    assert_mixes(clip, "RGGRR. .GG... ......");
}

static void move_viewport(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer, (void)origin;
    SDL_RenderSetViewport(renderer_of(scene), &(SDL_Rect){ 1, 1, 2, 1 });
    fill_with_engine(scene, (SDL_FRect){ 1, 0, 1, 9 });
    SDL_RenderSetViewport(renderer_of(scene), NULL);
}

TEST(a_viewport_moves_and_bounds_a_rectangle)
{
    assert_mixes(move_viewport, "RRRBR. ..G... ......");
}

static void double_scale(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer, (void)origin;
    SDL_RenderSetScale(renderer_of(scene), 2, 2);
    fill_with_engine(scene, (SDL_FRect){ 1, 0, 1, 1 });
    SDL_RenderSetScale(renderer_of(scene), 1, 1);
}

TEST(the_renderers_scale_enlarges_a_rectangle)
{
    assert_mixes(double_scale, "RRGBR. ..GG.. ......");
}

static void draw_through_texture(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer, (void)origin;
    SDL_Renderer *renderer = renderer_of(scene);
    SDL_Texture *screen = SDL_GetRenderTarget(renderer);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, 32, 32);
    SDL_SetRenderTarget(renderer, texture);
    fill_with_engine(scene, (SDL_FRect){ 0, 0, 1, 1 });
    SDL_SetRenderTarget(renderer, screen);
    SDL_RenderCopy(renderer, texture, &(SDL_Rect){ 0, 0, 1, 1 }, &(SDL_Rect){ 1, 2, 1, 1 });
    SDL_DestroyTexture(texture);
}

TEST(a_rectangle_goes_to_the_games_own_render_target)
{
    assert_mixes(draw_through_texture, "RRRBR. ...... .G....");
}

static void draw_between_layers(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)origin;
    fill_with_sdl(scene, (SDL_Rect){ 100 * layer, 50, 300, 300 });
    FB_TextDef text = { .text = "Two lines\nof text", .position = { 90, 40 }, .shadow = true, .scale = layer };
    assert_ok(FB_DrawText(FB_GetSceneEngine(scene), &text));
}

/* The first layer is thick enough to be painted in bands. The others are sparse, so SDL's drawing shows through. */
static unsigned long long picture_of_crowd(DisplayKind kind)
{
    enum { WIDTH = 900, HEIGHT = 400 };
    FB_RenderLayerDef layers[] = { { .layer = 1, .Draw = draw_between_layers },
                                   { .layer = 2, .Draw = draw_between_layers, .sortByY = true } };
    FB_Scene *scene = SCENE(engine_with(kind, WIDTH, HEIGHT), .renderLayers = layers, .renderLayerCount = 2);
    uint64_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        FB_GameObjectDef def = { .sprite = { .file = "sheet.png", .srcRect = { i % 20, i % 23, 40, 41 } },
                                 .flip = (SDL_RendererFlip)(i % 4),
                                 .layer = i % 50 ? 1 : 2 + i / 50 % 2 };
        def.position.x = (float)random_below(&seed, WIDTH);
        def.position.y = (float)random_below(&seed, HEIGHT);
        FB_GameObject object = stage_object(scene, def);
        if (i % 5 == 0)
            FB_SetSpriteTint(object, (SDL_Color){ 255, 128, 7, 255 });
    }
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    if (kind != CALLERS_RENDERER)
        assert_int_equal(texture_bytes(FB_GetSceneEngine(scene)), 0);
    return hash_of_picture(renderer_of(scene));
}

TEST(a_crowd_with_text_between_its_layers_has_sdls_pixels_and_needs_no_texture)
{
    unsigned long long expected = picture_of_crowd(CALLERS_RENDERER);
    assert_int_equal(picture_of_crowd(HEADLESS), expected);
    assert_int_equal(picture_of_crowd(OWN_WINDOW), expected);
}
