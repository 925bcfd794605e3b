#include "Editor/Model/document_paths.h"

#include "Core/paths.h"
#include "Editor/Model/editing.h"

char *fb_absolute_path(const char *path)
{
    if (!path || !*path) {
        fb_set_error("the file name is empty");
        return NULL;
    }
    if (fb_path_info(path).kind == PATH_FOLDER)
        return fb_real_path(path);
    char *folder = fb_path_folder(path);
    char *real = folder ? fb_real_path(*folder ? folder : ".") : NULL;
    char *absolute = real ? fb_join_path(real, fb_path_name(path)) : NULL;
    SDL_free(real);
    SDL_free(folder);
    return absolute;
}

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
    char *absolute = fb_absolute_path(file);
    char *folder = absolute ? fb_path_folder(document->bank.path) : NULL;
    char *relative = folder ? fb_relative_path(folder, absolute) : NULL;
    json_t *json = relative ? json_string(*relative ? relative : ".") : NULL;
    if (relative && !json)
        fb_set_error("%s: a bank cannot name it, because its path is not UTF-8", file);
    SDL_free(relative);
    SDL_free(folder);
    SDL_free(absolute);
    return json;
}

char *fb_find_from_document(const Document *document, const char *name)
{
    return fb_find_file(&document->store->files, name ? name : "", document->bank.path);
}
