/* FB_MoveBody, and FB_Move among tiles. */
#include "Support/rooms.h"

#include <math.h>

#define assert_at(object, x, y) assert_point(FB_GetPosition(object), x, y)

/* clang-format off */
static const char *const HILLS[] = { "                 ",
                                     "   /`            ",
                                     "  /##`  ab#cd /` ",
                                     "#################", NULL };
/* clang-format on */

/* Of the ground under one point. */
static double hill_y(double x)
{
    static const double KNOTS[][2] = { { 0, 48 },   { 32, 48 },  { 64, 16 },  { 96, 48 },  { 128, 48 }, { 160, 32 },
                                       { 176, 32 }, { 208, 48 }, { 224, 48 }, { 240, 32 }, { 256, 48 }, { 999, 48 } };
    int i = 0;
    while (KNOTS[i + 1][0] < x)
        i++;
    return KNOTS[i][1] + (KNOTS[i + 1][1] - KNOTS[i][1]) * (x - KNOTS[i][0]) / (KNOTS[i + 1][0] - KNOTS[i][0]);
}

static double feet_y(double x)
{
    double highest = fmin(hill_y(x - 4), hill_y(x + 4));
    for (int knot = 16 * (int)ceil((x - 4) / 16); knot < x + 4; knot += 16)
        highest = fmin(highest, hill_y(knot));
    return highest;
}

static void cross_hills(SDL_Point origin, float speed, float gravity, double tolerance)
{
    FB_Scene *scene = STAGE(0);
    load_room(scene, HILLS, origin);
    FB_GameObject hero = BODY(scene, (float)origin.x + (speed > 0 ? 8.F : 264.F), (float)origin.y + 48, .mask = 0);
    for (int i = 0; i < (int)(256 / fabsf(speed)); i++) {
        float before = FB_GetPosition(hero).x;
        FB_MoveResult moved = FB_MoveBody(hero, speed, gravity);
        SDL_FPoint at = FB_GetPosition(hero);
        double height = feet_y((double)at.x - origin.x) + origin.y - at.y;
        if (!moved.onGround || (moved.blocked & ~(unsigned)FB_SIDE_BOTTOM) || fabs(height) > tolerance ||
            fabsf(at.x - before - speed) > tolerance)
            fail_at(__FILE__, __LINE__, "speed %g from %d: at %g, %g over the ground, sides %u", speed, origin.x,
                    at.x - (float)origin.x, height, moved.blocked);
    }
}

TEST(hills_are_walked_both_ways_at_full_speed_and_on_the_ground_wherever_they_are)
{
    static const float SPEEDS[] = { 0.37F, 1, 4, 7.3F, 50, 256 };
    for (int i = 0; i < (int)SDL_arraysize(SPEEDS); i++) {
        for (int way = -1; way <= 1; way += 2) {
            cross_hills((SDL_Point){ 0, 0 }, (float)way * SPEEDS[i], i % 2 ? 0 : 0.2F, 0.001);
            cross_hills((SDL_Point){ 100001, -70003 }, (float)way * SPEEDS[i], i % 2 ? 9 : 0, 0.1);
        }
    }
}

TEST(one_who_stands_on_a_slope_stays_exactly_there_and_is_told_of_the_tile)
{
    FB_Scene *scene = scene_of_room(HILLS);
    FB_GameObject hero = BODY(scene, 137.3F, 0, .mask = 0);
    FB_MoveResult moved = FB_MoveBody(hero, 0, 500);
    SDL_FPoint landed = FB_GetPosition(hero);
    assert_point(landed, 137.3F, 48 - 13.3F / 2);
    assert_int_equal(moved.blocked, FB_SIDE_BOTTOM);
    assert_point(moved.ground.normal, -1 / sqrtf(5), -2 / sqrtf(5));
    assert_point(moved.ground.point, 141.3F, landed.y);
    assert_false(FB_IsAlive(moved.ground.object));
    assert_int_equal(FB_GetTile(scene, moved.ground.tileLayer, moved.ground.tileCenter).id, 8);
    for (int i = 0; i < 50; i++)
        assert_true(FB_MoveBody(hero, 0, (float)(i % 3)).onGround);
    assert_true(FB_GetPosition(hero).x == landed.x && FB_GetPosition(hero).y == landed.y);
}

TEST(a_jump_uphill_is_neither_slowed_nor_ended_by_the_slope)
{
    FB_GameObject hero = BODY(scene_of_room(HILLS), 36, 40, .mask = 0);
    FB_MoveResult moved = FB_MoveBody(hero, 10, -2);
    assert_at(hero, 46, 30);
    assert_false(moved.onGround || moved.blocked);
    FB_MoveBody(hero, 1, -5);
    assert_at(hero, 47, 25);
}

