/* Working out what an import would bring, so that it can be shown and asked about first. */
#include "Core/paths.h"
#include "Editor/Model/browsing.h"
#include "Editor/Model/importing.h"
#include "Formats/Export/conversion.h"
#include "Formats/Import/name_hints.h"
#include "Formats/Import/plain_frames.h"

typedef struct Reading {
    ImportPlan *plan;
    Loader loader;
    ARRAY(Bank *) banks;
    ARRAY(const char *) images;
} Reading;

static bool is_still_image(const char *path)
{
    return fb_has_image_extension(path) && !fb_has_extension(path, "gif");
}

bool fb_is_bare_art(const char *path)
{
    return is_still_image(path) || fb_path_info(path).kind == PATH_FOLDER;
}

bool fb_add_art(Names *paths, const char *path)
{
    BrowsedFolder folder = { 0 };
    bool isFolder = fb_path_info(path).kind == PATH_FOLDER;
    bool ok = !isFolder || fb_browse_folder(&folder, path, NULL);
    int before = paths->texts.count;
    bool hasImages = false;
    for (int i = 0; i < folder.entries.count; i++)
        hasImages |= folder.entries.items[i].isFolder || fb_has_image_extension(folder.entries.items[i].path);
    for (int i = 0; ok && !hasImages && i < folder.entries.count; i++)
        if (fb_has_any_extension(folder.entries.items[i].path, FB_LIST("aseprite", "ase")))
            ok = fb_add_name(paths, folder.entries.items[i].path);
    fb_free_browsed_folder(&folder);
    return ok && (paths->texts.count > before || fb_add_name(paths, path));
}

/* Takes the bank, which may be NULL. An animation that has no name gets its file's. */
static bool add_bank(Reading *reading, Bank *bank, const char *path)
{
    if (!bank || !ARRAY_PUSH(reading->banks, bank)) {
        FB_DestroyBank(bank);
        return false;
    }
    ImportPlan *plan = reading->plan;
    bool isAlone = fb_size_of(fb_list_json(bank->json, PART_SEQUENCE, 0)) == 1;
    plan->kind = reading->banks.count > 1 ? "set of files" : bank->kind;
    plan->namedAfterFile = bank->imported && isAlone && fb_index_of(bank->json, PART_SEQUENCE, "default") == 0;
    if (!plan->namedAfterFile)
        return true;
    const char *name = fb_keep_path(&plan->arena, fb_name_without_hint(fb_path_name(path)));
    return name && fb_rename_within(bank->json, PART_SEQUENCE, "default", fb_json_new_text(*name ? name : "default"));
}

static bool read_file(Reading *reading, const char *path)
{
    FB_AnimationFile file = reading->plan->options.file;
    file.path = path;
    if (!fb_is_bare_art(path))
        file = (FB_AnimationFile){ .path = path, .joinFacings = file.joinFacings };
    return add_bank(reading, fb_load_bank(&reading->loader, &file), path);
}

/* Together, so that strips settle each other's cells, and numbered frames are one animation. */
static bool read_images(Reading *reading)
{
    Arena *arena = &reading->plan->arena;
    FB_AnimationFile file = reading->plan->options.file;
    file.path = fb_keep_path(arena, fb_path_folder(reading->images.items[0]));
    Names names = { 0 };
    bool ok = file.path != NULL;
    for (int i = 0; ok && i < reading->images.count; i++) {
        const char *name = fb_keep_path(arena, fb_relative_path(file.path, reading->images.items[i]));
        ok = name && fb_add_name(&names, name);
    }
    ok = ok && add_bank(reading, fb_load_part_of_folder(&reading->loader, &file, &names), file.path);
    fb_free_names(&names);
    return ok;
}

static bool read_all(Reading *reading, const Document *document, const Names *paths)
{
    ImportPlan *plan = reading->plan;
    for (int i = 0; i < paths->texts.count; i++) {
        const char *path = fb_keep_path(&plan->arena, fb_absolute_path(paths->texts.items[i]));
        if (!path)
            return false;
        if (fb_is_same_file(path, document->bank.path))
            return FAIL("%s is the bank that is open", path);
        plan->path = plan->path ? plan->path : path;
        plan->isPictures |= fb_is_bare_art(path);
        if (is_still_image(path) ? !ARRAY_PUSH(reading->images, path) : !read_file(reading, path))
            return false;
    }
    if (reading->images.count == 1)
        return read_file(reading, reading->images.items[0]);
    return !reading->images.count || read_images(reading);
}

