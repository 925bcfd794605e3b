#include "Editor/Model/graph_edits.h"
#include "Editor/Model/marks.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"
#include "Support/frame_editing.h"

TEST(a_raw_sheet_becomes_a_bank_that_plays)
{
    const uint32_t dots[] = { 0, ~0U, ~0U, 0, 0, ~0U, ~0U, 0, 0, ~0U, ~0U, 0 };
    Document *document = kept(fb_new_document(scratch_folder(), (DocumentOptions){ 0 }));
    assert_int_equal(fb_add_sheet(document, write_png("art/walk.png", 12, 1, dots)), 0);
    assert_ok(detect_sheet(document, 0, FB_CUT_GRID));
    assert_int_equal(fb_sheet_cell_count(document, 0), 3);
    assert_int_equal(fb_add_sequence(document, NULL, 0, 0, 3), 0);
    assert_int_equal(fb_add_event(document, 0, "hitbox", 1), 0);
    assert_ok(fb_set_frame_duration(document, 0, 1, 0.3F));
    assert_contains(json_of(document, PART(BANK, 0, 0)), "'path':'art/walk.png'", "'frameDurations':[0.1,0.3,0.1]");
    assert_int_equal(fb_save_document_as(document, scratch_path("new.json"), false), SAVE_DONE);
    assert_string_equal(FLIPBOOK("check", "new.json").out, "");
    assert_contains(FLIPBOOK("info", "new.json").out, "walk");
}

TEST(references_follow_a_renamed_sequence_or_sheet)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_rename_part(document, SEQUENCE(0), "idle") &&
              fb_set_field_text(document, PART(SHEET, 0, 0), "id", "t"));
    assert_contains(json_of(document, PART(BANK, 0, 0)), "'defaultAnimation':'idle'", "'nextAnimation':'idle'",
                    "'!idle'", "'allow':['idle']", "{'name':'a','animationName':'idle'}");
    assert_int_equal(fb_count_sheet_users(document, 0), 2);
    assert_no_problems(document);
    assert_fails(fb_rename_part(document, SEQUENCE(0), "b"), "taken");
    assert_fails(fb_rename_part(document, SEQUENCE(0), " "), "needs a name");
    assert_fails(fb_rename_part(document, SEQUENCE(0), "!b"), "animsToBlock");
    assert_fails(fb_rename_part(document, SEQUENCE(9), "c"), "no such sequence");
}

TEST(references_go_with_a_removed_sequence_but_not_with_its_copy)
{
    Document *document = document_of(BUSY_BANK);
    assert_int_equal(fb_duplicate_sequence(document, 0), 1);
    assert_string_equal(fb_part_name(document, SEQUENCE(1)), "a_2");
    assert_ok(fb_remove_part(document, SEQUENCE(1)));
    assert_string_equal(fb_field_text(document, SEQUENCE(1), "nextAnimation", ""), "a");
    assert_ok(fb_remove_part(document, SEQUENCE(0)));
    assert_contains(json_of(document, SEQUENCE(0)), "'loop':false,'animsToBlock':['*']", "'allow':[]");
    assert_int_equal(fb_document_problems(document).count, 1);
    assert_int_equal(fb_document_problems(document).items[0].part.kind, PART_STATE);
}

TEST(durations_sockets_and_events_are_fitted_to_a_new_frame_count)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_set_sequence_range(document, 0, 0, 8, 2));
    assert_contains(json_of(document, SEQUENCE(0)), "[0.1,0.2]", "[[0,0],[1,1]]", "'endFrame':1", "[{'w':1,'h':1}]");
    assert_ok(fb_set_sequence_cells(document, 0, 0, (int[]){ 3, 2, 1 }, 3));
    assert_contains(json_of(document, SEQUENCE(0)), "[0.1,0.2,0.1]");
    assert_int_equal(fb_frame_cell(document, 0, 2), 1);
    assert_no_problems(document);
}

TEST(a_new_grid_does_not_take_frames_from_under_an_event)
{
    Document *document = document_of(BANK_OF_A("'startFrame': 60, 'events': [{'frame': 3}]"));
    assert_ok(fb_set_sheet_grid(document, 0, (SheetGrid){ .cellSize = { 4, 8 } }));
    assert_int_equal(fb_sheet_grid(document, 0).columns, 16);
    assert_int_equal(fb_sequence_length(document, 0), 4);
    assert_fails(fb_set_sheet_grid(document, 0, (SheetGrid){ 0 }), "sides");
}

TEST(the_block_checklist_understands_all_and_exceptions)
{
    Document *document = document_of(BUSY_BANK);
    assert_true(fb_sequence_blocks(document, 1, "b") && !fb_sequence_blocks(document, 1, "a"));
    assert_ok(fb_set_sequence_blocks(document, 1, "a", true) && fb_set_sequence_blocks(document, 1, "b", false));
    assert_contains(json_of(document, SEQUENCE(1)), "['*','!b']");
    assert_ok(fb_set_sequence_blocks(document, 1, "*", false) && fb_set_sequence_blocks(document, 1, "a", true));
    assert_contains(json_of(document, SEQUENCE(1)), "'animsToBlock':['a']");
}

