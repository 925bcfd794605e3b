/* Imports, amendments and older spellings are worked in once, and every value remembers where it was written. */
#include "Formats/Compile/bank_compiler.h"
#include "Support/artwork.h"

typedef struct Flattened {
    Bank *bank;
    Findings findings;
    FlatBank flat;
} Flattened;

static void free_flattened(void *pointer)
{
    Flattened *flattened = pointer;
    fb_clear_flat_bank(&flattened->flat);
    ImageStore *store = flattened->flat.source->store;
    fb_destroy_source(flattened->flat.source);
    fb_release_image_store(store);
    fb_free_findings(&flattened->findings);
    FB_DestroyBank(flattened->bank);
    SDL_free(flattened);
}

static Flattened *flattened(const char *json)
{
    Flattened *result = NEW(Flattened);
    result->bank = FB_LoadBank(write_bank("bank.json", json));
    result->flat.source = fb_create_source(fb_create_image_store(NULL, (FB_AssetReader){ 0 }), (Palette){ 0 });
    result->flat.findings = &result->findings;
    defer(free_flattened, result);
    fb_flatten_and_compile(&result->flat, result->bank);
    return result;
}

static const FlatSequence *amended(const char *imported, const char *amendment)
{
    char json[512];
    write_bank("art.json", imported);
    SDL_snprintf(json, sizeof json, "{'imports': ['art.json'], 'sequences': [{'name': 'a', %s}]}", amendment);
    Flattened *result = flattened(json);
    assert_ok(fb_has_no_errors(&result->findings.problems));
    return fb_find_flat_sequence(&result->flat.contents, "a");
}

TEST(each_value_of_an_amended_sequence_knows_its_file_and_place)
{
    const FlatSequence *a = amended(BANK_OF_A("'speed': 2, 'repeat': 0, 'events': [{'type': 'old'}]"),
                                    "'speed': 3, 'events': [{'type': 'new'}]");
    JsonAt events = fb_json_member(&a->at, "events");
    assert_contains(fb_json_member(&a->at, "speed").file, "bank.json");
    assert_contains(fb_json_member(&a->at, "repeat").file, "art.json");
    assert_contains(fb_json_element(&events, 0).file, "art.json");
    assert_contains(fb_json_element(&events, 1).file, "bank.json");
    assert_int_equal(fb_json_element(&events, 1).index, 0);
    assert_true(a->data.speed == 3 && a->data.eventCount == 2);
}

TEST(flattening_leaves_the_bank_as_it_was)
{
    const char *json = BANK_OF_A("'events': [{'dataJson': '{}'}]}], 'graph': {'states': ['a']}, 'mine': [{'a': 1");
    Flattened *result = flattened(json);
    FB_Bank *fresh = FB_LoadBank(scratch_path("bank.json"));
    bool same = json_equal(FB_GetBankJson(fresh), result->bank->json);
    FB_DestroyBank(fresh);
    assert_true(same && result->flat.contents.graph.json);
}

TEST(an_amendments_durations_leave_those_that_it_gives_as_zero)
{
    const char *imported = BANK_OF_A("'frameCount': 2, 'frameDurations': [0.5, 0.6]");
    const FB_FrameData *frames = amended(imported, "'frameDurations': [0, 0.8], 'frameDuration': 0")->data.frames;
    assert_true(frames[0].duration == 0.5 && frames[1].duration == 0.8);
    frames = amended(imported, "'frameDurations': [0, 0.8], 'fps': 4")->data.frames;
    assert_true(frames[0].duration == 0 && frames[1].duration == 0.8);
}

TEST(an_amendments_pivot_and_sockets_are_for_every_facing_and_its_facing_for_the_first)
{
    const FlatSequence *a =
        amended(BANK_OF_A("'cells': [0], 'facingRows': ['left', 'down'], 'variants': [{'facing': 'up', 'sockets': "
                          "{'hand': [[1, 1]]}, 'frames': [{'cell': 1, 'pivot': 'top'}]}]"),
                "'pivot': 'bottom', 'sockets': {'foot': [[2, 2]]}, 'facing': 'right'");
    assert_int_equal(a->data.facing, FB_FACING_RIGHT);
    assert_int_equal(a->data.variants[0].facing, FB_FACING_DOWN);
    assert_int_equal(a->data.variants[1].frames[0].pivot.anchor, FB_ANCHOR_BOTTOM);
    assert_int_equal(a->data.variants[1].socketCount, 2);
}

