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
    Arena paths;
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
    const char *name = fb_keep_path(&walk->paths, fb_join_path(folder, entry));
    const char *path = name ? fb_keep_path(&walk->paths, fb_join_path(walk->top, name)) : NULL;
    if (!path)
        return false;
    if (fb_path_info(path).kind != PATH_FOLDER)
        return !walk->IsWanted(entry) || fb_add_name(walk->files, name) != 0;
    if (!fb_add_name(&walk->folders, name))
        return false;
    return walk->folders.texts.count <= MAX_FOLDERS || FAIL("it holds more than the limit of %d folders", MAX_FOLDERS);
}

/* One that was listed before, under another name, has no entries. */
static bool list_once(Walk *walk, const char *path, Names *entries)
{
    if (!fb_watch(walk->loader, path))
        return false;
    const char *real = fb_keep_path(&walk->paths, fb_real_path(path));
    if (real && fb_find_name(&walk->realFolders, real))
        return true;
    return real && fb_add_name(&walk->realFolders, real) && fb_list_folder(path, entries);
}

static bool visit_folder(Walk *walk, const char *folder)
{
    const char *path = fb_keep_path(&walk->paths, fb_join_path(walk->top, folder));
    Names entries = { 0 };
    bool ok = path && list_once(walk, path, &entries) && check_file_count(walk, &entries);
    for (int i = 0; ok && i < entries.texts.count; i++)
        if (!is_hidden(entries.texts.items[i]))
            ok = visit_entry(walk, folder, entries.texts.items[i]);
    fb_free_names(&entries);
    fb_free_arena(&walk->paths);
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

/* A sum, since the order of a listing means nothing. The temporary files and backups of editors are left out. */
bool fb_digest_image_folder(const char *path, uint64_t *digest)
{
    Names entries = { 0 };
    bool ok = fb_list_folder(path, &entries);
    *digest = 0;
    for (int i = 0; ok && i < entries.texts.count; i++) {
        const char *entry = entries.texts.items[i];
        if (is_hidden(entry))
            continue;
        const char *entryPath = fb_keep_path(&entries.arena, fb_join_path(path, entry));
        ok = entryPath != NULL;
        uint64_t hash = fb_hash_bytes(entry, SDL_strlen(entry));
        if (ok && (fb_has_image_extension(entry) || fb_path_info(entryPath).kind == PATH_FOLDER))
            *digest += fb_hash_bytes(&hash, sizeof hash); /* twice, or like names would often have equal sums */
    }
    fb_free_names(&entries);
    return ok;
}
