/* Files past a limit are refused before the memory is taken, and large ones within it still load. */
#include "Animation/Set/set.h"
#include "Core/memory.h"
#include "Support/artwork.h"

/* A QOI header that claims 8192x8192, and enough bytes for that to be possible. */
static void write_huge_image(const char *name)
{
    enum { SIZE = 8192 * 8192 / 60 };
    char *image = fb_allocate(SIZE, 1);
    defer(SDL_free, image);
    SDL_memcpy(image, "qoif\0\0\x20\0\0\0\x20\0\4", 13);
    write_bytes(name, image, SIZE);
}

static void assert_refused_with_nothing_decoded(const char *path, const char *message)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(NULL);
    bool added = FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = path });
    bool decoded = fb_next_image_file(set->store, &(int){ 0 });
    FB_DestroyAnimationSet(set);
    assert_fails(added, message);
    assert_false(decoded);
}

TEST(too_many_distinct_frames_of_a_lawful_sheet_are_refused_before_it_is_decoded)
{
    write_huge_image("big.png");
    assert_refused_with_nothing_decoded(
        write_text("big.anim", "0,0,8000,8000\n1,0,8000,8000\n2,0,8000,8000\n3,0,8000,8000\n4,0,8000,8000\n"),
        "pixels of distinct frames");
    assert_contains(FLIPBOOK("check", "big.anim").out, "big.anim: animation \"default\": it passes the limit");
}

TEST(the_images_of_all_imports_are_counted_before_any_is_decoded)
{
    for (char image[] = "a.png", anim[] = "a.anim"; image[0] <= 'e'; image[0]++, anim[0]++) {
        write_huge_image(image);
        write_text(anim, "0,0,8,8\n");
    }
    assert_refused_with_nothing_decoded(
        write_bank("anims.json", "{'imports': ['a.anim', 'b.anim', 'c.anim', 'd.anim', 'e.anim']}"),
        "pixels in all its images");
    assert_refused_with_nothing_decoded(
        write_bank("sheets.json", "{'imports': ['a.png', 'b.png', 'c.png', 'd.png', 'e.png']}"),
        "imports[4]: it passes the limit");
}

/* Large enough to wait for the limits, and all red. */
static const char *write_large_image(const char *name, bool whole)
{
    enum { RUNS = 4096 * 2049 / 62 + 1, START = 14 + 4 };
    unsigned char *image = fb_allocate(START + RUNS + 8, 1);
    defer(SDL_free, image);
    SDL_memcpy(image, "qoif\0\0\x10\0\0\0\x08\x01\4\0\xFE\xFF\0\0", START);
    SDL_memset(image + START, 0xFD, RUNS);
    image[12] = whole ? 4 : 9; /* the number of channels, which only the decoder looks at */
    image[START + RUNS + 7] = 1;
    return write_bytes(name, image, START + RUNS + 8);
}

TEST(an_image_that_waited_for_the_limits_gives_its_pixels_to_every_import_that_names_it)
{
    write_large_image("large.png", true);
    write_text("large.anim", "0,0,2,1\n");
    write_bank("bank.json", "{'imports': ['large.anim'], 'sequences': [{'name': 'own', 'frames': "
                            "[{'path': './large.png', 'srcRect': {'x': 4095, 'y': 2048, 'w': 1, 'h': 1}}]}]}");
    assert_string_equal(frames_of(artwork("bank.json")), "default: RR; own: R");
}

TEST(a_bare_sheet_that_waited_for_the_count_is_cut_and_its_problems_are_listed_once)
{
    write_large_image("large.png", true);
    write_sheet("small.png", 4, 4, 2, 1);
    const char *json = "{'imports': [{'path': 'small.png', 'frameSize': {'w': 4, 'h': 4}}], 'bankld': 0, "
                       "'spritesheets': [{'id': 's', 'path': 'large.png', 'hotspot': [9, 9]}]}";
    write_bank("bank.json", json);
    Run run = FLIPBOOK("info", "bank.json");
    assert_contains(run.out, "default");
    assert_string_equal(FLIPBOOK("check", "bank.json").err, "0 errors, 2 warnings\n");
}

TEST(a_damaged_image_that_waited_is_an_error_where_it_is_named)
{
    write_large_image("large.png", false);
    assert_contains(problems_of_bank("{'sequences': [{'name': 'a', 'frames': [{'path': 'large.png'}]}]}"),
                    "bank.json: animation \"a\", sequences[0].frames[0].path: large.png: it is damaged");
}

/* The end is left off, so whatever gets as far as the parser is "not valid JSON". */
static const char *problems_of_unfinished(const char *start, int objects)
{
    size_t length = strlen(start);
    char *text = fb_allocate(length + 3 * (size_t)objects + 1, 1);
    defer(SDL_free, text);
    SDL_memcpy(text, start, length);
    for (size_t i = 0; i < (size_t)objects; i++)
        SDL_memcpy(text + length + 3 * i, "{},", 3);
    return problems_of_bank(text);
}

TEST(an_atlas_with_too_many_frames_is_refused_before_it_is_parsed)
{
    assert_contains(problems_of_unfinished("{'meta': {}, 'frames': [", 100001), "limit of 100000 frames");
    assert_contains(problems_of_unfinished("{'textures': [{'frames': {'a': {}}}, {'frames': [", 100000),
                    "limit of 100000 frames");
    assert_contains(problems_of_unfinished("{'frames': [{'frame': {}},", 99999), "not valid JSON");
    assert_contains(problems_of_unfinished("{'frames': [{}], 'metadata': [", 100001), "not valid JSON");
}
