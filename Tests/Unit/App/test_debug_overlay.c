#include "Support/stage.h"

static void press(FB_Scene *scene, SDL_Scancode key)
{
    FB_HandleEvent(FB_GetSceneEngine(scene), &(SDL_Event){ .key = { SDL_KEYDOWN, .keysym.scancode = key } });
}

/* Two boxers of 40x40 pixels, below the overlay's panel. */
static FB_Scene *ring(bool debugOverlay)
{
    FB_Scene *scene = SCENE(ENGINE(.width = 320, .height = 200, .debugOverlay = debugOverlay), 0);
    FB_AnimationSet *set = stage_set(scene);
    write_png("black.png", 1, 1, (uint32_t[]){ 0xFF000000 });
    ADD(set, .name = "jab", .files = FB_LIST("black.png"), .isDefault = true, .animsToBlock = FB_LIST("*"),
        .sockets = FB_ARRAY(FB_Socket, { "foot", FB_ARRAY(SDL_FPoint, { 0.5F, 0.75F }) }),
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .frameCount = 1, .box = { 1, 0, 1, 1 } }));
    for (int i = 1; i <= 2; i++)
        SPAWN(scene, .name = "boxer", .animationSet = set, .position = { 100 * (float)i, 150 }, .size = { 40, 40 },
              .collision = &(FB_CollisionDef){ .box = { -10, -30, 20, 5 } });
    return scene;
}

TEST(f1_shows_colliders_hitboxes_pivots_sockets_and_an_explanation)
{
    FB_Scene *scene = ring(true);
    press(scene, SDL_SCANCODE_F1);
    assert_color(drawn_pixel(scene, 100, 120), 0x40FF60);
    assert_color(drawn_pixel(scene, 160, 150), 0xFF3030);
    assert_color(drawn_pixel(scene, 100, 150), 0xFFFF00);
    assert_color(drawn_pixel(scene, 100, 160), 0xFF40FF);
    assert_contains(renderer_picture(FB_GetRenderer(FB_GetSceneEngine(scene)), (SDL_Rect){ 0, 0, 30, 30 }), "WWW");
    press(scene, SDL_SCANCODE_F1);
    assert_color(drawn_pixel(scene, 100, 120), 0);
}

TEST(f1_is_the_games_own_unless_it_turns_the_overlay_on)
{
    FB_Scene *scene = ring(false);
    press(scene, SDL_SCANCODE_F1);
    assert_color(drawn_pixel(scene, 100, 120), 0);
}

TEST(f2_or_a_click_chooses_the_object_to_explain)
{
    FB_Scene *scene = ring(true);
    press(scene, SDL_SCANCODE_F1);
    assert_color(drawn_pixel(scene, 80, 140), 0x808080);
    press(scene, SDL_SCANCODE_F2);
    assert_color(drawn_pixel(scene, 80, 140), 0);
    assert_color(drawn_pixel(scene, 180, 140), 0x808080);
    FB_HandleEvent(FB_GetSceneEngine(scene), &(SDL_Event){ .button = { SDL_MOUSEBUTTONDOWN, .x = 90, .y = 140 } });
    assert_color(drawn_pixel(scene, 80, 140), 0x808080);
}

TEST(the_explanation_is_also_text)
{
    FB_GameObject boxer = FB_FindGameObject(ring(false), "boxer");
    char text[512];
    assert_false(FB_PlayAnimation(boxer, "jab"));
    assert_in_range(FB_ExplainAnimation(boxer, text, sizeof text), 1, sizeof text - 1);
    assert_contains(text, "blocked by jab");
}

TEST(a_turned_picture_is_outlined_and_clicked_where_it_is_drawn)
{
    FB_Scene *scene = ring(true);
    FB_GameObject pole = SPAWN(scene, .animationSet = FB_GetAnimationSet(FB_FindGameObject(scene, "boxer")),
                               .position = { 280, 150 }, .size = { 40, 40 });
    FB_SetSpriteScale(pole, 0.5F, 1.5F);
    FB_SetSpriteRotation(pole, 90);
    press(scene, SDL_SCANCODE_F1);
    FB_HandleEvent(FB_GetSceneEngine(scene), &(SDL_Event){ .button = { SDL_MOUSEBUTTONDOWN, .x = 255, .y = 150 } });
    assert_color(drawn_pixel(scene, 250, 145), 0x808080);
    assert_color(drawn_pixel(scene, 270, 125), 0);
}

TEST(the_motion_cross_stays_where_the_frame_will_end)
{
    FB_Scene *scene = ring(true);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "roll", .frameCount = 1, .isDefault = true, .motion = FB_ARRAY(SDL_FPoint, { 40, 0 }));
    FB_GameObject roller = SPAWN(scene, .animationSet = set, .position = { 60, 190 }, .flip = SDL_FLIP_HORIZONTAL);
    press(scene, SDL_SCANCODE_F1);
    STEP(scene, 0.05);
    assert_color(drawn_pixel(scene, 20, 190), 0xFFFFFF);
    FB_SetAnimationSpeed(roller, -1);
    assert_color(drawn_pixel(scene, 60, 190), 0xFFFFFF);
}