TEST(a_graph_stays_sound_as_its_parts_are_renamed_retyped_and_removed)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_rename_part(document, PART(STATE, 0, 0), "rest") &&
              fb_rename_part(document, PART(PARAMETER, 0, 0), "go"));
    assert_ok(fb_set_parameter_type(document, 0, FB_PARAMETER_BOOL));
    assert_string_equal(json_of(document, PART(TRANSITION, 0, 0)),
                        "{'from':'rest','to':'b','conditions':[{'parameter':'go','operator':'==','value':true}]}");
    assert_int_equal(fb_add_state(document, NULL, "b", &(SDL_FPoint){ 5, 6 }), 2);
    assert_near(fb_state_position(document, 2).y, 6);
    assert_int_equal(fb_add_condition(document, fb_add_transition(document, ANY_STATE, 2), 0), 0);
    assert_no_problems(document);

    assert_ok(fb_remove_part(document, PART(STATE, 0, 0)) && fb_remove_part(document, PART(PARAMETER, 0, 0)));
    assert_string_equal(json_of(document, PART(TRANSITION, 0, 0)), "{'from':'ANY','to':'b_2','conditions':[]}");
    assert_no_problems(document);
    assert_ok(fb_remove_part(document, PART(STATE, 0, 0)) && fb_remove_part(document, PART(STATE, 0, 0)));
    assert_false(fb_has_part(document, PART(GRAPH, 0, 0)));
}

TEST(an_amendment_shows_what_it_inherits_and_stores_only_what_changes)
{
    write_bank("base.json", BUSY_BANK);
    Document *document = document_of("{'imports': ['base.json']}");
    assert_int_equal(fb_count_parts(document, PART_SEQUENCE, 0), 0);
    assert_string_equal(fb_part_name(document, SEQUENCE(1)), "b");
    int count = fb_count_sequences(document);
    assert_near(fb_frame_duration(document, 0, 3), 0.4);
    assert_string_equal(fb_socket_name(document, (FramePlace){ 0 }, 0), "hand");
    assert_ok(fb_set_frame_duration(document, 0, 1, 2));
    assert_string_equal(json_of(document, SEQUENCE(0)), "{'name':'a','frameDurations':[0,2,0,0]}");
    assert_int_equal(fb_count_sequences(document), count);
    assert_string_not_equal(fb_part_name(document, SEQUENCE(count - 1)), "");
    assert_string_equal(fb_part_name(document, SEQUENCE(count)), "");
    assert_false(fb_field_bool(document, SEQUENCE(1), "loop", true));
    assert_fails(fb_rename_part(document, SEQUENCE(0), "c"), "linked file");
    assert_fails(fb_remove_part(document, SEQUENCE(1)), "\"b\" comes from a linked file");
    assert_no_problems(document);
}

TEST(each_problem_is_one_that_check_reports_and_leads_to_its_part)
{
    const char *json =
        "{'spritesheets': [{'id': 'gone', 'path': 'sheet.png', 'margin': -1}, {'id': 's', 'path': 'sheet.png'}],"
        "'sequences': [{'name': 'a', 'spritesheetId': 's'},"
        "{'name': 'b', 'spritesheetId': 's', 'events': [{}, {'frame': 7}]}],"
        "'graph': {'states': ['a'], 'transitions': [{'from': 'a', 'to': 'a', 'conditions': [{'parameter': 'x'}]}]}}";
    const Part parts[] = { PART(SHEET, 0, 0), PART(EVENT, 1, 1), PART(CONDITION, 0, 0) };
    ProblemList list = fb_document_problems(document_of(json));
    assert_int_equal(list.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_memory_equal(&list.items[i].part, &parts[i], sizeof(Part));
        assert_contains(problems_of_bank(json), fb_place_text(&list.items[i].problem.place).text,
                        list.items[i].problem.message);
    }
}

TEST(the_preview_plays_on_through_edits_and_past_a_bad_sequence)
{
    Document *document = document_of(BUSY_BANK);
    fb_set_preview_options(document, (PreviewOptions){ .withGraph = true });
    FB_Animator *animator = FB_CreateAnimator(fb_preview_set(document));
    assert_ok(fb_set_field_number(document, SEQUENCE(1), "speed", -1));
    assert_ok(fb_set_sheet_grid(document, 0, (SheetGrid){ .cellSize = { 4, 8 } }));
    assert_ok(fb_preview_set(document) && FB_StepAnimator(animator, 0));
    FB_Picture frame;
    assert_ok(FB_GetAnimatorPicture(animator, &frame));
    assert_int_equal(frame.size.x, 4);
    assert_fails(FB_PlayAnimator(animator, "b"), "\"b\"");
    FB_DestroyAnimator(animator);
}

TEST(a_condition_keeps_its_sense_when_its_parameter_changes_type)
{
    Document *document = document_of(BUSY_BANK);
    const Part condition = PART(CONDITION, 0, 0);
    assert_ok(fb_set_field_text(document, condition, "operator", "<"));
    assert_ok(fb_set_parameter_type(document, 0, FB_PARAMETER_BOOL));
    assert_contains(json_of(document, condition), "'operator':'=='", "'value':false");
    assert_ok(fb_set_parameter_type(document, 0, FB_PARAMETER_INT));
    assert_contains(json_of(document, condition), "'operator':'=='", "'value':0");
    assert_ok(fb_set_parameter_type(document, 0, FB_PARAMETER_TRIGGER));
    assert_true(fb_condition_wants_set(document, condition));
}
