#include "Editor/Model/frame_data.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/mark_editing.h"
#include "Support/documents.h"

static const SDL_FRect BOX = { 1, -2, 3, 4 };

static FramePlace on_frame(int frame)
{
    return (FramePlace){ .frame = frame };
}

static const char *widths_of(Document *document, Mark mark)
{
    static char widths[8];
    SDL_zeroa(widths);
    for (int frame = 0; frame < 5; frame++)
        widths[frame] = (char)('0' + (int)fb_mark_box(document, on_frame(frame), mark).w);
    return widths;
}

TEST(a_change_to_a_box_carries_on_until_a_frame_where_it_was_different)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 5"));
    Mark body = { MARK_HURTBOX, fb_add_hurtbox(document, on_frame(0), 99, BOX, "body") };
    assert_ok(fb_set_mark_box(document, on_frame(3), body, (SDL_FRect){ 0, 0, 7, 1 }, REACH_CARRY));
    assert_ok(fb_set_mark_box(document, on_frame(1), body, (SDL_FRect){ 0, 0, 5, 1 }, REACH_CARRY));
    assert_string_equal(widths_of(document, body), "35577");
    assert_ok(fb_set_mark_box(document, on_frame(3), body, (SDL_FRect){ 0, 0, 1, 1 }, REACH_ONE_FRAME));
    assert_string_equal(widths_of(document, body), "35517");
    assert_ok(fb_fix_box_to_pivot(document, on_frame(0), body, true));
    assert_contains(json_of(document, SEQUENCE(0)), "'offsetX':1,'offsetY':-2,'width':3,'height':4");
    assert_no_problems(document);
}

TEST(a_hitbox_that_is_placed_on_a_later_frame_reaches_that_far_and_has_frame_data)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 5, 'frameDuration': 0.05, 'loop': false"));
    Mark hitbox = { MARK_EVENT, fb_add_hitbox(document, on_frame(1), 1, BOX) };
    assert_ok(fb_set_mark_box(document, on_frame(2), hitbox, (SDL_FRect){ 0, 0, 6, 1 }, REACH_CARRY));
    assert_int_equal(fb_mark_span(document, 0, hitbox).last, 2);
    assert_string_equal(widths_of(document, hitbox), "33666");
    assert_ok(fb_add_section(document, 0, (FB_AnimationSection){ 0, 0, .repeat = 3 }) == 0);
    FrameData data = fb_measure_frame_data(fb_clip_at(document, on_frame(0)), FB_FACING_NONE);
    assert_true(data.startUp == 9 && data.active == 6 && data.recovery == 6 && data.total == 21);
    assert_ok(fb_set_mark_span(document, 0, hitbox, (EventSpan){ 0, 2, true }));
    data = fb_measure_frame_data(fb_clip_at(document, on_frame(0)), FB_FACING_NONE);
    assert_true(data.startUp == 0 && !signbit(data.startUp));
}

TEST(changing_an_events_type_and_back_loses_nothing)
{
    Document *document = document_of(BUSY_BANK);
    Part event = PART(EVENT, 0, 0);
    const char *before = json_of(document, event);
    for (const char *const *type = FB_LIST("sound", "vfx", "cancel", "mine", "hitbox"); *type; type++) {
        assert_ok(fb_set_event_type(document, event, *type));
        assert_int_equal(fb_document_problems(document).errorCount, 0);
    }
    assert_string_equal(json_of(document, event), before);
}

TEST(the_first_edit_of_a_linked_animation_amends_it_and_undoing_that_leaves_no_trace)
{
    write_bank("base.json", BANK_OF_A("'frameCount': 4, 'sections': [{'from': 1, 'to': 2}], 'events': [{'frame': 3}],"
                                      "'hurtboxes': {'head': {'width': 2, 'height': 2}}"));
    Document *document = document_of("{'imports': ['base.json']}");
    assert_fails(fb_rename_part(document, SEQUENCE(0), "b"), "linked file");
    assert_fails(fb_add_section(document, 0, (FB_AnimationSection){ 2, 3, .sustain = true }) >= 0, "section");
    assert_int_equal(fb_add_section(document, 0, (FB_AnimationSection){ 3, 3, .sustain = true }), 1);
    assert_contains(json_of(document, SEQUENCE(0)),
                    "[{'from':1,'to':2},{'from':3,'to':3,'sustain':true}],'loop':false");
    assert_ok(fb_undo(document));
    assert_false(fb_has_part(document, SEQUENCE(0)));

    assert_int_equal(fb_add_hitbox(document, on_frame(1), 1, BOX), 0);
    assert_int_equal(fb_read_mark(document, 0, (Mark){ MARK_EVENT, 0 }).frame, 1);
    assert_int_equal(fb_read_mark(document, 0, (Mark){ MARK_INHERITED_EVENT, 0 }).frame, 3);
    Mark skull = { MARK_HURTBOX, fb_rename_hurtbox(document, 0, 0, "skull") };
    assert_near(fb_mark_box(document, on_frame(3), skull).w, 2);
    assert_contains(json_of(document, SEQUENCE(0)), "'head':{},'skull':[");
    assert_no_problems(document);
}

TEST(motion_that_is_drawn_in_one_facing_is_stored_for_the_first)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 2, 'facingRows': ['right', 'down']"));
    assert_ok(fb_set_motion_at(document, (FramePlace){ 0, FB_FACING_DOWN, 1 }, (SDL_FPoint){ 0, 6 }));
    assert_contains(json_of(document, SEQUENCE(0)), "'motion':[[0,0],[6,0]]");
    assert_int_equal(fb_add_hitbox(document, (FramePlace){ 0, FB_FACING_LEFT, 0 }, 0, BOX), 0);
    assert_contains(json_of(document, PART(EVENT, 0, 0)), "'facing':'right'");
}

TEST(a_condition_that_comes_to_be_on_a_trigger_or_a_flag_asks_for_it_to_be_set)
{
    for (int type = FB_PARAMETER_BOOL; type <= FB_PARAMETER_TRIGGER; type++) {
        Document *document = document_of(BUSY_BANK);
        Part chosen = PART(CONDITION, 0, fb_add_condition(document, 0, 0));
        Part retyped = PART(CONDITION, 0, fb_add_condition(document, 0, 0));
        assert_ok(
            fb_set_condition_parameter(document, chosen, fb_add_parameter(document, "jump", (FB_ParameterType)type)));
        assert_ok(fb_set_parameter_type(document, 0, (FB_ParameterType)type));
        assert_string_equal(json_of(document, chosen), "{'parameter':'jump','operator':'==','value':true}");
        assert_true(fb_condition_wants_set(document, retyped));
    }
}

TEST(a_games_own_value_under_a_key_of_marks_is_not_written_over)
{
    Document *document =
        document_of(BANK_OF_A("'frameCount': 2, 'motion': 'lively', 'sections': 3, 'hurtboxes': 'many'"));
    assert_fails(fb_set_motion_at(document, on_frame(0), (SDL_FPoint){ 1, 0 }), "cannot read");
    assert_fails(fb_add_section(document, 0, (FB_AnimationSection){ 0, 1, .repeat = 2 }) >= 0, "cannot read");
    assert_fails(fb_add_hurtbox(document, on_frame(0), 1, BOX, "body") >= 0, "cannot read");
    assert_null(fb_undo_label(document));
}
