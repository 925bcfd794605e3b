/* Artists' files and what becomes of them. Pictures are text, as in imported.h, and names are in the scratch folder. */
#ifndef TESTS_SUPPORT_ARTWORK_H
#define TESTS_SUPPORT_ARTWORK_H

#include "Animation/frame.h"
#include "Support/animators.h"
#include "Support/imported.h"

const char *write_picture(const char *name, const char *picture);

/* JSON is written with single quotes for double ones. */
const char *write_single_quoted(const char *name, const char *json);

/* These last until the test ends. */
const char *text_of_picture(const SDL_Surface *pixels);
const char *text_of_frame(const Frame *frame);
SDL_Surface *read_image(const char *name);

/* NULL, with FB_GetError() set, if it is refused. */
FB_AnimationSet *try_artwork(FB_AnimationFile file);
FB_AnimationSet *artwork(const char *name);

/* Every animation's untrimmed frames, as the engine has them: "walk: R. .R; idle: GG". */
const char *frames_of(FB_AnimationSet *set);

/* Runs the flipbook command from the scratch folder, and returns its exit status. Its messages are logged. */
int run_in_scratch(const char *const *arguments);
#define FLIPBOOK(...) run_in_scratch(FB_LIST(__VA_ARGS__))

#endif
