/* A picture that is larger than the GPU's largest texture looks as it does on a GPU that can hold it. */
#include "Support/gpu.h"
#include "Support/level_files.h"
#include "Support/lost_textures.h"

enum { SIDE = 96, LIMIT = 64 };

typedef uint32_t Picture[SIDE * SIDE];

/* Neighbours differ clearly, and all are half clear, so that a gap, an overlap or a shift at a seam shows. */
static void write_noise(const char *name, int width, int height)
{
    uint32_t *pixels = SDL_malloc((size_t)width * (size_t)height * sizeof *pixels);
    uint64_t seed = 1;
    for (int i = 0; i < width * height; i++)
        pixels[i] = 0x80202020U | (uint32_t)random_below(&seed, 1 << 24);
    write_png(name, width, height, pixels);
    SDL_free(pixels);
}

static void stop_tracking(void *unused)
{
    (void)unused;
    track_textures(false);
}

static FB_Scene *scene_within(SDL_Renderer *renderer, int limit)
{
    limit_textures(limit);
    track_textures(true);
    defer(stop_tracking, NULL);
    return SCENE(ENGINE(.renderer = renderer, .width = SIDE, .height = SIDE, .audio = FB_AUDIO_OFF), 0);
}

static void take_picture(FB_Scene *scene, Picture pixels)
{
    SDL_Renderer *renderer = FB_GetRenderer(FB_GetSceneEngine(scene));
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, SIDE * 4), 0);
}

/* The GPU rounds corners, so when a picture is turned, a pixel right between two texels may take either. */
static void compare(const Picture whole, const Picture pieces, int mostTies, int number)
{
    int lit = 0;
    int ties = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        lit += (whole[i] & 0xFFFFFF) != 0;
        if (is_near_color(pieces[i], whole[i]))
            continue;
        if (++ties > mostTies)
            fail_at(__FILE__, __LINE__, "in case %d, pixel %d, %d is %08X, not %08X", number, i % SIDE, i / SIDE,
                    pieces[i], whole[i]);
    }
    assert_true(lit > SIDE);
}

/* `Fill` sets up each of the cases in a scene. It returns how many pixels may differ. */
static void check_cases(int limit, int count, int (*Fill)(FB_Scene *scene, int number))
{
    static Picture whole;
    static Picture pieces;
    SDL_Renderer *renderer = opengl_renderer(SIDE, SIDE);
    FB_Scene *free = scene_within(renderer, 0);
    FB_Scene *limited = scene_within(renderer, limit);
    for (int number = 0; number < count; number++) {
        track_textures(false);
        Fill(free, number);
        take_picture(free, whole);
        track_textures(true);
        int mostTies = Fill(limited, number);
        take_picture(limited, pieces);
        assert_in_range(longest_texture_side(), number == 0 ? limit : 0, limit);
        compare(whole, pieces, mostTies, number);
    }
}

static FB_GameObject replace_object(FB_Scene *scene, FB_GameObjectDef def)
{
    FB_DestroyGameObject(FB_FindGameObject(scene, "shown"));
    def.name = "shown";
    def.sprite.pivot.anchor = FB_ANCHOR_CENTER;
    def.position = (SDL_FPoint){ SIDE / 2.0F, SIDE / 2.0F };
    return stage_object(scene, def);
}

static const char *shownFile;

enum { FLIP_COUNT = 4, LOOK_COUNT = 8 };

static int show_in_each_way(FB_Scene *scene, int number)
{
    int look = number / FLIP_COUNT;
    SDL_Rect part = look % 2 ? (SDL_Rect){ 40, 50, 101, 31 } : (SDL_Rect){ 0 };
    FB_GameObject object = replace_object(scene, (FB_GameObjectDef){ .sprite = { shownFile, .srcRect = part },
                                                                     .flip = (SDL_RendererFlip)(number % FLIP_COUNT) });
    if (look == 2 || look == 3)
        assert_ok(FB_SetScale(object, 3, -1 / 3.0F) && FB_SetSpriteTint(object, (SDL_Color){ 255, 128, 0, 255 }));
    if (look == 4 || look == 5)
        assert_ok(FB_SetRotation(object, look == 4 ? 90 : 33) && FB_SetScale(object, 3, 3));

    /* A flash is one colour, so it has no ties, and any pixel that a turned seam misses or repeats shows. */
    if (look == 6 || look == 7)
        assert_ok(FB_SetRotation(object, 33) && FB_SetScale(object, 1.3F, 1.7F) &&
                  FB_FlashSprite(object, (SDL_Color){ 0, 255, 255, 255 }, 1));
    return look == 5 ? 20 : 0;
}

TEST(a_large_picture_is_drawn_in_pieces_with_no_seam)
{
    shownFile = "large.png";
    write_noise(shownFile, 600, 150);
    check_cases(LIMIT, FLIP_COUNT * LOOK_COUNT, show_in_each_way);
}

TEST(so_is_a_shared_page)
{
    shownFile = "small.png";
    write_noise(shownFile, 180, 150);
    check_cases(LIMIT, FLIP_COUNT * LOOK_COUNT, show_in_each_way);
}

/* Each lands on pieces that have been uploaded already, and there come to be more than a page remembers. */
static int add_pictures(FB_Scene *scene, int number)
{
    for (int i = 0; i < (number == 2 ? 20 : 1); i++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "%d_%d.png", number, i);
        write_noise(name, 20 + i, 70);
        SPAWN(scene, .sprite = CORNER_SPRITE(name), .position = { 25.0F * (float)number, (float)i });
    }
    return 0;
}

TEST(a_picture_that_joins_a_page_reaches_its_pieces)
{
    check_cases(LIMIT, 3, add_pictures);
}

static int look_along_level(FB_Scene *scene, int number)
{
    if (number == 0)
        assert_ok(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "level.tmx" }));
    assert_ok(
        FB_SetCamera(scene, (FB_Camera){ .position = { number == 1 ? 4050 : 0, 0 }, .zoom = number == 2 ? 3 : 1 }));
    return 0;
}

/* Tile 137 lies across the seam. The large numbers are it, flipped and turned. */
TEST(a_picture_5000_wide_serves_as_tileset_and_image_layer_on_a_limit_of_4096)
{
    write_noise("wide.png", 5000, 30);
    write_level("level.tmx",
                "<map width='3' height='2' tilewidth='30' tileheight='30'>"
                "<tileset firstgid='1' name='t' tilewidth='30' tileheight='30'><image source='wide.png'/></tileset>"
                "<imagelayer name='sky' offsety='20'><image source='wide.png'/></imagelayer>" LAYER(
                    "ground", 3, 2, "137,1,166,2147483785,536871049,3758096521") "</map>");
    check_cases(4096, 3, look_along_level);
}

TEST(a_scenes_large_image_is_uploaded_in_pieces_before_it_is_drawn)
{
    FB_Engine *engine = FB_GetSceneEngine(scene_within(opengl_renderer(SIDE, SIDE), LIMIT));
    write_noise("large.png", 600, 70);
    FB_Scene *scene = SCENE(engine, .images = FB_LIST("large.png"));
    spoil_textures(false);
    assert_int_equal(lost_texture_count(), 10 * 2);
    assert_ok(FB_DestroyScene(scene) && FB_Draw(engine));
    assert_int_equal(lost_texture_count(), 0);
}
