/* The left column: the banks under a folder. */
#include "Core/paths.h"
#include "Editor/editor_state.h"

enum { LINES_PER_BANK = 3 };

bool fb_scan_for_banks(BankList *banks, const char *folder)
{
    BankScan scan = { 0 };
    if (!fb_begin_bank_scan(&scan, *folder ? folder : ".")) {
        fb_free_bank_scan(&scan);
        return false;
    }
    fb_free_bank_scan(&banks->scan);
    banks->scan = scan;
    banks->scanning = true;
    banks->highlighted = 0;
    return true;
}

void fb_free_bank_list(BankList *banks)
{
    fb_free_bank_scan(&banks->scan);
}

static void scan_folder(Editor *editor, const char *folder)
{
    fb_attempt(editor, fb_scan_for_banks(&editor->banks, folder));
}

static void show_bank(Editor *editor, int index)
{
    const FoundBank *bank = &editor->banks.scan.banks.items[index];
    bool isOpen = editor->document && fb_same_text(bank->path, fb_document_path(editor->document));
    char facts[NOTICE_CAPACITY];
    SDL_snprintf(facts, sizeof facts, "%d sheet%s, %s%.200s", bank->sheetCount, bank->sheetCount == 1 ? "" : "s",
                 *bank->id ? "id " : "no id", bank->id);
    const char *lines[LINES_PER_BANK] = { *bank->name ? bank->name : fb_path_name(bank->path), facts, bank->shortPath };
    UiClick click =
        fb_ui_card(index, lines, LINES_PER_BANK, isOpen ? UI_ACCENT : UI_TEXT, editor->banks.highlighted == index + 1);
    if (click)
        editor->banks.highlighted = index + 1;
    if (click == UI_DOUBLE_CLICK)
        fb_intend(editor, INTENT_OPEN, bank->path);
}

static void show_banks(Editor *editor)
{
    const BankList *banks = &editor->banks;
    int matches = 0;
    for (int i = 0; i < banks->scan.banks.count; i++)
        matches += fb_bank_matches(&banks->scan.banks.items[i], banks->filter);
    UiRows rows = fb_ui_begin_cards(matches, LINES_PER_BANK);
    for (int i = 0, row = 0; i < banks->scan.banks.count && row < rows.end; i++)
        if (fb_bank_matches(&banks->scan.banks.items[i], banks->filter) && row++ >= rows.first)
            show_bank(editor, i);
    fb_ui_end_rows(rows);
    if (banks->scanning)
        fb_ui_paragraph(UI_FAINT, "Looking...");
    else if (banks->scan.cutShort)
        fb_ui_paragraph(UI_WARNING, "The folder is too large to list in full.");
    else if (!matches)
        fb_ui_paragraph(UI_FAINT, banks->scan.banks.count ? "No bank matches." : "There are no banks in this folder.");
}

void fb_show_bank_list(Editor *editor)
{
    static const char *const NO_FILES[] = { NULL };
    BankList *banks = &editor->banks;
    fb_ui_text(UI_FAINT, "Under %s/", fb_path_name(banks->scan.root));
    fb_ui_tooltip(banks->scan.root);
    fb_ui_next_width(0);
    fb_ui_live_field("##Search", banks->filter, sizeof banks->filter, "Search");
    fb_ui_begin_panel("list", (SDL_FPoint){ 0, -fb_ui_row_height() }, UI_LIST);
    show_banks(editor);
    fb_ui_end_panel();
    if (fb_ui_button("Folder...", true))
        fb_browse(editor, (BrowserTask){ "List the banks of a folder", "Choose", BROWSE_FOLDER, NO_FILES, scan_folder },
                  NULL);
    fb_ui_same_line();
    if (fb_ui_button("Rescan", true))
        scan_folder(editor, banks->scan.root);
}
