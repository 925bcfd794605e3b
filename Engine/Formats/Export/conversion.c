#include "Formats/Export/conversion.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Export/bank_merging.h"
#include "Formats/Export/bank_writing.h"
#include "Formats/Export/output_guard.h"
#include "Formats/file_source.h"

/* An element for each input. The sources know which files were read. */
typedef struct Inputs {
    int count;
    Source **sources;
    FlatBank *flatBanks;
} Inputs;

static DrawingCost estimate_cost(const Inputs *inputs)
{
    DrawingCost cost = { .longestSide = 1 };
    for (int i = 0; i < inputs->count; i++) {
        cost.keptPixels += inputs->sources[i]->pixelCount;
        for (int j = 0; j < inputs->sources[i]->animations.count; j++) {
            const FB_AnimationData *animation = &inputs->sources[i]->animations.items[j];
            for (int facing = 0; facing <= animation->variantCount; facing++) {
                const FB_AnimationData *pictures = facing ? &animation->variants[facing - 1] : animation;
                for (const FB_FrameData *at = pictures->frames; at && at < pictures->frames + pictures->frameCount;
                     at++)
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
            fb_copy_problem(&conversion->findings->problems, problem);
    }
    bool ok = compiles && fb_has_no_errors(&findings.problems);
    fb_destroy_source(source);
    fb_free_findings(&findings);
    return ok;
}

static bool may_write(const Inputs *inputs, const char *path)
{
    return path && fb_check_not_an_input(inputs->sources, inputs->count, path) && fb_check_destination(path);
}

static bool write_result(const Conversion *conversion, const Inputs *inputs, const Bank *bank)
{
    bool ok = true;
    for (int page = 0; ok && page < bank->pages.count; page++) {
        char *path = fb_path_beside_bank(bank, bank->pageNames.texts.items[page]);
        ok = may_write(inputs, path);
        SDL_free(path);
    }
    return ok && fb_write_bank_and_pages(bank, conversion->progress, &conversion->findings->problems);
}

static bool merge_and_write(Conversion *conversion, const Inputs *inputs)
{
    MemoryMark mark = fb_mark_memory();
    Bank *bank = may_write(inputs, conversion->output) ? fb_create_bank(conversion->output) : NULL;
    if (!bank)
        return false;
    DrawingCost cost = estimate_cost(inputs);
    Relocation relocation = fb_begin_relocation(bank, conversion->store, &cost);
    bool ok = fb_merge_banks(&relocation, inputs->flatBanks, inputs->count, conversion->progress);
    fb_free_relocation(&relocation);

    ok = ok && check_result(conversion, bank) && fb_check_memory(mark) && write_result(conversion, inputs, bank);
    conversion->animationCount = ok ? (int)json_array_size(json_object_get(bank->json, "sequences")) : 0;
    conversion->pageCount = ok ? bank->pages.count : 0;
    fb_destroy_bank(bank);
    return ok;
}

/* The bank is loaded from the file, unless it is given. */
static bool compile_input(FlatBank *flat, const Bank *bank, const FB_AnimationFile *file, Bank **loaded)
{
    if (!bank) {
        Loader loader = fb_loader_for(flat->source, &flat->findings->problems);
        bank = *loaded = fb_load_bank(&loader, file);
    }
    return bank && fb_source_watch(flat->source, bank->path) && fb_flatten_and_compile(flat, bank);
}

/* Every input is compiled, even after one has failed, so that all their problems are listed in one go. */
static bool convert(Conversion *conversion, const Bank *const *banks, const FB_AnimationFile *files, int count)
{
    Problems *problems = &conversion->findings->problems;
    ProblemsMark before = fb_mark_problems(problems);
    Arena arena = { 0 };
    Inputs inputs = { count, ARENA_NEW(&arena, Source *, count), ARENA_NEW(&arena, FlatBank, count) };
    Bank **loaded = ARENA_NEW(&arena, Bank *, count);
    bool ok = !arena.failed;
    for (int i = 0; !arena.failed && i < count; i++) {
        fb_report_progress(conversion->progress, "reading file", i + 1, count);
        inputs.sources[i] = fb_create_source(conversion->store, (Palette){ 0 });
        inputs.flatBanks[i] = (FlatBank){ inputs.sources[i], .findings = conversion->findings };
        if (!inputs.sources[i] ||
            !compile_input(&inputs.flatBanks[i], banks ? banks[i] : NULL, files ? &files[i] : NULL, &loaded[i]))
            ok = false;
    }
    ok = ok && merge_and_write(conversion, &inputs);
    if (!ok && problems->errorCount == before.errorCount)
        fb_report_failure(problems, conversion->output, NULL);
    if (!ok)
        fb_blame_memory(problems, before, conversion->output);

    for (int i = 0; !arena.failed && i < count; i++) {
        fb_clear_flat_bank(&inputs.flatBanks[i]);
        fb_destroy_source(inputs.sources[i]);
        fb_destroy_bank(loaded[i]);
    }
    fb_free_arena(&arena);
    return ok;
}

bool fb_convert_banks(Conversion *conversion, const Bank *const *banks, int count)
{
    return convert(conversion, banks, NULL, count);
}

bool fb_convert_files(Conversion *conversion, const FB_AnimationFile *files, int count)
{
    return convert(conversion, NULL, files, count);
}
