/* What a bank's keys mean, seen through the animations that play. */
#include "Core/files.h"
#include "Support/banks.h"

static FB_Animator *playing_a(const char *json)
{
    return animator_playing(set_of_bank(json), "a");
}

static FB_Picture frame_of(FB_Animator *animator)
{
    FB_Picture frame;
    assert_ok(FB_GetAnimatorPicture(animator, &frame));
    return frame;
}

static void assert_pivot_at(FB_Animator *animator, float x, float y)
{
    assert_near(frame_of(animator).offset.x, -x);
    assert_near(frame_of(animator).offset.y, -y);
}

static int cell_of_frame(FB_Animator *animator, int frame)
{
    assert_ok(FB_SeekAnimator(animator, frame));
    return cell_shown_by(animator);
}

static const FB_FrameEvent *first_event(const char *json)
{
    FB_Animator *animator = animator_of(set_of_bank(json));
    FB_AnimationEvent event = { 0 };
    assert_ok(FB_PlayAnimator(animator, "a"));
    while (!event.frameEvent)
        assert_true(FB_PollAnimatorEvent(animator, &event));
    return event.frameEvent;
}

TEST(a_sequence_loops_over_the_rest_of_its_sheet_at_ten_frames_a_second_by_default)
{
    FB_Animator *animator = playing_a(BANK_OF_A("'startFrame': 61"));
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 3);
    assert_int_equal(cell_shown_by(animator), 61);
    assert_pivot_at(animator, 4, 4);
    assert_step(animator, 0.299, "");
    assert_step(animator, 0.001, "looped a");
}

TEST(frames_come_from_cells_in_any_order_or_from_several_images)
{
    FB_Animator *cells = playing_a(BANK_OF_A("'cells': [9, 2, 9]"));
    assert_int_equal(cell_of_frame(cells, 1), 2);
    assert_int_equal(cell_of_frame(cells, 2), 9);

    write_sheet("loose.png", 8, 8, 1, 1);
    FB_Animator *mixed = playing_a(
        BANK_OF_A("'frames': [{'cell': 5}, {'path': 'loose.png'}, {'srcRect': {'x': 16, 'y': 8, 'w': 8, 'h': 8}}]"));
    assert_int_equal(cell_of_frame(mixed, 0), 5);
    assert_int_equal(cell_of_frame(mixed, 1), 0);
    assert_int_equal(cell_of_frame(mixed, 2), 10);
}

TEST(margin_and_spacing_place_the_cells_and_columns_alone_give_their_size)
{
    FB_Animator *spaced =
        playing_a("{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8, 'columns': 3, "
                  "'margin': 8, 'spacing': 8}], 'sequences': [{'name': 'a', 'spritesheetId': 's', 'cells': [0, 4]}]}");
    assert_int_equal(cell_of_frame(spaced, 0), 9);
    assert_int_equal(cell_of_frame(spaced, 1), 27);

    FB_Animator *divided = playing_a("{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'columns': 8, 'rows': 8}], "
                                     "'sequences': [{'name': 'a', 'spritesheetId': 's', 'cells': [12]}]}");
    assert_int_equal(cell_shown_by(divided), 12);
}

TEST(a_trimmed_and_rotated_frame_stands_upright_in_its_untrimmed_size)
{
    FB_Picture frame =
        frame_of(playing_a(BANK_OF_A("'frames': [{'srcRect': {'x': 0, 'y': 0, 'w': 8, 'h': 2}, 'rotated': true, "
                                     "'size': {'w': 10, 'h': 20}, 'trimOffset': {'x': 1, 'y': 3}}]")));
    assert_true(frame.srcRect.w == 2 && frame.srcRect.h == 8 && frame.size.x == 10 && frame.size.y == 20);
    assert_near(frame.offset.x, 1 - 5);
    assert_near(frame.offset.y, 3 - 10);
    assert_int_equal(frame_pixel(&frame, 0, 0), cell_color(0));
}

