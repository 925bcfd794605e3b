/* The keys of a sequence, and what amending does with each. The table in the .c file is the only list. */
#ifndef FB_FORMATS_BANK_SEQUENCE_KEYS_H
#define FB_FORMATS_BANK_SEQUENCE_KEYS_H

#include "Formats/Json/json_reading.h"

/* For a sequence that gives no timing. */
#define DEFAULT_FRAME_SECONDS 0.1

/* fb_open_object, for a sequence or for one of its variants. */
bool fb_open_sequence(JsonAt at, bool isVariant);

/* One that has none amends an imported animation. */
bool fb_has_own_frames(const json_t *sequence);
bool fb_has_frames_besides(const json_t *sequence, const char *key);
bool fb_key_gives_frames(const char *key);

/* From each of the listed frames of a sequence or a variant. */
void fb_remove_from_frames(const json_t *facing, const char *key);

/* Makes a sequence say by itself what it said with the amendment. Both are normalised. */
bool fb_apply_amendment(const JsonAt *sequence, const JsonAt *amendment);

typedef enum KeyRole {
    KEY_NAMES_ANIMATIONS = 1,
    KEY_IS_ON_FRAMES = 2,     /* it goes by their numbers, so it must change when they are rearranged */
    KEY_SAYS_HOW_IT_PLAYS = 4 /* `from` does not bring it, so a copy that is to play alike needs its own */
} KeyRole;

/* Those that have the role. NULL past the last. */
const char *fb_sequence_key(KeyRole role, int position);

/* Those that choose cells of a sheet, or frames of another animation. NULL-terminated. */
extern const char *const fb_cell_keys[];

#endif
