/*
 * The parts of a document, and their plain fields, by the keys of Docs/formats.md:
 *
 *     fb_set_field_number(document, (Part){ PART_SEQUENCE, 2 }, "speed", 1.5);
 *     fb_field_text(document, (Part){ PART_EVENT_DATA, 2, 0 }, "soundPath", "");
 *
 * A field that others depend on has a command of its own, in the header for its kind of part.
 */
#ifndef FB_EDITOR_MODEL_PARTS_H
#define FB_EDITOR_MODEL_PARTS_H

#include "Editor/Model/document.h"

typedef enum PartKind {
    PART_BANK,       /* bankId, defaultAnimation */
    PART_METADATA,   /* name, description, author, version, tags */
    PART_IMPORT,     /* path, name */
    PART_SHEET,      /* id, path, description */
    PART_SEQUENCE,   /* name, spritesheetId, direction, loop, repeat, speed, holdLastFrame, nextAnimation, facing */
    PART_EVENT,      /* type, frame, endFrame */
    PART_EVENT_DATA, /* soundPath, volume, width, effectType, allow and so on, or any of the game's own */
    PART_GRAPH,      /* defaultState */
    PART_PARAMETER,  /* name, type, defaultValue */
    PART_STATE,      /* name, animationName, blendMode, priority, switchesTo */
    PART_TRANSITION, /* from, to, type, transitionTime, priority */
    PART_CONDITION   /* parameter, operator, value */
} PartKind;

typedef struct Part {
    PartKind kind;
    int index; /* in its list; for an event or its data, the sequence's; for a condition, the transition's */
    int item;  /* which event or condition */
} Part;

/* `owner` is the sequence of events or the transition of conditions, and otherwise ignored. */
int fb_count_parts(const Document *document, PartKind kind, int owner);
bool fb_has_part(const Document *document, Part part);

/* Of a sheet, sequence, parameter or state. The name is "" where there is none, and the index -1. */
const char *fb_part_name(const Document *document, Part part);
int fb_find_part(const Document *document, PartKind kind, const char *name);

/* Every reference to it follows. An empty or taken name is refused. */
bool fb_rename_part(Document *document, Part part, const char *name);

/*
 * References go with it: a sequence's from nextAnimation, defaultAnimation and lists, a state's transitions, and a
 * parameter's conditions. Sequences that used a sheet, and states that played a sequence, stay, as problems to mend.
 */
bool fb_remove_part(Document *document, Part part);

/* The fallback is for a field or part that is absent, or of another type. */
const char *fb_field_text(const Document *document, Part part, const char *key, const char *fallback);
double fb_field_number(const Document *document, Part part, const char *key, double fallback);
bool fb_field_bool(const Document *document, Part part, const char *key, bool fallback);

/* Setting a name or a sheet's id renames the part. A float is stored as the short decimal that it stands for. */
bool fb_set_field_text(Document *document, Part part, const char *key, const char *text);
bool fb_set_field_number(Document *document, Part part, const char *key, double number);
bool fb_set_field_bool(Document *document, Part part, const char *key, bool value);
bool fb_remove_field(Document *document, Part part, const char *key);

/* A sheet's or import's "path", or a sound's "soundPath", from a file that was chosen: it is stored as relative. */
bool fb_set_field_path(Document *document, Part part, const char *key, const char *file);

/* For showing fields of any name, such as a gamelogic event's. A key is NULL past the last. */
typedef enum FieldType { FIELD_ABSENT, FIELD_TEXT, FIELD_NUMBER, FIELD_BOOL, FIELD_NESTED } FieldType;
const char *fb_field_key(const Document *document, Part part, int position);
FieldType fb_field_type(const Document *document, Part part, const char *key);
bool fb_rename_field(Document *document, Part part, const char *key, const char *newKey);

/* Lists of texts: tags, animsToBlock, allow, switchesTo. An entry is NULL past the last. */
const char *fb_field_entry(const Document *document, Part part, const char *key, int position);
bool fb_field_has_entry(const Document *document, Part part, const char *key, const char *entry);
bool fb_set_field_entry(Document *document, Part part, const char *key, const char *entry, bool listed);

/* The whole list, from "hero, melee". */
bool fb_set_field_entries(Document *document, Part part, const char *key, const char *commaSeparated);

#endif
