#include "Formats/Bank/bank.h"

#include "Core/error.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/Json/json_writing.h"

#include <string.h>

Bank *fb_create_bank(const char *path)
{
    Bank *bank = NEW(Bank);
    if (!bank)
        return NULL;
    bank->kind = "animation bank";
    bank->listKey = "sequences";
    bank->path = fb_copy_string(path);
    bank->json = json_pack("{s:i, s:s, s:[], s:[]}", "schema_version", BANK_SCHEMA_VERSION, "type", "animation_bank",
                           "spritesheets", "sequences");
    if (bank->path && bank->json)
        return bank;
    FB_DestroyBank(bank);
    fb_set_memory_error();
    return NULL;
}

void FB_DestroyBank(FB_Bank *bank)
{
    if (!bank)
        return;
    for (int i = 0; i < bank->pages.count; i++)
        SDL_FreeSurface(bank->pages.items[i]);
    ARRAY_FREE(bank->pages);
    fb_free_names(&bank->pageNames);
    json_decref(bank->json);
    SDL_free(bank->path);
    SDL_free(bank);
}

bool fb_save_bank(const Bank *bank, const char *path)
{
    char *text = fb_json_to_text(bank->json);
    bool ok = text && fb_check_json_limits(text) ? fb_write_file(path, text, strlen(text))
                                                 : FAIL_IN("%s: cannot write", path);
    SDL_free(text);
    return ok;
}

bool fb_claim_pixels(const Loader *loader, int64_t pixels)
{
    PixelClaim *claim = loader->claim;
    if (!claim)
        return true;
    claim->wanted += pixels;
    claim->refused = claim->wanted > claim->allowed;
    return !claim->refused || FAIL("its pixels wait until all of the bank's have been counted");
}

bool fb_add_page(Bank *bank, const char *name, SDL_Surface *pixels)
{
    bool ok = pixels && (!fb_find_page(bank, name) || FAIL("there is already a page named \"%s\"", name)) &&
              ARRAY_RESERVE(bank->pages, bank->pages.count + 1) && fb_add_name(&bank->pageNames, name);
    if (ok)
        bank->pages.items[bank->pages.count++] = pixels;
    else
        SDL_FreeSurface(pixels);
    return ok;
}

SDL_Surface *fb_find_page(const Bank *bank, const char *name)
{
    uint32_t number = name ? fb_find_name(&bank->pageNames, name) : 0;
    return number ? bank->pages.items[number - 1] : NULL;
}
