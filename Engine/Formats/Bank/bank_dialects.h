/* Recognising banks and graphs. They are told apart by their keys, because old files' versions and types mislead. */
#ifndef FB_FORMATS_BANK_BANK_DIALECTS_H
#define FB_FORMATS_BANK_BANK_DIALECTS_H

#include "Formats/Import/importer.h"

/* These two keep the document as it is. */
extern const Importer fb_bank_importer;
extern const Importer fb_graph_importer;

/* Rewrites the Olympe engine's other shapes of bank as schema v2, keeping the keys that it does not know. */
extern const Importer fb_older_bank_importer;

#endif
