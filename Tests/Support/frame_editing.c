#include "Support/frame_editing.h"

#include "Editor/Model/new_sequences.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"

bool detect_sheet(Document *document, int sheet, FB_Cut kind)
{
    SheetCut cut;
    bool ok = fb_detect_sheet(document, sheet, kind, &cut);
    fb_free_sheet_cut(&cut);
    return ok;
}

static void free_plan(void *plan)
{
    fb_free_import_plan(plan);
    SDL_free(plan);
}

static bool plan_import(Document *document, const char *const *paths, ImportOptions options, ImportPlan *plan)
{
    Names names = { 0 };
    bool ok = true;
    for (; ok && *paths; paths++)
        ok = fb_add_name(&names, *paths);
    ok = ok && fb_plan_import(document, &names, options, plan);
    fb_free_names(&names);
    return ok;
}

ImportPlan *planned_import(Document *document, const char *const *paths, ImportOptions options)
{
    ImportPlan *plan = NEW(ImportPlan);
    defer(free_plan, plan);
    assert_ok(plan_import(document, paths, options, plan));
    return plan;
}

bool import_file(Document *document, const char *path, ImportMode mode, ClashChoice choice)
{
    ImportPlan plan = { 0 };
    bool ok = plan_import(document, FB_LIST(path), (ImportOptions){ .mode = mode }, &plan);
    for (int i = 0; i < plan.clashes.count; i++)
        plan.clashes.items[i].choice = choice;
    ok = ok && fb_apply_import(document, &plan);
    fb_free_import_plan(&plan);
    return ok;
}

static bool copy_and_paste(Document *document, ChosenFrames choice, int sequence, int frame, bool onlyMarks)
{
    json_t *copied = fb_copy_of_frames(document, choice);
    bool ok = onlyMarks ? fb_paste_marks(document, sequence, frame, copied)
                        : fb_paste_frames(document, sequence, frame, copied);
    json_decref(copied);
    return ok;
}

bool edit_frames_at_random(Document *document, uint64_t *seed)
{
    int sequence = random_below(seed, 3);
    int sheet = random_below(seed, 2);
    int n = random_below(seed, 5);
    const int numbers[] = { random_below(seed, 2), 2, 3 };
    ChosenFrames choice = { sequence, numbers, random_below(seed, 4) };
    SheetFrames frames = { sheet, numbers, choice.count };
    switch (random_below(seed, 17)) {
    case 0:
        return fb_move_frames(document, choice, n);
    case 1:
        return fb_duplicate_frames(document, choice);
    case 2:
        return fb_reverse_frames(document, choice);
    case 3:
        return fb_delete_frames(document, choice);
    case 4:
        return fb_set_duration_of_frames(document, choice, n * 0.05);
    case 5:
        return copy_and_paste(document, choice, sheet, n, random_below(seed, 2));
    case 6:
        return fb_insert_frames(document, sequence, n, frames);
    case 7:
        return fb_insert_image(document, sequence, n, scratch_path("sheet.png"));
    case 8:
        return fb_replace_frames(document, sequence, frames);
    case 9:
        return fb_stand_on_feet(document, sequence);
    case 10:
        return fb_make_sequence(document, "c", frames,
                                (FacingLines){ (FB_Facing[]){ FB_FACING_UP, FB_FACING_LEFT }, n % 3, n % 2 }) >= 0;
    case 11:
        return fb_join_sequences(document, "d", &(FacingNames){ { NULL, "a", n % 2 ? "a" : "b" } }) >= 0;
    case 12:
        return detect_sheet(document, sheet, n % 2 ? FB_CUT_GRID : FB_CUT_PICTURES);
    case 13:
        return fb_set_sheet_picture(document, sheet, n % 2, (SDL_Rect){ n, 0, 4, n });
    case 14:
        return fb_remove_sheet_picture(document, sheet, n);
    case 15:
        return fb_set_sheet_color_key(document, sheet, (uint32_t)n);
    default:
        return import_file(document, scratch_path("sheet.png"), (ImportMode)(n % 2), (ClashChoice)(n % 3));
    }
}
