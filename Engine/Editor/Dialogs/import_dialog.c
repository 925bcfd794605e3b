/* Asks whether to merge or link a file, and what to do about each name that the bank already has. */
#include "Core/paths.h"
#include "Editor/editor_state.h"
#include "Editor/field_widgets.h"

static const char *const CLASH_CHOICES[] = { "Keep both", "Replace mine", "Keep mine", NULL };

void fb_begin_import(Editor *editor, const char *path)
{
    ImportPlan *plan = &editor->dialogs.plan;
    fb_free_import_plan(plan);
    *plan = (ImportPlan){ 0 };
    if (fb_plan_import(editor->document, path, plan))
        editor->dialogs.open = DIALOG_IMPORT;
    else
        fb_show_failure(editor, "Cannot import");
}

void fb_browse_to_import(Editor *editor)
{
    fb_browse(editor, (BrowserTask){ "Import a file", "Choose", BROWSE_FILE_OR_FOLDER, NULL, fb_begin_import }, NULL);
}

static void show_clashes(ImportPlan *plan)
{
    enum { MOST_ROWS = 7 };
    fb_ui_gap();
    fb_ui_text(UI_WARNING, "The bank already has %d of these names. For all:", plan->clashes.count);
    for (int choice = 0; CLASH_CHOICES[choice]; choice++) {
        fb_ui_same_line();
        bool forAll = fb_ui_button(CLASH_CHOICES[choice], true);
        for (int i = 0; forAll && i < plan->clashes.count; i++)
            plan->clashes.items[i].choice = (ClashChoice)choice;
    }
    fb_ui_begin_panel("clashes", (SDL_FPoint){ 0, (float)SDL_min(plan->clashes.count, MOST_ROWS) * fb_ui_row_height() },
                      UI_PLAIN);
    if (fb_ui_begin_form("names", 1)) {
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
    if (!fb_apply_import(editor->document, plan, editor->dialogs.importMode)) {
        fb_show_failure(editor, "Cannot import");
        return;
    }
    editor->chosen.tab = TAB_SEQUENCES;
    fb_notify(editor, UI_GOOD, "Imported %s", plan->path);
}

void fb_show_import(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    ImportPlan *plan = &dialogs->plan;
    if (!fb_ui_begin_dialog("Import", (SDL_FPoint){ 640, 0 }))
        return;
    fb_ui_paragraph(UI_ACCENT, plan->path);
    fb_ui_text(UI_TEXT, "%s, with %d animation%s", plan->kind, plan->animationCount,
               plan->animationCount == 1 ? "" : "s");
    fb_ui_gap();
    dialogs->importMode = (ImportMode)fb_tab_buttons(FB_LIST("Merge", "Link"), (int)dialogs->importMode);
    fb_ui_paragraph(UI_FAINT, dialogs->importMode == IMPORT_MERGE
                                  ? "Copies its animations into this bank, where all about them can be edited."
                                  : "Leaves the file where it is, so that the bank follows the artist's changes.");
    if (plan->leavesGraphOut)
        fb_ui_paragraph(UI_WARNING, "Its state graph is left out, because this bank has one.");
    if (plan->clashes.count)
        show_clashes(plan);
    fb_ui_gap();
    if (fb_dialog_button(editor, "Import", true))
        import(editor);
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}
