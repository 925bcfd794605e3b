/* The Graph tab. */
#ifndef FB_EDITOR_PANELS_GRAPH_PANELS_H
#define FB_EDITOR_PANELS_GRAPH_PANELS_H

#include "Editor/Panels/panels.h"

typedef struct Diagram {
    CanvasView view;
    bool moving, linking;
    int gripped; /* a state, or ANY_STATE */
} Diagram;

void fb_show_graph_tab(Editor *editor);
void fb_show_graph_details(Editor *editor);
void fb_show_diagram(Editor *editor, float height);
void fb_show_parameters(Editor *editor);
void fb_show_graph_inspector(Editor *editor);

/* A field for a value of that parameter's type. */
void fb_edit_parameter_value(Editor *editor, Part part, const char *key, int parameter);

#endif
