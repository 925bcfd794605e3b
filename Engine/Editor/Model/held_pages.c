/* The pages that a merge has drawn. They are only in memory and in the recovery copy, until a bank that uses them is
 * saved. */
#include "Core/paths.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Image/decode.h"
#include "Image/png_file.h"

#include <string.h>

static const char HEX_DIGITS[] = "0123456789abcdef";

bool fb_keep_page(Document *document, const char *name, SDL_Surface *pixels)
{
    return fb_find_page(&document->bank, name) || fb_add_page(&document->bank, name, fb_share_surface(pixels));
}

bool fb_take_pages(Document *document, const Bank *from)
{
    for (int i = 0; i < from->pages.count; i++)
        if (!fb_keep_page(document, from->pageNames.texts.items[i], from->pages.items[i]))
            return false;
    return true;
}

static void free_pages(Bank *bank)
{
    for (int i = 0; i < bank->pages.count; i++)
        SDL_FreeSurface(bank->pages.items[i]);
    ARRAY_FREE(bank->pages);
    fb_free_names(&bank->pageNames);
}

void fb_free_pages(Document *document)
{
    free_pages(&document->bank);
    json_decref(document->encodedPages);
}

void fb_drop_written_pages(Document *document)
{
    Bank *bank = &document->bank;
    Bank kept = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < bank->pages.count; i++) {
        const char *name = bank->pageNames.texts.items[i];
        char *file = fb_find_from_document(document, name);
        ok = file || fb_add_page(&kept, name, fb_share_surface(bank->pages.items[i]));
        SDL_free(file);
    }
    if (!ok || kept.pages.count == bank->pages.count) {
        free_pages(&kept);
        return;
    }
    free_pages(bank);
    bank->pages = kept.pages;
    bank->pageNames = kept.pageNames;
    document->revision++;
}

/* Where a sheet's page belongs, if it has one and that is not there yet. */
static const char *missing_page_path(const Document *document, const json_t *sheet, const char *bankPath, Arena *arena)
{
    const char *name = fb_text_of(sheet, "path");
    const char *folder = fb_find_page(&document->bank, name) ? fb_keep_path(arena, fb_path_folder(bankPath)) : NULL;
    const char *path = folder ? fb_keep_path(arena, fb_join_path(folder, name)) : NULL;
    return path && fb_path_info(path).kind == PATH_MISSING ? path : NULL;
}

bool fb_save_with_pages(const Document *document, json_t *json, const char *path)
{
    MemoryMark mark = fb_mark_memory();
    const json_t *sheets = fb_list_json(json, PART_SHEET, 0);
    Arena arena = { 0 };
    ARRAY(const char *) written = { 0 };
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(sheets); i++) {
        const char *page = missing_page_path(document, fb_item_of(sheets, i), path, &arena);
        if (page)
            ok = ARRAY_PUSH(written, page) &&
                 fb_write_png(fb_find_page(&document->bank, fb_text_of(fb_item_of(sheets, i), "path")), page);
    }
    ok = ok && fb_check_memory(mark) && fb_save_bank(&(Bank){ .json = json }, path);
    for (int i = 0; !ok && i < written.count; i++)
        fb_try_remove_path(written.items[i]);
    ARRAY_FREE(written);
    fb_free_arena(&arena);
    return ok;
}

static json_t *encode_page(const SDL_Surface *page)
{
    size_t size = 0;
    unsigned char *bytes = fb_encode_png(page, &size);
    char *text = bytes ? fb_allocate(2 * size + 1, 1) : NULL;
    for (size_t i = 0; text && i < size; i++) {
        text[2 * i] = HEX_DIGITS[bytes[i] >> 4];
        text[2 * i + 1] = HEX_DIGITS[bytes[i] & 15];
    }
    json_t *json = text ? json_string(text) : NULL;
    SDL_free(text);
    SDL_free(bytes);
    return json;
}

json_t *fb_unsaved_pages(Document *document)
{
    const json_t *sheets = fb_list_json(document->bank.json, PART_SHEET, 0);
    Arena arena = { 0 };
    json_t *pages = json_object();
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(sheets); i++) {
        const char *name = fb_text_of(fb_item_of(sheets, i), "path");
        if (!missing_page_path(document, fb_item_of(sheets, i), document->bank.path, &arena))
            continue;
        json_t *known = json_incref(fb_value_of(document->encodedPages, name));
        ok = fb_json_set(pages, name, known ? known : encode_page(fb_find_page(&document->bank, name)));
    }
    ok = ok && !arena.failed;
    fb_free_arena(&arena);
    json_decref(document->encodedPages);
    document->encodedPages = fb_json_if(ok, pages);
    return json_incref(document->encodedPages);
}

static int hex_value(char digit)
{
    return digit > '9' ? digit - 'a' + 10 : digit - '0';
}

static SDL_Surface *decode_page(const char *text)
{
    size_t size = text ? strlen(text) / 2 : 0;
    unsigned char *bytes = fb_allocate(size + 1, 1);
    for (size_t i = 0; bytes && i < size; i++)
        bytes[i] = (unsigned char)(hex_value(text[2 * i]) * 16 + hex_value(text[2 * i + 1]));
    SDL_Surface *page = bytes ? fb_decode_image(bytes, size) : NULL;
    SDL_free(bytes);
    return page;
}

bool fb_restore_pages(Document *document, json_t *pages)
{
    for (void *member = json_object_iter(pages); member; member = json_object_iter_next(pages, member)) {
        SDL_Surface *page = decode_page(json_string_value(json_object_iter_value(member)));
        if (!page || !fb_add_page(&document->bank, fb_path_name(json_object_iter_key(member)), page))
            return false;
    }
    return true;
}
