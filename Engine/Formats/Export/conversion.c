#include "Formats/Export/conversion.h"

#include "Core/error.h"
#include "Formats/Export/bank_merging.h"
#include "Formats/Export/bank_writing.h"
#include "Formats/Export/output_guard.h"

static DrawingCost estimate_cost(const FlatBank *inputs, int count)
{
    DrawingCost cost = { .longestSide = 1 };
    for (const FlatBank *input = inputs; input < inputs + count; input++) {
        cost.keptPixels += input->source->pixelCount;
        for (int i = 0; i < input->source->animations.count; i++) {
            const FB_AnimationData *animation = &input->source->animations.items[i];
            for (int facing = 0; facing <= animation->variantCount; facing++) {
                const FB_AnimationData *pictures = facing ? &animation->variants[facing - 1] : animation;
                for (int j = 0; pictures->frames && j < pictures->frameCount; j++) {
                    SDL_Rect rect = pictures->frames[j].srcRect;
                    cost.longestSide = SDL_max(cost.longestSide, SDL_max(rect.w, rect.h));
                }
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

static bool merge_and_write(Conversion *conversion, FlatBank *inputs, int count)
{
    MemoryMark mark = fb_mark_memory();
    const char *output = conversion->output;
    if (!conversion->result && !(fb_check_not_an_input(conversion->store, output) && fb_check_destination(output)))
        return false;
    Bank *bank = fb_create_bank(output);
    if (!bank)
        return false;
    DrawingCost cost = estimate_cost(inputs, count);
    Relocation relocation = fb_begin_relocation(bank, conversion->store, &cost);
    relocation.leavesImages = conversion->result != NULL;
    bool ok = relocation.packed.bank && fb_merge_banks(&relocation, inputs, count, conversion->progress);
    fb_free_relocation(&relocation);

    ok = ok && check_result(conversion, bank) && fb_check_memory(mark);
    if (ok && conversion->result) {
        *conversion->result = bank;
        return true;
    }
    ok = ok && fb_write_bank_and_pages(conversion, bank);
    conversion->animationCount = ok ? (int)json_array_size(json_object_get(bank->json, "sequences")) : 0;
    conversion->pageCount = ok ? bank->pages.count : 0;
    FB_DestroyBank(bank);
    return ok;
}

/* The bank is loaded from the file, unless it is given. */
static bool compile_input(FlatBank *flat, const Bank *bank, const FB_AnimationFile *file, Bank **loaded)
{
    if (!bank) {
        Loader loader = { &flat->source->store->files, &flat->findings->problems, .source = flat->source };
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
    FlatBank *inputs = ARENA_NEW(&arena, FlatBank, count);
    Bank **loaded = ARENA_NEW(&arena, Bank *, count);
    bool ok = !arena.failed;
    for (int i = 0; !arena.failed && i < count; i++) {
        fb_report_progress(conversion->progress, "reading file", i + 1, count);
        inputs[i] = (FlatBank){ fb_create_source(conversion->store, (Palette){ 0 }), .findings = conversion->findings };
        if (!inputs[i].source ||
            !compile_input(&inputs[i], banks ? banks[i] : NULL, files ? &files[i] : NULL, &loaded[i]))
            ok = false;
    }
    ok = ok && merge_and_write(conversion, inputs, count);
    if (!ok && problems->errorCount == before.errorCount)
        fb_report_failure(problems, conversion->output, NULL);
    if (!ok)
        fb_blame_memory(problems, before, conversion->output);

    for (int i = 0; !arena.failed && i < count; i++) {
        fb_clear_flat_bank(&inputs[i]);
        fb_destroy_source(inputs[i].source);
        FB_DestroyBank(loaded[i]);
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
