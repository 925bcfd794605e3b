/* For telling whether two files play alike. */
#ifndef TESTS_SUPPORT_DESCRIPTION_H
#define TESTS_SUPPORT_DESCRIPTION_H

#include <flipbook/base.h>

/* All that playing a file of the scratch folder depends on, as text, until the test ends. */
const char *description_of(const char *name);
const char *description_of_set(FB_AnimationSet *set);

#endif
