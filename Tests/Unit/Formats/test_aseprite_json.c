/* The JSON that Aseprite exports. It is written here with single quotes. */
#include "Core/text_buffer.h"
#include "Support/imported.h"

enum { JSON_CAPACITY = 4096, SHEET_CAPACITY = 64 };

static void write_picture(const char *name, const char *picture)
{
    uint32_t pixels[SHEET_CAPACITY];
    SDL_Point size = size_of_picture(picture);
    for (int i = 0; i < size.x * size.y; i++) {
        SDL_Color color = color_of_letter(picture[i + i / size.x]);
        pixels[i] = (uint32_t)color.a << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
    }
    write_png(name, size.x, size.y, pixels);
}

static const char *write_export(const char *name, const char *frames, const char *meta)
{
    char json[JSON_CAPACITY];
    SDL_snprintf(json, sizeof json, "{ 'frames': %s, 'meta': { %s } }", frames, meta);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return write_text(name, json);
}

/* Frames of one pixel, where frame N lasts N + 1 seconds. */
static const char *write_named_frames(const char *const *names, const char *meta)
{
    char text[JSON_CAPACITY];
    TextBuffer frames = fb_text_buffer(text, sizeof text);
    for (int i = 0; names[i]; i++)
        fb_append(&frames, "%c{ 'filename': '%s', 'frame': { 'x': 0, 'y': 0, 'w': 1, 'h': 1 }, 'duration': %d }",
                  i ? ',' : '[', names[i], (i + 1) * 1000);
    fb_append(&frames, "]");
    write_picture("hero.png", "R");
    return write_export("hero.json", text, meta);
}

static const char *picture_of_frame(const char *frame, const char *sheet)
{
    char frames[JSON_CAPACITY];
    SDL_snprintf(frames, sizeof frames, "[ { %s, 'duration': 100 } ]", frame);
    write_picture("hero.png", sheet);
    return imported_picture(must_import(write_export("hero.json", frames, "")), "default", 0);
}

static const char *seconds_of(const Bank *bank, const char *sequence)
{
    return imported_key(bank, sequence, "frameDurations");
}

TEST(a_hashs_order_is_the_frames_order)
{
    write_picture("hero.png", "RG");
    const Bank *bank =
        must_import(write_export("hero.json",
                                 "{ '9': { 'frame': { 'x': 1, 'y': 0, 'w': 1, 'h': 1 }, 'duration': 40 },"
                                 " '10': { 'frame': { 'x': 0, 'y': 0, 'w': 1, 'h': 1 } },"
                                 "  '2': { 'frame': { 'x': 1, 'y': 0, 'w': 1.0, 'h': '1' },"
                                 "         'duration': '65535', 'sourceSize': null } }",
                                 "'frameTags': []"));
    assert_string_equal(bank->kind, "Aseprite JSON");
    assert_string_equal(seconds_of(bank, "default"), "[0.04,0.1,65.535]");
    assert_string_equal(imported_picture(bank, "default", 0), "G");
    assert_string_equal(imported_picture(bank, "default", 1), "R");
}

TEST(exported_tags_have_a_direction_and_a_repeat_in_quotes)
{
    const Bank *bank = must_import(write_named_frames(
        FB_LIST("a", "a", "a"), "'frameTags': [ { 'name': 'fall', 'from': 0, 'to': 1, 'direction': 'pingpong' },"
                                "{ 'name': 'fall', 'from': 1, 'to': 2, 'direction': 'forward', 'repeat': '2' } ]"));
    assert_string_equal(imported_key(bank, "fall", "direction"), "'pingpong'");
    assert_string_equal(imported_key(bank, "fall", "loop"), "true");
    assert_string_equal(seconds_of(bank, "fall_2"), "[2,3]");
    assert_string_equal(imported_key(bank, "fall_2", "repeat"), "2");
    assert_string_equal(imported_key(bank, "fall_2", "loop"), "false");
}

TEST(inner_padding_is_stripped_and_a_trim_is_put_back)
{
    const char *sheet = "KKKKK/KKRGK/KKKKK";
    assert_string_equal(picture_of_frame("'frame': { 'x': 1, 'y': 0, 'w': 4, 'h': 3 }, 'trimmed': false,"
                                         "'spriteSourceSize': { 'x': 0, 'y': 0, 'w': 2, 'h': 1 },"
                                         "'sourceSize': { 'w': 2, 'h': 1 }",
                                         sheet),
                        "RG");
    assert_string_equal(picture_of_frame("'frame': { 'x': 1, 'y': 0, 'w': 4, 'h': 3 },"
                                         "'spriteSourceSize': { 'x': 1, 'y': 1, 'w': 2, 'h': 1 },"
                                         "'sourceSize': { 'w': 4, 'h': 2 }",
                                         sheet),
                        "..../.RG.");
}

