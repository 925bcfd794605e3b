#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "Animation/Set/set.h"
#include "Cli/progress_ticker.h"
#include "Formats/Export/conversion.h"
#include "Support/artwork.h"
#include "Support/aseprite_writer.h"
#include "Support/description.h"

#include <unistd.h>

static void assert_converts_without_loss(const char *name)
{
    write_text("out/deeper/.keep", "");
    assert_int_equal(STATUS_OF("convert", name, "-o", "out/deeper/all.json"), 0);
    assert_string_equal(description_of("out/deeper/all.json"), description_of(name));
}

static const char *contents_of(const char *name)
{
    return text_of_file(scratch_path(name));
}

static bool exists(const char *name)
{
    return fb_path_info(scratch_path(name)).kind != PATH_MISSING;
}

static void write_rich_bank(void)
{
    write_picture("art/sheet.png", "RG/BW");
    write_picture("art/loose.png", "..../.RG./.B..");
    write_text("art/step.wav", "");
    write_bank(
        "art/rich.json",
        "{'bankId': 'rich', 'studio': 'kept', 'defaultAnimation': 'rows', 'spritesheets': [{'id': 'page1', 'path': "
        "'sheet.png', 'frameWidth': 1, 'frameHeight': 1, 'hotspot': {'x': 0, 'y': 1}}], 'sequences': ["
        "{'name': 'rows', 'spritesheetId': 'page1', 'facingRows': ['up', 'down'], 'frameDurations': [0.2, 0.3],"
        " 'sockets': {'hand': {'x': 1, 'y': 2}}, 'events': [{'frame': 1, 'type': 'sound',"
        " 'dataJson': '{\\'soundPath\\': \\'step.wav\\', \\'volume\\': 0.5}'}]},"
        "{'name': 'mixed', 'spritesheetId': 'page1', 'fps': 5, 'loop': false, 'nextAnimation': 'rows', 'facing': "
        "'right',"
        " 'frames': [{'cell': 3, 'duration': 0.7}, {'path': 'loose.png', 'pivot': {'x': 1, 'y': 1}},"
        "  {'path': 'loose.png', 'srcRect': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true,"
        "   'size': {'w': 4, 'h': 4}, 'trimOffset': {'x': 2, 'y': 0}}],"
        " 'variants': [{'facing': 'up', 'pivot': 'top', 'sockets': {'foot': {'x': 3, 'y': 3}},"
        "  'frames': [{'path': 'loose.png'}, {'cell': 1}, {'path': 'sheet.png'}]}]}],"
        "'graph': {'states': ['rows', 'mixed']}}");
}

TEST(convert_loses_nothing_of_a_bank_and_leaves_its_sheets_and_sounds_where_they_are)
{
    write_rich_bank();
    assert_converts_without_loss("art/rich.json");
    assert_contains(description_of("out/deeper/all.json"), "art/step.wav");
    assert_contains(contents_of("out/deeper/all.json"), "\"../../art/sheet.png\"", "\"all.page1.png\"", "\"kept\"");
    assert_null(strstr(contents_of("out/deeper/all.json"), "loose.png"));
}

TEST(convert_writes_a_path_that_leads_straight_to_the_sheet)
{
    write_picture("walk.png", "R");
    write_text("walk.anim", "0,0,1,1");
    assert_converts_without_loss("walk.anim");
    assert_contains(contents_of("out/deeper/all.json"), "\"../../walk.png\"");
}

TEST(convert_works_amendments_into_the_imported_animations)
{
    write_rich_bank();
    write_picture("art/strip.png", "RGB");
    write_bank(
        "game.json",
        "{'imports': ['art/rich.json', {'path': 'art/strip.png', 'name': 'strip', 'frameSize': {'w': 1, 'h': 1}},"
        " {'path': 'art/strip.png', 'name': 'strip'}], 'sequences': ["
        "{'name': 'rows', 'facing': 'left', 'frameDurations': [0, 0.9], 'sockets': {'foot': {'x': 5, 'y': 5}},"
        " 'speed': null, 'events': [{'frame': 0, 'type': 'mine', 'data': {'power': 3}}]},"
        "{'name': 'mixed', 'frameDuration': 0.05, 'pivot': 'bottom', 'sockets': {'hand': {'x': 1, 'y': 1}},"
        " 'nextAnimation': '', 'holdLastFrame': true, 'animsToBlock': ['strip']},"
        "{'name': 'strip_2', 'frames': [{'path': 'art/loose.png'}]}]}");
    assert_converts_without_loss("game.json");
    assert_null(strstr(contents_of("out/deeper/all.json"), "imports"));
}

