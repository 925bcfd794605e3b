/* FB_MovePlatform. */
#include "Support/rooms.h"

#define assert_at(object, x, y) assert_point(FB_GetPosition(object), x, y)

static bool move_crushes(FB_GameObject platform, float dx, float dy)
{
    bool crushed = false;
    assert_ok(FB_MovePlatform(platform, dx, dy, &crushed));
    return crushed;
}

TEST(a_lift_carries_its_rider_in_every_direction)
{
    for (int oneWay = 0; oneWay <= 1; oneWay++) {
        FB_Scene *scene = STAGE(0);
        FB_GameObject lift = BLOCK(scene, .box = { -16, 0, 32, 4 }, .oneWay = oneWay);
        FB_GameObject hero = BODY(scene, 3, 0, .mask = 0);
        FB_GameObject wall = BLOCK(scene, .box = { -16, -8, 4, 8 }, .layers = 2, .mask = 1);
        FB_SetCollision(hero, &(FB_CollisionDef){ .box = { -4, -12, 8, 12 }, .body = true, .mask = 1 });
        for (int i = 0; i < 36; i++) {
            float speed = i < 9 ? 0.3F : i < 27 ? 2.7F : 70;
            assert_false(move_crushes(lift, speed * (float)(i % 3 - 1), speed * (float)(i / 3 % 3 - 1)));
            SDL_FPoint at = FB_GetPosition(lift);
            assert_at(hero, at.x + 3, at.y);
            assert_true(FB_IsSameGameObject(FB_MoveBody(hero, 0, 1).ground.object, lift));
        }
        assert_at(wall, 0, 0);
    }
}

TEST(a_wall_scrapes_a_rider_off_and_a_floor_takes_him_from_a_sinking_lift)
{
    FB_Scene *scene = ROOM("  #", "   ", "###");
    FB_GameObject lift = BLOCK(scene, .box = { 0, 16, 32, 4 });
    FB_GameObject riders[] = { BODY(scene, 16, 16, .mask = 0), BODY(scene, 24, 16, .mask = 0) };
    assert_false(move_crushes(lift, 10, 0));
    assert_at(riders[0], 20, 16);
    assert_at(riders[1], 28, 16);
    assert_false(move_crushes(lift, 0, 40));
    assert_at(riders[0], 20, 32);
}

TEST(a_pusher_drives_a_row_up_a_slope_and_crushes_it_against_the_wall)
{
    FB_Scene *scene = ROOM("    #", "   a#", "#####");
    FB_GameObject ram = BLOCK(scene, .box = { 0, 0, 8, 32 });
    FB_GameObject front = BODY(scene, 30, 32, .mask = 0);
    FB_GameObject back = BODY(scene, 20, 32, .mask = 0);
    assert_false(move_crushes(ram, 40, 0));
    assert_at(back, 52, 28);
    assert_at(front, 60, 24);
    assert_false(FB_MoveBody(front, 0, 0).crushed);
    assert_true(move_crushes(ram, 1, 0));
    assert_at(front, 60, 24);
    assert_true(FB_MoveBody(front, 0, 0).crushed && FB_MoveBody(back, 0, 0).crushed);
}

TEST(a_crush_is_reported_until_he_is_free_and_never_puts_him_through_the_floor)
{
    FB_Scene *scene = ROOM("   ", "   ", "###");
    FB_GameObject press = BLOCK(scene, .box = { -99, -99, 300, 99 });
    FB_GameObject hero = BODY(scene, 24, 32, .mask = 0);
    assert_false(move_crushes(press, 0, 20));
    assert_true(move_crushes(press, 0, 12));
    for (int i = 0; i < 3; i++)
        assert_true(FB_MoveBody(hero, 0, 50).crushed);
    assert_at(hero, 24, 32);
    assert_false(move_crushes(press, 0, -20));
    assert_false(FB_MoveBody(hero, 0, 1).crushed);

    FB_GameObject blade = BLOCK(scene, .box = { 0, 14, 48, 1 });
    assert_true(move_crushes(blade, 0, 99));
    assert_true(FB_MoveBody(hero, 0, 0).crushed);
}

TEST(a_lift_raises_a_stack_and_a_one_way_lift_leaves_it_at_the_ceiling)
{
    FB_Scene *scene = ROOM("###");
    FB_GameObject lift = BLOCK(scene, .box = { 0, 80, 32, 4 }, .oneWay = true);
    FB_GameObject top = BODY(scene, 10, 68, .trigger = true);
    FB_GameObject crate = BODY(scene, 8, 80, .mask = 0);
    assert_false(move_crushes(lift, 5, -20));
    assert_at(top, 15, 48);
    assert_false(move_crushes(lift, -2, 7));
    assert_at(top, 13, 55);
    FB_DestroyGameObject(top);
    assert_false(move_crushes(lift, 0, -60));
    assert_at(crate, 11, 28);
}

TEST(one_who_stands_on_two_platforms_is_carried_once)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject back = BLOCK(scene, .box = { -16, 0, 16, 4 });
    FB_GameObject front = BLOCK(scene, .box = { 0, 0, 16, 4 });
    FB_GameObject hero = BODY(scene, -1, 0, .mask = 0);
    for (int i = 0; i < 4; i++) {
        move_crushes(i % 2 ? back : front, 2, 0);
        move_crushes(i % 2 ? front : back, 2, 0);
        STEP(scene, 0);
    }
    assert_at(hero, 7, 0);
}

TEST(dropping_through_a_sinking_lift_does_not_land_on_it_again_even_after_a_restore)
{
    FB_Scene *scene = ROOM(" ", " ", " ", "#");
    FB_GameObject lift = BLOCK(scene, .box = { 0, 0, 16, 4 }, .oneWay = true);
    FB_GameObject hero = BODY(scene, 8, 0, .mask = 0);
    assert_true(FB_DropThrough(hero));
    move_crushes(lift, 0, 5);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    for (int i = 0; i < 2; i++) {
        FB_MoveBody(hero, 0, 99);
        assert_at(hero, 8, 48);
        assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    }
}

static void note_entry(FB_GameObject self, FB_GameObject other)
{
    note("%s enters %s", FB_GetName(self), FB_GetName(other));
}

static void ride_about(uint64_t seed)
{
    FB_Scene *scene = STAGE(0);
    SDL_FPoint start = { (float)random_below(&seed, 99999) / 7, (float)-random_below(&seed, 99999) / 7 };
    FB_GameObject lift = SPAWN(scene, .position = start,
                               .collision = &(FB_CollisionDef){ .box = { -999, 0, 2000, 4.1F }, .oneWay = seed % 2 });
    FB_GameObject hero = SPAWN(scene, .position = { start.x, start.y - 1 }, .OnCollisionEnter = note_entry,
                               .collision = &(FB_CollisionDef){ .box = { -6.3F, -27.7F, 12.6F, 27.7F }, .body = true });
    FB_MoveBody(hero, 0, 2);
    for (int i = 0; i < 300; i++) {
        float dx = (float)(random_below(&seed, 41) - 20) / 7;
        assert_false(move_crushes(lift, dx, (float)(random_below(&seed, 41) - 20) / (i % 2 ? 7.F : 999.F)));
        if (i % 50 > 40)
            assert_true(FB_MoveBody(hero, -dx, 0).onGround);
        STEP(scene, 0);
    }
    assert_notes("");
}

TEST(rounding_neither_shakes_a_rider_off_nor_takes_him_into_the_lift)
{
    for_each_seed(20, ride_about);
}
