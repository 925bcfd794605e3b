#include "Editor/Model/browsing.h"
#include "Editor/Model/exchange.h"
#include "Editor/Model/recovery.h"
#include "Editor/Model/sequence_edits.h"
#include "Support/documents.h"
#include "Support/frame_editing.h"

#include <stdio.h>

/* Not declared in strict C11. */
int symlink(const char *target, const char *path);

TEST(save_as_keeps_paths_working_and_unknown_keys_even_after_an_undo)
{
    write_text("a/step.wav", "");
    write_sheet("a/own.png", 8, 8, 1, 1);
    write_text("b/other.txt", "");
    Document *document =
        opened(write_bank("a/bank.json", "{'studio': 7, 'sequences': [{'name': 'a', 'frames': [{'path': 'own.png'}],"
                                         "'events': [{'type': 'sound', 'data': {'soundPath': 'step.wav'}}]}]}"));
    assert_ok(fb_rename_part(document, SEQUENCE(0), "b"));
    assert_int_equal(fb_save_document_as(document, scratch_path("b/bank.json"), false), SAVE_DONE);
    assert_contains(text_of_file(scratch_path("b/bank.json")), "../a/own.png", "../a/step.wav", "\"studio\": 7");
    assert_ok(fb_undo(document));
    assert_no_problems(document);
}

TEST(a_failed_save_says_why_and_keeps_the_document)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_rename_part(document, SEQUENCE(0), "idle"));
    assert_fails(fb_save_document_as(document, scratch_path("nowhere/x.json"), true) != SAVE_FAILED, "nowhere");
    assert_fails(fb_save_document_as(document, scratch_path("sheet.png"), true) != SAVE_FAILED, "not saved over");
    assert_int_equal(fb_save_document_as(document, write_bank("other.json", BUSY_BANK), false), SAVE_CONFLICT);
    assert_true(fb_has_unsaved_changes(document));
    assert_contains(fb_document_path(document), "bank.json");
}

TEST(a_file_changed_on_disk_is_noticed_and_taking_it_up_can_be_undone)
{
    Document *document = document_of(BUSY_BANK);
    assert_ok(fb_rename_part(document, SEQUENCE(0), "mine"));
    write_bank("bank.json", BANK_OF_A("'loop': true"));
    assert_int_equal(fb_save_document(document, false), SAVE_CONFLICT);
    assert_ok(fb_revert_document(document));
    assert_false(fb_has_unsaved_changes(document) || fb_has_changed_on_disk(document));
    assert_int_equal(fb_count_parts(document, PART_SEQUENCE, 0), 1);
    assert_ok(fb_undo(document));
    assert_string_equal(fb_part_name(document, SEQUENCE(0)), "mine");
}

TEST(the_first_save_over_a_file_with_comments_asks)
{
    Document *document = document_of("{'description': 'a // b', /* by hand */ 'sequences': []}");
    assert_int_equal(fb_save_document(document, false), SAVE_CONFLICT);
    assert_contains(FB_GetError(), "bank.json has comments");
    assert_contains(text_of_file(fb_document_path(document)), "by hand");
    assert_int_equal(fb_save_document(document, true), SAVE_DONE);
    assert_int_equal(fb_save_document(document, false), SAVE_DONE);
}

TEST(an_older_dialect_or_an_artists_file_opens_untitled)
{
    const char *old =
        write_bank("old.json", "{'id': 'x', 'spritesheetPath': 'sheet.png', 'animations': [{'name': 'a'}]}");
    Document *document = opened(old);
    assert_fails(fb_save_document(document, true) != SAVE_FAILED, "Save As");
    assert_fails(fb_save_document_as(document, old, true) != SAVE_FAILED, "not saved over");
    assert_ok(fb_export_animation(document, "a", 1, scratch_path("walk.gif")));

    Document *gif = opened(scratch_path("walk.gif"));
    assert_true(fb_is_untitled(gif));
    assert_int_equal(fb_count_parts(gif, PART_SEQUENCE, 0), 0);
    assert_string_equal(fb_part_name(gif, SEQUENCE(0)), "default");
    assert_int_equal(fb_save_document_as(gif, fb_document_path(gif), false), SAVE_DONE);
    assert_string_equal(FLIPBOOK("check", "walk.json").out, "");
}

TEST(a_bank_with_a_missing_image_opens_and_notices_when_it_turns_up)
{
    Document *document = document_of("{'sequences': [{'name': 'a', 'frames': [{'path': 'late.png'}]}]}");
    assert_contains(problems_of(document), "late.png");
    assert_false(fb_refresh_linked_files(document));
    write_sheet("late.png", 8, 8, 1, 1);
    assert_true(fb_refresh_linked_files(document));
    assert_no_problems(document);
}

static int count_copies(void)
{
    RecoveryCopies copies;
    assert_ok(fb_find_recovery_copies(scratch_folder(), &copies));
    int count = copies.list.count;
    fb_free_recovery_copies(&copies);
    return count;
}

