/* A sequence's sections. An amendment's replace the linked file's, so its first edit starts from a copy of those. */
#include "Animation/Set/route_building.h"
#include "Editor/Model/mark_editing.h"

FB_AnimationSection fb_section(const Document *document, int sequence, int index)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    return index >= 0 && index < data->sectionCount ? data->sections[index] : (FB_AnimationSection){ 0 };
}

static bool require_section(const Document *document, int sequence, int index)
{
    return (index >= 0 && index < fb_count_marks(document, sequence, MARK_SECTION)) || FAIL("there is no such section");
}

static json_t *edit_sections(Edit *edit, int sequence)
{
    json_t *json = fb_edit_sequence(edit, sequence);
    if (!fb_check_key_is_free(json, "sections", fb_count_marks(edit->document, sequence, MARK_SECTION)))
        return NULL;
    const json_t *sections = fb_value_of(fb_flat_sequence(edit->document, sequence)->at.json, "sections");
    if (!json || !fb_json_set(json, "sections", json_is_array(sections) ? json_deep_copy(sections) : json_array()))
        return NULL;
    return fb_value_of(json, "sections");
}

/* By the engine's rules. An index past the last is a new section. */
static bool check_section(const Document *document, int sequence, int index, FB_AnimationSection section)
{
    FB_AnimationData data = fb_flat_sequence(document, sequence)->data;
    int count = SDL_max(data.sectionCount, index + 1);
    FB_AnimationSection *sections = fb_allocate((size_t)count, sizeof *sections);
    if (!sections)
        return false;
    for (int i = 0; i < count; i++)
        sections[i] = i == index ? section : data.sections[i];
    data.sections = sections;
    data.sectionCount = count;
    data.loop &= !section.sustain;
    bool ok = fb_check_frame_number(section.to, data.frameCount) && fb_check_route(&data, data.frameCount);
    SDL_free(sections);
    return ok;
}

static bool write_section(json_t *json, FB_AnimationSection section)
{
    fb_remove_keys(json, FB_LIST("direction", "repeat", "sustain"));
    if (!fb_json_set(json, "from", json_integer(section.from)) || !fb_json_set(json, "to", json_integer(section.to)))
        return false;
    if (section.direction != FB_FORWARD &&
        !fb_json_set(json, "direction", json_string(fb_direction_names[section.direction])))
        return false;
    if (section.sustain)
        return fb_json_set(json, "sustain", json_true());
    return !section.repeat || fb_json_set(json, "repeat", json_integer(section.repeat));
}

static bool put_section(Edit *edit, int sequence, int index, FB_AnimationSection section)
{
    json_t *list = check_section(edit->document, sequence, index, section) ? edit_sections(edit, sequence) : NULL;
    if (!list || (index == fb_size_of(list) && !fb_json_append(list, json_object())))
        return false;
    if (section.sustain && !fb_json_set(fb_edit_sequence(edit, sequence), "loop", json_false()))
        return false;
    return write_section(fb_item_of(list, index), section);
}

int fb_add_section(Document *document, int sequence, FB_AnimationSection section)
{
    int index = fb_count_marks(document, sequence, MARK_SECTION);
    Edit edit = fb_begin_edit(document, "Add section");
    return fb_finish_edit(&edit, put_section(&edit, sequence, index, section)) ? index : -1;
}

bool fb_set_section(Document *document, int sequence, int index, FB_AnimationSection section)
{
    if (!require_section(document, sequence, index))
        return false;
    Edit edit = fb_begin_edit(document, "Change section");
    return fb_finish_edit(&edit, put_section(&edit, sequence, index, section));
}

bool fb_remove_section(Document *document, int sequence, int index)
{
    if (!require_section(document, sequence, index))
        return false;
    Edit edit = fb_begin_edit(document, "Remove section");
    json_t *list = edit_sections(&edit, sequence);
    json_array_remove(list, (size_t)index);
    if (list && !fb_size_of(list) && !fb_is_amendment(fb_sequence_json(document, sequence)))
        json_object_del(fb_edit_sequence(&edit, sequence), "sections");
    return fb_finish_edit(&edit, list != NULL);
}
