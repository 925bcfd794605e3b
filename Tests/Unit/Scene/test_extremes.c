/* Values that are each allowed, but that multiply or divide each other. */
#include "Support/stage.h"

static FB_GameObject last_of_a_giant_family(FB_Scene *scene)
{
    FB_GameObject last = SPAWN(scene, .scale = { 1e9F, -1e9F });
    for (int i = 0; i < 6; i++) {
        FB_GameObject child = SPAWN(scene, .position = { 5, 5 }, .scale = { 1e9F, 1e9F }, .size = { 1, 1 },
                                    .collision = &(FB_CollisionDef){ .box = { 0, 0, 1, 1 } });
        assert_ok(FB_Attach(child, last, NULL));
        last = child;
    }
    return last;
}

TEST(scales_that_multiply_down_a_family_stop_at_the_limit_of_coordinates)
{
    FB_GameObject last = last_of_a_giant_family(STAGE(0));
    assert_point(FB_GetWorldPosition(last), 1e9, -1e9);
    assert_point(FB_GetWorldSize(last), 1e9, 1e9);
    assert_box(FB_GetCollisionBox(last), 1e9, -2e9, 1e9, 1e9);
}

TEST(a_child_at_the_limit_of_coordinates_can_be_detached)
{
    FB_GameObject last = last_of_a_giant_family(STAGE(0));
    assert_ok(FB_Detach(last));
    assert_point(FB_GetPosition(last), 1e9, -1e9);
}

TEST(a_zoom_too_small_to_divide_by_is_refused)
{
    FB_Scene *scene = STAGE(0);
    assert_ok(FB_SetCamera(scene, (FB_Camera){ .zoom = 0.5F }));
    assert_fails(FB_SetCamera(scene, (FB_Camera){ .zoom = 1e-40F }), "zoom", "too small");
    assert_point(FB_ScreenToWorld(scene, (SDL_FPoint){ 3, 4 }), 6, 8);
}
