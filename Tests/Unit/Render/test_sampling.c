/* Random pictures, stretched, turned and tinted by each software painter, against plain calls to SDL's renderer. */
#include "App/engine.h"
#include "Unit/Faults/pictures.h"

enum { WIDTH = 540, HEIGHT = 40, PIXELS = WIDTH * HEIGHT, LONGEST_SIDE = 40 };

static const SDL_Color BACKGROUND = { 200, 90, 30, 255 };

typedef struct Trial {
    SDL_Surface *pixels;
    AlphaKind alpha;
    SDL_FRect to;
    SDL_FPoint center;
    DrawStyle style;
} Trial;

static SDL_Color random_color(uint64_t *seed, AlphaKind alpha)
{
    int bits = random_below(seed, 1 << 24);
    SDL_Color color = { (Uint8)bits, (Uint8)(bits >> 8), (Uint8)(bits >> 16), 255 };
    if (alpha != ALPHA_OPAQUE)
        color.a = (Uint8)(alpha == ALPHA_ANY ? random_below(seed, 256) : 255 * random_below(seed, 2));
    return color;
}

/* Some have a clear first column and row. */
static SDL_Surface *random_picture(uint64_t *seed, AlphaKind alpha)
{
    int width = 1 + random_below(seed, LONGEST_SIDE);
    SDL_Surface *pixels = fb_create_surface(width, 1 + random_below(seed, LONGEST_SIDE));
    int margin = random_below(seed, 2);
    for (int y = margin; y < pixels->h; y++)
        for (int x = margin; x < pixels->w; x++)
            fb_pixel_row(pixels, y)[x] = random_color(seed, alpha);
    return pixels;
}

static float random_angle(uint64_t *seed)
{
    int kind = random_below(seed, 4);
    if (kind < 2)
        return 0;
    return kind == 2 ? (float)(90 * random_below(seed, 12) - 450) : (float)random_below(seed, 8000) / 7 - 500;
}

static Trial random_trial(uint64_t *seed)
{
    Trial trial = { .alpha = (AlphaKind)random_below(seed, 3) };
    trial.pixels = random_picture(seed, trial.alpha);
    SDL_Point size = { trial.pixels->w, trial.pixels->h };
    int longest = random_below(seed, 6) ? 70 : 700;
    if (random_below(seed, 4)) {
        size.x = 1 + random_below(seed, longest);
        size.y = 1 + random_below(seed, longest / 2);
    }
    trial.to = (SDL_FRect){ .w = (float)size.x, .h = (float)size.y };
    trial.to.x = (float)(random_below(seed, WIDTH + size.x) - size.x);
    trial.to.y = (float)(random_below(seed, HEIGHT + size.y) - size.y);
    trial.center.x = (float)random_below(seed, 4 * size.x) / 4;
    trial.center.y = (float)random_below(seed, 4 * size.y) / 4;

    DrawStyle *style = &trial.style;
    style->position = (SDL_FPoint){ trial.to.x + trial.center.x, trial.to.y + trial.center.y };
    style->scale = fb_flip_signs((unsigned)random_below(seed, 4));
    style->rotation = random_angle(seed);
    style->color = random_below(seed, 2) ? WHITE : random_color(seed, random_below(seed, 2) ? ALPHA_ANY : ALPHA_OPAQUE);
    style->additive = random_below(seed, 6) == 0;
    style->solid = random_below(seed, 6) == 0;
    return trial;
}

static void clear(SDL_Renderer *renderer)
{
    SDL_SetRenderDrawColor(renderer, BACKGROUND.r, BACKGROUND.g, BACKGROUND.b, 255);
    SDL_RenderClear(renderer);
}

static void read_picture(SDL_Renderer *renderer, uint32_t picture[PIXELS])
{
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, picture, WIDTH * 4), 0);
}

static void draw_with_sdl(SDL_Renderer *renderer, const Trial *trial, uint32_t picture[PIXELS])
{
    const DrawStyle *style = &trial->style;
    SDL_Point size = { trial->pixels->w, trial->pixels->h };
    uint32_t flipped[LONGEST_SIDE][LONGEST_SIDE];
    for (int y = 0; y < size.y; y++) {
        const SDL_Color *row = fb_pixel_row(trial->pixels, style->scale.y < 0 ? size.y - 1 - y : y);
        for (int x = 0; x < size.x; x++)
            flipped[y][x] = fb_argb_of(row[style->scale.x < 0 ? size.x - 1 - x : x]) | (style->solid ? 0xFFFFFF : 0);
    }
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, 0, size.x, size.y);
    SDL_UpdateTexture(texture, NULL, flipped, sizeof *flipped);
    SDL_SetTextureBlendMode(texture, style->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(texture, style->color.r, style->color.g, style->color.b);
    SDL_SetTextureAlphaMod(texture, style->color.a);
    clear(renderer);
    SDL_RenderCopyExF(renderer, texture, NULL, &trial->to, style->rotation, &trial->center, SDL_FLIP_NONE);
    read_picture(renderer, picture);
    SDL_DestroyTexture(texture);
}

