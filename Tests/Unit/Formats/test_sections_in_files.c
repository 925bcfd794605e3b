/* Sections as banks give them, and as Aseprite's nested tags become them. */
#include "Support/aseprite_writer.h"
#include "Support/banks.h"

#include "Core/text_buffer.h"

static const char *frames_played(FB_AnimationSet *set, const char *name, int most)
{
    static char text[128];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    FB_Animator *animator = animator_playing(set, name);
    for (int i = 0; i < most && FB_IsAnimatorPlaying(animator, NULL); i++) {
        fb_append(&buffer, "%d", FB_GetAnimatorInfo(animator).frame);
        assert_ok(FB_StepAnimator(animator, 0.1));
    }
    return text;
}

#define WITH_SECTIONS(sections) BANK_OF_A("'frameCount': 5, 'loop': false, 'sections': " sections)

TEST(a_banks_sections_have_a_direction_a_repeat_and_sustain)
{
    FB_AnimationSet *set = set_of_bank(WITH_SECTIONS(
        "[{'from': 0, 'to': 1, 'direction': 'reverse', 'repeat': 2}, {'from': 2, 'to': 3, 'sustain': true}]"));
    assert_string_equal(frames_played(set, "a", 9), "101023232");
}

TEST(a_banks_bad_sections_are_listed_with_their_animation_and_place)
{
    assert_contains(problems_of_bank(WITH_SECTIONS("[{'from': 3, 'to': 5}]")), "\"a\"", "sections", "past the frames");
    assert_contains(problems_of_bank(WITH_SECTIONS("[{'from': 0, 'to': 2}, {'from': 1, 'to': 3}]")), "partly over");
    assert_contains(problems_of_bank(WITH_SECTIONS("[{'from': 1}]")), "sections[0].to");
    assert_contains(problems_of_bank(WITH_SECTIONS("{'from': 1, 'to': 2}")), "sections: warning: it must be a list");
    assert_contains(problems_of_bank(WITH_SECTIONS("[{'from': 1, 'to': 2, 'sustian': true}]")), "\"sustain\"");
    assert_contains(problems_of_bank(WITH_SECTIONS("[{'from': 1, 'to': 2, 'sustain': true, 'repeat': 2}]")),
                    "no effect");
    assert_contains(problems_of_bank(BANK_OF_A("'sections': [{'from': 1, 'to': 2, 'sustain': true}]")), "loop off");
}

TEST(trace_releases_seeks_a_time_and_goes_backwards)
{
    write_bank("bank.json", WITH_SECTIONS("[{'from': 1, 'to': 2, 'sustain': true}]"));
    Run run = run_flipbook("play a\nstep 0.3\nrelease\nstep 0.2\nshow\ntime 0.15\nspeed -1\nstep 0.1\nshow\n",
                           FB_LIST("trace", "bank.json"));
    assert_string_equal(run.out, "started a\nlooped a\nshowing a 3 playing\nshowing a 0 playing\n");
}

TEST(info_and_render_follow_the_route)
{
    write_bank("bank.json",
               WITH_SECTIONS("[{'from': 1, 'to': 3, 'repeat': 2}, {'from': 4, 'to': 4, 'sustain': true}]"));
    assert_contains(FLIPBOOK("info", "bank.json").out, "frames 1-3 x2", "sustains frame 4", "800 ms in all");
    assert_contains(FLIPBOOK("info", "bank.json", "--json").out, "\"sustain\": true", "\"length_ms\": 800");
    assert_int_equal(FLIPBOOK("render", "bank.json", "-o", "a.gif").status, 0);
    assert_near(FB_GetAnimationLength(set_from((FB_AnimationSetDef){ .file = "a.gif" }), "default"), 0.8);
}

static const char *write_tags(int frameCount, const AseTagDef *tags, int tagCount)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1 });
    for (int i = 0; i < tagCount; i++)
        ase_tag(ase, tags[i]);
    for (int i = 1; i < frameCount; i++)
        ase_frame(ase, 100);
    return save_ase(ase);
}

