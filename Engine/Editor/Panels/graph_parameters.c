/* The graph's parameters: their names, types and starting values, and their values in the preview now. */
#include "Editor/Model/graph_edits.h"
#include "Editor/field_widgets.h"

static void show_starting_value(Editor *editor, Part part, FB_ParameterType type)
{
    Field field = { part, "defaultValue", "##Starts as" };
    if (type == FB_PARAMETER_STRING)
        fb_edit_text(editor, field, NULL);
    else if (type < FB_PARAMETER_BOOL)
        fb_edit_number(editor, field, 0, type == FB_PARAMETER_INT ? ANY_WHOLE : ANY_REAL);
    else if (type == FB_PARAMETER_BOOL || fb_field_bool(editor->document, part, field.key, false))
        fb_edit_bool(editor, field, false);
}

/* Wide enough to pass, both ways, every number that the parameter is compared with. */
static Range slider_range(const Document *document, const char *name)
{
    Range range = { 0, 1, false };
    for (int i = 0; i < fb_count_parts(document, PART_TRANSITION, 0); i++) {
        for (Part condition = { PART_CONDITION, i, 0 }; fb_has_part(document, condition); condition.item++) {
            if (!fb_same_text(fb_field_text(document, condition, "parameter", ""), name))
                continue;
            double value = SDL_clamp(fb_field_number(document, condition, "value", 0), -1e8, 1e8);
            bool asksForLess = fb_same_text(fb_field_text(document, condition, "operator", ""), "<");
            range.low = fmin(range.low, value <= 0 && asksForLess ? 2 * value - 1 : 2 * value);
            range.high = fmax(range.high, 2 * value);
        }
    }
    return range;
}

static bool show_live_number(Editor *editor, const char *name, double *value, bool whole)
{
    Range range = slider_range(editor->document, name);
    fb_ui_next_width(56);
    bool typed = fb_number_field(editor, "##Now", value, whole ? ANY_WHOLE : ANY_REAL);
    float slid = (float)*value;
    fb_ui_same_line();
    fb_ui_next_width(-fb_ui_row_height() - 4);
    if (!fb_ui_slider("##Steer", &slid, (float)range.low, (float)range.high, ""))
        return typed;
    *value = whole ? roundf(slid) : round(slid * 100.0) / 100;
    return true;
}

static void show_live_value(Editor *editor, const char *name, FB_ParameterType type)
{
    FB_Animator *animator = editor->preview.animator;
    if (type == FB_PARAMETER_STRING) {
        const char *text = FB_GetAnimatorParameterText(animator, name);
        const char *typed = fb_ui_text_field("##Now", text ? text : "", NULL);
        if (typed)
            fb_attempt(editor, FB_SetAnimatorParameterText(animator, name, typed));
        return;
    }
    double value = FB_GetAnimatorParameter(animator, name);
    bool set = value != 0;
    bool changed = false;
    if (type == FB_PARAMETER_TRIGGER) {
        changed = fb_ui_colored_button("Fire", set ? UI_CHOSEN : UI_RAISED);
        value = 1;
    } else if (type == FB_PARAMETER_BOOL) {
        changed = fb_ui_checkbox("##Now", &set);
        value = set;
    } else {
        changed = show_live_number(editor, name, &value, type == FB_PARAMETER_INT);
    }
    if (changed && fb_attempt(editor, FB_SetAnimatorParameter(animator, name, value)) && !editor->preview.playing)
        fb_toggle_playing(editor);
}

typedef enum Column { COLUMN_NAME, COLUMN_TYPE, COLUMN_START, COLUMN_NOW, COLUMN_REMOVE } Column;

static void begin_column(SDL_FRect row, Column column)
{
    static const float STARTS[] = { 0, 0.26F, 0.42F, 0.54F, 1, 1.2F };
    float width = row.w - fb_ui_row_height();
    fb_ui_move_to((SDL_FPoint){ row.x + floorf(STARTS[column] * width), row.y });
    fb_ui_next_width(floorf((STARTS[column + 1] - STARTS[column]) * width) - 4);
}

/* Whether the preview's graph has it, which it has not just after an edit or while there are errors. */
static bool is_running(const Editor *editor, const char *name)
{
    const CompiledSet *compiled = editor->preview.compiled;
    return compiled && compiled->graph && fb_parameter_index(compiled->graph, name) >= 0;
}

static void show_parameter(Editor *editor, Part part)
{
    Document *document = editor->document;
    SDL_FRect row = fb_ui_room();
    int type = (int)fb_parameter_type(document, part.index);
    begin_column(row, COLUMN_NAME);
    if (editor->diagram.namesParameter && part.index + 1 == fb_count_parts(document, PART_PARAMETER, 0)) {
        editor->diagram.namesParameter = false;
        fb_ui_focus_next();
    }
    fb_edit_text(editor, (Field){ part, "name", "##Parameter" }, NULL);
    begin_column(row, COLUMN_TYPE);
    if (fb_choice_field("##Parameter type", &type, fb_parameter_type_words))
        fb_attempt(editor, fb_set_parameter_type(document, part.index, (FB_ParameterType)type));
    begin_column(row, COLUMN_START);
    show_starting_value(editor, part, (FB_ParameterType)type);
    if (is_running(editor, fb_part_name(document, part))) {
        begin_column(row, COLUMN_NOW);
        show_live_value(editor, fb_part_name(document, part), (FB_ParameterType)type);
    }
    begin_column(row, COLUMN_REMOVE);
    if (fb_ui_button("X##parameter", true))
        fb_attempt(editor, fb_remove_part(document, part));
}

static void show_headings(Editor *editor)
{
    static const char *const TYPES[] = { "+ Number", "+ Flag", "+ Trigger" };
    static const FB_ParameterType KINDS[] = { FB_PARAMETER_FLOAT, FB_PARAMETER_BOOL, FB_PARAMETER_TRIGGER };
    SDL_FRect row = fb_ui_room();
    for (size_t i = 0; i < SDL_arraysize(TYPES); i++) {
        if (fb_ui_button(TYPES[i], true))
            editor->diagram.namesParameter =
                fb_attempt(editor, fb_add_parameter(editor->document, "parameter", KINDS[i]) >= 0);
        fb_ui_same_line();
    }
    begin_column(row, COLUMN_START);
    fb_ui_text(UI_FAINT, "At first");
    begin_column(row, COLUMN_NOW);
    fb_ui_text(UI_FAINT, "Now, in the preview");
}

void fb_show_parameters(Editor *editor)
{
    if (!fb_show_strip(editor, "Parameters", "the game sets these", true))
        return;
    show_headings(editor);
    fb_ui_begin_panel("rows", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    int count = fb_count_parts(editor->document, PART_PARAMETER, 0);
    if (editor->diagram.namesParameter)
        fb_ui_scroll_to((float)count * fb_ui_row_height());
    UiRows rows = fb_ui_begin_grid(count, fb_ui_room().w);
    for (Part part = { PART_PARAMETER, rows.first, 0 }; part.index < rows.end; part.index++) {
        fb_ui_begin_cell(rows, part.index);
        if (fb_has_part(editor->document, part))
            show_parameter(editor, part);
        fb_ui_end_cell();
    }
    fb_ui_end_rows(rows);
    fb_ui_end_panel();
}
