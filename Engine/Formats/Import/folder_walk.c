#include "Formats/Import/folder_walk.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/plain_frames.h"

enum { MAX_FOLDERS = 4096 };

typedef struct Walk {
    const Loader *loader;
    const char *top;
    FileFilter *IsWanted;
    Names folders;     /* still to be listed, or done; from the top one, which is "" */
    Names realFolders; /* so that a link back upwards is not followed for ever */
    Names *files;
} Walk;

/* These include the "._walk1.png" that macOS leaves on other systems' disks. */
static bool is_hidden(const char *entry)
{
    return entry[0] == '.';
}

/* By the names alone, since asking the system about each file takes far longer. */
static bool check_file_count(const Walk *walk, const Names *entries)
{
    int64_t count = walk->files->texts.count;
    for (int i = 0; i < entries->texts.count; i++)
        count += !is_hidden(entries->texts.items[i]) && walk->IsWanted(entries->texts.items[i]);
    return fb_check_import_frames(count);
}

static bool visit_entry(Walk *walk, const char *folder, const char *entry)
{
    if (is_hidden(entry))
        return true;
    char *name = fb_join_path(folder, entry);
    char *path = name ? fb_join_path(walk->top, name) : NULL;
    bool ok = path != NULL;
    if (ok && fb_path_info(path).kind == PATH_FOLDER)
        ok = fb_add_name(&walk->folders, name) && (walk->folders.texts.count <= MAX_FOLDERS ||
                                                   FAIL("it holds more than the limit of %d folders", MAX_FOLDERS));
    else if (ok && walk->IsWanted(entry))
        ok = fb_add_name(walk->files, name) != 0;
    SDL_free(path);
    SDL_free(name);
    return ok;
}

static bool visit_folder(Walk *walk, const char *folder)
{
    char *path = fb_join_path(walk->top, folder);
    char *real = path && fb_watch(walk->loader, path) ? fb_real_path(path) : NULL;
    Names entries = { 0 };
    bool ok = real && (fb_find_name(&walk->realFolders, real) ||
                       (fb_add_name(&walk->realFolders, real) && fb_list_folder(path, &entries)));
    ok = ok && check_file_count(walk, &entries);
    for (int i = 0; ok && i < entries.texts.count; i++)
        ok = visit_entry(walk, folder, entries.texts.items[i]);
    fb_free_names(&entries);
    SDL_free(real);
    SDL_free(path);
    return ok;
}

bool fb_find_files_under(const Loader *loader, const char *folder, FileFilter *IsWanted, Names *files)
{
    Walk walk = { .loader = loader, .top = folder, .IsWanted = IsWanted, .files = files };
    bool ok = fb_add_name(&walk.folders, "");
    for (int i = 0; ok && i < walk.folders.texts.count; i++)
        ok = visit_folder(&walk, walk.folders.texts.items[i]);
    fb_free_names(&walk.folders);
    fb_free_names(&walk.realFolders);
    return ok;
}
