#include "Support/aseprite_writer.h"
#include "Support/level_files.h"

#include <stdio.h>

#define TILE(x, source, more) "{'px': [" #x ", 0], 'src': [" #source ", 0]" more "}"
#define TILES(tiles) LDTK_LAYER("tiles", "Tiles", "'gridTiles': [" tiles "]")
#define WALLS \
    LDTK_LAYER("walls", "IntGrid", "'intGridCsv': [1, 2], 'autoLayerTiles': [" TILE(0, 2, "") ", " TILE(2, 4, "") "]")

TEST(the_first_layer_is_on_top_and_tiles_may_be_flipped)
{
    assert_string_equal(picture_of_level(LDTK(TILES(TILE(2, 0, ", 'f': 1")) ", " WALLS)), "RRGR/RRWB");
}

TEST(tiles_may_be_stacked_faded_and_out_of_line)
{
    assert_string_equal(picture_of_level(LDTK(TILES(TILE(2, 6, "") "," TILE(0, 2, "") "," TILE(1, 4, "")))),
                        "RGGB/RGGB");
    FB_Scene *scene = LEVEL(LDTK(TILES(TILE(0, 2, "") "," TILE(0, 6, ", 'a': 0.5"))), 0);
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    assert_color(drawn_pixel(scene, 0, 0), 0x800080);
    assert_near(FB_GetPropertyNumber(FB_GetTile(scene, "tiles", (SDL_FPoint){ 0, 0 }).properties, "hot", 0), 1);

    assert_ok(FB_SetTile(scene, "tiles", (SDL_FPoint){ 0, 0 }, 3, 0));
    assert_draws(scene, "GG..");
}

TEST(an_int_grid_is_solid_by_value_name_or_group_and_loses_its_pictures_with_its_value)
{
    assert_solids(LEVEL(LDTK(WALLS), 0), "");
    assert_solids(LEVEL(LDTK(WALLS), .solids = FB_ARRAY(FB_SolidDef, { .type = "rock" })), "box 0,0 2,2");
    FB_Scene *scene = LEVEL(LDTK(WALLS), .solids = FB_ARRAY(FB_SolidDef, { .levelLayer = "walls", .id = 1 },
                                                            { .type = "ledge", .oneWay = true }));
    assert_solids(scene, "box 0,0 2,2; box 2,0 4,2 one-way");
    assert_string_equal(FB_GetTile(scene, "walls", (SDL_FPoint){ 3, 1 }).type, "ledge");

    assert_ok(FB_SetTile(scene, "walls", (SDL_FPoint){ 1, 1 }, 0, 0));
    assert_solids(scene, "box 2,0 4,2 one-way");
    assert_draws(scene, "..GG");
}

TEST(an_entity_has_its_box_and_its_fields)
{
    FB_Scene *scene = LEVEL(
        LDTK(LDTK_LAYER(
            "things", "Entities",
            "'__pxTotalOffsetX': 10, 'entityInstances': [{'__identifier': 'Guard', 'iid': 'g', 'px': [4, 8], "
            "'__pivot': [0.5, 1],"
            " 'width': 2, 'height': 6, '__tags': ['foe'], 'fieldInstances': [{'__identifier': 'life', '__value': 3},"
            " {'__identifier': 'loot', '__value': null}, {'__identifier': 'beat', '__value': [{'cx': 1, 'cy': 2}]},"
            " {'__identifier': 'boss', '__value': {'entityIid': 'g'}}]}]")),
        .otherTypes = FB_LIST("Guard"));
    const FB_LevelObject *guard = FB_FindLevelObject(scene, "Guard");
    assert_box(guard->box, 13, 2, 2, 6);
    assert_near(FB_GetPropertyNumber(guard->properties, "life", 0) + FB_GetPropertyNumber(guard->properties, "foe", 0),
                4);
    assert_null(FB_FindProperty(guard->properties, "loot"));
    assert_point(FB_FindProperty(guard->properties, "beat")->members.items[0].point, 13, 5);
    assert_ptr_equal(FB_FindProperty(guard->properties, "boss")->object, guard);
}