TEST(one_who_is_put_on_a_slope_by_the_middle_of_his_feet_stands_up)
{
    FB_GameObject hero = BODY(scene_of_room(HILLS), 48, 32, .mask = 0);
    assert_true(FB_MoveBody(hero, 0, 1).onGround);
    assert_at(hero, 48, 28);
}

TEST(a_steep_slope_is_a_wall_to_slide_down_unless_the_body_can_climb_it)
{
    FB_Scene *scene = ROOM("    ", "  s#", "####");
    FB_GameObject hero = BODY(scene, 8, 32, .stepHeight = 4, .trigger = true);
    FB_MoveResult moved = FB_MoveBody(hero, 40, 1);
    assert_int_equal(moved.blocked, FB_SIDE_RIGHT | FB_SIDE_BOTTOM);
    assert_point(moved.ground.normal, 0, -1);
    assert_at(hero, 28, 32);
    FB_SetPosition(hero, 31, 0);
    assert_false(FB_MoveBody(hero, 0, 24).onGround);
    assert_at(hero, 30, 24);
    assert_true(FB_MoveBody(hero, 0, 99).onGround);
    assert_at(hero, 28, 32);

    FB_GameObject goat = BODY(scene, 8, 32, .maxSlope = 80);
    FB_MoveBody(goat, 40, 1);
    assert_at(goat, 48, 16);
}

TEST(one_who_is_wedged_between_steep_slopes_is_on_the_ground)
{
    FB_GameObject hero = SPAWN(ROOM("  ", "zs", "##"), .position = { 17, 0 },
                               .collision = &(FB_CollisionDef){ .box = { -2, -8, 4, 8 }, .body = true });
    assert_true(FB_MoveBody(hero, 0, 99).onGround);
    assert_at(hero, 16, 24);
}

TEST(ledges_up_to_the_step_height_are_walked_up_and_down_if_there_is_headroom)
{
    FB_Scene *scene = ROOM("     ", " _   ", "#####");
    FB_GameObject hero = BODY(scene, 8, 32, .stepHeight = 3, .trigger = true);
    assert_int_equal(FB_MoveBody(hero, 10, 1).blocked, FB_SIDE_BOTTOM);
    assert_at(hero, 18, 29);
    assert_true(FB_MoveBody(hero, 18, 0).onGround);
    assert_at(hero, 36, 32);

    FB_GameObject toddler = BODY(scene, 8, 32, .stepHeight = 2.9F, .trigger = true);
    FB_MoveResult moved = FB_MoveBody(toddler, 10, 0);
    assert_int_equal(moved.blocked, FB_SIDE_RIGHT);
    assert_point(moved.wall.normal, -1, 0);
    assert_at(toddler, 12, 32);

    BLOCK(scene, .box = { 16, 0, 16, 18 });
    assert_int_equal(FB_MoveBody(hero, -10, 0).blocked, FB_SIDE_LEFT);
    assert_at(hero, 36, 32);
}

TEST(a_steep_bump_that_is_low_enough_is_a_step)
{
    FB_GameObject hero = BODY(ROOM("    ", "  s#", "####"), 8, 32, .stepHeight = 16);
    assert_int_equal(FB_MoveBody(hero, 40, 0).blocked, 0);
    assert_at(hero, 48, 16);
}

TEST(walking_off_an_edge_falls_for_the_rest_of_the_move)
{
    FB_GameObject hero = BODY(ROOM("    ", "#   ", "    "), 10, 16, .stepHeight = 4);
    assert_false(FB_MoveBody(hero, 20, 8).onGround);
    assert_at(hero, 30, 20);
}

TEST(a_ceiling_ends_a_jump_and_a_sloping_one_turns_it_down)
{
    FB_Scene *scene = ROOM("###", " <#", "   ", "###");
    FB_GameObject hero = BODY(scene, 8, 48, .mask = 0);
    FB_MoveResult moved = FB_MoveBody(hero, 0, -99);
    assert_int_equal(moved.blocked, FB_SIDE_TOP);
    assert_point(moved.ceiling.normal, 0, 1);
    assert_point(moved.ceiling.point, 8, 16);
    FB_MoveBody(hero, 10, 0);
    assert_at(hero, 18, 34);
}

