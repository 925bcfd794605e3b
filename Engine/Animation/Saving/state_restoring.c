/* A checksum only catches accidents, so every value is also checked against the set before any is taken. */
#include "Animation/Saving/saved_state.h"

#include "Animation/Playback/graph_player.h"
#include "Animation/Set/route_building.h"
#include "Animation/Set/set.h"
#include "Core/bytes.h"

#include <limits.h>
#include <string.h>

enum { CHECKSUM_SIZE = 4, HEADER_SIZE = 6 };

/* The bytes are read twice: first to check them, then, with `extras` set, to take them without allocating. */
typedef struct Restorer {
    ByteReader reader;
    int version;
    Playback playback;
    PlaybackExtras *extras;
    uint8_t flip;
    int hitboxCount, hitCount, queueLength;
} Restorer;

static bool damaged(void)
{
    return FAIL("the bytes are damaged");
}

static bool read_up_to(Restorer *restorer, int byteCount, int most, int *value)
{
    uint64_t number = fb_read_number(&restorer->reader, byteCount);
    if (number > (uint64_t)most || restorer->reader.overran)
        return damaged();
    *value = (int)number;
    return true;
}

/* Version 1 has none of these, which is as if they were 0. */
static bool read_later_flag(Restorer *restorer, bool *flag)
{
    int value = 0;
    if (restorer->version >= 2 && !read_up_to(restorer, 1, 1, &value))
        return false;
    *flag = value;
    return true;
}

static bool read_place(Restorer *restorer, int64_t *place)
{
    uint64_t number = restorer->version >= 2 ? fb_read_number(&restorer->reader, 8) : 0;
    if ((double)number > MAX_ROUTE_LENGTH)
        return damaged();
    *place = (int64_t)number;
    return true;
}

static bool find_clip(const Restorer *restorer, const char *name, const Clip **clip)
{
    *clip = fb_find_clip(restorer->playback.compiled, name);
    return *clip || FAIL("it belongs to another set: this one has no animation \"%s\"", name);
}

static bool read_head(Restorer *restorer, Playhead *head)
{
    *head = (Playhead){ 0 };
    const char *name = fb_read_string(&restorer->reader);
    if (!*name)
        return true;
    int frameCount = 0;
    if (!find_clip(restorer, name, &head->clip) || !read_up_to(restorer, 4, INT_MAX, &frameCount))
        return false;
    if (frameCount != head->clip->frameCount)
        return FAIL("it belongs to another set: there \"%s\" has %d frames, and here %d", name, frameCount,
                    head->clip->frameCount);
    RoutePoint saved = { 0 };
    int headsBack = 0;
    Ticks timeLeft = 0;
    if (!read_up_to(restorer, 4, frameCount - 1, &saved.frame) || !read_up_to(restorer, 1, 1, &headsBack) ||
        !read_up_to(restorer, 4, MAX_FRAME_TICKS, &timeLeft) || !read_up_to(restorer, 4, INT_MAX, &saved.pass) ||
        !read_place(restorer, &saved.place))
        return false;
    saved.headsBack = headsBack;

    /* The game's timing and sections can have been retuned since the save. */
    *head = fb_head_at(head->clip, fb_route_point_like(&head->clip->route, saved.frame, saved));
    head->timeLeft = SDL_min(timeLeft, fb_head_length(&restorer->playback, head));
    return true;
}

static bool read_player(Restorer *restorer)
{
    Playback *playback = &restorer->playback;
    int status = 0;
    int flip = 0;
    int facing = 0;
    int halted = 0;
    if (!read_up_to(restorer, 1, FB_STATUS_STOPPED, &status) ||
        !read_up_to(restorer, 1, SDL_FLIP_HORIZONTAL | SDL_FLIP_VERTICAL, &flip) ||
        !read_up_to(restorer, 1, PLAYER_FACING_COUNT - 1, &facing) || !read_up_to(restorer, 1, 1, &halted))
        return false;
    if (!read_later_flag(restorer, &playback->backwards) || !read_later_flag(restorer, &playback->released))
        return false;
    playback->status = (uint8_t)status;
    playback->facing = (uint8_t)facing;
    playback->halted = halted;
    restorer->flip = (uint8_t)flip;
    playback->speed = fb_read_double(&restorer->reader);
    if (!(playback->speed > 0 && isfinite(playback->speed)))
        return damaged();
    if (!read_up_to(restorer, 4, MAX_STEP_SECONDS * TICKS_PER_SECOND, &playback->freeze) ||
        !read_head(restorer, &playback->head))
        return false;
    const Clip *finished = fb_find_clip(playback->compiled, fb_read_string(&restorer->reader));
    playback->finished = finished ? finished->id : 0;
    return (status == FB_STATUS_NONE) == !playback->head.clip || damaged();
}