TEST(a_cell_of_a_split_grid_is_a_whole_frame)
{
    assert_string_equal(picture_of_frame("'frame': { 'x': 0, 'y': 0, 'w': 2, 'h': 1 },"
                                         "'spriteSourceSize': { 'x': 6, 'y': 3, 'w': 2, 'h': 1 },"
                                         "'sourceSize': { 'w': 2, 'h': 1 }",
                                         "RG"),
                        "RG");
}

TEST(a_frame_that_a_packer_has_turned_comes_upright)
{
    assert_string_equal(picture_of_frame("'frame': { 'x': 0, 'y': 0, 'w': 2, 'h': 1 }, 'rotated': true", "R/G"), "RG");
}

TEST(the_sheet_is_found_whatever_meta_image_says)
{
    const char *frames = "[ { 'frame': { 'x': 0, 'y': 0, 'w': 1, 'h': 1 }, 'duration': 100 } ]";
    const char *const cases[][2] = { { "'image': 'C:\\\\art\\\\sheet.png'", "G" },
                                     { "'image': '/home/artist/sheet.png'", "G" },
                                     { "'image': 'assets\\/sheet.png'", "G" },
                                     { "'image': 'renamed.png'", "R" },
                                     { "", "R" } };
    assert_fails(try_import((FB_AnimationFile){ .path = write_export("hero.aseprite.json", frames, cases[0][0]) }),
                 "sheet.png", "hero.png");
    write_picture("hero.png", "R");
    write_picture("sheet.png", "G");
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        const Bank *bank = must_import(write_export("hero.aseprite.json", frames, cases[i][0]));
        assert_string_equal(imported_picture(bank, "default", 0), cases[i][1]);
    }
}

static const char MARKS[] =
    "'layers': [ { 'name': 'feet', 'cels': [ { 'frame': 2, 'data': 'step' }, { 'frame': 1, 'zIndex': 1 } ] } ],"
    "'slices': [ { 'name': 'hit', 'keys': [ { 'frame': 2, 'bounds': { 'x': 1, 'y': 2, 'w': 3, 'h': 4 } } ] },"
    "  { 'name': 'root', 'keys': [ { 'frame': 0, 'bounds': { 'x': 1, 'y': 1, 'w': 1, 'h': 1 },"
    "                                'pivot': { 'x': 2, 'y': 3 } } ] },"
    "  { 'name': 'socket:hat', 'keys': [ { 'frame': 0, 'bounds': { 'x': 0, 'y': 0, 'w': 2, 'h': 2 } } ] },"
    "  { 'name': 'hit without keys' } ]";

static const char *write_with_marks(const char *const *names, const char *tags)
{
    char meta[JSON_CAPACITY];
    SDL_snprintf(meta, sizeof meta, "'frameTags': [ %s ], %s", tags, MARKS);
    return write_named_frames(names, meta);
}

static void assert_kick_has_marks(const Bank *bank)
{
    assert_string_equal(imported_key(bank, "kick", "pivot"), "{'x':3,'y':4}");
    assert_string_equal(imported_key(bank, "kick", "sockets"), "{'hat':[{'x':1,'y':1}]}");
    assert_string_equal(imported_key(bank, "kick", "events"),
                        "[{'frame':1,'endFrame':1,'type':'hitbox','data':{'name':'hit','boxes':[{'x':1,'y':2,'w':3,"
                        "'h':4}]}},{'frame':1,'type':'step','data':{'layer':'feet'}}]");
}

static const char IDLE_AND_KICK[] = "{ 'name': 'idle', 'from': 0, 'to': 0 }, { 'name': 'kick', 'from': 1, 'to': 2 }";

TEST(exported_slices_and_cel_texts_come_through)
{
    assert_kick_has_marks(must_import(write_with_marks(FB_LIST("0", "1", "2"), IDLE_AND_KICK)));
}

TEST(a_tag_exported_alone_keeps_its_slices)
{
    const Bank *bank =
        must_import(write_with_marks(FB_LIST("hero #kick 0.aseprite", "hero #kick 1.aseprite"), IDLE_AND_KICK));
    assert_string_equal(imported_names(bank), "kick");
    assert_kick_has_marks(bank);
}

