/* What Tiled's maps look like, in both spellings. Each picture is checked from the command and from a scene. */
#include "Support/level_files.h"

#define assert_looks(text, expected) assert_string_equal(picture_of_level(text), expected)
#define WITH_DATA(data) MAP(2, 1, TILESET("") "<layer name='a' width='2' height='1'>" data "</layer>")
#define JSON_TILESET "{'firstgid': 1, 'name': 't', 'tilewidth': 2, 'tileheight': 2, 'image': 'tiles.png'}"
#define JSON_MAP(tilesets, layers) \
    "{'width': 2, 'height': 1, 'tilewidth': 2, 'tileheight': 2, 'tilesets': [" tilesets "],\n 'layers': [" layers "]}"
#define JSON_LAYER(keys) "{'type': 'tilelayer', 'name': 'a', 'width': 2, 'height': 1, " keys "}"

TEST(every_way_of_writing_tiles_gives_the_same_picture)
{
    const char *const *maps = FB_LIST(
        WITH_DATA("<data encoding='csv'>\n1,\n3\n</data>"), WITH_DATA("<data><tile gid='1'/><tile gid='3'/></data>"),
        WITH_DATA("<data encoding='base64'>\n AQAAAAMAAAA=\n</data>"),
        WITH_DATA("<data encoding='base64' compression='zlib'>eJxjZGBgYAZiAAAcAAU=</data>"),
        WITH_DATA("<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgBmIAGXA9uwgAAAA=</data>"),
        "// By a script.\n" JSON_MAP(JSON_TILESET, JSON_LAYER("'data': [1.0, '3',]")),
        JSON_MAP(JSON_TILESET, JSON_LAYER("'data' : [1,\n 3]")),
        JSON_MAP(JSON_TILESET,
                 JSON_LAYER("'encoding': 'base64', 'compression': 'zlib', 'data': 'eJxjZGBgYAZiAAAcAAU='")));
    for (; *maps; maps++)
        assert_looks(*maps, "RGGG/BWGG");
}

TEST(tiles_are_flipped_and_turned_in_all_eight_ways)
{
    assert_looks(MAP(8, 1,
                     TILESET("") LAYER("a", 8, 1,
                                       "1,2147483649,1073741825,3221225473,"
                                       "536870913,2684354561,1610612737,3758096385")),
                 "RGGRBWWBRBBRGWWG/BWWBRGGRGWWGRBBR");
}

TEST(a_tileset_may_be_a_file_in_either_spelling)
{
    write_level("sets/a.tsx", "<tileset tilewidth='2' tileheight='2'><image source='../tiles.png'/></tileset>");
    write_level("sets/b.tsj",
                "{'tilewidth': 2, 'tileheight': 2, 'image': '../tiles.png', 'transparentcolor': '#ff0000'}");
    assert_looks(MAP(2, 1,
                     "<tileset firstgid='1' source='sets/a.tsx'/><tileset firstgid='9' source='sets/b.tsj'/>" LAYER(
                         "a", 2, 1, "4,9")),
                 "BB.G/BBBW");
    assert_looks(JSON_MAP("{'firstgid': 1, 'source': 'sets/a.tsx'}", JSON_LAYER("'data': [2, 0]")), "RR../RR..");
}

TEST(a_sheet_may_have_a_margin_and_spacing)
{
    write_picture("spaced.png", "WWWWWWW/WRRWGGW/WRRWGGW/WWWWWWW");
    assert_looks(MAP(2, 1,
                     "<tileset firstgid='1' tilewidth='2' tileheight='2' margin='1' spacing='1'>"
                     "<image source='spaced.png'/></tileset>" LAYER("a", 2, 1, "2,1")),
                 "GGRR/GGRR");
}

TEST(a_collections_tiles_stand_on_their_cells_corner_and_may_be_offset)
{
    write_picture("tall.png", "R/G/B");
    assert_looks(MAP(2, 2,
                     "<tileset firstgid='1'><tileoffset x='1' y='0'/><tile id='7'><image source='tall.png'/></tile>"
                     "<tile id='2' x='1' y='1' width='1' height='1'><image source='tiles.png'/></tile></tileset>" LAYER(
                         "a", 2, 2, "0,3,8,0")),
                 "..../.R.W/.G../.B..");
}

