/* The options of an FB_AnimationFile that are not one importer's own. */
#ifndef FB_FORMATS_IMPORT_FILE_OPTIONS_H
#define FB_FORMATS_IMPORT_FILE_OPTIONS_H

#include "Formats/Import/importer.h"

/* FB_Cut as a bank and the command spell it, NULL-terminated. */
extern const char *const fb_cut_words[];

bool fb_check_file_options(const FB_AnimationFile *file);

/* To a bank that has just been filled: its colour key, and joining its facings. */
bool fb_apply_file_options(Import *import);

#endif
