/* Edits of sequences that show more than they store: copies of linked animations, and joined facings. */
#include "Editor/Model/mark_editing.h"
#include "Editor/Model/new_sequences.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"

#define CHOICE(sequence, ...) ((ChosenFrames){ sequence, FB_ARRAY(int, __VA_ARGS__) })
#define CELLS(sheet, ...) ((SheetFrames){ sheet, FB_ARRAY(int, __VA_ARGS__) })
#define BODY(width) "'hurtboxes': {'body': {'width': " #width ", 'height': 4}}"
#define MEMBERS                                                                               \
    "{'name': 'side', 'spritesheetId': 's', 'frameCount': 3, 'sockets': {'hand': [[7, 7]]}}," \
    "{'name': 'back', 'spritesheetId': 's', 'cells': [8, 9, 10], 'sockets': {'hand': [[1, 2]]}}"
#define JOINED(keys) \
    "{'name': 'walk', 'from': 'side', 'facing': 'right', 'variants': [{'facing': 'up', 'from': 'back'}]" keys "}"

static float hurtbox_width(Document *document, int sequence, int frame)
{
    for (Mark mark = { MARK_HURTBOX, 0 }; mark.index < fb_count_marks(document, sequence, mark.kind); mark.index++) {
        EventSpan span = fb_mark_span(document, sequence, mark);
        if (frame >= span.first && frame <= span.last)
            return fb_mark_box(document, (FramePlace){ sequence, .frame = frame }, mark).w;
    }
    return 0;
}

static bool paste_marks(Document *document, ChosenFrames choice, int sequence)
{
    json_t *copied = fb_copy_of_frames(document, choice);
    bool ok = fb_paste_marks(document, sequence, 0, copied);
    json_decref(copied);
    return ok;
}

TEST(moving_a_socket_in_the_first_joined_facing_leaves_the_others)
{
    Document *document = document_of(BANK(MEMBERS ", " JOINED("")));
    assert_ok(fb_set_socket_point(document, (FramePlace){ 2, FB_FACING_RIGHT, 0 }, "hand", (SDL_FPoint){ 9, 9 },
                                  REACH_CARRY));
    assert_near(fb_socket_point(document, (FramePlace){ 2, FB_FACING_RIGHT, 1 }, "hand").x, 9);
    assert_near(fb_socket_point(document, (FramePlace){ 2, FB_FACING_UP, 1 }, "hand").x, -3);
}

TEST(a_pasted_hurtbox_leaves_those_that_are_inherited)
{
    write_bank("base.json", BANK_OF_A("'frameCount': 3, " BODY(5)));
    Document *document =
        document_of("{'imports': ['base.json'], " SHEET ", 'sequences': [{'name': 'copy', 'from': 'a'},"
                    "{'name': 'b', 'spritesheetId': 's', 'frameCount': 1, " BODY(7) "}]}");
    for (int sequence = 0; sequence <= 2; sequence += 2) {
        assert_ok(paste_marks(document, CHOICE(1, 0), sequence));
        assert_int_equal(fb_count_marks(document, sequence, MARK_HURTBOX), 2);
        assert_near(hurtbox_width(document, sequence, 2), 5);
    }
    assert_no_problems(document);
}

TEST(the_boxes_and_events_that_a_copy_shows_are_pasted_and_not_doubled_with_its_frames)
{
    Document *document = document_of(BANK("{'name': 'a', 'spritesheetId': 's', 'frameCount': 2, " BODY(
        5) ", 'events': ["
           "{'frame': 1, 'type': 'hitbox', 'data': {'boxes': [{'w': 3, 'h': 3}], 'damage': 12}},"
           "{'frame': 1, 'endFrame': 1, 'type': 'cancel', 'data': {'allow': ['b']}}]},"
           "{'name': 'copy', 'from': 'a', 'keepEvents': true}, {'name': 'b', 'spritesheetId': 's', 'frameCount': 1}"));
    assert_ok(paste_marks(document, CHOICE(1, 1), 2));
    assert_near(hurtbox_width(document, 2, 0), 5);
    assert_contains(json_of(document, SEQUENCE(2)), "'damage':12", "'w':3", "'data':{'allow':['b']}");

    json_t *copied = fb_copy_of_frames(document, CHOICE(1, 1));
    assert_ok(fb_paste_frames(document, 1, 0, copied));
    json_decref(copied);
    assert_int_equal(fb_flat_sequence(document, 1)->data.eventCount, 4);
    assert_no_problems(document);
}

