/*
 * The animation editor, in a window of its own beside the running game. It is a library apart, flipbook-editor, so a
 * game that does not call it links none of it. flipbook.h leaves this header out for the same reason.
 */
#ifndef FLIPBOOK_EDITOR_H
#define FLIPBOOK_EDITOR_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_EditorDef {
    const char *folder; /* whose banks it lists, under the asset root. NULL: the asset root */
} FB_EditorDef;

/*
 * From now on F9 opens the editor, which also turns hot reload on. It works under FB_Run, or under your own loop if
 * that hands every event to FB_HandleEvent. While it has unsaved changes, a quit waits for its question to be answered,
 * and only then is FB_WantsToQuit true. It goes with the engine, and keeps what is still unsaved as a recovery copy.
 */
bool FB_AttachEditor(FB_Engine *engine, const FB_EditorDef *def);

FB_END_DECLARATIONS

#endif
