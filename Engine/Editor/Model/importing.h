/* Shared by the planning of an import and its carrying out. */
#ifndef FB_EDITOR_MODEL_IMPORTING_H
#define FB_EDITOR_MODEL_IMPORTING_H

#include "Editor/Model/editing.h"
#include "Editor/Model/exchange.h"
#include "Editor/Model/json_values.h"

/* In JSON that nothing shares. Takes the new name. */
bool fb_rename_within(json_t *root, PartKind kind, const char *name, json_t *newName);

/* import_names.c: lower case with underscores, less the words that all begin or end with. A taken name is not given. */
bool fb_clean_names(json_t *root);

#endif
