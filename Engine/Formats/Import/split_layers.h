/* A sheet exported with Split Layers has each frame once for each layer, as a cel. They are drawn together again. */
#ifndef FB_FORMATS_IMPORT_SPLIT_LAYERS_H
#define FB_FORMATS_IMPORT_SPLIT_LAYERS_H

#include "Formats/Import/aseprite_sheet.h"

typedef struct SheetCel {
    int source;            /* among the sheet's frames, which have the lower layers first */
    uint32_t layer;        /* its name's number */
    const char *frameName; /* without the layer */
    int frame;             /* once the cels are together */
} SheetCel;

/* Empty when zeroed. */
typedef struct SplitLayers {
    ARRAY(SheetCel) cels; /* by frame, and upwards. None if the layers are not split */
    Names names;
    ARRAY(SheetLayer) layers; /* the first of each name */
} SplitLayers;

bool fb_find_split_layers(ExportedSheet *sheet, SplitLayers *split);

/* Replaces the sheet's frames and their names with whole ones. `drawn` holds their sheets' ids, and is to be freed. */
bool fb_draw_split_layers(ExportedSheet *sheet, const SplitLayers *split, const char *image);

void fb_free_split_layers(SplitLayers *split);

#endif