TEST(tags_exported_apart_may_overlap)
{
    const Bank *bank = must_import(
        write_with_marks(FB_LIST("h #all 0.ase", "h #all 1.ase", "h #all 2.ase", "h #kick 0.ase", "h #kick 1.ase"),
                         "{ 'name': 'all', 'from': 0, 'to': 2 }, { 'name': 'kick', 'from': 1, 'to': 2 }"));
    assert_string_equal(seconds_of(bank, "kick"), "[4,5]");
    assert_kick_has_marks(bank);
}

TEST(several_sprites_are_told_apart_by_tags_in_the_frame_names)
{
    const Bank *bank = must_import(write_named_frames(
        FB_LIST("Bat_Fly:0", "Bat_Fly:1", "Dust_:0", "Rat_Idle:0", "Rat_Run:0", "Rat_Run:1"),
        "'frameTags': [ { 'name': 'Bat_Fly', 'from': 0, 'to': 1 }, { 'name': 'Rat_Idle', 'from': 0, 'to': 0 },"
        "{ 'name': 'Rat_Run', 'from': 1, 'to': 2 } ]"));
    assert_string_equal(seconds_of(bank, "Bat_Fly"), "[1,2]");
    assert_string_equal(seconds_of(bank, "Rat_Idle"), "[4]");
    assert_string_equal(seconds_of(bank, "Rat_Run"), "[5,6]");
}

TEST(several_sprites_are_told_apart_by_their_titles_and_lose_their_slices)
{
    const Bank *bank = must_import(write_with_marks(
        FB_LIST("bat 0.ase", "bat 1.ase", "cat 0.ase", "cat 1.ase", "rat 0.ase", "rat 1.ase", "rock.ase"),
        "{ 'name': 'fly', 'from': 0, 'to': 1 }, { 'name': 'sit', 'from': 0, 'to': 0 },"
        "{ 'name': 'purr', 'from': 1, 'to': 1 }, { 'name': 'run', 'from': 0, 'to': 1 }"));
    assert_string_equal(seconds_of(bank, "fly"), "[1,2]");
    assert_string_equal(seconds_of(bank, "sit"), "[3]");
    assert_string_equal(seconds_of(bank, "purr"), "[4]");
    assert_string_equal(seconds_of(bank, "run"), "[5,6]");
    assert_string_equal(imported_key(bank, "fly", "pivot"), "");
    assert_contains(logged_text(), "several sprites", "left out");
}

TEST(one_sprite_whose_frames_are_named_for_nested_tags_is_read_as_it_stands)
{
    const Bank *bank = must_import(write_named_frames(
        FB_LIST("idle 0", "kick 0", "kick 1"),
        "'frameTags': [ { 'name': 'all', 'from': 0, 'to': 2 }, { 'name': 'idle', 'from': 0, 'to': 0 },"
        "{ 'name': 'kick', 'from': 1, 'to': 2 } ]"));
    assert_string_equal(seconds_of(bank, "all"), "[1,2,3]");
    assert_string_equal(seconds_of(bank, "kick"), "[2,3]");
}

TEST(layers_exported_apart_are_not_taken_for_sprites)
{
    const Bank *bank = must_import(write_named_frames(
        FB_LIST("h (body) 0.ase", "h (body) 1.ase", "h (hat) 0.ase", "h (hat) 1.ase"),
        "'frameTags': [ { 'name': 'all', 'from': 0, 'to': 1 }, { 'name': 'idle', 'from': 0, 'to': 0 } ]"));
    assert_string_equal(seconds_of(bank, "idle"), "[1]");
    assert_contains(logged_text(), "Split Layers");
}

TEST(faults_in_an_export_are_named_with_their_place)
{
    const char *const cases[][3] = {
        { "[]", "'frameTags': []", "no frames" },
        { "7", "'frameTags': []", "frames" },
        { "{ 'a': { 'duration': 1 } }", "'frameTags': []", "frames.a.frame" },
        { "[ { 'frame': { 'w': -1, 'h': 1 }, 'duration': 1 } ]", "", "frames[0].frame.w" },
        { "[ { 'frame': { 'w': 1, 'h': 1 }, 'duration': -1 } ]", "", "frames[0].duration" },
        { "[]", "'frameTags': [ { 'from': 2, 'to': 1 } ]", "meta.frameTags[0].to" },
        { "[]", "'frameTags': [ { 'from': 0, 'to': 0, 'direction': 'up' } ]", "meta.frameTags[0].direction" },
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++)
        assert_fails(try_import((FB_AnimationFile){ .path = write_export("hero.json", cases[i][0], cases[i][1]) }),
                     cases[i][2]);
}
