/* Keys, buttons and the directions of sticks, by name. */
#ifndef FB_APP_CONTROLS_H
#define FB_APP_CONTROLS_H

#include "App/input_state.h"

/* Its number among all the buttons, or NO_BUTTON with an error. */
int fb_find_control(const char *name, int controller);

typedef struct ControlName {
    char text[32];
} ControlName;

/* One that fb_find_control takes. False for a button that cannot be bound. */
bool fb_name_control(int button, ControlName *name);

#endif
