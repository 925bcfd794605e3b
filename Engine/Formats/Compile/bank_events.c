/* A sequence's events. Their data is flattened for the game, and the four built-in types get their fields from it. */
#include "Animation/Set/frame_events.h"
#include "Core/geometry.h"
#include "Core/paths.h"
#include "Formats/Compile/compilation.h"

#include <string.h>

enum { MAX_KEY_LENGTH = 255 };

static const char *const EVENT_KEYS[] = { "frame", "endFrame", "type", "data", "dataJson", "description", NULL };

/* Data can hold anything, so these serve only to notice typing mistakes. */
static const char *const *const DATA_KEYS[] = {
    [EFFECT_SOUND] = FB_LIST("soundPath", "soundId", "volume"),
    [EFFECT_HITBOX] = FB_LIST("offsetX", "offsetY", "width", "height", "boxes", "facing", "mask", "weight", "offsetZ"),
    [EFFECT_VFX] = FB_LIST("effectType", "socket", "offset", "offsetX", "offsetY", "offsetZ"),
    [EFFECT_CANCEL] = FB_LIST("allow"),
};

typedef struct ValueCollector {
    BankScope *scope;
    const json_t *skipped;
    ARRAY(FB_EventValue) values;
    char key[MAX_KEY_LENGTH + 1];
} ValueCollector;

static void collect(ValueCollector *collector, JsonAt at, size_t keyLength);

static void collect_item(ValueCollector *collector, JsonAt item, size_t keyLength)
{
    char *end = collector->key + keyLength;
    size_t room = sizeof collector->key - keyLength;
    const char *dot = keyLength ? "." : "";
    int added =
        item.key ? SDL_snprintf(end, room, "%s%s", dot, item.key) : SDL_snprintf(end, room, "%s%d", dot, item.index);
    if ((size_t)added >= room)
        fb_json_error(item, "its key, with those round it, passes the limit of %d bytes", MAX_KEY_LENGTH);
    else if (item.json && item.json != collector->skipped && fb_may_go_on(collector->scope->flat))
        collect(collector, item, keyLength + (size_t)added);
}

static void collect(ValueCollector *collector, JsonAt at, size_t keyLength)
{
    for (void *member = json_object_iter(at.json); member; member = json_object_iter_next(at.json, member))
        collect_item(collector, fb_json_member(&at, json_object_iter_key(member)), keyLength);
    for (size_t i = 0; i < json_array_size(at.json); i++)
        collect_item(collector, fb_json_element(&at, (int)i), keyLength);
    if (json_is_object(at.json) || json_is_array(at.json))
        return;

    FB_EventValue value = { fb_arena_string(collector->scope->arena, collector->key),
                            json_is_true(at.json) ? 1 : json_number_value(at.json), json_string_value(at.json) };
    if (value.text)
        fb_parse_number(value.text, &value.number);
    fb_had_memory(collector->scope->flat, ARRAY_PUSH(collector->values, value));
}

static void read_values(BankScope *scope, JsonAt data, FB_FrameEvent *event)
{
    bool isHitbox = fb_event_effect(event) == EFFECT_HITBOX;
    ValueCollector collector = { .scope = scope, .skipped = isHitbox ? json_object_get(data.json, "boxes") : NULL };
    collect(&collector, data, 0);
    event->data = ARENA_COPY(scope->arena, collector.values.items, collector.values.count);
    event->dataCount = collector.values.count;
    ARRAY_FREE(collector.values);
}

/* The mixer looks under the asset root, and knows nothing of the bank's folder. */
static const char *path_for_mixer(BankScope *scope, const char *found)
{
    const Files *files = &scope->flat->source->store->files;
    size_t rootLength = strlen(files->root);
    if (rootLength && strncmp(found, files->root, rootLength) == 0 &&
        (found[rootLength] == '/' || found[rootLength - 1] == '/'))
        return found + rootLength + (found[rootLength] == '/');
    char *real = rootLength && !files->reader.Open ? fb_real_path(found) : NULL;
    return real ? fb_keep_path(scope->arena, real) : found;
}

/* From the file that names it, which for an amendment's event is not the scope's. Each is looked for once. */
static const char *find_sound(BankScope *scope, JsonAt at, const char *path)
{
    Compilation *compilation = scope->compilation;
    char *key = fb_format("%s\n%s", at.file, path);
    int number = key ? (int)fb_add_name(&compilation->soundPaths, key) : 0;
    SDL_free(key);
    if (!fb_had_memory(scope->flat, number && ARRAY_RESERVE(compilation->sounds, number)))
        return path;
    if (number > compilation->sounds.count) {
        const char *found = fb_find_from_bank(scope->flat, path, at.file);
        if (!found)
            fb_json_warning(at, "the sound %s", FB_GetError());
        compilation->sounds.items[compilation->sounds.count++] = found ? path_for_mixer(scope, found) : path;
    }
    return compilation->sounds.items[number - 1];
}

