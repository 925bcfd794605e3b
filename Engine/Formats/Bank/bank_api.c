#include "Core/error.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Import/importer.h"

static const Files DISK = { .root = "" };

FB_Bank *FB_LoadBank(const char *path)
{
    char *found = fb_find_file(&DISK, path ? path : "", NULL);
    if (!found)
        return NULL;
    Problems problems = { 0 };
    Bank *bank = fb_load_bank(&(Loader){ .files = &DISK, .problems = &problems }, &(FB_AnimationFile){ .path = found });
    fb_has_no_errors(&problems);
    fb_free_problems(&problems);
    SDL_free(found);
    return bank;
}

json_t *FB_GetBankJson(FB_Bank *bank)
{
    return bank ? bank->json : NULL;
}

bool FB_SaveBank(const FB_Bank *bank, const char *path)
{
    if (!bank)
        return false;
    if (!path || !*path)
        return FAIL("a bank needs a path to be saved at");
    if (bank->pages.count)
        return FAIL(
            "%s: cannot write: the pixels of %s would be lost. Use `flipbook convert`, or name it in a bank's imports",
            path, bank->path);
    if (bank->imported && bank->kind != fb_older_bank_importer.kind && fb_is_same_file(bank->path, path))
        return FAIL("%s: cannot write: that would replace the %s that the bank was made from", path, bank->kind);

    /* A copy moves, so that the caller's pointers into the document stay good. */
    Bank copy = { .json = fb_bank_json_for(bank, &DISK, path) };
    bool ok = copy.json ? fb_save_bank(&copy, path) : FAIL_IN("%s: cannot write", path);
    json_decref(copy.json);
    return ok;
}