TEST(a_renamed_imports_own_uses_follow_it_when_compiled_and_when_converted)
{
    write_picture("first/idle1.png", "R");
    write_picture("g.png", "G");
    write_bank("second.json",
               "{'graph': {'states': ['idle', 'default']}, 'sequences': ["
               "{'name': 'idle', 'frames': [{'path': 'g.png'}], 'loop': false, 'nextAnimation': 'default'},"
               "{'name': 'default', 'frames': [{'path': 'g.png'}], 'loop': false, 'nextAnimation': 'idle',"
               " 'animsToBlock': ['*', '!idle'], 'events': [{'type': 'cancel', 'data': {'allow': ['idle']}}]}]}");
    write_bank("game.json", "{'imports': ['first', {'path': 'second.json', 'name': 'hit'}]}");
    assert_null(strstr(FLIPBOOK("check", "game.json").out, "there is no animation"));
    assert_converts_without_loss("game.json");
    assert_contains(contents_of("out/deeper/all.json"), "\"nextAnimation\": \"idle_2\"", "\"nextAnimation\": \"hit\"",
                    "\"!idle_2\"", "[\"idle_2\"]", "\"animationName\": \"idle_2\"", "\"animationName\": \"hit\"");
    assert_shows(animator_playing(artwork("game.json"), NULL), "idle_2 0 playing");
}

TEST(convert_gives_an_aseprite_file_pages_and_takes_the_chosen_layers)
{
    Ase *ase = begin_ase((AseDef){ .width = 3, .height = 1 });
    ase_layer(ase, (AseLayerDef){ .name = "body" });
    ase_layer(ase, (AseLayerDef){ .name = "hat" });
    ase_tag(ase, (AseTagDef){ "../../escape", 0, 1, FB_PINGPONG, 3 });
    ase_slice(ase, "hit", SLICE_WITH_PIVOT, ASE_KEYS({ 0, { 1, 0, 2, 1 }, { 1, 1 } }));
    ase_cel(ase, (AseCelDef){ .layer = 0, .picture = "RG" });
    ase_cel(ase, (AseCelDef){ .layer = 1, .x = 2, .picture = "B" });
    ase_frame(ase, 250);
    const char *path = save_ase(ase);
    assert_converts_without_loss(path);

    Names written = { 0 };
    assert_ok(fb_list_folder(scratch_path("out/deeper"), &written));
    assert_true(written.texts.count == 3 && fb_find_name(&written, "all.page1.png"));
    fb_free_names(&written);

    assert_int_equal(STATUS_OF("convert", path, "--layers", "hat", "-o", "hat.json"), 0);
    assert_string_equal(frames_of(artwork("hat.json")), "../../escape: ..B ...");
}

TEST(convert_stores_each_picture_once_across_its_inputs)
{
    write_picture("one/a1.png", "..../.RG.");
    write_picture("one/a2.png", "RG..");
    write_picture("two/b1.png", "RG");
    assert_int_equal(STATUS_OF("convert", "one", "two", "-o", "all.json"), 0);
    assert_string_equal(frames_of(artwork("all.json")), "a: ..../.RG. RG..; b: RG");
    assert_string_equal(text_of_picture(read_image("all.page1.png")), "RG");
}

TEST(convert_names_nameless_animations_after_their_files_when_it_merges)
{
    write_picture("walk.png", "RG");
    write_text("walk.anim", "1,0,1,1");
    write_picture("run/0.png", "B");
    write_picture("jump.png", "WK");
    assert_int_equal(STATUS_OF("convert", "walk.anim", "run/", "jump.png", "--frame-size", "1x1", "-o", "all.json"), 0);
    assert_string_equal(frames_of(artwork("all.json")), "walk: G; run: B; jump: W K");
}

TEST(convert_reports_a_clash_of_names_and_the_later_bank_follows_its_renamed_animation)
{
    write_picture("first/idle1.png", "R");
    write_picture("g.png", "G");
    write_bank("second.json",
               "{'defaultAnimation': 'idle', 'graph': {'states': ['idle']}, 'sequences': ["
               "{'name': 'idle', 'frames': [{'path': 'g.png'}]},"
               "{'name': 'hit', 'frames': [{'path': 'g.png'}], 'loop': false, 'nextAnimation': 'idle',"
               " 'animsToBlock': ['*', '!idle'], 'events': [{'type': 'cancel', 'data': {'allow': 'idle'}}]}]}");
    assert_int_equal(STATUS_OF("convert", "first", "second.json", "-o", "all.json"), 0);
    assert_contains(logged_text(), "second.json", "\"idle\" is used again", "\"idle_2\"");
    assert_string_equal(frames_of(artwork("all.json")), "idle: R; idle_2: G; hit: G");
    assert_contains(contents_of("all.json"), "\"defaultAnimation\": \"idle_2\"", "\"nextAnimation\": \"idle_2\"",
                    "\"!idle_2\"", "\"allow\": \"idle_2\"", "\"animationName\": \"idle_2\"");
}