static void read_sound(BankScope *scope, const JsonAt *data, FB_FrameEvent *event)
{
    JsonAt at = fb_json_member(data, "soundPath");
    const char *path = fb_json_text(at, "");
    const char *id = fb_json_text(fb_json_member(data, "soundId"), NULL);
    event->sound = *path ? find_sound(scope, at, path) : id;
    fb_json_number(fb_json_member(data, "volume"), 0, MAX_AMOUNT, 1);
    if (!event->sound)
        fb_json_warning(*data, "it has no soundPath or soundId, so nothing plays");
}

void fb_read_boxes(BankScope *scope, const JsonAt *at, int covered, FB_FrameEvent *event)
{
    event->box = fb_read_box(*at, fb_fixed_box_keys);
    event->facing = fb_read_facing(fb_json_member(at, "facing"), FB_FACING_NONE);

    JsonAt list = fb_json_member(at, "boxes");
    int count = fb_json_length(list);
    if (count && covered && count != covered)
        fb_json_error(list, "it has %d boxes for the %d frames that it covers", count, covered);

    SDL_FRect *boxes = count ? ARENA_NEW(scope->arena, SDL_FRect, count) : NULL;
    for (int i = 0; boxes && i < count; i++) {
        JsonAt box = fb_json_element(&list, i);
        if (fb_json_is_object(box))
            boxes[i] = fb_read_box(box, fb_moving_box_keys);
    }
    event->frameBoxes = boxes;
    event->frameBoxCount = count;
}

static void read_hitbox(BankScope *scope, const JsonAt *data, FB_FrameEvent *event)
{
    fb_read_boxes(scope, data, SDL_max(event->frameCount, 1), event);
    fb_json_number(fb_json_member(data, "mask"), 0, UINT32_MAX, 0);
    if (!event->frameBoxCount && (event->box.w == 0 || event->box.h == 0))
        fb_json_warning(*data, "it has no width and height, or boxes, so it hits nothing");
}

static void read_vfx(const JsonAt *data, FB_FrameEvent *event)
{
    const char *socket = fb_json_text(fb_json_member(data, "socket"), "");
    event->effect = fb_json_text(fb_json_member(data, "effectType"), NULL);
    event->socket = *socket ? socket : NULL;
    event->offset.x = fb_read_coordinate(fb_json_member(data, "offsetX"), 0);
    event->offset.y = fb_read_coordinate(fb_json_member(data, "offsetY"), 0);
    event->offset = fb_read_point(fb_json_member(data, "offset"), event->offset);
    if (!event->effect)
        fb_json_warning(*data, "it has no effectType, so nothing appears");
}

static void read_data(BankScope *scope, JsonAt data, FB_FrameEvent *event)
{
    EventEffect effect = fb_event_effect(event);
    if (data.json && (effect == EFFECT_NONE ? fb_json_is_object(data) : fb_open_object(data, DATA_KEYS[effect])))
        read_values(scope, data, event);

    if (effect == EFFECT_SOUND)
        read_sound(scope, &data, event);
    else if (effect == EFFECT_HITBOX)
        read_hitbox(scope, &data, event);
    else if (effect == EFFECT_VFX)
        read_vfx(&data, event);
    else if (effect == EFFECT_CANCEL)
        event->allow = fb_read_animation_names(scope, fb_json_member(&data, "allow"), false);
}

int fb_read_frame_number(JsonAt at, int length, int fallback)
{
    int frame = fb_json_int(at, 0, MAX_ANIMATION_FRAMES, fallback);
    if (at.json && length && frame >= length)
        fb_json_error(at, "frame %d is outside the animation's frames, 0 to %d", frame, length - 1);
    return frame;
}

static FB_FrameEvent read_event(BankScope *scope, JsonAt at, int length)
{
    FB_FrameEvent event = { 0 };
    if (!fb_open_object(at, EVENT_KEYS))
        return event;
    const char *type = fb_json_text(fb_json_member(&at, "type"), "");
    event.type = *type ? type : "gamelogic";
    event.frame = fb_read_frame_number(fb_json_member(&at, "frame"), length, 0);

    JsonAt end = fb_json_member(&at, "endFrame");
    if (end.json)
        event.frameCount = fb_read_frame_number(end, length, event.frame) - event.frame + 1;
    if (end.json && event.frameCount < 1)
        fb_json_error(end, "the event ends before it begins, at frame %d", event.frame);
    if (!end.json && fb_event_effect(&event) == EFFECT_CANCEL)
        fb_json_warning(at, "it has no endFrame, so its window never opens");
    read_data(scope, fb_json_member(&at, "data"), &event);
    return event;
}

void fb_read_events(BankScope *scope, JsonAt list, FB_AnimationData *data)
{
    int count = 0;
    fb_count_toward(scope->flat, list, &count, fb_json_length(list), MAX_ANIMATION_EVENTS, "events in an animation");
    FB_FrameEvent *events = count ? ARENA_NEW(scope->arena, FB_FrameEvent, count) : NULL;
    for (int i = 0; events && i < count && fb_may_go_on(scope->flat); i++)
        events[data->eventCount++] = read_event(scope, fb_json_element(&list, i), data->frameCount);
    data->events = events;
}