TEST(a_variant_keeps_its_sequences_sockets_when_an_amendment_adds_one)
{
    write_bank("art.json", BANK_OF_A("'cells': [0], 'facing': 'down', 'sockets': {'hand': [[1, 1]]}, "
                                     "'variants': [{'facing': 'up', 'cells': [1]}]"));
    FB_Animator *animator = animator_playing(
        set_of_bank("{'imports': ['art.json'], 'sequences': [{'name': 'a', 'sockets': {'foot': [[2, 2]]}}]}"), "a");
    FB_SetAnimatorFacing(animator, FB_FACING_UP);
    SDL_FPoint point;
    assert_ok(FB_GetAnimatorSocketOffset(animator, "hand", &point));
    assert_ok(FB_GetAnimatorSocketOffset(animator, "foot", &point));
}

TEST(an_amendments_sound_is_found_from_its_own_file)
{
    write_bank("Art/art.json", BANK_OF_A("'events': [{'type': 'sound', 'data': {'soundPath': 'step.wav'}}]"));
    write_text("Art/step.wav", "");
    write_text("step.wav", "");
    Flattened *result = flattened("{'imports': ['Art/art.json'], 'sequences': [{'name': 'a', 'events': "
                                  "[{'type': 'sound', 'data': {'soundPath': 'step.wav'}}]}]}");
    const FB_FrameEvent *events = result->flat.contents.sequences.items[0].data.events;
    assert_string_equal(events[0].sound, scratch_path("Art/step.wav"));
    assert_string_equal(events[1].sound, scratch_path("step.wav"));

    assert_int_equal(FLIPBOOK("convert", "bank.json", "-o", "out.json").status, 0);
    assert_contains(text_of_file(scratch_path("out.json")), "\"Art/step.wav\"", "\"step.wav\"");
}

TEST(a_mistake_is_placed_where_it_was_written_however_it_was_moved)
{
    static const char *const MISTAKES[][2] = {
        { "'events': [{'frame': 9}]", "sequences[1].events[0].frame: frame 9 is outside" },
        { "'frameDurations': [0, -1]", "sequences[1].frameDurations[1]: it must be at least 0" },
        { "'frameDurations': [1]", "sequences[1].frameDurations: it has 1 durations for 2 frames" },
        { "'sockets': {'foot': []}", "sequences[1].sockets.foot: it has 0 points" },
        { "'fps': 0", "sequences[1].fps: it must be positive" },
        { "'fps': 1, 'frameDuration': 1", "sequences[1]: it has both" },
        { "'events': 7", "sequences[1].events: it must be a list" },
        { "'holdLastFrame': true", "sequences[1].holdLastFrame: warning: it has no effect" },
        { "'events': [{'type': 'vfx', 'dataJson': '{\\'effectType\\': \\'e\\', \\'offsetX\\': []}'}]",
          "sequences[1].events[0].dataJson.offsetX: it must be a number" },
    };
    write_bank("art.json", BANK("{'name': 'b', 'spritesheetId': 's'}, {'name': 'c', 'spritesheetId': 's'}, {'name': "
                                "'a', 'spritesheetId': 's', 'frameCount': 2, 'frameDurations': [1, 1], 'loop': true, "
                                "'events': [{}, {}], 'sockets': {'hand': [[0, 0]]}}"));
    for (size_t i = 0; i < SDL_arraysize(MISTAKES); i++) {
        char json[256];
        SDL_snprintf(json, sizeof json, "{'imports': ['art.json'], 'sequences': [{'name': 'b'}, {'name': 'a', %s}]}",
                     MISTAKES[i][0]);
        const char *printed = problems_of_bank(json);
        assert_contains(printed, "bank.json: animation \"a\", ", MISTAKES[i][1]);
        assert_string_equal(strchr(printed, '\n'), "\n");
    }
}

TEST(an_amendment_may_loop_what_an_earlier_one_ended)
{
    write_bank("art.json", BANK_OF_A("'loop': false"));
    write_bank("middle.json", "{'imports': ['art.json'], 'sequences': [{'name': 'a', 'holdLastFrame': true}]}");
    assert_string_equal(problems_of_bank("{'imports': ['middle.json'], 'sequences': [{'name': 'a', 'loop': true}]}"),
                        "");
}

