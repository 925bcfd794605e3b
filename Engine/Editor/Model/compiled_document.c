#include "Animation/Set/set.h"
#include "Editor/Model/editing.h"

typedef struct Search {
    const Document *document;
    Names seen;
    int missing;
} Search;

static bool look_for(void *context, JsonAt path, PathRole role)
{
    (void)role;
    Search *search = context;
    const char *name = json_string_value(path.json);
    if (fb_find_name(&search->seen, name))
        return true;
    char *found = fb_find_from_document(search->document, name);
    search->missing += !found;
    SDL_free(found);
    return fb_add_name(&search->seen, name);
}

static int count_missing_files(const Document *document)
{
    Search search = { .document = document };
    JsonAt root = fb_json_root(document->bank.json, "", NULL);
    fb_visit_paths(&root, look_for, &search);
    fb_free_names(&search.seen);
    return search.missing;
}

/* An image keeps every rectangle that was ever cut from it, and dragging a grid makes new ones at each step. */
static void drop_stale_cutouts(ImageStore *store, int64_t pixelsInUse)
{
    enum { SLACK = 1 << 22 };
    int64_t pixels = 0;
    ImageFile *file = NULL;
    for (int cursor = 0; (file = fb_next_image_file(store, &cursor));) {
        const Image *image = file->image;
        for (int j = 0; j < image->cutouts.count; j++)
            pixels += (int64_t)image->cutouts.items[j].rect.w * image->cutouts.items[j].rect.h;
    }
    for (int cursor = 0; pixels > 2 * pixelsInUse + SLACK && (file = fb_next_image_file(store, &cursor));)
        fb_forget_cutouts(file);
}

static bool place_problems(Document *document)
{
    Compiled *compiled = &document->compiled;
    const Problems *problems = &compiled->findings.problems;
    if (!ARRAY_RESERVE(compiled->problems, problems->list.count))
        return false;
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        compiled->problems.items[compiled->problems.count++] =
            (PlacedProblem){ *problem, fb_part_of_problem(document, problem) };
    }
    compiled->missingFiles = problems->list.count ? count_missing_files(document) : 0;
    return true;
}

const Source *fb_compiled_source(Document *document)
{
    Compiled *compiled = &document->compiled;
    if (compiled->revision == document->revision)
        return compiled->source;
    MemoryMark mark = fb_mark_memory();
    if (!compiled->set)
        compiled->set = fb_create_set(document->store, NULL, (Palette){ 0 });
    Source *source = compiled->set && ARRAY_RESERVE(compiled->set->sources, 1)
                         ? fb_create_source(document->store, (Palette){ 0 })
                         : NULL;
    if (!source)
        return NULL;
    drop_stale_cutouts(document->store, compiled->source ? compiled->source->pixelCount : 0);
    fb_clear_flat_bank(&compiled->flat);
    fb_destroy_source(compiled->source);
    compiled->source = compiled->set->sources.items[0] = source;
    compiled->set->sources.count = 1;
    compiled->setIsCurrent = false;

    fb_free_findings(&compiled->findings);
    compiled->findings = (Findings){ 0 };
    compiled->problems.count = 0;
    Problems damage = { 0 };
    compiled->flat = (FlatBank){ source, &compiled->findings, &document->linkedFiles, .damagedImages = &damage };
    fb_flatten_and_compile(&compiled->flat, &document->bank);
    fb_trim_import_cache(&document->linkedFiles);
    fb_check_name_uses(&compiled->findings);
    fb_copy_problems(&compiled->findings.problems, &damage);
    fb_free_problems(&damage);
    if (document->untitled)
        fb_copy_problems(&compiled->findings.problems, &document->openingWarnings);
    fb_drop_repeated_problems(&compiled->findings.problems);
    if (!fb_number_linked_sequences(compiled) || !place_problems(document) || !fb_check_memory(mark))
        return NULL;
    compiled->revision = document->revision;
    return source;
}

const FlatContents *fb_flat_document(const Document *document)
{
    static const FlatContents NOTHING;
    /* What is compiled is only a cache. */
    return fb_compiled_source((Document *)document) ? &document->compiled.flat.contents : &NOTHING;
}

const FlatSequence *fb_flat_sequence(const Document *document, int sequence)
{
    static const FlatSequence NONE = { .broken = true };
    const FlatContents *flat = fb_flat_document(document);
    const FlatSequence *linked = fb_linked_sequence(document, sequence);
    if (linked)
        return linked;
    int index = sequence >= 0 && sequence < flat->ownSequences.count ? flat->ownSequences.items[sequence] : -1;
    return index >= 0 ? &flat->sequences.items[index] : &NONE;
}

bool fb_is_imported(const Document *document, const char *name)
{
    const FlatSequence *sequence = fb_find_flat_sequence(fb_flat_document(document), name);
    return sequence && sequence->imported;
}

ProblemList fb_document_problems(Document *document)
{
    static const PlacedProblem NO_MEMORY = { .problem = { SEVERITY_ERROR, "", .message = "out of memory" } };
    const Compiled *compiled = &document->compiled;
    if (!fb_compiled_source(document))
        return (ProblemList){ &NO_MEMORY, 1, 1, 0 };
    return (ProblemList){ compiled->problems.items, compiled->problems.count, compiled->findings.problems.errorCount,
                          compiled->findings.problems.warningCount };
}

/* Unlike what fb_reload_images returns, this also changes when an image stops loading. */
static uint64_t stamp_of_images(const ImageStore *store)
{
    uint64_t stamp = 0;
    const ImageFile *file = NULL;
    for (int cursor = 0; (file = fb_next_image_file(store, &cursor));)
        stamp = fb_mix_key(stamp ^ file->watch->stamp);
    return stamp;
}

bool fb_refresh_linked_files(Document *document)
{
    const Source *source = fb_compiled_source(document);
    uint64_t before = stamp_of_images(document->store);
    bool imagesChanged = fb_reload_images(document->store) || stamp_of_images(document->store) != before;
    if (!imagesChanged && !(source && (fb_source_has_changed(source) ||
                                       count_missing_files(document) != document->compiled.missingFiles)))
        return false;
    document->revision++;
    return true;
}

void fb_free_compiled(Compiled *compiled)
{
    fb_clear_flat_bank(&compiled->flat);
    fb_release_set(compiled->set);
    fb_free_findings(&compiled->findings);
    ARRAY_FREE(compiled->linkedSequences);
    ARRAY_FREE(compiled->problems);
    SDL_free(compiled->overridden);
}
