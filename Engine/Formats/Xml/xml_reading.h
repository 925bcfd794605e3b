/*
 * Reading typed attributes, by the rules of json_reading.h: an absent one reads as the fallback. So does a wrong one,
 * which is also listed as an error at its line. An element that is NULL has no attributes and no children.
 *
 *     for (const XmlElement *layer = fb_xml_child(map, "layer"); layer; layer = fb_xml_next(layer, "layer"))
 *         width = fb_xml_int(layer, "width", 1, MAX_IMAGE_SIDE, 0);
 */
#ifndef FB_FORMATS_XML_XML_READING_H
#define FB_FORMATS_XML_XML_READING_H

#include "Formats/Xml/xml_parsing.h"

/* The first child, or the next sibling, with that name. NULL if there is none. */
const XmlElement *fb_xml_child(const XmlElement *parent, const char *name);
const XmlElement *fb_xml_next(const XmlElement *element, const char *name);

/* These list a problem at "line N". */
void fb_xml_error(const XmlElement *element, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);
void fb_xml_warning(const XmlElement *element, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

/* False, with an error, if the attribute is absent. The element is not NULL. */
bool fb_xml_require(const XmlElement *element, const char *attribute);

/* Points into the document. */
const char *fb_xml_text(const XmlElement *element, const char *attribute, const char *fallback);

/* The bounds are inclusive. */
double fb_xml_number(const XmlElement *element, const char *attribute, double low, double high, double fallback);
int fb_xml_int(const XmlElement *element, const char *attribute, int low, int high, int fallback);

/* Takes "true", "false", 1 and 0. */
bool fb_xml_bool(const XmlElement *element, const char *attribute, bool fallback);

/* The value's index in a NULL-terminated list, as fb_find_choice compares. */
int fb_xml_choice(const XmlElement *element, const char *attribute, const char *const *choices, int fallback);

#endif
