/* Records the logical screen to a GIF. A picture is held back until the next one tells how long it showed. */
#ifndef FB_APP_RECORDER_H
#define FB_APP_RECORDER_H

#include "Image/gif_writer.h"

typedef struct Recorder {
    GifWriter *writer; /* NULL while nothing is being recorded */
    char *path;
    SDL_Surface *held;
    bool holding;
    int64_t heldSince; /* in ticks */
} Recorder;

bool fb_record_picture(Recorder *recorder, SDL_Renderer *renderer, int64_t time);

#endif
