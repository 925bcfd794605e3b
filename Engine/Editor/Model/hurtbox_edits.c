/* A sequence's hurtboxes. The bank groups them by name, and a name of its own replaces all that it would inherit. */
#include "Animation/Set/definitions.h"
#include "Editor/Model/mark_editing.h"

static const char *name_at(const FB_AnimationData *data, int hurtbox)
{
    return fb_hurtbox_name(&data->hurtboxes[hurtbox]);
}

/* Among those of its name. */
static int position_of(const FB_AnimationData *data, int hurtbox)
{
    int position = 0;
    for (int i = 0; i < hurtbox; i++)
        position += fb_same_text(name_at(data, i), name_at(data, hurtbox));
    return position;
}

static int last_named(const Document *document, int sequence, const char *name)
{
    const FB_AnimationData *data = &fb_flat_sequence(document, sequence)->data;
    int hurtbox = data->hurtboxCount - 1;
    while (hurtbox >= 0 && !fb_same_text(name_at(data, hurtbox), name))
        hurtbox--;
    return hurtbox;
}

static bool list_inherited(const FB_AnimationData *data, const char *name, json_t *list)
{
    for (int i = 0; i < data->hurtboxCount; i++) {
        if (!fb_same_text(name_at(data, i), name))
            continue;
        FB_FrameEvent range = fb_hurtbox_as_range(&data->hurtboxes[i], data->frameCount);
        json_t *json = json_object();
        if (!fb_json_append(list, json) || !fb_write_box_range((BoxJson){ json, json }, &range))
            return false;
    }
    return true;
}

json_t *fb_edit_hurtboxes_named(Edit *edit, int sequence, const char *name)
{
    json_t *json = fb_edit_sequence(edit, sequence);
    if (!json || !fb_check_key_is_free(json, "hurtboxes", fb_count_marks(edit->document, sequence, MARK_HURTBOX)))
        return NULL;
    if (!json_is_object(fb_value_of(json, "hurtboxes")) && !fb_json_set(json, "hurtboxes", json_object()))
        return NULL;
    json_t *hurtboxes = fb_value_of(json, "hurtboxes");
    json_t *own = fb_value_of(hurtboxes, name);
    if (json_is_array(own))
        return own;
    json_t *list = json_array();
    bool listed = true;
    if (!own)
        listed = list_inherited(&fb_flat_sequence(edit->document, sequence)->data, name, list);
    else if (json_object_size(own))
        listed = fb_json_append(list, json_incref(own));
    return fb_json_set(hurtboxes, name, list) && listed ? list : NULL;
}

static const char *require_name(const Document *document, int sequence, int hurtbox)
{
    const char *name = fb_read_mark(document, sequence, (Mark){ MARK_HURTBOX, hurtbox }).type;
    if (!name)
        fb_set_error("there is no such hurtbox");
    return name;
}

json_t *fb_edit_hurtbox(Edit *edit, int sequence, int hurtbox)
{
    const char *name = require_name(edit->document, sequence, hurtbox);
    json_t *list = name ? fb_edit_hurtboxes_named(edit, sequence, name) : NULL;
    return list ? fb_item_of(list, position_of(&fb_flat_sequence(edit->document, sequence)->data, hurtbox)) : NULL;
}

static bool may_inherit(const Document *document, int sequence, const char *name)
{
    const FlatSequence *flat = fb_flat_sequence(document, sequence);
    if (fb_is_made_from_another(&flat->data))
        return true;
    const json_t *linked = flat->beforeAmendment;
    if (!linked && fb_is_amendment(fb_sequence_json(document, sequence)))
        linked = flat->at.json;
    return fb_value_of(fb_value_of(linked, "hurtboxes"), name) != NULL;
}

/* A name that has none left stays, as an empty object, only to hide an inherited one. */
static bool take_out(Edit *edit, int sequence, int hurtbox)
{
    const char *name = require_name(edit->document, sequence, hurtbox);
    json_t *list = name ? fb_edit_hurtboxes_named(edit, sequence, name) : NULL;
    if (!list)
        return false;
    json_array_remove(list, (size_t)position_of(&fb_flat_sequence(edit->document, sequence)->data, hurtbox));
    if (fb_size_of(list))
        return true;
    json_t *json = fb_edit_sequence(edit, sequence);
    json_t *hurtboxes = fb_value_of(json, "hurtboxes");
    if (may_inherit(edit->document, sequence, name))
        return fb_json_set(hurtboxes, name, json_object());
    json_object_del(hurtboxes, name);
    if (!json_object_size(hurtboxes))
        json_object_del(json, "hurtboxes");
    return true;
}

bool fb_remove_hurtbox(Document *document, int sequence, int hurtbox)
{
    Edit edit = fb_begin_edit(document, "Remove hurtbox");
    return fb_finish_edit(&edit, take_out(&edit, sequence, hurtbox));
}

/* Takes the hurtbox, and finishes the edit. Returns its index, or -1. */
static int finish_with_hurtbox(Edit *edit, int sequence, const char *name, json_t *hurtbox, bool ok)
{
    Document *document = edit->document;
    json_t *key = ok && (*name || FAIL("a hurtbox needs a name")) ? fb_json_new_text(name) : NULL;
    json_t *list = key ? fb_edit_hurtboxes_named(edit, sequence, json_string_value(key)) : NULL;
    ok = list && fb_json_append(list, json_incref(hurtbox));
    int edited = SDL_min(sequence, fb_count_parts(document, PART_SEQUENCE, 0));
    json_decref(hurtbox);
    int index = fb_finish_edit(edit, ok) ? SDL_max(last_named(document, edited, json_string_value(key)), 0) : -1;
    json_decref(key);
    return index;
}

int fb_add_hurtbox(Document *document, FramePlace place, int lastFrame, SDL_FRect box, const char *name)
{
    Edit edit = fb_begin_edit(document, "Add hurtbox");
    json_t *hurtbox = json_object();
    bool ok = fb_write_new_box(document, (BoxJson){ hurtbox, hurtbox }, place, lastFrame, box);
    return finish_with_hurtbox(&edit, place.sequence, name, hurtbox, ok);
}

int fb_rename_hurtbox(Document *document, int sequence, int hurtbox, const char *name)
{
    if (fb_same_text(require_name(document, sequence, hurtbox), name))
        return hurtbox;
    Edit edit = fb_begin_edit(document, "Rename hurtbox");
    json_t *json = json_incref(fb_edit_hurtbox(&edit, sequence, hurtbox));
    return finish_with_hurtbox(&edit, sequence, name, json, json && take_out(&edit, sequence, hurtbox));
}