TEST(tiles_may_be_stretched_to_their_cells)
{
    write_picture("dot.png", "G");
    assert_looks(MAP(1, 1,
                     "<tileset firstgid='1' tilerendersize='grid'><tile id='0'><image source='dot.png'/></tile>"
                     "</tileset>" LAYER("a", 1, 1, "1")),
                 "GG/GG");
}

TEST(the_render_order_decides_which_large_tile_is_on_top)
{
    write_picture("wide.png", "RRGGBB/RRGGBB");
#define WIDE(order)                                                              \
    "<map width='3' height='1' tilewidth='2' tileheight='2' renderorder='" order \
    "'><tileset firstgid='1'><tile id='0'>"                                      \
    "<image source='wide.png'/></tile></tileset>" LAYER("a", 3, 1, "1,1,0") "</map>"
    assert_looks(WIDE("right-down"), "RRRRGG/RRRRGG");
    assert_looks(WIDE("left-down"), "RRGGBB/RRGGBB");
}

TEST(an_infinite_map_is_as_large_as_its_chunks)
{
    FB_Scene *scene = LEVEL("<map infinite='1' tilewidth='2' tileheight='2'>" TILESET(
                                "") "<layer name='a'>"
                                    "<data encoding='csv'><chunk x='-16' y='-1' width='2' height='1'>1,3</chunk>"
                                    "<chunk x='4000' y='0' width='1' height='1'>2</chunk></data></layer></map>",
                            0);
    assert_box(FB_GetLevel(scene)->bounds, -32, -32, 8064, 64);
    assert_ok(FB_SetCamera(scene, (FB_Camera){ .position = { -32, -2 } }));
    assert_draws(scene, "RGGG. BWGG.");
    assert_int_equal(FB_GetTile(scene, "a", (SDL_FPoint){ 8001, 1 }).id, 2);
}

TEST(a_group_hands_down_its_offset_tint_opacity_and_visibility)
{
    FB_Scene *scene = LEVEL(MAP(1, 1,
                                TILESET("") "<group offsetx='1' tintcolor='#ffff00' opacity='0.5'>"
                                            "<group offsety='2' tintcolor='#00ffff'>" LAYER(
                                                "a", 1, 1, "1") "</group></group>"
                                                                "<group visible='0'>" LAYER("b", 1, 1, "2") "</group>"),
                            0);
    assert_draws(scene, "... ... ..? ..?");
    assert_color(drawn_pixel(scene, 2, 3), 0x008000);

    assert_int_equal(STATUS_OF("render", "level.tmx", "-o", "level.png"), 0);
    const SDL_Surface *picture = read_image("level.png");
    assert_int_equal(picture->w * 10 + picture->h, 34);
    assert_memory_equal(&fb_pixel_row(picture, 3)[2], (&(SDL_Color){ 0, 255, 0, 128 }), sizeof(SDL_Color));
}

TEST(an_image_layer_may_repeat)
{
    write_picture("strip.png", "RG");
    assert_looks(MAP(3, 1, "<imagelayer repeatx='1'><image source='strip.png'/></imagelayer>"), "RGRGRG/......");
    assert_looks(MAP(2, 1, "<imagelayer repeaty='1'><image source='strip.png'/></imagelayer>"), "RG../RG..");
}

TEST(tile_objects_are_drawn_stretched_flipped_turned_and_from_the_top_down)
{
    assert_looks(MAP(4, 1,
                     TILESET("") "<objectgroup><object gid='2147483649' y='2' width='4' height='2'/>"
                                 "<object gid='1' x='6' rotation='90'/><object gid='3' x='3' y='1'/>"
                                 "<object gid='4' y='2' visible='0'/></objectgroup>"),
                 "GGRRG.BR/WWBB..WG");
}

