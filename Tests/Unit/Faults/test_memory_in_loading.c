/* Each allocation fails in turn while a file of each kind is loaded. */
#include "Animation/Set/set.h"
#include "Support/aseprite_writer.h"
#include "Support/description.h"
#include "Support/drawn_sheets.h"
#include "Support/failing_allocations.h"
#include "Unit/Faults/samples.h"

#include <SDL_image.h>

#define RECT(x) "{'x': " #x ", 'y': 0, 'w': 1, 'h': 1}"

static FB_AnimationSetDef setDef;
static FB_AnimationFile file;

static void observe_source(const Source *source)
{
    observe("%s, %d files watched", source->bankId ? source->bankId : "no id", source->watched.count);
    for (int i = 0; i < source->animations.count; i++) {
        const FB_AnimationData *data = &source->animations.items[i];
        for (const FB_FrameEvent *event = data->events; event < data->events + data->eventCount; event++) {
            observe("%g wide, %s", event->box.w, event->effect ? event->effect : "no effect");
            for (int value = 0; value < event->dataCount; value++)
                observe("%s", event->data[value].text ? event->data[value].text : "a number");
        }
    }
}

static void load_file(void)
{
    FB_AnimationSet *set = NULL;
    INSIST(set = FB_CreateAnimationSet(&setDef));
    use_small_pages(set->store);
    INSIST(FB_AddAnimationFile(set, &file));
    INSIST(FB_CheckAnimationSet(set));
    observe("%s", description_of_set(set));
    observe_source(set->sources.items[0]);

    FB_Animator *animator = FB_CreateAnimator(set);
    char explanation[1024];
    assert_ok(FB_ExplainAnimator(animator, explanation, sizeof explanation));
    observe("%s", explanation);
    FB_DestroyAnimator(animator);
    ENDURE(FB_DestroyAnimationSet(set));
}

static void fail_in_loading(FB_AnimationFile wanted, FB_AssetReader reader)
{
    setDef = (FB_AnimationSetDef){ .assetRoot = reader.Open ? NULL : scratch_folder(), .assetReader = reader };
    file = wanted;
    run_short_of_memory(load_file);
}

#define FAIL_IN_LOADING(...) fail_in_loading((FB_AnimationFile){ .path = __VA_ARGS__ }, (FB_AssetReader){ 0 })

static void fail_in_loading_json(const char *json)
{
    write_picture("sheet.png", "RGBW");
    FAIL_IN_LOADING(write_bank("sheet.json", json));
}

TEST(memory_runs_out_in_a_bank_with_imports)
{
    write_linking_bank();
    FAIL_IN_LOADING("banks/BANK.json");
}

TEST(memory_runs_out_in_a_bank_with_every_kind_of_key)
{
    fail_in_loading_json("{'bankId': 'all', 'x': 0.1, // a comment\n"
                         "'spritesheets': [{'id': 's', 'path': 'sheet.png', 'columns': '4'}], 'defaultAnimation': 'a', "
                         "'sequences': [{'name': 'a', 'spritesheetId': 's', 'cells': [1], 'lopp': 1, 'lopp': 2, "
                         "'facing': 'up', 'variants': [{'facing': 'left', 'frames': [{'path': 'sheet.png'}]}], "
                         "'sockets': {'hand': [[1, 1]]}, 'events': [{'type': 'hitbox', 'data': {'boxes': [{}], "
                         "'tags': ['heavy']}}]}]}");
}

TEST(memory_runs_out_in_a_bank_with_hurtboxes_motion_and_borrowed_frames)
{
    fail_in_loading_json("{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'columns': 4}], 'pivot': 'bottom', "
                         "'defaultAnimation': 'b', 'sequences': [{'name': 'a', 'spritesheetId': 's', 'cells': [1, 2], "
                         "'sockets': {'hand': [[1, 1], [0, 1]]}, 'motion': [[1, 0], [2, 0]], "
                         "'hurtboxes': {'head': {'boxes': [{'w': 1, 'h': 1}, {'w': 2, 'h': 1}]}}, 'events': [{}]}, "
                         "{'name': 'b', 'from': 'a', 'cells': [1, 0], 'keepEvents': true, 'facing': 'right', "
                         "'frameDurations': [1, 0], 'hurtboxes': {'leg': {'width': 1, 'height': 1}}, "
                         "'variants': [{'from': 'a', 'facing': 'up'}]}]}");
}

