/* What the editor's parts share. */
#ifndef FB_EDITOR_EDITOR_STATE_H
#define FB_EDITOR_EDITOR_STATE_H

#include "Editor/Dialogs/dialogs.h"
#include "Editor/Model/settings.h"
#include "Editor/Panels/file_thumbnails.h"
#include "Editor/Panels/graph_panels.h"
#include "Editor/Panels/panels.h"
#include "Editor/Panels/sequence_panels.h"
#include "Editor/Panels/sheet_panels.h"
#include "Editor/Panels/thumbnails.h"
#include "Editor/Panels/timeline_panel.h"
#include "Editor/editor.h"
#include "Editor/file_actions.h"
#include "Editor/preview.h"

enum { NONE = -1, NOTICE_CAPACITY = 512 };

typedef enum Tab { TAB_SHEETS, TAB_SEQUENCES, TAB_GRAPH } Tab;

/* Where the user is in the document. The indices are kept within their lists at the start of each frame. */
typedef struct Selection {
    Tab tab;
    int sheet;        /* the linked files follow the sheets */
    int animation;    /* of Editor's `animations` */
    int followed;     /* what that was when the names were last listed or looked at */
    Mark mark;        /* of that animation */
    bool markHasKeys; /* it was clicked more lately than the timeline's frames */
    Part graphPart;   /* a state or a transition; otherwise PART_GRAPH */
    char filter[64];  /* for the list of animations */
    bool renames;     /* the animation's name is to be typed */
    bool reveal;      /* it has moved, and the lists are to follow */
} Selection;

/* The document's sequences, then the animations that only its linked files have. */
typedef struct AnimationNames {
    ARRAY(const char *) names;
    int sequenceCount;
    Arena arena;
} AnimationNames;

struct Editor {
    EditorStatus status;
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool startedVideo, startedTextInput;
    Ui *ui;
    const char *layoutFile;
    uint64_t layoutHash;
    uint64_t nextDraw, nextChores; /* in SDL's milliseconds */
    bool isMoving; /* something besides the preview that was drawn in the latest frame moves by itself */
    uint64_t nextMove;
    Names dropped;
    Arena arena;

    DocumentOptions documentOptions;
    Document *document; /* NULL if none is open */
    uint64_t seenRevision;
    bool changedOnDisk;
    AnimationNames animations;
    Selection chosen;
    Pending pending;
    Intent leaving; /* asked for from outside, and waiting its turn behind what was typed before it */

    char notice[NOTICE_CAPACITY];
    UiColor noticeColor;
    uint64_t noticeEnds;
    uint64_t noticeRevision; /* of the document: a refusal is over once an edit has gone through */

    Settings settings;
    Thumbnails thumbnails;
    BankList banks;
    SheetViewer viewer;
    TimelinePanel timeline;
    Lanes lanes;
    Diagram diagram;
    Stage stage;
    Preview preview;
    Dialogs dialogs;
};

/* Takes the document, or NULL, in place of the open one, whose unsaved changes are dropped. */
void fb_set_document(Editor *editor, Document *document);

/* Brings the names and the selection up to date with the document. */
void fb_follow_document(Editor *editor);

/* "" if there is none. */
const char *fb_chosen_name(const Editor *editor);

/* The model's index for it, or NONE. One that only a linked file has is past the bank's own, until it is edited. */
int fb_chosen_sequence(const Editor *editor);

void fb_choose_animation(Editor *editor, int animation);
void fb_go_to_part(Editor *editor, Part part);

/* A line in the menu bar, for a few seconds. */
void fb_notify(Editor *editor, UiColor color, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);

/* Wraps a command: if it was refused, says why. Returns `ok`. */
bool fb_attempt(Editor *editor, bool ok);

#endif
