/* Artists' files and what becomes of them. Pictures are text, as in imported.h, and names are in the scratch folder. */
#ifndef TESTS_SUPPORT_ARTWORK_H
#define TESTS_SUPPORT_ARTWORK_H

#include "Animation/Set/frame.h"
#include "Support/banks.h"
#include "Support/imported.h"

const char *write_picture(const char *name, const char *picture);

/* These last until the test ends. */
const char *text_of_picture(const SDL_Surface *pixels);
const char *text_of_frame(const Frame *frame);
SDL_Surface *read_image(const char *name);

/* NULL, with FB_GetError() set, if it is refused. */
FB_AnimationSet *try_artwork(FB_AnimationFile file);
FB_AnimationSet *artwork(const char *name);

/* Every animation's untrimmed frames, as the engine has them: "walk: R. .R; idle: GG". */
const char *frames_of(FB_AnimationSet *set);

/* Runs the flipbook command, and logs its messages. */
#define STATUS_OF(...) logged_status(FLIPBOOK(__VA_ARGS__))
int logged_status(Run run);

#endif
