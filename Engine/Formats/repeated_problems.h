/* A file is read twice if it is imported twice, or given along with a file that imports it. */
#ifndef FB_FORMATS_REPEATED_PROBLEMS_H
#define FB_FORMATS_REPEATED_PROBLEMS_H

#include "Formats/problems.h"

/* Keeps the first of each, however its file was spelled, and corrects the counts. */
void fb_drop_repeated_problems(Problems *problems);

#endif
