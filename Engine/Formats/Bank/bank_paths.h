/* The places in a bank that name other files. */
#ifndef FB_FORMATS_BANK_BANK_PATHS_H
#define FB_FORMATS_BANK_BANK_PATHS_H

#include "Formats/Bank/bank.h"
#include "Formats/Json/json_reading.h"

typedef enum PathRole { PATH_OF_IMAGE, PATH_OF_SOUND, PATH_OF_IMPORT } PathRole;

/* `path` is a string that is not empty, and may be changed in place. Returning false ends the visit. */
typedef bool PathVisitor(void *context, JsonAt path, PathRole role);

/* Passes over whatever is not as it should be. */
bool fb_visit_paths(const JsonAt *root, PathVisitor *Visit, void *context);

/* The keys by which a graph names its bank, of which the first that is there counts. NULL-terminated. */
extern const char *const fb_graph_bank_keys[];

/* For Save As: a copy of its JSON with each path rewritten that would not lead to its file from there. */
json_t *fb_bank_json_for(const Bank *bank, const Files *files, const char *path);

/* The file need not exist, but its folder must. Only the folder's links are followed. To be freed. */
char *fb_absolute_path(const char *path);

/* The path that leads straight to a file from a bank. To be freed. */
char *fb_path_from_bank(const char *bankPath, const char *file);

#endif
