#include "Support/artwork.h"
#include "Support/stage.h"

static void draw_def(FB_Scene *scene)
{
    assert_ok(FB_DrawSprite(FB_GetSceneEngine(scene), FB_GetSceneData(scene)));
}

#define DRAWING(...) STAGE(.userData = &(FB_SpriteDrawDef){ __VA_ARGS__ }, .Draw = draw_def)

static void assert_drawing(FB_Scene *scene, const char *picture)
{
    assert_draws(scene, picture);
}

TEST(a_sprite_is_drawn_about_its_pivot_stretched_mirrored_and_tinted)
{
    assert_drawing(DRAWING(.sprite.file = "quad.png", .position = { 2, 1 }), ".RG. .BW. ....");
    assert_drawing(DRAWING(.sprite = CORNER_SPRITE("quad.png"), .size = { 4, 0 }), "RRGG. BBWW. .....");
    assert_drawing(
        DRAWING(.sprite = CORNER_SPRITE("quad.png"), .position.x = 2, .scale.x = -1, .tint = { 255, 255, 0, 255 }),
        "GR. Y.. ...");
}

TEST(a_repeated_sprite_is_cut_at_the_edge_and_costs_only_what_shows)
{
    assert_drawing(DRAWING(.sprite = CORNER_SPRITE("quad.png"), .position.x = -1, .size = { 6, 3 }, .tiled = true),
                   "GRGRG. WBWBW. GRGRG. ......");
    assert_drawing(DRAWING(.sprite = CORNER_SPRITE("quad.png"), .position = { -1000001, -1e6F }, .size = { 1e8F, 1e8F },
                           .tiled = true),
                   "GRG WBW GRG");
    assert_drawing(
        DRAWING(.sprite = CORNER_SPRITE("quad.png"), .position.x = 3, .size = { 3, 3 }, .tiled = true, .rotation = 90),
        "RBR. GWG. RBR. ....");
}

TEST(turned_copies_leave_no_gaps)
{
    write_picture("tile.png", "RRR/RRR/RRR");
    FB_SpriteDrawDef def = { .sprite.file = "tile.png", .position = { 16, 16 }, .size = { 60, 60 }, .tiled = true };
    FB_Scene *scene = STAGE(.userData = &def, .Draw = draw_def);
    for (int degrees = 7; degrees < 360; degrees += 19) {
        def.rotation = (float)degrees;
        assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
        assert_null(
            strchr(renderer_picture(FB_GetRenderer(FB_GetSceneEngine(scene)), (SDL_Rect){ 4, 4, 20, 20 }), '.'));
    }
}

TEST(nine_slices_keep_their_borders)
{
    write_picture("panel.png", "RGGB/WRBW/BGGR");
    FB_Borders borders = { 1, 1, 1, 1 };
    assert_drawing(DRAWING(.sprite = CORNER_SPRITE("panel.png"), .size = { 6, 4 }, .borders = borders),
                   "RGGGGB. WRRBBW. WRRBBW. BGGGGR. .......");
    assert_drawing(DRAWING(.sprite = CORNER_SPRITE("panel.png"), .size = { 7, 3 }, .borders = borders, .tiled = true),
                   "RGGGGGB. WRBRBRW. BGGGGGR. ........");
    assert_drawing(
        DRAWING(.sprite = CORNER_SPRITE("panel.png"), .size = { 2, 2 }, .borders = borders, .scale = { 2, 1 }),
        "RRBB. BBRR. .....");
    FB_SpriteDrawDef wide = { .sprite = CORNER_SPRITE("panel.png"), .borders = { 2, 0, 2, 0 } };
    assert_fails(FB_DrawSprite(ENGINE(0), &wide), "panel.png", "leave a middle in its 4x3 pixels");
}

TEST(a_frame_of_a_set_is_drawn_and_repeats_with_its_trimmed_margin)
{
    FB_SpriteDrawDef def = { .animation = "blink", .frame = 3 };
    FB_Scene *scene = STAGE(.userData = &def, .Draw = draw_def);
    def.animationSet = stage_set(scene);
    FB_AnimationData blink = { .name = "blink",
                               .sheet = "quad.png",
                               .pivot.anchor = FB_ANCHOR_TOP_LEFT,
                               .frames =
                                   FB_ARRAY(FB_FrameData, { .srcRect = { 0, 0, 1, 1 } },
                                            { .srcRect = { 0, 1, 2, 1 }, .size = { 3, 2 }, .trimOffset = { 1, 1 } }) };
    assert_ok(FB_AddAnimation(def.animationSet, &blink));
    assert_draws(scene, ".... .BW. ....");
    def.tiled = true;
    def.size = (SDL_FPoint){ 5, 4 };
    assert_draws(scene, "...... .BW.B. ...... .BW.B. ......");
    def.animation = "blnk";
    assert_fails(FB_DrawSprite(FB_GetSceneEngine(scene), &def), "did you mean \"blink\"");
}

TEST(a_drawn_sprite_is_loaded_once_and_reloads)
{
    FB_SpriteDrawDef def = { .sprite = CORNER_SPRITE("heart.png"), .size = { 3, 1 }, .tiled = true };
    write_picture("heart.png", "R.");
    FB_Scene *scene = SCENE(ENGINE(.hotReload = true), .userData = &def, .Draw = draw_def);
    assert_draws(scene, "R.R.");
    long allocations = allocation_count();
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    assert_int_equal(allocation_count(), allocations);
    write_picture("heart.png", "GBW");
    for (int i = 0; i < 4; i++)
        STEP(scene, 1);
    assert_draws(scene, "GBW.");
}