TEST(memory_runs_out_in_a_bank_of_the_olympe_editor)
{
    fail_in_loading_json("{'schema_version': 2, 'type': 'AnimationBank', 'spritesheets': [{'id': 's', 'path': "
                         "'sheet.png', 'frameWidth': 1, 'frameHeight': 1, 'hotspot': {'x': 1}}], 'sequences': "
                         "[{'name': 'a', 'spritesheetId': 's', 'frames': {'start': 2, 'count': 2}}]}");
}

TEST(memory_runs_out_in_a_bank_of_version_1)
{
    fail_in_loading_json("{'bankName': 'z', 'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 1, "
                         "'frameHeight': 1}], 'animations': [{'name': 'a', 'spritesheetId': 's', 'startFrame': 1, "
                         "'endFrame': 2, 'framerate': 6, 'looping': false, 'events': [{'frame': 1}]}]}");
}

TEST(memory_runs_out_in_a_bank_of_the_oldest_shape)
{
    fail_in_loading_json("{'frameWidth': 1, 'frameHeight': 1, 'animations': {'a': {'spritesheet': 'sheet.png', "
                         "'frames': [{'srcRect': " RECT(1) ", 'hotSpot': {'x': 2}, 'event': 'step'}]}}}");
}

TEST(memory_runs_out_in_a_bank_of_the_websites_shape)
{
    fail_in_loading_json("{'id': 'w', 'spritesheetPath': 'sheet.png', 'frameWidth': 1, 'frameHeight': 1, 'animations': "
                         "[{'name': 'a', 'frameRange': {'start': 1, 'end': 2, 'frameDuration': 0.5}}, "
                         "{'name': 'b', 'frames': [{'events': ['left']}]}]}");
}

TEST(memory_runs_out_in_nested_tags)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1 });
    ase_tag(ase, (AseTagDef){ "outer", 0, .to = 1 });
    ase_tag(ase, (AseTagDef){ "inner", 0, 0, .repeat = 2 });
    ase_tag(ase, (AseTagDef){ "inner", 1, .to = 1 });
    ase_frame(ase, 100);
    FAIL_IN_LOADING(save_ase(ase));
}

TEST(memory_runs_out_in_a_simple_graph)
{
    write_picture("art/a.png", "R");
    write_picture("art/b.png", "G");
    fail_in_loading_json("{'animationBankPath': 'art', 'states': ['a', 'b'], 'transitions': {'a': ['b']}}");
}

TEST(memory_runs_out_in_a_graph_with_parameters)
{
    write_picture("art/a.png", "R");
    fail_in_loading_json("{'bankRef': 'art', 'parameters': {'mood': 'calm'}, 'states': ['a', {'name': 'B', "
                         "'animationName': 'a'}], 'transitions': [{'fromState': 'ANY', 'toState': 'B', 'conditions': "
                         "[{'parameter': 'mood', 'op': 'Equal', 'value': 'wild'}]}]}");
}

TEST(memory_runs_out_in_an_anim_file_in_utf_16)
{
    write_picture("walk.png", "RG");
    FAIL_IN_LOADING(write_bytes("walk.anim", u"\uFEFF1,0,1,1\n0,0,1,1", 32));
}

TEST(memory_runs_out_in_aseprites_json)
{
    fail_in_loading_json("{'frames': {'0': {'frame': " RECT(
        1) ", 'duration': 50}}, 'meta': {'frameTags': [{'name': "
           "'a', 'from': 0, 'to': 0}], 'layers': [{'name': 'feet', 'cels': [{'frame': 0, 'data': "
           "'step'}]}], 'slices': [{'name': 'hit', 'keys': [{'frame': 0, 'bounds': " RECT(0) "}]}]}}");
}

TEST(memory_runs_out_in_an_aseprite_file)
{
    FAIL_IN_LOADING(write_aseprite_file(), .layers = FB_LIST("all", "floor"));
}

TEST(memory_runs_out_in_texture_packers_hash)
{
    fail_in_loading_json("{'frames': {'a1.png': {'frame': " RECT(1) ", 'rotated': true, 'spriteSourceSize': " RECT(
        1) ", 'sourceSize': {'w': 2, 'h': 1}, 'pivot': {'x': 0, 'y': 1}}}, 'meta': {'image': "
           "'C:/Art/sheet.png'}}");
}

TEST(memory_runs_out_in_texture_packers_array)
{
    fail_in_loading_json(
        "{'frames': [{'filename': 'a2', 'frame': " RECT(0) "}, "
                                                           "{'filename': 'a1', 'frame': " RECT(1) "}]}");
}

