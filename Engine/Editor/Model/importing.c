/* Carrying out the plan of an import: a merge or a link. */
#include "Editor/Model/importing.h"
#include "Core/paths.h"
#include "Formats/Import/file_options.h"
#include "Image/color_key.h"

bool fb_rename_within(json_t *root, PartKind kind, const char *name, json_t *newName)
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
        return fb_rename_within(edit->root, PART_SEQUENCE, clash.name,
                                fb_free_name(edit->document, incoming, PART_SEQUENCE, clash.name));
    json_array_remove(sequences, (size_t)index);
    return true;
}

/* The path alone, unless there are options. */
static json_t *new_link(const Document *document, const ImportPlan *plan)
{
    const FB_AnimationFile *file = &plan->options.file;
    json_t *path = fb_path_from_document(document, plan->path);
    json_t *link = path ? json_pack("{s:O}", "path", path) : NULL;
    bool ok = link != NULL;
    if (ok && plan->namedAfterFile)
        ok = fb_json_set(link, "name", json_string(fb_part_name(plan->result, (Part){ .kind = PART_SEQUENCE })));
    if (ok && file->frameSize.x)
        ok = fb_json_set(link, "frameSize", fb_json_new_size(file->frameSize.x, file->frameSize.y));
    if (ok && file->cut != FB_CUT_GRID)
        ok = fb_json_set(link, "cut", json_string(fb_cut_words[file->cut]));
    if (ok && file->colorKey)
        ok = fb_json_set(link, "colorKey", json_string(fb_color_key_text(file->colorKey).text));
    if (ok && file->joinFacings)
        ok = fb_json_set(link, "joinFacings", json_true());
    json_t *entry = ok ? json_incref(json_object_size(link) == 1 ? path : link) : NULL;
    json_decref(path);
    json_decref(link);
    return entry;
}

static bool link_file(Edit *edit, const ImportPlan *plan)
{
    bool ok = fb_edit_everything(edit) && check_not_linked(edit->document, plan->path);
    for (int i = 0; ok && i < plan->clashes.count; i++)
        ok = make_way_for_link(edit, plan->result->bank.json, plan->clashes.items[i]);
    json_t *imports = ok ? fb_edit_list(edit, PART_IMPORT, 0) : NULL;
    return imports && fb_json_append(imports, new_link(edit->document, plan));
}

static bool settle_clash(const Edit *edit, json_t *incoming, NameClash clash)
{
    if (clash.choice == CLASH_SKIP)
        json_array_remove(fb_list_json(incoming, PART_SEQUENCE, 0),
                          (size_t)fb_index_of(incoming, PART_SEQUENCE, clash.name));
    return clash.choice != CLASH_KEEP_BOTH ||
           fb_rename_within(incoming, PART_SEQUENCE, clash.name,
                            fb_free_name(edit->document, incoming, PART_SEQUENCE, clash.name));
}

/* One that only skipped sequences use is left out, and one that the document has already is not added again. */
static bool take_sheet(Edit *edit, json_t *incoming, json_t *sheet, bool skippedAny)
{
    const char *id = fb_text_of(sheet, "id");
    const json_t *namesake = fb_part_json(edit->root, (Part){ PART_SHEET, fb_index_of(edit->root, PART_SHEET, id), 0 });
    if (json_equal(sheet, namesake) || (skippedAny && !fb_count_users(incoming, id)))
        return true;
    if (namesake && !fb_rename_within(incoming, PART_SHEET, id, fb_free_name(edit->document, incoming, PART_SHEET, id)))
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
    int count = fb_size_of(sequences);
    bool ok = fb_take_pages(edit->document, &plan->result->bank);
    for (int i = 0; ok && i < plan->clashes.count; i++)
        ok = settle_clash(edit, incoming, plan->clashes.items[i]);
    for (int i = 0; ok && i < fb_size_of(sheets); i++)
        ok = take_sheet(edit, incoming, fb_item_of(sheets, i), fb_size_of(sequences) < count);
    for (int i = 0; ok && i < fb_size_of(sequences); i++)
        ok = take_sequence(edit, fb_item_of(sequences, i));
    return ok && take_if_lacking(edit->root, incoming, "defaultAnimation") &&
           (plan->leavesGraphOut || take_if_lacking(edit->root, incoming, "graph"));
}

bool fb_apply_import(Document *document, const ImportPlan *plan)
{
    if (!plan->result)
        return fb_has_no_errors(&plan->problems) && FAIL("there is nothing to import");
    Edit edit = fb_begin_edit(document, "Import");
    if (plan->options.mode == IMPORT_LINK)
        return fb_finish_edit(&edit, link_file(&edit, plan));
    json_t *incoming = json_deep_copy(plan->result->bank.json);
    bool ok = (incoming || OUT_OF_MEMORY()) && merge(&edit, plan, incoming);
    json_decref(incoming);
    return fb_finish_edit(&edit, ok);
}
