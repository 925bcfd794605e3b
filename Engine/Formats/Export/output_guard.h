/* Keeps an export from destroying the files that it was made from. */
#ifndef FB_FORMATS_EXPORT_OUTPUT_GUARD_H
#define FB_FORMATS_EXPORT_OUTPUT_GUARD_H

#include "Animation/Set/source.h"

/* Fails if the path, under any spelling or link, is a file that the store or one of its sources has read. */
bool fb_check_not_an_input(const ImageStore *store, const char *path);

#endif
