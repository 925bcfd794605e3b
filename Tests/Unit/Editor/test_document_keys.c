/* What edits of frames do with each key of a sequence. */
#include "Editor/Model/frame_table.h"
#include "Support/documents.h"

#define BOTH_FRAMES(sequence) ((ChosenFrames){ sequence, FB_ARRAY(int, 0, 1) })

/* A key that is new fails here, until the frame table carries it. */
TEST(every_key_that_is_on_frames_moves_with_them)
{
    Document *document = document_of(BANK_OF_A(
        "'frameCount': 2, 'sockets': {'hand': [[1, 1], [2, 2]]}, 'frameDurations': [1, 2], 'motion': [[1, 0], [0, 0]],"
        "'sections': [{'name': 'rise', 'from': 0, 'to': 0}],"
        "'events': [{'type': 'custom', 'name': 'step', 'frameIndex': 0}],"
        "'hurtboxes': {'body': {'width': 4, 'height': 4, 'frame': 0, 'endFrame': 0}}"));
    assert_no_problems(document);
    const json_t *before = fb_sequence_json(document, 0);
    assert_ok(fb_reverse_frames(document, BOTH_FRAMES(0)));
    const json_t *reversed = fb_sequence_json(document, 0);
    assert_ok(fb_reverse_frames(document, BOTH_FRAMES(0)));
    for (int i = 0; fb_sequence_key(KEY_IS_ON_FRAMES, i); i++) {
        const char *key = fb_sequence_key(KEY_IS_ON_FRAMES, i);
        assert_non_null(fb_value_of(before, key));
        assert_non_null(fb_value_of(reversed, key));
        assert_false(json_equal(fb_value_of(reversed, key), fb_value_of(fb_sequence_json(document, 0), key)));
    }
}

TEST(standing_still_goes_on_hiding_an_inherited_lunge_in_either_spelling)
{
    Document *document =
        document_of(BANK("{'name': 'a', 'spritesheetId': 's', 'frameCount': 2, 'motion': [[5, 0], [5, 0]]},"
                         "{'name': 'b', 'from': 'a', 'motion': [[0, 0], [0, 0]]},"
                         "{'name': 'c', 'from': 'a', 'motion': [{'x': 0, 'y': 0}, {'x': 0, 'y': 0}]},"
                         "{'name': 'd', 'from': 'a'}"));
    for (int sequence = 1; sequence <= 3; sequence++) {
        assert_ok(fb_reverse_frames(document, BOTH_FRAMES(sequence)));
        assert_near(fb_motion_at(document, (FramePlace){ .sequence = sequence }).x, sequence == 3 ? 5 : 0);
    }
}

TEST(durations_are_set_without_respelling_the_frames)
{
    Document *document = document_of(BANK_OF_A("'frameCount': 2, 'facingRows': ['down', 'up']"));
    const json_t *before = fb_sequence_json(document, 0);
    assert_ok(fb_set_duration_of_frames(document, BOTH_FRAMES(0), 2));
    assert_contains(json_of(document, SEQUENCE(0)), "'facingRows':['down','up']", "'frameDurations':[2,2]");
    assert_ok(fb_set_frame_duration(document, 0, 0, 0.1) && fb_set_frame_duration(document, 0, 1, 0.1));
    assert_true(json_equal(fb_sequence_json(document, 0), before));
}

TEST(a_listed_frame_can_be_given_the_usual_duration_again)
{
    Document *document = document_of(BANK_OF_A("'frames': [{'cell': 0, 'duration': 2}, {'cell': 1}]"));
    assert_ok(fb_set_frame_duration(document, 0, 0, 0.1));
    assert_near(fb_frame_duration(document, 0, 0), 0.1);
}
