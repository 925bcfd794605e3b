/* The Graph tab. */
#ifndef FB_EDITOR_PANELS_GRAPH_PANELS_H
#define FB_EDITOR_PANELS_GRAPH_PANELS_H

#include "Editor/Panels/panels.h"

enum { NO_NODE = -2, LABEL_CAPACITY = 96 };

typedef struct Diagram {
    CanvasView view;
    bool moving, linking;
    int gripped;          /* a state, or ANY_STATE */
    SDL_FPoint menuPoint; /* where a state from the menu goes */
    bool namesParameter;  /* the last one is new, and its name is to be typed */
} Diagram;

void fb_show_graph_tab(Editor *editor);
void fb_show_graph_details(Editor *editor);
void fb_show_parameters(Editor *editor);
void fb_show_graph_inspector(Editor *editor);

/* True if it took the key. */
bool fb_take_graph_keys(Editor *editor);

/* True if it was right-clicked. */
bool fb_show_diagram(Editor *editor);

/* graph_arrows.c, in the window. */

enum { ARROW_POINTS = 13 };

typedef struct Arrow {
    SDL_FPoint points[ARROW_POINTS];
    int count;
    float labelAt;        /* how far along it the label is best, from 0 to 1 */
    SDL_FPoint labelSide; /* zero for one on the line */
} Arrow;

enum { MOST_LABELS_AVOIDED = 64 };

typedef struct Nodes {
    SDL_FRect *boxes; /* ANY's, and then each state's */
    int count;
    float zoom;

    /* The first transitions' arrows and labels, for other labels to keep clear of. */
    Arrow arrows[MOST_LABELS_AVOIDED];
    SDL_FRect labels[MOST_LABELS_AVOIDED];
    int arrowCount, labelCount;
} Nodes;

/* It keeps to its own side, further out for each earlier one between the same two, and bends round other states. */
Arrow fb_route_arrow(const Nodes *nodes, int fromState, int toState, int earlier);

/* Beside the arrow, away from any that comes back, and as far along as it takes to cover least. */
SDL_FRect fb_place_label(Nodes *nodes, const Arrow *arrow, SDL_FPoint size);
void fb_draw_arrow(const Arrow *arrow, UiColor color);
bool fb_is_near_arrow(const Arrow *arrow, SDL_FPoint point);

/* When it is taken, such as "speed > 0, not grounded". */
void fb_spell_transition(const Editor *editor, Part transition, char text[LABEL_CAPACITY]);

#endif
