/* A sequence's pivots and sockets. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Editor/Model/sequence_edits.h"
#include "Formats/Bank/bank_values.h"

bool fb_set_sequence_pivot(Document *document, int sequence, SDL_FPoint pivot)
{
    Edit edit = fb_begin_edit(document, "Move pivot");
    json_t *json = fb_check_point(pivot) ? fb_edit_sequence(&edit, sequence) : NULL;
    fb_remove_from_frames(json, "pivot");
    return fb_finish_edit(&edit, json && fb_json_set(json, "pivot", fb_new_tidy_point(pivot)));
}

static bool list_frames(Document *document, int sequence, json_t *json, int length)
{
    if (fb_is_amendment(json))
        return FAIL("its frames are a linked file's, so they can only have one pivot for all");
    if (fb_value_of(json, "from"))
        return FAIL("its frames are another animation's, so they can only have one pivot for all");
    if (fb_value_of(json, "facingRows"))
        return FAIL("its frames are rows of a sheet, so they can only have one pivot for all");
    if (fb_value_of(json, "frames"))
        return true;
    bool ok = true;
    for (int i = 0; ok && i < length; i++)
        ok = fb_json_append_to(json, "frames", json_pack("{s:i}", "cell", fb_frame_cell(document, sequence, i)));
    fb_remove_keys(json, FB_LIST("startFrame", "frameCount", "cells"));
    return ok;
}

bool fb_set_frame_pivot(Document *document, int sequence, int frame, SDL_FPoint pivot)
{
    int length = fb_sequence_length(document, sequence);
    Edit edit = fb_begin_edit(document, "Move pivot");
    json_t *json =
        fb_check_frame_number(frame, length) && fb_check_point(pivot) ? fb_edit_sequence(&edit, sequence) : NULL;
    json_t *listed =
        json && list_frames(document, sequence, json, length) ? fb_item_of(fb_value_of(json, "frames"), frame) : NULL;
    bool ok = listed && (json_is_object(listed) || FAIL("frame %d is not an object", frame));
    return fb_finish_edit(&edit, ok && fb_json_set(listed, "pivot", fb_new_tidy_point(pivot)));
}

const char *fb_socket_name(const Document *document, int sequence, int position)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    return position >= 0 && position < data->socketCount ? data->sockets[position].name : NULL;
}

static const FB_Socket *find_socket(const Document *document, int sequence, const char *name)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    for (int i = 0; i < data->socketCount; i++)
        if (fb_same_text(data->sockets[i].name, name))
            return &data->sockets[i];
    return NULL;
}

static SDL_FPoint point_on(const FB_Socket *socket, int frame)
{
    if (!socket || !socket->pointCount)
        return (SDL_FPoint){ 0, 0 };
    return socket->points[SDL_clamp(frame, 0, socket->pointCount - 1)];
}

SDL_FPoint fb_socket_point(Document *document, int sequence, const char *name, int frame)
{
    return point_on(find_socket(document, sequence, name), frame);
}

/* The other frames keep their points, and those at the end that only repeat are left out. */
static json_t *points_with(const FB_Socket *socket, int length, int frame, SDL_FPoint point)
{
    json_t *points = json_array();
    bool isEverywhere = !socket || frame == EVERY_FRAME;
    bool ok = true;
    for (int i = 0; ok && i < (isEverywhere ? 1 : length); i++)
        ok = fb_json_append(points, fb_new_tidy_point(isEverywhere || i == frame ? point : point_on(socket, i)));
    int count = fb_size_of(points);
    while (count > 1 && json_equal(fb_item_of(points, count - 1), fb_item_of(points, count - 2)))
        count--;
    fb_resize_list(points, count);
    return fb_json_if(ok, points);
}

bool fb_set_socket_point(Document *document, int sequence, const char *name, int frame, SDL_FPoint point)
{
    int length = fb_sequence_length(document, sequence);
    if (!(*name || FAIL("a socket needs a name")) || !fb_check_point(point) ||
        (frame != EVERY_FRAME && !fb_check_frame_number(frame, length)))
        return false;
    Edit edit = fb_begin_edit(document, "Move socket");
    json_t *json = fb_edit_sequence(&edit, sequence);
    bool ok = json && (json_is_object(fb_value_of(json, "sockets")) || fb_json_set(json, "sockets", json_object())) &&
              fb_json_set(fb_value_of(json, "sockets"), name,
                          points_with(find_socket(document, sequence, name), length, frame, point));
    return fb_finish_edit(&edit, ok);
}

static bool check_own_socket(const Document *document, int sequence, const char *name)
{
    if (json_object_get(fb_value_of(fb_sequence_json(document, sequence), "sockets"), name))
        return true;
    return find_socket(document, sequence, name)
               ? FAIL("the socket \"%s\" comes from a linked file: change it there", name)
               : FAIL("there is no socket \"%s\"", name);
}

/* Of a sequence or a variant. A new name of NULL removes it. */
static bool change_socket_of(json_t *pictures, const char *name, const char *newName)
{
    json_t *sockets = fb_value_of(pictures, "sockets");
    if (!json_object_get(sockets, name))
        return true;
    if (newName)
        return fb_may_rename_key(sockets, name, newName) && fb_rename_key(sockets, name, newName);
    json_object_del(sockets, name);
    if (!json_object_size(sockets))
        json_object_del(pictures, "sockets");
    return true;
}

static bool change_socket_in_event(const json_t *event, const char *name, const char *newName)
{
    json_t *data = fb_value_of(event, "data");
    if (!fb_same_text(fb_text_of(event, "type"), "vfx") || !fb_same_text(fb_text_of(data, "socket"), name))
        return true;
    return newName ? fb_json_set(data, "socket", json_string(newName)) : json_object_del(data, "socket") == 0;
}

static bool has_linked_socket(const Document *document, int sequence, const char *name)
{
    return fb_value_of(fb_value_of(fb_flat_sequence(document, sequence)->beforeAmendment, "sockets"), name) != NULL;
}

static bool change_socket(Document *document, int sequence, const char *name, const char *newName)
{
    Edit edit = fb_begin_edit(document, newName ? "Rename socket" : "Remove socket");
    json_t *json = fb_edit_sequence(&edit, sequence);
    const json_t *variants = fb_value_of(json, "variants");
    const json_t *events = fb_value_of(json, "events");
    bool ok = json && check_own_socket(document, sequence, name) && change_socket_of(json, name, newName);
    for (int i = 0; ok && i < fb_size_of(variants); i++)
        ok = change_socket_of(fb_item_of(variants, i), name, newName);
    bool isGone = !fb_same_text(name, newName) && !has_linked_socket(document, sequence, name);
    for (int i = 0; ok && isGone && i < fb_size_of(events); i++)
        ok = change_socket_in_event(fb_item_of(events, i), name, newName);
    return fb_finish_edit(&edit, ok);
}

bool fb_rename_socket(Document *document, int sequence, const char *name, const char *newName)
{
    return change_socket(document, sequence, name, newName ? newName : "");
}

bool fb_remove_socket(Document *document, int sequence, const char *name)
{
    return change_socket(document, sequence, name, NULL);
}
