/*
 * Saved games and settings: bytes of yours under a name, in the folder that FB_EngineDef's `saveFolder` gives. A name
 * is a plain file name, such as "slot1".
 */
#ifndef FLIPBOOK_SAVED_GAME_H
#define FLIPBOOK_SAVED_GAME_H

#include "base.h"

FB_BEGIN_DECLARATIONS

/* All or nothing: a full disk or a crash leaves the earlier one whole. NULL with a size of 0 deletes it. */
bool FB_WriteSavedGame(FB_Engine *engine, const char *name, const void *data, size_t size);

/*
 * Returns its size, and with NULL only that. It returns 0 and leaves `data` as it was if there is none, or it is
 * damaged, or does not fit. FB_GetError says which. A shorter one leaves the rest of `data`, so a struct can gain
 * fields at its end.
 */
size_t FB_ReadSavedGame(FB_Engine *engine, const char *name, void *data, size_t capacity);

FB_END_DECLARATIONS

#endif
