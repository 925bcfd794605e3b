#include "Animation/Saving/saved_state.h"

#include "Animation/Set/set.h"
#include "Core/bytes.h"

static void write_head(ByteWriter *writer, const Playhead *head)
{
    fb_write_string(writer, head->clip ? head->clip->name : "");
    if (!head->clip)
        return;
    RoutePoint point = fb_head_point(head);
    fb_write_number(writer, (uint64_t)head->clip->frameCount, 4);
    fb_write_number(writer, (uint64_t)point.frame, 4);
    fb_write_number(writer, fb_heads_back(head->clip, head->step), 1);
    fb_write_number(writer, (uint64_t)head->timeLeft, 4);
    fb_write_number(writer, (uint64_t)point.pass, 4);
    fb_write_number(writer, (uint64_t)point.place, 8);
}

static void write_hitbox(ByteWriter *writer, const PlaybackExtras *extras, const ActiveHitbox *hitbox)
{
    bool untested = hitbox->firstUntested <= hitbox->lastUntested;
    fb_write_string(writer, hitbox->clip->name);
    fb_write_number(writer, (uint64_t)(hitbox->event - hitbox->clip->events), 4);
    fb_write_number(writer, hitbox->open, 1);
    fb_write_number(writer, untested ? (uint64_t)hitbox->firstUntested : 0, 4);
    fb_write_number(writer, untested ? (uint64_t)(hitbox->lastUntested - hitbox->firstUntested + 1) : 0, 4);

    uint64_t hitCount = 0;
    for (int i = 0; i < extras->hits.count; i++)
        hitCount += extras->hits.items[i].hitbox == hitbox->serial;
    fb_write_number(writer, hitCount, 4);
    for (int i = 0; i < extras->hits.count; i++)
        if (extras->hits.items[i].hitbox == hitbox->serial)
            fb_write_number(writer, extras->hits.items[i].target, 8);
}

static void write_graph(ByteWriter *writer, const Graph *graph, const GraphPlayer *player)
{
    fb_write_string(writer, graph ? graph->def.states[player->state].name : "");
    if (!graph)
        return;
    write_head(writer, &player->beneath);
    write_head(writer, &player->outgoing);
    fb_write_number(writer, player->outgoing.clip ? player->outgoingMode : FB_BLEND_OVERRIDE, 1);
    fb_write_number(writer, (uint64_t)player->fadeLeft, 4);
    fb_write_number(writer, (uint64_t)player->fadeLength, 4);
    fb_write_number(writer, (uint64_t)graph->def.parameterCount, 4);
    for (int i = 0; i < graph->def.parameterCount; i++) {
        fb_write_string(writer, graph->def.parameters[i].name);
        fb_write_double(writer, player->values[i].number);
        fb_write_string(writer, player->values[i].text);
    }
}

static void write_state(ByteWriter *writer, const Playback *playback, uint8_t flip)
{
    static const PlaybackExtras NO_EXTRAS;
    const PlaybackExtras *extras = playback->extras ? playback->extras : &NO_EXTRAS;
    const CompiledSet *compiled = playback->compiled;

    fb_write_number(writer, SAVED_STATE_MAGIC, 4);
    fb_write_number(writer, SAVED_STATE_VERSION, 2);
    fb_write_string(writer, compiled->set->name ? compiled->set->name : "");
    fb_write_number(writer, compiled->fingerprint, 8);

    fb_write_number(writer, playback->status, 1);
    fb_write_number(writer, flip, 1);
    fb_write_number(writer, playback->facing, 1);
    fb_write_number(writer, playback->halted, 1);
    fb_write_number(writer, playback->backwards, 1);
    fb_write_number(writer, playback->released && fb_is_active(playback), 1);
    fb_write_double(writer, playback->speed);
    fb_write_number(writer, (uint64_t)playback->freeze, 4);
    write_head(writer, &playback->head);
    const Clip *finished = fb_clip(compiled, playback->finished);
    fb_write_string(writer, finished ? finished->name : "");

    fb_write_number(writer, (uint64_t)extras->queueLength, 1);
    for (int i = 0; i < extras->queueLength; i++)
        fb_write_string(writer, fb_clip(compiled, extras->queue[i])->name);
    fb_write_number(writer, (uint64_t)extras->hitboxes.count, 4);
    for (int i = 0; i < extras->hitboxes.count; i++)
        write_hitbox(writer, extras, &extras->hitboxes.items[i]);
    write_graph(writer, compiled->graph, &extras->graph);
}

size_t fb_save_playback(const Playback *playback, uint8_t flip, void *bytes, size_t capacity)
{
    ByteWriter writer = { .bytes = bytes, .capacity = bytes ? capacity : 0 };
    write_state(&writer, playback, flip);
    fb_write_number(&writer, writer.size <= writer.capacity ? SDL_crc32(0, bytes, writer.size) : 0, 4);
    if (bytes && writer.size > capacity) {
        fb_set_error("the animation state needs %llu bytes, but there is room for %llu",
                     (unsigned long long)writer.size, (unsigned long long)capacity);
        return 0;
    }
    return writer.size;
}
