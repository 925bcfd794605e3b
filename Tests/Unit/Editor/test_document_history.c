#include "Editor/Model/editing.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/marks.h"
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"
#include "Support/frame_editing.h"

TEST(a_gesture_is_one_edit)
{
    Document *document = document_of(BUSY_BANK);
    fb_begin_gesture(document);
    for (int tenths = 5; tenths <= 9; tenths++)
        assert_ok(fb_set_frame_duration(document, 0, 1, tenths / 10.0));
    fb_end_gesture(document);
    assert_contains(json_of(document, SEQUENCE(0)), "[0.1,0.9,0.3,0.4]");
    assert_string_equal(fb_undo_label(document), "Change frame duration");
    assert_ok(fb_undo(document));
    assert_fails(fb_undo(document), "nothing to undo");
}

TEST(undoing_to_the_saved_point_clears_the_unsaved_mark)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_set_field_number(document, SEQUENCE(0), "frameCount", 4));
    assert_false(fb_has_unsaved_changes(document));
    fb_begin_gesture(document);
    assert_ok(fb_set_field_entries(document, PART(METADATA, 0, 0), "tags", "hero , melee,"));
    assert_int_equal(fb_save_document(document, false), SAVE_DONE);
    assert_ok(fb_set_field_text(document, PART(METADATA, 0, 0), "author", "me"));
    assert_true(fb_has_unsaved_changes(document));
    assert_ok(fb_undo(document));
    assert_false(fb_has_unsaved_changes(document));
    assert_string_equal(json_of(document, PART(METADATA, 0, 0)), "{'tags':['hero','melee']}");
    assert_ok(fb_undo(document));
    assert_true(fb_has_unsaved_changes(document));
}

static bool edit_mark_at_random(Document *document, FramePlace place, const char *word, uint64_t *seed)
{
    int sequence = place.sequence;
    int n = random_below(seed, 5);
    Mark mark = { (MarkKind)(MARK_SECTION + random_below(seed, 3)), random_below(seed, 2) };
    SDL_FRect box = { 1, 2, (float)n, 4 };
    FB_AnimationSection section = { place.frame, n, (FB_Direction)(n % 4), n, mark.index };
    if (random_below(seed, 4) == 0)
        return edit_frames_at_random(document, seed);
    switch (random_below(seed, 14)) {
    case 0:
        return fb_add_hitbox(document, place, n, box) >= 0;
    case 1:
        return fb_add_hurtbox(document, place, n, box, word) >= 0;
    case 2:
        return fb_set_mark_box(document, place, mark, box, (Reach)(n % 3));
    case 3:
        return fb_fix_box_to_pivot(document, place, mark, n % 2);
    case 4:
        return fb_set_box_facing(document, sequence, mark, place.facing);
    case 5:
        return fb_rename_hurtbox(document, sequence, mark.index, word) >= 0;
    case 6:
        return fb_set_mark_span(document, sequence, mark, (EventSpan){ place.frame, n, true });
    case 7:
        return fb_remove_mark(document, sequence, mark);
    case 8:
        return fb_add_section(document, sequence, section) >= 0;
    case 9:
        return fb_set_section(document, sequence, mark.index, section);
    case 10:
        return fb_set_motion_at(document, place, (SDL_FPoint){ box.w, 0 });
    case 11:
        return fb_anchor_pivot(document, place, (PivotScope)n, (FB_Anchor)(FB_ANCHOR_RIGHT + n % 4));
    case 12:
        return fb_rename_socket(document, sequence, "hand", word);
    default:
        return fb_reset_pivots(document, sequence);
    }
}

static bool edit_graph_at_random(Document *document, const char *word, uint64_t *seed)
{
    int i = random_below(seed, 3);
    int j = random_below(seed, 2);
    int n = random_below(seed, 6);
    SDL_FPoint point = { (float)n, (float)j };
    switch (random_below(seed, 8)) {
    case 0:
        return fb_set_condition_wants_set(document, PART(CONDITION, i, j), n % 2);
    case 1:
        return n ? fb_set_state_position(document, i - 1, point) : fb_arrange_states(document);
    case 2:
        return fb_add_state(document, word, "a", j ? &point : NULL) >= 0;
    case 3:
        return fb_add_transition(document, i - 1, j) >= 0;
    case 4:
        return fb_add_condition(document, i, j) >= 0;
    case 5:
        return fb_add_parameter(document, word, (FB_ParameterType)(n % 5)) >= 0;
    case 6:
        return fb_set_condition_parameter(document, PART(CONDITION, i, j), j);
    default:
        return fb_set_parameter_type(document, j, (FB_ParameterType)(n % 5));
    }
}