static bool read_queue(Restorer *restorer)
{
    if (!read_up_to(restorer, 1, MAX_QUEUE_LENGTH, &restorer->queueLength))
        return false;
    for (int i = 0; i < restorer->queueLength; i++) {
        const Clip *clip = NULL;
        if (!find_clip(restorer, fb_read_string(&restorer->reader), &clip))
            return false;
        if (restorer->extras)
            restorer->extras->queue[restorer->extras->queueLength++] = clip->id;
    }
    return true;
}

static bool read_hitbox(Restorer *restorer, uint32_t serial)
{
    ActiveHitbox hitbox = { .serial = serial };
    int index = 0;
    int open = 0;
    int untested = 0;
    int hitCount = 0;
    if (!find_clip(restorer, fb_read_string(&restorer->reader), &hitbox.clip) ||
        !read_up_to(restorer, 4, INT_MAX, &index) || !read_up_to(restorer, 1, 1, &open) ||
        !read_up_to(restorer, 4, MAX_ANIMATION_FRAMES, &hitbox.firstUntested) ||
        !read_up_to(restorer, 4, MAX_ANIMATION_FRAMES, &untested) || !read_up_to(restorer, 4, INT_MAX, &hitCount))
        return false;

    const Playback *playback = &restorer->playback;
    hitbox.event = index < hitbox.clip->eventCount ? &hitbox.clip->events[index] : NULL;
    hitbox.open = open;
    hitbox.lastUntested = untested ? hitbox.firstUntested + untested - 1 : NO_FRAME;
    if (!untested)
        hitbox.firstUntested = INT_MAX;
    const FB_FrameEvent *def = hitbox.event && hitbox.event->effect == EFFECT_HITBOX ? &hitbox.event->def : NULL;
    if (!def ||
        (untested && !(fb_event_covers(def, hitbox.firstUntested) && fb_event_covers(def, hitbox.lastUntested))) ||
        (open && !(fb_is_active(playback) && hitbox.clip == playback->head.clip &&
                   fb_event_covers(def, fb_head_frame(&playback->head)))))
        return FAIL("it belongs to another set: the hitboxes of \"%s\" differ", hitbox.clip->name);

    PlaybackExtras *extras = restorer->extras;
    if (extras)
        extras->hitboxes.items[extras->hitboxes.count++] = hitbox;
    for (int i = 0; i < hitCount && !restorer->reader.overran; i++, restorer->hitCount++) {
        HitRecord hit = { serial, fb_read_number(&restorer->reader, 8) };
        if (extras)
            extras->hits.items[extras->hits.count++] = hit;
    }
    return true;
}

static bool read_parameter(Restorer *restorer, const Graph *graph)
{
    int index = fb_find_parameter(graph, fb_read_string(&restorer->reader));
    if (index < 0)
        return FAIL_IN("it belongs to another set");
    const FB_GraphParameter *parameter = &graph->def.parameters[index];
    bool isString = parameter->type == FB_PARAMETER_STRING;
    ParameterValue value = { .number = fb_read_double(&restorer->reader) };
    const char *text = fb_read_string(&restorer->reader);
    if (isString && value.number != 0)
        return FAIL("it belongs to another set: there parameter \"%s\" is not a string", parameter->name);
    if (!fb_check_parameter_value(parameter, value.number, isString || *text ? text : NULL))
        return FAIL_IN("it belongs to another set");
    SDL_strlcpy(value.text, text, sizeof value.text);
    if (restorer->extras)
        restorer->extras->graph.values[index] = value;
    return true;
}

