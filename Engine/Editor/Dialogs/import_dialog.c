/* Shows what an import would bring, moving, with its warnings, and asks how to take it. */
#include "Core/paths.h"
#include "Editor/field_widgets.h"
#include "Image/pixels.h"

static const char *const CLASH_CHOICES[] = { "Keep both", "Replace mine", "Keep mine", NULL };

static void plan_again(Editor *editor, ImportOptions options)
{
    Dialogs *dialogs = &editor->dialogs;
    fb_free_import_plan(&dialogs->plan);
    dialogs->importScroll = 0;
    fb_plan_import(editor->document, &dialogs->importPaths, options, &dialogs->plan);
}

void fb_begin_import(Editor *editor, const Names *paths)
{
    Dialogs *dialogs = &editor->dialogs;
    bool isBare = paths->texts.count > 1;
    fb_free_names(&dialogs->importPaths);
    dialogs->importPaths = (Names){ 0 };
    for (int i = 0; i < paths->texts.count; i++) {
        isBare |= fb_is_bare_art(paths->texts.items[i]);
        if (!fb_attempt(editor, fb_add_art(&dialogs->importPaths, paths->texts.items[i])))
            return;
    }
    plan_again(editor, (ImportOptions){ .file.joinFacings = isBare, .cleansNames = isBare });
    if (dialogs->plan.result)
        dialogs->open = DIALOG_IMPORT;
    else
        fb_show_failure(editor, "Cannot import");
}

void fb_browse_to_import(Editor *editor)
{
    fb_browse(editor, (BrowserTask){ "Import", "Choose", BROWSE_ART, NULL, NULL }, NULL);
}

static void show_problems(const Problems *problems, float height)
{
    fb_ui_begin_panel("problems", (SDL_FPoint){ 0, height }, UI_PLAIN);
    for (const Problem *problem = problems->list.items; problem < problems->list.items + problems->list.count;
         problem++) {
        char text[ERROR_CAPACITY];
        SDL_snprintf(text, sizeof text, "%s: %s", fb_path_name(problem->file), problem->message);
        fb_ui_note(problem->severity == SEVERITY_ERROR ? "error" : "warning", text, fb_ui_room());
        fb_ui_paragraph(problem->severity == SEVERITY_ERROR ? UI_ERROR : UI_WARNING, text);
    }
    fb_ui_end_panel();
}

/* "32x48", "32", or nothing for a guess. */
static bool read_cell_size(const char *text, SDL_Point *size)
{
    char *end = NULL;
    long width = SDL_strtol(text, &end, 10);
    while (*end == ' ' || *end == 'x' || *end == 'X' || *end == ',')
        end++;
    long height = *end ? SDL_strtol(end, &end, 10) : width;
    if (*text && (*end || SDL_min(width, height) < 1 || SDL_max(width, height) > MAX_IMAGE_SIDE))
        return FAIL("A cell size is a width and a height, such as 32x48.");
    *size = (SDL_Point){ (int)width, (int)height };
    return true;
}

static bool show_cutting(Editor *editor, FB_AnimationFile *file)
{
    char size[32] = "";
    if (file->frameSize.x)
        SDL_snprintf(size, sizeof size, "%dx%d", file->frameSize.x, file->frameSize.y);
    int cut = (int)file->cut;
    bool keyed = file->colorKey != 0;
    fb_ui_next_width(170);
    bool changed = fb_choice_field("##Cut", &cut, FB_LIST("Cut into cells", CUT_INTO_PICTURES_LABEL, NO_CUT_LABEL));
    fb_ui_beside();
    fb_ui_label("Cell size");
    fb_ui_next_width(84);
    fb_ui_begin_disabled(cut != FB_CUT_GRID);
    const char *typed = fb_ui_text_field("##Cell size", size, "detected");
    fb_ui_end_disabled();
    changed |= typed && fb_attempt(editor, read_cell_size(typed, &file->frameSize));
    fb_ui_beside();
    changed |= fb_ui_checkbox("Remove background", &keyed);
    fb_ui_tooltip("The colour of each image's top-left pixel becomes transparent.");
    fb_ui_beside();
    file->cut = (FB_Cut)cut;
    file->frameSize = cut == FB_CUT_GRID ? file->frameSize : (SDL_Point){ 0, 0 };
    file->colorKey = keyed ? FB_COLOR_KEY_CORNER : 0;
    return changed;
}

