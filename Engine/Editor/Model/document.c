/* Making, opening, saving and closing a document. */
#include "Core/paths.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/recovery.h"
#include "Formats/Bank/spelling.h"
#include "Formats/Export/output_guard.h"

#include <time.h>

static void destroy(Document *document)
{
    fb_free_compiled(&document->compiled);
    for (int i = 0; i < document->versions.count; i++)
        json_decref(document->versions.items[i].json);
    ARRAY_FREE(document->versions);
    fb_free_names(&document->homes);
    fb_free_pages(document);
    fb_free_problems(&document->openingWarnings);
    fb_free_import_cache(&document->linkedFiles);
    fb_release_image_store(document->store);
    SDL_free(document->recovery.folder);
    SDL_free(document);
}

Document *fb_create_document(json_t *json, const char *path, DocumentOptions options)
{
    Document *document = json && path && fb_normalise_bank(json) ? NEW(Document) : NULL;
    if (!document) {
        json_decref(json);
        return NULL;
    }
    document->bank = (Bank){ .kind = "animation bank", .listKey = "sequences" };
    document->linkedFiles.wording = fb_word_for_open_document;
    document->store = fb_create_image_store(options.assetRoot, (FB_AssetReader){ 0 });
    document->recovery.folder = options.recoveryFolder ? fb_copy_string(options.recoveryFolder) : NULL;
    bool ok = document->store && (document->recovery.folder || !options.recoveryFolder) &&
              fb_settle_version(document, json_incref(json), path);
    json_decref(json);
    if (ok)
        fb_mark_saved(document);
    else
        destroy(document);
    return ok ? document : NULL;
}

uint32_t fb_unrepeatable_number(const void *salt)
{
    uint64_t facts[] = { SDL_GetPerformanceCounter(), (uint64_t)time(NULL), (uintptr_t)salt };
    return fb_mix_key(fb_hash_bytes(facts, sizeof facts));
}

static json_t *new_bank_json(const char *name)
{
    char id[16] = "";
    SDL_snprintf(id, sizeof id, "bank_%08x", (unsigned)fb_unrepeatable_number(id));
    json_t *json = json_pack("{s:i, s:s, s:s, s:{s:o, s:s, s:s, s:s, s:[]}}", "schema_version", BANK_SCHEMA_VERSION,
                             "type", "animation_bank", "bankId", id, "metadata", "name", fb_json_new_text(name),
                             "description", "", "author", "", "version", "1.0.0", "tags");
    if (!json)
        fb_set_memory_error();
    return json;
}

/* Takes the JSON, and gives it the lists that it lacks. */
static Document *create_untitled(json_t *json, const char *folder, const char *stem, DocumentOptions options)
{
    bool ok = json && (json_object_get(json, "spritesheets") || fb_json_set(json, "spritesheets", json_array())) &&
              (json_object_get(json, "sequences") || fb_json_set(json, "sequences", json_array()));
    char *path = ok && folder && stem ? fb_free_bank_path(folder, stem) : NULL;
    Document *document = fb_create_document(json, path, options);
    if (document)
        document->untitled = true;
    SDL_free(path);
    return document;
}

Document *fb_new_document(const char *folder, DocumentOptions options)
{
    char *real = fb_real_path(folder && *folder ? folder : ".");
    bool ok = real && (fb_path_info(real).kind == PATH_FOLDER || FAIL("%s is not a folder", real));
    Document *document = ok ? create_untitled(new_bank_json(""), real, "untitled", options) : NULL;
    SDL_free(real);
    return document;
}

/* Pixels that an importer drew have no file for a sheet to name, so such a file is linked rather than copied. */
static json_t *json_of_import(const Bank *bank, const char *path, const char *stem)
{
    json_t *json = new_bank_json(stem);
    if (json && bank->pages.count)
        return fb_json_if(fb_json_append_to(json, "imports", json_string(fb_path_name(path))), json);
    return fb_json_if(fb_json_update(json, json_incref(bank->json)), json);
}

static Document *open_import(const Bank *bank, const char *path, DocumentOptions options)
{
    bool startsInside = fb_path_info(path).kind == PATH_FOLDER && !bank->pages.count;
    char *folder = startsInside ? fb_copy_string(path) : fb_path_folder(path);
    char *stem = fb_path_stem(path);
    Document *document = stem ? create_untitled(json_of_import(bank, path, stem), folder, stem, options) : NULL;
    SDL_free(stem);
    SDL_free(folder);
    return document;
}

Document *fb_open_document(const char *path, DocumentOptions options)
{
    char *absolute = fb_absolute_path(path);
    uint64_t stamp = absolute ? fb_path_info(absolute).stamp : 0;
    Problems problems = { 0 };
    Loader loader = { .files = &(Files){ .root = "" }, .problems = &problems, .wording = fb_word_for_open_document };
    char *found = absolute ? fb_find_file(loader.files, absolute, NULL) : NULL;
    Bank *bank = found ? fb_load_bank(&loader, &(FB_AnimationFile){ .path = found }) : NULL;
    Document *document = NULL;
    fb_has_no_errors(&problems);
    if (bank)
        document = bank->imported ? open_import(bank, absolute, options)
                                  : fb_create_document(json_incref(bank->json), absolute, options);
    if (document)
        document->diskStamp = stamp;
    if (document && bank->imported)
        fb_copy_problems(&document->openingWarnings, &problems);
    fb_free_problems(&problems);
    FB_DestroyBank(bank);
    SDL_free(found);
    SDL_free(absolute);
    return document;
}

