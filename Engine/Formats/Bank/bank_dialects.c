/* Banks, graphs and the Olympe engine's other shapes of bank. Their keys tell which, as versions and types mislead. */
#include "Core/geometry.h"
#include "Formats/Bank/flat_bank.h"
#include "Formats/Import/importer.h"

#include <string.h>

enum { OLD_FRAME_SIDE = 32, OLD_FRAME_RATE = 12 };

static bool has_any(const JsonAt *object, const char *const *keys)
{
    while (*keys && !fb_value_of(object->json, *keys))
        keys++;
    return *keys != NULL;
}

static double schema_version(JsonAt root)
{
    return fb_json_number(fb_json_member(&root, "schema_version"), 0, HUGE_VAL, BANK_SCHEMA_VERSION);
}

static bool is_newer(const Import *import)
{
    return schema_version(fb_json_root(import->root.json, "", NULL)) > BANK_SCHEMA_VERSION;
}

static bool is_bank(const Import *import)
{
    const JsonAt *root = &import->root;
    return is_newer(import) || has_any(root, FB_LIST("sequences", "spritesheets", "imports", "graph", "bankId")) ||
           fb_same_text(fb_text_of(root->json, "type"), "animation_bank");
}

static bool is_graph(const Import *import)
{
    return has_any(&import->root, FB_LIST("states", "defaultState", "graphName", "graphId"));
}

static bool keep_document(Import *import)
{
    double version = schema_version(import->root);
    if (version > BANK_SCHEMA_VERSION)
        fb_json_error(fb_json_member(&import->root, "schema_version"),
                      "version %g is newer than this Flipbook, which reads up to %d", version, BANK_SCHEMA_VERSION);
    Bank *bank = import->bank;
    json_decref(bank->json);
    bank->json = json_incref(import->root.json);
    bank->imported = false;
    bank->listKey = "sequences";
    return true;
}

static bool keep_graph(Import *import)
{
    return fb_json_require(fb_json_member(&import->root, "states")) && keep_document(import);
}

const Importer fb_bank_importer = { "animation bank", CONTENT_JSON, is_bank, keep_document };
const Importer fb_graph_importer = { "state graph", CONTENT_JSON, is_graph, keep_graph };

/* The editor's shape gives a sequence `frames: {start, count}`. One that leaves that out has only its type to go by. */
static bool is_editor_bank(const JsonAt *root)
{
    JsonAt sequences = fb_json_member(root, "sequences");
    bool hasNewerKeys = fb_value_of(root->json, "imports");
    for (size_t i = 0; i < json_array_size(sequences.json); i++) {
        JsonAt sequence = fb_json_element(&sequences, (int)i);
        if (json_is_object(fb_json_member(&sequence, "frames").json))
            return true;
        hasNewerKeys |= has_any(&sequence, FB_LIST("startFrame", "frameCount", "cells", "frames"));
    }
    return sequences.json && !hasNewerKeys && fb_same_text(fb_text_of(root->json, "type"), "AnimationBank");
}

/* Texture atlases have `animations` too, beside their frames. */
static bool is_older_bank(const Import *import)
{
    const JsonAt *root = &import->root;
    json_t *first = json_object_iter_value(json_object_iter(fb_json_member(root, "animations").json));
    if (json_object_get(first, "spritesheet") && !fb_value_of(root->json, "sequences"))
        return !is_newer(import);
    bool listsAnimations =
        fb_value_of(root->json, "animations") && !has_any(root, FB_LIST("sequences", "frames", "textures")) &&
        has_any(root, FB_LIST("bankName", "bankId", "spritesheets", "spritesheetPath", "frameWidth", "id"));
    return !is_newer(import) && (listsAnimations || is_editor_bank(root));
}

static bool set_unless_given(const JsonAt *object, const char *key, json_t *value)
{
    if (!fb_value_of(object->json, key))
        return fb_json_set(object->json, key, value);
    json_decref(value);
    return true;
}

static bool give_frame_size(const JsonAt *sheet)
{
    return set_unless_given(sheet, "frameWidth", json_integer(OLD_FRAME_SIDE)) &&
           set_unless_given(sheet, "frameHeight", json_integer(OLD_FRAME_SIDE));
}

