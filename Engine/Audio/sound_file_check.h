/* SDL_mixer plays a file that is cut off as far as it goes, and takes almost any bytes for a tracker's module. */
#ifndef FB_AUDIO_SOUND_FILE_CHECK_H
#define FB_AUDIO_SOUND_FILE_CHECK_H

#include <flipbook/base.h>

/* Reads only headers, needs no device, and leaves the stream at its start. Other kinds than it knows pass. */
bool fb_check_sound_file(SDL_RWops *stream, const char *path);

#endif