TEST(a_level_may_be_in_a_world_and_in_a_file_of_its_own)
{
    write_level("rooms/b.ldtkl", LDTK_LEVEL("Cellar", WALLS));
    FB_Scene *scene = LEVEL("{" LDTK_DEFS ", 'worlds': [{'levels': [" LDTK_LEVEL(
                                "Hall", "") ","
                                            " {'identifier': 'Cellar', 'externalRelPath': 'rooms/b.ldtkl'}]}]}",
                            .level = "Cellar");
    assert_draws(scene, "RRGG");
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "level.tmx", .level = "Celar" }),
                 "did you mean \"Cellar\"");
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "rooms/b.ldtkl" }), "give the .ldtk file");

    assert_contains(FLIPBOOK("render", "level.tmx", "-o", "a.png").err, "Drawing \"Hall\", one of 2 levels");
    assert_int_equal(STATUS_OF("render", "level.tmx", "--level", "Cellar", "-o", "a.png"), 0);
    assert_string_equal(text_of_picture(read_image("a.png")), "RRGG/RRGG");
    assert_int_equal(remove(scratch_path("rooms/b.ldtkl")), 0);
    assert_contains(FLIPBOOK("check", "level.tmx").out, "worlds[0].levels[1].externalRelPath", "was not found");
}

TEST(a_tileset_may_be_an_aseprite_file)
{
    Ase *ase = begin_ase((AseDef){ .width = 4, .height = 2 });
    ase_layer(ase, (AseLayerDef){ .name = "art" });
    ase_cel(ase, (AseCelDef){ .x = 2, .picture = "RG/B." });
    assert_int_equal(rename(save_ase(ase), scratch_path("set.aseprite")), 0);
    assert_string_equal(
        picture_of_level("{'jsonVersion': '1', 'defs': {'tilesets': [{'uid': 1, 'relPath': 'set.aseprite',"
                         " 'tileGridSize': 2}]}, 'levels': [" LDTK_LEVEL("A", TILES(TILE(0, 2, ""))) "]}"),
        "RG../B...");
}

TEST(a_wrong_project_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        { LDTK(TILES(TILE(0, 0, "") "," TILE(0, 8, ""))),
          "levels[0].layerInstances[0].gridTiles[1]: tileset \"t\", of 8x2 pixels, has no tile at 8, 0" },
        { LDTK(TILES("{'px': [0 0]}")), "gridTiles[0]: it must be a tile" },
        { LDTK(LDTK_LAYER("w", "IntGrid", "'intGridCsv': [1]")), "intGridCsv: layer \"w\": it is cut off" },
        { LDTK(LDTK_LAYER("w", "IntGrid", "'intGridCsv': [1, 7]")), "column 1, row 0: the layer defines no value 7" },
        { LDTK(LDTK_LAYER("w", "Waves", "'a': 0")), "__type: it must be one of" },
        { "{'jsonVersion': '1', 'defs': {}, 'levels': [" LDTK_LEVEL("A", WALLS) "]}", "defines no value 1" },
        { "{'jsonVersion': '1', 'defs': {}, 'levels': [" LDTK_LEVEL("A", TILES("")) "]}", "no tileset with the uid 1" },
        { "{'jsonVersion': '1', 'defs': {}}", "it has no levels" },
    };
    for (size_t i = 0; i < SDL_arraysize(CASES); i++)
        assert_contains(problems_of_level(CASES[i][0]), CASES[i][1]);

    write_level("a.ldtk", LDTK(WALLS));
    assert_int_equal(remove(scratch_path("tiles.png")), 0);
    assert_contains(FLIPBOOK("check", "a.ldtk").out,
                    "defs.tilesets[0].relPath: tileset \"t\": \"tiles.png\" was not found");
}
