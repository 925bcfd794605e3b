#include "Formats/Compile/bank_sections.h"

#include "Animation/Set/route_building.h"
#include "Formats/Bank/later_keys.h"

static const char *const SECTION_KEYS[] = { "from", "to", "direction", "repeat", "sustain", "description", NULL };

static FB_AnimationSection read_section(JsonAt at)
{
    FB_AnimationSection section = { 0 };
    if (!fb_open_object(at, SECTION_KEYS))
        return section;
    JsonAt repeat = fb_json_member(&at, "repeat");
    section.from = fb_json_required_int(&at, "from", 0, MAX_ANIMATION_FRAMES - 1);
    section.to = fb_json_required_int(&at, "to", 0, MAX_ANIMATION_FRAMES - 1);
    section.direction = (FB_Direction)fb_json_choice(fb_json_member(&at, "direction"), fb_direction_names, FB_FORWARD);
    section.repeat = fb_json_int(repeat, 0, SDL_MAX_SINT32, 0);
    section.sustain = fb_json_bool(fb_json_member(&at, "sustain"), false);
    if (section.sustain && section.repeat)
        fb_json_warning(repeat, "it has no effect, since a sustained section laps until it is released");
    return section;
}

bool fb_has_shape_of_sections(const json_t *json)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const json_t *section = json_array_get(json, i);
        if (!fb_has_only_keys(section, SECTION_KEYS) || !json_is_integer(json_object_get(section, "from")) ||
            !json_is_integer(json_object_get(section, "to")))
            return false;
    }
    return json_is_array(json);
}

void fb_read_sections(BankScope *scope, JsonAt list, FB_AnimationData *data)
{
    int errorsBefore = fb_error_count(scope->flat);
    int count = 0;
    fb_count_toward(scope->flat, list, &count, fb_json_length(list), MAX_SECTIONS, "sections in an animation");
    FB_AnimationSection *sections = count ? ARENA_NEW(scope->arena, FB_AnimationSection, count) : NULL;
    if (!sections)
        return;
    for (int i = 0; i < count; i++)
        sections[i] = read_section(fb_json_element(&list, i));
    data->sections = sections;
    data->sectionCount = count;
    if (data->frameCount && fb_error_count(scope->flat) == errorsBefore && !fb_check_route(data, data->frameCount))
        fb_json_error(list, "%s", FB_GetError());
}
