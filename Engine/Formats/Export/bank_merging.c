#include "Formats/Export/bank_merging.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Bank/bank_paths.h"
#include "Formats/Compile/compilation.h"
#include "Formats/Export/sequence_editing.h"

#include <string.h>

static const char *const STRUCTURE_KEYS[] = { "schema_version", "type", "imports", "spritesheets", "sequences", NULL };

/* A bank with its imports worked in. */
typedef struct FlatBank {
    json_t *sequences; /* by name, in order */
    json_t *amendable; /* the names of those that came from imports, and that no sequence has yet taken up */
    json_t *rest;      /* the other keys: bankId, defaultAnimation, graph, metadata and any unknown */
    Names names;
    IdMap repeats;
} FlatBank;

static FlatBank create_flat_bank(void)
{
    return (FlatBank){ .sequences = json_object(), .amendable = json_object(), .rest = json_object() };
}

static void free_flat_bank(FlatBank *flat)
{
    json_decref(flat->sequences);
    json_decref(flat->amendable);
    json_decref(flat->rest);
    fb_free_names(&flat->names);
    fb_free_id_map(&flat->repeats);
}

/* Returns the name that it gets. */
static const char *add_sequence(FlatBank *flat, json_t *sequence, const char *wanted)
{
    const char *name = fb_claim_name(&flat->names, &flat->repeats, wanted);
    bool ok = name && fb_json_set(sequence, "name", json_string(name)) &&
              fb_json_set(flat->sequences, name, json_incref(sequence));
    return ok ? name : NULL;
}

static bool keep_first(FlatBank *flat, const char *key, json_t *value)
{
    return !value || json_object_get(flat->rest, key) || fb_json_set(flat->rest, key, json_incref(value));
}

static const char *default_of(const FlatBank *flat)
{
    return json_string_value(json_object_get(flat->rest, "defaultAnimation"));
}

static bool rename_uses(const FlatBank *flat, const json_t *renames)
{
    json_t *sequences = flat->sequences;
    bool ok = fb_rename_uses_in_graph(json_object_get(flat->rest, "graph"), renames);
    for (void *member = json_object_iter(sequences); ok && member; member = json_object_iter_next(sequences, member))
        ok = fb_rename_uses_in_sequence(json_object_iter_value(member), renames);
    return ok;
}

static bool add_imported_sequences(FlatBank *flat, const FlatBank *inner, const char *nameForDefault, json_t *renames)
{
    json_t *sequences = inner->sequences;
    for (void *member = json_object_iter(sequences); member; member = json_object_iter_next(sequences, member)) {
        const char *old = json_object_iter_key(member);
        const char *name = add_sequence(flat, json_object_iter_value(member),
                                        nameForDefault && strcmp(old, "default") == 0 ? nameForDefault : old);
        bool isDefault = !default_of(flat) && fb_same_text(old, default_of(inner));
        if (!name || !fb_json_set(flat->amendable, name, json_true()) ||
            (strcmp(name, old) != 0 && !fb_json_set(renames, old, json_string(name))) ||
            (isDefault && !fb_json_set(flat->rest, "defaultAnimation", json_string(name))))
            return false;
    }
    return true;
}

static bool take_imported(FlatBank *flat, const FlatBank *inner, const char *nameForDefault)
{
    json_t *renames = json_object();
    bool ok = add_imported_sequences(flat, inner, nameForDefault, renames) && rename_uses(inner, renames) &&
              keep_first(flat, "graph", json_object_get(inner->rest, "graph"));
    json_decref(renames);
    return ok;
}

static bool flatten(Relocation *relocation, const Bank *bank, FlatBank *flat);

/* Its problems were listed when it was compiled, so here they count only if the file has changed since. */
static bool flatten_file(Relocation *relocation, const FB_AnimationFile *file, FlatBank *flat)
{
    Problems problems = { 0 };
    Bank *bank = fb_load_bank(&(Loader){ .files = &relocation->store->files, .problems = &problems }, file);
    bool ok = fb_has_no_errors(&problems) && flatten(relocation, bank, flat);
    fb_destroy_bank(bank);
    fb_free_problems(&problems);
    return ok;
}

