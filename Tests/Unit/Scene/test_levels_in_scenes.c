#include "Scene/scene.h"
#include "Support/level_files.h"

#include <stdio.h>

static void note_birth(FB_GameObject self)
{
    note("%s %g", FB_GetName(self), FB_GetPropertyNumber(FB_GetLevelObject(self)->properties, "worth", 0));
}

static void note_end(FB_GameObject self)
{
    note("%s ends", FB_GetName(self));
}

static const FB_CharacterClass COIN = { .name = "Coin",
                                        .defaultSprite = { .file = "blue.png", .pivot.anchor = FB_ANCHOR_BOTTOM_LEFT },
                                        .Init = note_birth,
                                        .Destroy = note_end,
                                        .rewind.plainData = true };
static const FB_CharacterClass ZONE = { .name = "KillZone" };

#define CLASSES .classes = FB_ARRAY(FB_CharacterClass *, &COIN, &ZONE)
#define OBJECTS(objects) "<objectgroup name='things'>" objects "</objectgroup>"
#define COIN_AT(id, x) "<object id='" #id "' name='c" #id "' type='Coin' x='" #x "' y='1'/>"
#define AT(x, y) ((SDL_FPoint){ x, y })

static void wait_for_reload(FB_Scene *scene)
{
    for (int i = 0; i < 3; i++)
        STEP(scene, 0.2);
}

TEST(objects_become_characters_that_can_read_their_properties)
{
    FB_Scene *scene =
        LEVEL(MAP(1, 1,
                  TILESET("") OBJECTS("<object id='4' type='coin' gid='2' y='2'>" PROPERTY(
                      "worth", "5") "</object><object name='pit' class='kill_zone' x='9' y='1' width='4' height='6'/>"
                                    "<object name='start' x='7' y='8'/>")),
              CLASSES);
    assert_notes("Coin 5");
    assert_draws(scene, ".. B.");
    assert_box(FB_GetCollisionBox(FB_FindGameObject(scene, "pit")), 9, 1, 4, 6);
    assert_true(FB_IsA(FB_GetLevelCharacter(scene, FB_FindLevelObject(scene, "4")), &COIN));
    assert_point(FB_FindLevelObject(scene, "start")->position, 7, 8);
    assert_fails(FB_GetLevelCharacter(scene, FB_FindLevelObject(scene, "start")).engine, "has no Character");
    assert_fails(FB_FindLevelObject(scene, "strat"), "did you mean \"start\"");
    assert_fails(FB_GetLevelObject(SPAWN(scene, .name = "prop")), "prop was not made by the level");
    assert_string_equal(logged_text(), "");
}

TEST(an_unknown_type_or_layer_is_a_warning)
{
    LEVEL(MAP(1, 1, OBJECTS("<object id='3' type='Coim' x='5'/><object type='Exit'/>")), CLASSES,
          .otherTypes = FB_LIST("Exit"), .solids = FB_ARRAY(FB_SolidDef, { .levelLayer = "thing" }));
    assert_contains(logged_text(), "object 3, at 5, 0, has the type \"Coim\"", "did you mean \"Coin\"",
                    "no layer \"thing\"");
    assert_null(strstr(logged_text(), "Exit"));
}

TEST(layers_above_the_objects_cover_the_characters_unless_told_otherwise)
{
    const char *map = MAP(
        2, 1, TILESET("") LAYER("under", 2, 1, "2,0") OBJECTS(COIN_AT(1, 0) COIN_AT(2, 2)) LAYER("over", 2, 1, "0,3"));
    FB_Scene *scene = LEVEL(map, CLASSES);
    assert_draws(scene, "BRGG");
    scene = LEVEL(map, CLASSES, .foreground = FB_LIST("under"));
    assert_draws(scene, "RRBG");

    scene = LEVEL(MAP(2, 1, TILESET("") "<group>" PROPERTY("renderLayer", "-5") LAYER("a", 2, 1, "2,2") "</group>"), 0);
    SPAWN(scene, .sprite = CORNER_SPRITE("green.png"), .layer = -6);
    SPAWN(scene, .sprite = CORNER_SPRITE("green.png"), .layer = -5, .position = { 1, 0 });
    assert_draws(scene, "RGRR");
}

