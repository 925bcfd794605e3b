#include "Formats/Bank/bank_paths.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/Json/json_writing.h"

const char *const fb_graph_bank_keys[] = { "animationBankPath", "animationBankRef", "bankRef", NULL };

/* The way to some paths, where "*" is every element of a list. */
typedef struct Route {
    PathRole role;
    const char *steps[8];
} Route;

static const Route ROUTES[] = {
    { PATH_OF_IMAGE, { "spritesheets", "*", "path" } },
    { PATH_OF_IMAGE, { "sequences", "*", "frames", "*", "path" } },
    { PATH_OF_IMAGE, { "sequences", "*", "variants", "*", "frames", "*", "path" } },
    { PATH_OF_SOUND, { "sequences", "*", "events", "*", "data", "soundPath" } },
    { PATH_OF_IMPORT, { "imports", "*" } },
    { PATH_OF_IMPORT, { "imports", "*", "path" } },
};

typedef struct Tour {
    PathVisitor *Visit;
    void *context;
    PathRole role;
} Tour;

static bool follow(const Tour *tour, JsonAt at, const char *const *steps)
{
    if (!at.json || !*steps)
        return *steps || !json_string_length(at.json) || tour->Visit(tour->context, at, tour->role);
    if (**steps != '*')
        return follow(tour, fb_json_member(&at, *steps), steps + 1);
    for (size_t i = 0; i < json_array_size(at.json); i++) {
        JsonAt item = fb_json_element(&at, (int)i);
        if (fb_same_text(at.key, "sequences"))
            item.animation = fb_text_of(item.json, "name");
        if (!follow(tour, item, steps + 1))
            return false;
    }
    return true;
}

bool fb_visit_paths(const JsonAt *root, PathVisitor *Visit, void *context)
{
    bool ok = true;
    for (size_t i = 0; ok && i < SDL_arraysize(ROUTES); i++)
        ok = follow(&(Tour){ Visit, context, ROUTES[i].role }, *root, ROUTES[i].steps);
    for (const char *const *key = fb_graph_bank_keys; ok && *key; key++)
        ok = follow(&(Tour){ Visit, context, PATH_OF_IMPORT }, *root, FB_LIST(*key));
    return ok;
}

typedef struct Move {
    const Bank *bank;
    const Files *files;
    const char *path;
    char *realFolder;
    FolderListings listings;
} Move;

static char *real_target(Move *move, const char *name, const char *referrer)
{
    char *found = fb_find_file_with(&move->listings, move->files, name, referrer);
    char *real = found ? fb_real_path(found) : NULL;
    SDL_free(found);
    return real;
}

/* A path to a file that is missing already stays as it is. */
static bool repoint(void *context, JsonAt at, PathRole role)
{
    Move *move = context;
    const char *name = json_string_value(at.json);
    if (role == PATH_OF_IMAGE && fb_find_page(move->bank, name))
        return true;
    char *before = real_target(move, name, move->bank->path);
    char *after = before ? real_target(move, name, move->path) : NULL;
    bool ok = true;
    if (!fb_same_text(before, after)) {
        char *relative = fb_relative_path(move->realFolder, before);
        ok = relative && fb_json_set_path(at.json, relative);
        SDL_free(relative);
    }
    SDL_free(before);
    SDL_free(after);
    return ok;
}

/* The same, for a sound in data that an event holds as a string. */
static bool repoint_in_string(void *context, JsonAt at, PathRole role)
{
    JsonAt data = fb_json_root(fb_json_from_text(json_string_value(at.json), 0, NULL), at.file, NULL);
    json_t *before = json_deep_copy(data.json);
    bool ok = (before || !data.json || OUT_OF_MEMORY()) &&
              follow(&(Tour){ repoint, context, role }, data, FB_LIST("soundPath"));
    if (ok && data.json && !json_equal(before, data.json)) {
        char *text = fb_json_to_line(data.json, JSON_REAL_PRECISION(15));
        ok = json_string_set(at.json, text) == 0 || OUT_OF_MEMORY();
        SDL_free(text);
    }
    json_decref(before);
    json_decref(data.json);
    return ok;
}

static bool repoint_all(Move *move, json_t *json)
{
    JsonAt root = fb_json_root(json, move->path, NULL);
    Tour inString = { repoint_in_string, move, PATH_OF_SOUND };
    return fb_visit_paths(&root, repoint, move) &&
           follow(&inString, root, FB_LIST("sequences", "*", "events", "*", "dataJson")) &&
           follow(&inString, root, FB_LIST("sequences", "*", "events", "*", "data"));
}

static char *real_folder_of(const char *path)
{
    char *folder = fb_path_folder(path);
    char *real = folder ? fb_real_path(*folder ? folder : ".") : NULL;
    SDL_free(folder);
    return real;
}

json_t *fb_bank_json_for(const Bank *bank, const Files *files, const char *path)
{
    MemoryMark mark = fb_mark_memory();
    Move move = { bank, files, path, .realFolder = real_folder_of(path) };
    json_t *moved = move.realFolder ? json_deep_copy(bank->json) : NULL;
    bool ok = move.realFolder && (moved || OUT_OF_MEMORY()) && repoint_all(&move, moved) && fb_check_memory(mark);
    SDL_free(move.realFolder);
    fb_free_folder_listings(&move.listings);
    return fb_json_if(ok, moved);
}

char *fb_absolute_path(const char *path)
{
    if (!path || !*path) {
        fb_set_error("the file name is empty");
        return NULL;
    }
    if (fb_path_info(path).kind == PATH_FOLDER)
        return fb_real_path(path);
    char *folder = real_folder_of(path);
    char *absolute = folder ? fb_join_path(folder, fb_path_name(path)) : NULL;
    SDL_free(folder);
    return absolute;
}

char *fb_path_from_bank(const char *bankPath, const char *file)
{
    char *target = fb_absolute_path(file);
    char *folder = target ? real_folder_of(bankPath) : NULL;
    char *relative = folder ? fb_relative_path(folder, target) : NULL;
    SDL_free(folder);
    SDL_free(target);
    return relative;
}