TEST(a_sequence_keeps_its_drawings_at_second_hand)
{
    Document *document = document_of(BANK(MEMBERS ", {'name': 'b', 'from': 'side'},"
                                                  "{'name': 'c', 'from': 'b', 'events': [{'frame': 0}]}"));
    assert_ok(fb_reverse_frames(document, CHOICE(0, 0, 1, 2)));
    assert_int_equal(fb_flat_sequence(document, 3)->data.frames[0].srcRect.x, 0);
}

TEST(a_sequence_with_errors_is_not_rearranged_but_can_be_given_other_cells)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 2, 'events': [{'frame': 5}]"));
    assert_fails(fb_set_duration_of_frames(document, CHOICE(0, 0, 1), 1), "errors");
    assert_fails(fb_reverse_frames(document, CHOICE(0, 0, 1)), "errors");
    document = document_of(BANK_OF_A("'startFrame': 63, 'frameCount': 2"));
    assert_ok(fb_set_sequence_range(document, 0, 0, 62, 2));
    assert_no_problems(document);
}

TEST(a_join_says_when_its_members_have_gained_frames_and_takes_none_itself)
{
    Document *document = document_of(BANK(MEMBERS ", " JOINED("")));
    assert_null(fb_outgrown_member(document, 2));
    assert_ok(fb_insert_frames(document, 1, 1, CELLS(0, 11)));
    assert_string_equal(fb_outgrown_member(document, 2), "back");
    assert_fails(fb_insert_frames(document, 2, 1, CELLS(0, 11)), "\"side\"");
    assert_fails(fb_replace_frames(document, 2, CELLS(0, 11)), "\"side\"");
    assert_no_problems(document);
}

TEST(every_facing_gets_new_drawings_from_another_sheet_or_none_does)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 2, 'facingRows': ['down', 'up']"));
    assert_int_equal(fb_add_sheet(document, write_sheet("other.png", 3, 2, 8, 8)), 1);
    assert_ok(fb_set_sheet_grid(document, 1, (SheetGrid){ .cellSize = { 8, 8 } }));
    assert_fails(fb_replace_frames(document, 0, CELLS(1, 3, 4)), "other facings");
    assert_fails(fb_insert_image(document, 0, 0, scratch_path("other.png")), "other facings");
    assert_ok(fb_replace_frames(document, 0, CELLS(1, 1, 2)));
    const FB_FrameData *frame = fb_frame_data_at(document, (FramePlace){ 0, FB_FACING_UP, 1 });
    assert_contains(frame->file, "other.png");
    assert_memory_equal(&frame->srcRect, (&(SDL_Rect){ 16, 8, 8, 8 }), sizeof(SDL_Rect));
}

TEST(adjusting_a_rectangle_keeps_a_joined_facings_boxes_on_its_drawing)
{
    Document *document = document_of(BANK(""));
    assert_ok(fb_set_sheet_picture(document, 0, 0, (SDL_Rect){ 8, 8, 8, 8 }));
    assert_ok(fb_set_sheet_picture(document, 0, 1, (SDL_Rect){ 24, 8, 8, 8 }));
    assert_int_equal(fb_make_sequence(document, "side", CELLS(0, 0), (FacingLines){ 0 }), 0);
    assert_int_equal(fb_make_sequence(document, "back", CELLS(0, 1), (FacingLines){ 0 }), 1);
    FacingNames members = { .names = { [FB_FACING_RIGHT] = "side", [FB_FACING_UP] = "back" } };
    assert_int_equal(fb_join_sequences(document, "cut", &members), 2);
    const FramePlace drawings[] = { { 2, FB_FACING_RIGHT, 0 }, { 2, FB_FACING_UP, 0 } };
    for (int i = 0; i < 2; i++)
        assert_int_equal(fb_add_hitbox(document, drawings[i], 0, (SDL_FRect){ 0, -4, 2, 2 }), i);
    assert_ok(fb_set_sheet_picture(document, 0, 1, (SDL_Rect){ 24, 3, 8, 13 }));
    for (int i = 0; i < 2; i++)
        assert_near(fb_mark_box(document, drawings[i], (Mark){ MARK_EVENT, i }).y, -4);
}

TEST(feet_are_found_in_a_facing_that_comes_at_second_hand)
{
    Document *document = document_of(BANK(MEMBERS ", " JOINED("") ", {'name': 'c', 'from': 'walk', 'cells': [2]}"));
    const FramePlace place = { 3, FB_FACING_UP, 0 };
    assert_memory_equal(&fb_frame_data_at(document, place)->srcRect, (&(SDL_Rect){ 16, 8, 8, 8 }), sizeof(SDL_Rect));
    SDL_FPoint feet;
    assert_ok(fb_find_feet(document, place, &feet));
    assert_near(feet.y, 8);
    assert_fails(fb_stand_on_feet(document, 3), "At the feet");
}