/* The pages are named by their pixels, so that one can never be taken for another, or be written over one. */
static bool take_named_pages(ImportPlan *plan, const Bank *merged)
{
    const char *stem = fb_keep_path(&plan->arena, fb_path_stem(plan->path));
    const json_t *sheets = fb_list_json(plan->result->bank.json, PART_SHEET, 0);
    for (int i = 0; stem && i < fb_size_of(sheets); i++) {
        SDL_Surface *page = fb_find_page(merged, fb_text_of(fb_item_of(sheets, i), "path"));
        if (!page)
            continue;
        uint64_t hash = fb_hash_bytes(page->pixels, fb_surface_bytes(page)) + (uint64_t)page->w;
        const char *name = fb_keep_path(&plan->arena, fb_format("%s.%08x.png", stem, (unsigned)fb_mix_key(hash)));
        json_t *path = name ? fb_json_new_text(name) : NULL;
        if (!fb_json_set(fb_item_of(sheets, i), "path", path) ||
            !fb_keep_page(plan->result, json_string_value(path), page))
            return false;
    }
    return stem != NULL;
}

/* Converted as if to stand in the document's place, its paths are right as they are. */
static bool make_result(const Reading *reading, const Document *document)
{
    ImportPlan *plan = reading->plan;
    Findings findings = { 0 };
    Bank *merged = NULL;
    Conversion conversion = { document->bank.path, document->store, &findings, .result = &merged };
    bool ok = fb_convert_banks(&conversion, (const Bank *const *)reading->banks.items, reading->banks.count);
    fb_copy_problems(&plan->problems, &findings.problems);
    fb_free_findings(&findings);
    if (ok && plan->options.cleansNames && plan->options.mode == IMPORT_MERGE)
        ok = fb_clean_names(merged->json);
    if (ok) {
        plan->result = fb_create_document(json_deep_copy(merged->json), document->bank.path,
                                          (DocumentOptions){ .assetRoot = document->store->files.root });
        ok = plan->result && take_named_pages(plan, merged);
    }
    FB_DestroyBank(merged);
    return ok;
}

static bool find_clashes(ImportPlan *plan, const Document *document)
{
    Part graph = { .kind = PART_GRAPH };
    plan->leavesGraphOut = fb_has_part(plan->result, graph) && fb_has_part(document, graph);
    for (Part part = { .kind = PART_SEQUENCE }; fb_has_part(plan->result, part); part.index++) {
        const char *name = fb_part_name(plan->result, part);
        if (fb_is_name_taken(document, document->bank.json, PART_SEQUENCE, name) &&
            !ARRAY_PUSH(plan->clashes, (NameClash){ name, CLASH_KEEP_BOTH }))
            return false;
    }
    return true;
}

bool fb_plan_import(Document *document, const Names *paths, ImportOptions options, ImportPlan *plan)
{
    *plan = (ImportPlan){ .options = options };
    MemoryMark mark = fb_mark_memory();
    Loader loader = { &(Files){ .root = "" }, &plan->problems, .wording = fb_word_for_import_dialog };
    Reading reading = { plan, loader, .banks = { 0 } };
    bool ok = paths->texts.count == 1 || options.mode == IMPORT_MERGE || FAIL("files are linked one at a time");
    ok = ok && read_all(&reading, document, paths) && make_result(&reading, document);
    ok = ok && find_clashes(plan, document) && fb_check_memory(mark);
    for (int i = 0; i < reading.banks.count; i++)
        FB_DestroyBank(reading.banks.items[i]);
    ARRAY_FREE(reading.banks);
    ARRAY_FREE(reading.images);
    if (!ok && !plan->problems.errorCount)
        fb_report_failure(&plan->problems, plan->path ? plan->path : "", NULL);
    fb_drop_repeated_problems(&plan->problems);
    if (!ok) {
        fb_close_document(plan->result);
        plan->result = NULL;
        plan->clashes.count = 0;
    }
    return fb_has_no_errors(&plan->problems) && ok;
}

void fb_free_import_plan(ImportPlan *plan)
{
    fb_close_document(plan->result);
    fb_free_problems(&plan->problems);
    ARRAY_FREE(plan->clashes);
    fb_free_arena(&plan->arena);
    *plan = (ImportPlan){ 0 };
}
