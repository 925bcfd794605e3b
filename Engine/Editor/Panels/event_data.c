/* The values that an event carries for the game, beyond the fields of its type. */
#include "Editor/field_widgets.h"
#include "Formats/Json/json_reading.h"

/* What is typed decides the value's type. */
static bool set_value(Document *document, Part data, const char *key, const char *typed)
{
    double number = 0;
    if (fb_parse_number(typed, &number))
        return fb_set_field_number(document, data, key, number);
    if (fb_same_text(typed, "true") || fb_same_text(typed, "false"))
        return fb_set_field_bool(document, data, key, fb_same_text(typed, "true"));
    return fb_set_field_text(document, data, key, typed);
}

static void show_value(Editor *editor, Part data, const char *key)
{
    Document *document = editor->document;
    FieldType type = fb_field_type(document, data, key);
    char number[NUMBER_CAPACITY];
    const char *text = fb_field_text(document, data, key, type == FIELD_NESTED ? "(a list or a group)" : "");
    if (type == FIELD_NUMBER)
        text = fb_spell_number(number, fb_field_number(document, data, key, 0));
    else if (type == FIELD_BOOL)
        text = fb_field_bool(document, data, key, false) ? "true" : "false";
    fb_ui_begin_disabled(type == FIELD_NESTED);
    const char *typed = fb_ui_text_field("##Value", text, "a number, true, false or text");
    fb_ui_end_disabled();
    if (typed)
        fb_attempt(editor, set_value(document, data, key, typed));
}

static void show_entry(Editor *editor, Part data, const char *lentKey)
{
    char key[UI_TEXT_CAPACITY];
    SDL_utf8strlcpy(key, lentKey, sizeof key);
    fb_ui_next_width(100);
    const char *typed = fb_ui_text_field("##Key", key, NULL);
    if (typed)
        fb_attempt(editor, fb_rename_field(editor->document, data, key, typed));
    fb_ui_same_line();
    fb_ui_next_width(-fb_ui_row_height() - 2);
    show_value(editor, data, key);
    fb_ui_same_line();
    if (fb_ui_button("X##value", true))
        fb_attempt(editor, fb_remove_field(editor->document, data, key));
}

void fb_show_event_data(Editor *editor, Part event)
{
    Document *document = editor->document;
    Part data = { PART_EVENT_DATA, event.index, event.item };
    for (int i = 0; fb_field_key(document, data, i); i++) {
        if (fb_event_type_has_key(fb_event_type(editor, event), fb_field_key(document, data, i)))
            continue;
        fb_ui_push_id(i);
        show_entry(editor, data, fb_field_key(document, data, i));
        fb_ui_pop_id();
    }
    if (!fb_ui_button("Add a value for the game", true))
        return;
    char key[32] = "key";
    for (int number = 2; fb_field_type(document, data, key) != FIELD_ABSENT; number++)
        SDL_snprintf(key, sizeof key, "key_%d", number);
    fb_attempt(editor, fb_set_field_text(document, data, key, ""));
}
