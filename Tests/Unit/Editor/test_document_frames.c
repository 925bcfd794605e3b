#include "Core/text_buffer.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/new_sequences.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"
#include "Support/frame_editing.h"

#define CHOICE(sequence, ...) ((ChosenFrames){ sequence, FB_ARRAY(int, __VA_ARGS__) })
#define CELLS(...) ((SheetFrames){ 0, FB_ARRAY(int, __VA_ARGS__) })

/* Something of each kind, and different on each frame. */
#define PUNCH                                                                                                         \
    "{'name': 'punch', 'spritesheetId': 's', 'frameCount': 4, 'loop': false, 'frameDurations': [0.1, 0.2, 0.3, 0.4]," \
    " 'sockets': {'hand': [[0, 0], [1, 1], [2, 2]]}, 'motion': [[0, 0], [5, 0], [6, 0], [7, 0]],"                     \
    " 'sections': [{'from': 1, 'to': 2, 'repeat': 3}],"                                                               \
    " 'hurtboxes': {'body': {'width': 4, 'height': 4}, 'arm': {'frame': 2, 'width': 2, 'height': 2}},"                \
    " 'events': [{'frame': 0, 'type': 'step'}, {'frame': 1, 'endFrame': 2, 'type': 'hitbox',"                         \
    " 'data': {'boxes': [{'w': 1, 'h': 1}, {'w': 2, 'h': 2}]}}]}"
#define IDLE "{'name': 'idle', 'spritesheetId': 's', 'cells': [9, 8]}"

/* All that the engine has on one frame. */
static const char *facts_of(Document *document, int sequence, int frame)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    char *text = fb_allocate(256, 1);
    defer(SDL_free, text);
    TextBuffer buffer = fb_text_buffer(text, 256);
    fb_append(&buffer, "cell %d, %g s", fb_frame_cell(document, sequence, frame),
              fb_frame_duration(document, sequence, frame));
    for (const FB_Socket *socket = data->sockets; socket && socket < data->sockets + data->socketCount; socket++)
        fb_append(&buffer, ", hand %g", (double)socket->points[SDL_min(frame, socket->pointCount - 1)].x);
    fb_append(&buffer, ", moves %g", data->motion ? (double)data->motion[frame].x : 0);
    for (int i = 0; i < data->eventCount; i++) {
        const FB_FrameEvent *event = &data->events[i];
        if (frame >= event->frame && frame < event->frame + SDL_max(event->frameCount, 1))
            fb_append(&buffer, ", %s %g", event->type,
                      event->frameBoxes ? (double)event->frameBoxes[frame - event->frame].w : 0);
    }
    for (int i = 0; i < data->hurtboxCount; i++) {
        const FB_Hurtbox *box = &data->hurtboxes[i];
        if (frame >= box->frame && (!box->frameCount || frame < box->frame + box->frameCount))
            fb_append(&buffer, ", %s", box->name);
    }
    for (int i = 0; i < data->sectionCount; i++)
        if (frame >= data->sections[i].from && frame <= data->sections[i].to)
            fb_append(&buffer, ", section");
    return text;
}

TEST(everything_stays_with_its_drawing_through_any_rearranging)
{
    Document *document = document_of(BANK(PUNCH));
    const char *facts[4];
    for (int cell = 0; cell < 4; cell++)
        facts[cell] = facts_of(document, 0, cell);
    assert_string_equal(facts[2], "cell 2, 0.3 s, hand 2, moves 6, hitbox 2, body, arm, section");
    uint64_t seed = 1;
    for (int step = 0; step < 200; step++) {
        int length = fb_sequence_length(document, 0);
        int first = random_below(&seed, length - 1);
        ChosenFrames choice = CHOICE(0, first, first + 1 + random_below(&seed, length - 1 - first));
        int kind = random_below(&seed, 3);
        if (kind == 0)
            assert_ok(fb_move_frames(document, choice, random_below(&seed, length + 1)));
        else if (kind == 1)
            assert_ok(fb_reverse_frames(document, choice));
        else
            assert_ok(length < 9 ? fb_duplicate_frames(document, choice) : fb_delete_frames(document, choice));
        assert_no_problems(document);
        for (int frame = 0; frame < fb_sequence_length(document, 0); frame++)
            assert_string_equal(facts_of(document, 0, frame), facts[fb_frame_cell(document, 0, frame)]);
    }
}

