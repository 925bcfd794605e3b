/* The panels, and what each keeps from one frame to the next. A drag changes the document once, when it is let go. */
#ifndef FB_EDITOR_PANELS_PANELS_H
#define FB_EDITOR_PANELS_PANELS_H

#include "Editor/Model/browsing.h"
#include "Editor/Model/event_edits.h"
#include "Editor/editor.h"
#include "Editor/view.h"
#include "Render/Sdl/textures.h"

#include <flipbook/animator.h>

#define LIST_WIDTH 166.0F
#define HOTSPOT_COLOR UI_WARNING
#define SOCKET_COLOR 0x5EE0E0FFU
#define BACKDROP_COLOR 0x4A505CFFU

static inline Part fb_sequence_part(int sequence)
{
    return (Part){ PART_SEQUENCE, sequence, 0 };
}

static inline UiColor fb_faded(UiColor color, Uint8 alpha)
{
    return (color & 0xFFFFFF00U) | alpha;
}

void fb_show_workspace(Editor *editor);
void fb_show_menu_bar(Editor *editor);
void fb_take_shortcuts(Editor *editor);
void fb_show_properties(Editor *editor);

typedef struct BankList {
    BankScan scan;
    bool scanning;
    char filter[128];
    int highlighted; /* counted from 1 */
} BankList;

/* The old list stays if this fails. */
bool fb_scan_for_banks(BankList *banks, const char *folder);
void fb_free_bank_list(BankList *banks);
void fb_show_bank_list(Editor *editor);

typedef struct SheetViewer {
    CanvasView view;
    int sheet;
    SDL_Surface *image; /* a reference, by which a new image is told from the one that `texture` shows */
    SDL_Texture *texture;
    bool hidesGrid;
    bool hasRange;
    int anchorCell, endCell;
} SheetViewer;

void fb_show_sheets_tab(Editor *editor);
void fb_show_sheet_viewer(Editor *editor, int sheet);
void fb_drop_sheet_texture(SheetViewer *viewer);

void fb_show_sequences_tab(Editor *editor);
void fb_show_sequence_form(Editor *editor, int sequence);
void fb_show_event_editor(Editor *editor, int sequence);
void fb_show_event_data(Editor *editor, Part event);
void fb_show_blocking(Editor *editor, int sequence);
void fb_show_sockets(Editor *editor, int sequence);

/* Pauses the preview on one of its frames. */
void fb_choose_event(Editor *editor, int event);
const char *fb_event_type(const Editor *editor, Part event);
UiColor fb_event_color(const char *type);

typedef enum TimelineGrip {
    GRIP_NOTHING,
    GRIP_PLAYHEAD,
    GRIP_DURATION,
    GRIP_EVENT,
    GRIP_EVENT_START,
    GRIP_EVENT_END,
    GRIP_SCROLLBAR
} TimelineGrip;

typedef struct TimelineEvent {
    EventSpan span;
    int lane;
} TimelineEvent;

typedef struct TimelinePanel {
    TextureCache thumbnails;
    uint64_t revision;   /* that the next five were measured at */
    ARRAY(double) edges; /* in pixels: where each frame begins, and where the last ends. Empty: not measured */
    ARRAY(TimelineEvent) events;
    int laneCount;
    double seconds;
    bool varies;            /* the frames do not all last as long */
    double pixelsPerSecond; /* 0: to be fitted */
    double scroll;
    int followedFrame;

    TimelineGrip grip;
    int gripped; /* a frame or an event */
    double grippedAt;
    double draggedSeconds;
    EventSpan draggedSpan;
} TimelinePanel;

void fb_show_timeline(Editor *editor, int sequence);
void fb_forget_timeline(TimelinePanel *timeline);

typedef struct Diagram {
    CanvasView view;
    bool moving, linking;
    int gripped; /* a state, or ANY_STATE */
} Diagram;

void fb_show_graph_tab(Editor *editor);
void fb_show_diagram(Editor *editor, float height);
void fb_show_parameters(Editor *editor);
void fb_show_graph_inspector(Editor *editor);

/* A field for a value of that parameter's type. */
void fb_edit_parameter_value(Editor *editor, Part part, const char *key, int parameter);

typedef enum HandleKind { HANDLE_NONE, HANDLE_BOX, HANDLE_HOTSPOT, HANDLE_SOCKET } HandleKind;

typedef struct Handle {
    HandleKind kind;
    int index;       /* of the event or socket */
    SDL_Point sides; /* of a box: -1 or 1 for the side that is held, and both 0 for all of it */
} Handle;

typedef struct Stage {
    CanvasView view;
    FB_Painter *painter;
    SDL_Texture *picture;
    SDL_FRect area; /* empty while it is not shown */
    bool onionSkin, hidesHandles;
    Handle held;
} Stage;

bool fb_init_stage(Stage *stage, SDL_Renderer *renderer);
void fb_drop_stage_textures(Stage *stage);
void fb_show_preview_panel(Editor *editor);
void fb_show_stage(Editor *editor, float height);
void fb_show_handles(Editor *editor, const UiCanvas *canvas);

/* Has the engine draw the picture that the latest frame shows. */
void fb_paint_stage(Editor *editor);

#endif
