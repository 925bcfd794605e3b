#include "Editor/Model/editing.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/mark_editing.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"

#include <math.h>

#define assert_point(point, expectedX, expectedY) (assert_near((point).x, expectedX), assert_near((point).y, expectedY))

static SDL_FPoint pivot_facing(Document *document, FB_Facing facing, int frame)
{
    const Frame *frames = fb_frames_at(document, (FramePlace){ 0, facing, frame });
    assert_non_null(frames);
    return frames[frame].pivot;
}

static SDL_FPoint pivot_of(Document *document, int frame)
{
    return pivot_facing(document, FB_FACING_NONE, frame);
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

#define TWO_SIZES(second) "'frames': [{'srcRect': {'w': 8, 'h': 8}}, {'srcRect': {'w': 16, 'h': 20}" second "}]"

TEST(moving_the_pivot_keeps_frames_of_different_sizes_lined_up)
{
    Document *document = document_of(BANK_OF_A("'pivot': 'bottom', " TWO_SIZES("")));
    assert_ok(fb_move_pivot(document, (FramePlace){ 0 }, PIVOT_OF_SEQUENCE, (SDL_FPoint){ 1, -2 }));
    assert_contains(json_of(document, SEQUENCE(0)), "'pivot':{'anchor':'bottom','x':1,'y':-2}");
    assert_point(pivot_of(document, 1), 9, 18);

    assert_ok(fb_move_pivot(document, (FramePlace){ .frame = 1 }, PIVOT_OF_FRAME, (SDL_FPoint){ 2, 1 }));
    assert_ok(fb_move_pivot(document, (FramePlace){ 0 }, PIVOT_OF_SEQUENCE, (SDL_FPoint){ -1, 0 }));
    assert_point(pivot_of(document, 0), 4, 6);
    assert_point(pivot_of(document, 1), 10, 19);
    assert_false(fb_move_pivot(document, (FramePlace){ 0 }, PIVOT_OF_SEQUENCE, (SDL_FPoint){ 0, INFINITY }));
    assert_ok(fb_reset_pivots(document, 0));
    assert_point(pivot_of(document, 1), 8, 10);
}

TEST(linked_frames_whose_pivots_no_anchor_serves_are_not_misaligned)
{
    write_bank("base.json", BANK_OF_A(TWO_SIZES(", 'pivot': [7, 7]")));
    Document *document = document_of("{'imports': ['base.json']}");
    assert_fails(fb_move_pivot(document, (FramePlace){ 0 }, PIVOT_OF_FRAME, (SDL_FPoint){ 1, 2 }), "one pivot for all");
    assert_fails(fb_move_pivot(document, (FramePlace){ 0 }, PIVOT_OF_SEQUENCE, (SDL_FPoint){ 1, 2 }),
                 "one pivot for all");
    assert_false(fb_has_pivot_scope(document, (FramePlace){ 0 }, PIVOT_OF_BANK));
    assert_ok(fb_anchor_pivot(document, (FramePlace){ 0 }, PIVOT_OF_SEQUENCE, FB_ANCHOR_BOTTOM));
    assert_string_equal(json_of(document, SEQUENCE(0)), "{'name':'a','pivot':'bottom'}");
    assert_point(pivot_of(document, 1), 8, 20);
}

TEST(each_facing_takes_a_pivot_and_sockets_of_its_own)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 3, 'facingRows': ['down', 'right', 'up']"));
    const FramePlace down = { 0, FB_FACING_DOWN, 0 };
    const FramePlace left = { 0, FB_FACING_LEFT, 1 };
    assert_ok(fb_move_pivot(document, down, PIVOT_OF_FACING, (SDL_FPoint){ 0, 4 }));
    assert_contains(json_of(document, SEQUENCE(0)), "'facing':'up','startFrame':16,'frameCount':3");
    assert_point(pivot_facing(document, FB_FACING_DOWN, 2), 4, 8);
    assert_point(pivot_facing(document, FB_FACING_UP, 2), 4, 4);

    assert_ok(fb_set_socket_point(document, down, "hand", (SDL_FPoint){ 1, -1 }, REACH_CARRY));
    assert_ok(fb_set_socket_point(document, left, "hand", (SDL_FPoint){ 3, 0 }, REACH_CARRY));
    assert_point(fb_socket_point(document, (FramePlace){ 0, FB_FACING_RIGHT, 0 }, "hand"), 1, -1);
    assert_point(fb_socket_point(document, (FramePlace){ 0, FB_FACING_RIGHT, 2 }, "hand"), 3, 0);
    assert_point(fb_socket_point(document, (FramePlace){ 0, FB_FACING_UP, 2 }, "hand"), 1, -1);
    assert_ok(fb_rename_socket(document, 0, "hand", "paw"));
    assert_string_equal(fb_socket_name(document, left, 0), "paw");
    assert_no_problems(document);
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

TEST(a_sheet_without_a_pivot_shows_the_banks)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_move_pivot(document, (FramePlace){ 0 }, PIVOT_OF_BANK, (SDL_FPoint){ -2, 4 }));
    assert_point(fb_sheet_hotspot(document, 0), 0.25, 1);
}