static void try_one_way(FB_Scene *scene)
{
    FB_GameObject upper = BODY(scene, 16, 48, .trigger = true);
    FB_GameObject lower = BODY(scene, 16, 48, .trigger = true);
    assert_int_equal(FB_MoveBody(upper, 0, -40).blocked, 0);
    assert_int_equal(FB_MoveBody(lower, 0, -31.5F).blocked, 0);
    assert_true(FB_MoveBody(upper, 0, 99).onGround);
    assert_true(FB_MoveBody(lower, 0, 99).onGround);
    assert_at(upper, 16, 16);
    assert_at(lower, 16, 48);

    assert_false(FB_DropThrough(lower));
    assert_true(FB_DropThrough(upper));
    assert_false(FB_MoveBody(upper, 0, 0).onGround);
    FB_MoveBody(upper, 0, 99);
    assert_at(upper, 16, 48);
    FB_MoveBody(upper, 0, -40);
    FB_MoveBody(upper, 14, 99);
    assert_false(FB_DropThrough(upper)); /* One foot is on the block. */
    assert_at(upper, 30, 16);
}

TEST(one_way_tiles_and_objects_hold_each_body_from_above_until_it_drops_through)
{
    try_one_way(ROOM("   ", "==#", "   ", "###"));
    FB_Scene *scene = ROOM("   ", "  #", "   ", "###");
    BLOCK(scene, .box = { 0, 16, 32, 4 }, .oneWay = true);
    try_one_way(scene);
}

TEST(one_way_stairs_are_walked_up_from_their_foot_and_have_no_ledges_at_their_seams)
{
    FB_Scene *scene = ROOM("    ", "  (=", " (  ", "####");
    FB_GameObject hero = BODY(scene, 56, 48, .mask = 0);
    FB_MoveBody(hero, -50, 1);
    assert_at(hero, 6, 48);
    FB_MoveBody(hero, 50, 1);
    assert_at(hero, 56, 16);
    FB_SetPosition(hero, 31, 31);
    FB_MoveBody(hero, 0, 99);
    assert_at(hero, 31, 48);
}

TEST(frames_move_a_body_over_hills_and_along_one_way_ledges)
{
    FB_Scene *scene = ROOM("        ", "  /`    ", "#####===");
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "roll", .frameCount = 2, .motion = FB_ARRAY(SDL_FPoint, { 50, 0 }, { 50, 0 }));
    FB_GameObject hero = SPAWN(scene, .animationSet = set, .animation = "roll", .position = { 8, 32 },
                               .collision = &(FB_CollisionDef){ .box = { -4, -12, 8, 12 }, .body = true });
    for (int i = 0; i < 20; i++) {
        STEP(scene, 0.01);
        assert_true(FB_MoveBody(hero, 0, 0).onGround);
    }
    assert_at(hero, 108, 32);
}

TEST(a_plain_move_stops_at_tiles_and_slides_along_their_slopes)
{
    FB_Scene *scene = ROOM("   #", "=  #", "  /#", "####");
    FB_GameObject box = SPAWN(scene, .position = { 4, 0 }, .collision = &(FB_CollisionDef){ .box = { -4, -8, 8, 8 } });
    assert_int_equal(FB_Move(box, 0, 99), FB_SIDE_BOTTOM);
    assert_int_equal(FB_Move(box, 99, 0), FB_SIDE_RIGHT);
    assert_at(box, 44, 16);
    FB_SetPosition(box, 28, 48);
    assert_int_equal(FB_Move(box, 10, 0), FB_SIDE_RIGHT);
    assert_at(box, 33, 43);
    assert_int_equal(FB_Move(box, 0, 99), FB_SIDE_BOTTOM);
    assert_at(box, 28, 48);
}

TEST(mistakes_about_bodies_are_named)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject block = BLOCK(scene, .box = { 0, 0, 8, 8 });
    assert_fails(FB_MoveBody(block, 0, 1).onGround, "not a body", ".body");
    assert_fails(FB_SetCollision(block, &(FB_CollisionDef){ .stepHeight = 2 }), "set .body too");
    assert_fails(FB_SetCollision(block, &(FB_CollisionDef){ .body = true, .maxSlope = 90 }), "maxSlope");
    assert_fails(FB_SetCollision(block, &(FB_CollisionDef){ .body = true, .stepHeight = NAN }), "stepHeight");
    assert_fails(FB_SetCollision(block, &(FB_CollisionDef){ .oneWay = true, .trigger = true }), "one-way");
    assert_fails(FB_MoveBody(BODY(scene, 0, 0, .mask = 0), INFINITY, 0).onGround, "finite");
    assert_fails(FB_MovePlatform(block, 0, NAN, NULL), "finite");
    assert_fails(FB_Cast(scene, &(FB_CastDef){ .box = { 0, 0, -1, 0 } }, NULL), "not negative");
}