#define TAGS(...) (const AseTagDef[]){ __VA_ARGS__ }, (int)SDL_arraysize(((const AseTagDef[]){ __VA_ARGS__ }))
#define SET_OF_TAGS(frameCount, ...) set_from((FB_AnimationSetDef){ .file = write_tags(frameCount, TAGS(__VA_ARGS__)) })
#define assert_outer_plays(expected, frameCount, ...) \
    assert_string_equal(frames_played(SET_OF_TAGS(frameCount, __VA_ARGS__), "outer", 40), expected)

TEST(a_nested_tag_plays_inside_the_outer_one_and_by_itself)
{
    FB_AnimationSet *set = SET_OF_TAGS(7, { "ring", 3, 5, FB_FORWARD, 2 }, { "strike", 2, 6, FB_FORWARD, 1 });
    assert_string_equal(frames_played(set, "strike", 20), "01231234");
    assert_near(FB_GetAnimationLength(set, "strike"), 0.8);
    assert_string_equal(frames_played(set, "ring", 20), "012012");
}

TEST(nested_tags_play_as_they_do_in_aseprite)
{
    assert_outer_plays("032132132141231231230", 5, { "outer", 0, 4, FB_PINGPONG, 2 }, { "b", 1, 3, FB_REVERSE, 3 });
    assert_outer_plays("012343210", 5, { "outer", 0, 4, FB_PINGPONG, 2 }, { "b", 2, 4, FB_PINGPONG, 2 });
    assert_outer_plays("4323410123432", 5, { "outer", 0, 4, FB_PINGPONG_REVERSE, 2 }, { "b", 2, 4, FB_PINGPONG, 2 });
    assert_outer_plays("23432102343210", 5, { "outer", 0, 4, FB_REVERSE, 2 }, { "b", 2, 4, FB_PINGPONG_REVERSE, 2 });
    assert_outer_plays("012101210012101210", 3, { "outer", 0, 2, FB_FORWARD, 2 }, { "b", 0, 2, FB_PINGPONG, 4 });
}

TEST(a_mere_label_a_second_use_of_the_frames_and_a_tag_that_reaches_outside_change_nothing)
{
    assert_outer_plays("0123210", 4, { "outer", 0, 3, FB_PINGPONG, 2 }, { "label", 2, 3, FB_FORWARD, 0 });
    assert_outer_plays("012", 3, { "outer", 0, 2, FB_FORWARD, 1 }, { "close", 0, 2, FB_REVERSE, 1 });
    assert_outer_plays("012", 4, { "outer", 0, 2, FB_FORWARD, 1 }, { "next", 1, 3, FB_REVERSE, 2 });
    assert_string_equal(logged_text(), "");
}

TEST(of_two_nested_tags_that_cross_the_later_is_left_out_with_a_warning)
{
    assert_outer_plays("0121234", 5, { "outer", 0, 4, FB_FORWARD, 1 }, { "b", 1, 2, FB_FORWARD, 2 },
                       { "c", 2, 3, FB_FORWARD, 2 });
    assert_contains(logged_text(), "tag \"c\" does not play inside \"outer\"", "partly over");
}

TEST(a_nested_tag_whose_name_repeats_is_also_named_after_the_outer_one)
{
    const Bank *bank = must_import(write_tags(
        7, TAGS({ "north", 0, .to = 2 }, { "poke", 1, .to = 2 }, { "tip", 2, .to = 2 }, { "south", 3, .to = 6 },
                { "bow", 3, .to = 3 }, { "poke", 4, 6, .direction = FB_REVERSE }, { "tip", 6, .to = 6 })));
    assert_string_equal(imported_names(bank), "north poke tip south bow poke_2 tip_2 "
                                              "north/poke north/poke/tip south/poke south/poke/tip");
    assert_string_equal(imported_key(bank, "south/poke", "frameDurations"), "[0.1,0.1,0.1]");
    assert_string_equal(imported_key(bank, "south/poke", "direction"), "'reverse'");
    assert_contains(logged_text(), "used again");
}
