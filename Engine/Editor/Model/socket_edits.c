/* A sequence's sockets, for each of its facings. The bank has them from each frame's top-left corner. */
#include "Animation/Set/facing.h"
#include "Editor/Model/mark_editing.h"

const char *fb_socket_name(Document *document, FramePlace place, int index)
{
    const Frame *frames = fb_frames_at(document, place);
    return frames && index >= 0 && index < frames->socketCount ? frames->sockets[index].name : NULL;
}

static SDL_FPoint point_on(const Frame *frame, const char *name)
{
    SDL_FPoint point = { 0, 0 };
    fb_find_socket(frame, name, &point);
    return point;
}

SDL_FPoint fb_socket_point(Document *document, FramePlace place, const char *name)
{
    const Frame *frames = fb_frames_at(document, place);
    return frames ? point_on(&frames[place.frame], name) : (SDL_FPoint){ 0, 0 };
}

/* A socket's new point, and the frames that take it. */
typedef struct SocketChange {
    const char *name;
    SDL_FPoint point;
    int first, last;
} SocketChange;

/* The points at the end that only repeat are left out. */
static bool write_socket(json_t *facingJson, const Frame *frames, int length, SocketChange change)
{
    if (!json_is_object(fb_value_of(facingJson, "sockets")) && !fb_json_set(facingJson, "sockets", json_object()))
        return false;
    json_t *points = json_array();
    if (!fb_json_set(fb_value_of(facingJson, "sockets"), change.name, points))
        return false;
    for (int i = 0; i < length; i++) {
        SDL_FPoint point = i >= change.first && i <= change.last ? change.point : point_on(&frames[i], change.name);
        if (!fb_json_append(points, fb_new_tidy_point(fb_add(point, frames[i].pivot))))
            return false;
    }
    int count = length;
    while (count > 1 && json_equal(fb_item_of(points, count - 1), fb_item_of(points, count - 2)))
        count--;
    return fb_resize_list(points, count);
}

/* A variant without sockets has the sequence's, and must not follow a change to those. */
static bool separate_sockets(json_t *sequence)
{
    const json_t *sockets = fb_value_of(sequence, "sockets");
    const json_t *variants = fb_value_of(sequence, "variants");
    for (int i = 0; sockets && i < fb_size_of(variants); i++) {
        json_t *variant = fb_item_of(variants, i);
        if (!json_object_size(fb_value_of(variant, "sockets")) &&
            !fb_json_set(variant, "sockets", json_deep_copy(sockets)))
            return false;
    }
    return true;
}

/* One that lacks the socket gains it. One that borrows it keeps its points, which the sequence's would replace. */
static bool settle_other_facings(json_t *json, const Clip *clip, const json_t *done, SocketChange change)
{
    const SocketChange unchanged = { change.name, .last = -1 };
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        const FacingFrames *faced = &clip->facings[facing];
        json_t *facingJson = fb_json_of_facing(json, faced->drawnFacing);
        if (facingJson == done || (int)faced->drawnFacing != facing)
            continue;
        SDL_FPoint point;
        bool hasSocket = fb_find_socket(faced->frames, change.name, &point);
        bool wouldFollow = done == json && !json_object_size(fb_value_of(facingJson, "sockets"));
        if (hasSocket && !wouldFollow)
            continue;
        if (!write_socket(facingJson, faced->frames, clip->frameCount, hasSocket ? unchanged : change))
            return false;
    }
    return true;
}

static bool put_socket(json_t *json, const Clip *clip, FramePlace place, SocketChange change, Reach reach)
{
    const FacingFrames *faced = &clip->facings[place.facing];
    json_t *facingJson = fb_json_of_facing(json, faced->drawnFacing);
    const SocketChange everywhere = change;
    SDL_FPoint old;
    bool isNew = !fb_find_socket(&faced->frames[place.frame], change.name, &old);
    if (!isNew && reach != REACH_ALL_FRAMES)
        change.first = change.last = place.frame;
    while (!isNew && reach == REACH_CARRY && change.last + 1 < clip->frameCount &&
           fb_same_point(point_on(&faced->frames[change.last + 1], change.name), old))
        change.last++;
    if (!separate_sockets(json) || !write_socket(facingJson, faced->frames, clip->frameCount, change))
        return false;
    return settle_other_facings(json, clip, facingJson, everywhere);
}

bool fb_set_socket_point(Document *document, FramePlace place, const char *name, SDL_FPoint point, Reach reach)
{
    if (!*name)
        return FAIL("a socket needs a name");
    const Clip *clip = fb_clip_at(document, place);
    if (!clip || !fb_check_point(point))
        return false;
    Edit edit = fb_begin_edit(document, "Place socket");
    json_t *json = fb_edit_sequence(&edit, place.sequence);
    SocketChange change = { name, point, 0, clip->frameCount - 1 };
    return fb_finish_edit(&edit, json && fb_separate_facings(document, place.sequence, json) &&
                                     put_socket(json, clip, place, change, reach));
}

static bool has_socket(const json_t *facingJson, const char *name)
{
    return json_object_get(fb_value_of(facingJson, "sockets"), name) != NULL;
}

static bool check_own_socket(const json_t *sequence, const char *name)
{
    const json_t *variants = fb_value_of(sequence, "variants");
    for (int i = 0; i < fb_size_of(variants); i++)
        if (has_socket(fb_item_of(variants, i), name))
            return true;
    return has_socket(sequence, name) ||
           FAIL("\"%s\" is not one of this sequence's own sockets: change it where it comes from", name);
}

/* Of a sequence or a variant. A new name of NULL removes it. */
static bool change_socket_of(json_t *facingJson, const char *name, const char *newName)
{
    json_t *sockets = fb_value_of(facingJson, "sockets");
    if (!json_object_get(sockets, name))
        return true;
    if (newName)
        return fb_may_rename_key(sockets, name, newName) && fb_rename_key(sockets, name, newName);
    json_object_del(sockets, name);
    if (!json_object_size(sockets))
        json_object_del(facingJson, "sockets");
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
    return has_socket(fb_flat_sequence(document, sequence)->beforeAmendment, name);
}

static bool change_socket(Document *document, int sequence, const char *name, const char *newName)
{
    Edit edit = fb_begin_edit(document, newName ? "Rename socket" : "Remove socket");
    json_t *json = fb_edit_sequence(&edit, sequence);
    const json_t *variants = fb_value_of(json, "variants");
    const json_t *events = fb_value_of(json, "events");
    bool ok = json && check_own_socket(json, name) && change_socket_of(json, name, newName);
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
