/* The list of sequences, and of the animations that only linked files have. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/field_widgets.h"

enum { FEWEST_SEARCHED = 16 };

static void choose_new(Editor *editor, int sequence)
{
    if (fb_attempt(editor, sequence >= 0))
        fb_choose_animation(editor, sequence);
    fb_follow_document(editor);
}

static void duplicate_chosen(Editor *editor)
{
    choose_new(editor, fb_duplicate_sequence(editor->document, fb_chosen_sequence(editor)));
}

static void remove_chosen(Editor *editor)
{
    int sequence = fb_chosen_sequence(editor);
    choose_new(editor, fb_remove_part(editor->document, fb_sequence_part(sequence)) ? sequence : NONE);
}

static void show_actions(Editor *editor)
{
    Document *document = editor->document;
    int sheetCount = fb_count_parts(document, PART_SHEET, 0);
    int sheet = editor->chosen.sheet < sheetCount ? editor->chosen.sheet : 0;
    int sequence = fb_chosen_sequence(editor);
    if (fb_ui_button("Add##sequence", sheetCount > 0))
        choose_new(editor, fb_add_sequence(document, NULL, sheet, 0, fb_sheet_cell_count(document, sheet)));
    fb_ui_tooltip(sheetCount ? "A sequence of all the chosen sheet's cells." : "Add a spritesheet first.");
    fb_ui_same_line();
    if (fb_ui_button("Copy##sequence", sequence != NONE))
        duplicate_chosen(editor);
    fb_ui_tooltip("Duplicates the sequence.");
    fb_ui_same_line();
    if (fb_ui_button("Remove##sequence", sequence != NONE))
        remove_chosen(editor);
    if (fb_ui_button("Import...##sequence", true))
        fb_browse_to_import(editor);
    fb_ui_same_line();
    if (fb_ui_button("Join...", editor->animations.names.count > 1))
        fb_begin_joining(editor);
    fb_ui_tooltip("Makes one sequence of several that each face one way.");
}

static void begin_renaming(Editor *editor)
{
    editor->chosen.tab = TAB_SEQUENCES;
    editor->chosen.renames = true;
    fb_set_strip_open(editor, "Sequence", true);
}

static void show_menu(Editor *editor, bool opens)
{
    if (!fb_ui_begin_context_menu("sequence menu", opens))
        return;
    if (fb_ui_menu_item("Rename", NULL, true))
        begin_renaming(editor);
    if (fb_ui_menu_item("Copy##menu", NULL, true))
        duplicate_chosen(editor);
    if (fb_ui_menu_item("Remove##menu", NULL, true))
        remove_chosen(editor);
    fb_ui_end_context_menu();
}

/* True if it was right-clicked. */
static bool show_row(Editor *editor, int animation)
{
    const char *name = editor->animations.names.items[animation];
    const Clip *clip = editor->preview.compiled ? fb_find_clip(editor->preview.compiled, name) : NULL;
    char note[32] = "error";
    if (clip)
        SDL_snprintf(note, sizeof note, "%s%d", animation < editor->animations.sequenceCount ? "" : "linked, ",
                     clip->frameCount);
    UiClick click = fb_ui_row(animation, name, note, clip ? UI_TEXT : UI_ERROR, animation == editor->chosen.animation);
    bool rightClicked = fb_ui_was_right_clicked();
    if (click || rightClicked)
        fb_choose_animation(editor, animation);
    if (click == UI_DOUBLE_CLICK)
        begin_renaming(editor);
    return rightClicked;
}

static void show_list(Editor *editor)
{
    Selection *chosen = &editor->chosen;
    ARRAY(int) shown = { 0 };
    int chosenRow = NONE;
    for (int i = 0; i < editor->animations.names.count; i++) {
        if (!fb_matches_filter(FB_LIST(editor->animations.names.items[i]), chosen->filter))
            continue;
        if (i == chosen->animation)
            chosenRow = shown.count;
        (void)ARRAY_PUSH(shown, i);
    }
    fb_ui_begin_panel("rows", (SDL_FPoint){ 0, 0 }, UI_LIST);
    UiRows rows = fb_ui_begin_rows(shown.count, chosen->reveal ? chosenRow : NONE);
    chosen->reveal = false;
    bool opensMenu = false;
    for (int i = rows.first; shown.items && i < rows.end; i++)
        opensMenu |= show_row(editor, shown.items[i]);
    fb_ui_end_rows(rows);
    ARRAY_FREE(shown);
    show_menu(editor, opensMenu);
    fb_ui_end_panel();
}

void fb_show_sequence_list(Editor *editor)
{
    show_actions(editor);
    if (editor->animations.names.count >= FEWEST_SEARCHED || editor->chosen.filter[0]) {
        fb_ui_next_width(0);
        fb_ui_live_field("##Search sequences", editor->chosen.filter, sizeof editor->chosen.filter, "Search");
    }
    show_list(editor);
}
