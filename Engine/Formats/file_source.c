#include "Formats/file_source.h"

#include "Core/error.h"

bool fb_read_file_source(Source *source)
{
    return FAIL("%s: animation files cannot be read yet", source->file.path);
}
