/* The Olympe engine's other shapes of bank. */
#include "Support/banks.h"

static SDL_FPoint pivot_of(FB_Animator *animator)
{
    FB_Picture frame;
    assert_ok(FB_GetAnimatorPicture(animator, &frame));
    return (SDL_FPoint){ -frame.offset.x, -frame.offset.y };
}

#define assert_pivot(animator, wantedX, wantedY) \
    (assert_near(pivot_of(animator).x, wantedX), assert_near(pivot_of(animator).y, wantedY))

TEST(the_editors_shape_has_a_start_and_count_and_hotspots_in_pixels_from_zero)
{
    FB_AnimationSet *set = set_of_bank(
        "{'schema_version': 2, 'type': 'AnimationBank', 'spritesheets': [{'id': 's', 'path': './sheet.png', "
        "'frameWidth': 8, 'frameHeight': 8, 'hotspot': {'x': 1, 'y': 7}}, {'id': 'big', 'path': 'sheet.png'}], "
        "'sequences': [{'name': 'a', 'spritesheetId': 's', 'frames': {'start': 2, 'count': 3}}, {'name': 'b', "
        "'spritesheetId': 'big'}]}");
    FB_Animator *a = animator_playing(set, "a");
    assert_int_equal(cell_shown_by(a), 2);
    assert_pivot(a, 1, 7);
    assert_step(a, 0.3, "looped a");

    FB_Animator *b = animator_playing(set, "b");
    assert_pivot(b, 0, 0);
    assert_int_equal(FB_GetAnimatorInfo(b).frameCount, 1);
}

TEST(version_1_has_an_inclusive_end_and_a_frame_rate)
{
    FB_AnimationSet *set = set_of_bank(
        "{'schema_version': 1, 'bankName': 'z', 'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 8, "
        "'frameHeight': 8}, {'id': 'big', 'path': 'sheet.png', 'hotspot': {'x': 3}}], "
        "'animations': [{'name': 'a', 'spritesheetId': 's', 'startFrame': 4, 'endFrame': 6, 'framerate': 6, 'looping': "
        "false, 'events': [{'frame': 2, 'type': 'gamelogic'}]}, {'name': 'b', 'spritesheetId': 'big'}]}");
    FB_Animator *a = animator_playing(set, "a");
    assert_int_equal(cell_shown_by(a), 4);
    assert_pivot(a, 4, 4);
    assert_step(a, 0.499, "event a 2 gamelogic");
    assert_step(a, 0.001, "finished a");

    FB_Animator *b = animator_playing(set, "b");
    assert_pivot(b, 3, 16);
    assert_near(FB_GetAnimatorInfo(b).frameTimeLeft, 1.0 / 12);
}

TEST(the_oldest_shape_keys_animations_by_name_and_has_one_grid)
{
    FB_AnimationSet *set = set_of_bank(
        "{'bankId': 'p', 'frameWidth': 8, 'frameHeight': 8, 'columns': 4, 'animations': {"
        "'range': {'spritesheet': 'sheet.png', 'frames': {'start': 5, 'count': 2}, 'frameDuration': 0.2, 'speed': 2}, "
        "'first': {'spritesheet': 'sheet.png', 'frameCount': 3}, "
        "'listed': {'spritesheet': 'sheet.png', 'frames': [{'srcRect': {'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'duration': "
        "0.3, 'hotSpot': {'x': 0, 'y': 0}}, {'srcRect': {'x': 0, 'y': 0, 'w': 8, 'h': 8}, 'hotSpot': {'x': 2, 'y': 0}, "
        "'event': 'step'}]}}}");
    FB_Animator *range = animator_playing(set, "range");
    assert_int_equal(cell_shown_by(range), 9);
    assert_step(range, 0.2, "looped range");
    assert_int_equal(FB_GetAnimatorInfo(animator_playing(set, "first")).frameCount, 3);

    FB_Animator *listed = animator_playing(set, "listed");
    assert_pivot(listed, 4, 4);
    assert_step(listed, 0.3, "event listed 1 step");
    assert_pivot(listed, 2, 0);
}

TEST(the_websites_shape_has_one_image_and_lists_of_event_names)
{
    FB_AnimationSet *set = set_of_bank(
        "{'id': 'w', 'spritesheetPath': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8, 'columns': 8, 'animations': ["
        "{'name': 'range', 'frameRange': {'start': 8, 'end': 9, 'frameDuration': 0.5}}, "
        "{'name': 'listed', 'frames': [{'srcRect': {'w': 8, 'h': 8}, 'events': []}, {'srcRect': {'w': 8, 'h': 8}, "
        "'events': ['left', 'right']}]}]}");
    FB_Animator *range = animator_playing(set, "range");
    assert_step(range, 0.999, "");
    assert_int_equal(cell_shown_by(range), 9);
    FB_Animator *listed = animator_playing(set, "listed");
    assert_step(listed, 0.1, "event listed 1 left, event listed 1 right");
}

TEST(problems_in_an_older_bank_are_placed_as_that_file_has_them)
{
    assert_contains(
        problems_of_bank("{'bankName': 'z', 'animations': [{'name': 'a', 'startFrame': 3, 'endFrame': 2}]}"),
        "animations[0].endFrame: it must be at least 3");
    assert_contains(problems_of_bank("{'bankName': 'z', 'animations': [{'name': 'a', 'spritesheetId': 'x'}]}"),
                    "animations[0].spritesheetId: there is no");
    assert_contains(problems_of_bank("{'animations': {'run': {'spritesheet': 'sheet.png', 'speed': 0}}}"),
                    "animation \"run\", speed: it must be positive");
}

TEST(an_older_bank_saves_as_schema_2_with_its_own_keys)
{
    const char *path = write_bank(
        "bank.json", "{'bankName': 'z', 'note': 'kept', " SHEET
                     ", 'animations': [{'name': 'a', 'spritesheetId': 's', 'endFrame': 2, 'mood': 'kept too'}]}");
    const char *before = FLIPBOOK("info", "bank.json", "--json").out;
    FB_Bank *bank = FB_LoadBank(path);
    assert_ok(FB_SaveBank(bank, path));
    FB_DestroyBank(bank);
    assert_contains(text_of_file(path), "\"schema_version\": 2", "\"bankId\": \"z\"", "\"frameCount\": 3", "kept\"",
                    "kept too");
    assert_string_equal(FLIPBOOK("info", "bank.json", "--json").out, before);
}
