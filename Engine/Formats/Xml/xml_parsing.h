/*
 * XML as a small tree of elements. Comments, processing instructions and a DOCTYPE's address are passed over. A DOCTYPE
 * with declarations of its own is refused, so that no entity can expand or name another file.
 */
#ifndef FB_FORMATS_XML_XML_PARSING_H
#define FB_FORMATS_XML_XML_PARSING_H

#include "Formats/problems.h"

/* A node is an element or an attribute. */
enum { MAX_XML_DEPTH = 64, MAX_XML_NODES = 2000000 };

typedef struct XmlAttribute {
    const char *name, *value;
} XmlAttribute;

typedef struct XmlElement {
    const char *name;
    const char *text; /* all that lies directly within it, joined; "" if that is only white space */
    const XmlAttribute *attributes;
    int attributeCount;
    int line;
    const struct XmlElement *firstChild, *nextSibling;
    const struct XmlDocument *document;
} XmlElement;

typedef struct XmlDocument {
    const XmlElement *root;
    const char *file;
    Problems *problems; /* where xml_reading.h lists what is wrong */
    Names names;
    Arena arena;
} XmlDocument;

/* Whether decoded text opens with a "<". */
bool fb_looks_like_xml(const char *text);

/* Parses text from fb_decode_text, and keeps no pointer to it. NULL, with an error listed at its line, on failure. */
XmlDocument *fb_parse_xml(const char *text, const char *file, Problems *problems);

/* Takes NULL. */
void fb_free_xml(XmlDocument *document);

#endif
