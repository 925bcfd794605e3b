#include "Support/test.h"

#include "Core/utf8.h"

static void assert_reads(const char *text, const uint32_t *expected, int count)
{
    for (int i = 0; i < count; i++)
        assert_int_equal(fb_next_code_point(&text), expected[i]);
    assert_string_equal(text, "");
}

TEST(the_first_and_last_character_of_each_length_are_read)
{
    const char *text = "\x01\x7F\xC2\x80\xDF\xBF\xE0\xA0\x80\xEF\xBF\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF";
    assert_reads(text, FB_ARRAY(uint32_t, 1, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF));
    assert_int_equal(fb_valid_utf8_length(text), 20);
    assert_int_equal(fb_valid_utf8_length("\xED\x9F\xBF\xEE\x80\x80\xEF\xBF\xBD"), 9);
}

TEST(a_damaged_character_is_replaced_and_the_next_is_kept)
{
    const char *const *texts =
        FB_LIST("a\x80z", "a\xC3z", "a\xE2\x82z", "a\xC0\x80z", "a\xE0\x9F\xBFz", "a\xF0\x8F\xBF\xBFz",
                "a\xED\xA0\x80z", "a\xED\xBF\xBFz", "a\xF4\x90\x80\x80z", "a\xFFz");
    for (; *texts; texts++) {
        assert_reads(*texts, FB_ARRAY(uint32_t, 'a', REPLACEMENT_CHARACTER, 'z'));
        assert_int_equal(fb_valid_utf8_length(*texts), 1);
    }
    assert_reads("\xF0\x9F", FB_ARRAY(uint32_t, REPLACEMENT_CHARACTER));
}
