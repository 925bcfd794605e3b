/* A controller's axes, and the ten buttons that stand for their directions. */
#include "App/input_state.h"

#include <math.h>

static const float DEAD_ZONE = 0.2F;

enum { STICK_AXES = 4 };

int fb_stick_travel(const FB_Input *input, int button)
{
    const int16_t *axes = input->axes[fb_controller_of(button)];
    int own = button % BUTTONS_PER_DEVICE;
    if (own >= FIRST_TRIGGER_BUTTON)
        return axes[STICK_AXES + own - FIRST_TRIGGER_BUTTON];
    int direction = own - FIRST_STICK_BUTTON;
    return direction % 2 ? axes[direction / 2] : -axes[direction / 2];
}

float fb_past_dead_zone(int position)
{
    float value = (float)position / SDL_JOYSTICK_AXIS_MAX;
    float beyond = (SDL_min(fabsf(value), 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
    return beyond > 0 ? copysignf(beyond, value) : 0;
}

float fb_button_strength(const FB_Input *input, int button)
{
    if (fb_controller_of(button) < 0 || button % BUTTONS_PER_DEVICE < FIRST_STICK_BUTTON)
        return fb_has_bit(input->down, button) ? 1 : 0;
    return fmaxf(fb_past_dead_zone(fb_stick_travel(input, button)), 0);
}
