#include "Formats/Xml/xml_reading.h"

#include "Formats/Json/json_reading.h"

#include <stdarg.h>
#include <string.h>

static const XmlElement *first_named(const XmlElement *element, const char *name)
{
    while (element && strcmp(element->name, name) != 0)
        element = element->nextSibling;
    return element;
}

const XmlElement *fb_xml_child(const XmlElement *parent, const char *name)
{
    return parent ? first_named(parent->firstChild, name) : NULL;
}

const XmlElement *fb_xml_next(const XmlElement *element, const char *name)
{
    return element ? first_named(element->nextSibling, name) : NULL;
}

static void report(const XmlElement *element, Severity severity, const char *message)
{
    Place place = { .line = element->line };
    fb_add_problem(element->document->problems, severity, element->document->file, &place, "%s", message);
}

void fb_xml_error(const XmlElement *element, const char *format, ...)
{
    char message[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report(element, SEVERITY_ERROR, message);
}

void fb_xml_warning(const XmlElement *element, const char *format, ...)
{
    char message[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report(element, SEVERITY_WARNING, message);
}

const char *fb_xml_text(const XmlElement *element, const char *attribute, const char *fallback)
{
    for (int i = 0; element && i < element->attributeCount; i++)
        if (strcmp(element->attributes[i].name, attribute) == 0)
            return element->attributes[i].value;
    return fallback;
}

bool fb_xml_require(const XmlElement *element, const char *attribute)
{
    if (fb_xml_text(element, attribute, NULL))
        return true;
    fb_xml_error(element, "<%s> has no %s", element->name, attribute);
    return false;
}

/* An attribute is read as JSON's text would be, and what is wrong with it is then listed at the element's line. */
typedef struct AttributeReading {
    JsonAt value;
    Problems problems;
} AttributeReading;

static JsonAt begin_reading(AttributeReading *reading, const XmlElement *element, const char *attribute)
{
    const char *text = fb_xml_text(element, attribute, NULL);
    *reading = (AttributeReading){ 0 };
    reading->value = fb_json_root(text ? json_string_nocheck(text) : NULL, "", &reading->problems);
    if (text && !reading->value.json) {
        fb_set_memory_error();
        fb_xml_error(element, "%s", FB_GetError());
    }
    return reading->value;
}

static void end_reading(AttributeReading *reading, const XmlElement *element, const char *attribute)
{
    if (reading->problems.errorCount) {
        const char *message = reading->problems.list.count ? reading->problems.list.items[0].message : FB_GetError();
        fb_xml_error(element, "%s of <%s>: %s", attribute, element->name, message);
    }
    fb_free_problems(&reading->problems);
    json_decref(reading->value.json);
}

double fb_xml_number(const XmlElement *element, const char *attribute, double low, double high, double fallback)
{
    AttributeReading reading;
    double value = fb_json_number(begin_reading(&reading, element, attribute), low, high, fallback);
    end_reading(&reading, element, attribute);
    return value;
}

int fb_xml_int(const XmlElement *element, const char *attribute, int low, int high, int fallback)
{
    AttributeReading reading;
    int value = fb_json_int(begin_reading(&reading, element, attribute), low, high, fallback);
    end_reading(&reading, element, attribute);
    return value;
}

bool fb_xml_bool(const XmlElement *element, const char *attribute, bool fallback)
{
    AttributeReading reading;
    bool value = fb_json_bool(begin_reading(&reading, element, attribute), fallback);
    end_reading(&reading, element, attribute);
    return value;
}

int fb_xml_choice(const XmlElement *element, const char *attribute, const char *const *choices, int fallback)
{
    AttributeReading reading;
    int value = fb_json_choice(begin_reading(&reading, element, attribute), choices, fallback);
    end_reading(&reading, element, attribute);
    return value;
}
