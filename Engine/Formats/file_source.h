/* Compiles an animation file into a source of a set. */
#ifndef FB_FORMATS_FILE_SOURCE_H
#define FB_FORMATS_FILE_SOURCE_H

#include "Animation/Set/source.h"

SourceReader fb_read_file_source;

#endif
