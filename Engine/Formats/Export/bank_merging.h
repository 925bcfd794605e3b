/* Gathers the animations of several flat banks into one bank that imports nothing. */
#ifndef FB_FORMATS_EXPORT_BANK_MERGING_H
#define FB_FORMATS_EXPORT_BANK_MERGING_H

#include "Formats/Export/progress.h"
#include "Formats/Export/relocation.h"

/*
 * Fills the relocation's destination from banks that have compiled without errors, and uses them up. Where two give
 * different animations one name, the later is renamed, with a warning, and so are its own bank's uses of it.
 */
bool fb_merge_banks(Relocation *relocation, FlatBank *banks, int count, Progress progress);

#endif