void fb_close_document(Document *document)
{
    if (!document)
        return;
    fb_release_recovery_copy(document, false);
    destroy(document);
}

void fb_abandon_document(Document *document)
{
    if (!document)
        return;
    if (!fb_update_recovery_copy(document))
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: %s", FB_GetError());
    fb_release_recovery_copy(document, true);
    destroy(document);
}

const char *fb_document_path(const Document *document)
{
    return document->bank.path;
}

bool fb_is_untitled(const Document *document)
{
    return document->untitled;
}

bool fb_has_changed_on_disk(const Document *document)
{
    return !document->untitled && fb_path_info(document->bank.path).stamp != document->diskStamp;
}

static SaveResult finish_saving(Document *document, bool ok)
{
    if (!ok)
        return SAVE_FAILED;
    document->untitled = false;
    document->diskStamp = fb_path_info(document->bank.path).stamp;
    fb_mark_saved(document);
    fb_drop_written_pages(document);
    return SAVE_DONE;
}

/* The file itself is asked, since a document can also come from a recovery copy. */
static bool has_comments(const char *path)
{
    Bank *bank = FB_LoadBank(path);
    bool found = bank && bank->hadComments;
    FB_DestroyBank(bank);
    return found;
}

/* False, with what would be lost as the error. */
static bool check_nothing_is_lost(const Document *document)
{
    const char *path = document->bank.path;
    if (fb_path_info(path).kind != PATH_FILE)
        return true;
    bool commented = has_comments(path);
    if (fb_has_changed_on_disk(document))
        return FAIL("%s has been changed by something else, and saving would lose those changes%s", path,
                    commented ? " and its comments" : "");
    return !commented || FAIL("%s has comments, and saving would lose them", path);
}

SaveResult fb_save_document(Document *document, bool overwrite)
{
    const char *path = document->bank.path;
    if (document->untitled)
        return finish_saving(document, FAIL("the bank has no file yet: use Save As"));
    MemoryMark mark = fb_mark_memory();
    if (!overwrite && !check_nothing_is_lost(document))
        return SAVE_CONFLICT;
    return finish_saving(document, fb_check_memory(mark) && fb_save_with_pages(document, document->bank.json, path));
}

bool fb_may_replace_with_bank(Document *document, const char *path)
{
    MemoryMark mark = fb_mark_memory();
    Bank *bank = FB_LoadBank(path);
    const Source *source = bank ? fb_compiled_source(document) : NULL;
    if (!bank && fb_check_memory(mark))
        fb_set_error("%s is not a bank, so it is not saved over: choose another name", path);
    bool ok = source &&
              (!bank->imported ||
               FAIL("%s is not a bank of today's format (%s), so it is not saved over: choose another name", path,
                    bank->kind)) &&
              fb_check_not_an_input(document->store, path);
    FB_DestroyBank(bank);
    return ok;
}

static bool write_elsewhere(Document *document, const char *path)
{
    Bank moved = { .json = fb_bank_json_for(&document->bank, &document->store->files, path) };

    /* Once the file is written, nothing may fail. */
    bool ok = moved.json && fb_add_name(&document->homes, path) && fb_save_with_pages(document, moved.json, path);
    if (!ok)
        json_decref(moved.json);
    return ok && fb_settle_version(document, moved.json, path);
}

static SaveResult save_at(Document *document, const char *path, bool overwrite)
{
    if (!document->untitled && (fb_same_text(path, document->bank.path) || fb_is_same_file(path, document->bank.path)))
        return fb_save_document(document, overwrite);
    bool exists = fb_path_info(path).kind == PATH_FILE;
    if (exists && !fb_may_replace_with_bank(document, path))
        return SAVE_FAILED;
    if (exists && !overwrite) {
        fb_set_error("%s is another bank, which saving would replace", path);
        return SAVE_CONFLICT;
    }
    return finish_saving(document, write_elsewhere(document, path));
}

SaveResult fb_save_document_as(Document *document, const char *path, bool overwrite)
{
    char *absolute = fb_absolute_path(path);
    SaveResult result = absolute ? save_at(document, absolute, overwrite) : SAVE_FAILED;
    if (!absolute)
        fb_prefix_error("cannot write");
    SDL_free(absolute);
    return result;
}

bool fb_revert_document(Document *document)
{
    if (document->untitled)
        return FAIL("the bank has no file to go back to");
    uint64_t stamp = fb_path_info(document->bank.path).stamp;
    Bank *bank = FB_LoadBank(document->bank.path);
    bool ok = bank && (!bank->imported || FAIL("%s is no longer a bank (%s)", bank->path, bank->kind)) &&
              fb_normalise_bank(bank->json);
    Edit edit = { document, ok ? json_incref(bank->json) : NULL, .label = "Reload from disk",
                  .memory = fb_mark_memory() };
    FB_DestroyBank(bank);
    fb_end_gesture(document);
    if (!fb_finish_edit(&edit, ok))
        return false;
    document->diskStamp = stamp;
    fb_mark_saved(document);
    return true;
}
