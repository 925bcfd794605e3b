/* A bank that has a game's own data under a key to which Flipbook has since given a meaning. */
#include "Support/banks.h"
#include "Support/stage.h"

/* Each place for a key, in an animation "a" of cells 1 and 2. */
#define IN_SEQUENCE BANK_OF_A("'cells': [1, 2], '%s': %s")
#define IN_AMENDMENT "{'imports': ['inner.json'], 'sequences': [{'name': 'a', '%s': %s}]}"
#define IN_VARIANT BANK_OF_A("'cells': [3, 4], 'variants': [{'facing': 'up', 'cells': [1, 2], '%s': %s}]")
#define IN_IMPORT "{'imports': [{'path': 'inner.json', '%s': %s}]}"
#define AT_TOP "{'imports': ['inner.json'], '%s': %s}"
#define IN_SHEET                                                                              \
    "{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'columns': 8, 'rows': 8, '%s': %s}]," \
    " 'sequences': [{'name': 'a', 'spritesheetId': 's', 'cells': [1, 2]}]}"

static void assert_has_no_effect(const char *bank)
{
    write_bank("inner.json", BANK_OF_A("'cells': [1, 2]"));
    assert_contains(problems_of_bank(bank), "warning", "no effect");
    FB_Animator *animator = animator_playing(set_of_bank(bank), "a");
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_UP));
    assert_int_equal(cell_shown_by(animator), 1);
    assert_ok(FB_StepAnimator(animator, 0.1));
    assert_int_equal(cell_shown_by(animator), 2);
    FB_Picture picture;
    assert_ok(FB_GetAnimatorPicture(animator, &picture));
    assert_point(picture.offset, -4, -4);
    assert_point(FB_GetAnimatorMotion(animator), 0, 0);
    assert_int_equal(FB_GetAnimatorHurtboxes(animator, NULL, 0), 0);
}

#define assert_ignored(place, key, value)                   \
    do {                                                    \
        char bank[512];                                     \
        SDL_snprintf(bank, sizeof bank, place, key, value); \
        assert_has_no_effect(bank);                         \
    } while (0)

TEST(a_value_of_any_other_kind_under_a_later_key_is_a_warning)
{
    for (const char *const *value = FB_LIST("'mine'", "7", "['x', 'y', 'z']", "{'mine': 7}"); *value; value++) {
        for (const char *const *key = FB_LIST("from", "keepEvents", "sections", "hurtboxes", "motion", "keepSide");
             *key; key++) {
            assert_ignored(IN_SEQUENCE, *key, *value);
            assert_ignored(IN_AMENDMENT, *key, *value);
        }
        assert_ignored(IN_VARIANT, "from", *value);
        assert_ignored(IN_SHEET, "colorKey", *value);
        assert_ignored(AT_TOP, "pivot", *value);
        assert_ignored(AT_TOP, "keepSide", *value);
        for (const char *const *key = FB_LIST("cut", "colorKey", "joinFacings"); *key; key++)
            assert_ignored(IN_IMPORT, *key, *value);
    }
}

TEST(so_is_one_that_is_nearly_of_the_keys_shape)
{
    assert_ignored(IN_SEQUENCE, "from", "'a'");
    assert_ignored(IN_SEQUENCE, "keepEvents", "true");
    assert_ignored(IN_SEQUENCE, "sections", "[{'name': 'windup', 'from': 0, 'to': 2}]");
    assert_ignored(IN_SEQUENCE, "sections", "[{'from': 0.0, 'to': 0.15}]");
    assert_ignored(IN_SEQUENCE, "hurtboxes", "{'body': {'width': 2, 'height': 2}, 'head': [0, 0, 4, 4]}");
    assert_ignored(IN_SEQUENCE, "motion", "[{'frame': 1, 'x': 5}]");
    assert_ignored(AT_TOP, "pivot", "{'x': 0.5, 'y': 1}");
}

TEST(a_value_of_the_keys_own_shape_that_does_not_fit_is_still_an_error)
{
    const char *const *banks =
        FB_LIST(BANK_OF_A("'cells': [1, 2], 'sections': [{'from': 0, 'to': 2}]"),
                BANK_OF_A("'cells': [1, 2], 'motion': [[1, 0]]"),
                BANK_OF_A("'cells': [1, 2], 'hurtboxes': {'b': {'boxes': [{'w': 1, 'h': 1}]}}"),
                BANK("{'name': 'b', 'spritesheetId': 's'}, {'name': 'a', 'from': 'b', 'motion': 'far'}"),
                BANK_OF_A("'variants': [{'facing': 'up', 'from': 'gone'}]"), BANK("{'name': 'a', 'from': 'gone'}"));
    for (; *banks; banks++)
        assert_fails(FB_CreateAnimationSet(&(FB_AnimationSetDef){ .file = write_bank("bank.json", *banks) }), "\"a\"");
}

TEST(an_imported_animation_can_be_replaced_by_one_that_is_from_a_later_sequence)
{
    write_bank("inner.json", BANK_OF_A("'cells': [1, 2]"));
    FB_AnimationSet *set =
        set_of_bank("{'imports': ['inner.json'], " SHEET ", 'sequences': ["
                    " {'name': 'a', 'from': 'b'}, {'name': 'b', 'spritesheetId': 's', 'cells': [5]}]}");
    assert_int_equal(cell_shown_by(animator_playing(set, "a")), 5);
}

TEST(converting_keeps_the_games_own_values)
{
    write_bank("bank.json", "{" SHEET ", 'pivot': 'feet', 'keepSide': 'home',"
                            " 'sequences': [{'name': 'a', 'spritesheetId': 's', 'from': 'take 3', 'motion': 'slow'}]}");
    assert_int_equal(FLIPBOOK("convert", "bank.json", "-o", "flat.json").status, 0);
    assert_contains(text_of_file(scratch_path("flat.json")), "feet", "home", "take 3", "slow");
}