static bool flatten_import(Relocation *relocation, const Bank *bank, json_t *json, FlatBank *flat)
{
    Arena arena = { 0 };
    JsonAt import = fb_json_root(json, bank->path, NULL);
    const char *name = fb_json_text(json_is_string(json) ? import : fb_json_member(&import, "path"), "");
    char *path = fb_find_file(&relocation->store->files, name, bank->path);
    FB_AnimationFile file = { path, fb_read_names(&(BankScope){ .arena = &arena }, fb_json_member(&import, "layers")),
                              fb_read_size(fb_json_member(&import, "frameSize")) };

    FlatBank inner = create_flat_bank();
    bool ok = path && !arena.failed && flatten_file(relocation, &file, &inner) &&
              take_imported(flat, &inner, fb_json_text(fb_json_member(&import, "name"), NULL));
    free_flat_bank(&inner);
    fb_free_arena(&arena);
    SDL_free(path);
    return ok;
}

/* A graph's bank may be missing, and come from another input instead. */
static bool flatten_bank_of_graph(Relocation *relocation, const Bank *bank, FlatBank *flat)
{
    const char *name = NULL;
    for (const char *const *key = fb_graph_bank_keys; *key && !(name && *name); key++)
        name = json_string_value(json_object_get(bank->json, *key));
    char *path = name ? fb_find_file(&relocation->store->files, name, bank->path) : NULL;
    if (!path)
        return true;
    FlatBank inner = create_flat_bank();
    bool ok = flatten_file(relocation, &(FB_AnimationFile){ .path = path }, &inner) &&
              take_imported(flat, &inner, NULL) && keep_first(flat, "bankId", json_object_get(inner.rest, "bankId"));
    free_flat_bank(&inner);
    SDL_free(path);
    return ok;
}

static bool take_own_sequence(json_t *sequence, FlatBank *flat)
{
    JsonAt at = fb_json_root(sequence, "", NULL);
    const char *name = fb_json_text(fb_json_member(&at, "name"), "");
    if (json_object_del(flat->amendable, name) != 0)
        return add_sequence(flat, sequence, name) != NULL;
    return fb_has_own_frames(&at) ? fb_json_set(flat->sequences, name, json_incref(sequence))
                                  : fb_apply_amendment(json_object_get(flat->sequences, name), sequence);
}

/* A file that is a graph has the graph's keys at its top. What a bank says itself overrules its imports. */
static bool take_own_keys(json_t *json, FlatBank *flat)
{
    bool isGraph = json_is_array(json_object_get(json, "states")) && !json_is_object(json_object_get(json, "graph"));
    bool ok = !isGraph || fb_json_set(flat->rest, "graph", json_object());
    for (void *member = json_object_iter(json); ok && member; member = json_object_iter_next(json, member)) {
        const char *key = json_object_iter_key(member);
        const json_t *value = json_object_iter_value(member);
        bool isOfBank = fb_list_has(FB_LIST("bankId", "defaultAnimation", "graph"), key);
        bool isUnset = json_is_null(value) || (isOfBank && fb_same_text(json_string_value(value), ""));
        if (!isUnset && !fb_list_has(STRUCTURE_KEYS, key) && !fb_list_has(fb_graph_bank_keys, key))
            ok = fb_json_set(isGraph && !isOfBank ? json_object_get(flat->rest, "graph") : flat->rest, key,
                             json_deep_copy(value));
    }
    return ok;
}

static bool flatten(Relocation *relocation, const Bank *bank, FlatBank *flat)
{
    const json_t *imports = json_object_get(bank->json, "imports");
    bool ok = flatten_bank_of_graph(relocation, bank, flat);
    for (size_t i = 0; ok && i < json_array_size(imports); i++)
        ok = flatten_import(relocation, bank, json_array_get(imports, i), flat);
    if (!ok)
        return false;

    Origin origin;
    ok = fb_open_origin(&origin, relocation, bank);
    const json_t *sequences = json_object_get(origin.json, "sequences");
    for (size_t i = 0; ok && i < json_array_size(sequences); i++)
        ok = fb_relocate_sequence(&origin, json_array_get(sequences, i)) &&
             take_own_sequence(json_array_get(sequences, i), flat);
    fb_close_origin(&origin);
    return ok && take_own_keys(bank->json, flat);
}

