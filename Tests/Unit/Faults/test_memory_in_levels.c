/* Each allocation fails in turn while a level is loaded and changed. */
#include "Support/failing_allocations.h"
#include "Support/level_files.h"
#include "Unit/Faults/pictures.h"

static const FB_CharacterClass COIN = { .name = "Coin" };

static void play_a_level(void)
{
    FB_Scene *scene = STAGE(0);
    FB_LevelDef def = { "level.tmx", .classes = FB_ARRAY(FB_CharacterClass *, &COIN),
                        .solids = FB_ARRAY(FB_SolidDef, { .levelLayer = "things" }, { .levelLayer = "a", .id = 2 }) };
    INSIST(FB_LoadLevel(scene, &def));
    INSIST(FB_SetTile(scene, "a", (SDL_FPoint){ 3, 1 }, 2, 0));
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    const FB_LevelObject *coin = FB_FindLevelObject(scene, "Coin");
    observe("%llx %s %s %d", hash_of_picture(FB_GetRenderer(FB_GetSceneEngine(scene))),
            solids_in(scene, (SDL_FRect){ 0, 0, 9, 9 }), FB_FindProperty(coin->properties, "to")->object->id,
            FB_IsAlive(FB_GetLevelCharacter(scene, coin)));
}

TEST(memory_runs_out_in_loading_a_tiled_map)
{
    write_level("coin.tj", "{'object': {'type': 'Coin', 'gid': 0, 'properties': {'worth': [1]}}}");
    write_level(
        "level.tmx",
        MAP(2, 1,
            TILESET(
                "<tile id='0'><objectgroup><object width='1' height='1'/></objectgroup>"
                "<animation><frame tileid='1' duration='9'/></animation></tile>") "<layer name='a' width='2' "
                                                                                  "height='1'><data encoding='base64' "
                                                                                  "compression='zlib'>"
                                                                                  "eJxjZGBgYAZiAAAcAAU=</data></layer>"
                                                                                  "<objectgroup name='things'><object "
                                                                                  "id='1' "
                                                                                  "template='coin.tj'><properties>"
                                                                                  "<property name='to' type='object' "
                                                                                  "value='2'/></properties></"
                                                                                  "object><object id='2' gid='3' "
                                                                                  "y='5'/>"
                                                                                  "<object><polygon points='0,0 2,2 "
                                                                                  "0,2'/></object></objectgroup>"));
    run_short_of_memory(play_a_level);
}

TEST(memory_runs_out_in_loading_an_ldtk_level)
{
    write_level(
        "level.tmx",
        LDTK(LDTK_LAYER(
            "a", "IntGrid",
            "'intGridCsv': [2, 0], 'autoLayerTiles': [{'px': [1, 0], 'src': [0, 0]}]") "," LDTK_LAYER("things",
                                                                                                      "Entities",
                                                                                                      "'entityInstances"
                                                                                                      "': "
                                                                                                      "[{'__identifier'"
                                                                                                      ": 'Coin', "
                                                                                                      "'iid': 'c', "
                                                                                                      "'px': [1, 1],"
                                                                                                      " '"
                                                                                                      "fieldInstances':"
                                                                                                      " [{'__"
                                                                                                      "identifier': "
                                                                                                      "'to', "
                                                                                                      "'__value': "
                                                                                                      "{'entityIid': "
                                                                                                      "'c'}}]}]")));
    run_short_of_memory(play_a_level);
}
