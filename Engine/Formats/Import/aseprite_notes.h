/* Aseprite leaves the line breaks and tabs of user data as they are in its JSON, which forbids that. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_NOTES_H
#define FB_FORMATS_IMPORT_ASEPRITE_NOTES_H

#include <flipbook/base.h>

/* Replaces the text of such an export with one that has them escaped, and the same line numbers. Any other is left. */
bool fb_escape_aseprite_notes(char **text);

#endif
