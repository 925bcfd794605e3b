/* The animations that only linked files have. They are numbered after the bank's own sequences, until one is edited. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Editor/Model/sequence_edits.h"

bool fb_number_linked_sequences(Compiled *compiled)
{
    const FlatContents *flat = &compiled->flat.contents;
    compiled->linkedSequences.count = 0;
    for (int i = 0; i < flat->sequences.count; i++)
        if (flat->sequences.items[i].amendable && !ARRAY_PUSH(compiled->linkedSequences, i))
            return false;
    return true;
}

/* Asking for the flat document compiles it. It is empty if memory ran out, and the numbers are then old ones. */
static int count_linked(const Document *document)
{
    return fb_flat_document(document)->sequences.count ? document->compiled.linkedSequences.count : 0;
}

int fb_count_sequences(const Document *document)
{
    return fb_count_parts(document, PART_SEQUENCE, 0) + count_linked(document);
}

const FlatSequence *fb_linked_sequence(const Document *document, int sequence)
{
    int position = sequence - fb_count_parts(document, PART_SEQUENCE, 0);
    if (position < 0 || position >= count_linked(document))
        return NULL;
    const Compiled *compiled = &document->compiled;
    return &compiled->flat.contents.sequences.items[compiled->linkedSequences.items[position]];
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