/* The old hotspots are in pixels, which is what a pivot is now. */
static bool hotspot_to_pivot(const JsonAt *object, const char *key, double missingPart)
{
    JsonAt hotspot = fb_json_member(object, key);
    if (!fb_json_is_object(hotspot))
        return true;
    double x = fb_json_number(fb_json_member(&hotspot, "x"), -MAX_COORDINATE, MAX_COORDINATE, missingPart);
    double y = fb_json_number(fb_json_member(&hotspot, "y"), -MAX_COORDINATE, MAX_COORDINATE, missingPart);
    json_object_del(object->json, key);

    /* On a frame, 0, 0 stood for no hotspot. */
    return (x == 0 && y == 0 && strcmp(key, "hotSpot") == 0) ||
           fb_json_set(object->json, "pivot", fb_json_new_point(x, y));
}

static bool upgrade_sheets(const JsonAt *root, bool fromEditor)
{
    JsonAt sheets = fb_json_member(root, "spritesheets");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(sheets.json); i++) {
        JsonAt sheet = fb_json_element(&sheets, (int)i);
        ok = !json_is_object(sheet.json) ||
             (give_frame_size(&sheet) && hotspot_to_pivot(&sheet, "hotspot", fromEditor ? 0 : OLD_FRAME_SIDE / 2) &&
              (!fromEditor || set_unless_given(&sheet, "pivot", fb_json_new_point(0, 0))));
    }
    return ok;
}

static bool set_range(json_t *sequence, int start, int count)
{
    return fb_json_update(sequence, json_pack("{s:i, s:i}", "startFrame", start, "frameCount", count));
}

static bool upgrade_inclusive_range(json_t *sequence, JsonAt start, JsonAt end)
{
    int first = fb_json_int(start, 0, MAX_IMAGE_PIXELS, 0);
    int last = fb_json_int(end, first, MAX_IMAGE_PIXELS, first);
    return set_range(sequence, first, last - first + 1);
}

static bool add_named_event(json_t *sequence, int frame, JsonAt name)
{
    const char *type = fb_json_text(name, "");
    return !*type || fb_json_append_to(sequence, "events", json_pack("{s:i, s:s}", "frame", frame, "type", type));
}

static bool upgrade_listed_frames(json_t *sequence, const JsonAt *frames)
{
    bool ok = true;
    for (int i = 0; ok && i < fb_json_length(*frames); i++) {
        JsonAt frame = fb_json_element(frames, i);
        JsonAt names = fb_json_member(&frame, "events");
        int count = fb_json_length(names);
        ok = hotspot_to_pivot(&frame, "hotSpot", 0) && add_named_event(sequence, i, fb_json_member(&frame, "event"));
        for (int j = 0; ok && j < count; j++)
            ok = add_named_event(sequence, i, fb_json_element(&names, j));
        fb_remove_keys(frame.json, FB_LIST("event", "events"));
    }
    return ok;
}

static bool upgrade_frames(const JsonAt *at)
{
    JsonAt frames = fb_json_member(at, "frames");
    JsonAt range = fb_json_member(at, "frameRange");
    if (json_is_array(frames.json))
        return upgrade_listed_frames(at->json, &frames);

    bool ok = true;
    if (fb_json_is_object(frames)) {
        int start = fb_json_int(fb_json_member(&frames, "start"), 0, MAX_IMAGE_PIXELS, 0);
        ok = set_range(at->json, start, fb_json_int(fb_json_member(&frames, "count"), 1, SDL_MAX_SINT32, 1));
    } else if (fb_json_is_object(range)) {
        JsonAt duration = fb_json_member(&range, "frameDuration");
        ok = upgrade_inclusive_range(at->json, fb_json_member(&range, "start"), fb_json_member(&range, "end")) &&
             (!duration.json || fb_json_set(at->json, "frameDuration", json_incref(duration.json)));
    } else if (fb_value_of(at->json, "endFrame")) {
        ok = upgrade_inclusive_range(at->json, fb_json_member(at, "startFrame"), fb_json_member(at, "endFrame"));
    } else if (!fb_value_of(at->json, "cells")) {
        ok = set_unless_given(at, "frameCount", json_integer(1));
    }
    fb_remove_keys(at->json, FB_LIST("frames", "frameRange", "endFrame"));
    return ok;
}

static bool upgrade_version_1(const JsonAt *at)
{
    double rate = fb_json_number(fb_json_member(at, "framerate"), 0, HUGE_VAL, 0);
    bool loops = fb_json_bool(fb_json_member(at, "looping"), true);
    fb_remove_keys(at->json, FB_LIST("framerate", "looping"));
    return (fb_value_of(at->json, "frameDuration") ||
            set_unless_given(at, "fps", fb_json_new_number(rate != 0 ? rate : OLD_FRAME_RATE))) &&
           set_unless_given(at, "loop", json_boolean(loops));
}