/* Many of these name a part that is not there, and must then change nothing. */
static bool edit_at_random(Document *document, uint64_t *seed)
{
    static const char *const WORDS[] = { "a", "b", "s", "hand", "speed", "hitbox", "cancel", "sound", "*", "" };
    const char *word = WORDS[random_below(seed, SDL_arraysize(WORDS))];
    int i = random_below(seed, 3);
    int j = random_below(seed, 2);
    int n = random_below(seed, 6);
    Part any = { (PartKind)random_below(seed, PART_CONDITION + 1), i, j };
    Part event = PART(EVENT, i, j);
    SDL_FPoint point = { (float)n, (float)j };
    FramePlace place = { i, (FB_Facing)random_below(seed, 4), random_below(seed, 3) };
    if (random_below(seed, 4) == 0)
        return edit_mark_at_random(document, place, word, seed);
    if (random_below(seed, 4) == 0)
        return edit_graph_at_random(document, word, seed);
    switch (random_below(seed, 24)) {
    case 0:
        return fb_rename_part(document, any, word);
    case 1:
        return fb_remove_part(document, any);
    case 2:
        return fb_set_field_bool(document, any, "loop", n % 2);
    case 3:
        return fb_set_field_number(document, any, "speed", n);
    case 4:
        return fb_set_field_entry(document, any, "allow", word, j);
    case 5:
        return fb_rename_field(document, any, "speed", word);
    case 6:
        return fb_add_sheet(document, scratch_path("sheet.png")) >= 0;
    case 7:
        return fb_set_sheet_grid(document, j, (SheetGrid){ .cellSize = { n * 2, 8 } });
    case 8:
        return fb_add_sequence(document, word, j, i, n) >= 0;
    case 9:
        return fb_duplicate_sequence(document, i) >= 0;
    case 10:
        return fb_set_sequence_range(document, i, j, i, n);
    case 11:
        return fb_set_frame_duration(document, i, j, n * 0.05);
    case 12:
        return fb_set_sequence_duration(document, i, n * 0.05);
    case 13:
        return fb_set_sequence_blocks(document, i, word, j);
    case 14:
        return fb_move_pivot(document, place, (PivotScope)(n % PIVOT_SCOPE_COUNT), point);
    case 15:
        return fb_set_socket_point(document, place, word, point, (Reach)(n % 3));
    case 16:
        return fb_remove_socket(document, i, word);
    case 17:
        return fb_add_event(document, i, word, n) >= 0;
    case 18:
        return fb_set_event_type(document, event, word);
    case 19:
        return fb_set_event_span(document, event, (EventSpan){ j, n, n % 2 });
    case 20:
        return fb_set_field_path(document, PART(EVENT_DATA, i, j), "soundPath", scratch_path("sheet.png"));
    case 21:
        return fb_remove_field(document, any, "speed");
    case 22:
        return fb_set_sequence_cells(document, i, 0, FB_ARRAY(int, n, 1, 0));
    default:
        return fb_set_sheet_hotspot(document, j, point);
    }
}

/* The three sequences that the edits name have facings in rows, are a join, and come from a linked file. */
static const char *inheriting_bank(void)
{
    write_bank("base.json", BUSY_BANK);
    return "{'imports': ['base.json'], 'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 8, "
           "'frameHeight': 8},"
           "{'id': 'rip', 'path': 'sheet.png', 'pictures': [{'w': 4, 'h': 4}, {'x': 8, 'w': 4, 'h': 6}]}], "
           "'sequences': ["
           "{'name': 'c', 'spritesheetId': 's', 'frameCount': 4, 'facingRows': ['right', 'left'], 'loop': false,"
           " 'motion': [[0, 0], [1, 0], [0, 0], [2, 0]], 'sections': [{'from': 1, 'to': 1, 'sustain': true}],"
           " 'hurtboxes': {'body': {'width': 4, 'height': 4}}},"
           "{'name': 'd', 'from': 'a', 'keepEvents': true, 'facing': 'right',"
           " 'variants': [{'facing': 'left', 'from': 'c'}]}]}";
}

static const char *saved_bytes(Document *document)
{
    assert_int_equal(fb_save_document(document, false), SAVE_DONE);
    return text_of_file(fb_document_path(document));
}

TEST(undoing_any_run_of_edits_gives_the_first_bytes_and_redoing_the_last)
{
    Names kinds = { 0 };
    for (uint64_t run = 1; run <= 30; run++) {
        uint64_t seed = run;
        Document *document = document_of(run % 2 ? BUSY_BANK : inheriting_bank());
        const char *first = saved_bytes(document);
        for (int step = 0; step < 150; step++) {
            json_t *before = json_deep_copy(document->bank.json);
            int choice = random_below(&seed, 20);
            if (step == 20)
                assert_ok(fb_revert_document(document));
            else if (choice == 0)
                fb_undo(document);
            else if (choice == 1)
                fb_begin_gesture(document);
            else if (choice < 5)
                fb_end_gesture(document);
            else if (!edit_at_random(document, &seed))
                assert_true(json_equal(document->bank.json, before));
            json_decref(before);
            if (fb_undo_label(document))
                assert_ok(fb_add_name(&kinds, fb_undo_label(document)));
            if (step % 10 == 0)
                assert_ok(fb_preview_set(document));
        }
        const char *last = saved_bytes(document);
        assert_string_not_equal(last, first);
        int undone = 0;
        while (fb_undo(document))
            undone++;
        assert_string_equal(saved_bytes(document), first);
        while (undone--)
            assert_ok(fb_redo(document));
        assert_string_equal(saved_bytes(document), last);
    }

    /* The commands that hang on a rare state, which would pass unseen if they were always refused. */
    for (const char *const *kind =
             FB_LIST("Adjust rectangle", "Remove rectangle", "Join facings", "Stand on feet", "Insert frames",
                     "Paste frames", "Paste boxes and events", "Move box", "Move hurtbox", "Rename hurtbox",
                     "Rename socket", "Change section", "Remove section", "Reset pivot", "Arrange states", "Import");
         *kind; kind++)
        assert_string_equal(fb_find_name(&kinds, *kind) ? *kind : "never made", *kind);
    fb_free_names(&kinds);
}
