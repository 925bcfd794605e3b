/* Counting, renaming, removing and moving parts. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"

int fb_count_parts(const Document *document, PartKind kind, int owner)
{
    return fb_size_of(fb_list_json(document->bank.json, kind, owner));
}

bool fb_has_part(const Document *document, Part part)
{
    return fb_part_json(document->bank.json, part) != NULL;
}

static const char *name_in(const json_t *root, Part part)
{
    return fb_name_key(part.kind) ? fb_text_of(fb_part_json(root, part), fb_name_key(part.kind)) : NULL;
}

const char *fb_part_name(const Document *document, Part part)
{
    const FlatSequence *linked = part.kind == PART_SEQUENCE ? fb_linked_sequence(document, part.index) : NULL;
    const char *name = linked ? linked->name : name_in(document->bank.json, part);
    return name ? name : "";
}

int fb_find_part(const Document *document, PartKind kind, const char *name)
{
    return fb_index_of(document->bank.json, kind, name);
}

static bool may_rename(const Edit *edit, Part part, const char *old, const char *name)
{
    bool amends = part.kind == PART_SEQUENCE && fb_is_amendment(fb_part_json(edit->root, part));
    if (amends && fb_is_imported(edit->document, old))
        return FAIL("\"%s\" is named by the linked file that it comes from: rename it there", old);

    /* An amendment that has lost its animation is mended by naming another. */
    bool taken = amends ? fb_index_of(edit->root, part.kind, name) >= 0
                        : fb_is_name_taken(edit->document, edit->root, part.kind, name);
    return fb_check_part_name(part.kind, name) && (!taken || FAIL("the name \"%s\" is taken", name));
}

/* Where a name is there twice, references mean the first. */
static bool rename_in(Edit *edit, Part part, const char *name)
{
    if (part.kind == PART_SEQUENCE && fb_linked_sequence(edit->document, part.index))
        return may_rename(edit, part, fb_part_name(edit->document, part), name);
    const char *old = name_in(edit->root, part);
    if (fb_same_text(old, name))
        return true;
    bool isReferredTo = old && *old && fb_index_of(edit->root, part.kind, old) == part.index;
    if (!may_rename(edit, part, old, name) || !fb_edit_everything(edit) ||
        (isReferredTo && !fb_rename_references(edit->root, part.kind, old, name)))
        return false;
    json_t *json = fb_edit_part(edit, part);
    return json && fb_json_set(json, fb_name_key(part.kind), fb_json_new_text(name));
}

bool fb_rename_part(Document *document, Part part, const char *name)
{
    if (!fb_name_key(part.kind))
        return FAIL("that part has no name");
    json_t *valid = fb_json_new_text(name ? name : "");
    Edit edit = fb_begin_edit(document, "Rename");
    bool ok = fb_finish_edit(&edit, valid && edit.root && rename_in(&edit, part, json_string_value(valid)));
    json_decref(valid);
    return ok;
}

static bool remove_from(Edit *edit, Part part)
{
    const char *name = name_in(edit->root, part);
    json_t *list = fb_require_part(edit->root, part) ? fb_edit_list(edit, part.kind, part.index) : NULL;
    if (!list)
        return false;
    json_array_remove(list, (size_t)fb_position_of(part));

    /* A graph without states is an error, and one that is the whole file has no key to remove. */
    if (part.kind == PART_STATE && !fb_size_of(list) && json_object_del(edit->root, "graph") == 0)
        return true;
    bool isGone = name && part.kind != PART_SHEET && !fb_is_name_taken(edit->document, edit->root, part.kind, name);
    return !isGone || (fb_edit_everything(edit) && fb_rename_references(edit->root, part.kind, name, NULL));
}

bool fb_remove_part(Document *document, Part part)
{
    if (part.kind == PART_SEQUENCE && fb_linked_sequence(document, part.index))
        return FAIL("\"%s\" comes from a linked file: remove it there", fb_part_name(document, part));
    Edit edit = fb_begin_edit(document, "Remove");
    bool isWholeGraph = part.kind == PART_GRAPH && json_object_del(edit.root, "graph") == 0;
    return fb_finish_edit(&edit, isWholeGraph || (edit.root && remove_from(&edit, part)));
}
