/* A sequence's sections. */
#ifndef FB_FORMATS_COMPILE_BANK_SECTIONS_H
#define FB_FORMATS_COMPILE_BANK_SECTIONS_H

#include "Formats/Compile/compilation.h"

/* The sequence's frames, direction, repeat and loop must have been read. */
void fb_read_sections(BankScope *scope, JsonAt list, FB_AnimationData *data);

#endif
