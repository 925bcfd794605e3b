/* What a document's linked files give it. They are read again only when the links or the files change. */
#include "Animation/Set/facing.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Compile/compilation.h"

static bool describe_socket(json_t *sockets, const FB_Socket *socket)
{
    bool ok = true;
    for (int i = 0; ok && i < socket->pointCount; i++)
        ok = fb_json_append_to(sockets, socket->name, fb_new_tidy_point(socket->points[i]));
    return ok;
}

static bool describe(json_t *sequences, const FB_AnimationData *data)
{
    json_t *json = json_pack("{s:i, s:f, s:f, s:s, s:i, s:b, s:b, s:s*, s:s, s:{}}", "frameCount", data->frameCount,
                             "frameDuration", data->frameDuration, "speed", data->speed != 0 ? data->speed : 1.0,
                             "direction", fb_direction_names[data->direction], "repeat", data->repeat, "loop",
                             data->loop, "holdLastFrame", data->holdLastFrame, "nextAnimation", data->nextAnimation,
                             "facing", fb_facing_name(data->facing), "sockets");
    bool ok = fb_json_set(sequences, data->name, json);
    for (int i = 0; ok && i < data->frameCount; i++)
        ok = fb_json_append_to(json, "frameDurations", json_real(data->frames[i].duration));
    for (const char *const *name = data->animsToBlock; ok && name && *name; name++)
        ok = fb_json_append_to(json, "animsToBlock", json_string(*name));
    for (int i = 0; ok && i < data->socketCount; i++)
        ok = describe_socket(json_object_get(json, "sockets"), &data->sockets[i]);
    return ok;
}

/* Their problems are listed when the whole document is compiled. */
static bool read_links(Document *document, Inheritance *inheritance)
{
    Bank bank = document->bank;
    bank.json = inheritance->links;
    Findings findings = { 0 };
    Source *source = fb_create_source(document->store, (Palette){ 0 });
    if (!source)
        return false;
    fb_compile_bank_with(&document->linkedFiles, source, &bank, &findings);
    inheritance->names = findings.animations;
    findings.animations = (Names){ 0 };
    inheritance->sequences = json_object();

    bool ok = true;
    for (int i = 0; ok && i < source->animations.count; i++)
        ok = describe(inheritance->sequences, &source->animations.items[i]);
    fb_destroy_source(source);
    fb_free_findings(&findings);
    return ok;
}

static bool copy_link(json_t *links, const Document *document, const char *key)
{
    json_t *link = fb_value_of(document->bank.json, key);
    return !link || fb_json_set(links, key, json_incref(link));
}

/* If memory runs out it is left without `links`, and the next edit tries again. */
void fb_update_inheritance(Document *document)
{
    Inheritance *inheritance = &document->inheritance;
    MemoryMark mark = fb_mark_memory();
    json_t *links = json_object();
    bool ok = (links || OUT_OF_MEMORY()) && copy_link(links, document, "imports");
    for (const char *const *key = fb_graph_bank_keys; ok && *key; key++)
        ok = copy_link(links, document, *key);
    if (ok && json_equal(links, inheritance->links)) {
        json_decref(links);
        return;
    }
    fb_free_inheritance(inheritance);
    inheritance->links = links;
    if (!ok || (json_object_size(links) && !read_links(document, inheritance)) || !fb_check_memory(mark))
        fb_free_inheritance(inheritance);
}

void fb_free_inheritance(Inheritance *inheritance)
{
    json_decref(inheritance->links);
    json_decref(inheritance->sequences);
    fb_free_names(&inheritance->names);
    *inheritance = (Inheritance){ 0 };
}

bool fb_is_amendment(const json_t *sequence)
{
    JsonAt at = fb_quietly(sequence);
    return json_is_object(sequence) && !fb_has_own_frames(&at);
}

json_t *fb_inherited_value(const Document *document, const json_t *sequence, const char *key)
{
    const json_t *imported = json_object_get(document->inheritance.sequences, fb_text_of(sequence, "name"));
    return imported && fb_is_amendment(sequence) ? json_object_get(imported, key) : NULL;
}

json_t *fb_sequence_value(const Document *document, const json_t *sequence, const char *key)
{
    json_t *own = fb_value_of(sequence, key);
    return own ? own : fb_inherited_value(document, sequence, key);
}
