/* Aseprite's export options, and the patterns of names that artists choose. */
#include "Core/text_buffer.h"
#include "Support/artwork.h"
#include "Support/failing_allocations.h"

#include <string.h>

#define TAG(name, from, to) "{'name': '" name "', 'from': " #from ", 'to': " #to "}"
#define TAGS(...) "'frameTags': [" __VA_ARGS__ "]"
#define REST_AND_RUN TAGS(TAG("rest", 0, 0) "," TAG("run", 1, 2))
#define LAYER(name) "{'name': '" name "', 'opacity': 255}"
#define BODY_AND_HAT ", 'layers': [" LAYER("body") "," LAYER("hat") "]"

/* Each frame is "PICTURE name": two pixels, and what it is called. */
static void write_export(const char *const *frames, const char *meta)
{
    char json[4096];
    char picture[64] = "";
    TextBuffer text = fb_text_buffer(json, sizeof json);
    fb_append(&text, "{'frames': [");
    for (int i = 0; frames[i]; i++) {
        fb_append(&text, "%s{'filename': '%s', 'frame': {'x': %d, 'y': 0, 'w': 2, 'h': 1}, 'duration': 50}",
                  i ? "," : "", frames[i] + 3, i * 2);
        strncat(picture, frames[i], 2);
    }
    fb_append(&text, "], 'meta': {'app': 'https://www.aseprite.org/', %s}}", meta);
    write_picture("hero.png", picture);
    write_bank("hero.json", json);
}

static const char *shown(const char *const *frames, const char *meta)
{
    write_export(frames, meta);
    return frames_of(artwork("hero.json"));
}

#define SHOWN(meta, ...) shown(FB_LIST(__VA_ARGS__), meta)

static const char LAYERED[] = "rest: RW; run: GK BW";

TEST(split_layers_are_drawn_together_whatever_the_pattern_of_names)
{
    const char *const patterns[][6] = {
        { "h (body) 0.ase", "h (body) 1.ase", "h (body) 2.ase", "h (hat) 0.ase", "h (hat) 1.ase", "h (hat) 2.ase" },
        { "rest-body-0", "run-body-1", "run-body-2", "rest-hat-0", "run-hat-1", "run-hat-2" },
        { "body_rest_01", "body_run_01", "body_run_02", "hat_rest_01", "hat_run_01", "hat_run_02" },
        { "h/rest/0/body", "h/run/1/body", "h/run/2/body", "h/rest/0/hat", "h/run/1/hat", "h/run/2/hat" },
        { "body0.png", "body1.png", "body2.png", "hat0.png", "hat1.png", "hat2.png" },
        { "body 0", "body 0", "body 1", "hat 0", "hat 0", "hat 1" },
        { "hat body", "hat body", "hat body", "hat hat", "hat hat", "hat hat" },
    };
    for (size_t i = 0; i < SDL_arraysize(patterns); i++) {
        char frames[6][32];
        for (int frame = 0; frame < 6; frame++)
            SDL_snprintf(frames[frame], sizeof *frames, "%.2s %s", &"RRGGBB.W.K.W"[frame + frame], patterns[i][frame]);
        assert_string_equal(
            SHOWN(REST_AND_RUN BODY_AND_HAT, frames[0], frames[1], frames[2], frames[3], frames[4], frames[5]),
            LAYERED);
    }
    assert_string_equal(logged_text(), "");
}

TEST(split_layers_come_with_split_tags_and_ignore_empty)
{
    assert_string_equal(SHOWN(REST_AND_RUN BODY_AND_HAT, "RR h (body) #rest.ase", ".W h (hat) #rest.ase",
                              "GG h (body) #run 0.ase", "BB h (body) #run 1.ase", ".K h (hat) #run 0.ase",
                              ".W h (hat) #run 1.ase"),
                        LAYERED);
    assert_string_equal(SHOWN(REST_AND_RUN BODY_AND_HAT, "BB h (body) 2.ase", ".W h (hat) 0.ase", ".K h (hat) 1.ase",
                              ".W h (hat) 2.ase"),
                        "rest: .W; run: .K BW");
    assert_string_equal(SHOWN(REST_AND_RUN BODY_AND_HAT, "BB run body 1", ".W rest hat 0", ".K run hat 0"),
                        "rest: .W; run: .K BB");
    assert_string_equal(logged_text(), "");
}