TEST(an_object_takes_what_it_lacks_from_its_template_and_its_tile)
{
    write_level("a.tsx", "<tileset tilewidth='2' tileheight='2' objectalignment='center'><image source='tiles.png'/>"
                         "<tile id='2' class='Coin'><properties><property name='worth' value='1'/>"
                         "<property name='shine' value='2'/></properties></tile></tileset>");
    write_level("coin.tj", "{'tileset': {'firstgid': 1, 'source': 'a.tsx'}, 'object': {'gid': 3, 'name': 'gold',"
                           " 'width': 4, 'height': 4, 'properties': [{'name': 'worth', 'value': 5}]}}");
    FB_Scene *scene =
        LEVEL(MAP(1, 1,
                  TILESET("") "<objectgroup><object id='1' template='coin.tj' x='2' y='2' height='2'>" PROPERTY(
                      "shine", "7") "</object></objectgroup>"),
              .otherTypes = FB_LIST("coin"));
    const FB_LevelObject *coin = FB_FindLevelObject(scene, "gold");
    assert_string_equal(coin->type, "Coin");
    assert_box(coin->box, 0, 1, 4, 2);
    assert_near(FB_GetPropertyNumber(coin->properties, "worth", 0), 5);
    assert_near(FB_GetPropertyNumber(coin->properties, "shine", 0), 7);
    assert_int_equal(coin->properties.count, 2);
    assert_draws(scene, "..... GGGG. GGGG. .....");
}

static void check_door(FB_Scene *scene)
{
    const FB_LevelObject *door = FB_FindLevelObject(scene, "door");
    assert_near(FB_GetPropertyNumber(door->properties, "is_open", 0), 1);
    assert_string_equal(FB_GetPropertyText(door->properties, "speed", ""), "2.5");
    assert_int_equal(FB_FindProperty(door->properties, "glow")->color.a, 0x80);
    assert_near(FB_GetPropertyNumber(FB_FindProperty(door->properties, "lock")->members, "pins", 0), 3);
    assert_string_equal(FB_FindProperty(door->properties, "keys")->members.items[0].text, "red");
    assert_near(FB_GetPropertyNumber(door->properties, "absent", -1), -1);

    const FB_LevelObject *path = FB_FindProperty(door->properties, "path")->object;
    assert_int_equal(path->pointCount, 4);
    assert_point(path->points[1], 11, 4);
    assert_point(path->points[3], 11, 0);
}

TEST(properties_and_shapes_read_the_same_in_both_spellings)
{
    check_door(
        LEVEL(MAP(1, 1,
                  "<objectgroup offsetx='10'><object id='1' name='door'><properties>"
                  "<property name='isOpen' type='bool' value='true'/><property name='speed'>2.5</property>"
                  "<property name='glow' type='color' value='#80ff0000'/>"
                  "<property name='lock' type='class'>" PROPERTY(
                      "pins", "3") "</property>"
                                   "<property name='keys' type='list'><item value='red'/></property>"
                                   "<property name='path' type='object' value='2'/></properties></object>"
                                   "<object id='2' x='1' rotation='90'><polygon points='0,0 4,0 4,-2.5'/></object>"
                                   "</objectgroup>"),
              0));
    check_door(LEVEL(
        JSON_MAP("", "{'type': 'objectgroup', 'offsetx': 10, 'objects': [{'id': 1, 'name': 'door', 'properties': ["
                     " {'name': 'isOpen', 'value': true}, {'name': 'speed', 'value': 2.5},"
                     " {'name': 'glow', 'value': '#80ff0000'}, {'name': 'lock', 'type': 'class', 'value': {'pins': 3}},"
                     " {'name': 'keys', 'type': 'list', 'value': [{'value': 'red'}]},"
                     " {'name': 'path', 'type': 'object', 'value': 2}]}, {'id': 2, 'x': 1, 'rotation': 90,"
                     " 'polygon': [{'x': 0, 'y': 0}, {'x': 4, 'y': 0}, {'x': 4, 'y': -2.5}]}]}"),
        0));
}

TEST(json_from_before_tiled_1_2_keeps_its_properties)
{
    FB_Scene *scene = LEVEL(JSON_MAP("{'firstgid': 1, 'tilewidth': 2, 'tileheight': 2, 'image': 'tiles.png',"
                                     " 'tiles': {'1': {'type': 'lava'}}, 'tileproperties': {'1': {'solid': 'true'}}}",
                                     JSON_LAYER("'data': [2, 3], 'properties': {'collisionLayers': 4}")),
                            0);
    assert_string_equal(FB_GetTile(scene, "a", (SDL_FPoint){ 1, 1 }).type, "lava");
    assert_solids(scene, "box 0,0 2,2 on 4");
}

