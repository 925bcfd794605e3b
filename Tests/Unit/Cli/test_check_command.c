/* What `check` does beyond loading: whole folders, and advice. */
#include "Support/artwork.h"

static void assert_clean(Run run)
{
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 0);
}

TEST(check_goes_through_the_files_of_an_asset_folder)
{
    write_picture("Assets/backdrop.png", "RRRR");
    write_picture("Assets/sheet.png", "RG");
    write_bank("Assets/Banks/hero.json", "{'sequences': [{'name': 'idle', 'frames': [{'path': 'sheet.png'}]}]}");
    write_bank("Assets/graph.json", "{'states': ['idle']}");
    write_bank("Assets/level.json", "{'tiles': [1, 2]}");
    write_bank("Assets/scores.json", "[1, 2]");
    write_text("Assets/.old/hero.json", "{");
    assert_clean(FLIPBOOK("check", "Assets"));

    write_bank("Assets/Banks/hero.json", "{'sequences': [{'name': 'run', 'frames': [{'path': 'gone.png'}]}]}");
    write_text("Assets/cut.json", "{\"sequences\": [");
    write_text("Assets/knight.aseprite", "");
    write_text("Assets/backdrop.png", "\x89PNG\r\n\x1A\n");
    Run run = FLIPBOOK("check", "Assets/");
    assert_contains(
        run.out, "Assets/Banks/hero.json: animation \"run\", sequences[0].frames[0].path: \"gone.png\" was not found",
        "Assets/graph.json: states[0]: there is no animation \"idle\"", "Assets/cut.json: line 1",
        "Assets/knight.aseprite: whole file", "Assets/backdrop.png: whole file");
    assert_string_equal(run.err, "5 errors, 0 warnings\n");
    assert_int_equal(run.status, 1);
}

TEST(check_takes_a_folder_of_only_images_as_frames)
{
    write_picture("art/a1.png", "R");
    write_picture("art/a_01.png", "G");
    write_text("art/notes.txt", "");
    write_bank("art/credits.json", "{'by': 'me'}");
    assert_contains(FLIPBOOK("check", "art").out, "have the same number");
    write_text("art/Sounds/step.wav", "");
    assert_clean(FLIPBOOK("check", "art"));
}

#define BANK_OF_STRIP(keys)                                                                    \
    "{'spritesheets': [{'id': 's', 'path': 'strip.png', 'frameWidth': 1, 'frameHeight': 1}], " \
    "'sequences': [{'name': 'a', 'spritesheetId': 's', " keys "}]}"

TEST(check_alone_warns_of_a_loop_that_ends_in_blank_cells)
{
    write_picture("strip.png", "R.GB..");
    assert_contains(problems_of_bank(BANK_OF_STRIP("'frameCount': 6")), "sequences[0]: warning", "(2 of its 6)");
    assert_ok(set_of_bank(BANK_OF_STRIP("'frameCount': 6")));
    assert_string_equal(logged_text(), "");
    assert_string_equal(problems_of_bank(BANK_OF_STRIP("'frameCount': 4")), "");
    assert_string_equal(problems_of_bank(BANK_OF_STRIP("'frameCount': 6, 'loop': false")), "");
    assert_string_equal(problems_of_bank(BANK_OF_STRIP("'cells': [3, 4]")), "");
}
