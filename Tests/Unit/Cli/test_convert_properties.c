/* The compiler works in imports and amendments as it loads, and `convert` does so in the JSON. The two must agree. */
#include "Core/text_buffer.h"
#include "Support/artwork.h"
#include "Support/description.h"

static const char *pick(uint64_t *seed, const char *const *choices)
{
    return choices[random_below(seed, fb_list_length(choices))];
}

#define PICK(...) pick(seed, FB_LIST(__VA_ARGS__))

static const char WITH_VARIANT[] =
    "'spritesheetId': 's', 'frames': [{'cell': 2, 'pivot': [1, 0]}, {'path': 'loose.png'}], 'variants': ["
    "{'facing': 'up', 'pivot': 'left', 'sockets': {'hand': [[4, 4]]},"
    " 'frames': [{'path': 'loose.png', 'duration': 0.9}, {'cell': 1, 'pivot': 'right'}]}]";

/* Each has two frames, so that any durations, sockets and events fit it. */
static const char *some_pictures(uint64_t *seed)
{
    return PICK("'spritesheetId': 's', 'frameCount': 2", "'spritesheetId': 's', 'cells': [3, 0]",
                "'spritesheetId': 's', 'facingRows': ['left', 'down']",
                "'frames': [{'path': 'loose.png', 'duration': 0.7}, {'spritesheetId': 's', 'cell': 1, 'pivot': 'top'}]",
                WITH_VARIANT);
}

/* Every key that an amendment can have, in each of its shapes. */
static void add_some_keys(TextBuffer *text, uint64_t *seed)
{
    const char *const *const keys[] = {
        FB_LIST("'fps': 4", "'frameDuration': 0.3", "'frameDuration': '0.4'", "'frameDuration': 0", "'fps': null"),
        FB_LIST("'frameDurations': [0.5, 0.6]", "'frameDurations': [0, 0.8]", "'frameDurations': null"),
        FB_LIST("'pivot': 'bottom'", "'pivot': {'x': 2, 'y': 3}", "'pivot': null"),
        FB_LIST("'sockets': {'hand': [[1, 1], [2, 2]]}", "'sockets': {'foot': {'x': 5, 'y': 6}, 'hand': null}"),
        FB_LIST("'facing': 'right'", "'facing': 'up_left'", "'facing': null"),
        FB_LIST("'speed': 2", "'speed': 0.5", "'speed': null"),
        FB_LIST("'direction': 'pingpong'", "'direction': 'forward'"),
        FB_LIST("'loop': false", "'loop': true"),
        FB_LIST("'repeat': 3", "'repeat': 0"),
        FB_LIST("'holdLastFrame': true", "'holdLastFrame': false"),
        FB_LIST("'nextAnimation': 'a'", "'nextAnimation': 'b'", "'nextAnimation': ''"),
        FB_LIST("'animsToBlock': ['*', '!a']", "'animsToBlock': 'b'", "'animsToBlock': []"),
        FB_LIST("'events': [{'frame': 1, 'type': 'mine', 'data': {'power': 3}}]", "'events': []", "'events': null",
                "'events': [{'endFrame': 1, 'type': 'cancel', 'dataJson': '{\\'allow\\': [\\'a\\']}'}]"),
    };
    for (size_t i = 0; i < SDL_arraysize(keys); i++)
        if (random_below(seed, 3) == 0)
            fb_append(text, ", %s", pick(seed, keys[i]));
}

/* Every bank has an "a". With imports, the first sequence of that name may be an amendment. */
static void write_some_bank(const char *name, const char *imports, uint64_t *seed)
{
    char json[4096];
    TextBuffer text = fb_text_buffer(json, sizeof json);
    fb_append(&text, "{'imports': [%s], %s", imports,
              PICK("", "'defaultAnimation': 'a', ", "'defaultAnimation': '', "));
    fb_append(&text, "%s", PICK("", "", "'graph': {'states': ['a']}, ", "'graph': {'states': ['b', 'a']}, "));
    fb_append(&text, "'spritesheets': [{'id': 's', 'path': 'sheet.png', 'columns': 2, 'rows': 2%s}], 'sequences': [",
              PICK("", ", 'hotspot': [0, 1]", ", 'pivot': [1, 2]"));
    for (int i = 0; i < 3; i++) {
        fb_append(&text, "%s{'name': '%s'", i ? ", " : "", i < 2 ? (i ? "b" : "a") : PICK("a", "a_2", "default"));
        if (!*imports || i == 2 || random_below(seed, 4) == 0)
            fb_append(&text, ", %s", some_pictures(seed));
        add_some_keys(&text, seed);
        fb_append(&text, "}");
    }
    fb_append(&text, "]}");
    assert_true(text.length < sizeof json);
    write_bank(name, json);
}

static void compare_with_conversion(uint64_t trial)
{
    uint64_t *seed = &(uint64_t){ trial };
    write_some_bank("art/inner.json", "", seed);
    write_some_bank("middle.json", PICK("", "'art/inner.json'", "{'path': 'art/inner.json', 'name': 'b'}"), seed);
    write_some_bank("top.json",
                    PICK("'middle.json'", "'art/inner.json', 'middle.json'",
                         "{'path': 'middle.json', 'name': 'c'}, 'art/inner.json'"),
                    seed);
    Run run = FLIPBOOK("convert", "top.json", "-o", "flat.json");
    if (run.status != 0)
        fail_at(__FILE__, __LINE__, "seed %d: %s", (int)trial, run.err);
    const char *loaded = description_of("top.json");
    const char *converted = description_of("flat.json");
    size_t same = 0;
    while (loaded[same] && loaded[same] == converted[same])
        same++;
    size_t from = same - SDL_min(same, 100);
    if (loaded[same] != converted[same])
        fail_at(__FILE__, __LINE__, "seed %d:\n%.200s\nis converted to\n%.200s", (int)trial, loaded + from,
                converted + from);
}

TEST(any_chain_of_imports_and_amendments_plays_as_its_conversion_does)
{
    write_picture("sheet.png", "RG/BW");
    write_picture("loose.png", "..../.RG./.B..");
    for_each_seed(100, compare_with_conversion);
}