TEST(a_mistake_in_an_older_spelling_of_a_graph_is_placed_under_that_spelling)
{
    assert_contains(problems_of_bank("{'parameters': {'x': []}, 'states': ['ANY'], 'transitions': [{'fromState': 'q', "
                                     "'to': 'ANY', 'conditions': [{'parameter': 'x', 'op': 'Odd', 'value': 1}]}]}"),
                    "parameters.x: it must be a number", "states[0]: ANY stands",
                    "transitions[0].fromState: there is no state", "conditions[0].op: it must be one of");
    assert_contains(problems_of_bank("{'states': ['a'], 'transitions': {'a': ['a', 'q'], 'z': ['a']}}"),
                    "transitions.a[1]: there is no state \"q\"", "transitions.z: there is no state \"z\"");
}

TEST(a_broken_sequence_still_has_its_length_and_timing_for_an_editor)
{
    Flattened *result = flattened("{'spritesheets': [{'id': 's', 'path': 'gone.png'}], 'sequences': [7, {'name': 'a', "
                                  "'spritesheetId': 's', 'cells': [0, 0], 'frameDurations': [0, 2]}]}");
    const FlatContents *contents = &result->flat.contents;
    assert_int_equal(contents->ownSequences.items[0], -1);
    const FlatSequence *a = &contents->sequences.items[contents->ownSequences.items[1]];
    assert_true(a->broken && a->data.frameCount == 2 && a->data.frames[1].duration == 2);
}

#define GRID(keys)                                                                                                 \
    "{'spritesheets': [{'id': 's', 'path': 'sheet.png', " keys "}], 'sequences': [{'name': 'a', 'spritesheetId': " \
    "'s'}]}"

TEST(a_grid_that_code_would_refuse_or_count_otherwise_loads_with_a_warning)
{
    assert_contains(problems_of_bank(GRID("'columns': 3")),
                    "spritesheets[0].columns: warning: 64 pixels do not divide into 3 equal columns");
    assert_int_equal(flattened(GRID("'columns': 3"))->flat.contents.sequences.items[0].data.frames[2].srcRect.x, 42);

    const char *wideMargin = GRID("'frameWidth': 8, 'rows': 1, 'margin': 8");
    assert_contains(problems_of_bank(wideMargin), "margin: warning: the last of its 7 columns lies in the far margin");
    assert_int_equal(flattened(wideMargin)->flat.contents.sequences.items[0].data.frameCount, 7);
    assert_string_equal(problems_of_bank(GRID("'columns': 3, 'frameWidth': 21, 'margin': 1")), "");
}

/* Frames that fill the canvas by their headers, with enough bytes for that to be possible. Drawing one would fail. */
static void write_undrawable_gif(const char *name, int frameCount)
{
    static const unsigned char START[] = "GIF89a\0\x08\0\x08\0\0\0";
    static const unsigned char PATCH[] = ",\0\0\0\0\0\x08\0\x08\0\x02";
    enum { BLOCK_BYTES = 5 * 256, FRAME_BYTES = sizeof PATCH - 1 + BLOCK_BYTES + 1 };
    size_t size = sizeof START + (size_t)frameCount * FRAME_BYTES;
    unsigned char *gif = fb_allocate(size, 1);
    defer(SDL_free, gif);
    SDL_memcpy(gif, START, sizeof START - 1);
    for (unsigned char *at = gif + sizeof START - 1; at < gif + size - 1; at += FRAME_BYTES) {
        SDL_memcpy(at, PATCH, sizeof PATCH - 1);
        SDL_memset(at + sizeof PATCH - 1, 0xFF, BLOCK_BYTES);
    }
    gif[size - 1] = ';';
    write_bytes(name, gif, size);
}

TEST(what_all_imports_would_draw_is_counted_before_any_is_drawn)
{
    write_undrawable_gif("a.gif", 30);
    write_bank("inner.json", "{'imports': ['a.gif']}");
    assert_string_equal(problems_of_bank("{'imports': ['a.gif', 'inner.json', {'path': 'a.gif', 'name': 'c'}]}"),
                        "bank.json: imports[2]: it passes the limit of 268435456 pixels in all its images\n");
    assert_contains(problems_of_bank("{'imports': ['a.gif']}"), "a.gif: whole file: frame 1: the file is damaged");
}
