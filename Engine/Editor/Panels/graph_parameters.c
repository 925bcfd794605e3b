/* The graph's parameters: their names, types and starting values, and their values in the preview now. */
#include "Editor/Model/graph_edits.h"
#include "Editor/field_widgets.h"

static FB_ParameterType type_of(const Editor *editor, int parameter)
{
    return (FB_ParameterType)fb_field_choice(editor->document, (Part){ PART_PARAMETER, parameter, 0 }, "type",
                                             fb_parameter_type_words);
}

void fb_edit_parameter_value(Editor *editor, Part part, const char *key, int parameter)
{
    FB_ParameterType type = type_of(editor, parameter);
    Field field = { part, key, part.kind == PART_CONDITION ? "##Operand" : "##Starts as" };
    if (type == FB_PARAMETER_STRING)
        fb_edit_text(editor, field, NULL);
    else if (type >= FB_PARAMETER_BOOL)
        fb_edit_bool(editor, field, part.kind == PART_CONDITION);
    else
        fb_edit_number(editor, field, 0,
                       type == FB_PARAMETER_INT && part.kind != PART_CONDITION ? ANY_WHOLE : ANY_REAL);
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
        changed = fb_number_field(editor, "##Now", &value, type == FB_PARAMETER_INT ? ANY_WHOLE : ANY_REAL);
    }
    if (changed && fb_attempt(editor, FB_SetAnimatorParameter(animator, name, value)) && !editor->preview.playing)
        fb_toggle_playing(editor);
}

typedef enum Column { COLUMN_NAME, COLUMN_TYPE, COLUMN_START, COLUMN_NOW, COLUMN_REMOVE } Column;

static void begin_column(SDL_FRect row, Column column)
{
    static const float STARTS[] = { 0, 0.36F, 0.62F, 0.81F, 1, 1.2F };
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
    int type = (int)type_of(editor, part.index);
    begin_column(row, COLUMN_NAME);
    fb_edit_text(editor, (Field){ part, "name", "##Parameter" }, NULL);
    begin_column(row, COLUMN_TYPE);
    if (fb_choice_field("##Parameter type", &type, fb_parameter_type_words))
        fb_attempt(editor, fb_set_parameter_type(document, part.index, (FB_ParameterType)type));
    begin_column(row, COLUMN_START);
    fb_edit_parameter_value(editor, part, "defaultValue", part.index);
    if (is_running(editor, fb_part_name(document, part))) {
        begin_column(row, COLUMN_NOW);
        show_live_value(editor, fb_part_name(document, part), (FB_ParameterType)type);
    }
    begin_column(row, COLUMN_REMOVE);
    if (fb_ui_button("X##parameter", true))
        fb_attempt(editor, fb_remove_part(document, part));
}

void fb_show_parameters(Editor *editor)
{
    static const char *const HEADINGS[] = { "Parameters", "Type", "At first", "Now" };
    SDL_FRect row = fb_ui_room();
    for (int column = COLUMN_NAME; column < COLUMN_REMOVE; column++) {
        begin_column(row, (Column)column);
        fb_ui_text(column == COLUMN_NAME ? UI_ACCENT : UI_FAINT, "%s", HEADINGS[column]);
    }
    UiRows rows = fb_ui_begin_grid(fb_count_parts(editor->document, PART_PARAMETER, 0), row.w);
    for (Part part = { PART_PARAMETER, rows.first, 0 }; part.index < rows.end; part.index++) {
        fb_ui_begin_cell(rows, part.index);
        if (fb_has_part(editor->document, part))
            show_parameter(editor, part);
        fb_ui_end_cell();
    }
    fb_ui_end_rows(rows);
    if (fb_ui_button("Add parameter", true))
        fb_attempt(editor, fb_add_parameter(editor->document, "parameter", FB_PARAMETER_FLOAT) >= 0);
}
