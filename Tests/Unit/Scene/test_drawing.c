/* What scenes draw, pixel by pixel. */
#include "Support/stage.h"

#define DOT(scene, file, ...) SPAWN(scene, .sprite = CORNER_SPRITE(file), __VA_ARGS__)

TEST(a_flip_is_set_not_toggled_and_mirrors_about_the_pivot)
{
    static const char *const PICTURES[] = { ".... .... ..RG ..BW", ".... .... GR.. WB..", "..BW ..RG .... ....",
                                            "WB.. GR.. .... ...." };
    FB_Scene *scene = STAGE(0);
    FB_GameObject quad = DOT(scene, "quad.png", .position = { 2, 2 });
    for (int flip = 0; flip < 4; flip++) {
        assert_ok(FB_FlipSprite(quad, (SDL_RendererFlip)flip) && FB_FlipSprite(quad, (SDL_RendererFlip)flip));
        assert_draws(scene, PICTURES[flip]);
    }
    assert_ok(FB_SwapSprite(quad, &CORNER_SPRITE("red.png")));
    assert_draws(scene, "... .R. ...");
}

TEST(a_set_size_stretches_every_sprite_and_zero_leaves_it_its_own)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject quad = DOT(scene, "quad.png", .size = { 4, 2 });
    assert_draws(scene, "RRGG. BBWW. .....");
    FB_SwapSprite(quad, &CORNER_SPRITE("red.png"));
    assert_draws(scene, "RRRR. RRRR. .....");
    assert_ok(FB_SetSize(quad, 0, 0) && FB_SetScale(quad, 2, 1));
    assert_draws(scene, "RR. ...");
    FB_SwapSprite(quad, NULL);
    assert_point(FB_GetSize(quad), 2, 2);
    assert_point(FB_GetWorldSize(quad), 4, 2);
    assert_fails(FB_SwapSprite(quad, &(FB_SpriteData){ .file = "red.png", .srcRect = { 0, 0, 2, 2 } }), "red.png");
    assert_draws(scene, "RRGG BBWW");
}

TEST(the_default_sprite_shows_while_no_animation_does)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ .name = "blink",
                                                        .files = FB_LIST("green.png", "blue.png"),
                                                        .fps = 10,
                                                        .pivot.anchor = FB_ANCHOR_TOP_LEFT }));
    FB_GameObject lamp = DOT(scene, "red.png", .animationSet = set);
    assert_draws(scene, "R.");
    FB_PlayAnimation(lamp, "blink");
    assert_draws(scene, "G.");
    FB_SwapSprite(lamp, &CORNER_SPRITE("quad.png"));
    STEP(scene, 0.05);
    assert_draws(scene, "RG");
    STEP(scene, 0.05);
    assert_draws(scene, "B.");
    STEP(scene, 0.1);
    assert_draws(scene, "R.");
}

TEST(positions_round_to_the_nearest_pixel_and_rotation_is_clockwise)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject quad = DOT(scene, "quad.png", .position = { 0.75F, 0.25F });
    assert_draws(scene, ".RG .BW");
    assert_ok(FB_SetPosition(quad, 2, 0) && FB_SetRotation(quad, 90));
    assert_draws(scene, "BR. WG. ...");
}

TEST(tint_transparency_and_visibility_touch_only_their_own_object)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject quad = DOT(scene, "quad.png", .layer = 0);
    DOT(scene, "quad.png", .position = { 2, 0 });
    FB_SetSpriteTint(quad, (SDL_Color){ 255, 255, 0, 0 });
    assert_draws(scene, "RGRG .YBW");
    FB_SetSpriteTransparency(quad, 0.75F);
    assert_color(drawn_pixel(scene, 1, 1), 0x404000);
    FB_SetSpriteVisible(quad, false);
    assert_draws(scene, "..RG ..BW");
}

TEST(a_flash_fills_the_shape_for_a_time_that_hit_stop_does_not_stretch)
{
    FB_Scene *scene = STAGE(0);
    write_png("holed.png", 3, 1, (uint32_t[]){ 0xFF0000FF, 0, 0xFFFF0000 });
    FB_GameObject hero = DOT(scene, "holed.png", .animationSet = stage_set(scene));
    assert_ok(FB_FlashSprite(hero, (SDL_Color){ 255, 255, 0, 0 }, 0.1) && FB_FreezeAnimation(hero, 1));
    STEP(scene, 0.09);
    assert_draws(scene, "Y.Y");
    STEP(scene, 0.01);
    assert_draws(scene, "B.R");
}

