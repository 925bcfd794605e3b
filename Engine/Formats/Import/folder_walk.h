/* Finding the files in a folder, and in the folders within it. */
#ifndef FB_FORMATS_IMPORT_FOLDER_WALK_H
#define FB_FORMATS_IMPORT_FOLDER_WALK_H

#include "Formats/Bank/bank.h"

typedef bool FileFilter(const char *name);

/* Adds their paths from the folder, in no order, and watches each folder. Hidden ones are passed over. */
bool fb_find_files_under(const Loader *loader, const char *folder, FileFilter *IsWanted, Names *files);

/* A number that changes when the folder itself gains or loses an image or a folder. */
bool fb_digest_image_folder(const char *path, uint64_t *digest);

#endif
