/* Plain sprites take a shorter way to the screen, which must end on the same pixels. */
#include "Support/stage.h"

TEST(a_plain_sprite_and_one_sized_to_its_own_frame_draw_the_same_pixels)
{
    const uint32_t clear = 0;
    const uint32_t figure[] = { clear,      clear, clear, clear,      clear,      clear,      0xFFFF0000,
                                0xFF00FF00, clear, clear, clear,      0xFF0000FF, 0xFFFFFFFF, clear,
                                clear,      clear, clear, 0xFFFFFF00, clear,      clear };
    FB_Scene *scene = SCENE(ENGINE(.width = 12, .height = 12), 0);
    write_png("figure.png", 5, 4, figure);
    SDL_Rect screen = { 0, 0, 12, 12 };
    uint64_t seed = 3;
    int inked = 0;
    for (int trial = 0; trial < 400; trial++) {
        FB_Pivot pivot = { (FB_Anchor)random_below(&seed, 10), { (float)random_below(&seed, 5) / 4, 0 } };
        SDL_FPoint position = { (float)random_below(&seed, 80) / 4 - 4, (float)random_below(&seed, 80) / 4 - 4 };
        FB_GameObject object = SPAWN(scene, .sprite = { .file = "figure.png", .pivot = pivot }, .position = position,
                                     .flip = (SDL_RendererFlip)random_below(&seed, 4));
        assert_ok(FB_SetCamera(scene, (FB_Camera){ .position.x = (float)random_below(&seed, 8) / 4 }) &&
                  FB_Draw(FB_GetSceneEngine(scene)));
        char plain[256];
        SDL_strlcpy(plain, renderer_picture(FB_GetRenderer(FB_GetSceneEngine(scene)), screen), sizeof plain);
        inked += strchr(plain, 'R') != NULL;

        assert_ok(FB_SetSize(object, 5, 4));
        assert_draws(scene, plain);
        FB_DestroyGameObject(object);
    }
    assert_in_range(inked, 100, 350);
}

static void change_the_set(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)origin;
    assert_int_equal(layer, -1);
    FB_GameObject object = FB_FindGameObject(scene, "dot");
    AMEND(FB_GetAnimationSet(object), .name = "dot", .speed = 2);
    assert_ok(FB_PlayAnimation(object, "dot"));
}

TEST(a_layers_draw_may_change_the_set_of_a_sprite_that_is_yet_to_be_painted)
{
    FB_Scene *scene = STAGE(.renderLayers = FB_ARRAY(FB_RenderLayerDef, { .layer = -1, .Draw = change_the_set }));
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "dot", .files = FB_LIST("red.png"), .pivot.anchor = FB_ANCHOR_TOP_LEFT, .isDefault = true);
    SPAWN(scene, .name = "dot", .animationSet = set);
    assert_draws(scene, "R.");
}

TEST(tiles_meet_without_seams_at_any_zoom)
{
    FB_Scene *scene = SCENE(ENGINE(.width = 40, .height = 1), 0);
    for (int tile = 0; tile < 30; tile++)
        SPAWN(scene, .sprite = { .file = "red.png" }, .size = { 5, 5 }, .position.x = (float)tile * 5);
    for (int tenths = 5; tenths < 40; tenths++) {
        for (int shift = 0; shift < 20; shift++) {
            assert_ok(FB_SetCamera(scene, (FB_Camera){ { (float)shift * 0.37F, 0 }, (float)tenths / 10 }));
            assert_draws(scene, "RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR");
        }
    }
}