static void show_options(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    ImportOptions options = dialogs->plan.options;
    bool changed = dialogs->plan.isPictures && show_cutting(editor, &options.file);
    changed |= fb_ui_checkbox("Join facings", &options.file.joinFacings);
    fb_ui_tooltip("walk_left and walk_up become facings of walk.");
    if (options.mode == IMPORT_MERGE) {
        fb_ui_beside();
        changed |= fb_ui_checkbox("Clean names", &options.cleansNames);
        fb_ui_tooltip("Lower case, without the words that they all share.");
    }
    if (dialogs->importPaths.texts.count == 1) {
        options.mode = (ImportMode)fb_tab_buttons(FB_LIST("Merge", "Link"), (int)options.mode);
        fb_ui_beside();
    }
    fb_ui_text(UI_FAINT, options.mode == IMPORT_MERGE
                             ? "The animations are copied into this bank, where all about them can be edited."
                             : "The bank follows the artist's changes, and adds its own timing, boxes and events.");
    if (changed || options.mode != dialogs->plan.options.mode)
        plan_again(editor, options);
}

static void show_clashes(ImportPlan *plan)
{
    fb_ui_text(UI_WARNING, "The bank already has %d of these names. For all:", plan->clashes.count);
    for (int choice = 0; CLASH_CHOICES[choice]; choice++) {
        fb_ui_same_line();
        bool forAll = fb_ui_button(CLASH_CHOICES[choice], true);
        for (int i = 0; forAll && i < plan->clashes.count; i++)
            plan->clashes.items[i].choice = (ClashChoice)choice;
    }
    fb_ui_begin_panel("clashes", (SDL_FPoint){ 0, 2 * fb_ui_row_height() }, UI_PLAIN);
    if (fb_ui_begin_form("names", 3)) {
        for (NameClash *clash = plan->clashes.items; clash < plan->clashes.items + plan->clashes.count; clash++) {
            int choice = (int)clash->choice;
            fb_choice_field(clash->name, &choice, CLASH_CHOICES);
            clash->choice = (ClashChoice)choice;
        }
        fb_ui_end_form();
    }
    fb_ui_end_panel();
}

static void import(Editor *editor)
{
    const ImportPlan *plan = &editor->dialogs.plan;
    int count = fb_count_parts(plan->result, PART_SEQUENCE, 0);
    int first = fb_count_parts(editor->document, PART_SEQUENCE, 0);
    int warnings = plan->problems.warningCount;
    if (!fb_apply_import(editor->document, plan)) {
        fb_show_failure(editor, "Cannot import");
        return;
    }
    editor->chosen.tab = TAB_SEQUENCES;
    fb_choose_animation(editor, first);
    if (warnings)
        fb_notify(editor, UI_WARNING, "Imported, with %d warning%s.", warnings, warnings == 1 ? "" : "s");
    else
        fb_notify(editor, UI_GOOD, "Imported %d animation%s.", count, count == 1 ? "" : "s");
}

static void show_summary(const Dialogs *dialogs)
{
    const ImportPlan *plan = &dialogs->plan;
    int count = plan->result ? fb_count_parts(plan->result, PART_SEQUENCE, 0) : 0;
    int others = dialogs->importPaths.texts.count - 1;
    fb_ui_text(UI_TEXT, "%d animation%s from", count, count == 1 ? "" : "s");
    fb_ui_same_line();
    if (others)
        fb_ui_text(UI_ACCENT, "%d files", others + 1);
    else
        fb_ui_text(UI_ACCENT, "%s (%s)", fb_path_name(plan->path ? plan->path : ""), plan->kind ? plan->kind : "?");
    if (plan->leavesGraphOut) {
        fb_ui_beside();
        fb_ui_text(UI_WARNING, "Its state graph is left out, because this bank has one.");
    }
}

void fb_show_import(Editor *editor)
{
    ImportPlan *plan = &editor->dialogs.plan;
    if (!fb_ui_begin_dialog("Import animations", (SDL_FPoint){ 1000, 660 }))
        return;
    show_summary(&editor->dialogs);
    show_options(editor);
    float row = fb_ui_row_height();
    float problemsHeight = (float)SDL_min(plan->problems.list.count, 2) * 1.5F * row;
    fb_show_import_cards(editor, -(problemsHeight + row + 6 + (plan->clashes.count ? 3 * row + 6 : 0)));
    if (plan->problems.list.count)
        show_problems(&plan->problems, problemsHeight);
    if (plan->clashes.count)
        show_clashes(plan);
    if (plan->result && fb_dialog_button(editor, "Import", true))
        import(editor);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
    if (editor->dialogs.open != DIALOG_IMPORT)
        fb_free_import_plan(plan);
}
