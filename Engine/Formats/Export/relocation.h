/*
 * Moves sequences into a bank that will be saved elsewhere. Sheets and sounds stay where they are, and get paths that
 * work from there. Frames that have no sheet of their own, being loose images or drawn by an importer, are packed.
 * What is handed in must have compiled without errors.
 */
#ifndef FB_FORMATS_EXPORT_RELOCATION_H
#define FB_FORMATS_EXPORT_RELOCATION_H

#include "Formats/Bank/flat_bank.h"
#include "Formats/Import/drawn_frames.h"

typedef struct Relocation {
    Bank *destination;
    ImageStore *store;
    DrawnFrames packed; /* in a bank of its own, which is NULL if memory ran out */
    json_t *sheetIds;   /* in the destination, by the text of the sheet, so that one met twice is listed once */
    json_t *pageIds;    /* likewise, by the name of a packed page */
    Names takenIds;
    IdMap repeatedIds;
    FolderListings listings;
    bool leavesImages; /* loose images stay where they are too. For the caller to set */
} Relocation;

/* The cost only sets the size of the pages. */
Relocation fb_begin_relocation(Bank *destination, ImageStore *store, const DrawingCost *cost);

/* Gives the destination the packed pages, named after its own file and after nothing that came from an input. */
bool fb_finish_relocation(Relocation *relocation);
void fb_free_relocation(Relocation *relocation);

/* Lists the bank's sheets in the destination, and changes each of its sequences to mean the same there. */
bool fb_relocate_bank(Relocation *relocation, FlatBank *flat);

#endif