static const char *const GRID_KEYS[] = { "frameWidth", "frameHeight", "columns", "spacing", "margin" };

/* In the oldest shapes an animation names its image, and one grid at the top serves every image. */
static bool give_sheet(Import *import, const JsonAt *at, Names *paths)
{
    JsonAt path = fb_json_member(at, fb_value_of(at->json, "spritesheetPath") ? "spritesheetPath" : "spritesheet");
    if (!path.json && fb_value_of(import->root.json, "spritesheetPath"))
        path = fb_json_member(&import->root, "spritesheetPath");
    const char *text = fb_json_require(path) ? fb_json_text(path, NULL) : NULL;
    if (!text)
        return true;

    if (!fb_find_name(paths, text)) {
        JsonAt sheet = { .json = fb_add_name(paths, text) ? fb_import_sheet(import, text, text) : NULL };
        for (size_t i = 0; sheet.json && i < SDL_arraysize(GRID_KEYS); i++) {
            json_t *value = fb_json_member(&import->root, GRID_KEYS[i]).json;
            if (value && !fb_json_set(sheet.json, GRID_KEYS[i], json_incref(value)))
                return false;
        }
        if (!sheet.json || !give_frame_size(&sheet))
            return false;
    }
    bool ok = fb_json_set(at->json, "spritesheetId", json_incref(path.json));
    fb_remove_keys(at->json, FB_LIST("spritesheet", "spritesheetPath"));
    return ok;
}

static bool upgrade_animations(Import *import, bool sharesGrid)
{
    JsonAt list = fb_json_member(&import->root, "animations");
    void *member = json_object_iter(list.json);
    int count = json_is_object(list.json) ? (int)json_object_size(list.json) : fb_json_length(list);
    import->bank->listKey = member ? NULL : "animations";
    if (count > MAX_BANK_ANIMATIONS) {
        fb_json_error(list, "it passes the limit of %d animations", MAX_BANK_ANIMATIONS);
        return false;
    }
    Names paths = { 0 };
    bool ok = fb_json_set(import->root.json, "sequences", json_array());
    for (int i = 0; ok && i < count; i++, member = json_object_iter_next(list.json, member)) {
        JsonAt at = member ? fb_json_member(&list, json_object_iter_key(member)) : fb_json_element(&list, i);
        if (fb_json_require(at) && fb_json_is_object(at))
            ok = (!member || fb_json_set(at.json, "name", json_string(at.key))) && upgrade_frames(&at) &&
                 (sharesGrid ? give_sheet(import, &at, &paths) : upgrade_version_1(&at)) &&
                 fb_json_append_to(import->root.json, "sequences", json_incref(at.json));
    }
    fb_free_names(&paths);
    json_object_del(import->root.json, "animations");
    return ok;
}

static bool upgrade_sequences(const JsonAt *root)
{
    JsonAt list = fb_json_member(root, "sequences");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(list.json); i++) {
        JsonAt at = fb_json_element(&list, (int)i);
        ok = !json_is_object(at.json) ||
             (!fb_value_of(at.json, "spritesheetId") && fb_value_of(root->json, "imports")) || upgrade_frames(&at);
    }
    return ok;
}

static bool upgrade_bank(Import *import)
{
    const JsonAt *root = &import->root;
    bool fromEditor = fb_value_of(root->json, "sequences");
    bool sharesGrid = !fromEditor && !has_any(root, FB_LIST("spritesheets", "bankName"));
    keep_document(import);
    import->bank->imported = true;

    bool ok = upgrade_sheets(root, fromEditor) &&
              (fromEditor ? upgrade_sequences(root) : upgrade_animations(import, sharesGrid));
    for (size_t i = 0; sharesGrid && i < SDL_arraysize(GRID_KEYS); i++)
        json_object_del(root->json, GRID_KEYS[i]);
    json_object_del(root->json, "spritesheetPath");
    return ok &&
           (fb_value_of(root->json, "bankId") ||
            fb_rename_key(root->json, fb_value_of(root->json, "bankName") ? "bankName" : "id", "bankId")) &&
           fb_json_set(root->json, "schema_version", json_integer(BANK_SCHEMA_VERSION)) &&
           fb_json_set(root->json, "type", json_string("animation_bank"));
}

const Importer fb_older_bank_importer = { "older animation bank", CONTENT_JSON, is_older_bank, upgrade_bank };
