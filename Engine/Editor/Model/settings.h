/* What the editor remembers from one run to the next, such as the sizes of its panels. Losing it does no harm. */
#ifndef FB_EDITOR_MODEL_SETTINGS_H
#define FB_EDITOR_MODEL_SETTINGS_H

#include <flipbook/base.h>
#include <jansson.h>

typedef struct Settings {
    char *file; /* NULL: they are not kept */
    json_t *values;
    bool changed;
} Settings;

/* From the user's preferences folder. A file that is missing or damaged gives none. */
void fb_load_settings(Settings *settings);

/* Does nothing unless they have changed. */
void fb_save_settings(Settings *settings);
void fb_free_settings(Settings *settings);

/* The fallback is also for one that is no number, or far too large to be a size. */
float fb_setting(const Settings *settings, const char *key, float fallback);
void fb_set_setting(Settings *settings, const char *key, float number);

/* For any other kind. Setting takes the value. */
const json_t *fb_setting_json(const Settings *settings, const char *key);
void fb_set_setting_json(Settings *settings, const char *key, json_t *value);

#endif
