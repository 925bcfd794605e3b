/* The top of the compiler: each part of a flat bank in turn, and handing the results to the source. */
#include "Formats/Compile/compilation.h"

static void free_scope(BankScope *scope)
{
    fb_free_names(&scope->sheetIds);
    fb_free_names(&scope->imagePaths);
    ARRAY_FREE(scope->sheets);
    ARRAY_FREE(scope->images);
}

/* The source's error begins with the animation's name, which the place gives. */
static void report_refusal(const FlatSequence *sequence)
{
    char reason[ERROR_CAPACITY];
    SDL_strlcpy(reason, FB_GetError(), sizeof reason);
    fb_set_error("%s", "");
    fb_prefix_error_with_animation(&sequence->data);
    size_t length = SDL_strlen(FB_GetError());
    fb_json_error(sequence->at, "%s", reason + (SDL_strncmp(reason, FB_GetError(), length) == 0 ? length : 0));
}

/* Only a limit is left for the source to find. */
static void compile_sequence(BankScope *scope, FlatSequence *sequence)
{
    FlatBank *flat = scope->flat;
    fb_read_sequence(scope, sequence);
    fb_had_memory(flat, fb_add_name(&flat->findings->animations, sequence->name));
    if (sequence->broken || !fb_may_go_on(flat) || fb_source_add_animation(scope->compilation->source, &sequence->data))
        return;
    report_refusal(sequence);
    flat->stopped = true;
}

static void compile_parts(FlatBank *flat, Compilation *compilation)
{
    BankScope *scopes = ARENA_NEW(&flat->arena, BankScope, flat->files.count);
    if (!scopes)
        return;
    for (int i = 0; i < flat->files.count; i++) {
        scopes[i] = (BankScope){ flat, compilation, flat->files.items[i], .arena = &flat->arena };
        fb_read_sheets(&scopes[i]);
        if (scopes[i].file->isEmpty && !fb_error_count(flat))
            fb_json_warning(scopes[i].file->root, "it has no animations");
    }
    const FlatContents *contents = &flat->contents;
    for (int i = 0; i < contents->sequences.count && fb_may_go_on(flat); i++)
        compile_sequence(&scopes[contents->sequences.items[i].home->index], &contents->sequences.items[i]);

    Source *source = compilation->source;
    fb_check_borrowers(flat, source);
    const FB_StateGraphDef *graph = contents->graph.json ? fb_read_graph(flat, contents->graph) : NULL;
    if (graph && !fb_source_set_graph(source, graph))
        fb_report_failure(&flat->findings->problems, contents->graph.file, NULL);
    source->bankId = fb_arena_string(&source->arena, contents->bankId);
    fb_had_memory(flat, !source->arena.failed);

    for (int i = 0; i < flat->files.count; i++)
        free_scope(&scopes[i]);
    fb_free_names(&compilation->soundPaths);
    ARRAY_FREE(compilation->sounds);
}

/* Compiles with the images' sizes alone, so that a bank whose frames pass a limit is refused before any is decoded. */
static void rehearse(FlatBank *flat)
{
    Findings *findings = flat->findings;
    ProblemsMark before = fb_mark_problems(&findings->problems);
    int useCount = findings->uses.count;
    Compilation compilation = { fb_create_source(flat->source->store, flat->source->palette),
                                .standIns = ARENA_NEW(&flat->arena, Image *, flat->imageSizes.count) };
    if (fb_had_memory(flat, compilation.source && compilation.standIns))
        compile_parts(flat, &compilation);
    for (int i = 0; compilation.standIns && i < flat->imageSizes.count; i++)
        fb_release_image(compilation.standIns[i]);
    fb_destroy_source(compilation.source);
    findings->uses.count = useCount;
    if (!flat->stopped)
        fb_forget_problems_since(&findings->problems, before);
}

bool fb_flatten_and_compile(FlatBank *flat, const Bank *bank)
{
    Problems *problems = &flat->findings->problems;
    ProblemsMark before = fb_mark_problems(problems);
    fb_flatten_bank(flat, bank);
    if (flat->undecodedPixelCount > MOST_PIXELS_TAKEN_EARLY && fb_may_go_on(flat))
        rehearse(flat);
    if (fb_may_go_on(flat))
        compile_parts(flat, &(Compilation){ .source = flat->source });
    if (flat->arena.failed)
        fb_set_memory_error();
    fb_blame_memory(problems, before, bank->path);
    return problems->errorCount == before.errorCount;
}

bool fb_compile_bank(Source *source, const Bank *bank, Findings *findings)
{
    FlatBank flat = { source, .findings = findings };
    bool ok = fb_flatten_and_compile(&flat, bank);
    fb_clear_flat_bank(&flat);
    return ok;
}

bool fb_compile_file(Source *source, const FB_AnimationFile *file, Findings *findings)
{
    Loader loader = { &source->store->files, &findings->problems, .source = source };
    Bank *bank = fb_load_bank(&loader, file);
    bool ok = bank && fb_compile_bank(source, bank, findings);
    FB_DestroyBank(bank);
    return ok;
}