TEST(a_wrong_map_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        { MAP(1, 1, "<tileset firstgid='1' source='gone.tsx'/>"),
          "level.tmx: line 2: tileset: \"gone.tsx\" was not found" },
        { MAP(1, 1, "<imagelayer>\n<image source='gone.png'/></imagelayer>"),
          "line 3: image: \"gone.png\" was not found" },
        { MAP(1, 1, "<objectgroup><object template='gone.tx'/></objectgroup>"),
          "line 2: template: \"gone.tx\" was not" },
        { MAP(1, 1, "<tileset firstgid='1' source='level.tmx'/>"), "line 2: level.tmx is not a tileset" },
        { WITH_DATA("<data encoding='csv'>1,5</data>"),
          "line 3: layer \"a\": column 1, row 0: tile number 5 is in no tileset: \"t\" has no tile 4" },
        { WITH_DATA("<data encoding='csv'>1,</data>"), "line 3: layer \"a\": it is cut off: it has 1 of its 2 tiles" },
        { WITH_DATA("<data encoding='csv'>1,1,1</data>"), "it has more than its 2 tiles" },
        { WITH_DATA("<data encoding='csv'>1,-1</data>"), "item 2, \"-1\", is not a tile's number" },
        { WITH_DATA("<data encoding='base64'>AQAAAA==</data>"), "it has 1 of its 2 tiles" },
        { WITH_DATA("<data encoding='base64'>AQ*A</data>"), "not base64" },
        { WITH_DATA("<data encoding='base64' compression='zlib'>eJxjZGBgYA==</data>"), "it is cut off" },
        { WITH_DATA("<data encoding='base64' compression='zlib'>eJxjZGBgYAZixlF6UNAAnpgAyQ==</data>"),
          "more than its 2 tiles" },
        { WITH_DATA("<data encoding='base64' compression='gzip'>AQAAAAMAAAA=</data>"), "damaged" },
        { WITH_DATA("<data encoding='base64' compression='zstd'/>"), "zstd compression is not read" },
        { "<map orientation='isometric'/>", "line 1: the map is isometric, and only orthogonal maps are read" },
        { "<map width='1'>\n<layer>", "line 2: it is not valid XML" },
        { MAP(1, 1, TILESET("<tile id='0'><animation><frame tileid='9'/></animation></tile>")), "shows tile 9" },
        { MAP(1, 1, "<objectgroup><object gid='1'/></objectgroup>"), "line 2: tile number 1 is in no tileset" },
        { MAP(1, 1, LAYER("a", 16384, 16384, "")), "limit of 256 MiB" },
        { MAP(1, 1, LAYER("a", 99999, 1, "")), "width of <layer>: it must be at most 16384" },
        { JSON_MAP(JSON_TILESET, JSON_LAYER("'data': [1]")), "layers[0]: layer \"a\": it is cut off" },
        { JSON_MAP(JSON_TILESET, JSON_LAYER("'data': [1,\n1] 'x': 0")), "line 3: it is not valid JSON" },
        { JSON_MAP("{'firstgid': 1, 'source': 'gone.tsj'}", ""), "tilesets[0]: tileset: \"gone.tsj\" was not found" },
        { "{}", "neither a Tiled map nor an LDtk project" },
    };
    for (size_t i = 0; i < SDL_arraysize(CASES); i++)
        assert_contains(problems_of_level(CASES[i][0]), CASES[i][1]);
}

TEST(what_may_be_drawn_wrongly_is_a_warning)
{
    assert_contains(problems_of_level(MAP(1, 1,
                                          "<tileset firstgid='1' tilewidth='2' tileheight='2' columns='3'>"
                                          "<image source='tiles.png'/></tileset><imagelayer mode='multiply'/>")),
                    "saved with 3 columns, but its image now has 4", "there is only add, not multiply");
}
