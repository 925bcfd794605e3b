/*
 * Actions: names such as "jump" for what keys, buttons and sticks mean. They are worked out from each step's FB_Input,
 * so fed input drives them too. Asking for one that the player does not have is an error, which is logged.
 */
#ifndef FLIPBOOK_ACTIONS_H
#define FLIPBOOK_ACTIONS_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_ActionDef {
    const char *name;

    /*
     * Up to 16, in any letter case. NULL: none. A key by SDL's name for its scancode: "Z", "Space", "Left Shift". Or
     * "Mouse Left", "Pad A", "Pad Start", "Pad Up", "Left Stick Up", "Right Trigger" and their like.
     */
    const char *const *controls;
} FB_ActionDef;

typedef struct FB_BindingsDef {
    const FB_ActionDef *actions;
    int actionCount;
    int player;     /* whose they are: any number of yours */
    int controller; /* whose buttons and sticks are meant */
} FB_BindingsDef;

/* Adds these actions, or replaces their controls, at any time. The player's other actions stay. */
bool FB_BindActions(FB_Engine *engine, const FB_BindingsDef *def);

/* An action is down while any of its controls is. A stick counts from half-way. */
bool FB_IsActionDown(FB_Engine *engine, int player, const char *action);
bool FB_WasActionPressed(FB_Engine *engine, int player, const char *action);
bool FB_WasActionReleased(FB_Engine *engine, int player, const char *action);

/* From -1 to 1: how far one action is pushed, less the other. A key is all or nothing. `negative` may be NULL. */
float FB_GetActionAxis(FB_Engine *engine, int player, const char *negative, const char *positive);

/*
 * True once for a press that came in this step or within that much of the active scene's time, so that an early press
 * is not lost. Ask last: `onGround && FB_TakeActionPress(engine, 0, "jump", 0.1)`.
 */
bool FB_TakeActionPress(FB_Engine *engine, int player, const char *action, double seconds);

/*
 * The name of a control that this step saw pressed, to bind; or NULL. It lasts until the next call. `controller` may be
 * NULL, and gets the number of the one that the control is on, or -1.
 */
const char *FB_GetPressedControl(FB_Engine *engine, int *controller);

FB_END_DECLARATIONS

#endif
