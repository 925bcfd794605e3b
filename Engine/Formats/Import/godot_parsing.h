/* Godot's text resources and scenes, 3 and 4: sections with a [heading of=attributes], and `key = value` under it. */
#ifndef FB_FORMATS_IMPORT_GODOT_PARSING_H
#define FB_FORMATS_IMPORT_GODOT_PARSING_H

#include "Core/memory.h"

enum { MAX_GODOT_DEPTH = 64, MAX_GODOT_VALUES = 2000000 };

typedef enum GodotKind {
    GODOT_WORD, /* a number, true, null */
    GODOT_STRING,
    GODOT_LIST,
    GODOT_DICTIONARY, /* its items are a key, a value, a key */
    GODOT_CALL,       /* Rect2(0, 0, 8, 8). The numbers of a packed array are not kept */
} GodotKind;

typedef struct GodotValue {
    GodotKind kind;
    int line;
    const char *text; /* a call's name; "" for a list or a dictionary */
    const struct GodotValue *first, *next;
} GodotValue;

typedef struct GodotSection {
    const char *tag;                   /* "ext_resource" */
    GodotValue attributes, properties; /* dictionaries, at the heading's line */
} GodotSection;

/* Empty when zeroed. */
typedef struct GodotFile {
    ARRAY(GodotSection) sections;
    Arena arena;
} GodotFile;

bool fb_looks_like_godot(const char *text);

/* The error begins with the line. Free the file even then. */
bool fb_parse_godot(const char *text, GodotFile *file);
void fb_free_godot(GodotFile *file);

/* NULL if it is absent or null, or if that is no dictionary. */
const GodotValue *fb_godot_member(const GodotValue *dictionary, const char *key);

/* A member's text, or "". */
const char *fb_godot_text(const GodotValue *dictionary, const char *key);

bool fb_is_godot_call(const GodotValue *value, const char *name);

/* The bounds are inclusive. The error begins with the line, and calls the value `what`. */
bool fb_read_godot_number(const GodotValue *value, const char *what, double low, double high, double *number);

#endif
