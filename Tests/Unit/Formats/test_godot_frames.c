/* Godot's SpriteFrames. They are written here with single quotes. */
#include "Support/artwork.h"
#include "Support/failing_allocations.h"

#define HEADING "[gd_resource type='SpriteFrames' format=3]\n"
#define IMAGE(id, path) "[ext_resource type='Texture2D' path='" path "' id='" id "']\n"
#define REGION(id, atlas, keys) "[sub_resource type='AtlasTexture' id='" id "']\natlas = " atlas "\n" keys "\n"
#define ANIMATION(frames) "animations = [{'frames': [" frames "], 'loop': true, 'name': &'a', 'speed': 5.0}]\n"
#define SHOWING(frames) "[resource]\n" ANIMATION(frames)
#define STRIP HEADING IMAGE("1", "res://strip.png")

static FB_AnimationSet *try_resource(const char *name, const char *text)
{
    write_picture("strip.png", "RGB");
    write_bank(name, text);
    return try_artwork((FB_AnimationFile){ .path = name });
}

#define TRES(text) try_resource("a.tres", text)

TEST(godot_4_frames_have_regions_margins_and_durations)
{
    FB_AnimationSet *set = TRES(STRIP REGION(
        "r", "ExtResource('1')",
        "region = Rect2(1, 0, 2, 1)\nmargin = Rect2(1, 1, 2, 1)") "[resource]\nanimations = [{'frames': [], 'name': "
                                                                  "&'default'}, {\n"
                                                                  "'frames': [{'duration': 2.5, 'texture': "
                                                                  "SubResource('r')}, {'duration': 1.0, 'texture': "
                                                                  "null}],\n"
                                                                  "'loop': false, 'name': &'say \\'hi\\'', 'speed': "
                                                                  "10.0}, {'frames': [ExtResource('1')], 'loop': 2, "
                                                                  "'name': &'b'}]");
    assert_string_equal(frames_of(set), "say \"hi\": ..../.GB. .; b: RGB");
    FB_Animator *animator = animator_playing(set, "say \"hi\"");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.25);
    assert_near(FB_GetAnimatorInfo(animator).length, 0.35);
    const Bank *bank = must_import(scratch_path("a.tres"));
    assert_string_equal(imported_key(bank, "say \"hi\"", "loop"), "false");
    assert_string_equal(imported_key(bank, "b", "direction"), "'pingpong'");
    assert_string_equal(logged_text(), "");
}

TEST(godot_3_numbers_its_two_kinds_of_resource_apart)
{
    assert_string_equal(frames_of(TRES("[gd_resource type='SpriteFrames' load_steps=3 format=2]\n; a comment\n"
                                       "[ext_resource path='res://strip.png' type='Texture' id=1]\n"
                                       "[sub_resource type='AtlasTexture' id=1]\nflags = 4\natlas = ExtResource( 1 "
                                       ")\nregion = Rect2( 2, 0, 1, 1 )\n"
                                       "[resource]\nanimations = [ {\n'frames': [ SubResource( 1 ), ExtResource( 1 ), "
                                       "null ],\n'loop': true,\n'name': 'run',\n'speed': 8.0\n} ]\n")),
                        "run: B RGB .");
}

static void write_atlas_texture(void)
{
    write_bank("part.tres", "[gd_resource type='AtlasTexture' format=3]\n" IMAGE(
                                "1", "strip.png") "[resource]\natlas = ExtResource('1')\nregion = Rect2(1, 0, 2, "
                                                  "1)\nmargin = Rect2(1, 0, 1, 0)\n");
}

#define NESTED                                                                                          \
    HEADING IMAGE("p", "res://part.tres") REGION("r", "ExtResource('p')", "region = Rect2(0, 0, 2, 1)") \
        SHOWING("ExtResource('p'), SubResource('r')")

TEST(an_atlas_texture_may_be_a_file_of_its_own_and_lie_within_another)
{
    write_atlas_texture();
    assert_string_equal(frames_of(TRES(NESTED)), "a: .GB .G");
}

