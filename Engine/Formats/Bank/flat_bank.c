#include "Formats/Bank/bank_paths.h"
#include "Formats/Bank/bank_values.h"
#include "Formats/Bank/flattening.h"
#include "Formats/Bank/renaming.h"
#include "Formats/Bank/sequence_keys.h"
#include "Formats/Bank/spelling.h"
#include "Formats/Import/importer.h"
#include "Formats/Json/json_writing.h"

static const char *const BANK_KEYS[] = { "schema_version",
                                         "type",
                                         "bankId",
                                         "description",
                                         "metadata",
                                         "imports",
                                         "spritesheets",
                                         "sequences",
                                         "graph",
                                         "graphId",
                                         "defaultAnimation",
                                         "animationBankPath",
                                         "animationBankRef",
                                         "bankRef",
                                         "pivot",
                                         "keepSide",
                                         NULL };

void fb_free_flat_contents(FlatContents *contents)
{
    ARRAY_FREE(contents->sequences);
    ARRAY_FREE(contents->ownSequences);
    fb_free_names(&contents->names);
    fb_free_id_map(&contents->repeatedNames);
}

FlatSequence *fb_find_flat_sequence(const FlatContents *contents, const char *name)
{
    uint32_t number = name ? fb_find_name(&contents->names, name) : 0;
    return number ? &contents->sequences.items[number - 1] : NULL;
}

/* Takes the copy. */
static bool use_copy(FlatBank *flat, JsonAt *at, json_t *copy)
{
    if (!fb_had_memory(flat, fb_json_append(flat->origins.held, copy)))
        return false;
    at->json = copy;
    at->origins = &flat->origins;
    return true;
}

bool fb_own_sequence(FlatBank *flat, FlatSequence *sequence)
{
    if (!sequence->isCopy)
        sequence->isCopy = use_copy(flat, &sequence->at, json_deep_copy(sequence->at.json));
    return sequence->isCopy;
}

bool fb_rename_flat_uses(FlatBank *flat, FlatContents *contents, const json_t *renames)
{
    for (int i = 0; json_object_size(renames) && i < contents->sequences.count; i++) {
        FlatSequence *sequence = &contents->sequences.items[i];
        if (!fb_own_sequence(flat, sequence) || !fb_rename_uses_in_sequence(sequence->at.json, renames))
            return false;
    }
    if (fb_text_of(renames, contents->defaultAnimation))
        contents->defaultAnimation = fb_arena_string(&flat->arena, fb_text_of(renames, contents->defaultAnimation));
    return fb_rename_uses_in_graph(contents->graph.json, renames);
}

FlatSequence *fb_add_flat_sequence(const Flattening *work, FlatSequence sequence, const char *wanted, JsonAt at)
{
    FlatContents *contents = work->contents;
    if (!fb_had_memory(work->flat, ARRAY_RESERVE(contents->sequences, contents->sequences.count + 1)))
        return NULL;
    sequence.name = fb_claim_name(&contents->names, &contents->repeatedNames, wanted);
    if (!fb_had_memory(work->flat, sequence.name))
        return NULL;
    if (!fb_same_text(sequence.name, wanted))
        fb_json_warning(at, RENAMING_WARNING, wanted, sequence.name);
    contents->sequences.items[contents->sequences.count] = sequence;
    return &contents->sequences.items[contents->sequences.count++];
}

static bool amend(const Flattening *work, FlatSequence *sequence, const JsonAt *amendment)
{
    if (!work->file->importer) {
        JsonAt before = sequence->at;
        if (sequence->isCopy && !use_copy(work->flat, &before, json_deep_copy(before.json)))
            return false;
        sequence->beforeAmendment = before.json;
    }
    return fb_own_sequence(work->flat, sequence) && fb_apply_amendment(&sequence->at, amendment);
}

/* As keys. Only an amendment needs them, so there are none unless something has been imported. */
static json_t *list_own_names(const Flattening *work, const json_t *sequences)
{
    json_t *names = work->contents->sequences.count ? json_object() : NULL;
    for (size_t i = 0; names && i < json_array_size(sequences); i++) {
        const char *name = fb_text_of(json_array_get(sequences, i), "name");
        if (name)
            fb_had_memory(work->flat, fb_json_set(names, name, json_true()));
    }
    return names;
}

/* A `from` that names no animation may be the game's own, and does not stop a sequence from being an amendment. */
static bool replaces_frames(const Flattening *work, const json_t *sequence, const json_t *ownNames)
{
    const char *origin = fb_text_of(sequence, "from");
    if (fb_find_flat_sequence(work->contents, origin) || json_object_get(ownNames, origin))
        return true;
    return fb_has_frames_besides(sequence, "from");
}

/* Returns the sequence that it went into, if any. */
static FlatSequence *take_sequence(const Flattening *work, JsonAt at, const json_t *ownNames)
{
    FlatBank *flat = work->flat;
    int errorsBefore = fb_error_count(flat);
    const char *name = fb_open_sequence(at, false) ? fb_read_name(fb_json_member(&at, "name")) : NULL;
    if (!name)
        return NULL;
    FlatSequence *imported = fb_find_flat_sequence(work->contents, name);
    if (imported && !imported->amendable)
        imported = NULL;
    bool hasFrames = imported ? replaces_frames(work, at.json, ownNames) : fb_has_own_frames(at.json);

    /* If an import failed, that already explains why there is nothing to amend. */
    Suggestion suggestion = { .typed = name };
    if (!hasFrames && !imported && !work->contents->lacksImport)
        fb_json_error(at, "it has no spritesheetId or frames, and no imported animation is named \"%s\"%s", name,
                      fb_suggest_from(&work->contents->names, at.problems, &suggestion));

    FlatSequence own = { at, .home = work->file };
    if (fb_value_of(at.json, "events") && fb_own_sequence(flat, &own))
        fb_had_memory(flat, fb_normalise_sequence(&own.at));
    own.broken = fb_error_count(flat) != errorsBefore;
    if (!imported)
        return fb_add_flat_sequence(work, own, name, fb_json_member(&at, "name"));

    if (hasFrames)
        *imported = (FlatSequence){ own.at, imported->name, own.home, .imported = true, .isCopy = own.isCopy };
    else
        fb_had_memory(flat, amend(work, imported, &own.at));
    imported->broken |= own.broken;
    imported->amendable = false;
    return imported;
}