TEST(the_nearest_pivot_wins_and_a_hotspot_is_a_fraction)
{
    FB_AnimationSet *set = set_of_bank(
        "{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 8, 'frameHeight': 8, 'hotspot': {'x': 0.25, "
        "'y': 1}}], 'sequences': [{'name': 'plain', 'spritesheetId': 's'}, {'name': 'anchored', 'spritesheetId': 's', "
        "'pivot': {'anchor': 'bottom_right', 'y': -1}}, {'name': 'own', 'spritesheetId': 's', 'pivot': 'top', "
        "'frames': [{'cell': 0, 'pivot': {'x': 0, 'y': 0}}, {'cell': 1}]}]}");
    assert_pivot_at(animator_playing(set, "plain"), 2, 8);
    assert_pivot_at(animator_playing(set, "anchored"), 8, 7);
    FB_Animator *own = animator_playing(set, "own");
    assert_pivot_at(own, 0, 0);
    assert_ok(FB_SeekAnimator(own, 1));
    assert_pivot_at(own, 4, 0);
}

TEST(a_socket_moves_with_the_frames_and_its_last_point_serves_the_rest)
{
    FB_Animator *animator = playing_a(BANK_OF_A("'frameCount': 3, 'sockets': {'hand': [{'x': 1, 'y': 2}, [7, 8]]}"));
    SDL_FPoint hand;
    assert_ok(FB_GetAnimatorSocketOffset(animator, "hand", &hand));
    assert_true(hand.x == -3 && hand.y == -2);
    assert_ok(FB_SeekAnimator(animator, 2) && FB_GetAnimatorSocketOffset(animator, "hand", &hand));
    assert_true(hand.x == 3 && hand.y == 4);
}

