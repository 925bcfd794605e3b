/* Taking what a bank's imports come to into the bank, before its own sequences. */
#include "Formats/Bank/bank_paths.h"
#include "Formats/Bank/bank_values.h"
#include "Formats/Bank/flattening.h"
#include "Formats/Bank/later_keys.h"
#include "Formats/Import/file_options.h"
#include "Formats/Json/json_writing.h"

static const char *const IMPORT_KEYS[] = {
    "path", "name", "layers", "frameSize", "cut", "colorKey", "joinFacings", NULL
};

/* Finds their names first, because their own file's uses of those must follow. */
static bool take_imported_sequences(const Flattening *work, FlatContents *inner, JsonAt at, const char *nameForDefault,
                                    json_t *renames)
{
    int first = work->contents->sequences.count;
    for (int i = 0; i < inner->sequences.count; i++) {
        const char *old = inner->sequences.items[i].name;
        const char *wanted = nameForDefault && fb_same_text(old, "default") ? nameForDefault : old;
        const FlatSequence *added = fb_add_flat_sequence(work, inner->sequences.items[i], wanted, at);
        if (!added || (!fb_same_text(added->name, old) && !fb_json_set(renames, old, json_string(added->name))))
            return false;
    }
    if (!fb_rename_flat_uses(work->flat, inner, renames))
        return false;
    for (int i = 0; i < inner->sequences.count; i++) {
        FlatSequence *taken = &work->contents->sequences.items[first + i];
        taken->at = inner->sequences.items[i].at;
        taken->isCopy = inner->sequences.items[i].isCopy;
        taken->imported = taken->amendable = true;
    }
    return true;
}

/* What the importing bank says itself comes later, and so wins. */
static void take_over(const Flattening *work, FlatContents *inner, JsonAt at, const char *nameForDefault)
{
    FlatContents *contents = work->contents;
    if (nameForDefault && inner->sequences.count && !fb_find_name(&inner->names, "default"))
        fb_json_warning(fb_json_member(&at, "name"), "it has no effect: the file names all its animations itself");
    bool hasDefault = fb_find_flat_sequence(inner, inner->defaultAnimation) != NULL;
    json_t *renames = json_object();
    fb_had_memory(work->flat, take_imported_sequences(work, inner, at, nameForDefault, renames));
    json_decref(renames);

    contents->lacksImport |= inner->lacksImport;
    if (hasDefault && !contents->defaultAnimation)
        contents->defaultAnimation = inner->defaultAnimation;
    if (!contents->graph.json)
        contents->graph = inner->graph;
}

static bool may_import(const Flattening *work, JsonAt at, const char *realPath)
{
    int depth = 0;
    for (const FlatFile *outer = work->file; outer; outer = outer->importer, depth++) {
        if (fb_same_text(outer->realPath, realPath)) {
            fb_json_error(at, "the imports form a cycle: this leads back to %s", outer->bank->path);
            return false;
        }
    }
    return fb_count_toward(work->flat, at, &depth, 0, MAX_IMPORT_DEPTH, "levels of imports") &&
           fb_count_toward(work->flat, at, &work->flat->importCount, 1, MAX_IMPORTS, "imports");
}

/* Returns the imported bank's id, if it has one. */
static const char *import_found(const Flattening *work, JsonAt at, const FB_AnimationFile *options,
                                const char *nameForDefault)
{
    FlatFile file = { .realPath = fb_identify_file(work->flat, options->path), .importer = work->file };
    file.bank = may_import(work, at, file.realPath) ? fb_load_import(work->flat, at, options) : NULL;
    if (!file.bank) {
        work->contents->lacksImport = true;
        return NULL;
    }
    FlatContents inner = { 0 };
    fb_flatten_file(work->flat, file, &inner);
    take_over(work, &inner, at, nameForDefault);
    fb_free_flat_contents(&inner);
    return inner.bankId;
}

static const char *find_import(const Flattening *work, JsonAt at, const char *path, Severity ifMissing)
{
    const char *found = fb_find_from_bank(work->flat, path, work->file->bank->path);
    if (!found) {
        fb_json_report(ifMissing, at, "%s", FB_GetError());
        fb_watch_for_missing(work->flat, work->file, path);
    }
    return found;
}

static FB_Cut read_cut(JsonAt at)
{
    ProblemsMark before = fb_mark_problems(at.problems);
    FB_Cut cut = (FB_Cut)fb_json_choice(at, fb_cut_words, FB_CUT_GRID);
    fb_excuse_later_key(at, before);
    return cut;
}

static void read_import(const Flattening *work, JsonAt at)
{
    bool pathAlone = json_is_string(at.json);
    if (!pathAlone && !fb_open_object(at, IMPORT_KEYS))
        return;
    JsonAt path = pathAlone ? at : fb_json_member(&at, "path");
    JsonAt name = fb_json_member(&at, "name");
    const char *text = fb_read_name(path);
    const char *found = text ? find_import(work, path, text, SEVERITY_ERROR) : NULL;

    FB_AnimationFile options = { .path = found };
    options.layers = fb_read_names(&work->flat->arena, fb_json_member(&at, "layers"));
    options.frameSize = fb_read_size(fb_json_member(&at, "frameSize"));
    options.cut = read_cut(fb_json_member(&at, "cut"));
    options.colorKey = fb_read_color_key(fb_json_member(&at, "colorKey"), work->flat->source->palette.colorKey);
    options.joinFacings = fb_read_later_bool(fb_json_member(&at, "joinFacings"));
    if (found)
        import_found(work, at, &options, name.json ? fb_read_name(name) : NULL);
    work->contents->lacksImport |= !found;
}

/* A graph's bank may come from elsewhere instead: from code, or from another file of the set. */
static void import_bank_of_graph(const Flattening *work)
{
    for (const char *const *key = fb_graph_bank_keys; *key; key++) {
        JsonAt at = fb_json_member(&work->file->root, *key);
        const char *path = fb_json_text(at, "");
        if (!*path)
            continue;
        const char *found = find_import(work, at, path, SEVERITY_WARNING);
        if (found)
            work->contents->bankId = import_found(work, at, &(FB_AnimationFile){ .path = found }, NULL);
        return;
    }
}

void fb_take_imports(const Flattening *work)
{
    JsonAt imports = fb_json_member(&work->file->root, "imports");
    int count = fb_json_length(imports);
    if (fb_may_go_on(work->flat))
        import_bank_of_graph(work);
    for (int i = 0; i < count && fb_may_go_on(work->flat); i++)
        read_import(work, fb_json_element(&imports, i));
}
