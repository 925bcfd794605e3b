#include "Editor/Model/browsing.h"

#include "Core/paths.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Import/importer.h"

#include <string.h>

/* Of folders and JSON files together. */
enum { MAX_SCANNED_PATHS = 100000 };

static int compare_names(const char *a, const char *b)
{
    int order = SDL_strcasecmp(a, b);
    return order ? order : strcmp(a, b);
}

static int compare_entries(const void *a, const void *b)
{
    const BrowserEntry *first = a;
    const BrowserEntry *second = b;
    return first->isFolder != second->isFolder ? second->isFolder - first->isFolder
                                               : compare_names(first->name, second->name);
}

/* Pipes and devices are left out, because opening one can wait for ever. */
static bool add_entry(BrowsedFolder *folder, const char *name, const char *const *extensions)
{
    const char *path = fb_keep_path(&folder->arena, fb_join_path(folder->path, name));
    if (!path)
        return false;
    PathKind kind = fb_path_info(path).kind;
    bool isWanted =
        kind == PATH_FOLDER || (kind == PATH_FILE && (!extensions || fb_has_any_extension(name, extensions)));
    return !isWanted || ARRAY_PUSH(folder->entries, (BrowserEntry){ fb_path_name(path), path, kind == PATH_FOLDER });
}

bool fb_browse_folder(BrowsedFolder *folder, const char *path, const char *const *extensions)
{
    *folder = (BrowsedFolder){ 0 };
    folder->path = fb_keep_path(&folder->arena, fb_real_path(*path ? path : "."));
    const char *parent = folder->path ? fb_keep_path(&folder->arena, fb_path_folder(folder->path)) : NULL;
    folder->parent = fb_same_text(parent, folder->path) ? NULL : parent;

    Names names = { 0 };
    bool ok = parent && fb_list_folder(folder->path, &names);
    for (int i = 0; ok && i < names.texts.count; i++)
        ok = *names.texts.items[i] == '.' || add_entry(folder, names.texts.items[i], extensions);
    fb_free_names(&names);
    if (folder->entries.count)
        SDL_qsort(folder->entries.items, (size_t)folder->entries.count, sizeof(BrowserEntry), compare_entries);
    return ok;
}

void fb_free_browsed_folder(BrowsedFolder *folder)
{
    ARRAY_FREE(folder->entries);
    fb_free_arena(&folder->arena);
    *folder = (BrowsedFolder){ 0 };
}

/* A link to somewhere under the root is passed over, so that what is there is found under its own name. */
static bool is_new_folder(BankScan *scan, const char *path, const char *real)
{
    size_t length = strlen(scan->root);
    bool isLinkWithin = strcmp(path, real) != 0 && strncmp(real, scan->root, length) == 0 && real[length] == '/';
    bool leadsAbove = strlen(real) < length && strncmp(scan->root, real, strlen(real)) == 0 &&
                      (scan->root[strlen(real)] == '/' || !*fb_path_name(real));
    return !isLinkWithin && !leadsAbove && !fb_find_name(&scan->realFolders, real) &&
           fb_add_name(&scan->realFolders, real);
}

/* One that cannot be read has no banks to offer. */
static void scan_folder(BankScan *scan, const char *path)
{
    char *real = fb_real_path(path);
    BrowsedFolder folder = { 0 };
    if (real && is_new_folder(scan, path, real))
        fb_browse_folder(&folder, path, FB_LIST("json"));
    for (int i = 0; i < folder.entries.count && !scan->cutShort; i++) {
        const char *entry = fb_keep_path(&scan->arena, fb_join_path(path, folder.entries.items[i].name));
        scan->cutShort = !entry || scan->pending.count >= MAX_SCANNED_PATHS || !ARRAY_PUSH(scan->pending, entry);
    }
    fb_free_browsed_folder(&folder);
    SDL_free(real);
}

static void add_bank(BankScan *scan, const char *path, const json_t *json)
{
    const char *id = fb_text_of(json, "bankId");
    const char *name = fb_text_of(json_object_get(json, "metadata"), "name");
    const char *shortPath = path + strlen(scan->root);
    FoundBank bank = { path, shortPath + (*shortPath == '/'), fb_arena_string(&scan->arena, id ? id : ""),
                       fb_arena_string(&scan->arena, name ? name : ""),
                       fb_size_of(json_object_get(json, "spritesheets")) };
    if (scan->arena.failed || !ARRAY_PUSH(scan->banks, bank)) {
        scan->cutShort = true;
        return;
    }
    int at = scan->banks.count - 1;
    for (; at > 0 && compare_names(scan->banks.items[at - 1].path, path) > 0; at--)
        scan->banks.items[at] = scan->banks.items[at - 1];
    scan->banks.items[at] = bank;
}

static void scan_file(BankScan *scan, const char *path)
{
    Bank *bank = FB_LoadBank(path);
    if (bank && (bank->kind == fb_bank_importer.kind || bank->kind == fb_older_bank_importer.kind))
        add_bank(scan, path, bank->json);
    FB_DestroyBank(bank);
}

bool fb_begin_bank_scan(BankScan *scan, const char *folder)
{
    *scan = (BankScan){ 0 };
    scan->root = fb_keep_path(&scan->arena, fb_real_path(*folder ? folder : "."));
    return scan->root && (fb_path_info(scan->root).kind == PATH_FOLDER || FAIL("%s is not a folder", folder)) &&
           ARRAY_PUSH(scan->pending, scan->root);
}

bool fb_continue_bank_scan(BankScan *scan, int milliseconds)
{
    Uint64 deadline = SDL_GetTicks64() + (Uint64)SDL_max(milliseconds, 0);
    while (scan->nextPending < scan->pending.count) {
        const char *path = scan->pending.items[scan->nextPending++];
        if (fb_path_info(path).kind != PATH_FOLDER)
            scan_file(scan, path);
        else if (!scan->cutShort)
            scan_folder(scan, path);
        if (SDL_GetTicks64() >= deadline)
            break;
    }
    return scan->nextPending < scan->pending.count;
}

void fb_free_bank_scan(BankScan *scan)
{
    ARRAY_FREE(scan->banks);
    ARRAY_FREE(scan->pending);
    fb_free_names(&scan->realFolders);
    fb_free_arena(&scan->arena);
    *scan = (BankScan){ 0 };
}

static bool has_word(const char *text, const char *word, size_t length)
{
    while (*text && SDL_strncasecmp(text, word, length) != 0)
        text++;
    return *text != '\0';
}

static bool any_has_word(const char *const *texts, const char *word, size_t length)
{
    while (*texts && !has_word(*texts, word, length))
        texts++;
    return *texts != NULL;
}

bool fb_matches_filter(const char *const *texts, const char *filter)
{
    for (const char *word = filter; *(word += strspn(word, " ")); word += strcspn(word, " "))
        if (!any_has_word(texts, word, strcspn(word, " ")))
            return false;
    return true;
}

bool fb_bank_matches(const FoundBank *bank, const char *filter)
{
    return fb_matches_filter(FB_LIST(bank->id, bank->name, bank->shortPath), filter);
}
