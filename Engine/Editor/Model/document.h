/*
 * The bank that is being edited, with its history. There is no UI in this folder.
 *
 * Each command is one edit that can be undone. One that fails sets FB_GetError() and changes nothing, and one that
 * changes nothing leaves no edit. Texts and other pointers that a document lends last until it next changes.
 */
#ifndef FB_EDITOR_MODEL_DOCUMENT_H
#define FB_EDITOR_MODEL_DOCUMENT_H

#include <flipbook/base.h>

typedef struct Document Document;

/* The texts are copied. */
typedef struct DocumentOptions {
    const char *assetRoot;      /* the game's, where images and sounds are also looked for. May be NULL */
    const char *recoveryFolder; /* see recovery.h. NULL: no recovery copy is kept */
} DocumentOptions;

/* An empty, untitled bank with a generated id. Its paths start from `folder` until it is saved. */
Document *fb_new_document(const char *folder, DocumentOptions options);

/*
 * Opens a file or folder of any supported kind, however wrong, so long as it can be read. An artist's file or an older
 * dialect gives an untitled document, so that it is never saved over.
 */
Document *fb_open_document(const char *path, DocumentOptions options);

/* Discards what is unsaved, and the recovery copy with it: ask first. NULL is fine. */
void fb_close_document(Document *document);

/* For when there is no chance to ask: what is unsaved stays in the recovery copy. */
void fb_abandon_document(Document *document);

/* Absolute. For an untitled document, a free path to suggest. */
const char *fb_document_path(const Document *document);

/* It has no file of its own yet, so it needs Save As. */
bool fb_is_untitled(const Document *document);
bool fb_has_unsaved_changes(const Document *document);

/* Differs after every change, undoing included. */
uint64_t fb_document_revision(const Document *document);

typedef enum SaveResult {
    SAVE_DONE,
    SAVE_FAILED,  /* FB_GetError() says why */
    SAVE_CONFLICT /* nothing was written: FB_GetError() says what would be lost. Ask, and call again with `overwrite` */
} SaveResult;

/* A conflict: the file has comments, or has changed on the disk since it was opened or saved. */
SaveResult fb_save_document(Document *document, bool overwrite);

/* Paths are rewritten to work from there. A conflict: another bank is there. Any other kind of file is refused. */
SaveResult fb_save_document_as(Document *document, const char *path, bool overwrite);

bool fb_has_changed_on_disk(const Document *document);

/* Takes up what the file now holds, as an edit that can be undone. */
bool fb_revert_document(Document *document);

/* What would be undone or redone, such as "Add sequence". NULL if there is nothing. */
const char *fb_undo_label(const Document *document);
const char *fb_redo_label(const Document *document);
bool fb_undo(Document *document);
bool fb_redo(Document *document);

/* All commands between these are one edit. A repeated call of either does nothing. */
void fb_begin_gesture(Document *document);
void fb_end_gesture(Document *document);

#endif