TEST(a_new_cell_moves_nothing_onto_the_wrong_drawing)
{
    Document *typed = document_of(BANK(PUNCH));
    Document *inserted = document_of(BANK(PUNCH));
    const char *third = facts_of(typed, 0, 2);
    assert_ok(fb_set_sequence_cells(typed, 0, 0, FB_ARRAY(int, 0, 7, 1, 2, 3)));
    assert_ok(fb_insert_frames(inserted, 0, 1, CELLS(7)));
    assert_string_equal(json_of(typed, SEQUENCE(0)), json_of(inserted, SEQUENCE(0)));
    assert_string_equal(facts_of(typed, 0, 1), "cell 7, 0.1 s, hand 0, moves 0, body");
    assert_string_equal(facts_of(typed, 0, 3), third);

    assert_ok(fb_insert_frames(inserted, 0, 3, CELLS(6)));
    assert_string_equal(facts_of(inserted, 0, 3), "cell 6, 0.1 s, hand 1, moves 0, hitbox 1, body, section");
    assert_int_equal(fb_flat_sequence(inserted, 0)->data.eventCount, 2);
    assert_fails(fb_delete_frames(typed, CHOICE(0, 0, 1, 2, 3, 4)), "at least one frame");
}

TEST(a_held_section_is_neither_parted_nor_pasted)
{
    Document *document =
        document_of(BANK_OF_A("'frameCount': 4, 'loop': false, 'sections': [{'from': 1, 'to': 2, 'sustain': true}]"));
    assert_fails(fb_move_frames(document, CHOICE(0, 0), 2), "held section");
    json_t *copied = fb_copy_of_frames(document, CHOICE(0, 1));
    assert_ok(fb_paste_frames(document, 0, 0, copied));
    json_decref(copied);
    assert_contains(json_of(document, SEQUENCE(0)), "[{'from':2,'to':3,'sustain':true}]");
}

TEST(a_games_own_keys_are_left_alone_when_frames_move)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 2, 'from': 'studio', 'sections': ['intro', 'end']"));
    assert_ok(fb_reverse_frames(document, CHOICE(0, 0, 1)));
    assert_contains(json_of(document, SEQUENCE(0)), "'from':'studio'", "'sections':['intro','end']", "'cells':[1,0]");
}

TEST(frames_or_only_their_boxes_and_events_are_pasted_into_another_sequence)
{
    Document *document = document_of(BANK(PUNCH ", " IDLE));
    json_t *copied = fb_copy_of_frames(document, CHOICE(0, 1, 2));
    assert_ok(fb_paste_marks(document, 1, 0, copied));
    assert_string_equal(facts_of(document, 1, 1), "cell 8, 0.1 s, moves 0, hitbox 2, body, arm");
    assert_ok(fb_undo(document) && fb_paste_frames(document, 1, 1, copied));
    json_decref(copied);
    assert_string_equal(facts_of(document, 1, 2), "cell 2, 0.3 s, hand 2, moves 6, hitbox 2, body, arm, section");
    assert_string_equal(facts_of(document, 1, 3), "cell 8, 0.1 s, hand 2, moves 0");
    assert_no_problems(document);
}

TEST(every_facing_is_rearranged_and_gets_the_cell_of_its_own_row)
{
    Document *document = document_of(BANK(IDLE));
    assert_int_equal(fb_make_sequence(document, "walk", CELLS(0, 1),
                                      (FacingLines){ FB_ARRAY(FB_Facing, FB_FACING_DOWN, FB_FACING_UP), false }),
                     1);
    assert_ok(fb_insert_frames(document, 1, 2, CELLS(13)) && fb_reverse_frames(document, CHOICE(1, 0, 1, 2)));
    assert_contains(json_of(document, SEQUENCE(1)), "'cells':[5,1,0]", "{'facing':'up','cells':[13,9,8]}");
    assert_no_problems(document);
}

TEST(a_sequence_that_is_made_from_another_keeps_its_drawings)
{
    Document *document = document_of(BANK(PUNCH ", {'name': 'recoil', 'from': 'punch', 'startFrame': 2}"));
    assert_ok(fb_move_frames(document, CHOICE(0, 3), 0));
    assert_contains(json_of(document, SEQUENCE(1)), "'cells':[3,0]");
    assert_fails(fb_delete_frames(document, CHOICE(0, 0)), "\"recoil\" is made from its frame 0");
    assert_ok(fb_reverse_frames(document, CHOICE(1, 0, 1)));
    assert_near(fb_frame_duration(document, 1, 0), 0.4);
}

TEST(a_linked_animation_is_rearranged_in_a_copy)
{
    write_bank("art.json", BANK(PUNCH));
    Document *document = document_of("{'imports': ['art.json'], 'sequences': [{'name': 'punch'}]}");
    assert_fails(fb_reverse_frames(document, CHOICE(0, 0, 1)), "linked", "Copy");
    assert_ok(fb_set_duration_of_frames(document, CHOICE(0, 0, 1), 0.5));
    assert_int_equal(fb_duplicate_sequence(document, 0), 1);
    assert_ok(fb_reverse_frames(document, CHOICE(1, 0, 1, 2, 3)));
    assert_near(fb_frame_duration(document, 1, 0), 0.4);
    assert_near(fb_frame_duration(document, 1, 3), 0.5);
    assert_no_problems(document);
}

