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

typedef struct Nodes {
    SDL_FRect *boxes; /* ANY's, and then each state's */
    int count;
    float zoom;
} Nodes;

enum { ARROW_POINTS = 13 };

typedef struct Arrow {
    SDL_FPoint points[ARROW_POINTS];
    int count;
    SDL_FPoint labelPoint, labelSide;
} Arrow;

/* It keeps to its own side, further out for each earlier one between the same two, and bends round other states. */
Arrow fb_route_arrow(const Nodes *nodes, int fromState, int toState, int earlier);
void fb_draw_arrow(const Arrow *arrow, UiColor color);
bool fb_is_near_arrow(const Arrow *arrow, SDL_FPoint point);

/* When it is taken, such as "speed > 0, not grounded". */
void fb_spell_transition(const Editor *editor, Part transition, char text[LABEL_CAPACITY]);

#endif
