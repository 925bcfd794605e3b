/* The animations that only linked files have. They are numbered after the bank's own sequences, until one is edited. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"

const FlatSequence *fb_linked_sequence(const Document *document, int sequence)
{
    int position = sequence - fb_count_parts(document, PART_SEQUENCE, 0);
    const FlatContents *flat = position >= 0 ? fb_flat_document(document) : NULL;
    for (int i = 0; flat && i < flat->sequences.count; i++)
        if (flat->sequences.items[i].amendable && position-- == 0)
            return &flat->sequences.items[i];
    return NULL;
}

int fb_amend_in_edit(Edit *edit, int sequence)
{
    const FlatSequence *linked = fb_linked_sequence(edit->document, sequence);
    if (!linked)
        return sequence;
    int index = fb_index_of(edit->root, PART_SEQUENCE, linked->name);
    if (index >= 0)
        return index;
    json_t *list = fb_edit_list(edit, PART_SEQUENCE, 0);
    return list && fb_json_append(list, json_pack("{s:s}", "name", linked->name)) ? fb_size_of(list) - 1 : -1;
}
