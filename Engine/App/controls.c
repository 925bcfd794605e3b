#include "App/controls.h"

#include "Core/error.h"
#include "Core/names.h"

/* SDL has no name for some keys, and one name for two. They go by their scancodes. */
static const char NUMBERED_KEY[] = "Key ";

static const char *const MOUSE_NAMES[BUTTONS_PER_DEVICE] = {
    [SDL_BUTTON_LEFT] = "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse Back", "Mouse Forward",
};

/* In the order of SDL's buttons, and then of its axes. */
/* clang-format off */
static const char *const CONTROLLER_NAMES[BUTTONS_PER_DEVICE] = {
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start",
    "Left Stick Click", "Right Stick Click", "Left Shoulder", "Right Shoulder",
    "Pad Up", "Pad Down", "Pad Left", "Pad Right",
    "Pad Misc", "Paddle 1", "Paddle 2", "Paddle 3", "Paddle 4", "Touchpad",
    [FIRST_STICK_BUTTON] =
    "Left Stick Left", "Left Stick Right", "Left Stick Up", "Left Stick Down",
    "Right Stick Left", "Right Stick Right", "Right Stick Up", "Right Stick Down",
    "Left Trigger", "Right Trigger",
};
/* clang-format on */

static int find_among(const char *const names[BUTTONS_PER_DEVICE], const char *name)
{
    for (int i = 0; i < BUTTONS_PER_DEVICE; i++)
        if (names[i] && SDL_strcasecmp(names[i], name) == 0)
            return i;
    return -1;
}

static SDL_Scancode find_key(const char *name)
{
    size_t prefix = sizeof NUMBERED_KEY - 1;
    if (SDL_strncasecmp(name, NUMBERED_KEY, prefix) != 0)
        return SDL_GetScancodeFromName(name);
    char *end = NULL;
    long number = SDL_strtol(name + prefix, &end, 10);
    return !*end && number > 0 && number < FIRST_MOUSE_BUTTON ? (SDL_Scancode)number : SDL_SCANCODE_UNKNOWN;
}

static void report_unknown(const char *name)
{
    Suggestion suggestion = { .typed = name };
    for (int i = 0; i < BUTTONS_PER_DEVICE; i++) {
        fb_offer_name(&suggestion, MOUSE_NAMES[i]);
        fb_offer_name(&suggestion, CONTROLLER_NAMES[i]);
    }
    for (int key = 0; key < FIRST_MOUSE_BUTTON; key++)
        if (*SDL_GetScancodeName((SDL_Scancode)key))
            fb_offer_name(&suggestion, SDL_GetScancodeName((SDL_Scancode)key));

    /* The two words that people try first, and that no nearness of spelling would lead from. */
    bool meansReturn = SDL_strcasecmp(name, "Enter") == 0;
    bool meansEscape = SDL_strcasecmp(name, "Esc") == 0;
    if (meansReturn || meansEscape)
        fb_set_error("there is no control \"%s\" (did you mean \"%s\"?)", name, meansReturn ? "Return" : "Escape");
    else
        fb_set_error("there is no control \"%s\"%s", name, fb_suggestion_hint(&suggestion));
}

int fb_find_control(const char *name, int controller)
{
    int button = find_among(CONTROLLER_NAMES, name);
    if (button >= 0)
        return fb_controller_button(controller, button);
    button = find_among(MOUSE_NAMES, name);
    if (button >= 0)
        return FIRST_MOUSE_BUTTON + button;
    SDL_Scancode key = find_key(name);
    if (key != SDL_SCANCODE_UNKNOWN)
        return (int)key;
    report_unknown(name);
    return NO_BUTTON;
}

static void name_key(SDL_Scancode key, ControlName *name)
{
    SDL_strlcpy(name->text, SDL_GetScancodeName(key), sizeof name->text);
    if (find_key(name->text) != key)
        SDL_snprintf(name->text, sizeof name->text, "%s%d", NUMBERED_KEY, (int)key);
}

bool fb_name_control(int button, ControlName *name)
{
    if (button < FIRST_MOUSE_BUTTON) {
        name_key((SDL_Scancode)button, name);
        return button != SDL_SCANCODE_UNKNOWN;
    }
    const char *const *names = button < FIRST_CONTROLLER_BUTTON ? MOUSE_NAMES : CONTROLLER_NAMES;
    const char *text = names[button % BUTTONS_PER_DEVICE];
    SDL_strlcpy(name->text, text ? text : "", sizeof name->text);
    return text != NULL;
}
