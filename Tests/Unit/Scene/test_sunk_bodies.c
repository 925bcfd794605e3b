/* Bodies that are inside solids, or only just outside them. */
#include "Support/stage.h"

#define BOX(scene, ...) SPAWN(scene, .collision = &(FB_CollisionDef){ __VA_ARGS__ })

static void lay_tiles(FB_Scene *scene, SDL_Rect area, int side)
{
    for (int y = area.y; y < area.y + area.h; y += side)
        for (int x = area.x; x < area.x + area.w; x += side)
            BOX(scene, .box = { (float)x, (float)y, (float)SDL_min(side, area.x + area.w - x),
                                (float)SDL_min(side, area.y + area.h - y) });
}

static FB_GameObject hero_at(FB_Scene *scene, float x, float y)
{
    return SPAWN(scene, .position = { x, y }, .collision = &(FB_CollisionDef){ .box = { -6, -28, 12, 28 } });
}

TEST(a_hero_stretched_into_a_tiled_ceiling_walks_along_it_but_cannot_jump_through)
{
    FB_Scene *scene = STAGE(0);
    lay_tiles(scene, (SDL_Rect){ 0, 0, 128, 16 }, 16);
    lay_tiles(scene, (SDL_Rect){ 0, 37, 128, 16 }, 16);
    lay_tiles(scene, (SDL_Rect){ 112, 16, 16, 21 }, 16);
    FB_GameObject hero = hero_at(scene, 64, 37);
    assert_int_equal(FB_Move(hero, 0, -60), FB_SIDE_TOP);
    assert_int_equal(FB_Move(hero, 500, 60), FB_SIDE_RIGHT | FB_SIDE_BOTTOM);
    assert_point(FB_GetPosition(hero), 106, 37);
}

TEST(a_hero_who_grows_into_the_corner_of_a_room_stays_in_it)
{
    for (int side = 4; side <= 16; side *= 2) {
        FB_Scene *scene = STAGE(0);
        lay_tiles(scene, (SDL_Rect){ 0, 0, 128, 16 }, side);
        lay_tiles(scene, (SDL_Rect){ 0, 16, 16, 128 }, side);
        FB_GameObject hero = hero_at(scene, 22, 44);
        assert_ok(FB_SetScale(hero, 2, 2));
        assert_int_equal(FB_Move(hero, -60, -60), FB_SIDE_LEFT | FB_SIDE_TOP);

        /* His middle is in the ceiling, and he only grazes the wall. */
        assert_ok(FB_SetPosition(hero, 22, 30) && FB_SetScale(hero, 1.25F, 1.25F));
        assert_int_equal(FB_Move(hero, -60, -60), FB_SIDE_LEFT | FB_SIDE_TOP);
        assert_point(FB_GetPosition(hero), 22, 30);
        assert_int_equal(FB_Move(hero, 10, 40), 0);
        assert_point(FB_GetPosition(hero), 32, 70);
    }
}

TEST(one_that_is_sunk_in_a_ledge_can_walk_back_onto_it)
{
    FB_Scene *scene = STAGE(0);
    lay_tiles(scene, (SDL_Rect){ 0, 0, 64, 16 }, 16);
    FB_GameObject hero = hero_at(scene, 66, 2);
    assert_int_equal(FB_Move(hero, -40, 5), FB_SIDE_BOTTOM);
    assert_point(FB_GetPosition(hero), 26, 2);
}

TEST(two_on_one_spot_can_part_and_neither_falls_through_the_floor)
{
    FB_Scene *scene = STAGE(0);
    lay_tiles(scene, (SDL_Rect){ -64, 0, 128, 16 }, 16);
    FB_GameObject twins[] = { hero_at(scene, 0, 0), hero_at(scene, 0, 0) };
    assert_int_equal(FB_Move(twins[0], 0, 50), FB_SIDE_BOTTOM);
    assert_int_equal(FB_Move(twins[0], 1, 50), FB_SIDE_BOTTOM);
    assert_int_equal(FB_Move(twins[1], -20, 50), FB_SIDE_BOTTOM);
    assert_point(FB_GetPosition(twins[0]), 1, 0);
    assert_point(FB_GetPosition(twins[1]), -20, 0);
}