/* One input of a merge. */
typedef struct Addition {
    const Bank *bank;
    FlatBank flat;
    json_t *renames;
    Problems *problems;
} Addition;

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
static bool add_input_sequence(FlatBank *merged, const Addition *addition, const char *old, json_t *sequence)
{
    const json_t *chosen = json_object_get(addition->renames, old);
    const char *wanted = chosen ? json_string_value(chosen) : old;
    if (!fb_json_set(sequence, "name", json_string(wanted)))
        return false;
    if (json_equal(sequence, json_object_get(merged->sequences, wanted)))
        return true;

    const char *name = add_sequence(merged, sequence, wanted);
    if (!name || strcmp(name, wanted) == 0)
        return name != NULL;
    fb_add_problem(addition->problems, SEVERITY_WARNING, addition->bank->path, NULL, RENAMING_WARNING, wanted, name);
    return fb_json_set(addition->renames, old, json_string(name));
}

static bool add_input_keys(FlatBank *merged, const Addition *addition)
{
    json_t *rest = addition->flat.rest;
    json_t *graph = json_object_get(rest, "graph");
    const json_t *earlierGraph = json_object_get(merged->rest, "graph");
    json_t *renamedDefault = json_object_get(addition->renames, default_of(&addition->flat));
    bool ok = !renamedDefault || fb_json_set(rest, "defaultAnimation", json_copy(renamedDefault));
    if (graph && earlierGraph && !json_equal(graph, earlierGraph))
        return FAIL("%s: an earlier input also has a state graph, and a bank holds only one", addition->bank->path);

    const char *ownDefault = default_of(&addition->flat);
    if (ownDefault && default_of(merged) && strcmp(ownDefault, default_of(merged)) != 0)
        fb_add_problem(addition->problems, SEVERITY_WARNING, addition->bank->path, "defaultAnimation",
                       "an earlier input's, \"%s\", is kept instead", default_of(merged));
    for (void *member = json_object_iter(rest); ok && member; member = json_object_iter_next(rest, member))
        ok = keep_first(merged, json_object_iter_key(member), json_object_iter_value(member));
    return ok;
}

static bool add_input(FlatBank *merged, const Addition *addition, bool isOnlyInput)
{
    json_t *sequences = addition->flat.sequences;
    bool isNameless =
        addition->bank->imported && json_object_size(sequences) == 1 && json_object_get(sequences, "default");
    bool ok =
        isOnlyInput || !isNameless || fb_json_set(addition->renames, "default", name_from_file(addition->bank->path));
    for (void *member = json_object_iter(sequences); ok && member; member = json_object_iter_next(sequences, member))
        ok = add_input_sequence(merged, addition, json_object_iter_key(member), json_object_iter_value(member));
    return ok && rename_uses(&addition->flat, addition->renames) && add_input_keys(merged, addition);
}

/* The long lists go after the short keys, where people will look for them. */
static bool fill_destination(json_t *json, const FlatBank *merged)
{
    json_t *sheets = json_incref(json_object_get(json, "spritesheets"));
    json_t *graph = json_incref(json_object_get(merged->rest, "graph"));
    json_object_del(json, "spritesheets");
    json_object_del(json, "sequences");
    json_object_del(merged->rest, "graph");
    bool ok = (json_object_update(json, merged->rest) == 0 || OUT_OF_MEMORY()) &&
              fb_json_set(json, "spritesheets", json_incref(sheets)) && fb_json_set(json, "sequences", json_array()) &&
              (!graph || fb_json_set(json, "graph", json_incref(graph)));
    json_decref(sheets);
    json_decref(graph);

    json_t *sequences = merged->sequences;
    for (void *member = json_object_iter(sequences); ok && member; member = json_object_iter_next(sequences, member))
        ok = fb_json_append_to(json, "sequences", json_incref(json_object_iter_value(member)));
    return ok;
}

bool fb_merge_banks(Relocation *relocation, const Bank *const *banks, int count, Problems *problems, Progress progress)
{
    FlatBank merged = create_flat_bank();
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        fb_report_progress(progress, "packing file", i + 1, count);
        Addition addition = { banks[i], create_flat_bank(), json_object(), problems };
        ok = flatten(relocation, banks[i], &addition.flat) && add_input(&merged, &addition, count == 1);
        free_flat_bank(&addition.flat);
        json_decref(addition.renames);
    }
    ok = ok && fb_finish_relocation(relocation) && fill_destination(relocation->destination->json, &merged);
    free_flat_bank(&merged);
    return ok;
}
