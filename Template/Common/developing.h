/* The tools that a game has while it is being made, and that its players do not get. */
#pragma once

/* Every build for players defines FOR_PLAYERS, which leaves out hot reload, F1 and F9. */
#ifdef FOR_PLAYERS
#define DEVELOPING false
#else
#define DEVELOPING true
#endif

/* `make` defines NO_EDITOR if Flipbook was built without one. */
#if defined(FOR_PLAYERS) || defined(NO_EDITOR)
#define AttachEditor(engine) true
#else
#include <flipbook/editor.h>
#define AttachEditor(engine) FB_AttachEditor(engine, NULL)
#endif
