#include "Editor/field_widgets.h"

#include "Editor/Model/graph_edits.h"
#include "Formats/Json/json_reading.h"

#include <math.h>

const char *fb_spell_number(char text[NUMBER_CAPACITY], double number)
{
    SDL_snprintf(text, NUMBER_CAPACITY, number == floor(number) ? "%.15g" : "%.6g", number);
    char *comma = SDL_strchr(text, ',');
    if (comma)
        *comma = '.';
    return text;
}

bool fb_number_field(Editor *editor, const char *label, double *value, Range range)
{
    char text[NUMBER_CAPACITY];
    const char *typed = fb_ui_text_field(label, isnan(*value) ? "" : fb_spell_number(text, *value), "varies");
    double number = 0;
    if (!typed)
        return false;
    if (!fb_parse_number(typed, &number) || (range.whole && number != floor(number))) {
        fb_notify(editor, UI_ERROR, "\"%.100s\" is not a %snumber.", typed, range.whole ? "whole " : "");
        return false;
    }
    if (number < range.low || number > range.high) {
        fb_notify(editor, UI_ERROR, "%g is too %s: the limit is %g.", number, number < range.low ? "small" : "large",
                  number < range.low ? range.low : range.high);
        return false;
    }
    *value = number;
    return true;
}

bool fb_int_field(Editor *editor, const char *label, int *value, Range range)
{
    double number = *value;
    bool changed = fb_number_field(editor, label, &number, range);
    *value = (int)number;
    return changed;
}

bool fb_float_field(Editor *editor, const char *label, float *value, Range range)
{
    double number = *value;
    bool changed = fb_number_field(editor, label, &number, range);
    *value = (float)number;
    return changed;
}

bool fb_choice_field(const char *label, int *choice, const char *const *words)
{
    int before = *choice;
    if (!fb_ui_begin_combo(label, words[before]))
        return false;
    for (int i = 0; words[i]; i++)
        if (fb_ui_row(i, words[i], NULL, UI_TEXT, i == before))
            *choice = i;
    fb_ui_end_combo();
    return *choice != before;
}

bool fb_toggle_button(const char *label, bool lit, const char *tip)
{
    bool clicked = fb_ui_colored_button(label, lit ? UI_CHOSEN : UI_RAISED);
    fb_ui_tooltip(tip);
    return clicked;
}

int fb_tab_buttons(const char *const *labels, int lit)
{
    int chosen = lit;
    for (int i = 0; labels[i]; i++) {
        if (i)
            fb_ui_same_line();
        if (fb_ui_colored_button(labels[i], i == lit ? UI_CHOSEN : UI_RAISED))
            chosen = i;
    }
    return chosen;
}

int fb_count_names(const Editor *editor, PartKind kind)
{
    return kind == PART_SEQUENCE ? editor->animations.names.count : fb_count_parts(editor->document, kind, 0);
}

const char *fb_name_at(const Editor *editor, PartKind kind, int index)
{
    return kind == PART_SEQUENCE ? editor->animations.names.items[index]
                                 : fb_part_name(editor->document, (Part){ kind, index, 0 });
}

float fb_widest_name(const Editor *editor, PartKind kind)
{
    float widest = 0;
    for (int i = 0, count = fb_count_names(editor, kind); i < count; i++)
        widest = fmaxf(widest, fb_ui_text_width(fb_name_at(editor, kind, i)));
    return widest;
}

UiRows fb_begin_checklist(const Editor *editor, PartKind kind)
{
    return fb_ui_begin_grid(fb_count_names(editor, kind), fb_widest_name(editor, kind) + 2 * fb_ui_row_height());
}

int fb_name_field(Editor *editor, const char *label, PartKind kind, const char *shown, const char *other)
{
    int chosen = NO_CHOICE;
    if (!fb_ui_begin_combo(label, *shown || !other ? shown : other))
        return chosen;
    if (other && fb_ui_row(OTHER_CHOICE, other, NULL, UI_FAINT, !*shown))
        chosen = OTHER_CHOICE;
    UiRows rows = fb_ui_begin_rows(fb_count_names(editor, kind), NONE);
    for (int i = rows.first; i < rows.end; i++) {
        const char *name = fb_name_at(editor, kind, i);
        if (fb_ui_row(i, name, NULL, UI_TEXT, fb_same_text(name, shown)))
            chosen = i;
    }
    fb_ui_end_rows(rows);
    fb_ui_end_combo();
    return chosen;
}

static const char *text_of(const Editor *editor, Field field)
{
    return fb_field_text(editor->document, field.part, field.key, "");
}

/* NULL removes it. */
static void set_text(Editor *editor, Field field, const char *text)
{
    fb_attempt(editor, text ? fb_set_field_text(editor->document, field.part, field.key, text)
                            : fb_remove_field(editor->document, field.part, field.key));
}

void fb_edit_text(Editor *editor, Field field, const char *hint)
{
    const char *typed = fb_ui_text_field(field.label, text_of(editor, field), hint);
    if (typed)
        set_text(editor, field, typed);
}

void fb_edit_number(Editor *editor, Field field, double fallback, Range range)
{
    double value = fb_field_number(editor->document, field.part, field.key, fallback);
    if (fb_number_field(editor, field.label, &value, range))
        fb_attempt(editor, fb_set_field_number(editor->document, field.part, field.key, value));
}

void fb_edit_bool(Editor *editor, Field field, bool fallback)
{
    bool value = fb_field_bool(editor->document, field.part, field.key, fallback);
    if (fb_ui_checkbox(field.label, &value))
        fb_attempt(editor, fb_set_field_bool(editor->document, field.part, field.key, value));
}

void fb_edit_choice(Editor *editor, Field field, const char *const *words)
{
    int choice = fb_field_choice(editor->document, field.part, field.key, words);
    if (fb_choice_field(field.label, &choice, words))
        set_text(editor, field, words[choice]);
}

void fb_edit_name(Editor *editor, Field field, PartKind kind, const char *none)
{
    int chosen = fb_name_field(editor, field.label, kind, text_of(editor, field), none);
    if (chosen != NO_CHOICE)
        set_text(editor, field, chosen == OTHER_CHOICE ? NULL : fb_name_at(editor, kind, chosen));
}

void fb_edit_entries(Editor *editor, Field field, const char *hint)
{
    /* One byte more than a field takes, so that a list that was cut short cannot be edited. */
    char text[UI_TEXT_CAPACITY + 1] = "";
    for (int i = 0; fb_field_entry(editor->document, field.part, field.key, i); i++) {
        SDL_strlcat(text, i ? ", " : "", sizeof text);
        SDL_strlcat(text, fb_field_entry(editor->document, field.part, field.key, i), sizeof text);
    }
    const char *typed = fb_ui_text_field(field.label, text, hint);
    if (typed)
        fb_attempt(editor, fb_set_field_entries(editor->document, field.part, field.key, typed));
}

void fb_edit_is_named(Editor *editor, Field field, const char *name)
{
    bool named = fb_same_text(text_of(editor, field), name);
    if (fb_ui_checkbox(field.label, &named))
        set_text(editor, field, named ? name : NULL);
}

void fb_edit_path(Editor *editor, Field field, BrowserTask task)
{
    char id[64];
    SDL_snprintf(id, sizeof id, "##%s", field.label);
    fb_ui_label(field.label);
    fb_ui_next_width(-fb_ui_text_width("Browse...") - fb_ui_row_height() + 8);
    fb_edit_text(editor, (Field){ field.part, field.key, id }, NULL);
    fb_ui_same_line();
    if (fb_ui_button("Browse...", true))
        fb_browse(editor, task, NULL);
}