TEST(one_that_is_buried_can_make_for_the_surface_but_not_away_from_it)
{
    FB_Scene *scene = STAGE(0);
    lay_tiles(scene, (SDL_Rect){ -128, 0, 256, 256 }, 16);
    FB_GameObject hero = hero_at(scene, 0, 50);
    assert_int_equal(FB_Move(hero, 3, 9), FB_SIDE_BOTTOM);
    assert_int_equal(FB_Move(hero, 0, -80), 0);
    assert_point(FB_GetPosition(hero), 3, -30);
}

static void move_among_two_tilings(uint64_t seed)
{
    FB_Engine *engine = ENGINE(0);
    FB_Scene *scenes[] = { SCENE(engine, 0), SCENE(engine, 0) };
    for (int i = 0; i < 5; i++) {
        SDL_Rect area = { .x = 4 * random_below(&seed, 20) };
        area.y = 4 * random_below(&seed, 20);
        area.w = 4 + 4 * random_below(&seed, 12);
        area.h = 4 + 4 * random_below(&seed, 12);
        lay_tiles(scenes[0], area, 1000);
        lay_tiles(scenes[1], area, 4 << random_below(&seed, 3));
    }
    FB_GameObject heroes[] = { hero_at(scenes[0], 0, 0), hero_at(scenes[1], 0, 0) };
    for (int trial = 0; trial < 200; trial++) {
        float values[4];
        for (int i = 0; i < 4; i++)
            values[i] = (float)random_below(&seed, 120);
        FB_Sides sides[2];
        for (int i = 0; i < 2; i++) {
            FB_SetPosition(heroes[i], values[0], values[1]);
            sides[i] = FB_Move(heroes[i], trial % 3 == 0 ? 0 : values[2] - 60, trial % 3 == 1 ? 0 : values[3] - 60);
        }
        assert_int_equal(sides[0], sides[1]);
        assert_point(FB_GetPosition(heroes[1]), FB_GetPosition(heroes[0]).x, FB_GetPosition(heroes[0]).y);
    }
}

TEST(how_the_solids_are_tiled_makes_no_difference_to_a_move)
{
    for_each_seed(30, move_among_two_tilings);
}

static void note_entry(FB_GameObject self, FB_GameObject other)
{
    (void)self, (void)other;
    note("entered");
}

static void rattle_in_a_corridor(uint64_t seed)
{
    FB_Scene *scene = STAGE(0);
    SDL_FPoint start = { (float)random_below(&seed, 3000000) / 7, (float)random_below(&seed, 3000000) / 7 };
    FB_GameObject hero = SPAWN(scene, .position = start, .OnCollisionEnter = note_entry,
                               .collision = &(FB_CollisionDef){ .box = { -6.3F, -27.7F, 12.6F, 27.7F } });
    SDL_FRect box = FB_GetCollisionBox(hero);
    float slack = random_below(&seed, 2) ? 0 : 0.3F;
    BOX(scene, .box = { box.x - 99, box.y - 16, 200, 16 });
    BOX(scene, .box = { box.x - 99, box.y + box.h + slack, 200, 16 });
    BOX(scene, .box = { box.x + 40.1F, box.y, 16, 32 });
    BOX(scene, .box = { box.x - 40.1F, box.y, 16, 32 });
    if (FB_FindCollidersInBox(scene, box, 0, NULL, 0) > 1)
        return; /* Rounding has laid a wall over him. */
    for (int i = 0; i < 60; i++) {
        float dx = (float)(random_below(&seed, 400) - 200) / 7;
        FB_Move(hero, dx, (float)(random_below(&seed, 41) - 20) / 30);
        STEP(scene, 0);
    }
    assert_notes("");
}

TEST(stopping_is_never_entering_even_in_a_corridor_that_just_fits_far_from_the_origin)
{
    for_each_seed(60, rattle_in_a_corridor);
}
