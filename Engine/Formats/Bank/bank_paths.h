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

/*
 * For Save As: makes `path` the bank's own, and rewrites each path in it that would no longer lead to its file. The
 * folder must exist. A failure changes nothing.
 */
bool fb_move_bank(Bank *bank, const Files *files, const char *path);

#endif
