/* Gathers the animations of several banks, and of all that they import, into one that imports nothing. */
#ifndef FB_FORMATS_EXPORT_BANK_MERGING_H
#define FB_FORMATS_EXPORT_BANK_MERGING_H

#include "Formats/Export/progress.h"
#include "Formats/Export/relocation.h"

/*
 * Fills the relocation's destination from banks that have compiled without errors. Where two give different animations
 * one name, the later is renamed, with a warning, and so are its own bank's uses of it.
 */
bool fb_merge_banks(Relocation *relocation, const Bank *const *banks, int count, Problems *problems, Progress progress);

#endif
