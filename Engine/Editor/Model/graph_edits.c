#include "Editor/Model/graph_edits.h"

#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/bank_values.h"

#include <math.h>

enum { STATES_IN_A_ROW = 3, COLUMN_WIDTH = 180, ROW_HEIGHT = 90, DIAGRAM_MARGIN = 30 };

int fb_field_choice(const Document *document, Part part, const char *key, const char *const *words)
{
    return SDL_max(fb_find_choice(fb_field_text(document, part, key, ""), words), 0);
}

int fb_add_state(Document *document, const char *name, const char *animation, SDL_FPoint position)
{
    name = name ? name : animation;
    json_t *freeName = fb_check_point(position) ? fb_free_name(document, NULL, PART_STATE, name) : NULL;
    if (!freeName)
        return -1;
    Edit edit = fb_begin_edit(document, "Add state");
    return fb_finish_with_part(&edit, PART_STATE, 0,
                               json_pack("{s:o, s:o, s:o}", "name", freeName, "animationName",
                                         fb_json_new_text(animation ? animation : name), "position",
                                         fb_new_tidy_point(position)));
}

/* The nearest that this type has to the value. */
static json_t *value_as(FB_ParameterType type, const json_t *value)
{
    double number = json_is_true(value) ? 1 : fb_number_in(value, 0);
    if (type == FB_PARAMETER_STRING)
        return json_is_string(value) ? json_deep_copy(value) : json_string("");
    if (type >= FB_PARAMETER_BOOL)
        return json_boolean(number != 0);
    return fb_json_new_number(type == FB_PARAMETER_INT ? round(number) : number);
}

int fb_add_parameter(Document *document, const char *name, FB_ParameterType type)
{
    json_t *freeName = fb_free_name(document, NULL, PART_PARAMETER, name);
    Edit edit = fb_begin_edit(document, "Add parameter");
    return fb_finish_with_part(&edit, PART_PARAMETER, 0,
                               json_pack("{s:o, s:s, s:o}", "name", freeName, "type", fb_parameter_type_words[type],
                                         "defaultValue", value_as(type, NULL)));
}

int fb_add_transition(Document *document, int fromState, int toState)
{
    Part from = { PART_STATE, fromState, 0 };
    Part to = { PART_STATE, toState, 0 };
    if ((fromState != ANY_STATE && !fb_require_part(document->bank.json, from)) ||
        !fb_require_part(document->bank.json, to))
        return -1;
    Edit edit = fb_begin_edit(document, "Add transition");
    return fb_finish_with_part(&edit, PART_TRANSITION, 0,
                               json_pack("{s:s, s:s}", "from",
                                         fromState == ANY_STATE ? "ANY" : fb_part_name(document, from), "to",
                                         fb_part_name(document, to)));
}

static bool fit_condition(json_t *condition, FB_ParameterType type)
{
    const char *word = fb_text_of(condition, "operator");
    int comparison = FB_IS_EQUAL + fb_find_choice(word ? word : "", fb_comparison_words);
    bool fits = comparison >= FB_IS_EQUAL && (type < FB_PARAMETER_BOOL || comparison <= FB_IS_NOT_EQUAL);
    const json_t *old = fb_value_of(condition, "value");
    bool isBare = !old && type != FB_PARAMETER_STRING && type >= FB_PARAMETER_BOOL;
    return (fits || fb_json_set(condition, "operator", json_string("=="))) &&
           fb_json_set(condition, "value", isBare ? json_true() : value_as(type, old));
}

static bool aim_condition(const Document *document, json_t *condition, int parameter)
{
    Part part = { PART_PARAMETER, parameter, 0 };
    return fb_require_part(document->bank.json, part) &&
           fb_json_set(condition, "parameter", json_string(fb_part_name(document, part))) &&
           fit_condition(condition, (FB_ParameterType)fb_field_choice(document, part, "type", fb_parameter_type_words));
}

int fb_add_condition(Document *document, int transition, int parameter)
{
    json_t *condition = json_object();
    condition = fb_json_if(aim_condition(document, condition, parameter), condition);
    Edit edit = fb_begin_edit(document, "Add condition");
    return fb_finish_with_part(&edit, PART_CONDITION, transition, condition);
}

bool fb_set_condition_parameter(Document *document, Part condition, int parameter)
{
    Edit edit = fb_begin_edit(document, "Change condition");
    json_t *json = fb_edit_part(&edit, (Part){ PART_CONDITION, condition.index, condition.item });
    return fb_finish_edit(&edit, json && aim_condition(document, json, parameter));
}

static bool fit_conditions(Edit *edit, int transition, const char *name, FB_ParameterType type)
{
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(fb_list_json(edit->root, PART_CONDITION, transition)); i++) {
        Part part = { PART_CONDITION, transition, i };
        if (fb_same_text(fb_text_of(fb_part_json(edit->root, part), "parameter"), name))
            ok = fit_condition(fb_edit_part(edit, part), type);
    }
    return ok;
}

bool fb_set_parameter_type(Document *document, int parameter, FB_ParameterType type)
{
    Part part = { PART_PARAMETER, parameter, 0 };
    Edit edit = fb_begin_edit(document, "Change parameter");
    json_t *json = fb_edit_part(&edit, part);
    bool ok = json && fb_json_set(json, "type", json_string(fb_parameter_type_words[type])) &&
              fb_json_set(json, "defaultValue", value_as(type, fb_value_of(json, "defaultValue")));
    for (int i = 0; ok && i < fb_count_parts(document, PART_TRANSITION, 0); i++)
        ok = fit_conditions(&edit, i, fb_part_name(document, part), type);
    return fb_finish_edit(&edit, ok);
}

/* ANY is no state, so its place is kept in the graph. */
static Part holder_of_position(int state)
{
    return (Part){ state == ANY_STATE ? PART_GRAPH : PART_STATE, state, 0 };
}

static const char *position_key(int state)
{
    return state == ANY_STATE ? "anyPosition" : "position";
}

SDL_FPoint fb_state_position(const Document *document, int state)
{
    int column = (state + 1) % STATES_IN_A_ROW;
    int row = (state + 1) / STATES_IN_A_ROW;
    SDL_FPoint inRows = { (float)(DIAGRAM_MARGIN + column * COLUMN_WIDTH), (float)(DIAGRAM_MARGIN + row * ROW_HEIGHT) };
    const json_t *holder = fb_part_json(document->bank.json, holder_of_position(state));
    return fb_read_point(fb_quietly(fb_value_of(holder, position_key(state))), inRows);
}

bool fb_set_state_position(Document *document, int state, SDL_FPoint position)
{
    return fb_check_point(position) && fb_require_part(document->bank.json, holder_of_position(state)) &&
           fb_set_field(document, holder_of_position(state), position_key(state), fb_new_tidy_point(position));
}
