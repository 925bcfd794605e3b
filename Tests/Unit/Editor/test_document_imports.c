#include "Core/platform.h"
#include "Editor/Model/frame_edits.h"
#include "Editor/Model/recovery.h"
#include "Editor/Model/sheet_edits.h"
#include "Support/documents.h"
#include "Support/frame_editing.h"

static const uint32_t DOTS[] = { 0, ~0U, ~0U, 0, 0, ~0U, ~0U, 0, 0, ~0U, ~0U, 0 };

static int count_files(void)
{
    Names names = { 0 };
    assert_ok(fb_list_folder(scratch_folder(), &names));
    int count = names.texts.count;
    fb_free_names(&names);
    return count;
}

static const char *write_gif(void)
{
    assert_ok(fb_export_animation(document_of(BUSY_BANK), "a", 1, scratch_path("jump.gif")));
    return scratch_path("jump.gif");
}

TEST(a_merge_writes_its_pages_only_with_a_bank_that_uses_them)
{
    const char *gif = write_gif();
    Document *document = document_of(BUSY_BANK);
    int before = count_files();
    assert_ok(import_file(document, gif, IMPORT_MERGE, CLASH_SKIP));
    assert_no_problems(document);
    assert_ok(fb_undo(document));
    assert_int_equal(fb_save_document(document, false), SAVE_DONE);
    assert_int_equal(count_files(), before);

    assert_ok(fb_redo(document));
    assert_int_equal(fb_save_document(document, false), SAVE_DONE);
    assert_int_equal(count_files(), before + 1);
    assert_string_equal(FLIPBOOK("check", "bank.json").out, "");

    const char *page = fb_field_text(document, PART(SHEET, 1, 0), "path", "");
    write_sheet(page, 8, 8, 9, 9);
    fb_refresh_linked_files(document);
    assert_int_equal(fb_sheet_image(document, 1)->w, 72);
    write_text("elsewhere/note", "");
    assert_int_equal(fb_save_document_as(document, scratch_path("elsewhere/hero.json"), false), SAVE_DONE);
    assert_ok(fb_undo(document) && fb_redo(document));
    assert_int_equal(fb_sheet_image(document, 1)->w, 72);
}

TEST(the_pages_of_a_merge_outlive_a_crash)
{
    const char *gif = write_gif();
    DocumentOptions options = { .recoveryFolder = scratch_folder() };
    Document *crashed = fb_new_document(scratch_folder(), options);
    assert_ok(import_file(crashed, gif, IMPORT_MERGE, CLASH_SKIP));
    fb_abandon_document(crashed);

    RecoveryCopies copies;
    assert_ok(fb_find_recovery_copies(scratch_folder(), &copies) && copies.list.count == 1);
    Document *document = kept(fb_recover_document(&copies.list.items[0], options));
    fb_free_recovery_copies(&copies);
    assert_no_problems(document);
    write_text("elsewhere/note", "");
    assert_int_equal(fb_save_document_as(document, scratch_path("elsewhere/hero.json"), false), SAVE_DONE);
    assert_string_equal(FLIPBOOK("check", "elsewhere/hero.json").out, "");
}

TEST(a_merged_folder_keeps_its_images_and_its_frames_can_be_edited)
{
    write_png("hero/walk_1.png", 4, 1, DOTS);
    write_png("hero/walk_2.png", 4, 1, DOTS);
    Document *document = document_of(BUSY_BANK);
    assert_ok(import_file(document, scratch_path("hero"), IMPORT_MERGE, CLASH_SKIP));
    assert_ok(fb_reverse_frames(document, (ChosenFrames){ 2, FB_ARRAY(int, 0, 1) }));
    assert_ok(fb_insert_image(document, 2, 2, scratch_path("sheet.png")));
    assert_contains(json_of(document, SEQUENCE(2)),
                    "[{'path':'hero/walk_2.png'},{'path':'hero/walk_1.png'},{'path':'sheet.png'}]");
    assert_no_problems(document);
}

TEST(several_files_come_in_as_one_character_with_clean_names)
{
    const char *const *paths = FB_LIST(write_png("Hero Wall Jump_strip3.png", 12, 1, DOTS),
                                       write_png("HeroRun_1.png", 4, 1, DOTS), write_png("HeroRun_2.png", 4, 1, DOTS));
    Document *document = kept(fb_new_document(scratch_folder(), (DocumentOptions){ 0 }));
    assert_ok(fb_apply_import(document, planned_import(document, paths, (ImportOptions){ .cleansNames = true })));
    assert_int_equal(fb_sequence_length(document, fb_find_part(document, PART_SEQUENCE, "wall_jump")), 3);
    assert_int_equal(fb_sequence_length(document, fb_find_part(document, PART_SEQUENCE, "run")), 2);
}

TEST(an_importers_warnings_are_kept_whether_a_file_is_imported_or_opened)
{
    const char *still = write_png("still.png", 4, 1, DOTS);
    const ImportPlan *plan = planned_import(document_of(BUSY_BANK), FB_LIST(still), (ImportOptions){ 0 });
    assert_int_equal(plan->problems.warningCount, 1);
    assert_contains(plan->problems.list.items[0].message, "one frame");
    assert_contains(problems_of(opened(still)), "one frame");
}

TEST(a_link_keeps_the_options_that_it_was_previewed_with)
{
    Document *document = document_of(BUSY_BANK);
    ImportOptions options = { IMPORT_LINK, .file.frameSize = { 2, 1 } };
    assert_ok(
        fb_apply_import(document, planned_import(document, FB_LIST(write_png("dots.png", 12, 1, DOTS)), options)));
    assert_string_equal(json_of(document, PART(IMPORT, 0, 0)),
                        "{'path':'dots.png','name':'dots','frameSize':{'w':2,'h':1}}");
}

TEST(a_word_that_a_folder_and_its_files_share_is_kept_once)
{
    write_png("pack/run/hero-run-1.png", 4, 1, DOTS);
    write_png("pack/wall jump/hero-wall-jump-1.png", 4, 1, DOTS);
    Document *document = kept(fb_new_document(scratch_folder(), (DocumentOptions){ 0 }));
    const ImportPlan *plan =
        planned_import(document, FB_LIST(scratch_path("pack")), (ImportOptions){ .cleansNames = true });
    assert_string_equal(fb_part_name(plan->result, SEQUENCE(0)), "run");
    assert_string_equal(fb_part_name(plan->result, SEQUENCE(1)), "wall_jump");
}

TEST(a_folder_of_aseprite_files_stands_for_them_unless_it_has_images)
{
    write_text("pack/idle.aseprite", "");
    write_text("pack/run.ase", "");
    write_text("pack/licence.txt", "");
    Names paths = { 0 };
    assert_ok(fb_add_art(&paths, scratch_path("pack")));
    assert_int_equal(paths.texts.count, 2);
    assert_contains(paths.texts.items[1], "run.ase");
    write_png("pack/run.png", 4, 1, DOTS);
    assert_ok(fb_add_art(&paths, scratch_path("pack")));
    assert_string_equal(paths.texts.items[2], scratch_path("pack"));
    fb_free_names(&paths);
}
