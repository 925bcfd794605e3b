#include "Formats/Export/bank_merging.h"

#include "Core/paths.h"
#include "Formats/Bank/bank_paths.h"

#include <string.h>

typedef struct Merger {
    json_t *sequences; /* by name, in order */
    json_t *rest;      /* the other keys: bankId, defaultAnimation, graph, metadata and any unknown */
    Names names;
    IdMap repeats;
} Merger;

static const JsonAt *root_of(const FlatBank *flat)
{
    return &flat->files.items[flat->files.count - 1]->root;
}

/* Among other inputs, walk.gif's one animation is better called "walk" than "default". */
static json_t *name_from_file(const char *path)
{
    size_t length = strlen(path);
    char *real = length && path[length - 1] == '/' ? fb_real_path(path) : NULL;
    char *stem = real ? fb_copy_string(fb_path_name(real)) : fb_path_stem(path);
    json_t *json = stem ? fb_json_new_text(*stem ? stem : "default") : NULL;
    SDL_free(stem);
    SDL_free(real);
    return json;
}

/* The same animation can come twice, as from a bank and a graph that names it, and is then kept once. */
static bool add_sequence(Merger *merger, const FlatBank *flat, const FlatSequence *sequence, json_t *renames)
{
    json_t *json = sequence->at.json;
    const char *wanted = fb_json_text(fb_quietly(json_object_get(renames, sequence->name)), sequence->name);
    if (!fb_json_set(json, "name", json_string(wanted)))
        return false;
    if (json_equal(json, json_object_get(merger->sequences, wanted)))
        return true;

    const char *name = fb_claim_name(&merger->names, &merger->repeats, wanted);
    if (!name || !fb_json_set(merger->sequences, name, json_incref(json)))
        return false;
    if (strcmp(name, wanted) == 0)
        return true;
    fb_json_warning(*root_of(flat), RENAMING_WARNING, wanted, name);
    return fb_json_set(json, "name", json_string(name)) && fb_json_set(renames, sequence->name, json_string(name));
}

/* The keys that stay at the top of the input. Those of a file that is a graph have gone into that. */
static json_t *other_keys_of(const FlatBank *flat)
{
    const FlatContents *contents = &flat->contents;
    json_t *root = root_of(flat)->json;
    json_t *keys = fb_value_of(root, "states") ? json_object() : json_copy(root);
    fb_remove_keys(keys, FB_LIST("schema_version", "type", "imports", "spritesheets", "sequences"));
    fb_remove_keys(keys, flat->files.items[flat->files.count - 1]->sharedKeys);
    fb_remove_keys(keys, fb_graph_bank_keys);
    json_t *settled = json_pack("{s:s?, s:s?, s:O?}", "bankId", contents->bankId, "defaultAnimation",
                                contents->defaultAnimation, "graph", contents->graph.json);
    return fb_json_if(fb_json_update(keys, settled), keys);
}

static bool add_other_keys(Merger *merger, const FlatBank *flat)
{
    const JsonAt *root = root_of(flat);
    const json_t *earlierGraph = json_object_get(merger->rest, "graph");
    if (flat->contents.graph.json && earlierGraph && !json_equal(flat->contents.graph.json, earlierGraph))
        return FAIL("%s: an earlier input also has a state graph, and a bank holds only one", root->file);

    const char *ownDefault = flat->contents.defaultAnimation;
    const char *earlierDefault = fb_text_of(merger->rest, "defaultAnimation");
    if (ownDefault && earlierDefault && strcmp(ownDefault, earlierDefault) != 0)
        fb_json_warning(fb_json_member(root, "defaultAnimation"), "an earlier input's, \"%s\", is kept instead",
                        earlierDefault);

    json_t *keys = other_keys_of(flat);
    bool ok = keys != NULL;
    for (void *member = json_object_iter(keys); ok && member; member = json_object_iter_next(keys, member)) {
        const char *key = json_object_iter_key(member);
        if (fb_value_of(keys, key) && !json_object_get(merger->rest, key))
            ok = fb_json_set(merger->rest, key, json_deep_copy(json_object_iter_value(member)));
    }
    json_decref(keys);
    return ok;
}

static bool add_input(Merger *merger, FlatBank *flat, bool isOnlyInput)
{
    FlatContents *contents = &flat->contents;
    const Bank *bank = flat->files.items[flat->files.count - 1]->bank;
    bool isNameless = bank->imported && contents->sequences.count == 1 && fb_find_flat_sequence(contents, "default");
    json_t *renames = json_object();
    bool ok = isOnlyInput || !isNameless || fb_json_set(renames, "default", name_from_file(bank->path));
    for (int i = 0; ok && i < contents->sequences.count; i++)
        ok = add_sequence(merger, flat, &contents->sequences.items[i], renames);
    ok = ok && fb_rename_flat_uses(flat, contents, renames);
    json_decref(renames);
    return ok && add_other_keys(merger, flat);
}

/* The long lists go after the short keys, where people will look for them. */
static bool fill_destination(json_t *json, const Merger *merger)
{
    json_t *lists = json_pack("{s:O, s:[], s:O*}", "spritesheets", json_object_get(json, "spritesheets"), "sequences",
                              "graph", json_object_get(merger->rest, "graph"));
    bool ok = fb_json_update(json, json_incref(merger->rest));
    fb_remove_keys(json, FB_LIST("spritesheets", "sequences", "graph"));
    ok = fb_json_update(json, lists) && ok;

    json_t *sequences = merger->sequences;
    for (void *member = json_object_iter(sequences); ok && member; member = json_object_iter_next(sequences, member))
        ok = fb_json_append_to(json, "sequences", json_incref(json_object_iter_value(member)));
    return ok;
}

bool fb_merge_banks(Relocation *relocation, FlatBank *banks, int count, Progress progress)
{
    Merger merger = { json_object(), .rest = json_object() };
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        fb_report_progress(progress, "packing file", i + 1, count);
        ok = fb_relocate_bank(relocation, &banks[i]) && add_input(&merger, &banks[i], count == 1);
    }
    ok = ok && fb_finish_relocation(relocation) && fill_destination(relocation->destination->json, &merger);
    json_decref(merger.sequences);
    json_decref(merger.rest);
    fb_free_names(&merger.names);
    fb_free_id_map(&merger.repeats);
    return ok;
}
