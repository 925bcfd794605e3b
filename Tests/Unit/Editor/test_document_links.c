/* What a document makes of the files that it names, as they change. */
#include "Support/documents.h"

TEST(a_file_that_is_linked_twice_has_its_problems_listed_once)
{
    write_bank("base.json", BANK_OF_A("'speed': -1"));
    ProblemList list = fb_document_problems(document_of("{'imports': ['base.json', './base.json']}"));
    assert_int_equal(list.errorCount, 1);
    assert_int_equal(list.count, 1 + list.warningCount);
    assert_contains(FLIPBOOK("check", "bank.json").err, "1 error,");
}

TEST(an_image_that_is_damaged_while_the_bank_is_open_is_a_problem_until_it_is_mended)
{
    Document *document = document_of(BUSY_BANK);
    assert_no_problems(document);
    write_text("sheet.png", "half written");
    assert_true(fb_refresh_linked_files(document));
    assert_int_equal(fb_document_problems(document).errorCount, 1);
    assert_int_equal(fb_document_problems(document).items[0].part.kind, PART_SHEET);
    assert_contains(problems_of(document), "spritesheets[0].path", "sheet.png");
    assert_false(fb_refresh_linked_files(document));

    write_sheet("sheet.png", 8, 8, 8, 8);
    assert_true(fb_refresh_linked_files(document));
    assert_no_problems(document);
}

TEST(a_linked_files_damaged_image_is_a_problem_while_the_link_lasts)
{
    write_bank("base.json", BUSY_BANK);
    Document *document = document_of("{'imports': ['base.json']}");
    assert_no_problems(document);
    write_text("sheet.png", "half written");
    assert_true(fb_refresh_linked_files(document));
    assert_contains(problems_of(document), "sheet.png");
    assert_ok(fb_remove_part(document, PART(IMPORT, 0, 0)));
    assert_int_equal(fb_document_problems(document).errorCount, 0);
}
