/* Windows that need no display, and telling pictures apart. */
#ifndef TESTS_UNIT_FAULTS_PICTURES_H
#define TESTS_UNIT_FAULTS_PICTURES_H

#include "Support/stage.h"

/* Until the test ends, windows are the dummy video driver's. */
void use_unseen_windows(void);

unsigned long long hash_of_picture(SDL_Renderer *renderer);

#endif
