/* One frame of an atlas: trimmed, and perhaps turned. */
#ifndef FB_FORMATS_IMPORT_PACKED_FRAME_H
#define FB_FORMATS_IMPORT_PACKED_FRAME_H

#include "Formats/Import/importer.h"

typedef struct PackedFrame {
    SDL_Point stored; /* the top-left corner in the sheet */
    bool rotated;     /* a quarter turn clockwise */
    SDL_Rect upright; /* the pixels, within the untrimmed frame */
    SDL_Point size;   /* untrimmed */
} PackedFrame;

/* Gives a frame of no size the one that its pixels need, and cuts off those that stick out. False if there were any. */
bool fb_fit_packed_frame(PackedFrame *frame);

/* A fitted frame as a bank has it. The sheet may be NULL. */
json_t *fb_new_packed_frame(Import *import, const PackedFrame *frame, const char *sheetId);

/* An entry of TexturePacker's JSON as a bank has it. NULL, with an error listed, if none can be made. */
json_t *fb_read_packed_frame(Import *import, JsonAt entry, const char *sheetId);

/* Gives a bank's frame its untrimmed size and the place of its pixels in that, unless they fill it unturned. */
bool fb_set_frame_trim(json_t *frame, SDL_Rect upright, SDL_Point size);

#endif
