/* Each mistake in a bank is named at its place. */
#include "Formats/Compile/bank_compiler.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/text_decoding.h"
#include "Support/banks.h"

typedef struct Mistake {
    const char *json, *problem;
} Mistake;

static void assert_only_problems(const Mistake *mistakes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *printed = problems_of_bank(mistakes[i].json);
        assert_contains(printed, "bank.json: ", mistakes[i].problem);
        assert_string_equal(strchr(printed, '\n'), "\n");
        assert_int_equal(FLIPBOOK("check", "bank.json").status, strstr(mistakes[i].problem, "warning") ? 0 : 1);
    }
}

TEST(mistakes_in_a_sequence_are_errors_at_their_places)
{
    static const Mistake MISTAKES[] = {
        { BANK_OF_A("'frameDuration': -1"), "sequences[0].frameDuration: it must be at least 0, but is -1" },
        { BANK_OF_A("'frameCount': 1, 'frameDurations': [-1]"), "frameDurations[0]: it must be at least 0" },
        { BANK_OF_A("'frameDuration': '0,1'"), "frameDuration: it must be a number with a decimal point" },
        { BANK_OF_A("'fps': 10, 'frameDuration': 0.1"), "sequences[0]: it has both fps and frameDuration" },
        { BANK_OF_A("'repeat': -1"), "sequences[0].repeat: it must be at least 0" },
        { BANK_OF_A("'speed': 0"), "sequences[0].speed: it must be positive" },
        { BANK_OF_A("'frameCount': 2.5"), "frameCount: it must be a whole number" },
        { BANK_OF_A("'frameCount': 1e30"), "frameCount: it must be at most 2147483647" },
        { BANK_OF_A("'startFrame': 60, 'frameCount': 9"), "frameCount: cell 64 is past the sheet" },
        { BANK_OF_A("'cells': [1, 99]"), "cells[1]: cell 99 is past the sheet" },
        { BANK_OF_A("'cells': []"), "cells: it is empty" },
        { BANK_OF_A("'cells': [1], 'frameCount': 1"), "more than one way" },
        { BANK_OF_A("'frames': [{'srcRect': {'x': 60, 'w': 8, 'h': 8}}]"),
          "frames[0]: srcRect {60, 0, 8, 8} lies outside" },
        { BANK_OF_A("'frameCount': 3, 'frameDurations': [1]"), "frameDurations: it has 1 durations for 3 frames" },
        { BANK_OF_A("'direction': 'back'"), "direction: it must be one of \"forward\"" },
        { BANK_OF_A("'loop': 'maybe'"), "loop: it must be true or false" },
        { BANK_OF_A("'frameCount': 1, 'sockets': {'hand': [[0, 0], [1, 1]]}"), "sockets.hand: it has 2 points for 1" },
        { BANK_OF_A("'facingRows': ['up', 'up']"), "facingRows[1]: the animation already has frames facing up" },
        { BANK_OF_A("'cells': [0], 'variants': [{'facing': 'up', 'cells': [1, 2]}]"), "variants[0]: it has 2 frames" },
        { BANK_OF_A("'frameCount': 2, 'events': [{'frame': 2}]"), "events[0].frame: frame 2 is outside" },
        { BANK_OF_A("'events': [{'frame': 2, 'endFrame': 1}]"), "events[0].endFrame: the event ends before it begins" },
        { BANK_OF_A("'events': [{'dataJson': '{oops'}]"), "events[0].dataJson: it is not valid JSON" },
        { BANK_OF_A("'events': [{'type': 'hitbox', 'data': {'boxes': [{}, {}]}}]"), "boxes: it has 2 boxes for the 1" },
        { BANK("{'name': 'a', 'spritesheetId': 'z'}"), "spritesheetId: there is no spritesheet \"z\" (known: \"s\")" },
        { BANK("{'spritesheetId': 's'}"), "sequences[0].name: it is missing" },
        { BANK("{'name': 'a'}"), "sequences[0]: it has no spritesheetId or frames" },
        { BANK("7"), "sequences[0]: it must be an object" },
    };
    assert_only_problems(MISTAKES, SDL_arraysize(MISTAKES));
}