TEST(colour_swaps_happen_together_and_leave_other_users_of_the_image_alone)
{
    FB_Scene *scene = STAGE(0);
    SPAWN(
        scene, .position = { 1, 1 },
        .sprite = { "quad.png", .colorSwaps = FB_ARRAY(FB_ColorSwap, { 0xFF0000, 0x00FF00 }, { 0x00FF00, 0xFFFF00 }) });
    DOT(scene, "quad.png", .position = { 2, 0 });
    assert_draws(scene, "GYRG BWBW");
}

TEST(higher_layers_and_later_objects_draw_on_top)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject red = DOT(scene, "red.png", .size = { 1, 1 }, .layer = 127);
    DOT(scene, "green.png", .size = { 3, 1 });
    DOT(scene, "blue.png", .size = { 2, 1 });
    assert_draws(scene, "RBG");
    assert_ok(FB_SetSpriteLayer(red, -128));
    assert_draws(scene, "BBG");
    assert_fails(FB_SetSpriteLayer(red, 128), "out of range");
}

TEST(a_layer_can_sort_by_y_and_a_draw_offset_leaves_the_order_alone)
{
    FB_Scene *scene = STAGE(.renderLayers = FB_ARRAY(FB_RenderLayerDef, { .sortByY = true }));
    FB_GameObject near = DOT(scene, "red.png", .position = { 0, 2 });
    DOT(scene, "green.png", .position = { 0, -1 }, .size = { 1, 3 });
    DOT(scene, "blue.png", .position = { 0, -2 }, .size = { 1, 6 });
    assert_draws(scene, "G G R B");
    FB_SetSpriteOffset(near, 0, -4);
    FB_SetSize(near, 1, 3);
    assert_draws(scene, "R G B B");
}

static FB_AnimationSet *two_colour_set(FB_Scene *scene, const char *first, const char *second, float x)
{
    FB_AnimationSet *set = stage_set(scene);
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ .name = "run",
                                                        .files = FB_LIST(first, second),
                                                        .fps = 10,
                                                        .isDefault = true,
                                                        .pivot = { FB_ANCHOR_TOP_LEFT, { -x, 0 } } }));
    return set;
}

TEST(animation_layers_share_the_bodys_clock)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject body = SPAWN(scene, .animationSet = two_colour_set(scene, "red.png", "green.png", 0));
    assert_ok(FB_SetAnimationLayers(body, FB_ARRAY(FB_AnimationLayer,
                                                   { .animationSet = two_colour_set(scene, "blue.png", "red.png", 1) },
                                                   { .animationSet = two_colour_set(scene, "quad.png", "quad.png", 0),
                                                     .tint = { 255, 255, 0, 255 },
                                                     .behind = true })));
    assert_draws(scene, "RB .Y");
    STEP(scene, 0.1);
    assert_draws(scene, "GR .Y");
    assert_ok(FB_SetAnimationLayers(body, NULL, 0));
    assert_draws(scene, "G. ..");
}

/* Red, and from the first step on green. */
static FB_Scene *scene_changing_state(FB_TransitionType type, FB_BlendMode mode)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    assert_ok(
        FB_AddAnimations(set, FB_ARRAY(FB_AnimationData, { .name = "red", .files = FB_LIST("red.png"), .loop = true },
                                       { .name = "green", .files = FB_LIST("green.png"), .loop = true })));
    SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "red" }, { .name = "green", .blendMode = mode }),
              .transitions = FB_ARRAY(FB_Transition, { .to = "green", .type = type, .transitionTime = 1 }));
    SPAWN(scene, .animationSet = set, .size = { 2, 2 });
    STEP(scene, 0);
    return scene;
}

TEST(each_blend_mode_shows_on_screen)
{
    assert_color(drawn_pixel(scene_changing_state(FB_TRANSITION_IMMEDIATE, FB_BLEND_OVERRIDE), 0, 0), 0x00FF00);
    assert_color(drawn_pixel(scene_changing_state(FB_TRANSITION_IMMEDIATE, FB_BLEND_ADDITIVE), 0, 0), 0xFFFF00);
    assert_color(drawn_pixel(scene_changing_state(FB_TRANSITION_IMMEDIATE, FB_BLEND_TRANSLUCENT), 0, 0), 0x808000);
}

