/* FB_Cast, and swept colliders. */
#include "Support/rooms.h"

#include <math.h>

#define CAST(scene, impact, ...) FB_Cast(scene, &(FB_CastDef){ __VA_ARGS__ }, impact)

TEST(a_ray_meets_a_slope_and_cannot_slip_down_a_seam)
{
    FB_Scene *scene = ROOM("    ", "  /#", "####");
    FB_Impact impact;
    assert_true(CAST(scene, &impact, .box = { 0, 24, 0, 0 }, .move = { 400, 0 }));
    assert_point(impact.point, 40, 24);
    assert_point(impact.normal, -sqrtf(0.5F), -sqrtf(0.5F));
    assert_near(impact.fraction, 0.1);
    assert_string_equal(impact.tileLayer, "ground");
    for (int x = 16; x <= 48; x += 16) {
        assert_true(CAST(scene, &impact, .box = { (float)x, -1e4F, 0, 0 }, .move = { 0, 1e6F }));
        assert_point(impact.point, (float)x, x == 48 ? 16 : 32);
    }
    assert_true(CAST(scene, &impact, .box = { 0, 16, 0, 0 }, .move = { 32, 32 }));
    assert_point(impact.point, 16, 32);
    assert_false(CAST(scene, &impact, .box = { 0, 32, 0, 0 }, .move = { 30, 0 }));
    assert_null(impact.tileLayer);
    assert_true(CAST(scene, &impact, .box = { 16, 40, 0, 0 }, .move = { 0, -99 }));
    assert_point(impact.normal, 0, 0);
}

TEST(a_cast_heeds_layers_triggers_one_ways_and_who_is_looking)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject hero = BODY(scene, 0, 0, .mask = 0);
    FB_Attach(BLOCK(scene, .box = { 0, 0, 4, 4 }), hero, NULL);
    FB_GameObject coin = BLOCK(scene, .box = { -9, 10, 18, 1 }, .trigger = true);
    FB_GameObject ledge = BLOCK(scene, .box = { -9, 20, 18, 1 }, .oneWay = true);
    FB_GameObject floor = BLOCK(scene, .box = { 3, 30, 18, 1 }, .layers = 4);
    FB_CastDef def = { .box = FB_GetCollisionBox(hero), .move = { 0, 100 }, .ignore = hero, .triggers = true };
    FB_Impact impact;
    assert_true(FB_Cast(scene, &def, &impact) && FB_IsSameGameObject(impact.object, coin));
    def.triggers = false;
    assert_true(FB_Cast(scene, &def, &impact) && FB_IsSameGameObject(impact.object, ledge));
    def.mask = 4;
    assert_true(FB_Cast(scene, &def, &impact) && FB_IsSameGameObject(impact.object, floor));
    assert_point(impact.point, 3, 30);
    assert_int_equal(impact.layers, 4);
    assert_false(CAST(scene, NULL, .box = { 0, 25, 0, 0 }, .move = { 0, -20 }));
}

static void note_entry(FB_GameObject self, FB_GameObject other)
{
    note("%s enters %s", FB_GetName(self), FB_GetName(other));
}

static void note_exit(FB_GameObject self, FB_GameObject other)
{
    note("%s leaves %s", FB_GetName(self), FB_GetName(other));
}

static void burst(FB_GameObject self, FB_GameObject other)
{
    note_entry(self, other);
    FB_DestroyGameObject(self);
}

static FB_GameObject bullet_at(FB_Scene *scene, const char *name, float x, FB_CollisionCallback *OnEnter)
{
    return SPAWN(scene, .name = name, .position = { x, 0 }, .OnCollisionEnter = OnEnter, .OnCollisionExit = note_exit,
                 .collision = &(FB_CollisionDef){ .box = { 0, 0, 2, 2 }, .trigger = true, .swept = true });
}

static FB_GameObject target_at(FB_Scene *scene, const char *name, float x, FB_CollisionCallback *OnEnter)
{
    return SPAWN(scene, .name = name, .OnCollisionEnter = OnEnter,
                 .collision = &(FB_CollisionDef){ .box = { x, -4, 8, 8 } });
}

TEST(every_swept_bullet_enters_and_leaves_a_thin_body_once)
{
    FB_Scene *scene = STAGE(0);
    target_at(scene, "body", 50, NULL);
    for (int start = 0; start < 40; start++) {
        FB_GameObject bullet = bullet_at(scene, "bullet", (float)start / 2, note_entry);
        for (int i = 0; i < 5; i++) {
            FB_Move(bullet, 20, 0);
            STEP(scene, 1 / 60.0);
        }
        assert_notes("bullet enters body, bullet leaves body");
        FB_DestroyGameObject(bullet);
    }
}

TEST(a_bullet_that_bursts_on_the_nearest_reaches_no_other)
{
    FB_Scene *scene = STAGE(0);
    target_at(scene, "last", 98, note_entry);
    target_at(scene, "far", 50, note_entry);
    target_at(scene, "near", 20, note_entry);
    FB_Move(bullet_at(scene, "bullet", 0, burst), 100, 0);
    STEP(scene, 0);
    assert_notes("bullet enters near, near enters bullet");
}

TEST(swept_bullets_meet_head_on_but_not_in_single_file_and_placing_one_sweeps_nothing)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject a = bullet_at(scene, "a", 0, note_entry);
    FB_GameObject b = bullet_at(scene, "b", 15, note_entry);
    FB_Move(a, 20, 0);
    FB_Move(b, 20, 0);
    STEP(scene, 0);
    FB_SetPosition(a, 60, 0);
    STEP(scene, 0);
    assert_notes("");
    FB_Move(a, -40, 0);
    FB_Move(b, 40, 0);
    STEP(scene, 0);
    assert_notes("a enters b, b enters a, a leaves b, b leaves a");
}
