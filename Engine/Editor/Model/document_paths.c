/* The paths of a document, and of the files that it names. */
#include "Core/paths.h"
#include "Editor/Model/editing.h"

char *fb_free_bank_path(const char *folder, const char *stem)
{
    for (int number = 1;; number++) {
        char suffix[16] = "";
        if (number > 1)
            SDL_snprintf(suffix, sizeof suffix, "_%d", number);
        const char *slash = *fb_path_name(folder) ? "/" : "";
        char *page = fb_format("%s%s%s%s.page1.png", folder, slash, stem, suffix);
        char *path = page ? fb_format("%s%s%s%s.json", folder, slash, stem, suffix) : NULL;
        bool taken = path && (fb_path_info(path).kind != PATH_MISSING || fb_path_info(page).kind != PATH_MISSING);
        SDL_free(page);
        if (!taken)
            return path;
        SDL_free(path);
    }
}

json_t *fb_path_from_document(const Document *document, const char *file)
{
    char *relative = fb_path_from_bank(document->bank.path, file);
    json_t *json = relative ? json_string(*relative ? relative : ".") : NULL;
    if (relative && !json)
        fb_set_error("%s: a bank cannot name it, because its path is not UTF-8", file);
    SDL_free(relative);
    return json;
}

char *fb_find_from_document(const Document *document, const char *name)
{
    return fb_find_file(&document->store->files, name ? name : "", document->bank.path);
}