TEST(a_smooth_transition_fades_from_one_picture_to_the_other)
{
    FB_Scene *scene = scene_changing_state(FB_TRANSITION_SMOOTH, FB_BLEND_OVERRIDE);
    uint32_t before = drawn_pixel(scene, 0, 0);
    assert_color(before, 0xFF0000);
    for (int i = 0; i < 4; i++) {
        STEP(scene, 0.25);
        uint32_t now = drawn_pixel(scene, 0, 0);
        assert_true(now >> 16 < before >> 16 && (now & 0xFF00) >= (before & 0xFF00));
        before = now;
    }
    assert_color(before, 0x00FF00);
}

TEST(the_camera_moves_and_zooms_each_layer_by_its_own_rule)
{
    FB_Scene *scene = STAGE(.renderLayers = FB_ARRAY(FB_RenderLayerDef, { .layer = 1, .parallaxDepth = { 0.5F, 0 } },
                                                     { .layer = 2, .screenSpace = true }));
    DOT(scene, "red.png", .position = { 4, 0 });
    DOT(scene, "green.png", .position = { 4, 0 }, .layer = 1);
    DOT(scene, "blue.png", .position = { 7, 0 }, .layer = 2);
    FB_SetCamera(scene, (FB_Camera){ .position = { 4, 0 } });
    assert_draws(scene, "R.G....B");
    FB_SetCamera(scene, (FB_Camera){ { 4, 0 }, 2 });
    assert_draws(scene, "RR..GG.B RR..GG..");
    FB_CenterCamera(scene, (SDL_FPoint){ 100, 50 });
    assert_point(FB_WorldToScreen(scene, (SDL_FPoint){ 100, 50 }), 16, 16);
    assert_point(FB_ScreenToWorld(scene, (SDL_FPoint){ 0, 0 }), 92, 42);
}

static void draw_tiles(FB_Scene *scene, int layer, SDL_FPoint origin)
{
    (void)layer;
    FB_FillRect(FB_GetSceneEngine(scene), (SDL_FRect){ origin.x + 1, origin.y, 3, 1 }, (SDL_Color){ 0, 255, 0, 255 });
}

static void draw_hud(FB_Scene *scene)
{
    FB_FillRect(FB_GetSceneEngine(scene), (SDL_FRect){ 0, 0, 1, 1 }, (SDL_Color){ 255, 255, 255, 255 });
}

TEST(a_layers_draw_runs_over_its_sprites_and_the_scenes_over_all)
{
    FB_Scene *scene = STAGE(.renderLayers = FB_ARRAY(FB_RenderLayerDef, { .Draw = draw_tiles }), .Draw = draw_hud);
    DOT(scene, "blue.png", .size = { 3, 1 }, .layer = 1);
    DOT(scene, "red.png", .size = { 5, 1 });
    FB_SetCamera(scene, (FB_Camera){ .position = { 1, 0 } });
    assert_draws(scene, "WBGR.");
}

TEST(a_pushed_scene_veils_the_frozen_one_with_its_background)
{
    FB_Scene *court = STAGE(.background = { 0, 0, 255, 0 });
    SPAWN(court, .animationSet = two_colour_set(court, "red.png", "green.png", 0));
    FB_Scene *menu = SCENE(FB_GetSceneEngine(court), .background = { 0, 0, 0, 128 });
    DOT(menu, "green.png", .position = { 2, 0 });
    assert_draws(court, "RBB");
    FB_PushScene(menu);
    STEP(menu, 0.1);
    assert_draws(menu, "??G");
    assert_color(drawn_pixel(menu, 0, 0), 0x800000);
    assert_color(drawn_pixel(menu, 1, 0), 0x000080);
}

TEST(a_sprite_whose_pivot_is_off_screen_still_draws_its_part)
{
    FB_Scene *scene = STAGE(0);
    DOT(scene, "quad.png", .position = { -100, -100 }, .scale = { 100, 100 });
    assert_draws(scene, "WW WW");
}

TEST(a_missing_facing_is_the_other_one_mirrored_and_takes_its_sockets_along)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "stand", .files = FB_LIST("quad.png"), .isDefault = true, .facing = FB_FACING_RIGHT,
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 2, 0 }) }));
    FB_GameObject hero = SPAWN(scene, .animationSet = set, .position = { 2, 1 });
    assert_ok(FB_Attach(DOT(scene, "blue.png", .layer = 0), hero, "hand"));
    assert_draws(scene, ".RGB .BW.");
    assert_ok(FB_SetFacing(hero, FB_FACING_LEFT));
    assert_draws(scene, "BGR. .WB.");
}
