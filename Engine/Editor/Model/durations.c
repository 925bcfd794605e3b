/* How long a sequence's frames last. */
#include "Editor/Model/frame_table.h"
#include "Formats/Bank/bank_values.h"

double fb_sequence_duration(Document *document, int sequence)
{
    double seconds = fb_flat_sequence(document, sequence)->data.frameDuration;
    return seconds > 0 ? seconds : DEFAULT_FRAME_SECONDS;
}

double fb_frame_duration(Document *document, int sequence, int frame)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    double seconds = data->frames && frame >= 0 && frame < data->frameCount ? data->frames[frame].duration : 0;
    return seconds > 0 ? seconds : fb_sequence_duration(document, sequence);
}

static bool check_duration(double seconds)
{
    return (seconds > 0 && seconds <= MAX_AMOUNT) || FAIL("a duration must be positive and finite, not %g", seconds);
}

bool fb_set_sequence_duration(Document *document, int sequence, double seconds)
{
    Edit edit = fb_begin_edit(document, "Change timing");
    json_t *json = check_duration(seconds) ? fb_edit_sequence(&edit, sequence) : NULL;
    fb_remove_keys(json, FB_LIST("fps", "frameDurations"));
    fb_remove_from_frames(json, "duration");
    return fb_finish_edit(&edit, json && fb_json_set(json, "frameDuration", fb_new_tidy_number(seconds)));
}

double fb_stored_duration(Document *document, int sequence, const json_t *json, int frame)
{
    if (fb_inherits_frame_data(json))
        return fb_number_in(fb_item_of(fb_value_of(json, "frameDurations"), frame), 0);
    return fb_frame_duration(document, sequence, frame);
}

bool fb_write_durations(Document *document, int sequence, json_t *json, const json_t *rows)
{
    double usual = fb_inherits_frame_data(json) ? 0 : fb_sequence_duration(document, sequence);
    json_t *list = json_array();
    bool isNeeded = false;
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(rows); i++) {
        double given = fb_number_in(fb_value_of(fb_item_of(rows, i), "duration"), 0);
        double seconds = given > 0 ? given : usual;
        isNeeded |= seconds != usual;
        ok = fb_json_append(list, fb_new_tidy_number(seconds));
    }
    fb_remove_from_frames(json, "duration");
    if (ok && isNeeded)
        return fb_json_set(json, "frameDurations", list);
    json_object_del(json, "frameDurations");
    json_decref(list);
    return ok;
}

/* Rows that have durations alone: a whole table would also respell the sequence's frames and facings. */
static json_t *new_duration_rows(Document *document, int sequence, const json_t *json)
{
    json_t *rows = json_array();
    bool ok = true;
    for (int i = 0; ok && i < fb_sequence_length(document, sequence); i++)
        ok = fb_json_append(rows, json_pack("{s:f}", "duration", fb_stored_duration(document, sequence, json, i)));
    return fb_json_if(ok, rows);
}

bool fb_set_duration_of_frames(Document *document, ChosenFrames choice, double seconds)
{
    int sequence = choice.sequence;
    if (!fb_check_table_change(document, sequence, CHANGES_DATA) || !check_duration(seconds))
        return false;
    Edit edit = fb_begin_edit(document, choice.count == 1 ? "Change frame duration" : "Change frame durations");
    json_t *value = fb_new_tidy_number(seconds);
    json_t *rows = new_duration_rows(document, sequence, fb_sequence_json(document, sequence));
    bool ok = fb_check_frame_choice(rows, choice);
    bool changes = false;
    for (int i = 0; ok && i < choice.count; i++) {
        if (fb_frame_duration(document, sequence, choice.frames[i]) == json_number_value(value))
            continue;
        changes = true;
        ok = fb_json_set(fb_item_of(rows, choice.frames[i]), "duration", json_incref(value));
    }
    if (ok && changes) {
        json_t *json = fb_edit_sequence(&edit, sequence);
        ok = json && fb_write_durations(document, sequence, json, rows);
    }
    json_decref(rows);
    json_decref(value);
    return fb_finish_edit(&edit, ok);
}

bool fb_set_frame_duration(Document *document, int sequence, int frame, double seconds)
{
    return fb_set_duration_of_frames(document, (ChosenFrames){ sequence, &frame, 1 }, seconds);
}
