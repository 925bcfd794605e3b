/* A document's versions, and the edits that make them. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"

#include <errno.h>

static Version *current_version(const Document *document)
{
    return &document->versions.items[document->current];
}

static void show_version(Document *document, int index)
{
    document->current = index;
    document->bank.json = current_version(document)->json;
    document->bank.path = (char *)current_version(document)->home;
    document->revision++;
}

/* Swaps what was copied but not changed for the original, so that versions share it. True if they are the same. */
static bool share_unchanged(json_t *json, json_t *old)
{
    bool isContainer = json_is_object(json) || json_is_array(json);
    if (!old || !isContainer || json->refcount > 1 || json_typeof(json) != json_typeof(old))
        return json_equal(json, old);

    bool same = json_object_size(json) == json_object_size(old) && json_array_size(json) == json_array_size(old);
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        json_t *original = json_object_get(old, json_object_iter_key(member));
        if (share_unchanged(json_object_iter_value(member), original))
            json_object_iter_set(json, member, original);
        else
            same = false;
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        if (share_unchanged(json_array_get(json, i), json_array_get(old, i)))
            json_array_set(json, i, json_array_get(old, i));
        else
            same = false;
    }
    return same;
}

Edit fb_begin_edit(Document *document, const char *label)
{
    Edit edit = { document, .label = label, .memory = fb_mark_memory() };
    errno = 0;
    json_t *root = json_object();
    edit.root = fb_json_if(fb_json_update(root, json_incref(document->bank.json)), root);
    return edit;
}

/* A gesture that ends up where it began leaves no edit. */
static void keep_edit(Document *document, const Edit *edit)
{
    Gesture *gesture = &document->gesture;
    Version version = { edit->root, document->bank.path,
                        gesture->hasEdit ? current_version(document)->label : edit->label, document->revision + 1 };
    int base = document->current - gesture->hasEdit;
    bool isBackAtStart = gesture->hasEdit && json_equal(edit->root, document->versions.items[base].json);

    while (document->versions.count > base + 1)
        json_decref(document->versions.items[--document->versions.count].json);
    if (!isBackAtStart) {
        json_incref(version.json);
        document->versions.items[document->versions.count++] = version;
    }
    gesture->hasEdit = gesture->open && !isBackAtStart;
    show_version(document, document->versions.count - 1);
}

bool fb_finish_edit(Edit *edit, bool ok)
{
    Document *document = edit->document;

    /* jansson's constructors say why they failed in no other way. */
    if (!ok && errno == ENOMEM)
        fb_set_memory_error();
    ok = fb_check_memory(edit->memory) && ok && edit->root && ARRAY_RESERVE(document->versions, document->current + 2);
    if (ok && !share_unchanged(edit->root, document->bank.json))
        keep_edit(document, edit);
    json_decref(edit->root);
    edit->root = NULL;
    return ok;
}

bool fb_settle_version(Document *document, json_t *json, const char *path)
{
    const char *home = fb_name_text(&document->homes, fb_add_name(&document->homes, path));
    if (!home || !(document->versions.count || ARRAY_PUSH(document->versions, (Version){ .serial = 1 }))) {
        json_decref(json);
        return false;
    }
    Version *version = current_version(document);
    share_unchanged(json, version->json);
    json_decref(version->json);
    version->json = json;
    version->home = home;
    show_version(document, document->current);
    return true;
}

void fb_mark_saved(Document *document)
{
    document->savedSerial = current_version(document)->serial;
    document->gesture.hasEdit = false;
    fb_release_recovery_copy(document, false);
}

bool fb_has_unsaved_changes(const Document *document)
{
    return current_version(document)->serial != document->savedSerial;
}

uint64_t fb_document_revision(const Document *document)
{
    return document->revision;
}

const char *fb_undo_label(const Document *document)
{
    return document->current > 0 ? current_version(document)->label : NULL;
}

const char *fb_redo_label(const Document *document)
{
    return document->current + 1 < document->versions.count ? current_version(document)[1].label : NULL;
}

/* A version from before a Save As has its paths rewritten when it is next shown. */
static bool bring_home(Document *document, Version *version)
{
    if (version->home == document->bank.path)
        return true;
    Bank old = { .json = version->json, .path = (char *)version->home };
    json_t *moved = fb_bank_json_for(&old, &document->store->files, document->bank.path);
    if (!moved)
        return false;
    share_unchanged(moved, document->bank.json);
    json_decref(version->json);
    version->json = moved;
    version->home = document->bank.path;
    return true;
}

static bool travel(Document *document, int index)
{
    if (!bring_home(document, &document->versions.items[index]))
        return false;
    document->gesture.hasEdit = false;
    show_version(document, index);
    return true;
}

bool fb_undo(Document *document)
{
    return fb_undo_label(document) ? travel(document, document->current - 1) : FAIL("there is nothing to undo");
}

bool fb_redo(Document *document)
{
    return fb_redo_label(document) ? travel(document, document->current + 1) : FAIL("there is nothing to redo");
}

void fb_begin_gesture(Document *document)
{
    document->gesture.open = true;
}

void fb_end_gesture(Document *document)
{
    document->gesture = (Gesture){ 0 };
}
