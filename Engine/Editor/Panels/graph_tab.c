/* The Graph tab: the diagram with its tools and its menu, and beside it the preview and the chosen part. */
#include "Editor/Model/graph_edits.h"
#include "Editor/field_widgets.h"

static bool has_chosen_part(const Editor *editor)
{
    return editor->chosen.graphPart.kind == PART_STATE || editor->chosen.graphPart.kind == PART_TRANSITION;
}

static void remove_chosen(Editor *editor)
{
    if (fb_attempt(editor, fb_remove_part(editor->document, editor->chosen.graphPart)))
        editor->chosen.graphPart = (Part){ PART_GRAPH, 0, 0 };
}

bool fb_take_graph_keys(Editor *editor)
{
    if (editor->chosen.tab != TAB_GRAPH || !has_chosen_part(editor) || !fb_ui_key_pressed(SDLK_DELETE, 0))
        return false;
    remove_chosen(editor);
    return true;
}

static void add_state(Editor *editor, int animation, const SDL_FPoint *position)
{
    const char *name = fb_name_at(editor, PART_SEQUENCE, animation);
    int state = fb_add_state(editor->document, name, name, position);
    if (fb_attempt(editor, state >= 0))
        editor->chosen.graphPart = (Part){ PART_STATE, state, 0 };
    editor->diagram.view.moved &= position != NULL;
}

static void show_actions(Editor *editor)
{
    Document *document = editor->document;
    fb_ui_next_width(120);
    int animation = fb_name_field(editor, "##Add state", PART_SEQUENCE, "Add state", NULL);
    if (animation >= 0)
        add_state(editor, animation, NULL);
    fb_ui_same_line();
    if (fb_ui_button("Remove##graph", has_chosen_part(editor)))
        remove_chosen(editor);
    fb_ui_same_line();
    if (fb_ui_button("Arrange", fb_has_placed_states(document)) && fb_attempt(editor, fb_arrange_states(document)))
        editor->diagram.view.moved = false;
    fb_ui_tooltip("Lays the states out so that no arrow passes behind one.");
    if (!fb_count_parts(document, PART_STATE, 0)) {
        fb_ui_same_line();
        fb_ui_text(UI_FAINT, "A graph lets the game's parameters choose what plays.");
        return;
    }
    if (editor->preview.compiled && editor->preview.withGraph && !editor->preview.compiled->graph) {
        fb_ui_same_line();
        fb_ui_text(UI_ERROR, "It has problems, and does not run.");
    }
    fb_show_zoom_buttons(&editor->diagram.view);
}

static void show_menu(Editor *editor)
{
    Document *document = editor->document;
    Part chosen = editor->chosen.graphPart;
    if (chosen.kind == PART_STATE && fb_ui_menu_item("Start here", NULL, true))
        fb_attempt(editor, fb_set_field_text(document, (Part){ PART_GRAPH, 0, 0 }, "defaultState",
                                             fb_part_name(document, chosen)));
    if (has_chosen_part(editor)) {
        if (fb_ui_menu_item("Remove##menu", "Delete", true))
            remove_chosen(editor);
        return;
    }
    if (!fb_ui_begin_menu("Add a state here"))
        return;
    for (int i = 0; i < editor->animations.names.count; i++) {
        char label[CAPTION_CAPACITY];
        SDL_snprintf(label, sizeof label, "%.140s##state", editor->animations.names.items[i]);
        if (fb_ui_menu_item(label, NULL, true))
            add_state(editor, i, fb_count_parts(document, PART_STATE, 0) ? &editor->diagram.menuPoint : NULL);
    }
    fb_ui_end_menu();
}

void fb_show_graph_tab(Editor *editor)
{
    show_actions(editor);
    if (!fb_ui_begin_context_menu("graph menu", fb_show_diagram(editor)))
        return;
    show_menu(editor);
    fb_ui_end_context_menu();
}

void fb_show_graph_details(Editor *editor)
{
    fb_show_small_preview(editor);
    if (fb_count_parts(editor->document, PART_STATE, 0))
        fb_show_graph_inspector(editor);
}
