/* Which layer each of a sheet's frames shows, and what it would be named without that. */
#ifndef FB_FORMATS_IMPORT_SPLIT_LAYER_NAMES_H
#define FB_FORMATS_IMPORT_SPLIT_LAYER_NAMES_H

#include "Formats/Import/split_layers.h"

typedef enum LayerEvidence {
    LAYERS_UNSPLIT,
    LAYERS_NAMED,       /* the frames' names hold listed layers */
    LAYERS_NAMED_FIRST, /* and open with them, as they would with titles */
    LAYERS_BRACKETED,   /* none are listed, but the names are like "hero (hat) 0.aseprite" */
    LAYERS_REPEATED,    /* each name comes once for each listed layer */
} LayerEvidence;

/* Fills in the names and layers, and a cel for each frame in the sheet's order, less its `frame`. */
bool fb_name_cels(ExportedSheet *sheet, SplitLayers *split, LayerEvidence *evidence);

#endif
