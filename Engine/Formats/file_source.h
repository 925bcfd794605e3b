/* Compiles an animation file into a source of a set. */
#ifndef FB_FORMATS_FILE_SOURCE_H
#define FB_FORMATS_FILE_SOURCE_H

#include "Animation/Set/source.h"
#include "Formats/Bank/bank.h"

SourceReader fb_read_file_source;

/* A loader that has the source watch all that it reads. */
Loader fb_loader_for(Source *source, Problems *problems);

#endif
