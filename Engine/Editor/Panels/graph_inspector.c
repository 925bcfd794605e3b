/* The fields of the chosen state or transition. */
#include "Editor/Model/graph_edits.h"
#include "Editor/field_widgets.h"

static void show_switches(Editor *editor, Part state)
{
    Document *document = editor->document;
    fb_ui_text(UI_FAINT, "From here the game may ask to switch to:");
    UiRows cells = fb_begin_checklist(editor, PART_STATE);
    for (int i = cells.first; i < cells.end; i++) {
        const char *name = fb_name_at(editor, PART_STATE, i);
        bool allowed = fb_field_has_entry(document, state, "switchesTo", name);
        fb_ui_begin_cell(cells, i);
        if (fb_ui_checkbox(name, &allowed))
            fb_attempt(editor, fb_set_field_entry(document, state, "switchesTo", name, allowed));
        fb_ui_end_cell();
    }
    fb_ui_end_rows(cells);
}

static void show_state(Editor *editor, Part state)
{
    Document *document = editor->document;
    FB_Animator *animator = editor->preview.animator;
    fb_edit_is_named(editor, (Field){ { PART_GRAPH, 0, 0 }, "defaultState", "Starts here" },
                     fb_part_name(document, state));
    fb_ui_same_line();
    if (fb_ui_button("Switch to it", FB_GetAnimatorInfo(animator).state != NULL))
        fb_attempt(editor, FB_SwitchAnimatorGraphState(animator, fb_part_name(document, state)));
    fb_ui_tooltip("Asks for this state in the preview, as the game would.");
    if (fb_ui_begin_form("state", 1)) {
        fb_edit_text(editor, (Field){ state, "name", "Name##state" }, NULL);
        fb_edit_name(editor, (Field){ state, "animationName", "Plays" }, PART_SEQUENCE, "(its name)");
        fb_edit_choice(editor, (Field){ state, "blendMode", "Blend" }, fb_blend_mode_words);
        fb_edit_number(editor, (Field){ state, "priority", "Priority" }, 0, ANY_WHOLE);
        fb_ui_end_form();
    }
    show_switches(editor, state);
}

static void show_comparison(Editor *editor, Part condition, FB_ParameterType type)
{
    Document *document = editor->document;
    if (type == FB_PARAMETER_BOOL || type == FB_PARAMETER_TRIGGER) {
        int choice = !fb_condition_wants_set(document, condition);
        fb_ui_next_width(-fb_ui_row_height() - 2);
        if (fb_choice_field("##Holds", &choice,
                            type == FB_PARAMETER_BOOL ? FB_LIST("is on", "is off")
                                                      : FB_LIST("is fired", "is not fired")))
            fb_attempt(editor, fb_set_condition_wants_set(document, condition, !choice));
        return;
    }
    fb_ui_next_width(58);
    fb_edit_choice(editor, (Field){ condition, "operator", "##Operator" },
                   type == FB_PARAMETER_STRING ? FB_LIST("==", "!=") : fb_comparison_words);
    fb_ui_same_line();
    fb_ui_next_width(-fb_ui_row_height() - 2);
    if (type == FB_PARAMETER_STRING)
        fb_edit_text(editor, (Field){ condition, "value", "##Operand" }, NULL);
    else
        fb_edit_number(editor, (Field){ condition, "value", "##Operand" }, 0, ANY_REAL);
}

static void show_condition(Editor *editor, Part condition)
{
    Document *document = editor->document;
    const char *name = fb_field_text(document, condition, "parameter", "");
    int parameter = fb_find_part(document, PART_PARAMETER, name);
    SDL_FRect row = fb_ui_room();
    fb_ui_next_width(floorf(row.w * 0.42F));
    int chosen = fb_name_field(editor, "##Condition", PART_PARAMETER, name, NULL);
    if (chosen >= 0)
        fb_attempt(editor, fb_set_condition_parameter(document, condition, chosen));
    if (parameter >= 0) {
        fb_ui_same_line();
        show_comparison(editor, condition, fb_parameter_type(document, parameter));
    }
    fb_ui_move_to((SDL_FPoint){ row.x + row.w - fb_ui_row_height() + 4, row.y });
    if (fb_ui_button("X##condition", true))
        fb_attempt(editor, fb_remove_part(document, condition));
}

static void show_conditions(Editor *editor, int transition)
{
    Document *document = editor->document;
    for (Part condition = { PART_CONDITION, transition, 0 }; fb_has_part(document, condition); condition.item++) {
        fb_ui_push_id(condition.item);
        show_condition(editor, condition);
        fb_ui_pop_id();
    }
    if (!fb_count_parts(document, PART_PARAMETER, 0)) {
        fb_ui_paragraph(UI_FAINT, "Add a parameter, under the diagram, to give it a condition.");
        return;
    }
    fb_ui_next_width(0);
    int parameter = fb_name_field(editor, "##Add condition", PART_PARAMETER, "Add a condition", NULL);
    if (parameter >= 0)
        fb_attempt(editor, fb_add_condition(document, transition, parameter) >= 0);
}

static void show_transition(Editor *editor, Part transition)
{
    Document *document = editor->document;
    show_conditions(editor, transition.index);
    fb_ui_gap();
    if (fb_ui_begin_form("transition", 1)) {
        int from = fb_name_field(editor, "From", PART_STATE, fb_field_text(document, transition, "from", ""), "ANY");
        if (from != NO_CHOICE)
            fb_attempt(editor, fb_set_field_text(document, transition, "from",
                                                 from == OTHER_CHOICE ? "ANY" : fb_name_at(editor, PART_STATE, from)));
        fb_edit_name(editor, (Field){ transition, "to", "To" }, PART_STATE, NULL);
        fb_edit_choice(editor, (Field){ transition, "type", "Type##transition" }, fb_transition_type_words);
        fb_edit_number(editor, (Field){ transition, "priority", "Priority" }, 0, ANY_WHOLE);
        if (fb_field_choice(document, transition, "type", fb_transition_type_words) == FB_TRANSITION_SMOOTH)
            fb_edit_number(editor, (Field){ transition, "transitionTime", "Fade s" }, 0.1,
                           (Range){ 0, MAX_STEP_SECONDS, false });
        fb_ui_end_form();
    }
}

void fb_show_graph_inspector(Editor *editor)
{
    Part part = editor->chosen.graphPart;
    if (part.kind == PART_STATE && fb_show_strip(editor, "State", NULL, true))
        show_state(editor, part);
    if (part.kind == PART_TRANSITION && fb_show_strip(editor, "Transition", "when all of these hold", true))
        show_transition(editor, part);
    if (part.kind == PART_GRAPH)
        fb_ui_paragraph(UI_FAINT, "Drag from the right end of a state to another state to add a transition. Click a "
                                  "state or an arrow to edit it.");
}
