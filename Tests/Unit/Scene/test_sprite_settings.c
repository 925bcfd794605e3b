/* Setting up a Sprite component and the camera after they are made. */
#include "Support/stage.h"

#include <math.h>

TEST(a_default_sprite_can_be_added_replaced_and_taken_away)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject prop = SPAWN(scene, 0);
    assert_false(FB_HasComponent(prop, &FB_SpriteComponent));
    assert_ok(FB_SetDefaultSprite(prop, &CORNER_SPRITE("red.png")));
    assert_draws(scene, "R.");
    assert_ok(FB_SetDefaultSprite(prop, &CORNER_SPRITE("quad.png")));
    assert_fails(FB_SetDefaultSprite(prop, &CORNER_SPRITE("absent.png")), "absent.png");
    assert_draws(scene, "RG");
    assert_ok(FB_SetDefaultSprite(prop, NULL));
    assert_draws(scene, "..");
}

TEST(a_refused_sprite_setting_leaves_the_picture_as_it_was)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject prop = SPAWN(scene, .sprite = CORNER_SPRITE("quad.png"));
    assert_fails(FB_SwapSprite(prop, &CORNER_SPRITE("absent.png")), "absent.png");
    assert_fails(FB_FlipSprite(prop, (SDL_RendererFlip)4), "SDL_RendererFlip");
    assert_fails(FB_SetSpriteOffset(prop, NAN, 0), "not finite");
    assert_fails(FB_FlashSprite(prop, (SDL_Color){ 255, 255, 255, 255 }, -1), "a flash");
    assert_draws(scene, "RG BW");
}

TEST(a_refused_camera_leaves_the_one_that_was_set)
{
    FB_Scene *scene = STAGE(0);
    assert_ok(FB_SetCamera(scene, (FB_Camera){ .position = { 3, 4 } }));
    assert_fails(FB_SetCamera(scene, (FB_Camera){ .zoom = -1 }), "zoom");
    assert_fails(FB_CenterCamera(scene, (SDL_FPoint){ NAN, 0 }), "finite position");
    assert_point(FB_GetCamera(scene).position, 3, 4);
    assert_near(FB_GetCamera(scene).zoom, 1);
}