static void draw_with_painter(FB_Engine *engine, const Trial *trial, uint32_t picture[PIXELS])
{
    Atlas atlas = { .side = 128 };
    Cutout cutout;
    assert_ok(fb_add_to_atlas(&atlas, trial->pixels, trial->pixels->clip_rect, false, &cutout));
    SDL_FRect box = { -trial->center.x, -trial->center.y, trial->to.w, trial->to.h };
    box = fb_place_box(box, trial->style.scale, (SDL_FPoint){ 0, 0 });

    SDL_Renderer *renderer = FB_GetRenderer(engine);
    SDL_SetRenderTarget(renderer, engine->display.canvas);
    clear(renderer);
    fb_begin_painting(engine->painter);
    assert_int_equal(engine->painter->paintsOnScreen, !engine->display.borrowed);
    fb_paint(engine->painter, &cutout, box, &trial->style);
    assert_ok(fb_end_painting(engine->painter));
    read_picture(renderer, picture);
    fb_remove_from_atlas(&cutout);
    fb_free_atlas(&atlas);
}

static int difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = SDL_max(most, SDL_abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

/* sdl2-compat, whose versions begin at 2.32.50, rounds a blend differently in a stretched copy and in a plain one. */
static int sdls_own_blend_error(void)
{
    SDL_version linked;
    SDL_GetVersion(&linked);
    return linked.minor >= 32 && linked.patch >= 50;
}

static void compare_with_sdl(FB_Engine *engine, int trials, float scale)
{
    static uint32_t expected[PIXELS];
    static uint32_t drawn[PIXELS];
    SDL_Renderer *reference = stage_renderer(WIDTH, HEIGHT);
    assert_ok(FB_Draw(engine));
    SDL_RenderSetScale(reference, scale, scale);
    SDL_RenderSetScale(FB_GetRenderer(engine), scale, scale);
    int blendError = engine->display.borrowed ? sdls_own_blend_error() : 2;
    uint64_t seed = 1;
    for (int i = 0; i < trials; i++) {
        Trial trial = random_trial(&seed);
        if (scale != 1)
            trial.style.rotation = 0;
        draw_with_sdl(reference, &trial, expected);
        draw_with_painter(engine, &trial, drawn);
        SDL_FreeSurface(trial.pixels);
        bool blends = trial.alpha == ALPHA_ANY || trial.style.color.a < 255;
        int allowed = blends ? blendError : 0;
        for (int at = 0; at < PIXELS; at++)
            if (drawn[at] != expected[at] && difference(drawn[at], expected[at]) > allowed)
                fail_at(__FILE__, __LINE__, "in trial %d, pixel %d, %d is %08X, not %08X", i, at % WIDTH, at / WIDTH,
                        drawn[at], expected[at]);
    }
}

TEST(headless_the_painter_takes_the_pixels_that_sdl_takes)
{
    compare_with_sdl(ENGINE(.width = WIDTH, .height = HEIGHT), 2000, 1);
}

TEST(in_a_window_with_no_gpu_the_painter_takes_the_pixels_that_sdl_takes)
{
    use_unseen_windows();
    compare_with_sdl(ENGINE(.width = WIDTH, .height = HEIGHT, .windowScale = 1, .audio = FB_AUDIO_OFF), 200, 1);
}

TEST(on_the_callers_software_renderer_clipping_first_changes_no_pixel)
{
    FB_Engine *engine = ENGINE(.renderer = stage_renderer(WIDTH, HEIGHT), .audio = FB_AUDIO_OFF);
    compare_with_sdl(engine, 400, 1);
    assert_non_null(engine->painter->sdl.tile);
    compare_with_sdl(engine, 200, 1.5F);
}

static FB_Scene *scene_on(SDL_Renderer *renderer)
{
    return SCENE(ENGINE(.renderer = renderer, .audio = FB_AUDIO_OFF), 0);
}

TEST(a_sprite_of_any_size_shows_the_part_that_is_on_the_screen)
{
    static const float SIDES[] = { 65536, 70000, 8e6F };
    FB_Scene *scenes[] = { scene_on(NULL), scene_on(stage_renderer(WIDTH, HEIGHT)) };
    for (size_t i = 0; i < SDL_arraysize(scenes); i++) {
        FB_GameObject object = SPAWN(scenes[i], .sprite.file = "quad.png");
        for (size_t j = 0; j < SDL_arraysize(SIDES); j++) {
            assert_ok(FB_SetSize(object, SIDES[j], 2) && FB_SetPosition(object, 2, 1) && FB_SetRotation(object, 0));
            assert_draws(scenes[i], "RRG BBW ...");
        }
        assert_ok(FB_SetSize(object, 8e6F, 8e6F) && FB_SetPosition(object, 2, 1));
        assert_draws(scenes[i], "RRGG BBWW BBWW");
        assert_ok(FB_SetRotation(object, 90));
        assert_draws(scenes[i], "BBRR WWGG WWGG");
        assert_ok(FB_SetRotation(object, 45) && FB_SetPosition(object, 16, 16));
        assert_color(drawn_pixel(scenes[i], 16, 4), 0xFF0000);
        assert_color(drawn_pixel(scenes[i], 28, 16), 0x00FF00);
    }
}

TEST(a_long_thin_sprite_that_is_turned_is_clipped_before_sdl_sees_it)
{
    FB_Scene *scene = scene_on(stage_renderer(WIDTH, HEIGHT));
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_GameObject beam = SPAWN(scene, .sprite.file = "quad.png", .position = { 16, 16 }, .rotation = 45);
    assert_ok(FB_SetSize(beam, 0.25F, 8e6F) && FB_Draw(engine));
    assert_ok(FB_SetSize(beam, 2, 8000) && FB_Draw(engine));
    assert_non_null(engine->painter->sdl.tile);
}
