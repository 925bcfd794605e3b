/* A scale and a rotation for the picture alone. */
#include "Support/stage.h"

TEST(a_sprites_own_scale_and_rotation_are_drawn_about_its_pivot)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject quad = SPAWN(scene, .sprite = CORNER_SPRITE("quad.png"));
    assert_ok(FB_SetSpriteScale(quad, 2, 1));
    assert_draws(scene, "RRGG. BBWW. .....");
    FB_SetPosition(quad, 2, 0);
    assert_ok(FB_SetSpriteRotation(quad, 90));
    assert_draws(scene, "BR. BR. WG. WG. ...");
    assert_point(FB_GetSpriteScale(quad), 2, 1);
    assert_near(FB_GetSpriteRotation(quad), 90);
    assert_fails(FB_SetSpriteScale(quad, NAN, 1), "finite");
    FB_SetSpriteScale(quad, 1, 1);
    FB_SetSpriteRotation(quad, 0);
    assert_draws(scene, "..RG. ..BW. .....");
}

TEST(sockets_follow_a_squashed_sprite_but_its_boxes_do_not)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "jab", .isDefault = true, .pivot = { .anchor = FB_ANCHOR_BOTTOM },
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 8, 4 }) }),
        .hurtboxes = FB_ARRAY(FB_Hurtbox, { .box = { 0, -8, 2, 8 } }),
        .events = FB_ARRAY(FB_FrameEvent, { "hitbox", .box = { 4, -4, 2, 2 } }));
    FB_GameObject boxer = SPAWN(scene, .animationSet = set, .collision = &(FB_CollisionDef){ .layers = 1 });
    FB_GameObject sword = SPAWN(scene, .position = { 1, 0 });
    FB_Attach(sword, boxer, "hand");
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));

    FB_SetSpriteScale(boxer, 2, 0.5F);
    assert_point(FB_GetWorldPosition(sword), 9, -2);
    FB_SetSpriteRotation(boxer, 90);
    SDL_FPoint hand;
    assert_ok(FB_GetSocketPosition(boxer, "hand", &hand));
    assert_point(hand, 2, 8);
    assert_point(FB_GetWorldPosition(sword), 2, 9);

    FB_Hitbox live;
    assert_box(FB_GetCollisionBox(boxer), -4, -8, 8, 8);
    assert_int_equal(FB_GetHitboxes(boxer, &live, 1), 1);
    assert_box(live.box, 4, -4, 2, 2);
    assert_int_equal(FB_GetHurtboxes(boxer, &live, 1), 1);
    assert_box(live.box, 0, -8, 2, 8);

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    assert_point(FB_GetWorldPosition(sword), 5, -4);
    assert_point(FB_GetSpriteScale(boxer), 1, 1);
}

TEST(the_explanation_has_the_pictures_scale_and_rotation)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "idle", .frameCount = 2, .isDefault = true);
    FB_GameObject hero = SPAWN(scene, .animationSet = set);
    char text[256];
    FB_ExplainAnimation(hero, text, sizeof text);
    assert_string_equal(text, "idle: frame 0 of 2, playing\n");
    FB_SetSpriteScale(hero, 1.5F, 0.75F);
    FB_SetSpriteRotation(hero, -10);
    FB_ExplainAnimation(hero, text, sizeof text);
    assert_string_equal(text, "idle: frame 0 of 2, playing\npicture: scale 1.5, 0.75, rotation -10\n");
}
