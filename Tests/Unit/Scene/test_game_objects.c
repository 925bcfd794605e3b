/* Handles, transforms, parents and sockets. */
#include "Support/stage.h"

#include <math.h>

TEST(a_stale_handle_never_reaches_the_object_that_took_its_slot)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject old = SPAWN(scene, .position = { 1, 2 });
    assert_ok(FB_DestroyGameObject(old));
    assert_false(FB_IsAlive(old));
    assert_point(FB_GetPosition(old), 1, 2);
    assert_fails(FB_SetPosition(old, 0, 0), "destroyed");
    STEP(scene, 0);
    FB_GameObject next = SPAWN(scene, .position = { 3, 4 });
    assert_int_equal(next.index, old.index);
    assert_false(FB_IsSameGameObject(old, next));
    assert_fails(FB_DestroyGameObject(old), "destroyed");
    assert_fails(FB_PlayAnimation(old, "run"), "destroyed");
    assert_null(FB_GetName(old));
    assert_point(FB_GetPosition(next), 3, 4);
}

TEST(a_chain_of_calls_on_a_null_object_keeps_the_first_error)
{
    FB_GameObject none = FB_CreateGameObject(STAGE(0), &(FB_GameObjectDef){ .name = "Ball", .sprite.file = "no.png" });
    assert_false(FB_SetPosition(none, 1, 1) || FB_FlipSprite(none, SDL_FLIP_NONE) || FB_Move(none, 1, 1));
    assert_fails(FB_PlayAnimation(none, "spin"), "Ball", "no.png");
}

TEST(two_engines_keep_their_own_objects_time_and_pictures)
{
    FB_Scene *first = STAGE(0);
    FB_Scene *second = STAGE(0);
    FB_GameObject red = SPAWN(first, .sprite = CORNER_SPRITE("red.png"));
    FB_GameObject blue = SPAWN(second, .sprite = CORNER_SPRITE("blue.png"));
    assert_false(FB_IsSameGameObject(red, blue));
    assert_fails(FB_Attach(red, blue, NULL), "another scene");
    assert_draws(first, "R");
    assert_ok(FB_DestroyGameObject(red));
    STEP(first, 2);
    assert_draws(second, "B");
    assert_near(FB_GetTime(FB_GetEngine(red)), 2);
    assert_near(FB_GetTime(FB_GetEngine(blue)), 0);
}

TEST(a_name_finds_the_earliest_living_object)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject first = SPAWN(scene, .name = "ball");
    SPAWN(scene, .name = "ball", .userData = scene);
    assert_true(FB_IsSameGameObject(FB_FindGameObject(scene, "ball"), first));
    FB_DestroyGameObject(first);
    assert_ptr_equal(FB_GetUserData(FB_FindGameObject(scene, "ball")), scene);
    assert_fails(FB_FindGameObject(scene, "bal").engine, "did you mean \"ball\"");
}

TEST(a_bad_transform_is_refused_and_changes_nothing)
{
    FB_GameObject ball = SPAWN(STAGE(0), .name = "Ball", .position = { 1, 2 });
    assert_fails(FB_SetPosition(ball, NAN, 0), "Ball", "finite");
    assert_fails(FB_SetScale(ball, 1, INFINITY), "finite");
    assert_fails(FB_SetSize(ball, -1, 1), "negative");
    assert_fails(FB_Move(ball, NAN, 0), "finite");
    assert_point(FB_GetPosition(ball), 1, 2);
    assert_point(FB_GetScale(ball), 1, 1);
}

TEST(a_child_follows_its_parents_position_scale_and_rotation)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject parent = SPAWN(scene, .position = { 10, 20 }, .scale = { 2, 2 });
    FB_GameObject child = SPAWN(scene, .position = { 3, 0 });
    assert_ok(FB_Attach(child, parent, NULL));
    assert_point(FB_GetWorldPosition(child), 16, 20);
    FB_SetRotation(parent, 90);
    assert_point(FB_GetWorldPosition(child), 10, 26);
    FB_Move(child, 4, 0);
    assert_point(FB_GetWorldPosition(child), 14, 26);
    assert_fails(FB_Attach(parent, child, NULL), "follows it");
    assert_ok(FB_Detach(child));
    FB_SetPosition(parent, 0, 0);
    assert_point(FB_GetPosition(child), 14, 26);
    assert_null(FB_GetParent(child).engine);
}

TEST(destroying_a_parent_destroys_its_descendants)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject family[] = { SPAWN(scene, 0), SPAWN(scene, 0), SPAWN(scene, 0), SPAWN(scene, 0) };
    for (int i = 1; i < 4; i++)
        assert_ok(FB_Attach(family[i], family[i - 1], NULL));
    FB_DestroyGameObject(family[1]);
    STEP(scene, 0);
    for (int i = 0; i < 4; i++)
        assert_int_equal(FB_IsAlive(family[i]), i == 0);
}

static FB_GameObject spawn_dribbler(FB_Scene *scene)
{
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "dribble", .frameCount = 2, .loop = true, .isDefault = true,
        .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 6, 4 }, { 7, 8 }) }));
    ADD(set, .name = "fall", .frameCount = 1);
    return SPAWN(scene, .animationSet = set, .position = { 100, 100 });
}

TEST(a_held_object_follows_the_socket_through_frames_flip_scale_and_draw_offset)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject player = spawn_dribbler(scene);
    FB_GameObject ball = SPAWN(scene, 0);
    assert_fails(FB_Attach(ball, player, "hnad"), "did you mean \"hand\"");
    assert_ok(FB_Attach(ball, player, "hand"));
    assert_point(FB_GetWorldPosition(ball), 102, 100);
    STEP(scene, 0.1);
    assert_point(FB_GetWorldPosition(ball), 103, 104);
    FB_FlipSprite(player, SDL_FLIP_HORIZONTAL);
    assert_point(FB_GetWorldPosition(ball), 97, 104);
    FB_SetScale(player, 2, 2);
    assert_point(FB_GetWorldPosition(ball), 94, 108);
    FB_SetSpriteOffset(player, 0, -20);
    SDL_FPoint hand;
    assert_ok(FB_GetSocketPosition(player, "hand", &hand));
    assert_point(hand, 94, 88);
    assert_point(FB_GetWorldPosition(ball), 94, 88);
    FB_PlayAnimation(player, "fall");
    assert_point(FB_GetWorldPosition(ball), 100, 80);
    assert_fails(FB_GetSocketPosition(player, "hand", &hand), "hand");
}

TEST(a_held_collider_is_found_where_the_socket_has_gone)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject player = spawn_dribbler(scene);
    FB_GameObject ball = SPAWN(scene, .collision = &(FB_CollisionDef){ .box = { 0, 0, 0.1F, 0.1F } });
    FB_SetScale(player, 50, 50);
    assert_ok(FB_Attach(ball, player, "hand"));
    STEP(scene, 0.1);
    assert_int_equal(FB_FindCollidersAtPoint(scene, (SDL_FPoint){ 251, 301 }, 0, NULL, 0), 1);
    FB_FlipSprite(player, SDL_FLIP_HORIZONTAL);
    assert_int_equal(FB_FindCollidersAtPoint(scene, (SDL_FPoint){ -51, 301 }, 0, NULL, 0), 1);
}
