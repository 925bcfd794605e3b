#include "Support/level_files.h"

static void write_cave(const char *name)
{
    write_level(name, MAP(3, 2,
                          TILESET("") LAYER(
                              "ground", 3, 2,
                              "0,0,0,0,2,3") "<objectgroup name='things'><object id='1' name='boss' type='Bat' x='1' "
                                             "width='3' height='3'>" PROPERTY("life", "9") "</object></objectgroup>"));
}

TEST(info_lists_a_levels_layers_and_objects)
{
    write_cave("cave.tmx");
    assert_string_equal(FLIPBOOK("info", "cave.tmx").out, "Tiled map, cave: 6x4 pixels, tiles of 2x2\n\n"
                                                          "layer   kind       count\n"
                                                          "ground  tiles          2\n"
                                                          "things  objects        1\n\n"
                                                          "type  name         x         y\n"
                                                          "Bat   boss         1         0  life=9\n");
    assert_contains(FLIPBOOK("info", "cave.tmx", "--json").out, "\"kind\": \"Tiled map\"", "\"life\": \"9\"");
}

TEST(render_adds_objects_only_if_asked_and_can_scale)
{
    write_cave("cave.xml");
    assert_int_equal(STATUS_OF("render", "cave.xml", "-o", "a.png"), 0);
    assert_string_equal(text_of_picture(read_image("a.png")), "....../....../..RRGG/..RRGG");
    assert_int_equal(STATUS_OF("render", "cave.xml", "--objects", "-o", "a.png"), 0);
    assert_string_equal(text_of_picture(read_image("a.png")), ".\?\?\?../.?.?../.\?\?\?GG/..RRGG");
    assert_int_equal(STATUS_OF("render", "cave.xml", "--scale", "3", "-o", "a.png"), 0);
    assert_int_equal(read_image("a.png")->w, 18);
}

TEST(render_refuses_to_write_over_a_tileset_and_options_of_the_other_kind)
{
    write_cave("cave.tmx");
    assert_contains(FLIPBOOK("render", "cave.tmx", "-o", "tiles.png").err, "would destroy the input");
    assert_contains(FLIPBOOK("render", "cave.tmx", "-o", "a.gif").err, "drawn as a .png");
    assert_contains(FLIPBOOK("render", "cave.tmx", "--frame", "0", "-o", "a.png").err, "--frame is for animations");
    assert_contains(FLIPBOOK("render", "tiles.png", "--objects", "-o", "a.png").err, "--objects is for levels");
}

TEST(checking_a_folder_takes_in_its_levels)
{
    write_level("Assets/a.tmx", MAP(1, 1, LAYER("a", 1, 1, "7")));
    write_level("Assets/b.json", "{'tilewidth': 2, 'layers': []}");
    Run run = FLIPBOOK("check", "Assets");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "a.tmx: line 2", "b.json: tileheight: it is missing");
}
