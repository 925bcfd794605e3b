/* Looking through folders: for the banks under one, and at one's entries for a file browser. */
#ifndef FB_EDITOR_MODEL_BROWSING_H
#define FB_EDITOR_MODEL_BROWSING_H

#include "Core/names.h"

typedef struct FoundBank {
    const char *path;      /* absolute */
    const char *shortPath; /* from the scanned folder */
    const char *id, *name; /* "" where it has none */
    int sheetCount;
} FoundBank;

typedef struct BankScan {
    ARRAY(FoundBank) banks; /* so far, by path */
    bool cutShort;          /* the tree is too large to go through */

    const char *root;
    ARRAY(const char *) pending;
    int nextPending;
    Names realFolders;
    Arena arena;
} BankScan;

/* Hidden files and folders are passed over, and links are followed once. It is to be freed even if this fails. */
bool fb_begin_bank_scan(BankScan *scan, const char *folder);

/* Works for about this long, so that a window stays alive. True while there is more to do. */
bool fb_continue_bank_scan(BankScan *scan, int milliseconds);
void fb_free_bank_scan(BankScan *scan);

/* Whether each word of the filter is in one of the texts, in any letter case. */
bool fb_matches_filter(const char *const *texts, const char *filter);

/* By its id, its name and its short path. */
bool fb_bank_matches(const FoundBank *bank, const char *filter);

typedef struct BrowserEntry {
    const char *name;
    const char *path;
    bool isFolder;
} BrowserEntry;

typedef struct BrowsedFolder {
    const char *path;            /* absolute */
    const char *parent;          /* NULL at the top */
    ARRAY(BrowserEntry) entries; /* folders first, then by name; none that are hidden */
    Arena arena;
} BrowsedFolder;

/* Lists the files with these extensions, FB_LIST("json"), or with NULL all. It is to be freed even if this fails. */
bool fb_browse_folder(BrowsedFolder *folder, const char *path, const char *const *extensions);
void fb_free_browsed_folder(BrowsedFolder *folder);

#endif