TEST(mistakes_in_the_file_as_a_whole_are_errors_at_their_places)
{
    static const Mistake MISTAKES[] = {
        { "{" SHEET ", 'defaultAnimation': 'idle'}", "defaultAnimation: there is no animation \"idle\"" },
        { "{'schema_version': 3, 'clips': []}", "schema_version: version 3 is newer than this Flipbook" },
        { "{'spritesheets': [{'id': 's', 'path': 'gone.png'}]}",
          "spritesheets[0].path: \"gone.png\" was not found (tried gone.png, /" },
        { "{'spritesheets': [{'id': 's', 'path': 'bank.json'}]}", "spritesheets[0].path: bank.json: " },
        { "{'spritesheets': [{'id': 's', 'path': 'sheet.png'}, {'id': 's', 'path': 'sheet.png'}]}",
          "spritesheets[1].id: an earlier" },
        { "{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 40, 'columns': 2}], 'sequences': [{'name': "
          "'a', 'spritesheetId': 's'}]}",
          "cell 1, 40x64 in column 1 and row 0, is past the sheet's image, which is 64x64" },
        { "{'sequences': {}}", "sequences: it must be a list" },
        { "{\n'sequences': [\n{'name' 'a'}]}", "line 3: it is not valid JSON" },
        { "{\n'sequences': [", "line 2: it is not valid JSON: ']' expected near end of file: the file is cut short" },
        { "{'bankId': 'a\\b\\c'}", "write a backslash as \\\\" },
        { "{\n\xE2\x80\x9Csequences\xE2\x80\x9D: []}", "JSON needs straight quotes" },
        { "{\n/* 'sequences': []}", "line 2: this comment is never closed" },
        { "{\n'bankId': 'Th\xE9s\xE9'}", "line 2: byte 0xE9 is not UTF-8" },
        { "{'bankId': 'a\\u0000'}", "a text cannot hold a zero character" },
        { " \n", "whole file: the file is empty" },
        { "{'name': 'a package'}", "whole file: it is not an animation file of a known kind" },
    };
    assert_only_problems(MISTAKES, SDL_arraysize(MISTAKES));
}

TEST(what_is_likely_a_slip_is_a_warning)
{
    static const Mistake MISTAKES[] = {
        { BANK_OF_A("'frameDurtion': 1"),
          "frameDurtion: warning: this key is unknown, and has no effect (did you mean \"frameDuration\"?)" },
        { BANK_OF_A("'Loop': false"), "Loop: warning: this key is unknown" },
        { BANK_OF_A("'nextAnimation': 'b'"), "nextAnimation: warning: there is no animation \"b\"" },
        { BANK_OF_A("'animsToBlock': ['*', '!b']"), "animsToBlock[1]: warning: there is no animation \"b\"" },
        { BANK_OF_A("'holdLastFrame': true"), "holdLastFrame: warning: it has no effect while the animation loops" },
        { BANK_OF_A("'speed': 1, 'speed': 2"), "line 1: warning: duplicate object key" },
        { BANK_OF_A("'events': [{'type': 'hitbox'}]"), "events[0].data: warning: it has no width and height" },
        { BANK("{'name': 'a', 'spritesheetId': 's'}, {'name': 'a', 'spritesheetId': 's'}"),
          "sequences[1].name: warning: the name \"a\" is used again, so the later animation is \"a_2\"" },
        { BANK(""), "whole file: warning: it has no animations" },
    };
    assert_only_problems(MISTAKES, SDL_arraysize(MISTAKES));
    assert_string_equal(problems_of_bank(BANK_OF_A("'myOwnNotes': 'are no slip'")), "");
}

TEST(every_problem_is_listed_even_when_the_image_is_missing)
{
    const char *printed =
        problems_of_bank("{'spritesheets': [{'id': 's', 'path': 'gone.png', 'totalFrames': 4}], 'sequences': [{'name': "
                         "'a', 'spritesheetId': 's', 'frameCount': 5, 'speed': -1}, {'name': 'b', 'spritesheetId': "
                         "'s', 'cells': [0], 'nextAnimation': 'a', 'events': [{'frame': 1}]}]}");
    assert_contains(printed, "spritesheets[0].path", "sequences[0].frameCount", "sequences[0].speed",
                    "sequences[1].events[0].frame");
    assert_string_equal(FLIPBOOK("check", "bank.json").err, "4 errors, 0 warnings\n");
    assert_fails(FB_AddAnimationFile(empty_set(), &(FB_AnimationFile){ .path = "bank.json" }),
                 "bank.json: spritesheets[0].path: ", "(the first of 4 errors)");
}

