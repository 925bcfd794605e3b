/* Import: a plan first, so that the user can be asked about clashing names, and then a merge or a link. */
#include "Core/paths.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/exchange.h"
#include "Editor/Model/json_values.h"
#include "Formats/Export/conversion.h"

static bool list_names(const Document *document, ImportPlan *plan, const Names *names)
{
    char *stem = fb_path_stem(plan->path);
    json_t *fileName = stem ? fb_json_new_text(stem) : NULL;
    bool ok = fileName != NULL;
    for (int i = 0; ok && i < names->texts.count; i++) {
        const char *name =
            fb_arena_string(&plan->arena, plan->namedAfterFile ? json_string_value(fileName) : names->texts.items[i]);
        ok = name && ARRAY_PUSH(plan->names, name) &&
             (!fb_is_name_taken(document, document->bank.json, PART_SEQUENCE, name) ||
              ARRAY_PUSH(plan->clashes, (NameClash){ name, CLASH_KEEP_BOTH }));
    }
    plan->animationCount = plan->names.count;
    json_decref(fileName);
    SDL_free(stem);
    return ok;
}

static bool study(Document *document, ImportPlan *plan, const Bank *bank)
{
    Findings findings = { 0 };
    Source *source = fb_create_source(document->store, (Palette){ 0 });
    if (source)
        fb_compile_bank(source, bank, &findings);
    plan->kind = bank->kind;
    plan->namedAfterFile =
        bank->imported && findings.animations.texts.count == 1 && fb_find_name(&findings.animations, "default");
    plan->leavesGraphOut = source && source->graph && fb_has_part(document, (Part){ .kind = PART_GRAPH });
    bool ok = source && fb_has_no_errors(&findings.problems) && list_names(document, plan, &findings.animations);
    fb_destroy_source(source);
    fb_free_findings(&findings);
    return ok;
}

bool fb_plan_import(Document *document, const char *path, ImportPlan *plan)
{
    *plan = (ImportPlan){ 0 };
    plan->path = fb_keep_path(&plan->arena, fb_absolute_path(path));
    if (plan->path && fb_is_same_file(plan->path, document->bank.path))
        return FAIL("%s is the bank that is open", path);
    Bank *bank = plan->path ? FB_LoadBank(plan->path) : NULL;
    bool ok = bank && study(document, plan, bank);
    FB_DestroyBank(bank);
    return ok;
}

void fb_free_import_plan(ImportPlan *plan)
{
    ARRAY_FREE(plan->clashes);
    ARRAY_FREE(plan->names);
    fb_free_arena(&plan->arena);
    *plan = (ImportPlan){ 0 };
}

/* Takes the new name. */
static bool rename_within(json_t *root, PartKind kind, const char *name, json_t *newName)
{
    json_t *part = fb_part_json(root, (Part){ kind, fb_index_of(root, kind, name), 0 });
    bool ok = newName && (!part || (fb_rename_references(root, kind, name, json_string_value(newName)) &&
                                    fb_json_set(part, fb_name_key(kind), json_incref(newName))));
    json_decref(newName);
    return ok;
}

static bool check_not_linked(const Document *document, const char *path)
{
    Problem inFile = { .file = path };
    return fb_part_of_problem(document, &inFile).kind != PART_IMPORT || FAIL("%s is linked already", path);
}

/* The bank's own sequence wins over a linked animation, and an amendment of that name takes it up. */
static bool make_way_for_link(Edit *edit, const json_t *incoming, NameClash clash)
{
    if (fb_is_imported(edit->document, clash.name))
        return FAIL("another linked file has an animation \"%s\" too: merge this one instead", clash.name);
    int index = fb_index_of(edit->root, PART_SEQUENCE, clash.name);
    json_t *sequences = fb_list_json(edit->root, PART_SEQUENCE, 0);
    if (clash.choice == CLASH_SKIP || fb_is_amendment(fb_item_of(sequences, index)))
        return true;
    if (clash.choice == CLASH_KEEP_BOTH)
        return rename_within(edit->root, PART_SEQUENCE, clash.name,
                             fb_free_name(edit->document, incoming, PART_SEQUENCE, clash.name));
    json_array_remove(sequences, (size_t)index);
    return true;
}

static bool link_file(Edit *edit, const ImportPlan *plan)
{
    json_t *incoming = json_object();
    bool ok = check_not_linked(edit->document, plan->path);
    for (int i = 0; ok && i < plan->names.count; i++)
        ok = fb_json_append_to(incoming, "sequences", json_pack("{s:s}", "name", plan->names.items[i]));
    for (int i = 0; ok && i < plan->clashes.count; i++)
        ok = make_way_for_link(edit, incoming, plan->clashes.items[i]);
    json_decref(incoming);

    json_t *imports = ok ? fb_edit_list(edit, PART_IMPORT, 0) : NULL;
    json_t *path = imports ? fb_path_from_document(edit->document, plan->path) : NULL;
    return path && fb_json_append(imports, plan->namedAfterFile
                                               ? json_pack("{s:o, s:s}", "path", path, "name", plan->names.items[0])
                                               : path);
}

