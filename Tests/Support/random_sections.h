/* Sections for the tests that try random animations. */
#ifndef TESTS_SUPPORT_RANDOM_SECTIONS_H
#define TESTS_SUPPORT_RANDOM_SECTIONS_H

#include <flipbook/animation_set.h>

enum { MOST_RANDOM_SECTIONS = 4 };

/* Gives half of all animations some, which are kept in `room`. Its frameCount and loop must be set. */
void give_random_sections(FB_AnimationData *data, FB_AnimationSection room[MOST_RANDOM_SECTIONS], uint64_t *seed);

#endif
