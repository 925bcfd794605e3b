/* Saving a bank loses nothing, whatever happens on the way. */
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "Core/paths.h"
#include "Formats/Bank/bank.h"
#include "Support/banks.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void destroy_bank(void *bank)
{
    FB_DestroyBank(bank);
}

static FB_Bank *loaded(const char *path)
{
    FB_Bank *bank = FB_LoadBank(path);
    assert_ok(bank);
    defer(destroy_bank, bank);
    return bank;
}

TEST(a_saved_bank_keeps_unknown_keys_their_order_and_exact_numbers)
{
    const char *path = write_bank("bank.json", "{'zebra': {'é': [null, true, 3.0]}, 'sequences': [{'name': 'a', 'x': "
                                               "0.1, 'y': 0.016666666666666666}], 'empty': {}}");
    assert_ok(FB_SaveBank(loaded(path), path));
    const char *first = text_of_file(path);
    assert_string_equal(first, "{\n"
                               "  \"zebra\": { \"é\": [null, true, 3.0] },\n"
                               "  \"sequences\": [{ \"name\": \"a\", \"x\": 0.1, \"y\": 0.016666666666666666 }],\n"
                               "  \"empty\": {}\n"
                               "}\n");
    assert_ok(FB_SaveBank(loaded(path), path));
    assert_string_equal(text_of_file(path), first);
}

TEST(a_bank_with_a_missing_image_opens_and_can_be_mended)
{
    const char *path = write_bank("bank.json", "{'sequences': [{'name': 'a', 'frames': [{'path': 'gone.png'}]}]}");
    FB_Bank *bank = loaded(path);
    json_t *frame = NULL;
    assert_int_equal(json_unpack(FB_GetBankJson(bank), "{s:[{s:[o]}]}", "sequences", "frames", &frame), 0);
    json_object_set_new(frame, "path", json_string("sheet.png"));
    assert_ok(FB_SaveBank(bank, path));
    assert_string_equal(FLIPBOOK("check", "bank.json").out, "");
}

TEST(saving_into_another_folder_rewrites_only_the_paths_that_would_break)
{
    write_sheet("Old/near.png", 8, 8, 1, 1);
    write_text("Old/step.wav", "RIFF");
    write_bank("Old/art.json", BANK_OF_A("'frameCount': 1"));
    write_text("New/Deep/keep", "");
    const char *path =
        write_bank("Old/bank.json", "{'imports': ['art.json'], 'sequences': [{'name': 'b', 'frames': [{'path': "
                                    "'near.png'}, {'path': 'sheet.png'}], "
                                    "'events': [{'type': 'sound', 'data': {'soundPath': 'step.wav'}}, {'type': "
                                    "'sound', 'dataJson': '{\\'soundPath\\': \\'step.wav\\'}'}]}]}");
    assert_ok(FB_SaveBank(loaded(path), scratch_path("New/Deep/bank.json")));
    assert_contains(text_of_file(scratch_path("New/Deep/bank.json")), "\"../../Old/near.png\"", "\"sheet.png\"");
    assert_string_equal(FLIPBOOK("check", "New/Deep/bank.json").out, "");
}

TEST(a_relative_path_climbs_only_as_far_as_it_must)
{
    const char *const CASES[][3] = { { "/a/b", "/a/b/c.png", "c.png" },
                                     { "/a/b", "/a/bc/d", "../bc/d" },
                                     { "/a/bc", "/a/b/d", "../b/d" },
                                     { "/", "/a/b", "a/b" },
                                     { "/a/b", "/c", "../../c" } };
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        char *relative = fb_relative_path(CASES[i][0], CASES[i][1]);
        defer(SDL_free, relative);
        assert_string_equal(relative, CASES[i][2]);
    }
}

TEST(saving_goes_through_a_link_and_keeps_the_files_mode)
{
    const char *path = write_bank("real.json", "{'sequences':[]}");
    struct stat status;
    assert_ok(chmod(path, 0640) == 0 && symlink("real.json", scratch_path("link.json")) == 0);
    assert_ok(FB_SaveBank(loaded(path), scratch_path("link.json")));
    assert_ok(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_string_equal(text_of_file(path), "{\n  \"sequences\": []\n}\n");
}

static void die_at_once(int number)
{
    (void)number;
    raise(SIGKILL);
}

/* In a process that cannot write more than a few bytes to a file. Returns how that ended. */
static int save_without_room(const FB_Bank *bank, const char *path, void (*OnFullFile)(int))
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, OnFullFile);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 16, 16 });
        _exit(!FB_SaveBank(bank, path) && strstr(FB_GetError(), "bank.json: cannot write") ? 0 : 1);
    }
    int status = 0;
    assert_ok(child > 0 && waitpid(child, &status, 0) == child);
    return status;
}

TEST(a_failed_or_killed_save_leaves_the_old_file_whole)
{
    const char *path = write_bank("Banks/bank.json", BANK_OF_A("'frameCount': 2"));
    const char *old = text_of_file(path);

    assert_int_equal(save_without_room(loaded(path), path, SIG_IGN), 0);
    assert_string_equal(text_of_file(path), old);
    Names entries = { 0 };
    assert_ok(fb_list_folder(scratch_path("Banks"), &entries) && entries.texts.count == 1);
    fb_free_names(&entries);

    int status = save_without_room(loaded(path), path, die_at_once);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_string_equal(text_of_file(path), old);
}

TEST(a_save_that_would_lose_something_is_refused)
{
    write_sheet("walk.png", 8, 8, 1, 1);
    const char *anim = write_text("walk.anim", "0,0,8,8");
    FB_Bank *bank = loaded(anim);
    assert_fails(FB_SaveBank(bank, anim), "would replace");
    assert_fails(FB_SaveBank(bank, scratch_path("Nowhere/bank.json")), "Nowhere/bank.json: cannot write");
    assert_ok(FB_SaveBank(bank, scratch_path("bank.json")));

    json_t *inner = FB_GetBankJson(bank);
    for (int depth = 0; depth < 70; depth++) {
        json_object_set_new(inner, "deeper", json_object());
        inner = json_object_get(inner, "deeper");
    }
    assert_fails(FB_SaveBank(bank, scratch_path("bank.json")), "nested deeper than the limit");
    assert_ok(fb_add_page(bank, "page", SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGBA32)));
    assert_fails(FB_SaveBank(bank, scratch_path("bank.json")), "flipbook convert");
    assert_fails(FB_SaveBank(FB_LoadBank(scratch_path("gone.json")), anim), "was not found");
}
