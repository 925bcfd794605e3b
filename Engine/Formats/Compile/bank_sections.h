/* A sequence's sections. */
#ifndef FB_FORMATS_COMPILE_BANK_SECTIONS_H
#define FB_FORMATS_COMPILE_BANK_SECTIONS_H

#include "Formats/Compile/compilation.h"

/* The sequence's frames, direction, repeat and loop must have been read. */
bool fb_has_shape_of_sections(const json_t *json);
void fb_read_sections(BankScope *scope, JsonAt list, FB_AnimationData *data);

#endif
