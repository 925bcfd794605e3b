/*
 * Moves sequences into a bank that will be saved elsewhere. Sheets and sounds stay where they are, and get paths that
 * work from there. Frames that have no sheet of their own, being loose images or drawn by an importer, are packed.
 * What is handed in must have compiled without errors.
 */
#ifndef FB_FORMATS_EXPORT_RELOCATION_H
#define FB_FORMATS_EXPORT_RELOCATION_H

#include "Assets/image_store.h"
#include "Formats/Import/drawn_frames.h"

typedef struct Relocation {
    Bank *destination;
    ImageStore *store;
    DrawnFrames packed;
    json_t *sheetIds; /* in the destination, by the text of the sheet, so that one met twice is listed once */
    json_t *pageIds;  /* likewise, by the name of a packed page */
    Names takenIds;
    IdMap repeatedIds;
    FolderListings listings;
} Relocation;

/* A bank that sequences are taken from. */
typedef struct Origin {
    Relocation *relocation;
    const Bank *bank;
    json_t *json;     /* a copy of the bank's, to take apart */
    json_t *sheetIds; /* by a sheet's id there, its id in the destination */
    json_t *pages;    /* or, for one that is to be packed, the name of its page */
} Origin;

/* The cost only sets the size of the pages. */
Relocation fb_begin_relocation(Bank *destination, ImageStore *store, const DrawingCost *cost);

/* Gives the destination the packed pages, named after its own file and after nothing that came from an input. */
bool fb_finish_relocation(Relocation *relocation);
void fb_free_relocation(Relocation *relocation);

/* Lists the bank's sheets in the destination. It is to be closed even if this fails. */
bool fb_open_origin(Origin *origin, Relocation *relocation, const Bank *bank);
void fb_close_origin(Origin *origin);

/* Makes one of the origin's sequences mean the same in the destination, with each event's data as an object. */
bool fb_relocate_sequence(const Origin *origin, json_t *sequence);

#endif
