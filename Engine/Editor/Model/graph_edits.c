#include "Editor/Model/graph_edits.h"

#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/bank_values.h"

#include <math.h>

int fb_field_choice(const Document *document, Part part, const char *key, const char *const *words)
{
    return SDL_max(fb_find_choice(fb_field_text(document, part, key, ""), words), 0);
}

/* The nearest that this type has to the value. */
static json_t *value_as(FB_ParameterType type, const json_t *value)
{
    double number = json_is_true(value) ? 1 : fb_number_in(value, 0);
    if (type == FB_PARAMETER_STRING)
        return json_is_string(value) ? json_deep_copy(value) : json_string("");
    if (type >= FB_PARAMETER_BOOL)
        return json_boolean(type == FB_PARAMETER_BOOL && number != 0);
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

/* For a parameter that is new to it: a flag or a trigger is to be set, and a number to be above 0. */
static bool start_condition(json_t *condition, FB_ParameterType type)
{
    bool isNumber = type < FB_PARAMETER_BOOL;
    json_t *value = isNumber || type == FB_PARAMETER_STRING ? value_as(type, NULL) : json_true();
    bool ok = fb_json_set(condition, "operator", json_string(isNumber ? ">" : "=="));
    return fb_json_set(condition, "value", value) && ok;
}

/* A comparison only means the same for another number, or another of the same type. */
static bool fit_condition(json_t *condition, FB_ParameterType old, FB_ParameterType type)
{
    bool areNumbers = old < FB_PARAMETER_BOOL && type < FB_PARAMETER_BOOL;
    return areNumbers || (old == type && type != FB_PARAMETER_TRIGGER) || start_condition(condition, type);
}

FB_ParameterType fb_parameter_type(const Document *document, int parameter)
{
    return (FB_ParameterType)fb_field_choice(document, (Part){ PART_PARAMETER, parameter, 0 }, "type",
                                             fb_parameter_type_words);
}

static bool aim_condition(const Document *document, json_t *condition, int parameter)
{
    Part part = { PART_PARAMETER, parameter, 0 };
    int old = fb_find_part(document, PART_PARAMETER, fb_text_of(condition, "parameter"));
    FB_ParameterType type = fb_parameter_type(document, parameter);
    if (!fb_require_part(document->bank.json, part) ||
        !fb_json_set(condition, "parameter", json_string(fb_part_name(document, part))))
        return false;
    return old < 0 ? start_condition(condition, type)
                   : fit_condition(condition, fb_parameter_type(document, old), type);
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

static bool holds_for_zero(const Document *document, Part condition)
{
    double number = fb_field_number(document, condition, "value", 1);
    if (fb_field_type(document, condition, "value") == FIELD_BOOL)
        number = fb_field_bool(document, condition, "value", true);
    const bool byComparison[] = { 0 == number, 0 != number, 0 < number, 0 <= number, 0 > number, 0 >= number };
    return byComparison[fb_field_choice(document, condition, "operator", fb_comparison_words)];
}

/* Between a number and a flag it keeps its sense, with 0 for off. A trigger is always waited for. */
static bool retype_condition(Edit *edit, Part condition, FB_ParameterType old, FB_ParameterType type)
{
    json_t *json = fb_edit_part(edit, condition);
    bool wereNumbers = old < FB_PARAMETER_BOOL && type < FB_PARAMETER_BOOL;
    bool hasOff = old != FB_PARAMETER_STRING && type <= FB_PARAMETER_BOOL;
    if (wereNumbers || !hasOff || !holds_for_zero(edit->document, condition))
        return fit_condition(json, old, type);
    return fb_json_set(json, "operator", json_string("==")) && fb_json_set(json, "value", value_as(type, NULL));
}

static bool fit_conditions(Edit *edit, int transition, int parameter, FB_ParameterType type)
{
    const char *name = fb_part_name(edit->document, (Part){ PART_PARAMETER, parameter, 0 });
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(fb_list_json(edit->root, PART_CONDITION, transition)); i++) {
        Part part = { PART_CONDITION, transition, i };
        if (fb_same_text(fb_text_of(fb_part_json(edit->root, part), "parameter"), name))
            ok = retype_condition(edit, part, fb_parameter_type(edit->document, parameter), type);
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
        ok = fit_conditions(&edit, i, parameter, type);
    return fb_finish_edit(&edit, ok);
}

bool fb_condition_wants_set(const Document *document, Part condition)
{
    bool equals = fb_field_choice(document, condition, "operator", fb_comparison_words) == 0;
    return equals == fb_field_bool(document, condition, "value", fb_field_number(document, condition, "value", 1) != 0);
}

bool fb_set_condition_wants_set(Document *document, Part condition, bool set)
{
    Edit edit = fb_begin_edit(document, "Change condition");
    json_t *json = fb_edit_part(&edit, (Part){ PART_CONDITION, condition.index, condition.item });
    return fb_finish_edit(&edit, json && fb_json_set(json, "operator", json_string("==")) &&
                                     fb_json_set(json, "value", json_boolean(set)));
}
