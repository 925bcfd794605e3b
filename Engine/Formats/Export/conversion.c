#include "Formats/Export/conversion.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Export/bank_merging.h"
#include "Formats/Export/bank_writing.h"
#include "Formats/Export/output_guard.h"

/* They know which files were read. */
typedef ARRAY(Source *) Sources;

static Source *add_source(const Conversion *conversion, Sources *sources)
{
    if (!ARRAY_RESERVE(*sources, sources->count + 1))
        return NULL;
    Source *source = fb_create_source(conversion->store, (Palette){ 0 });
    if (source)
        sources->items[sources->count++] = source;
    return source;
}

static DrawingCost estimate_cost(const Sources *sources)
{
    DrawingCost cost = { .longestSide = 1 };
    for (int i = 0; i < sources->count; i++) {
        cost.keptPixels += sources->items[i]->pixelCount;
        for (int j = 0; j < sources->items[i]->animations.count; j++) {
            const FB_AnimationData *animation = &sources->items[i]->animations.items[j];
            for (int facing = 0; facing <= animation->variantCount; facing++) {
                const FB_AnimationData *pictures = facing ? &animation->variants[facing - 1] : animation;
                for (const FB_FrameData *at = pictures->frames; at < pictures->frames + pictures->frameCount; at++)
                    cost.longestSide = SDL_max(cost.longestSide, SDL_max(at->srcRect.w, at->srcRect.h));
            }
        }
    }
    return cost;
}

/* Inputs that are each sound can pass a limit together, and only now is it known which names exist. */
static bool check_result(const Conversion *conversion, const Bank *bank)
{
    Findings findings = { 0 };
    Source *source = fb_create_source(conversion->store, (Palette){ 0 });
    bool compiles = source && fb_compile_bank(source, bank, &findings);
    if (compiles) {
        fb_free_problems(&findings.problems);
        fb_check_name_uses(&findings);
    }
    for (int i = 0; i < findings.problems.list.count; i++) {
        const Problem *problem = &findings.problems.list.items[i];
        if (compiles || problem->severity == SEVERITY_ERROR)
            fb_add_problem(&conversion->findings->problems, problem->severity, problem->file, problem->place, "%s",
                           problem->message);
    }
    bool ok = compiles && fb_has_no_errors(&findings.problems);
    fb_destroy_source(source);
    fb_free_findings(&findings);
    return ok;
}

static bool may_write(const Sources *sources, const char *path)
{
    return path && fb_check_not_an_input(sources->items, sources->count, path) && fb_check_destination(path);
}

static bool write_result(const Conversion *conversion, const Sources *sources, const Bank *bank)
{
    bool ok = true;
    for (int page = 0; ok && page < bank->pages.count; page++) {
        char *path = fb_path_beside_bank(bank, bank->pageNames.texts.items[page]);
        ok = may_write(sources, path);
        SDL_free(path);
    }
    return ok && fb_write_bank_and_pages(bank, conversion->progress, &conversion->findings->problems);
}

static bool merge_and_write(Conversion *conversion, const Sources *sources, const Bank *const *banks, int count)
{
    MemoryMark mark = fb_mark_memory();
    Bank *bank = may_write(sources, conversion->output) ? fb_create_bank(conversion->output) : NULL;
    if (!bank)
        return false;
    DrawingCost cost = estimate_cost(sources);
    Relocation relocation = fb_begin_relocation(bank, conversion->store, &cost);
    bool ok = fb_merge_banks(&relocation, banks, count, &conversion->findings->problems, conversion->progress);
    fb_free_relocation(&relocation);

    ok = ok && check_result(conversion, bank) && fb_check_memory(mark) && write_result(conversion, sources, bank);
    conversion->animationCount = ok ? (int)json_array_size(json_object_get(bank->json, "sequences")) : 0;
    conversion->pageCount = ok ? bank->pages.count : 0;
    fb_destroy_bank(bank);
    return ok;
}

/* Every input is compiled, even after one has failed, so that all their problems are listed in one go. */
static bool compile_inputs(const Conversion *conversion, Sources *sources, const Bank *const *banks, int count)
{
    bool ok = true;
    for (int i = 0; i < count; i++) {
        fb_report_progress(conversion->progress, "checking file", i + 1, count);
        Source *source = banks[i] ? add_source(conversion, sources) : NULL;
        ok = source && fb_source_watch(source, banks[i]->path) &&
             fb_compile_bank(source, banks[i], conversion->findings) && ok;
    }
    return ok;
}

static bool finish(const Conversion *conversion, Sources *sources, ProblemsMark before, bool ok)
{
    if (!ok && conversion->findings->problems.errorCount == before.errorCount)
        fb_report_failure(&conversion->findings->problems, conversion->output, NULL);
    if (!ok)
        fb_blame_memory(&conversion->findings->problems, before, conversion->output);
    for (int i = 0; i < sources->count; i++)
        fb_destroy_source(sources->items[i]);
    ARRAY_FREE(*sources);
    return ok;
}

bool fb_convert_banks(Conversion *conversion, const Bank *const *banks, int count)
{
    ProblemsMark before = fb_mark_problems(&conversion->findings->problems);
    Sources sources = { 0 };
    bool ok = compile_inputs(conversion, &sources, banks, count) && merge_and_write(conversion, &sources, banks, count);
    return finish(conversion, &sources, before, ok);
}

static bool note_file_read(void *source, const char *path)
{
    return fb_source_watch(source, path);
}

bool fb_convert_files(Conversion *conversion, const FB_AnimationFile *files, int count)
{
    ProblemsMark before = fb_mark_problems(&conversion->findings->problems);
    Sources sources = { 0 };
    Loader loader = { &conversion->store->files, &conversion->findings->problems, note_file_read,
                      add_source(conversion, &sources) };
    Bank **banks = loader.watcher ? fb_allocate((size_t)count, sizeof *banks) : NULL;
    for (int i = 0; banks && i < count; i++) {
        fb_report_progress(conversion->progress, "reading file", i + 1, count);
        banks[i] = fb_load_bank(&loader, &files[i]);
    }
    const Bank *const *loaded = (const Bank *const *)banks;
    bool ok = banks && compile_inputs(conversion, &sources, loaded, count) &&
              merge_and_write(conversion, &sources, loaded, count);
    for (int i = 0; banks && i < count; i++)
        fb_destroy_bank(banks[i]);
    SDL_free((void *)banks);
    return finish(conversion, &sources, before, ok);
}