TEST(layers_of_one_name_in_two_groups_are_both_drawn)
{
    const char *meta = TAGS(TAG("a", 0, 1)) ", 'layers': [" LAYER(
        "body") ", {'name': 'left'}, {'name': 'arm', 'group': 'left', 'opacity': 255},"
                "{'name': 'right'}, {'name': 'arm', 'group': 'right', 'opacity': 255}]";
    assert_string_equal(SHOWN(meta, "RR h--body-0", "GG h--body-1", "W. h-left-arm-0", ".. h-left-arm-1",
                              ".. h-right-arm-0", ".K h-right-arm-1"),
                        "a: WR GK");
    assert_string_equal(SHOWN(meta, "RR h (body) 0.ase", "GG h (body) 1.ase", "W. h (arm) 0.ase", ".. h (arm) 1.ase",
                              ".. h (arm) 0.ase", ".K h (arm) 1.ase"),
                        "a: WR GK");
}

TEST(a_split_layer_has_its_blend_mode_and_can_be_chosen)
{
    const char *meta = "'layers': [" LAYER(
        "body") ", {'name': 'shade', 'blendMode': 'multiply', 'cels': [{'frame': 0, 'zIndex': -1}]}]";
    assert_string_equal(SHOWN(meta, "RW h (body).ase", "GG h (shade).ase"), "default: KG");
    assert_contains(logged_text(), "z-index", "\"shade\"");
    assert_string_equal(frames_of(try_artwork((FB_AnimationFile){ .path = "hero.json", .layers = FB_LIST("body") })),
                        "default: RW");
    assert_fails(try_artwork((FB_AnimationFile){ .path = "hero.json", .layers = FB_LIST("bodi") }),
                 "did you mean \"body\"");
    write_picture("hero.png", "RW");
    assert_fails(try_artwork((FB_AnimationFile){ .path = "hero.json" }), "\"h (shade).ase\" lies outside the image");
}

TEST(layers_that_are_only_guessed_at_are_warned_of)
{
    assert_string_equal(SHOWN(REST_AND_RUN BODY_AND_HAT, "RR 0", "GG 1", "BB 2", ".W 0", ".K 1", ".W 2"), LAYERED);
    assert_contains(logged_text(), "seems to be exported with Split Layers");
}

TEST(layers_that_cannot_be_told_are_warned_of)
{
    SHOWN(REST_AND_RUN, "RR rest-a-0", "GG run-a-1", "BB run-a-2", ".W rest-b-0", ".K run-b-1", ".W run-b-2");
    assert_contains(logged_text(), "\"rest-b-0\"", "Split Layers", "Layers ticked");
    SHOWN(REST_AND_RUN, "RR a0", "GG a1", "BB a2", ".W b0", ".K b1", ".W b2");
    assert_contains(logged_text(), "do not show where the tags lie");
    SHOWN(REST_AND_RUN BODY_AND_HAT, "RR body", "GG body", "BB body", ".W hat");
    assert_contains(logged_text(), "the names do not say which", "Ignore Empty");
}

TEST(titles_and_tags_that_are_named_like_layers_are_not_drawn_together)
{
    assert_string_equal(SHOWN(TAGS("") BODY_AND_HAT, "RR body 0.ase", "GG hat 0.ase"),
                        "default: RR GG; body: RR; hat: GG");
    assert_string_equal(SHOWN(TAGS(TAG("body", 0, 0) "," TAG("hat", 1, 1)) BODY_AND_HAT, "RR body 0", "GG hat 0"),
                        "body: RR; hat: GG");
    assert_string_equal(logged_text(), "");
}