TEST(animated_tiles_follow_the_scenes_time)
{
    FB_Scene *scene = LEVEL(MAP(1, 1,
                                TILESET("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                                        "<frame tileid='2' duration='50'/></animation></tile>") LAYER("a", 1, 1, "1")),
                            0);
    assert_draws(scene, "RR");
    STEP(scene, 0.1);
    assert_draws(scene, "GG");
    STEP(scene, 0.05);
    assert_draws(scene, "RR");
}

TEST(a_parallax_layer_is_in_place_when_the_view_is_centred_on_the_origin)
{
    FB_Scene *scene = LEVEL(
        "<map width='1' height='1' tilewidth='2' tileheight='2' parallaxoriginx='16'"
        " backgroundcolor='#0000ff'>" TILESET("") "<group parallaxx='0.5'>" LAYER("a", 1, 1, "2") "</group></map>",
        0);
    assert_draws(scene, "RRBBB");
    assert_ok(FB_SetCamera(scene, (FB_Camera){ .position = { -4, 0 } }));
    assert_draws(scene, "BBRRB");
}

TEST(tiles_leave_no_seams_at_any_zoom)
{
    FB_Scene *scene = LEVEL(MAP(4, 2, TILESET("") LAYER("a", 4, 2, "2,536870914,2,2,2684354562,2,1610612738,2")), 0);
    for (int step = 0; step < 40; step++) {
        assert_ok(FB_SetCamera(scene, (FB_Camera){ { 0.3F, 0.1F }, 1.25F + (float)step * 0.05F }));
        assert_draws(scene, "RRRRRRRRR RRRRRRRRR RRRRRRRRR RRRRRRRRR");
    }
}

TEST(a_changed_tile_looks_and_stops_differently_until_it_is_rolled_back)
{
    FB_Scene *scene =
        LEVEL(MAP(2, 1, TILESET("<tile id='1' type='solid'/>") LAYER("a", 2, 1, "2,0") LAYER("top", 2, 1, "0,0")), 0);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SetTile(scene, "top", AT(0, 0), 1, SDL_FLIP_HORIZONTAL) && FB_SaveCheckpoint(scene, checkpoint));
    assert_true(FB_GetTile(scene, NULL, AT(1, 1)).solid);
    assert_ok(FB_SetTile(scene, "a", AT(0, 0), 0, 0) && FB_SetTile(scene, "a", AT(3.9F, 1), 2, 0));
    assert_int_equal(FB_GetTile(scene, NULL, AT(1, 1)).flip, SDL_FLIP_HORIZONTAL);
    assert_box(FB_GetTile(scene, "a", AT(3, 1)).box, 2, 0, 2, 2);
    assert_draws(scene, "GRRR");
    assert_solids(scene, "box 2,0 4,2");

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    assert_draws(scene, "GR..");
    assert_solids(scene, "box 0,0 2,2");
    assert_fails(FB_SetTile(scene, "a", AT(0, 0), 5, 0), "has no tile 5");
    assert_fails(FB_SetTile(scene, "a", AT(4, 0), 1, 0), "outside");
    assert_fails(FB_SetTile(scene, "tip", AT(0, 0), 1, 0), "did you mean \"top\"");
}

TEST(a_checkpoint_of_a_large_map_is_small_and_steps_allocate_nothing)
{
    enum { SIDE = 300 };
    static char text[SIDE * SIDE * 2 + 1024];
    int length = SDL_snprintf(text, sizeof text,
                              "<map width='300' height='300' tilewidth='2' tileheight='2'>" TILESET(
                                  "") "<layer name='a' width='300' height='300'><data encoding='csv'>");
    for (int i = 0; i < SIDE * SIDE; i++, length += 2)
        SDL_strlcpy(text + length, "2,", 3);
    SDL_strlcpy(text + length, "</data></layer></map>", 32);
    FB_Scene *scene = STAGE(0);
    write_level("large.tmx", text);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    size_t emptySize = FB_GetCheckpointSize(checkpoint);
    assert_ok(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "large.tmx" }) && FB_SetTile(scene, "a", AT(500, 500), 3, 0));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint) && FB_SetCamera(scene, (FB_Camera){ .position = { 498, 500 } }));
    assert_in_range(FB_GetCheckpointSize(checkpoint) - emptySize, 1, 1024);

    assert_draws(scene, "RRGGRR");
    long before = allocation_count();
    STEP(scene, 0.1);
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)) && FB_RestoreCheckpoint(scene, checkpoint));
    assert_int_equal(allocation_count(), before);
}

TEST(another_level_replaces_the_first_and_a_restore_brings_that_back)
{
    FB_Scene *scene = LEVEL(MAP(1, 1, TILESET("") LAYER("a", 1, 1, "2") OBJECTS(COIN_AT(1, 0))), CLASSES);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint) && FB_SetTile(scene, "a", AT(0, 0), 0, 0));
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "gone.tmx" }), "gone.tmx");
    assert_draws(scene, "B.");

    write_level("next.tmx", MAP(1, 1, TILESET("") LAYER("a", 1, 1, "3")));
    assert_ok(FB_LoadLevel(scene, &(FB_LevelDef){ .file = "next.tmx" }));
    STEP(scene, 0.1);
    assert_draws(scene, "GG");
    assert_notes("c1 0, c1 ends");

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    STEP(scene, 0.1);
    assert_draws(scene, "BR");
    assert_string_equal(FB_GetLevelObject(FB_FindGameObject(scene, "c1"))->id, "1");
}