/* Converted beside the document, its paths and pages are right as they are, and only its JSON is not wanted. */
static Bank *convert_beside(Document *document, const char *path)
{
    Arena paths = { 0 };
    const char *folder = fb_keep_path(&paths, fb_path_folder(document->bank.path));
    const char *stem = fb_keep_path(&paths, fb_path_stem(path));
    const char *name = stem ? fb_keep_path(&paths, fb_format("%s.imported", stem)) : NULL;
    const char *output = folder && name ? fb_keep_path(&paths, fb_free_bank_path(folder, name)) : NULL;
    Findings findings = { 0 };
    Conversion conversion = { .output = output, .store = document->store, .findings = &findings };
    Bank *bank = NULL;
    if (output && fb_convert_files(&conversion, &(FB_AnimationFile){ .path = path }, 1)) {
        bank = FB_LoadBank(output);
        fb_try_remove_path(output);
    }
    fb_has_no_errors(&findings.problems);
    fb_free_findings(&findings);
    fb_free_arena(&paths);
    return bank;
}

static bool settle_clash(const Edit *edit, json_t *incoming, NameClash clash)
{
    if (clash.choice == CLASH_SKIP)
        json_array_remove(fb_list_json(incoming, PART_SEQUENCE, 0),
                          (size_t)fb_index_of(incoming, PART_SEQUENCE, clash.name));
    return clash.choice != CLASH_KEEP_BOTH ||
           rename_within(incoming, PART_SEQUENCE, clash.name,
                         fb_free_name(edit->document, incoming, PART_SEQUENCE, clash.name));
}

/* One that only skipped sequences use is left out, and one that the document has already is not added again. */
static bool take_sheet(Edit *edit, json_t *incoming, json_t *sheet, bool skippedAny)
{
    const char *id = fb_text_of(sheet, "id");
    const json_t *namesake = fb_part_json(edit->root, (Part){ PART_SHEET, fb_index_of(edit->root, PART_SHEET, id), 0 });
    if (json_equal(sheet, namesake) || (skippedAny && !fb_count_users(incoming, id)))
        return true;
    if (namesake && !rename_within(incoming, PART_SHEET, id, fb_free_name(edit->document, incoming, PART_SHEET, id)))
        return false;
    json_t *sheets = fb_edit_list(edit, PART_SHEET, 0);
    return sheets && fb_json_append(sheets, json_incref(sheet));
}

static bool take_sequence(Edit *edit, json_t *sequence)
{
    json_t *sequences = fb_edit_list(edit, PART_SEQUENCE, 0);
    int replaced = fb_index_of(edit->root, PART_SEQUENCE, fb_text_of(sequence, "name"));
    return sequences && (replaced >= 0 ? fb_set_item(sequences, replaced, json_incref(sequence))
                                       : fb_json_append(sequences, json_incref(sequence)));
}

static bool take_if_lacking(json_t *root, const json_t *incoming, const char *key)
{
    const json_t *own = fb_value_of(root, key);
    json_t *value = fb_value_of(incoming, key);
    return !value || (own && !fb_same_text(json_string_value(own), "")) || fb_json_set(root, key, json_incref(value));
}

static bool merge(Edit *edit, const ImportPlan *plan, json_t *incoming)
{
    const json_t *sheets = fb_list_json(incoming, PART_SHEET, 0);
    const json_t *sequences = fb_list_json(incoming, PART_SEQUENCE, 0);
    bool ok =
        !plan->namedAfterFile || rename_within(incoming, PART_SEQUENCE, "default", json_string(plan->names.items[0]));
    for (int i = 0; ok && i < plan->clashes.count; i++)
        ok = settle_clash(edit, incoming, plan->clashes.items[i]);
    for (int i = 0; ok && i < fb_size_of(sheets); i++)
        ok = take_sheet(edit, incoming, fb_item_of(sheets, i), fb_size_of(sequences) < plan->animationCount);
    for (int i = 0; ok && i < fb_size_of(sequences); i++)
        ok = take_sequence(edit, fb_item_of(sequences, i));
    return ok && take_if_lacking(edit->root, incoming, "defaultAnimation") &&
           (plan->leavesGraphOut || take_if_lacking(edit->root, incoming, "graph"));
}

bool fb_apply_import(Document *document, const ImportPlan *plan, ImportMode mode)
{
    Edit edit = fb_begin_edit(document, "Import");
    if (mode == IMPORT_LINK)
        return fb_finish_edit(&edit, fb_edit_everything(&edit) && link_file(&edit, plan));
    Bank *incoming = edit.root ? convert_beside(document, plan->path) : NULL;
    bool ok = incoming && merge(&edit, plan, incoming->json);
    FB_DestroyBank(incoming);
    return fb_finish_edit(&edit, ok);
}
