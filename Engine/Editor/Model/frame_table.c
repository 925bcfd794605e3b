#include "Editor/Model/frame_table.h"

#include "Animation/Set/facing.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

/* What a frame takes from its variant, and that from its sequence. */
static const char *const INHERITED_KEYS[] = { "spritesheetId", "pivot", NULL };

const char *fb_facing_key(const json_t *facing)
{
    return fb_facing_name(fb_facing_of(facing));
}

int fb_cell_at(const json_t *facing, int frame)
{
    int start = fb_json_int(fb_quietly(fb_value_of(facing, "startFrame")), 0, MAX_IMAGE_PIXELS, 0);
    return fb_json_int(fb_quietly(fb_item_of(fb_value_of(facing, "cells"), frame)), 0, MAX_IMAGE_PIXELS, start + frame);
}

bool fb_has_frame_data(const json_t *sequence)
{
    for (int i = 0; fb_sequence_key(KEY_IS_ON_FRAMES, i); i++) {
        const json_t *value = fb_value_of(sequence, fb_sequence_key(KEY_IS_ON_FRAMES, i));
        if (json_array_size(value) || json_object_size(value))
            return true;
    }
    return false;
}

static json_t *inherited(const json_t *sequence, const json_t *facing, const char *key)
{
    return fb_value_of(fb_value_of(facing, key) ? facing : sequence, key);
}

/* It means the same in any sequence. */
static json_t *new_picture(const json_t *sequence, const json_t *facing, int frame)
{
    const json_t *listed = fb_item_of(fb_value_of(facing, "frames"), frame);
    int cell = fb_cell_at(facing, frame);
    if (fb_origin_of(facing))
        return json_pack("{s:s, s:i}", "from", fb_origin_of(facing), "cell", cell);
    json_t *picture = json_is_object(listed) ? json_deep_copy(listed) : json_pack("{s:i}", "cell", cell);
    json_object_del(picture, "duration");
    bool ok = true;
    for (const char *const *key = INHERITED_KEYS + (fb_value_of(picture, "path") != NULL); ok && *key; key++)
        if (!fb_value_of(picture, *key) && inherited(sequence, facing, *key))
            ok = fb_json_set(picture, *key, json_incref(inherited(sequence, facing, *key)));
    return fb_json_if(ok, picture);
}

static json_t *new_sockets(const json_t *facing, int frame)
{
    json_t *sockets = fb_value_of(facing, "sockets");
    json_t *points = json_object();
    bool ok = true;
    for (void *socket = json_object_iter(sockets); ok && socket; socket = json_object_iter_next(sockets, socket)) {
        json_t *given = json_object_iter_value(socket);
        json_t *point = json_is_array(given) ? fb_item_of(given, SDL_min(frame, fb_size_of(given) - 1)) : given;
        if (point && !json_is_null(point))
            ok = fb_json_set(points, json_object_iter_key(socket), json_incref(point));
    }
    return fb_json_if(ok, points);
}

static json_t *new_row(const json_t *sequence, int frame, double seconds)
{
    json_t *row = json_pack("{s:{}, s:{}, s:{}, s:f, s:O?, s:i}", "pictures", "sockets", "ranges", "duration", seconds,
                            "motion", fb_item_of(fb_value_of(sequence, "motion"), frame), "was", frame);
    bool ok = true;
    for (int i = 0; ok && fb_facing_json(sequence, i); i++) {
        const json_t *facing = fb_facing_json(sequence, i);
        ok = fb_json_set(fb_value_of(row, "sockets"), fb_facing_key(facing), new_sockets(facing, frame));
        if (ok && !fb_is_amendment(sequence))
            ok = fb_json_set(fb_value_of(row, "pictures"), fb_facing_key(facing), new_picture(sequence, facing, frame));
    }
    return fb_json_if(ok, row);
}

/* An older bank may use one of these keys in its own way. Nothing was read from it, and it is left as it is. */
static json_t *new_foreign_keys(Document *document, int sequence, const json_t *json)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    const char *const keys[] = { "hurtboxes", "sections", "motion" };
    const int readCounts[] = { data->hurtboxCount, data->sectionCount, data->motionCount };
    json_t *foreign = json_object();
    bool ok = true;
    for (size_t i = 0; ok && i < SDL_arraysize(keys); i++)
        if (!fb_check_key_is_free(json, keys[i], readCounts[i]))
            ok = fb_json_set(foreign, keys[i], json_incref(fb_value_of(json, keys[i])));
    return fb_json_if(ok, foreign);
}

static void remove_members(json_t *json, json_t *members)
{
    for (void *member = json_object_iter(members); member; member = json_object_iter_next(members, member))
        json_object_del(json, json_object_iter_key(member));
}

static bool restore_members(json_t *json, json_t *members)
{
    for (void *member = json_object_iter(members); member; member = json_object_iter_next(members, member))
        if (!fb_check_key_is_free(json, json_object_iter_key(member), 0))
            return false;
    return fb_json_update(json, json_incref(members));
}

json_t *fb_spread_frames(Document *document, int sequence, json_t *json)
{
    json_t *table =
        json_pack("{s:[], s:{}, s:o}", "rows", "ranges", "foreign", new_foreign_keys(document, sequence, json));
    remove_members(json, fb_value_of(table, "foreign"));
    bool ok = table || OUT_OF_MEMORY();
    for (int i = 0; ok && i < fb_sequence_length(document, sequence); i++)
        ok = fb_json_append(fb_table_rows(table), new_row(json, i, fb_stored_duration(document, sequence, json, i)));
    return fb_json_if(ok && fb_spread_ranges(table, json), table);
}

