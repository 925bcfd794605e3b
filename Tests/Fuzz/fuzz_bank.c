/* Banks of every dialect, state graphs, and the encodings that they come in. */
#include "Formats/Bank/bank.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/Json/json_writing.h"
#include "Fuzz/harness.h"

static void check_that_saving_loses_nothing(const Bank *bank, Problems *problems)
{
    char *text = fb_json_to_text(bank->json);
    fuzz_require(text != NULL, "a bank that loaded can be written");
    json_t *json = fb_parse_json(text, bank->path, problems);
    fuzz_require(bank->imported || json_equal(json, bank->json), "what is written reads back the same");
    json_decref(json);
    SDL_free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FB_AnimationFile file = { .path = "bank.json" };
    fuzz_animation_file(file, bytes, size);

    FuzzInput input = { file.path, bytes, size };
    Files files;
    Problems problems = { 0 };
    fuzz_require(fb_init_files(&files, NULL, fuzz_reader(&input)), "files can be read");
    Bank *bank = fb_load_bank(&(Loader){ .files = &files, .problems = &problems }, &file);
    if (bank)
        check_that_saving_loses_nothing(bank, &problems);
    FB_DestroyBank(bank);
    fb_free_problems(&problems);
    fb_free_files(&files);
    return 0;
}
