/* What pictures take, and what showing them costs. */
#include "holdings.h"

#include "Render/painter.h"

enum { WIDTH = 1000, HEIGHT = 600, BYTES = WIDTH * HEIGHT * 4, PAGE_BYTES = 1024 * 1024 * 4 };

static FB_SpriteData part_of(const char *file, int x, int width, int height)
{
    return (FB_SpriteData){ .file = file, .srcRect = { x, 0, width, height }, .pivot.anchor = FB_ANCHOR_TOP_LEFT };
}

static void swap_to(FB_GameObject object, FB_SpriteData sprite)
{
    assert_ok(FB_SwapSprite(object, &sprite));
}

TEST(a_large_picture_takes_twice_its_pixels_however_it_is_drawn)
{
    FB_Engine *engine = LENT_ENGINE(.audio = FB_AUDIO_OFF);
    FB_Scene *scene = SCENE(engine, 0);
    write_halves("big.png", WIDTH, HEIGHT);
    FB_GameObject plain = SPAWN(scene, .sprite = CORNER_SPRITE("big.png"));
    FB_GameObject mirrored =
        SPAWN(scene, .sprite = CORNER_SPRITE("big.png"), .position = { WIDTH, 1 }, .flip = SDL_FLIP_HORIZONTAL);
    SPAWN(scene, .sprite = part_of("big.png", 0, 2, 2), .position = { 0, 4 }, .flip = SDL_FLIP_VERTICAL);
    assert_draws(scene, "GRR BBB RRB GRB");
    assert_draws(scene, "GRR BBB RRB GRB");
    assert_ok(FB_FlashSprite(plain, (SDL_Color){ 255, 255, 0, 255 }, 1));
    assert_draws(scene, "YYY BBB RRB GRB");
    STEP(scene, 2);
    assert_ok(FB_SetSpriteVisible(mirrored, false));
    assert_draws(scene, "GRR RRR RRR GRR");
    assert_int_equal(page_bytes(engine), BYTES);
    assert_int_equal(texture_bytes(engine), BYTES);
    assert_ptr_equal(fb_next_image_file(library_of(engine)->images, &(int){ 0 })->image->pixels,
                     library_of(engine)->images->atlas.pages.largePages.items[0]->pixels);
    long before = allocation_count();
    assert_ok(FB_SetSpriteVisible(mirrored, true) && FB_Draw(engine));
    assert_int_equal(allocation_count(), before);
}

TEST(a_large_sheet_that_is_flipped_all_over_gets_a_flipped_texture)
{
    FB_Scene *scene = SCENE(LENT_ENGINE(.audio = FB_AUDIO_OFF), 0);
    write_halves("big.png", WIDTH, HEIGHT);
    for (int i = 30; i >= 0; i--)
        SPAWN(scene, .sprite = part_of("big.png", i, 2, 1), .position = { 2, (float)i }, .flip = SDL_FLIP_HORIZONTAL);
    SPAWN(scene, .sprite = part_of("big.png", 0, 40, 1), .position = { 2, 0 });
    assert_draws(scene, "RGGR RR..");
    assert_int_equal(texture_bytes(FB_GetSceneEngine(scene)), 2 * BYTES);
}

TEST(our_own_software_drawing_needs_no_textures)
{
    FB_Scene *scene = STAGE(0);
    write_halves("big.png", WIDTH, HEIGHT);
    SPAWN(scene, .sprite = CORNER_SPRITE("big.png"), .position = { WIDTH, 0 }, .flip = SDL_FLIP_HORIZONTAL);
    assert_draws(scene, "BB");
    assert_int_equal(page_bytes(FB_GetSceneEngine(scene)), BYTES);
    assert_int_equal(texture_bytes(FB_GetSceneEngine(scene)), 0);
}

static void scroll(const FB_ColorSwap *swap, size_t mostBytes)
{
    FB_Engine *engine = counting_engine();
    FB_Scene *scene = SCENE(engine, 0);
    write_halves("wide.png", 2000, 100);
    FB_GameObject object = SPAWN(scene, .sprite = part_of("wide.png", 0, 200, 100));
    take_opens();
    int held = 0;
    for (int x = 0; x < 1000; x++) {
        FB_SpriteData sprite = part_of("wide.png", x, 200, 100);
        sprite.colorSwaps = swap;
        sprite.colorSwapCount = swap != NULL;
        swap_to(object, sprite);
        STEP(scene, 0);
        if (x == 500)
            held = held_block_count();
    }
    assert_int_equal(held_block_count(), held);
    assert_draws(scene, swap ? "RYY" : "RBB");
    assert_in_range(page_bytes(engine), 1, mostBytes);
    assert_int_equal(take_opens(), 0);
}

