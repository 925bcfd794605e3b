/* Which layers of an .aseprite file are drawn, and in what order. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_LAYERS_H
#define FB_FORMATS_IMPORT_ASEPRITE_LAYERS_H

#include "Formats/Import/aseprite_file.h"

/* By name or as "group/name"; NULL for the visible ones. A named group brings what is visible in it. */
bool fb_choose_layers(AseFile *file, const char *const *names);

/* A cel to paint, or a group that the next `inside` steps draw apart. */
typedef struct AseStep {
    const AseCel *cel;
    const AseLayer *group;
    int inside;
    SDL_Rect area;
} AseStep;

/* Empty when zeroed, and can be used again for each frame. */
typedef struct AsePlan {
    ARRAY(AseStep) steps; /* from the bottom up */
    SDL_Rect area;
    ARRAY(struct RankedCel) ranked;
} AsePlan;

bool fb_plan_aseprite_frame(const AseFile *file, int frame, AsePlan *plan);
void fb_free_aseprite_plan(AsePlan *plan);

#endif
