/* The dialogs. One is open at a time, and opening another replaces it. */
#ifndef FB_EDITOR_DIALOGS_DIALOGS_H
#define FB_EDITOR_DIALOGS_DIALOGS_H

#include "Core/error.h"
#include "Editor/Model/browsing.h"
#include "Editor/Model/exchange.h"
#include "Editor/Model/new_sequences.h"
#include "Editor/Model/recovery.h"
#include "Editor/Ui/ui.h"
#include "Editor/editor.h"

typedef enum DialogKind {
    DIALOG_NONE,
    DIALOG_FAILURE,
    DIALOG_NOT_SAVED,
    DIALOG_UNSAVED,
    DIALOG_OVERWRITE,
    DIALOG_RECOVERY,
    DIALOG_BROWSER,
    DIALOG_IMPORT,
    DIALOG_JOIN,
    DIALOG_EXPORT,
    DIALOG_SHORTCUTS
} DialogKind;

typedef void PathAction(Editor *editor, const char *path);

typedef enum BrowserMode {
    BROWSE_FILE,
    BROWSE_FILE_OR_FOLDER,
    BROWSE_FOLDER,
    BROWSE_NEW_FILE,
    BROWSE_ART /* files and folders, one or several, which go to fb_take_art */
} BrowserMode;

/* What it points to must outlast the dialog. */
typedef struct BrowserTask {
    const char *title, *verb;
    BrowserMode mode;
    const char *const *extensions; /* NULL: any. A new file that has none gets the first */
    PathAction *Choose;
} BrowserTask;

typedef struct Browser {
    BrowserTask task;
    BrowsedFolder folder;
    char name[UI_TEXT_CAPACITY];
    bool wantsFocus;
    bool *marked; /* for each entry, where several can be chosen */
    int anchor;   /* the entry that a run of them starts from */
} Browser;

typedef struct Joining {
    char name[128];
    int members[FACING_COUNT]; /* of the editor's animations, or -1 */
} Joining;

typedef enum ExportKind { EXPORT_BANK, EXPORT_GIF, EXPORT_STRIP } ExportKind;

typedef struct Dialogs {
    DialogKind open;
    const char *title;
    char message[ERROR_CAPACITY];
    char *path; /* that may be overwritten */
    PathAction *Overwrite;
    Browser browser;
    RecoveryCopies copies;
    ImportPlan plan;
    Names importPaths;
    float importScroll;
    Joining joining;
    ExportKind exportKind;
    int exportScale;
} Dialogs;

void fb_show_dialog(Editor *editor);
void fb_free_dialogs(Dialogs *dialogs);

/* These two show FB_GetError(). A failure also gives up whatever was pending. The path may be NULL. */
void fb_show_failure(Editor *editor, const char *title);
void fb_ask_to_overwrite(Editor *editor, const char *path, PathAction *Overwrite);

/* It offers Save As, so what is pending waits for the answer. */
void fb_show_failure_to_save(Editor *editor);

void fb_ask_about_changes(Editor *editor);
void fb_offer_recovery(Editor *editor);

/* `name` is one to suggest, or NULL. */
void fb_browse(Editor *editor, BrowserTask task, const char *name);

void fb_browse_to_import(Editor *editor);
void fb_begin_import(Editor *editor, const Names *paths);
void fb_begin_joining(Editor *editor);

/* The browser offers these, the latest first. NULL past the last. */
void fb_remember_file(Editor *editor, const char *path);
const char *fb_recent_file(const Editor *editor, int position);

/* For the files of this folder. A dialog's buttons close it; Enter presses the main one, and Escape cancels. */
bool fb_dialog_button(Editor *editor, const char *label, bool isMain);
void fb_cancel_button(Editor *editor, const char *label);
void fb_show_browser(Editor *editor);
void fb_show_import(Editor *editor);
void fb_show_import_cards(Editor *editor, float height);
void fb_show_joining(Editor *editor);
void fb_show_export(Editor *editor);
void fb_show_recovery(Editor *editor);

#endif
