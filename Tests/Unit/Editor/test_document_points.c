#include "Editor/Model/editing.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"

#include <math.h>

#define assert_point(point, expectedX, expectedY) (assert_near((point).x, expectedX), assert_near((point).y, expectedY))

/* As the engine has it. */
static SDL_FPoint pivot_of(Document *document, int frame)
{
    SDL_FPoint pivot;
    assert_ok(fb_find_pivot(document, 0, frame, &pivot));
    return pivot;
}

TEST(a_hotspot_is_a_fraction_that_replaces_the_sheets_pivot_in_pixels)
{
    Document *document =
        document_of("{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'columns': 8, 'rows': 8, 'pivot': [2, 6]}],"
                    "'sequences': [{'name': 'a', 'spritesheetId': 's'}]}");
    assert_point(fb_sheet_hotspot(document, 0), 0.25, 0.75);
    assert_ok(fb_set_sheet_hotspot(document, 0, (SDL_FPoint){ 0.5F, 1 }));
    assert_point(fb_sheet_hotspot(document, 0), 0.5, 1);
    assert_point(pivot_of(document, 0), 4, 8);
    assert_false(fb_set_sheet_hotspot(document, 0, (SDL_FPoint){ NAN, 0 }));
    assert_fails(fb_set_sheet_hotspot(document, 1, (SDL_FPoint){ 0, 0 }), "no such");
    assert_ok(fb_undo(document));
    assert_point(pivot_of(document, 0), 2, 6);
}

TEST(a_sequences_pivot_overrules_its_frames_and_removing_it_goes_back_to_the_hotspot)
{
    Document *document = document_of(BANK_OF_A("'frames': [{'cell': 0}, {'cell': 1, 'pivot': [7, 7]}]"));
    assert_ok(fb_set_sequence_pivot(document, 0, (SDL_FPoint){ 1, 2 }));
    assert_point(pivot_of(document, 0), 1, 2);
    assert_point(pivot_of(document, 1), 1, 2);
    assert_false(fb_set_sequence_pivot(document, 0, (SDL_FPoint){ 0, INFINITY }));
    assert_ok(fb_remove_field(document, SEQUENCE(0), "pivot"));
    assert_point(pivot_of(document, 1), 4, 4);
    assert_ok(fb_undo(document) && fb_undo(document));
    assert_point(pivot_of(document, 1), 7, 7);
}

TEST(a_linked_animation_takes_one_pivot_for_all_its_frames)
{
    write_bank("base.json", BANK_OF_A("'frames': [{'cell': 0}, {'cell': 1, 'pivot': [7, 7]}]"));
    Document *document = document_of("{'imports': ['base.json'], 'sequences': [{'name': 'a'}]}");
    assert_fails(fb_set_frame_pivot(document, 0, 1, (SDL_FPoint){ 1, 2 }), "one pivot for all");
    assert_ok(fb_set_sequence_pivot(document, 0, (SDL_FPoint){ 1, 2 }));
    assert_point(pivot_of(document, 1), 1, 2);
}

TEST(dragging_a_state_is_one_edit_and_its_place_is_saved)
{
    Document *document = document_of(BUSY_BANK);
    SDL_FPoint start = fb_state_position(document, 1);
    fb_begin_gesture(document);
    for (int x = 1; x <= 3; x++)
        assert_ok(fb_set_state_position(document, 1, (SDL_FPoint){ (float)x, 40 }));
    fb_end_gesture(document);
    assert_ok(fb_set_state_position(document, ANY_STATE, (SDL_FPoint){ -5, 6 }));
    assert_fails(fb_set_state_position(document, 2, start), "no such");
    assert_int_equal(fb_save_document(document, false), SAVE_DONE);

    Document *reopened = opened(fb_document_path(document));
    assert_point(fb_state_position(reopened, 1), 3, 40);
    assert_point(fb_state_position(reopened, ANY_STATE), -5, 6);
    assert_no_problems(reopened);

    assert_ok(fb_undo(document) && fb_undo(document));
    assert_null(fb_undo_label(document));
    assert_point(fb_state_position(document, 1), start.x, start.y);
}
