/* The Sequences tab: the stage, the lanes of the timeline, and the details. */
#ifndef FB_EDITOR_PANELS_SEQUENCE_PANELS_H
#define FB_EDITOR_PANELS_SEQUENCE_PANELS_H

#include "Editor/Model/frame_data.h"
#include "Editor/Model/marks.h"
#include "Editor/Panels/panels.h"

#define HURTBOX_COLOR 0xFFA552FFU
#define MOTION_COLOR 0xA6E86BFFU
#define SECTION_COLOR 0xB9C2D4FFU

void fb_show_sequences_tab(Editor *editor);
void fb_show_sequence_details(Editor *editor);
void fb_show_sequence_form(Editor *editor, int sequence);
void fb_show_more_fields(Editor *editor, int sequence);
void fb_show_blocking(Editor *editor, int sequence);
void fb_show_requests(Editor *editor);
float fb_checklist_height(const Editor *editor);
void fb_show_target_fields(Editor *editor);

/* mark_actions.c: on the chosen sequence. */

enum { CAPTION_CAPACITY = 160 };

typedef struct MarkLook {
    const char *kind; /* NULL if it is not there, or is for another facing than the one that shows */
    const char *caption;
    UiColor color;
} MarkLook;

/* The frame that shows, or else the first. */
FramePlace fb_chosen_place(const Editor *editor);
MarkLook fb_look_of_mark(Editor *editor, Mark mark);
UiColor fb_event_color(const char *type);
const char *fb_event_type(const Editor *editor, Part event);

/* Pauses the preview on one of its frames. */
void fb_choose_mark(Editor *editor, Mark mark);
void fb_follow_marks(Editor *editor);

/* True if it took the key. */
bool fb_take_mark_keys(Editor *editor);
void fb_remove_chosen_mark(Editor *editor);
bool fb_can_remove_mark(Mark mark);

/* A box, a socket or the motion, by whole pixels of the drawing. With `oneFrame`, the others stay as they are. */
void fb_move_mark(Editor *editor, Mark mark, SDL_FPoint by, bool oneFrame);
PivotScope fb_pivot_scope(Editor *editor);

/* mark_adding.c */

typedef enum NewMark { NEW_NOTHING, NEW_HITBOX, NEW_HURTBOX, NEW_SOCKET } NewMark;

/* On the frame that shows. A socket is at the box's corner. */
void fb_add_drawn_mark(Editor *editor, NewMark kind, SDL_FRect box);

/* A menu's items, for a mark on these frames. */
void fb_show_add_items(Editor *editor, EventSpan span);

void fb_show_mark_list(Editor *editor);
void fb_show_mark_fields(Editor *editor);
void fb_show_event_fields(Editor *editor, Part event);
void fb_show_event_data(Editor *editor, Part event);
void fb_browse_for_sound(Editor *editor);

/* timeline_lanes.c */

typedef struct LaneBar {
    Mark mark;
    EventSpan span;
    int lane;
} LaneBar;

typedef struct Lanes {
    /* What these were worked out for. */
    uint64_t revision;
    int sequence;
    FB_Facing facing;
    ARRAY(LaneBar) bars;
    int laneCount;
    FrameData frameData;

    float scroll;
    bool holding;
    LaneBar held;       /* without a mark, the frames that are being swept for a new one */
    int side;           /* -1 or 1 for the end that is held, and 0 for all of it */
    int heldFrame;      /* where it was pressed */
    EventSpan menuSpan; /* that the open menu adds to */
} Lanes;

/* Under the timeline's frames, once those are measured. */
void fb_show_lanes(Editor *editor, int sequence);
void fb_measure_lanes(Editor *editor);
void fb_forget_lanes(Lanes *lanes);
void fb_spell_frame_data(Editor *editor, char *text, size_t capacity);

/* The stage. */

typedef struct Handle {
    Mark mark;
    SDL_Point sides; /* of a box: -1 or 1 for the side that is held, and both 0 for all of it */
    bool isTarget;
} Handle;

typedef struct Stage {
    CanvasView view, smallView;
    const CanvasView *shownView;
    FB_Painter *painter;
    NewMark tool; /* what the next drag draws */
    Handle held;
    bool heldWasChosen;
    SDL_FPoint grip;      /* on the target */
    SDL_FPoint menuPoint; /* from the pivot */
    bool namesSocket;     /* the chosen one is new, and its name is to be typed */
    bool hasPivotScope;
    PivotScope pivotScope;
} Stage;

bool fb_init_stage(Stage *stage, SDL_Renderer *renderer);
void fb_show_stage(Editor *editor, float height);
void fb_show_small_stage(Editor *editor, float height);
void fb_show_stage_tools(Editor *editor);
void fb_show_transport(Editor *editor);

/* True if the mouse is on it. */
bool fb_show_facing_pad(Editor *editor, const UiCanvas *canvas);
void fb_show_handles(Editor *editor, const UiCanvas *canvas);
void fb_show_stage_menu(Editor *editor, bool opens);

/* One of the ways to see the stage, which are remembered. */
typedef enum StageOption { SHOW_ONION_SKIN, SHOW_PIXEL_GRID, SHOW_MARKS } StageOption;
bool fb_stage_shows(const Editor *editor, StageOption option);
void fb_toggle_stage_option(Editor *editor, StageOption option);
void fb_show_stage_options(Editor *editor);

#endif
