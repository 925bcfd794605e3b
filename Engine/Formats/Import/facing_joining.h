/* Joining the sequences whose names differ only by a direction, as the facings of one. */
#ifndef FB_FORMATS_IMPORT_FACING_JOINING_H
#define FB_FORMATS_IMPORT_FACING_JOINING_H

#include "Formats/Bank/bank.h"

/* For a bank that an importer has filled. Those that would lose something by it stay apart, with a warning. */
bool fb_join_facings(Bank *bank, Problems *problems, const char *path);

#endif