TEST(convert_joins_a_graph_to_its_bank_once_and_refuses_to_drop_a_graph)
{
    write_picture("art/idle1.png", "R");
    write_bank("graph.json", "{'animationBankPath': 'art', 'states': ['idle']}");
    assert_converts_without_loss("graph.json");
    assert_int_equal(STATUS_OF("convert", "art", "graph.json", "-o", "all.json"), 0);
    assert_string_equal(description_of("all.json"), description_of("graph.json"));

    write_bank("other.json", "{'states': [{'name': 'rest', 'animationName': 'idle'}]}");
    assert_int_equal(STATUS_OF("convert", "graph.json", "other.json", "-o", "two.json"), 1);
    write_picture("more/walk1.png", "G");
    assert_int_equal(STATUS_OF("convert", "more", "other.json", "-o", "two.json"), 1);
    assert_contains(logged_text(), "a bank holds only one", "no animation \"idle\"");
    assert_false(exists("two.json"));
}

TEST(convert_never_writes_over_an_input_under_any_name)
{
    write_rich_bank();
    write_bank("game.json", "{'imports': ['art/rich.json']}");
    const char *before = contents_of("art/rich.json");
    assert_ok(symlink("art/rich.json", scratch_path("link.json")) == 0);
    assert_int_equal(STATUS_OF("convert", "art/rich.json", "-o", "art/../art/rich.json"), 1);
    assert_int_equal(STATUS_OF("convert", "art/rich.json", "-o", "link.json"), 1);
    assert_int_equal(STATUS_OF("convert", "game.json", "-o", "art/rich.json"), 1);
    assert_string_equal(contents_of("art/rich.json"), before);

    write_picture("frames/all.page1.png", ".R");
    assert_int_equal(STATUS_OF("convert", "frames", "-o", "frames/all.json"), 1);
    assert_string_equal(text_of_picture(read_image("frames/all.page1.png")), ".R");
    assert_contains(logged_text(), "would destroy the input");
}

TEST(a_page_does_not_take_the_place_of_a_file_that_is_no_png)
{
    write_picture("frames/a1.png", "R");
    write_text("notes.txt", "the only copy");
    assert_ok(symlink("notes.txt", scratch_path("all.page1.png")) == 0);
    assert_int_equal(STATUS_OF("convert", "frames", "-o", "all.json"), 1);
    assert_contains(logged_text(), "all.page1.png", "not a PNG", "would destroy it");
    assert_string_equal(contents_of("notes.txt"), "the only copy");
    assert_false(exists("all.json"));
}

TEST(a_bank_with_a_name_of_249_bytes_is_converted_over_itself)
{
    char name[250];
    SDL_snprintf(name, sizeof name, "%0244d.json", 0);
    for (const char *const *picture = FB_LIST("R", "G"); *picture; picture++) {
        write_picture("frames/a1.png", *picture);
        assert_int_equal(STATUS_OF("convert", "frames", "-o", name), 0);
        assert_string_equal(description_of(name), description_of("frames"));
    }
}

TEST(convert_lists_every_inputs_errors_and_writes_nothing)
{
    write_picture("good/a1.png", "R");
    write_text("bad.anim", "1,2,3");
    write_bank("worse.json", "{'sequences': [{'name': 'a', 'spritesheetId': 'lost'}]}");
    assert_int_equal(STATUS_OF("convert", "good", "bad.anim", "worse.json", "-o", "all.json"), 1);
    assert_int_equal(STATUS_OF("convert", "good", "-o", "absent/all.json"), 1);
    assert_contains(logged_text(), "bad.anim: line 1", "no spritesheet \"lost\"", "there is no folder absent");
    assert_int_equal(STATUS_OF("convert", "good"), 2);
    assert_int_equal(STATUS_OF("convert", "-o", "bad.anim", "good"), 2);

    write_text("taken.json/file", "");
    assert_int_equal(STATUS_OF("convert", "good", "-o", "taken.json"), 1);
    assert_false(exists("all.json") || exists("all.page1.png") || exists("taken.page1.png"));
}

TEST(a_bank_in_memory_converts_as_its_file_does_and_is_left_unchanged)
{
    write_rich_bank();
    const Bank *bank = must_import(scratch_path("art/rich.json"));
    Findings findings = { 0 };
    Conversion conversion = { scratch_path("all.json"), empty_set()->store, .findings = &findings };
    assert_ok(fb_convert_banks(&conversion, &bank, 1));
    assert_true(conversion.animationCount == 2 && conversion.pageCount == 1);
    assert_string_equal(description_of("all.json"), description_of("art/rich.json"));
    assert_true(json_equal(bank->json, must_import(bank->path)->json));

    conversion.output = bank->path;
    assert_false(fb_convert_banks(&conversion, &bank, 1));
    assert_fails(fb_has_no_errors(&findings.problems), "would destroy the input");
    fb_free_findings(&findings);
}

TEST(long_work_prints_its_stage_until_it_stops)
{
    FILE *stream = fopen(scratch_path("progress"), "w");
    assert_ok(stream);
    Ticker ticker;
    fb_report_progress(fb_start_ticker(&ticker, stream, 1), "writing page", 2, 5);
    for (int wait = 0; wait < 1000 && !strstr(contents_of("progress"), "writing"); wait++)
        SDL_Delay(10);
    fb_stop_ticker(&ticker);
    fclose(stream);
    assert_contains(contents_of("progress"), " s: writing page 2 of 5\n");
}