/* A row from another sequence may lack the facing, and then its first serves. */
static json_t *picture_of(const json_t *row, const json_t *facing)
{
    json_t *pictures = fb_value_of(row, "pictures");
    json_t *own = fb_value_of(pictures, fb_facing_key(facing));
    return own ? own : json_object_iter_value(json_object_iter(pictures));
}

static bool take_common_sheet(const json_t *sequence, json_t *facing, const json_t *rows)
{
    json_t *id = fb_value_of(picture_of(fb_item_of(rows, 0), facing), "spritesheetId");
    for (int i = 1; id && i < fb_size_of(rows); i++)
        if (!json_equal(id, fb_value_of(picture_of(fb_item_of(rows, i), facing), "spritesheetId")))
            return true;
    if (!id || json_equal(id, inherited(sequence, facing, "spritesheetId")))
        return true;
    return fb_json_set(facing, "spritesheetId", json_copy(id));
}

static bool check_origin(const json_t *facing, const json_t *picture)
{
    if (picture && fb_same_text(fb_origin_of(picture), fb_origin_of(facing)))
        return true;
    return FAIL("frames that are a linked file's or another animation's cannot be mixed with others: "
                "import that file as a merge, or paste only the boxes and events");
}

/* Without what it would inherit there. */
static json_t *new_frame(const json_t *sequence, const json_t *facing, const json_t *picture)
{
    json_t *frame = json_deep_copy(picture);
    if (fb_origin_of(picture))
        json_object_del(frame, "from");
    for (const char *const *key = INHERITED_KEYS; *key; key++)
        if (json_equal(fb_value_of(frame, *key), inherited(sequence, facing, *key)))
            json_object_del(frame, *key);
    return frame;
}

bool fb_write_frames(json_t *facing, json_t *frames)
{
    int first = fb_count_of(fb_item_of(frames, 0), "cell", 0);
    bool areCells = true;
    bool isRun = true;
    for (int i = 0; i < fb_size_of(frames); i++) {
        areCells &= json_object_size(fb_item_of(frames, i)) == 1 && fb_value_of(fb_item_of(frames, i), "cell");
        isRun &= fb_count_of(fb_item_of(frames, i), "cell", 0) - first == i;
    }
    fb_remove_keys(facing, FB_LIST("frames", "cells"));
    if (areCells && isRun)
        return fb_json_update(facing, json_pack("{s:i, s:i}", "startFrame", first, "frameCount", fb_size_of(frames)));
    fb_remove_keys(facing, FB_LIST("startFrame", "frameCount"));
    if (!areCells)
        return fb_json_set(facing, "frames", json_incref(frames));
    for (int i = 0; i < fb_size_of(frames); i++)
        if (!fb_json_append_to(facing, "cells", json_incref(fb_value_of(fb_item_of(frames, i), "cell"))))
            return false;
    return true;
}

static bool gather_pictures(const json_t *sequence, json_t *facing, const json_t *rows)
{
    json_t *frames = json_array();
    bool ok = take_common_sheet(sequence, facing, rows);
    for (int i = 0; ok && i < fb_size_of(rows); i++) {
        const json_t *picture = picture_of(fb_item_of(rows, i), facing);
        ok = check_origin(facing, picture) && fb_json_append(frames, new_frame(sequence, facing, picture));
    }
    ok = ok && fb_write_frames(facing, frames);
    json_decref(frames);
    return ok;
}

/* A point serves the frames after it, and the first also those before. */
static bool add_socket_point(json_t *sockets, const char *name, int frame, json_t *point)
{
    if (!fb_value_of(sockets, name))
        return fb_json_append_to(sockets, name, json_incref(point));
    json_t *points = fb_value_of(sockets, name);
    if (json_equal(point, fb_item_of(points, fb_size_of(points) - 1)))
        return true;
    return fb_resize_list(points, frame) && fb_json_append(points, json_incref(point));
}

static bool gather_sockets(const json_t *sequence, json_t *facing, const json_t *rows)
{
    json_t *sockets = json_object();
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(rows); i++) {
        json_t *all = fb_value_of(fb_item_of(rows, i), "sockets");
        json_t *points = fb_value_of(all, fb_facing_key(facing));
        if (!points && facing == sequence)
            points = json_object_iter_value(json_object_iter(all));
        for (void *point = json_object_iter(points); ok && point; point = json_object_iter_next(points, point))
            ok = add_socket_point(sockets, json_object_iter_key(point), i, json_object_iter_value(point));
    }
    if (ok && json_object_size(sockets))
        ok = fb_json_set(facing, "sockets", json_incref(sockets));
    json_decref(sockets);
    return ok;
}

static bool gather_motion(json_t *sequence, const json_t *rows)
{
    json_t *points = json_array();
    bool isGiven = false;
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(rows); i++) {
        json_t *point = fb_value_of(fb_item_of(rows, i), "motion");
        isGiven |= point != NULL;
        ok = fb_json_append(points, point ? json_incref(point) : fb_new_motion((SDL_FPoint){ 0, 0 }));
    }
    if (ok && isGiven)
        return fb_write_motion(sequence, points);
    json_object_del(sequence, "motion");
    json_decref(points);
    return ok;
}

bool fb_gather_frames(Document *document, int sequence, json_t *json, const json_t *table)
{
    const json_t *rows = fb_table_rows(table);
    bool hasPictures = !fb_is_amendment(json);
    for (int i = 0; fb_facing_json(json, i); i++) {
        if (hasPictures && !gather_pictures(json, fb_facing_json(json, i), rows))
            return false;
        if (!gather_sockets(json, fb_facing_json(json, i), rows))
            return false;
    }
    return fb_write_durations(document, sequence, json, rows) && gather_motion(json, rows) &&
           fb_gather_ranges(json, table) && restore_members(json, fb_value_of(table, "foreign"));
}
