/*
 * A game may keep its own data under any key that Flipbook does not know, so a bank can have a key from before Flipbook
 * gave it a meaning. Such a bank must still load: a value that cannot be read under a later key is left out with a
 * warning. Read every key that is added to schema 2 in this way.
 */
#ifndef FB_FORMATS_BANK_LATER_KEYS_H
#define FB_FORMATS_BANK_LATER_KEYS_H

#include "Formats/Json/json_reading.h"

/* Turns the errors from reading the key into one warning. True if there were any: drop what was read. */
bool fb_excuse_later_key(JsonAt at, ProblemsMark before);

/* False if it is absent. */
bool fb_read_later_bool(JsonAt at);

/* Whether it is an object with none but these keys, and so surely written for Flipbook. */
bool fb_has_only_keys(const json_t *object, const char *const *keys);

/* Whether a sequence or a variant has a `from`, and no sheet or frames of its own to overrule it. */
bool fb_borrows_frames(const json_t *facing);

#endif