TEST(sequences_of_one_length_join_as_facings)
{
    Document *document = document_of(BANK(IDLE ", " PUNCH ", {'name': 'back', 'spritesheetId': 's', 'frameCount': 2}"));
    FacingNames members = { .names = { [FB_FACING_RIGHT] = "idle", [FB_FACING_UP] = "punch" } };
    assert_fails(fb_join_sequences(document, "stand", &members) >= 0, "same number");
    members.names[FB_FACING_UP] = "back";
    assert_int_equal(fb_join_sequences(document, "stand", &members), 3);
    assert_contains(json_of(document, SEQUENCE(3)), "'from':'idle'", "[{'facing':'up','from':'back'}]");
    assert_no_problems(document);
}

TEST(pictures_stand_on_their_feet_and_stay_so_when_a_rectangle_changes)
{
    enum { WIDTH = 24, HEIGHT = 10 };
    uint32_t pixels[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool isBody = y >= 2 && y < 8 && ((x >= 2 && x < 6) || (x >= 11 && x < 15));
            bool isSword = y == 3 && x >= 15 && x < 22;
            pixels[y][x] = isBody || isSword ? 0xFF102030 : 0xFFFF00FF;
        }
    }
    Document *document = kept(fb_new_document(scratch_folder(), (DocumentOptions){ 0 }));
    assert_int_equal(fb_add_sheet(document, write_png("rip.png", WIDTH, HEIGHT, pixels[0])), 0);
    assert_ok(detect_sheet(document, 0, FB_CUT_PICTURES));
    assert_int_equal(fb_sheet_color_key(document, 0), 0xFF00FF);
    assert_int_equal(fb_make_sequence(document, "cut", CELLS(1, 0), (FacingLines){ 0 }), 0);
    assert_ok(fb_stand_on_feet(document, 0));
    assert_contains(json_of(document, SEQUENCE(0)), "'w':11,'h':6},'pivot':{'x':2,'y':6}");
    assert_ok(fb_set_sheet_picture(document, 0, 1, (SDL_Rect){ 9, 1, 99, 8 }));
    assert_contains(json_of(document, SEQUENCE(0)), "'w':15,'h':8},'pivot':{'x':4,'y':7}");
    assert_no_problems(document);
}

TEST(a_held_section_that_is_cut_comes_back_with_its_frames)
{
    Document *document =
        document_of(BANK_OF_A("'frameCount': 4, 'loop': false, 'sections': [{'from': 1, 'to': 1, 'sustain': true}]"));
    json_t *copied = fb_copy_of_frames(document, CHOICE(0, 1));
    assert_ok(fb_delete_frames(document, CHOICE(0, 1)) && fb_paste_frames(document, 0, 3, copied));
    json_decref(copied);
    assert_contains(json_of(document, SEQUENCE(0)), "[{'from':3,'to':3,'sustain':true}]");
}

TEST(boxes_and_sockets_that_come_to_a_taller_frame_stay_as_high_above_the_ground)
{
    Document *document = document_of(BANK(""));
    assert_ok(fb_set_sheet_picture(document, 0, 0, (SDL_Rect){ 0, 0, 8, 10 }));
    assert_ok(fb_set_sheet_picture(document, 0, 1, (SDL_Rect){ 8, 0, 16, 30 }));
    assert_int_equal(fb_make_sequence(document, "a", CELLS(0, 1), (FacingLines){ 0 }), 0);
    const Mark hitbox = { MARK_EVENT, 0 };
    const SDL_FRect box = { 2, -6, 3, 3 };
    assert_int_equal(fb_add_hitbox(document, (FramePlace){ 0 }, 0, box), 0);
    assert_ok(fb_set_socket_point(document, (FramePlace){ 0 }, "hand", (SDL_FPoint){ 1, -5 }, REACH_CARRY));
    assert_ok(fb_set_mark_span(document, 0, hitbox, (EventSpan){ 0, 1, true }));
    assert_ok(fb_insert_frames(document, 0, 1, CELLS(1)));
    for (FramePlace place = { 0 }; place.frame < 3; place.frame++) {
        SDL_FRect shown = fb_mark_box(document, place, hitbox);
        assert_memory_equal(&shown, &box, sizeof box);
        assert_near(fb_socket_point(document, place, "hand").y, -5);
    }
    assert_ok(fb_undo(document));
    assert_int_equal(fb_sequence_length(document, 0), 2);
}