TEST(a_never_saved_document_is_offered_after_a_crash_and_not_after_a_save)
{
    DocumentOptions options = { .recoveryFolder = scratch_folder() };
    Document *lost = fb_new_document(scratch_folder(), options);
    assert_ok(fb_set_field_text(lost, PART(BANK, 0, 0), "bankId", "hero") && fb_update_recovery_copy(lost));
    assert_int_equal(count_copies(), 0);
    fb_abandon_document(lost);

    RecoveryCopies copies;
    assert_ok(fb_find_recovery_copies(scratch_folder(), &copies) && copies.list.count == 1);
    Document *document = fb_recover_document(&copies.list.items[0], options);
    fb_free_recovery_copies(&copies);
    assert_true(fb_is_untitled(document) && fb_has_unsaved_changes(document));
    assert_string_equal(fb_field_text(document, PART(BANK, 0, 0), "bankId", ""), "hero");
    assert_int_equal(fb_save_document_as(document, scratch_path("hero.json"), false), SAVE_DONE);
    assert_ok(fb_set_field_text(document, PART(BANK, 0, 0), "bankId", "unwanted") && fb_update_recovery_copy(document));
    fb_close_document(document);
    assert_int_equal(count_copies(), 0);
}

TEST(an_import_settles_clashing_names_as_asked)
{
    static const struct {
        ImportMode mode;
        ClashChoice choice;
        int sequenceCount;
        const char *expected;
    } CASES[] = {
        { IMPORT_MERGE, CLASH_KEEP_BOTH, 3, "'nextAnimation':'a_2'" },
        { IMPORT_MERGE, CLASH_REPLACE, 2, "'mood':'calm'" },
        { IMPORT_MERGE, CLASH_SKIP, 2, "'name':'a','spritesheetId':'s','speed':2" },
        { IMPORT_LINK, CLASH_KEEP_BOTH, 1, "'name':'a_2'" },
        { IMPORT_LINK, CLASH_REPLACE, 0, "'imports':['art/other.json']" },
        { IMPORT_LINK, CLASH_SKIP, 1, "'name':'a'," },
    };
    const char *other = write_bank("art/other.json", BUSY_BANK);
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        Document *document = document_of(BANK_OF_A("'speed': 2"));
        assert_ok(import_file(document, other, CASES[i].mode, CASES[i].choice));
        assert_int_equal(fb_count_parts(document, PART_SEQUENCE, 0), CASES[i].sequenceCount);
        assert_int_equal(fb_count_parts(document, PART_SHEET, 0), 1);
        assert_contains(json_of(document, PART(BANK, 0, 0)), CASES[i].expected);
        assert_no_problems(document);
    }
}

TEST(an_exported_gif_merges_back_in_under_its_files_name)
{
    Document *document = document_of(BUSY_BANK);
    assert_fails(fb_export_animation(document, "a", 1, scratch_path("sheet.png")), "destroy");
    assert_ok(fb_export_animation(document, "a", 1, scratch_path("jump.gif")));
    assert_ok(import_file(document, scratch_path("jump.gif"), IMPORT_MERGE, CLASH_SKIP));
    assert_string_equal(fb_part_name(document, SEQUENCE(2)), "jump");
    assert_near(fb_frame_duration(document, 2, 3), 0.4);
    assert_ok(fb_export_bank(document, scratch_path("out.json")));
    assert_string_equal(FLIPBOOK("check", "out.json").out, "");
}

TEST(a_scan_finds_each_bank_once_despite_a_loop_of_links)
{
    write_bank("z/deep/hero.json", "{'bankId': 'hero', 'metadata': {'name': 'The Player'}, " SHEET "}");
    write_bank("bank.json", BUSY_BANK);
    write_text("notes.json", "{\"a\": 1}");
    assert_int_equal(symlink("..", scratch_path("z/loop")), 0);
    BankScan scan;
    assert_ok(fb_begin_bank_scan(&scan, scratch_folder()));
    while (fb_continue_bank_scan(&scan, 0))
        assert_false(scan.cutShort);
    assert_int_equal(scan.banks.count, 2);
    const FoundBank *hero = &scan.banks.items[1];
    assert_string_equal(hero->shortPath, "z/deep/hero.json");
    assert_int_equal(hero->sheetCount, 1);
    assert_true(fb_bank_matches(hero, "PLAYER deep") && !fb_bank_matches(hero, "player enemy"));
    fb_free_bank_scan(&scan);
    remove(scratch_path("z/loop"));

    BrowsedFolder folder;
    assert_ok(fb_browse_folder(&folder, scratch_folder(), FB_LIST("png")));
    assert_int_equal(folder.entries.count, 2);
    assert_string_equal(folder.entries.items[0].name, "z");
    fb_free_browsed_folder(&folder);
}