TEST(a_scrolling_rectangle_copies_nothing_and_ends_flat)
{
    scroll(NULL, (size_t)2000 * 100 * 4);
}

TEST(a_recoloured_scrolling_rectangle_ends_flat)
{
    scroll(&(FB_ColorSwap){ 0x0000FF, 0xFFFF00 }, (size_t)3 * PAGE_BYTES);
}

TEST(colour_swaps_of_a_cell_copy_only_the_cell)
{
    FB_Engine *engine = counting_engine();
    FB_Scene *scene = SCENE(engine, 0);
    write_halves("big.png", 2000, HEIGHT);
    FB_SpriteData sprite = part_of("big.png", 0, 16, 16);
    for (uint32_t i = 156; i <= 255; i++) {
        sprite.colorSwaps = &(FB_ColorSwap){ 0xFF0000, i };
        sprite.colorSwapCount = 1;
        SPAWN(scene, .sprite = sprite);
        FB_AnimationSet *set =
            FB_LoadAnimationSet(engine, &(FB_AnimationSetDef){ .colorSwaps = sprite.colorSwaps, .colorSwapCount = 1 });
        ADD(set, .name = "a", .files = FB_LIST("big.png"), .srcRect = sprite.srcRect);
        assert_ok(FB_CheckAnimationSet(set));
        int opens = take_opens();
        assert_true(i == 156 || opens == 0);
        assert_draws(scene, i == 255 ? "GB" : "G");
    }
    assert_contains(holdings_of(engine), "1 images 9.0 MB, textures 4.2 MB, 100 sprites");
}

TEST(swapping_between_sprites_seen_before_allocates_nothing_and_reads_nothing)
{
    FB_Engine *engine = counting_engine();
    FB_Scene *scene = SCENE(engine, 0);
    FB_GameObject object = SPAWN(scene, 0);
    const FB_SpriteData sprites[] = { { .file = "red.png" },
                                      part_of("sheet.png", 8, 8, 8),
                                      { .file = "quad.png", .colorSwaps = FB_ARRAY(FB_ColorSwap, { 0xFF0000, 0 }) } };
    long before = 0;
    for (int i = 0; i < 12; i++) {
        if (i == 3) {
            before = allocation_count();
            take_opens();
        }
        swap_to(object, sprites[i % 3]);
        assert_ok(FB_Step(engine, 0) && FB_Draw(engine));
    }
    assert_int_equal(allocation_count(), before);
    assert_int_equal(take_opens(), 0);
}

static bool is_uploaded(FB_Engine *engine, const char *name)
{
    const AtlasPage *page = fb_load_image(library_of(engine)->images, name, (Palette){ 0 })->whole.page;
    const TextureCache *cache = &library_of(engine)->painter->sdl.textures;
    uint32_t number = fb_id_map_get(&cache->numbers, (uintptr_t)page);
    return number && cache->pieces.items[number - 1]->variants[0].revision == page->revision;
}

TEST(a_scenes_images_are_in_their_textures_before_their_first_use)
{
    FB_Engine *engine = counting_engine();
    write_halves("big.png", WIDTH, HEIGHT);
    FB_Scene *scene = SCENE(engine, .images = FB_LIST("big.png", "sheet.png", "quad.png"));
    STEP(scene, 0);
    take_opens();
    SPAWN(scene, .sprite = part_of("big.png", 0, 20, 20));
    SPAWN(scene, .sprite = CORNER_SPRITE("quad.png"), .position = { 2, 0 });
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "a", .frameCount = 2);
    SPAWN(scene, .animationSet = set, .animation = "a", .position = { 20, 20 });
    assert_true(is_uploaded(engine, "big.png") && is_uploaded(engine, "sheet.png") && is_uploaded(engine, "quad.png"));
    assert_draws(scene, "GRRG RRBW");
    assert_int_equal(take_opens(), 0);
    assert_int_equal(page_bytes(engine), BYTES + PAGE_BYTES);
    assert_int_equal(texture_bytes(engine), BYTES + PAGE_BYTES);
}

TEST(what_lives_long_does_not_pin_the_pages_of_dead_levels)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *lasting = SCENE(engine, 0);
    for (int level = 0; level < 12; level++) {
        FB_Scene *scene = SCENE(engine, 0);
        for (int i = 0; i < 5; i++) {
            char name[32];
            SDL_snprintf(name, sizeof name, "%d_%d.png", level, i);
            write_halves(name, i == 2 ? 4 : 400, i == 2 ? 4 : 400);
            SPAWN(i == 2 ? lasting : scene, .sprite = CORNER_SPRITE(name));
        }
        assert_ok(FB_Draw(engine) && FB_DestroyScene(scene));
        assert_draws(lasting, "GRBB. RRBB.");
        assert_int_equal(page_bytes(engine), PAGE_BYTES);
    }
}