#define BLINK_AND_RUN TAGS(TAG("blink", 0, 2) "," TAG("run", 3, 4))

TEST(tags_keep_their_frames_when_empty_ones_were_dropped)
{
    const char *expected = "blink: RR .. GG; run: BB WW";
    assert_string_equal(SHOWN(BLINK_AND_RUN, "RR h 0.ase", "GG h 2.ase", "BB h 3.ase", "WW h 4.ase"), expected);
    assert_contains(logged_text(), "Ignore Empty dropped 1 frame of \"blink\"");
    assert_string_equal(SHOWN(BLINK_AND_RUN, "RR h1", "GG h3", "BB h4", "WW h5"), expected);
    assert_string_equal(
        SHOWN(BLINK_AND_RUN, "RR h #blink 0.ase", "GG h #blink 2.ase", "BB h #run 0.ase", "WW h #run 1.ase"), expected);
    assert_string_equal(SHOWN(BLINK_AND_RUN, "RR blink--0", "GG blink--2", "WW run--4"), "blink: RR .. GG; run: .. WW");
    assert_string_equal(SHOWN(BLINK_AND_RUN, "GG h 2.ase", "BB h 3.ase", "WW h 4.ase"), "blink: .. .. GG; run: BB WW");
    assert_string_equal(
        SHOWN(TAGS(TAG("a", 0, 2) "," TAG("b", 0, 1)), "RR x 0.ase", "GG x 2.ase", "BB y 0.ase", "WW y 1.ase"),
        "a: RR .. GG; b: BB WW");
    assert_string_equal(SHOWN(TAGS(""), "RR h 0.ase", "GG h 2.ase"), "default: RR GG");
}

TEST(split_tags_need_not_be_in_the_names_and_a_lone_layers_number_is_no_frames)
{
    const char *meta = TAGS(TAG("rest", 1, 1) "," TAG("run", 3, 4)) ", 'layers': [" LAYER("Layer 1") "]";
    assert_string_equal(SHOWN(meta, "RR 0", "GG 0", "BB 1"), "rest: RR; run: GG BB");
    assert_string_equal(SHOWN(meta, "RR rest/0/Layer 1", "GG run/0/Layer 1", "BB run/1/Layer 1"),
                        "rest: RR; run: GG BB");
    assert_string_equal(logged_text(), "");
}

TEST(versions_that_renumbered_their_tags_are_taken_at_their_word)
{
    assert_string_equal(
        SHOWN("'version': '1.2.25-x64', " TAGS(TAG("blink", 0, 1) "," TAG("gone", 2, 1) "," TAG("run", 2, 3)),
              "RR h 0.ase", "GG h 2.ase", "BB h 4.ase", "WW h 5.ase"),
        "blink: RR GG; run: BB WW");
    assert_contains(logged_text(), "all the frames of \"gone\"");
}

TEST(a_tag_inside_another_plays_inside_it_however_they_were_exported)
{
    const char *meta = TAGS(TAG("all", 0, 2) ", {'name': 'in', 'from': 1, 'to': 1, 'repeat': '3'}");
    const char *const *exports[] = {
        FB_LIST("RR all 0", "GG in 0", "BB all 2"),
        FB_LIST("RR h #all 0.ase", "GG h #all 1.ase", "BB h #all 2.ase", "GG h #in.ase"),
    };
    for (size_t i = 0; i < SDL_arraysize(exports); i++) {
        assert_string_equal(shown(exports[i], meta), "all: RR GG BB; in: GG");
        assert_contains(imported_key(must_import(scratch_path("hero.json")), "all", "sections"), "'repeat':3");
    }
}

