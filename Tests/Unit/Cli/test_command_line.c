/* The flipbook command: its arguments, `info` and `trace`. The tests of banks cover `check`. */
#include "Cli/command.h"
#include "Support/banks.h"

#define HERO                                                                                                          \
    "{" SHEET ", 'bankId': 'hero', 'defaultAnimation': 'idle', 'sequences': [{'name': 'idle', 'spritesheetId': 's', " \
    "'frameCount': 2}, "                                                                                              \
    "{'name': 'big jab', 'spritesheetId': 's', 'frameCount': 2, 'frameDurations': [0.07, 0.2], 'speed': 2, 'loop': "  \
    "false, 'animsToBlock': ['idle'], 'events': [{'type': 'whoosh'}, {'frame': 1, 'endFrame': 1, 'type': "            \
    "'armour'}]}]}"

static void assert_bad_usage(Run run, const char *message)
{
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_contains(run.err, message);
}

static Run trace(const char *json, const char *script)
{
    write_bank("bank.json", json);
    return run_flipbook(script, FB_LIST("trace", "bank.json"));
}

TEST(help_goes_to_standard_output_for_the_program_and_for_each_command)
{
    assert_contains(FLIPBOOK("--help").out, "info", "check", "trace", "Exit status");
    assert_string_equal(FLIPBOOK("--version").out, "flipbook " FB_VERSION "\n");
    for (const char *const *name = FB_LIST("info", "check", "trace"); *name; name++) {
        Run run = FLIPBOOK(*name, "--help");
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "Usage: flipbook ", *name, "--assets FOLDER");
        assert_string_equal(FLIPBOOK("help", *name).out, run.out);
    }
}

TEST(bad_usage_is_status_2_and_bad_input_status_1)
{
    assert_bad_usage(run_flipbook("", (const char *[]){ NULL }), "Usage: flipbook COMMAND");
    assert_bad_usage(FLIPBOOK("inof"), "did you mean \"info\"");
    assert_bad_usage(FLIPBOOK("info"), "an argument is missing");
    assert_bad_usage(FLIPBOOK("info", "a", "b"), "\"b\" is one argument too many");
    assert_bad_usage(FLIPBOOK("info", "a", "--jsno"), "did you mean \"--json\"");
    assert_bad_usage(FLIPBOOK("info", "a", "--json=yes"), "takes no value");
    assert_bad_usage(FLIPBOOK("info", "a", "--layers"), "needs a value");
    assert_bad_usage(FLIPBOOK("info", "a", "--frame-size", "8"), "such as 32x48");

    for (const char *const *name = FB_LIST("info", "check", "trace"); *name; name++)
        assert_int_equal(FLIPBOOK(*name, "gone.json").status, 1);
    assert_contains(FLIPBOOK("info", "--", "--json").err, "\"--json\" was not found");
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    FILE *readOnly = fopen(write_text("out", ""), "r");
    FILE *err = fopen(scratch_path("err"), "w");
    assert_int_equal(fb_run_command_line(1, FB_LIST("--version"), (Streams){ stdin, readOnly, err }), 1);
    fclose(readOnly);
    fclose(err);
    assert_contains(text_of_file(scratch_path("err")), "cannot write the output");
}

TEST(info_lists_the_animations_as_a_table_or_as_json)
{
    write_bank("bank.json", HERO);
    assert_string_equal(FLIPBOOK("info", "bank.json").out,
                        "animation  frames  size       total ms  plays\n"
                        "idle            2  8x8             200  loops, the default\n"
                        "big jab         2  8x8             270  once, at speed 2, 2 events\n");
    assert_contains(FLIPBOOK("info", "--json", "bank.json").out, "\"bankId\": \"hero\"", "\"direction\": \"forward\"",
                    "\"repeat\": 0", "{ \"duration_ms\": 70, \"w\": 8, \"h\": 8 }",
                    "{ \"frame\": 1, \"endFrame\": 1, \"type\": \"armour\" }");
    assert_contains(FLIPBOOK("info", "sheet.png", "--frame-size=32x16").out, "default         8  32x16");
}