TEST(res_is_the_projects_folder_or_else_as_much_of_the_path_as_is_found)
{
    const char *text = HEADING IMAGE("1", "res://art/idle.png") SHOWING("ExtResource('1')");
    write_picture("game/hero/idle.png", "R");
    assert_string_equal(frames_of(try_resource("game/hero/a.tres", text)), "a: R");
    assert_fails(try_resource("game/hero/a.tres", HEADING IMAGE("1", "res://a/idle.png") IMAGE("2", "res://b/idle.png")
                                                      SHOWING("ExtResource('1'), ExtResource('2')")),
                 "line 3", "both");

    write_text("game/project.godot", "");
    assert_fails(try_resource("game/hero/a.tres", text), "line 2", "art/idle.png");
    write_picture("game/hero/art/idle.png", "G");
    write_picture("game/art/idle.png", "B");
    assert_string_equal(frames_of(try_resource("game/hero/a.tres", text)), "a: B");
}

#define SCENE_START                                                                                                \
    "[gd_scene format=3]\n" IMAGE("1", "res://strip.png") "[sub_resource type='SpriteFrames' id='x']\n" ANIMATION( \
        "ExtResource('1')")
#define NODE(name, id) "[node name='" name "' groups=['g']]\nsprite_frames = SubResource('" id "')\n"

TEST(a_scenes_sprite_frames_are_read_and_named_for_their_nodes_if_there_are_several)
{
    assert_string_equal(
        frames_of(try_resource(
            "a.tscn",
            SCENE_START NODE(
                "Body",
                "x") "0:0/0/y = Array[int]([1])\n"
                     "text = 'two\n[lines]'\ntiles = PackedInt32Array(1,\n2)\nkey = Object(InputEventKey,'a':-inf)\n")),
        "a: RGB");
    assert_string_equal(
        frames_of(try_resource("a.tscn", SCENE_START "[sub_resource type='SpriteFrames' id='y']\n" ANIMATION("null")
                                             NODE("Body", "x") NODE("Hat", "y"))),
        "Body/a: RGB; Hat/a: .");
}

TEST(what_godot_would_show_differently_is_warned_of)
{
    assert_string_equal(frames_of(TRES(STRIP REGION("r", "ExtResource('1')", "region = Rect2(2, 0, 2, 1)")
                                           SHOWING("SubResource('r')"))),
                        "a: B.");
    assert_contains(logged_text(), "line 7", "outside its image");
    assert_ok(TRES(
        STRIP
        "[resource]\nanimations = [{'frames': [null, null], 'name': 'a', 'speed': 0}, {'frames': [], 'name': 'b'}]"));
    assert_contains(logged_text(), "speed of 0", "\"b\" has no frames");
}

TEST(a_wrong_godot_resource_is_refused_at_its_line)
{
    assert_fails(TRES(STRIP SHOWING("SubResource('1')")), "line 4", "no SubResource with the id \"1\"");
    assert_fails(TRES(STRIP "[resource]\nanimations = [{\n"), "line 5", "cut short");
    assert_fails(TRES(STRIP "[resource]\nanimations\n"), "line 4", "key = value");
    assert_fails(TRES(STRIP REGION("r", "ExtResource('1')", "region = Rect2(0, 0, 1)") SHOWING("SubResource('r')")),
                 "line 5", "four numbers");
    assert_fails(TRES(STRIP REGION("r", "SubResource('r')", "") SHOWING("SubResource('r')")), "line 4", "limit of 8");
    assert_fails(TRES(STRIP "[sub_resource type='GradientTexture2D' id='g']\n" SHOWING("SubResource('g')")), "line 3",
                 "GradientTexture2D");
    assert_fails(TRES(STRIP SHOWING("{'duration': -1}")), "line 4", "duration");
    assert_fails(TRES(STRIP "x = [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[["), "line 3",
                 "64 levels");
    assert_fails(TRES("[gd_resource type='TileSet']\n[resource]\n"), "no SpriteFrames");
    assert_fails(TRES("[gd_scene]\n[ext_resource type='SpriteFrames' path='res://b.tres' id='1']"), "line 2", "b.tres");
}

static void load_resource(void)
{
    FB_AnimationSet *set = empty_set();
    INSIST(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "a.tres" }));
    observe("%s", frames_of(set));
}

TEST(memory_runs_out_in_godots_frames)
{
    write_atlas_texture();
    assert_ok(TRES(NESTED));
    run_short_of_memory(load_resource);
}
