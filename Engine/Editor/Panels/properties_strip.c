/* The bottom strip: the bank's own fields, and its problems. */
#include "Core/paths.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/field_widgets.h"

static void show_fields(Editor *editor)
{
    const Part bank = { PART_BANK, 0, 0 };
    const Part metadata = { PART_METADATA, 0, 0 };
    if (!fb_ui_begin_form("bank", 2))
        return;
    fb_edit_text(editor, (Field){ bank, "bankId", "Id##bank" }, NULL);
    fb_edit_text(editor, (Field){ metadata, "name", "Name##bank" }, NULL);
    fb_edit_text(editor, (Field){ metadata, "author", "Author" }, NULL);
    fb_edit_text(editor, (Field){ metadata, "description", "Description" }, NULL);
    fb_edit_text(editor, (Field){ metadata, "version", "Version" }, NULL);
    fb_edit_entries(editor, (Field){ metadata, "tags", "Tags" }, "with commas between");
    fb_ui_end_form();
}

/* A place such as states[37] says little to someone who knows it by its name. */
static const char *owner_of(const Document *document, const PlacedProblem *placed)
{
    Part part = placed->part;
    if (part.kind == PART_IMPORT)
        return fb_path_name(placed->problem.file);
    return placed->problem.place.animation ? "" : fb_part_name(document, part);
}

static UiClick show_problem(const Document *document, int index, const PlacedProblem *placed)
{
    const Problem *problem = &placed->problem;
    const char *owner = owner_of(document, placed);
    PlaceText place = fb_place_text(&problem->place);
    char text[ERROR_CAPACITY];
    SDL_snprintf(text, sizeof text, "%s%s%s%s%s", owner, *owner ? ": " : "", place.text, *place.text ? ": " : "",
                 problem->message);
    return fb_ui_row(index, text, NULL, problem->severity == SEVERITY_ERROR ? UI_ERROR : UI_WARNING, false);
}

static void show_problems(Editor *editor)
{
    ProblemList problems = fb_document_problems(editor->document);
    fb_ui_begin_panel("list", (SDL_FPoint){ 0, 0 }, UI_LIST);
    UiRows rows = fb_ui_begin_rows(problems.count, NONE);
    for (int i = rows.first; i < rows.end; i++)
        if (show_problem(editor->document, i, &problems.items[i]))
            fb_go_to_part(editor, problems.items[i].part);
    fb_ui_end_rows(rows);
    if (!problems.count)
        fb_ui_paragraph(UI_GOOD, "No problems");
    fb_ui_end_panel();
}

/* The first of them is in the bar, so that folding the strip hides nothing. */
static bool show_bar(Editor *editor)
{
    ProblemList problems = fb_document_problems(editor->document);
    char note[ERROR_CAPACITY] = "No problems";
    UiColor color = UI_FAINT;
    if (problems.count) {
        SDL_snprintf(note, sizeof note, "%d error%s, %d warning%s: %s", problems.errorCount,
                     problems.errorCount == 1 ? "" : "s", problems.warningCount, problems.warningCount == 1 ? "" : "s",
                     problems.items[0].problem.message);
        color = problems.errorCount ? UI_ERROR : UI_WARNING;
    }
    bool open = fb_is_strip_open(editor, PROPERTIES_STRIP, false);
    fb_ui_note("problems", note, fb_ui_room());
    if (fb_ui_strip_bar(PROPERTIES_STRIP, open, note, color))
        fb_set_strip_open(editor, PROPERTIES_STRIP, !open);
    return open;
}

void fb_show_properties(Editor *editor)
{
    if (!show_bar(editor))
        return;
    fb_ui_begin_panel("fields", (SDL_FPoint){ floorf(fb_ui_room().w * 0.52F), 0 }, UI_PLAIN);
    show_fields(editor);
    fb_ui_end_panel();
    fb_ui_beside();
    fb_ui_begin_panel("problems", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    show_problems(editor);
    fb_ui_end_panel();
}
