/* The plain fields of parts. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"

#include <math.h>
#include <string.h>

static const char *const CHANGE_LABELS[] = {
    [PART_BANK] = "Change bank",         [PART_METADATA] = "Change bank",         [PART_IMPORT] = "Change import",
    [PART_SHEET] = "Change spritesheet", [PART_SEQUENCE] = "Change sequence",     [PART_EVENT] = "Change event",
    [PART_EVENT_DATA] = "Change event",  [PART_GRAPH] = "Change graph",           [PART_PARAMETER] = "Change parameter",
    [PART_STATE] = "Change state",       [PART_TRANSITION] = "Change transition", [PART_CONDITION] = "Change condition",
};

static json_t *field(const Document *document, Part part, const char *key)
{
    json_t *json = fb_part_json(document->bank.json, part);
    if (part.kind == PART_IMPORT && json_is_string(json))
        return fb_same_text(key, "path") ? json : NULL;

    /* An amendment shows what it leaves as it was, but for the frames and their pivots, which mean nothing here. */
    json_t *own = fb_value_of(json, key);
    if (own || part.kind != PART_SEQUENCE || !fb_is_amendment(json))
        return own;
    if (fb_key_gives_frames(key) || fb_same_text(key, "pivot"))
        return NULL;
    return fb_value_of(fb_flat_sequence(document, part.index)->at.json, key);
}

const char *fb_field_text(const Document *document, Part part, const char *key, const char *fallback)
{
    const char *text = json_string_value(field(document, part, key));
    return text ? text : fallback;
}

double fb_field_number(const Document *document, Part part, const char *key, double fallback)
{
    return fb_number_in(field(document, part, key), fallback);
}

bool fb_field_bool(const Document *document, Part part, const char *key, bool fallback)
{
    return fb_json_bool(fb_quietly(field(document, part, key)), fallback);
}

bool fb_set_field(Document *document, Part part, const char *key, json_t *value)
{
    Edit edit = fb_begin_edit(document, CHANGE_LABELS[part.kind]);
    json_t *json = value ? fb_edit_part(&edit, part) : NULL;
    bool ok = json && fb_json_set(json, key, json_incref(value));
    json_decref(value);
    return fb_finish_edit(&edit, ok);
}

bool fb_set_field_text(Document *document, Part part, const char *key, const char *text)
{
    if (fb_same_text(key, fb_name_key(part.kind)))
        return fb_rename_part(document, part, text);
    return fb_same_text(fb_field_text(document, part, key, NULL), text) ||
           fb_set_field(document, part, key, fb_json_new_text(text));
}

bool fb_set_field_number(Document *document, Part part, const char *key, double number)
{
    if (!isfinite(number))
        return FAIL("%s must be a finite number", key);
    const json_t *old = field(document, part, key);
    return (json_is_number(old) && json_number_value(old) == number) ||
           fb_set_field(document, part, key, fb_new_tidy_number(number));
}

bool fb_set_field_bool(Document *document, Part part, const char *key, bool value)
{
    return fb_set_field(document, part, key, json_boolean(value));
}

bool fb_set_field_path(Document *document, Part part, const char *key, const char *file)
{
    return fb_set_field(document, part, key, fb_path_from_document(document, file));
}

bool fb_remove_field(Document *document, Part part, const char *key)
{
    if (!json_object_get(fb_part_json(document->bank.json, part), key))
        return true;
    Edit edit = fb_begin_edit(document, CHANGE_LABELS[part.kind]);
    json_t *json = fb_edit_part(&edit, part);
    json_object_del(json, key);
    return fb_finish_edit(&edit, json != NULL);
}

const char *fb_field_key(const Document *document, Part part, int position)
{
    return fb_key_at(fb_part_json(document->bank.json, part), position);
}

FieldType fb_field_type(const Document *document, Part part, const char *key)
{
    const json_t *value = field(document, part, key);
    if (!value)
        return FIELD_ABSENT;
    if (json_is_string(value))
        return FIELD_TEXT;
    if (json_is_number(value))
        return FIELD_NUMBER;
    return json_is_boolean(value) ? FIELD_BOOL : FIELD_NESTED;
}

bool fb_rename_field(Document *document, Part part, const char *key, const char *newKey)
{
    Edit edit = fb_begin_edit(document, "Rename field");
    json_t *json = fb_edit_part(&edit, part);
    return fb_finish_edit(&edit, json && fb_may_rename_key(json, key, newKey) && fb_rename_key(json, key, newKey));
}

const char *fb_field_entry(const Document *document, Part part, const char *key, int position)
{
    return fb_entry_of(field(document, part, key), position);
}

bool fb_field_has_entry(const Document *document, Part part, const char *key, const char *entry)
{
    return fb_has_entry(field(document, part, key), entry);
}

/* Takes the list. To a cancel event no list means any animation, which is what taking the last name away is for. */
static bool set_entries(Document *document, Part part, const char *key, json_t *list, bool ok)
{
    bool allowsAny = part.kind == PART_EVENT_DATA && fb_same_text(key, "allow") && !fb_size_of(list);
    if (ok && !allowsAny)
        return fb_set_field(document, part, key, list);
    json_decref(list);
    return ok && fb_remove_field(document, part, key);
}

bool fb_set_field_entry(Document *document, Part part, const char *key, const char *entry, bool listed)
{
    if (fb_field_has_entry(document, part, key, entry) == listed)
        return true;
    json_t *list = fb_entries_without(field(document, part, key), entry);
    return set_entries(document, part, key, list, list && (!listed || fb_json_append(list, fb_json_new_text(entry))));
}

bool fb_set_field_entries(Document *document, Part part, const char *key, const char *commaSeparated)
{
    json_t *list = json_array();
    bool ok = true;
    for (const char *at = commaSeparated; ok && *(at += strspn(at, ", ")); at += strcspn(at, ",")) {
        size_t length = strcspn(at, ",");
        while (at[length - 1] == ' ')
            length--;
        char *entry = fb_format("%.*s", (int)length, at);
        ok = entry && (fb_has_entry(list, entry) || fb_json_append(list, fb_json_new_text(entry)));
        SDL_free(entry);
    }
    return set_entries(document, part, key, list, ok);
}