TEST(facings_come_from_rows_of_the_sheet_and_from_variants)
{
    FB_Animator *animator = playing_a(BANK_OF_A("'startFrame': 9, 'frameCount': 2, 'facingRows': ['down', 'left'], "
                                                "'variants': [{'facing': 'up', 'cells': [40, 41]}]"));
    const int cells[] = { [FB_FACING_DOWN] = 10, [FB_FACING_LEFT] = 18, [FB_FACING_RIGHT] = 18, [FB_FACING_UP] = 41 };
    for (FB_Facing facing = FB_FACING_RIGHT; facing <= FB_FACING_UP; facing += 2) {
        assert_ok(FB_SetAnimatorFacing(animator, facing));
        assert_int_equal(cell_of_frame(animator, 1), cells[facing]);
        assert_int_equal(frame_of(animator).flip, facing == FB_FACING_RIGHT ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
}

TEST(timing_and_ending_keys_reach_playback)
{
    FB_Animator *animator = animator_of(set_of_bank(
        "{" SHEET ", 'defaultAnimation': 'idle', 'sequences': [{'name': 'idle', 'spritesheetId': 's'}, {'name': 'a', "
        "'spritesheetId': 's', 'frameCount': 2, 'fps': 2, 'frameDurations': [1, 0], 'speed': 2, 'loop': false, "
        "'direction': 'reverse', 'repeat': 2, 'nextAnimation': 'die'}, {'name': 'die', 'spritesheetId': 's', "
        "'frameCount': 1, 'loop': false, 'holdLastFrame': true, 'animsToBlock': ['*']}]}"));
    assert_events(animator, "started idle");
    assert_ok(FB_PlayAnimator(animator, "a"));
    assert_step(animator, 0.25, "interrupted idle, started a");
    assert_shows(animator, "a 0 playing");
    assert_step(animator, 1.249, "");
    assert_step(animator, 0.101, "finished a, started die, finished die");
    assert_fails(FB_PlayAnimator(animator, "idle"), "blocked by die");
}

TEST(event_data_is_read_by_flat_keys)
{
    const FB_FrameEvent *event =
        first_event(BANK_OF_A("'events': [{'type': 'mine', 'data': {'push': {'x': -2.5}, 'tags': ['hot', 'wet'], "
                              "'heavy': true, 'damage': '15', 'gone': null}}]"));
    assert_near(FB_GetEventNumber(event, "push.x", 0), -2.5);
    assert_string_equal(FB_GetEventText(event, "tags.1", ""), "wet");
    assert_near(FB_GetEventNumber(event, "heavy", 0), 1);
    assert_near(FB_GetEventNumber(event, "damage", 0), 15);
    assert_near(FB_GetEventNumber(event, "gone", 7), 7);
    assert_int_equal(event->frameCount, 0);
}

TEST(the_built_in_events_get_their_fields_from_their_data)
{
    const FB_FrameEvent *hit = first_event(BANK_OF_A("'events': [{'type': 'hitbox', 'endFrame': 0, 'data': {'offsetX': "
                                                     "5, 'offsetY': -1, 'width': 10, 'height': 4, 'facing': 'up'}}]"));
    assert_true(hit->frameCount == 1 && hit->facing == FB_FACING_UP);
    assert_true(hit->box.x == 5 && hit->box.y == -1 && hit->box.w == 10 && hit->box.h == 4);

    const FB_FrameEvent *moving = first_event(BANK_OF_A(
        "'events': [{'type': 'hitbox', 'endFrame': 1, 'data': {'boxes': [null, {'x': 1, 'y': 2, 'w': 3, 'h': 4}]}}]"));
    assert_true(moving->frameBoxCount == 2 && moving->frameBoxes[0].w == 0 && moving->frameBoxes[1].h == 4);

    const FB_FrameEvent *vfx = first_event(
        BANK_OF_A("'events': [{'type': 'vfx', 'data': {'effectType': 'dust', 'socket': 'foot', 'offsetY': 3}}]"));
    assert_true(fb_same_text(vfx->effect, "dust") && fb_same_text(vfx->socket, "foot") && vfx->offset.y == 3);

    assert_string_equal(first_event(BANK_OF_A("'events': [{'type': 'cancel', 'data': {'allow': 'a'}}]"))->allow[0],
                        "a");
    assert_null(first_event(BANK_OF_A("'events': [{'type': 'cancel'}]"))->allow);
    assert_string_equal(
        first_event(BANK_OF_A("'events': [{'type': 'sound', 'dataJson': '{\\'soundId\\': \\'step\\'}'}]"))->sound,
        "step");
    assert_string_equal(first_event(BANK_OF_A("'events': [{}]"))->type, "gamelogic");
}

TEST(a_sound_is_found_as_an_image_is_and_a_missing_one_is_a_warning)
{
    write_text("Sounds/Step.wav", "RIFF");
    write_bank("Banks/hero.json",
               BANK_OF_A("'events': [{'type': 'sound', 'data': {'soundPath': 'sounds\\\\step.wav'}}, {'type': 'sound', "
                         "'data': {'soundPath': 'gone.wav'}}]"));
    FB_Animator *animator = animator_of(set_from((FB_AnimationSetDef){ .file = "Banks/hero.json" }));
    FB_AnimationEvent event;
    assert_ok(FB_PlayAnimator(animator, "a") && FB_PollAnimatorEvent(animator, &event) &&
              FB_PollAnimatorEvent(animator, &event));
    assert_string_equal(event.frameEvent->sound, "Sounds/Step.wav");
    assert_contains(
        logged_text(),
        "hero.json: animation \"a\", sequences[0].events[1].data.soundPath: the sound \"gone.wav\" was not found");
}

TEST(code_can_amend_a_bank_and_supply_the_names_that_it_lacks)
{
    FB_AnimationSet *set = empty_set();
    write_bank("bank.json", BANK_OF_A("'frameCount': 1, 'nextAnimation': 'coded'"));
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "bank.json" }));
    AMEND(set, .name = "a", .loopOff = true);
    ADD(set, .name = "coded", .frameCount = 2);
    FB_Animator *animator = animator_playing(set, "a");
    assert_step(animator, 0.1, "finished a, started coded");
    assert_string_equal(logged_text(), "");
}

TEST(a_banks_id_names_its_set)
{
    FB_AnimationSet *set =
        set_of_bank("{'bankId': 'hero', " SHEET ", 'sequences': [{'name': 'a', 'spritesheetId': 's'}]}");
    assert_fails(FB_GetAnimationId(set, "b"), "hero: there is no animation");
}