static void take_sequences(const Flattening *work)
{
    FlatBank *flat = work->flat;
    JsonAt listed = fb_json_member(&work->file->root, "sequences");
    int count = fb_json_length(listed);
    fb_count_toward(flat, listed, &flat->sequenceCount, count, MAX_BANK_ANIMATIONS, "animations");

    /* Problems are placed in the file that the user has, which an importer may have laid out otherwise. */
    listed.key = work->file->bank->listKey;
    const JsonAt *list = ARENA_COPY(&flat->arena, &listed, 1);
    json_t *ownNames = list_own_names(work, listed.json);
    for (int i = 0; i < count && fb_may_go_on(flat); i++) {
        JsonAt at = fb_json_element(list, i);
        at.animation = fb_text_of(at.json, "name");
        at.parent = list->key ? list : NULL;
        const FlatSequence *taken = take_sequence(work, at, ownNames);
        FlatContents *contents = work->contents;
        fb_had_memory(flat, ARRAY_PUSH(contents->ownSequences, taken ? (int)(taken - contents->sequences.items) : -1));
    }
    json_decref(ownNames);
}

static void take_default_animation(const Flattening *work)
{
    FlatContents *contents = work->contents;
    JsonAt at = fb_json_member(&work->file->root, "defaultAnimation");
    const char *name = fb_json_text(at, "");
    if (!*name)
        return;
    contents->defaultAnimation = name;
    if (!contents->lacksImport && fb_may_go_on(work->flat))
        fb_look_up_name(&contents->names, "animation", at, name);
}

static void take_graph(const Flattening *work)
{
    const JsonAt *root = &work->file->root;
    JsonAt graph = fb_graph_of_bank(root);
    if (graph.json != root->json && fb_value_of(root->json, "states"))
        fb_json_error(fb_json_member(root, "states"), "the bank also has a \"graph\": move these states into it");
    work->file->isEmpty = !graph.json && !work->contents->sequences.count;
    if (!graph.json || !use_copy(work->flat, &graph, json_deep_copy(graph.json)))
        return;
    if (!graph.parent) {
        fb_remove_keys(graph.json, FB_LIST("schema_version", "type", "bankId", "imports", "spritesheets", "sequences",
                                           "defaultAnimation", "graph"));
        fb_remove_keys(graph.json, fb_graph_bank_keys);
    }
    fb_had_memory(work->flat, fb_normalise_graph(&graph));
    work->contents->graph = graph;
}

void fb_flatten_file(FlatBank *flat, FlatFile file, FlatContents *contents)
{
    file.root = fb_json_root(file.bank->json, file.bank->path, &flat->findings->problems);
    Flattening work = { flat, ARENA_COPY(&flat->arena, &file, 1), contents };
    if (!work.file || !fb_had_memory(flat, fb_json_append(flat->origins.held, json_incref(file.bank->json))))
        return;
    if (!fb_open_object(file.root, BANK_KEYS))
        return;
    const char *bankId = fb_json_text(fb_json_member(&file.root, "bankId"), "");
    fb_count_image_pixels(flat, work.file);
    fb_take_imports(&work);
    if (*bankId)
        contents->bankId = bankId;
    take_sequences(&work);
    fb_share_bank_keys(&work);
    take_default_animation(&work);
    take_graph(&work);
    work.file->index = flat->files.count;
    fb_had_memory(flat, ARRAY_PUSH(flat->files, work.file));
}

void fb_flatten_bank(FlatBank *flat, const Bank *bank)
{
    ProblemsMark before = fb_mark_problems(&flat->findings->problems);
    flat->errorsBefore = before.errorCount;
    flat->findings->problems.keysCompared = 0;
    flat->origins.held = json_array();
    if (!flat->cache)
        flat->cache = &flat->ownCache;
    fb_flatten_file(flat, (FlatFile){ bank, .realPath = fb_identify_file(flat, bank->path) }, &flat->contents);
    if (!flat->hasWaitingImports || !fb_may_go_on(flat))
        return;

    /* All is counted now, so the large imports can be drawn. */
    fb_forget_problems_since(&flat->findings->problems, before);
    fb_clear_flat_bank(flat);
    flat->isWithinBudget = true;
    fb_flatten_bank(flat, bank);
}

void fb_clear_flat_bank(FlatBank *flat)
{
    fb_free_flat_contents(&flat->contents);
    ARRAY_FREE(flat->files);
    fb_free_arena(&flat->arena);
    fb_free_json_origins(&flat->origins);
    fb_free_import_cache(&flat->ownCache);
    fb_free_folder_listings(&flat->listings);
    fb_free_names(&flat->imageFiles);
    ARRAY_FREE(flat->imageSizes);
    *flat = (FlatBank){ flat->source, flat->findings, flat->cache, .damagedImages = flat->damagedImages };
}