TEST(memory_runs_out_in_phasers_textures)
{
    fail_in_loading_json("{'textures': [{'image': 'sheet.png', 'frames': [{'filename': 'a', 'frame': " RECT(2) "}]}]}");
}

TEST(memory_runs_out_in_pixis_linked_packs)
{
    write_bank("more.json", "{'frames': {'b': {'frame': " RECT(0) "}}, 'meta': {'image': 'more.png'}}");
    write_picture("more.png", "K");
    fail_in_loading_json("{'frames': {'a': {'frame': " RECT(0) "}}, 'animations': {'ab': ['a', 'b']}, "
                                                               "'meta': {'related_multi_packs': ['more.json']}}");
}

TEST(memory_runs_out_in_a_gif)
{
    FAIL_IN_LOADING(write_gif("spin.gif"));
}

TEST(memory_runs_out_in_a_folder)
{
    write_picture("art/walk_10.png", "R");
    write_picture("art/walk_9.png", "GG");
    write_picture("art/jump/1.png", "W");
    FAIL_IN_LOADING("art");
}

TEST(memory_runs_out_in_a_bare_sheet)
{
    FAIL_IN_LOADING(write_picture("strip.png", ".RR..GG..BB....."));
    FAIL_IN_LOADING("strip.png", .frameSize = { 8, 1 });
    FAIL_IN_LOADING(write_picture("packed.png", "BRRBG/BBBBB"), .cut = FB_CUT_PICTURES, .colorKey = 0x0000FF);
}

TEST(memory_runs_out_in_a_folder_of_strips)
{
    write_strip("art/run_left.png", 12, 12, 3);
    write_strip("art/run_up (12x12).png", 12, 12, 3);
    FAIL_IN_LOADING("art", .joinFacings = true, .colorKey = 0xFF00FF);
}

static void load_image(void)
{
    /* SDL_image 2.6 leaks a GIF's picture when it has no memory for its list of them. */
    if (strstr(file.path, ".gif"))
        excuse_leaks();
    FB_AnimationSet *set = FB_CreateAnimationSet(NULL);
    use_small_pages(set->store);
    INSIST(FB_AddAnimation(set, &(FB_AnimationData){ .name = "a", .sheet = file.path }));
    observe("%s", frames_of(set));
    FB_DestroyAnimationSet(set);
}

TEST(memory_runs_out_in_each_kind_of_image)
{
    static const char TGA[] = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0\0\0\xFF";
    static const char QOI[] = "qoif\0\0\0\1\0\0\0\1\3\0\xFE\xFF\0\0\0\0\0\0\0\0\0\1";
    static const char WEBP[] = "RIFF\x1A\0\0\0WEBPVP8L\x0D\0\0\0\x2F\0\0\0\x10\x07\x10\x11\x11\x88\x88\xFE\x07\0";
    write_picture("a.png", "RG");
    assert_int_equal(SDL_SaveBMP(read_image("a.png"), scratch_path("a.bmp")), 0);
    assert_int_equal(IMG_SaveJPG(read_image("a.png"), scratch_path("a.jpg"), 90), 0);
    const char *const *paths = FB_LIST(
        scratch_path("a.bmp"), scratch_path("a.jpg"), write_gif("a.gif"), write_bytes("a.tga", TGA, sizeof TGA - 1),
        write_bytes("a.qoi", QOI, sizeof QOI - 1), write_bytes("a.webp", WEBP, sizeof WEBP - 1));
    for (; *paths; paths++) {
        file.path = *paths;
        run_short_of_memory(load_image);
    }
}

/* As a game's reader would, it returns NULL when SDL has no memory for the stream. */
static SDL_RWops *open_from_scratch(const char *path, void *folder)
{
    char whole[1024];
    SDL_snprintf(whole, sizeof whole, "%s/%s", (const char *)folder, path);
    return SDL_RWFromFile(whole, "rb");
}

TEST(memory_runs_out_through_an_asset_reader)
{
    write_picture("walk.png", "RG");
    write_text("walk.anim", "1,0,1,1");
    write_sound("step.wav");
    write_bank("Banks/bank.json", "{'imports': ['walk.anim'], 'sequences': [{'name': 'default', 'events': "
                                  "[{'type': 'sound', 'data': {'soundPath': 'step.wav'}}]}]}");
    fail_in_loading((FB_AnimationFile){ .path = "Banks/bank.json" },
                    (FB_AssetReader){ open_from_scratch, (void *)scratch_folder() });
}
