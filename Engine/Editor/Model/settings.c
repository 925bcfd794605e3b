#include "Editor/Model/settings.h"

#include "Core/paths.h"
#include "Core/platform.h"
#include "Editor/Model/json_values.h"
#include "Formats/Json/json_parsing.h"

static const double LARGEST_NUMBER = 30000;

void fb_load_settings(Settings *settings)
{
    char *folder = SDL_GetPrefPath("Flipbook", "Editor");
    *settings = (Settings){ .file = folder ? fb_join_path(folder, "settings.json") : NULL };
    char *text = settings->file ? SDL_LoadFile(settings->file, NULL) : NULL;
    settings->values = text ? fb_json_from_text(text, 0, NULL) : NULL;
    if (!json_is_object(settings->values)) {
        json_decref(settings->values);
        settings->values = json_object();
    }
    SDL_free(text);
    SDL_free(folder);
}

void fb_save_settings(Settings *settings)
{
    char *text = settings->changed && settings->file ? fb_json_to_text(settings->values) : NULL;
    if (text)
        fb_write_file(settings->file, text, SDL_strlen(text));
    SDL_free(text);
    settings->changed = false;
}

void fb_free_settings(Settings *settings)
{
    json_decref(settings->values);
    SDL_free(settings->file);
    *settings = (Settings){ 0 };
}

const json_t *fb_setting_json(const Settings *settings, const char *key)
{
    return json_object_get(settings->values, key);
}

void fb_set_setting_json(Settings *settings, const char *key, json_t *value)
{
    if (json_equal(value, fb_setting_json(settings, key)))
        json_decref(value);
    else if (fb_json_set(settings->values, key, value))
        settings->changed = true;
}

float fb_setting(const Settings *settings, const char *key, float fallback)
{
    return (float)fb_json_number(fb_quietly(fb_setting_json(settings, key)), 0, LARGEST_NUMBER, fallback);
}

void fb_set_setting(Settings *settings, const char *key, float number)
{
    fb_set_setting_json(settings, key, fb_new_tidy_number(number));
}
