/* The Sequences tab: the stage, the lanes of the timeline, and the details. */
#ifndef FB_EDITOR_PANELS_SEQUENCE_PANELS_H
#define FB_EDITOR_PANELS_SEQUENCE_PANELS_H

#include "Editor/Panels/panels.h"

void fb_show_sequences_tab(Editor *editor);
void fb_show_sequence_details(Editor *editor);
void fb_show_sequence_form(Editor *editor, int sequence);
void fb_show_event_editor(Editor *editor, int sequence);
void fb_show_event_data(Editor *editor, Part event);
void fb_show_blocking(Editor *editor, int sequence);
void fb_show_sockets(Editor *editor, int sequence);

/* Pauses the preview on one of its frames. */
void fb_choose_event(Editor *editor, int event);
const char *fb_event_type(const Editor *editor, Part event);
UiColor fb_event_color(const char *type);

typedef struct Lanes {
    bool holding;
    int held;
    int side;      /* -1 or 1 for the end that is held, and 0 for all of it */
    int heldFrame; /* where it was pressed */
} Lanes;

/* Under the timeline's frames, once those are measured. */
void fb_show_lanes(Editor *editor, int sequence);

typedef enum HandleKind { HANDLE_NONE, HANDLE_BOX, HANDLE_HOTSPOT, HANDLE_SOCKET } HandleKind;

typedef struct Handle {
    HandleKind kind;
    int index;       /* of the event or socket */
    SDL_Point sides; /* of a box: -1 or 1 for the side that is held, and both 0 for all of it */
} Handle;

typedef struct Stage {
    CanvasView view;
    FB_Painter *painter;
    bool onionSkin, hidesHandles;
    Handle held;
} Stage;

bool fb_init_stage(Stage *stage, SDL_Renderer *renderer);
void fb_show_transport(Editor *editor);
void fb_show_requests(Editor *editor);
void fb_show_stage(Editor *editor, float height);
void fb_show_handles(Editor *editor, const UiCanvas *canvas);

#endif
