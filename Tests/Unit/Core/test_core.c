#include "Support/scratch.h"

#include "Core/files.h"
#include "Core/paths.h"

TEST(the_versions_text_spells_its_numbers)
{
    char spelled[32];
    SDL_snprintf(spelled, sizeof spelled, "%d.%d.%d", FB_VERSION_MAJOR, FB_VERSION_MINOR, FB_VERSION_PATCH);
    assert_string_equal(FB_VERSION, spelled);
}

TEST(an_id_map_agrees_with_a_plain_array_through_random_changes)
{
    enum { KEYS = 300 };
    uint32_t expected[KEYS] = { 0 };
    IdMap map = { 0 };
    uint64_t seed = 1;
    for (uint32_t change = 1; change < 20000; change++) {
        int key = random_below(&seed, KEYS);
        expected[key] = random_below(&seed, 2) ? change : 0;
        if (expected[key])
            assert_ok(fb_id_map_set(&map, (uint64_t)key, change));
        else
            fb_id_map_remove(&map, (uint64_t)key);
        int probed = random_below(&seed, KEYS);
        assert_int_equal(fb_id_map_get(&map, (uint64_t)probed), expected[probed]);
    }
    fb_free_id_map(&map);
}

TEST(the_nearest_name_is_suggested)
{
    Suggestion suggestion = { .typed = "tuant" };
    assert_string_equal(fb_suggestion_hint(&suggestion), "");
    fb_offer_name(&suggestion, "run");
    fb_offer_name(&suggestion, "taunt");
    fb_offer_name(&suggestion, "turns");
    assert_string_equal(fb_suggestion_hint(&suggestion), " (did you mean \"taunt\"?)");
}

static const char *hint_among(Suggestion *suggestion, const char *const *names)
{
    for (; *names; names++)
        fb_offer_name(suggestion, *names);
    return fb_suggestion_hint(suggestion);
}

TEST(when_no_name_is_close_the_known_ones_are_listed_nearest_first)
{
    assert_string_equal(hint_among(&(Suggestion){ .typed = "jump" }, FB_LIST("idle", "Loop", "idle")),
                        " (known: \"Loop\", \"idle\")");
    assert_string_equal(hint_among(&(Suggestion){ .typed = "jump" }, FB_LIST("a", "b", "c", "d", "e", "f", "ju")),
                        " (known: \"ju\", \"a\", \"b\", \"c\", \"d\" and more)");
    char longName[300] = { 0 };
    SDL_memset(longName, 'x', sizeof longName - 1);
    assert_string_equal(hint_among(&(Suggestion){ .typed = "jump" }, FB_LIST(longName, "a")),
                        " (known: \"a\" and more)");
}

TEST(a_missing_asset_root_comes_with_the_places_tried)
{
    char *beside = SDL_GetBasePath();
    char *working = fb_real_path(".");
    defer(SDL_free, beside);
    defer(SDL_free, working);
    char *message = fb_format("\"Gone\" is not a folder (tried %sGone, %s/Gone)", beside, working);
    defer(SDL_free, message);
    assert_fails(fb_init_files(&(Files){ 0 }, "Gone", (FB_AssetReader){ 0 }), message);
    assert_fails(fb_init_files(&(Files){ 0 }, "/no/Gone", (FB_AssetReader){ 0 }), "(tried /no/Gone)");
}

TEST(joined_paths_are_tidy)
{
    const char *const cases[][3] = {
        { "a/", "./b\\c.png", "a/b/c.png" },
        { "a", "/b", "/b" },
        { "", "../b", "../b" },
        { "/", "b", "/b" },
        { "a", "C:\\b", "C:/b" },
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        char *path = fb_join_path(cases[i][0], cases[i][1]);
        defer(SDL_free, path);
        assert_string_equal(path, cases[i][2]);
    }
}

static const char *find(const char *name, const char *referrer)
{
    Files files;
    assert_ok(fb_init_files(&files, scratch_path("root"), (FB_AssetReader){ 0 }));
    char *path = fb_find_file(&files, name, referrer);
    fb_free_files(&files);
    defer(SDL_free, path);
    return path;
}

TEST(a_file_is_found_beside_its_referrer_then_above_it_then_under_the_root)
{
    const char *bank = write_text("game/banks/bank.json", "");
    write_text("root/x.png", "");
    assert_contains(find("x.png", bank), "root/x.png");
    write_text("game/x.png", "");
    assert_contains(find("x.png", bank), "game/x.png");
    write_text("game/banks/x.png", "");
    assert_contains(find("x.png", bank), "game/banks/x.png");
    assert_fails(find("y.png", bank), "game/banks/y.png", "game/y.png", "root/y.png");
}

TEST(letter_case_is_forgiven_when_one_file_alone_matches)
{
    write_text("root/Art/Hero.png", "");
    assert_contains(find("art\\HERO.PNG", NULL), "root/Art/Hero.png");
    write_text("root/Art/hero.png", "");
    assert_fails(find("art\\HERO.PNG", NULL), "was not found");
}
