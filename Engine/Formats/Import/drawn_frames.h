/* Gathers the frames that an importer draws into the bank's pages: trimmed, packed, and each picture stored once. */
#ifndef FB_FORMATS_IMPORT_DRAWN_FRAMES_H
#define FB_FORMATS_IMPORT_DRAWN_FRAMES_H

#include "Formats/Import/timeline.h"
#include "Image/shelf_packer.h"

typedef struct StoredPicture {
    int page;
    SDL_Rect rect;
} StoredPicture;

/* What the frames will take at most, added up before any is drawn. Empty when zeroed. */
typedef struct DrawingCost {
    int64_t canvasPixels;  /* the canvas, for each frame */
    int64_t keptPixels;    /* the part of it that each frame draws on */
    int64_t scratchPixels; /* held besides, while drawing */
    int64_t workPixels;    /* all that is unpacked or blended on the way */
    int longestSide;
} DrawingCost;

void fb_count_frame(DrawingCost *cost, SDL_Point canvasSize, SDL_Rect drawnOn);
bool fb_check_drawing_cost(const DrawingCost *cost);

typedef struct DrawnFrames {
    Bank *bank; /* gets the pages, and must have no others */
    ShelfPacker packer;
    int openPage;  /* counts from 1 */
    SDL_Rect used; /* of the open page */
    ARRAY(StoredPicture) pictures;
    IdMap pictureNumbers; /* by the hash of their pixels */
} DrawnFrames;

DrawnFrames fb_begin_drawn_frames(Bank *bank, const DrawingCost *cost);

/* Stores `part` of a surface whose corner lies at `origin` on the canvas, and fills in where the frame's picture is. */
bool fb_keep_frame(DrawnFrames *drawn, const SDL_Surface *pixels, SDL_Rect part, SDL_Point origin,
                   TimelineFrame *frame);

/* Finishes the pages, and gives each a spritesheet. */
bool fb_import_drawn_frames(DrawnFrames *drawn);
void fb_free_drawn_frames(DrawnFrames *drawn);

#endif
