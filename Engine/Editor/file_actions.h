/* The File menu's work, and the questions that come before anything that would lose changes. */
#ifndef FB_EDITOR_FILE_ACTIONS_H
#define FB_EDITOR_FILE_ACTIONS_H

#include "Core/names.h"
#include "Editor/Model/document.h"
#include "Editor/editor.h"

/* What replaces or closes the document. */
typedef enum Intent { INTENT_NONE, INTENT_NEW, INTENT_OPEN, INTENT_CLOSE, INTENT_CLOSE_WINDOW, INTENT_QUIT } Intent;

/* An intent that is waiting for an answer, or for a save. */
typedef struct Pending {
    Intent intent;
    char *path;
    bool asked;
} Pending;

/* It is taken up after the next frame, in which any field that is being typed in gives up its text. */
void fb_intend(Editor *editor, Intent intent, const char *path);
void fb_advance_pending(Editor *editor);
void fb_carry_out_pending(Editor *editor);
void fb_cancel_pending(Editor *editor);

void fb_browse_to_open(Editor *editor);
void fb_browse_to_add_sheet(Editor *editor);
void fb_save(Editor *editor);
void fb_browse_to_save(Editor *editor);

/* Imports them, into a new bank if none is open. */
void fb_take_art(Editor *editor, const Names *paths);

/* Files that are dropped together come one by one, and are taken together before the next frame. */
void fb_note_dropped_file(Editor *editor, const char *path);
void fb_take_dropped_files(Editor *editor);

/* Its file's name, or "Untitled". */
const char *fb_document_title(const Document *document);

extern const char *const fb_image_extensions[];

#endif