TEST(an_editor_gets_the_sound_animations_of_a_bank_that_has_errors)
{
    FB_Bank *bank = FB_LoadBank(
        write_bank("bank.json",
                   BANK("{'name': 'bad', 'frames': [{'path': 'gone.png'}]}, {'name': 'good', 'spritesheetId': 's'}")));
    ImageStore *store = fb_create_image_store(NULL, (FB_AssetReader){ 0 });
    Source *source = fb_create_source(store, (Palette){ 0 });
    Findings findings = { 0 };
    assert_false(fb_compile_bank(source, bank, &findings));
    Place place = findings.problems.list.items[0].place;
    assert_string_equal(place.animation, "bad");
    assert_int_equal(place.stepCount, 5);
    assert_string_equal(place.steps[2].key, "frames");
    assert_int_equal(source->animations.count, 1);
    assert_string_equal(source->animations.items[0].name, "good");
    fb_free_findings(&findings);
    fb_destroy_source(source);
    fb_release_image_store(store);
    FB_DestroyBank(bank);
}

static const char *repeated(const char *start, const char *part, int count, const char *end)
{
    size_t length = strlen(part);
    size_t size = strlen(start) + length * (size_t)count + strlen(end) + 1;
    char *text = fb_allocate(size, 1);
    defer(SDL_free, text);
    char *at = text + SDL_strlcpy(text, start, size);
    for (int i = 0; i < count; i++, at += length)
        SDL_memcpy(at, part, length);
    SDL_strlcpy(at, end, strlen(end) + 1);
    return text;
}

TEST(a_bank_past_a_limit_is_refused_by_the_name_of_the_limit)
{
    assert_contains(problems_of_bank(repeated("{'sequences': ", "[", MAX_JSON_DEPTH, "")), "limit of 64 levels");
    assert_contains(problems_of_bank(repeated("{'sequences': [", "0,", MAX_JSON_VALUES, "0]}")),
                    "limit of 1000000 values");
    assert_contains(problems_of_bank(BANK_OF_A("'frameCount': 2000000000")), "limit of 100000 frames in an animation");
    assert_contains(
        problems_of_bank(repeated("{'sequences': [{'name': 'a', 'events': [", "0,", MAX_ANIMATION_EVENTS, "0]}]}")),
        "limit of 16384 events");
    assert_fails(fb_decode_text("", MAX_TEXT_BYTES + 1), "limit of 32 MiB");
}

TEST(too_many_pixels_are_refused_from_the_headers_alone)
{
    /* A QOI header that claims 8192x8192, and enough bytes for that to be possible. */
    enum { SIZE = 8192 * 8192 / 60 };
    char *image = fb_allocate(SIZE, 1);
    defer(SDL_free, image);
    SDL_memcpy(image, "qoif\0\0\x20\0\0\0\x20\0\4", 13);
    for (char name[] = "a"; name[0] <= 'd'; name[0]++)
        write_bytes(name, image, SIZE);
    assert_string_equal(
        problems_of_bank(BANK("{'name': 'a', 'frames': [{'path': 'a'}, {'path': 'b'}, {'path': 'c'}, {'path': 'd'}]}")),
        "bank.json: animation \"a\", sequences[0].frames[3].path: it passes the limit of 268435456 pixels in all its "
        "images\n");
}

TEST(a_flood_of_errors_is_cut_off)
{
    assert_contains(problems_of_bank(repeated("{'sequences': [", "0,", 5000, "0]}")), "sequences[999]",
                    "more problems than can be listed");
}

TEST(a_cancel_event_that_is_not_a_range_is_a_warning)
{
    assert_string_equal(
        problems_of_bank(BANK_OF_A("'events': [{'type': 'cancel', 'frame': 1}]")),
        "bank.json: animation \"a\", sequences[0].events[0]: warning: it has no endFrame, so its window never opens\n");
    assert_string_equal(problems_of_bank(BANK_OF_A("'events': [{'type': 'cancel', 'frame': 1, 'endFrame': 1}]")), "");
}

#define HITBOX_WITH(keys) BANK_OF_A("'events': [{'type': 'hitbox', 'data': {'width': 1, 'height': 1, " keys "}}]")

TEST(a_hitbox_mask_is_a_known_key_and_a_number)
{
    assert_string_equal(problems_of_bank(HITBOX_WITH("'mask': 4294967295")), "");
    assert_contains(problems_of_bank(HITBOX_WITH("'maks': 2")), "did you mean \"mask\"");
    assert_contains(problems_of_bank(HITBOX_WITH("'mask': 'enemies'")), "data.mask", "number");
}