static bool read_graph(Restorer *restorer)
{
    const Graph *graph = restorer->playback.compiled->graph;
    const char *state = fb_read_string(&restorer->reader);
    if (!graph || !*state)
        return (!graph && !*state) || FAIL("it belongs to another set: only one of the two has a state graph");

    GraphPlayer player = { .state = fb_find_state(graph, state) };
    int mode = 0;
    int parameterCount = 0;
    if (player.state < 0)
        return FAIL_IN("it belongs to another set");
    if (!read_head(restorer, &player.beneath) || !read_head(restorer, &player.outgoing) ||
        !read_up_to(restorer, 1, FB_BLEND_TRANSLUCENT, &mode) ||
        !read_up_to(restorer, 4, MAX_FRAME_TICKS, &player.fadeLeft) ||
        !read_up_to(restorer, 4, MAX_FRAME_TICKS, &player.fadeLength) ||
        !read_up_to(restorer, 4, MAX_GRAPH_ITEMS, &parameterCount))
        return false;
    if (player.fadeLeft > player.fadeLength)
        return damaged();
    player.outgoingMode = (FB_BlendMode)mode;
    if (restorer->extras) {
        player.values = restorer->extras->graph.values;
        fb_reset_parameter_values(graph, player.values);
        restorer->extras->graph = player;
    }
    for (int i = 0; i < parameterCount; i++)
        if (!read_parameter(restorer, graph))
            return false;
    return true;
}

/* A named set is known by its name, so that saved games outlive changes to it; an unnamed one, by its contents. */
static bool read_set(Restorer *restorer)
{
    const CompiledSet *compiled = restorer->playback.compiled;
    const char *ownName = compiled->set->name ? compiled->set->name : "";
    const char *name = fb_read_string(&restorer->reader);
    uint64_t fingerprint = fb_read_number(&restorer->reader, 8);
    if (strcmp(name, ownName) != 0)
        return FAIL("it belongs to another set, \"%s\", and this is \"%s\"", name, ownName);
    return *name || fingerprint == compiled->fingerprint || FAIL("it belongs to another set, whose animations differ");
}

static bool read_state(Restorer *restorer)
{
    if (!read_set(restorer) || !read_player(restorer) || !read_queue(restorer) ||
        !read_up_to(restorer, 4, INT_MAX, &restorer->hitboxCount))
        return false;
    for (int i = 0; i < restorer->hitboxCount; i++)
        if (!read_hitbox(restorer, (uint32_t)i))
            return false;
    if (!read_graph(restorer))
        return false;
    if (restorer->reader.overran || restorer->reader.position != restorer->reader.size)
        return damaged();
    return true;
}

static bool check_envelope(const unsigned char *bytes, size_t size, int *version)
{
    ByteReader reader = { .bytes = bytes, .size = bytes ? size : 0 };
    if (size < HEADER_SIZE + CHECKSUM_SIZE || fb_read_number(&reader, 4) != SAVED_STATE_MAGIC)
        return FAIL("the bytes are damaged, or are not a saved animation state");
    *version = (int)fb_read_number(&reader, 2);
    reader.position = size - CHECKSUM_SIZE;
    if (fb_read_number(&reader, CHECKSUM_SIZE) != SDL_crc32(0, bytes, size - CHECKSUM_SIZE))
        return FAIL("the bytes are damaged, or their size is not the one that saving returned");
    return (*version >= 1 && *version <= SAVED_STATE_VERSION) ||
           FAIL("it has version %d, and this Flipbook reads versions 1 to %d", *version, SAVED_STATE_VERSION);
}

static bool make_room(Playback *playback, const PlaybackHost *host, const Restorer *checked)
{
    if (!checked->queueLength && !playback->extras)
        return true;
    PlaybackExtras *extras = fb_playback_extras(playback, host);
    if (!extras || !HEAP_RESERVE(extras->heap, extras->hitboxes, checked->hitboxCount) ||
        !HEAP_RESERVE(extras->heap, extras->hits, checked->hitCount))
        return false;
    extras->queueLength = extras->hitboxes.count = extras->hits.count = 0;
    extras->hitboxCount = (uint32_t)checked->hitboxCount;
    return true;
}

bool fb_restore_playback(Playback *playback, const PlaybackHost *host, uint8_t *flip, const void *bytes, size_t size)
{
    ByteReader reader = { .bytes = bytes, .size = size - CHECKSUM_SIZE, .position = HEADER_SIZE };
    Restorer checker = { .reader = reader, .playback = *playback };
    if (!check_envelope(bytes, size, &checker.version) || !read_state(&checker) || !make_room(playback, host, &checker))
        return FAIL_IN("cannot restore the animation state");

    Restorer taker = {
        .reader = reader, .version = checker.version, .playback = *playback, .extras = playback->extras
    };
    read_state(&taker);
    *playback = taker.playback;
    playback->pictureChanged = true;
    fb_abandon_waiting_events(&host->events);
    *flip = taker.flip;
    return true;
}
