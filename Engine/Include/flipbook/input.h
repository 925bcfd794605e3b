/*
 * Keyboard, mouse and controllers, as FB_HandleEvent heard them. A press or a release is seen by exactly one step,
 * however short the tap and however many steps a frame runs. A held key does not repeat.
 */
#ifndef FLIPBOOK_INPUT_H
#define FLIPBOOK_INPUT_H

#include "base.h"

FB_BEGIN_DECLARATIONS

bool FB_IsKeyDown(FB_Engine *engine, SDL_Scancode key);
bool FB_WasKeyPressed(FB_Engine *engine, SDL_Scancode key);
bool FB_WasKeyReleased(FB_Engine *engine, SDL_Scancode key);

/* `button` is SDL_BUTTON_LEFT or one of its like. */
bool FB_IsMouseDown(FB_Engine *engine, int button);
bool FB_WasMousePressed(FB_Engine *engine, int button);
bool FB_WasMouseReleased(FB_Engine *engine, int button);

/* In the active scene's world. FB_WorldToScreen gives the logical screen's. */
SDL_FPoint FB_GetMousePosition(FB_Engine *engine);

/* Notches turned for this step, away from the user. */
int FB_GetMouseWheel(FB_Engine *engine);

/* A controller takes the lowest free number when it is plugged in, and keeps it until it is unplugged. */
#define FB_MAX_CONTROLLERS 8

bool FB_IsControllerConnected(FB_Engine *engine, int controller);
bool FB_IsControllerButtonDown(FB_Engine *engine, int controller, SDL_GameControllerButton button);
bool FB_WasControllerButtonPressed(FB_Engine *engine, int controller, SDL_GameControllerButton button);
bool FB_WasControllerButtonReleased(FB_Engine *engine, int controller, SDL_GameControllerButton button);

/* From -1 to 1, with a dead zone of a fifth round the middle. */
float FB_GetControllerAxis(FB_Engine *engine, int controller, SDL_GameControllerAxis axis);

/* All the input that one step saw, as plain bytes to copy, compare and store: it will never grow. All zero is none. */
typedef struct FB_Input {
    /*
     * A bit for each key by its scancode. From 512, 32 for the mouse, by SDL's button number. Then 32 for each
     * controller: its buttons by SDL's numbers, from 22 the low and high ends of each stick's axes, and its triggers.
     */
    uint32_t down[25], pressed[25], released[25];
    SDL_FPoint mouse; /* on the logical screen */
    int32_t wheel;
    uint32_t connected;                  /* a bit for each controller */
    int16_t axes[FB_MAX_CONTROLLERS][6]; /* by SDL_GameControllerAxis, as SDL reports them */
} FB_Input;

/* That of the step that is running, or else of the latest. */
FB_Input FB_GetInput(FB_Engine *engine);

/* The next step sees this in place of the devices' input, whose presses wait for a step that is not fed. */
bool FB_FeedInput(FB_Engine *engine, const FB_Input *input);

FB_END_DECLARATIONS

#endif