TEST(names_from_a_file_stay_text)
{
    write_bank("bank.json",
               BANK("{'name': '%s%n\\'\\\\\\n\\u001b[2J', 'spritesheetId': 's', 'nextAnimation': '%n\\u009b'}"));
    json_t *json = json_loads(FLIPBOOK("info", "bank.json", "--json").out, 0, NULL);
    const char *name = NULL;
    assert_int_equal(json_unpack(json, "{s:[{s:s}]}", "animations", "name", &name), 0);
    assert_string_equal(name, "%s%n\"\\\n\x1B[2J");
    json_decref(json);
    assert_contains(FLIPBOOK("info", "bank.json").out, "%s%n\"\\\\x0A\\x1B[2J");
    assert_contains(FLIPBOOK("check", "bank.json").out, "there is no animation \"%n\\x9B\"");
}

TEST(trace_prints_each_event_and_refusal_as_it_happens)
{
    Run run = trace(HERO, "play big jab  # a comment\r\n\r\ntry \"big jab\"\nplay idle\nstep "
                          "1/20\nsave\npause\nshow\nrestore\nspeed 0.5\nstep 1\nseek 1\nshow");
    assert_string_equal(run.out, "started idle\ninterrupted idle\nstarted big jab\nevent big jab 0 whoosh\n"
                                 "refused big jab: already playing\nrefused idle: blocked by big jab\n"
                                 "begin big jab 1 armour\nshowing big jab 1 paused\n"
                                 "end big jab 1 armour\nfinished big jab\nstarted idle\nlooped idle\nlooped idle\n"
                                 "showing idle 1 playing\n");
    assert_int_equal(run.status, 0);
    assert_string_equal(trace(BANK_OF_A("'frameCount': 1"), "show\nqueue a\nforce a\nstop a\nshow\n").out,
                        "showing nothing\nstarted a\ninterrupted a\nstarted a\ninterrupted a\nshowing a 0 stopped\n");
}

TEST(trace_sets_parameters_of_every_type_from_a_script_file)
{
    write_bank("hero.json", HERO);
    write_bank("graph.json",
               "{'animationBankPath': 'hero.json', 'states': ['idle', 'big jab'], 'parameters': [{'name': 'n', 'type': "
               "'int'}, {'name': 'on', 'type': 'bool'}, {'name': 'go', 'type': 'trigger'}, {'name': 'code', 'type': "
               "'string'}], "
               "'transitions': [{'from': 'idle', 'to': 'big jab', 'conditions': [{'parameter': 'n', 'value': -2}, "
               "{'parameter': 'on'}, {'parameter': 'go'}, {'parameter': 'code', 'value': '# 1'}]}]}");
    write_text("script", "set n -2\nset on true\nset go\nshow\nset code \"# 1\"\n");
    assert_string_equal(
        FLIPBOOK("trace", "graph.json", "script").out,
        "started idle\nshowing idle 0 playing\ninterrupted idle\nstarted big jab\nevent big jab 0 whoosh\n");
    assert_contains(run_flipbook("set n 0.5", FB_LIST("trace", "graph.json")).err,
                    "line 1: ", "parameter \"n\" is an int");
    assert_contains(FLIPBOOK("trace", "graph.json", "gone").err, "gone: it cannot be opened");
}

TEST(a_bad_line_ends_a_trace_with_its_number)
{
    const char *const LINES[][2] = { { "plya idle", "did you mean \"play\"" },
                                     { "play idel", "did you mean \"idle\"" },
                                     { "queue idel", "idel" },
                                     { "stop idel", "idel" },
                                     { "play", "needs an argument" },
                                     { "show all", "takes no argument" },
                                     { "restore", "no save" },
                                     { "seek 2", "frame" },
                                     { "seek 0.5", "not a frame's number" },
                                     { "step 1/0", "not a number" },
                                     { "step 0,5", "not a number" },
                                     { "step -1", "out of range" },
                                     { "step 1001", "out of range" },
                                     { "time -1/0", "not a number" },
                                     { "release idle", "takes no argument" },
                                     { "set x 1", "no state graph" } };
    for (size_t i = 0; i < SDL_arraysize(LINES); i++) {
        char script[64];
        SDL_snprintf(script, sizeof script, "# first\n%s\nshow\n", LINES[i][0]);
        Run run = trace(HERO, script);
        assert_int_equal(run.status, 1);
        assert_string_equal(run.out, "started idle\n");
        assert_contains(run.err, "standard input: line 2: ", LINES[i][1]);
    }
}
