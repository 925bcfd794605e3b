/* Finding a file whose name was written in another letter case, as happens to paths from Windows and macOS. */
#ifndef FB_CORE_LETTER_CASE_H
#define FB_CORE_LETTER_CASE_H

#include "Core/names.h"

/* The folders listed so far, so that many searches list each only once. Empty when zeroed. */
typedef struct FolderListings {
    Names folders;
    Names foldedPaths;
    ARRAY(const char *) spellings; /* of each folded path's last part. NULL where several files share it */
    Arena arena;
} FolderListings;

/* Respells each missing part of a path, in place, as the one entry of its folder that differs only in case. */
bool fb_respell_case(FolderListings *listings, char *path);

void fb_free_folder_listings(FolderListings *listings);

#endif
