/* A scene's state as text, for finding where two runs part. */
#include "Scene/Drawing/camera_rig.h"
#include "Scene/Objects/object_lists.h"
#include "Scene/game_data.h"
#include "Scene/scene_sound.h"

enum { BYTES_PER_LINE = 16, SUBJECT_CAPACITY = 128 };

typedef struct Description {
    TextBuffer text;
    char subject[SUBJECT_CAPACITY];
} Description;

static void describe_bytes(Description *description, const GameData *data, const unsigned char *bytes, size_t size)
{
    static const char DIGITS[] = "0123456789abcdef";
    for (size_t first = 0; first < size; first += BYTES_PER_LINE) {
        char line[3 * BYTES_PER_LINE + 1] = "";
        for (size_t i = 0; i < BYTES_PER_LINE && first + i < size; i++) {
            line[3 * i] = ' ';
            line[3 * i + 1] = DIGITS[bytes[first + i] / 16];
            line[3 * i + 2] = DIGITS[bytes[first + i] % 16];
        }
        fb_append(&description->text, "%s: %s \"%s\", data from byte %llu:%s\n", description->subject, data->kind,
                  data->typeName, (unsigned long long)first, line);
    }
}

/* Data that owns memory has other addresses in it after a restore, so what it saves stands for it. */
static bool describe_data(const GameData *data, void *description)
{
    if (!data->rewind->Save) {
        describe_bytes(description, data, data->bytes, data->size);
        return true;
    }
    size_t size = data->rewind->Save(data->bytes, NULL, 0);
    unsigned char *bytes = fb_allocate(size, 1);
    if (!bytes)
        return false;
    data->rewind->Save(data->bytes, bytes, size);
    describe_bytes(description, data, bytes, size);
    SDL_free(bytes);
    return true;
}

static void describe_object(Description *description, Object *object)
{
    SDL_snprintf(description->subject, SUBJECT_CAPACITY, "%.100s #%llu", fb_object_name(object),
                 (unsigned long long)object->birth);
    CALL_BUILT_INS(DescribeObject, object, description->subject, &description->text);
    fb_visit_object_data(object, describe_data, description);
}

/* Each has lines only while it is in use. */
static void describe_optional_state(const FB_Scene *scene, TextBuffer *text)
{
    const SceneState *state = &scene->state;
    const TimeScale *scale = &state->timeScale;
    if (scale->lasting != 1 || scale->passingTicksLeft)
        fb_append(text, "scene: time scale %.9g, but %.9g for %.7f\n", scale->lasting, scale->passing,
                  fb_seconds(scale->passingTicksLeft));
    if (state->fade.phase != FADE_NONE)
        fb_append(text, "scene: fading %s, %.7f of %.7f covered\n", state->fade.phase == FADE_OUT ? "out" : "in",
                  fb_seconds(state->fade.covered), fb_seconds(state->fade.length));
    for (int i = 0; i < state->pressTimes.count; i++)
        if (state->pressTimes.items[i] != NO_PRESS)
            fb_append(text, "scene: action %d pressed at %.7f\n", i, fb_seconds(state->pressTimes.items[i]));
    fb_describe_camera_rig(scene, text);
    fb_describe_sound(scene, text);
}

size_t FB_DescribeScene(FB_Scene *scene, char *text, size_t capacity)
{
    Description description = { .text = fb_text_buffer(text, capacity), .subject = "scene" };
    if (!scene)
        return 0;
    MemoryMark mark = fb_mark_memory();
    const SceneState *state = &scene->state;
    fb_append(&description.text, "scene: step %u, time %.7f\n", (unsigned)state->stepCount, fb_seconds(state->time));
    fb_append(&description.text, "scene: random state %llx\n", (unsigned long long)state->random);
    fb_append(&description.text, "scene: camera %.9g %.9g, zoom %.9g\n", state->camera.position.x,
              state->camera.position.y, state->camera.zoom);

    int place = 0;
    for (Object *object = fb_next_object(scene, &place); object; object = fb_next_object(scene, &place))
        describe_object(&description, object);

    SDL_strlcpy(description.subject, "scene", SUBJECT_CAPACITY);
    GameData own = fb_scene_game_data(scene);
    describe_data(&own, &description);
    describe_optional_state(scene, &description.text);
    CALL_BUILT_INS(DescribeScene, scene, &description.text);
    return fb_check_memory(mark) ? description.text.length : 0;
}