TEST(a_level_and_its_images_go_with_the_scene)
{
    FB_Scene *scene = LEVEL(MAP(1, 1, TILESET("") LAYER("a", 1, 1, "2")), 0);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    const Watcher *watcher = &scene->world->library.images->watcher;
    assert_ok(watcher->watches.count && FB_SaveCheckpoint(scene, FB_CreateCheckpoint(engine)) &&
              FB_DestroyScene(scene));
    assert_ok(FB_Step(engine, 0.1));
    assert_int_equal(watcher->watches.count, 0);
}

TEST(a_reload_keeps_changed_tiles_and_the_characters_whose_objects_are_the_same)
{
    FB_Scene *scene = LEVEL(MAP(2, 1,
                                TILESET("") LAYER("a", 2, 1, "2,2")
                                    OBJECTS(COIN_AT(1, 10) COIN_AT(2, 11) COIN_AT(3, 12) COIN_AT(4, 13))),
                            CLASSES);
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    const FB_LevelObject *kept = FB_FindLevelObject(scene, "c1");
    assert_ok(FB_SetTile(scene, "a", AT(0, 0), 4, 0) && FB_DestroyGameObject(FB_FindGameObject(scene, "c2")));
    STEP(scene, 0.1);
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    read_notes();

    write_level("level.tmx", MAP(2, 1,
                                 TILESET("") LAYER("new", 2, 1, "0,0") LAYER("a", 2, 1, "3,3")
                                     OBJECTS(COIN_AT(1, 10) COIN_AT(2, 11) COIN_AT(3, 20) COIN_AT(5, 14))));
    wait_for_reload(scene);
    assert_draws(scene, "BBGG");
    assert_notes("c3 0, c5 0, c3 ends, c4 ends");
    assert_string_equal(FB_GetName(FB_GetLevelCharacter(scene, kept)), kept->name);

    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    STEP(scene, 0.1);
    assert_notes("c3 0, c5 0, c3 ends, c4 ends");
}

TEST(after_a_reload_the_camera_follows_the_remade_character_within_the_new_bounds)
{
    FB_Scene *scene = LEVEL(MAP(50, 50, OBJECTS(COIN_AT(1, 40))), CLASSES);
    FB_FollowDef follow = { .target = FB_FindGameObject(scene, "c1"), .bounds = FB_GetLevel(scene)->bounds };
    assert_ok(FB_FollowWithCamera(scene, &follow));
    float before = FB_GetCamera(scene).position.x;

    write_level("level.tmx", MAP(200, 50, OBJECTS(COIN_AT(1, 300))));
    wait_for_reload(scene);
    assert_near(FB_GetCamera(scene).position.x, before + 260);

    follow = (FB_FollowDef){ .target = FB_FindGameObject(scene, "c1"), .bounds = { 0, 0, 64, 64 } };
    assert_ok(FB_FollowWithCamera(scene, &follow));
    write_level("level.tmx", MAP(300, 50, OBJECTS(COIN_AT(1, 200))));
    wait_for_reload(scene);
    assert_near(FB_GetCamera(scene).position.x, 32);
}

TEST(a_broken_level_stays_as_it_was_until_any_of_its_files_mends_it)
{
    FB_Scene *scene = LEVEL(MAP(1, 1, TILESET("") LAYER("a", 1, 1, "2")), 0);
    write_level("level.tmx", MAP(1, 1, "<tileset firstgid='1' source='late.tsx'/>" LAYER("a", 1, 1, "3")));
    wait_for_reload(scene);
    assert_contains(logged_text(), "late.tsx");
    assert_int_equal(FB_GetTile(scene, "a", AT(0, 0)).id, 2);

    write_level("late.tsx", "<tileset tilewidth='2' tileheight='2'><image source='tiles.png'/></tileset>");
    wait_for_reload(scene);
    assert_draws(scene, "GG");
    assert_int_equal(rename(write_picture("saving.png", "....WB/....WB"), scratch_path("tiles.png")), 0);
    wait_for_reload(scene);
    assert_draws(scene, "WB");
}

TEST(a_wrong_definition_is_refused)
{
    static const FB_CharacterClass LOST = { .name = "Coin", .animationFile = "gone.json" };
    FB_Scene *scene = STAGE(0);
    write_level("a.tmx", MAP(1, 1, OBJECTS(COIN_AT(7, 0))));
    assert_fails(FB_LoadLevel(scene, NULL), "needs a file");
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ "a.tmx", .level = "A" }), "a Tiled map is one level");
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ "a.tmx", .classes = FB_ARRAY(FB_CharacterClass *, NULL) }),
                 "classes[0]");
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ "a.tmx", .classes = FB_ARRAY(FB_CharacterClass *, &LOST) }),
                 "object 7", "gone.json");
    assert_fails(FB_LoadLevel(scene, &(FB_LevelDef){ "a.tmx", .solids = FB_ARRAY(FB_SolidDef, { .slopeLeft = -1 }) }),
                 "solids[0]");
    assert_fails(FB_GetLevel(scene), "has no level");
}
