/* Random numbers, and arguments from them. An any_ function gives a good value, unless the call is to be spoiled. */
#ifndef PROOFS_WALK_DICE_H
#define PROOFS_WALK_DICE_H

#include "walk.h"

uint64_t scramble(uint64_t value);
void seed_dice(uint64_t seed);
int below(int limit);
int between(int least, int most);
bool one_in(int odds);

#define PICK(Type, ...) \
    ((Type const[]){ __VA_ARGS__ }[below((int)(sizeof((Type const[]){ __VA_ARGS__ }) / sizeof(Type)))])

/* Or else zero, which leaves a definition's field at its default. */
#define SOMETIMES(odds, value) (one_in(odds) ? (value) : 0)

/* One in this many of the coming values is bad; with 0, none. Returns the odds that were. */
int set_odds_of_bad_values(int odds);
bool time_for_bad_value(void);

/* For a pointer that may not be NULL. */
#define OR_NULL(pointer) (time_for_bad_value() ? NULL : (pointer))

int any_int(int least, int most);
double any_double(double least, double most);
float any_float(float least, float most);
SDL_FPoint any_point(float least, float most);
SDL_FRect any_box(void);
SDL_Color any_color(void);

/* A place on the small screen, where objects are close enough to meet. */
float any_coordinate(void);
SDL_FPoint any_position(void);

double any_step(void);
SDL_RendererFlip any_flip(void);
FB_Facing any_facing(void);

/* The count to give with an array of this length, which is never more than that. */
int any_count(int length);

/* These are temporaries. */
const char *any_text_of(const char *const *texts);
#define ANY_TEXT(...) any_text_of(FB_LIST(__VA_ARGS__))
const char *const *any_list(const char *(*AnyText)(void));

/* Nearly every set has the usual animations, and every graph these states and parameters. */
#define USUAL_ANIMATIONS "idle", "run", "jab", "die"
#define GRAPH_STATES "Idle", "Run", "Jab", "Die"
#define NUMBER_PARAMETERS "pace", "combo", "armed", "punch"

const char *any_usual_animation(void);
const char *any_animation(void);
const char *any_state(void);
const char *any_parameter(void);
double any_parameter_value(void);
const char *any_text_parameter(void);
const char *any_parameter_text(void);
const char *any_event_type(void);
const char *any_socket(void);
const char *any_effect(void);
const char *any_sound(void);
const char *any_name(void);

#endif
