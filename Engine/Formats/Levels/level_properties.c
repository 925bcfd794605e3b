/* Building lists of properties. */
#include "Formats/Levels/level_reader.h"

#include "Formats/Json/json_parsing.h"
#include "Formats/Json/json_writing.h"

#include <string.h>

bool fb_parse_level_color(const char *text, SDL_Color *color)
{
    text += *text == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || (length != 6 && length != 8))
        return false;
    uint32_t argb = (uint32_t)SDL_strtoull(text, NULL, 16);
    *color =
        (SDL_Color){ (Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, length == 6 ? 255 : (Uint8)(argb >> 24) };
    return true;
}

bool fb_begin_properties(LevelReader *reader, int count, FB_Properties inherited, FB_Properties *properties)
{
    *properties = (FB_Properties){ 0 };
    if (!count)
        return true;
    int room = count + inherited.count;
    if (inherited.count && room > MAX_PROPERTIES)
        return FAIL("with those it inherits, it has more than the limit of %d properties", MAX_PROPERTIES);
    if (!fb_claim_level_bytes(reader, room, sizeof(FB_Property)) ||
        !fb_claim_level_bytes(reader, (int64_t)count * inherited.count, 1))
        return false;
    properties->items = ARENA_NEW(&reader->level->lent, FB_Property, room);
    return properties->items != NULL;
}

static FB_Property *next_property(FB_Properties *properties)
{
    return (FB_Property *)&properties->items[properties->count++];
}

FB_Property *fb_add_property(LevelReader *reader, FB_Properties *properties, const char *name)
{
    FB_Property *property = next_property(properties);
    *property = (FB_Property){ .name = fb_keep_level_text(reader, name), .text = "" };
    return property;
}

void fb_inherit_properties(FB_Properties *properties, FB_Properties inherited)
{
    FB_Properties own = *properties;
    if (!own.items)
        *properties = inherited;
    for (int i = 0; own.items && i < inherited.count; i++)
        if (!FB_FindProperty(own, inherited.items[i].name))
            *next_property(properties) = inherited.items[i];
}

void fb_set_property_text(LevelReader *reader, FB_Property *property, const char *text)
{
    property->text = fb_keep_level_text(reader, text);
    if (SDL_strcasecmp(text, "true") == 0)
        property->number = 1;
    else if (*text == '#')
        fb_parse_level_color(text, &property->color);
    else
        fb_parse_number(text, &property->number);
}

static bool set_members(LevelReader *reader, FB_Property *property, json_t *value)
{
    size_t count = json_is_array(value) ? json_array_size(value) : json_object_size(value);
    if (!fb_begin_properties(reader, (int)count, (FB_Properties){ 0 }, &property->members))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!fb_set_property_json(reader, fb_add_property(reader, &property->members, ""), json_array_get(value, i)))
            return false;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        FB_Property *member = fb_add_property(reader, &property->members, json_object_iter_key(at));
        if (!fb_set_property_json(reader, member, json_object_iter_value(at)))
            return false;
    }
    return true;
}

bool fb_set_property_json(LevelReader *reader, FB_Property *property, json_t *value)
{
    if (json_is_array(value) || json_is_object(value))
        return set_members(reader, property, value);
    if (json_is_string(value))
        fb_set_property_text(reader, property, json_string_value(value));
    if (!json_is_number(value) && !json_is_boolean(value))
        return true;
    char *text = fb_json_to_line(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (!text)
        return false;
    property->text = fb_keep_level_text(reader, text);
    property->number = json_is_true(value) ? 1 : json_number_value(value);
    SDL_free(text);
    return true;
}

bool fb_note_reference(LevelReader *reader, FB_Property *property)
{
    return ARRAY_PUSH(reader->references, property);
}