TEST(a_sheet_without_tags_is_grouped_by_its_names_and_keeps_default)
{
    assert_string_equal(SHOWN(TAGS(""), "RR bat 0.ase", "GG bat 1.ase", "BB rock.ase"),
                        "default: RR GG BB; bat: RR GG; rock: BB");
    assert_string_equal(SHOWN(TAGS(""), "RR run_0", "GG _1", "BB jump_2", "WW run_3"),
                        "default: RR GG BB WW; run: RR WW; jump: BB");
    assert_string_equal(SHOWN(TAGS(""), "RR h #hit1.ase", "GG h #hit2.ase"),
                        "default: RR GG; h #hit1: RR; h #hit2: GG");
}

TEST(a_sprite_without_tags_among_others_is_named_by_its_title)
{
    assert_string_equal(SHOWN(REST_AND_RUN, "RR heroine_rest:0", "GG heroine_run:0", "BB heroine_run:1",
                              "KK heroine_:3", "WW hero_:0", "RR hero_:1"),
                        "rest: RR; run: GG BB; hero: WW RR");
    assert_string_equal(SHOWN(REST_AND_RUN, "RR h 0.ase", "GG h 1.ase", "BB h 2.ase", "WW rock.ase"),
                        "rest: RR; run: GG BB; rock: WW");
}

TEST(numbers_that_count_within_each_tag_show_that_frames_were_dropped)
{
    const char *meta = TAGS(TAG("rest", 0, 1) "," TAG("run", 3, 5));
    assert_string_equal(SHOWN(meta, "RR h_0", "GG h_1", "KK h_2", "BB h_0", "WW h_1", "RR h_2"),
                        "rest: RR GG; run: BB WW RR");
    assert_string_equal(logged_text(), "");
    SHOWN(meta, "RR h_0", "GG h_1", "KK h_2", "BB h_0", "RR h_2", "KK h_6");
    assert_contains(logged_text(), "do not show where the tags lie", "Ignore Empty");
}

TEST(a_still_that_may_have_taken_the_next_sprites_tag_is_warned_of)
{
    SHOWN(REST_AND_RUN, "WW rock.ase", "RR h 0.ase", "GG h 1.ase", "BB h 2.ase");
    assert_contains(logged_text(), "whose each tag is");
}

TEST(tags_that_may_be_another_sprites_are_warned_of)
{
    assert_string_equal(SHOWN(TAGS(TAG("a", 0, 1)), "RR x 0.ase", "GG x 1.ase", "BB y 0.ase", "WW y 1.ase"),
                        "a: RR GG; y: BB WW");
    assert_contains(logged_text(), "whose each tag is", "Split Tags");
    SHOWN(TAGS(TAG("a", 0, 2)), "RR x 1.ase", "BB y 0.ase", "WW y 1.ase");
    assert_contains(logged_text(), "do not show where the tags lie");
}

TEST(a_frame_of_no_size_is_blank_and_a_note_may_have_line_breaks)
{
    write_picture("hero.png", "R");
    const char *start =
        "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 0, 'h': 0}, 'sourceSize': {'w': 2, 'h': 1}, 'duration': 1}],"
        "'meta': {'app': 'http://www.aseprite.org/', 'layers': [{'cels': [{'frame': 0, 'data': 'a\n\tb'}]}]";
    char json[512];
    SDL_snprintf(json, sizeof json, "%s}}", start);
    assert_contains(imported_key(must_import(write_bank("hero.json", json)), "default", "events"), "'a\\n\\tb'");
    assert_string_equal(frames_of(artwork("hero.json")), "default: ..");
    SDL_snprintf(json, sizeof json, "%s,\n oops}}", start);
    assert_fails(try_import((FB_AnimationFile){ .path = write_bank("hero.json", json) }), "line 3");
}

static void load_hero(void)
{
    FB_AnimationSet *set = empty_set();
    INSIST(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "hero.json" }));
    observe("%s", frames_of(set));
}

TEST(memory_runs_out_in_split_layers_and_dropped_frames)
{
    write_export(FB_LIST("RR run-body-0", ".W run-hat-0"), TAGS(TAG("run", 0, 1) "," TAG("\n", 2, 2)) BODY_AND_HAT);
    run_short_of_memory(load_hero);
}
