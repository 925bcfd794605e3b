#include "Scene/Levels/tile_solids.h"
#include "Support/level_files.h"

#define SHAPED(objects) TILESET("<tile id='0'><objectgroup>" objects "</objectgroup></tile>")
#define SOLIDS(...) .solids = FB_ARRAY(FB_SolidDef, __VA_ARGS__)

TEST(tiles_are_solid_by_layer_property_or_type)
{
    const char *map =
        MAP(3, 1,
            TILESET("<tile id='0'>" PROPERTY("solid", "true") "</tile><tile id='1' type='one_way'/>"
                                                              "<tile id='3'>" PROPERTY("solid", "false") "</tile>")
                LAYER("a", 3, 1, "1,2,3") "<group name='g' offsety='10'>" PROPERTY("Solid", "true")
                    LAYER("b", 3, 1, "4,0,3") "</group>"
                                              "<group parallaxx='0.5'>" LAYER("far", 3, 1, "1,1,1") "</group>");
    assert_solids(LEVEL(map, 0), "box 0,0 2,2; box 2,0 4,2 one-way; box 4,10 6,12");
    FB_Scene *scene = LEVEL(map, SOLIDS({ .levelLayer = "g", .passable = true }, { .levelLayer = "a", .layers = 6 }));
    assert_solids(scene, "box 0,0 2,2 on 6; box 2,0 4,2 one-way on 6; box 4,0 6,2 on 6");
    assert_string_equal(solids_in(scene, (SDL_FRect){ 6, 2, 1, 1 }), "box 4,0 6,2 on 6");
    assert_string_equal(solids_in(scene, (SDL_FRect){ 6.5F, 0, 1, 1 }), "");

    TileSolids solids = { 0 };
    assert_ok(fb_list_tile_solids(scene, (Bounds){ 0, 0, 9, 9 }, 1, &solids));
    assert_int_equal(solids.count, 0);
}

TEST(a_slope_turns_with_its_tile_whether_it_is_a_rule_or_drawn)
{
    const char *expected =
        "floor 0,0 2,2 2-0; floor 2,0 4,2 0-2; ceiling 4,0 6,2 0-2; floor 6,0 8,2 0-2; ceiling 8,0 10,2 0-2";
#define TURNED LAYER("a", 5, 1, "1,2147483649,1073741825,2684354561,1610612737")
    assert_solids(LEVEL(MAP(5, 1, TILESET("") TURNED), SOLIDS({ .slopeRight = 2 })), expected);
    assert_solids(LEVEL(MAP(5, 1, TILESET("<tile id='0'>" PROPERTY("slopeRight", "2") "</tile>") TURNED), 0), expected);
    assert_solids(LEVEL(MAP(5, 1, SHAPED("<object y='2'><polygon points='0,0 2,-2 2,0'/></object>") TURNED), 0),
                  expected);
}

TEST(a_slope_may_be_gentle_hang_from_the_ceiling_or_lie_on_its_side)
{
    const char *map = MAP(2, 1, TILESET("") LAYER("a", 2, 1, "1,536870914"));
    assert_solids(LEVEL(map, SOLIDS({ .id = 1, .slopeLeft = 0.5F, .slopeRight = 1, .ceiling = true },
                                    { .id = 2, .slopeLeft = 2, .slopeRight = 1 })),
                  "ceiling 0,0 2,1 0.5-1; ceiling 2,0 3,2 0-2; box 3,0 4,2");
}

TEST(a_drawn_shape_may_be_one_way_not_solid_or_reach_past_its_cell)
{
    FB_Scene *scene =
        LEVEL(MAP(1, 1,
                  SHAPED("<object type='oneWay' x='20' width='2' height='1'/><object><point/></object>"
                         "<object width='2' height='2'>" PROPERTY("solid", "false") "</object>") LAYER("a", 1, 1, "1")),
              0);
    assert_solids(scene, "box 20,0 22,1 one-way");
    assert_string_equal(solids_in(scene, (SDL_FRect){ 21, 0, 1, 1 }), "box 20,0 22,1 one-way");
}

TEST(a_drawn_shape_may_come_from_a_template)
{
    write_level("step.tx", "<template><object width='2' height='1'/></template>");
    assert_solids(LEVEL(MAP(1, 1, SHAPED("<object template='step.tx' y='1'/>") LAYER("a", 1, 1, "1")), 0),
                  "box 0,1 2,2");
}

TEST(the_shapes_of_objects_may_be_solid)
{
    const char *map = MAP(1, 1,
                          "<objectgroup name='walls'><object x='1' width='4' height='2'/>"
                          "<object y='9'><polyline points='0,0 4,-2'/></object>"
                          "<object x='9' type='solid' width='1' height='1'/></objectgroup>");
    assert_solids(LEVEL(map, 0), "box 9,0 10,1");
    assert_solids(LEVEL(map, SOLIDS({ .levelLayer = "walls" })), "floor 0,7 4,10 9-7; box 1,0 5,2; box 9,0 10,1");
    assert_string_equal(logged_text(), "");
}

static bool is_in_polygon(const SDL_FPoint *points, int count, SDL_FPoint at)
{
    bool inside = false;
    for (int i = 0; i + 1 < count; i++) {
        SDL_FPoint a = points[i];
        SDL_FPoint b = points[i + 1];
        inside ^= (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

static bool is_in_shapes(const SolidShapes *shapes, SDL_FPoint at)
{
    for (const SolidShape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        float slope = shape->leftY + (shape->rightY - shape->leftY) * (at.x - shape->box.x) / shape->box.w;
        if (SDL_PointInFRect(&at, &shape->box) &&
            (shape->kind == SOLID_BOX || (shape->kind == SOLID_FLOOR) == (at.y > slope)))
            return true;
    }
    return false;
}

/* They may be a little larger than the polygon, where a thin part slants, but never smaller. */
static void cut_a_random_star(uint64_t seed)
{
    enum { CORNERS = 9, SAMPLES = 2000 };
    SDL_FPoint points[CORNERS + 1];
    for (int i = 0; i < CORNERS; i++)
        points[i] = fb_rotate((SDL_FPoint){ (float)(20 + random_below(&seed, 200)), 0 },
                              (float)(40 * i + random_below(&seed, 30)));
    points[CORNERS] = points[0];
    SolidShapes shapes = { 0 };
    assert_ok(
        fb_add_object_shapes(&shapes, &(FB_LevelObject){ .points = points, .pointCount = CORNERS + 1 }, false, false));
    defer(SDL_free, shapes.items);
    int extra = 0;
    for (int i = 0; i < SAMPLES; i++) {
        SDL_FPoint at = { (float)random_below(&seed, 440) - 219.63F, (float)random_below(&seed, 440) - 219.29F };
        bool inside = is_in_polygon(points, CORNERS + 1, at);
        assert_true(!inside || is_in_shapes(&shapes, at));
        extra += !inside && is_in_shapes(&shapes, at);
    }
    assert_in_range(extra, 0, 3);
}

TEST(any_polygon_is_cut_into_shapes_that_cover_it)
{
    for_each_seed(30, cut_a_random_star);
}
