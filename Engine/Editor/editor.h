/* The editor: a window, at most one document, and what is chosen in it. Model/ edits, and Panels/ and Dialogs/ show. */
#ifndef FB_EDITOR_EDITOR_H
#define FB_EDITOR_EDITOR_H

#include "Assets/sounds.h"

typedef struct Editor Editor;

/* The texts are copied. */
typedef struct EditorOptions {
    const char *folder;       /* whose banks it lists */
    const char *file;         /* to open at once. May be NULL */
    const char *assetRoot;    /* may be NULL */
    const Sounds *gameSounds; /* for sounds that a game has registered by name. May be NULL */
} EditorOptions;

Editor *fb_open_editor(EditorOptions options);

/* What is unsaved stays in the recovery copy. */
void fb_destroy_editor(Editor *editor);

/* True if the event was its window's. */
bool fb_give_editor_event(Editor *editor, const SDL_Event *event);

/* Draws if anything has changed. Returns how many milliseconds it can rest, unless an event comes. */
int fb_update_editor(Editor *editor);

uint32_t fb_editor_window_id(const Editor *editor);
void fb_raise_editor(Editor *editor);

/* It asks about unsaved changes first, so the answer comes in a later update, or never. */
void fb_ask_editor_to_quit(Editor *editor);

typedef enum EditorStatus { EDITOR_OPEN, EDITOR_CLOSED, EDITOR_QUIT } EditorStatus;
EditorStatus fb_editor_status(const Editor *editor);

/* Opens it alone, and returns when it is closed. */
bool fb_run_editor(EditorOptions options);

#endif
