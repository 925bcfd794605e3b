/* A bank as people really save it gives the same result as a clean one. */
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "Formats/Json/json_reading.h"
#include "Formats/text_decoding.h"
#include "Support/banks.h"

#include <locale.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *info_of(const char *json)
{
    Run run = FLIPBOOK("info", write_bank("bank.json", json), "--json");
    assert_string_equal(run.err, "");
    return run.out;
}

TEST(numbers_in_quotes_nulls_comments_and_trailing_commas_change_nothing)
{
    const char *clean = info_of(BANK_OF_A(
        "'frameCount': 3, 'frameDuration': 0.25, 'loop': false, 'direction': 'pingpong', 'nextAnimation': 'a'"));
    assert_string_equal(info_of(BANK_OF_A("'frameCount': ' 03 ', 'frameDuration': '.25', 'loop': 'False', 'direction': "
                                          "'Ping-Pong', 'nextAnimation': 'a'")),
                        clean);
    assert_string_equal(
        info_of(BANK_OF_A("'frameCount': 3.0, 'frameDuration': 25e-2, 'loop': 0, 'direction': 'pingpong', "
                          "'nextAnimation': 'a', 'speed': null, 'events': null, 'cells': null")),
        clean);
    assert_string_equal(info_of("// A title\r\n" BANK_OF_A(
                            "'frameCount': 3, /* 'speed': 2, */ 'frameDuration': 0.25,\r'loop': false, 'direction': "
                            "'pingpong', 'nextAnimation': 'a', 'link': 'a//b,]\\'', 'events': [], // the last\n")),
                        clean);
}

TEST(every_unicode_encoding_reads_alike_with_or_without_its_mark)
{
    const char *clean = info_of(BANK("{'name': 'Thésée 🏀', 'spritesheetId': 's', 'frameCount': 2}"));
    char *marked = fb_format("\xEF\xBB\xBF%s", text_of_file(scratch_path("bank.json")));
    defer(SDL_free, marked);
    assert_contains(clean, "Thésée 🏀");

    for (const char *const *encoding = FB_LIST("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"); *encoding;
         encoding++) {
        for (size_t skipped = 0; skipped <= (strstr(*encoding, "32") ? 0 : 3); skipped += 3) {
            char bytes[1024];
            char *end = bytes;
            const char *text = marked + skipped;
            size_t left = strlen(text);
            size_t room = sizeof bytes;
            SDL_iconv_t converter = SDL_iconv_open(*encoding, "UTF-8");
            SDL_iconv(converter, &text, &left, &end, &room);
            SDL_iconv_close(converter);
            assert_string_equal(FLIPBOOK("info", write_bytes("bank.json", bytes, (size_t)(end - bytes)), "--json").out,
                                clean);
        }
    }
}

TEST(damaged_text_is_refused_with_its_line)
{
    assert_fails(fb_decode_text("\xFF\xFE{\0\n\0\0\xD8}\0", 10), "line 2: its UTF-16LE is damaged");
    assert_fails(fb_decode_text("{}\r\n\0\0", 6), "line 2: there is a zero byte");
    assert_fails(fb_decode_text("ab\xED\xA0\x80", 5), "byte 0xED is not UTF-8");
    assert_fails(fb_decode_text("ab\xC0\xAF", 4), "byte 0xC0 is not UTF-8");
}

TEST(only_a_plain_finite_number_is_a_number)
{
    double number = 0;
    for (const char *const *text = FB_LIST("", "-", "nan", "inf", "1e999", "0x10", "1,5", "1 2", "true", "[1]", "--1");
         *text; text++)
        assert_false(fb_parse_number(*text, &number));
    assert_true(fb_parse_number("-0.5", &number) && number == -0.5);
    assert_true(fb_parse_number("+2.", &number) && number == 2);
}

TEST(paths_may_have_backslashes_spaces_accents_and_another_letter_case)
{
    write_sheet("My Art/Été/Игрок.png", 8, 8, 1, 1);
    write_bank("Deep/Down/bank.json",
               "{'sequences': [{'name': 'a', 'frames': [{'path': '.\\\\my art\\\\éTÉ\\\\игрок.PNG'}]}]}");
    assert_string_equal(FLIPBOOK("check", "Deep/Down/bank.json").out, "");
}

TEST(an_image_is_looked_for_last_under_the_asset_root)
{
    write_sheet("Assets/far.png", 8, 8, 1, 1);
    write_bank("Banks/bank.json", "{'sequences': [{'name': 'a', 'frames': [{'path': 'far.png'}]}]}");
    assert_int_equal(FLIPBOOK("check", "Banks/bank.json").status, 1);
    assert_int_equal(FLIPBOOK("check", "Banks/bank.json", "--assets", "Assets").status, 0);
    assert_int_equal(FLIPBOOK("trace", "Banks/bank.json", "--assets", "Assets").status, 0);
}

/* An installed one, or else one that is compiled for the purpose. */
static bool use_decimal_comma(void)
{
    if (setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        return true;
    const char *source =
        write_text("source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    const char *compiled = scratch_path("comma");
    if (fork() == 0) {
        execlp("localedef", "localedef", "--quiet", "-c", "-i", source, compiled, (char *)NULL);
        _exit(1);
    }
    return wait(NULL) > 0 && setenv("LOCPATH", scratch_folder(), 1) == 0 && setlocale(LC_NUMERIC, "comma");
}

TEST(a_host_program_with_a_decimal_comma_reads_and_saves_the_same_numbers)
{
    enum { SAME, DIFFERENT, NO_SUCH_LOCALE };
    const char *json = BANK_OF_A("'frameCount': 2, 'frameDurations': [0.25, '0.125']");
    const char *clean = info_of(json);

    /* A process of its own, because the locale is the whole program's. */
    pid_t child = fork();
    if (child == 0) {
        if (!use_decimal_comma())
            _exit(NO_SUCH_LOCALE);
        bool same = *localeconv()->decimal_point == ',' &&
                    FB_SaveBank(FB_LoadBank(scratch_path("bank.json")), scratch_path("saved.json")) &&
                    strcmp(FLIPBOOK("info", "saved.json", "--json").out, clean) == 0;
        _exit(same ? SAME : DIFFERENT);
    }
    int status = 0;
    assert_ok(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    if (WEXITSTATUS(status) == NO_SUCH_LOCALE)
        skip();
    assert_int_equal(WEXITSTATUS(status), SAME);
    assert_contains(text_of_file(scratch_path("saved.json")), "[0.25, \"0.125\"]");
}
