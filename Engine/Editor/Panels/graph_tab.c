/* The Graph tab: the diagram, over the parameters and the chosen state or transition. */
#include "Editor/Model/graph_edits.h"
#include "Editor/field_widgets.h"

/* To the right of the others, or under them when the row is long. */
static SDL_FPoint free_position(const Document *document)
{
    int count = fb_count_parts(document, PART_STATE, 0);
    SDL_FPoint any = fb_state_position(document, ANY_STATE);
    for (int place = 1;; place++) {
        int row = place / 4;
        SDL_FPoint position = { any.x + (float)(place % 4) * 180, any.y + (float)row * 90 };
        bool taken = false;
        for (int i = 0; i < count && !taken; i++) {
            SDL_FPoint apart = fb_subtract(fb_state_position(document, i), position);
            taken = fabsf(apart.x) < 150 && fabsf(apart.y) < 60;
        }
        if (!taken)
            return position;
    }
}

static void show_actions(Editor *editor)
{
    Document *document = editor->document;
    Part *chosen = &editor->chosen.graphPart;
    fb_ui_next_width(120);
    int animation = fb_name_field(editor, "##Add state", PART_SEQUENCE, "Add state", NULL);
    if (animation >= 0) {
        const char *name = fb_name_at(editor, PART_SEQUENCE, animation);
        int state = fb_add_state(document, name, name, free_position(document));
        if (fb_attempt(editor, state >= 0))
            *chosen = (Part){ PART_STATE, state, 0 };
    }
    fb_ui_same_line();
    if (fb_ui_button("Remove##graph", chosen->kind == PART_STATE || chosen->kind == PART_TRANSITION) &&
        fb_attempt(editor, fb_remove_part(document, *chosen)))
        *chosen = (Part){ PART_GRAPH, 0, 0 };
    fb_ui_same_line();
    if (fb_ui_button("Fit##graph", editor->diagram.view.moved))
        editor->diagram.view.moved = false;
    fb_ui_same_line();
    if (!fb_count_parts(document, PART_STATE, 0))
        fb_ui_text(UI_FAINT, "A graph lets the game's parameters choose what plays.");
    else if (editor->preview.compiled && !editor->preview.compiled->graph)
        fb_ui_text(UI_ERROR, "The graph does not run until its problems are mended.");
    else
        fb_ui_text(UI_FAINT, "Drag from a state's square to another state to add a transition.");
}

void fb_show_graph_tab(Editor *editor)
{
    show_actions(editor);
    fb_show_diagram(editor, 0);
}

void fb_show_graph_details(Editor *editor)
{
    fb_show_small_preview(editor);
    if (!fb_count_parts(editor->document, PART_STATE, 0))
        return;
    fb_show_parameters(editor);
    fb_show_graph_inspector(editor);
}
