/* Small sets and animators that go when the test ends, and what they do as text. */
#ifndef TESTS_SUPPORT_ANIMATORS_H
#define TESTS_SUPPORT_ANIMATORS_H

#include "Support/scratch.h"

/* Its asset root is the scratch folder, which gets "sheet.png": 8 by 8 cells of 8x8 pixels, as from write_sheet. */
FB_AnimationSet *empty_set(void);
FB_AnimationSet *set_from(FB_AnimationSetDef def);

/* Where the definition does not say otherwise, its frames are cells of sheet.png, and last 0.1 s. */
FB_AnimationData on_sheet(FB_AnimationData animation);
bool add_on_sheet(FB_AnimationSet *set, FB_AnimationData animation);

#define TRY_ADD(set, ...) add_on_sheet(set, (FB_AnimationData){ __VA_ARGS__ })
#define ADD(set, ...) assert_ok(TRY_ADD(set, __VA_ARGS__))
#define AMEND(set, ...) assert_ok(FB_AmendAnimation(set, &(FB_AnimationAmendment){ __VA_ARGS__ }))
#define SET_GRAPH(set, ...) assert_ok(FB_SetStateGraph(set, &(FB_StateGraphDef){ __VA_ARGS__ }))

FB_Animator *animator_of(FB_AnimationSet *set);

/* One that has started the animation, or with NULL the default one, and whose events so far have been read. */
FB_Animator *animator_playing(FB_AnimationSet *set, const char *name);

/* Reads the events: "started swing, begin swing 1 hitbox". Like the next, the text lasts until the next call. */
const char *events_of(FB_Animator *animator);

/* "run 2 playing", or "nothing". */
const char *shown_by(FB_Animator *animator);

/* A pixel of the frame's upright rectangle, as 0xRRGGBB. */
uint32_t frame_pixel(const FB_Picture *frame, int x, int y);

/* Which of write_sheet's cells is showing, told by its pixels; -1 for none of them. */
int cell_shown_by(FB_Animator *animator);

#define assert_events(animator, expected) assert_string_equal(events_of(animator), expected)
#define assert_shows(animator, expected) assert_string_equal(shown_by(animator), expected)

/* The step must succeed, and leave these events to be read. */
#define assert_step(animator, seconds, expected) \
    (assert_ok(FB_StepAnimator(animator, seconds)), assert_events(animator, expected))

#endif
