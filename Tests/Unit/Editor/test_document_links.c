/* What a document makes of the files that it names, as they change. */
#include "Editor/Model/editing.h"
#include "Editor/Model/sequence_edits.h"
#include "Support/aseprite_writer.h"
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

/* Two layers of one pixel each, and a name that is used twice, which is a warning. */
static const char *write_bank_linking_artwork(const char *options, int milliseconds)
{
    Ase *ase = begin_ase((AseDef){ .width = 2, .height = 1 });
    ase_layer(ase, (AseLayerDef){ .name = "body" });
    ase_layer(ase, (AseLayerDef){ .name = "hat" });
    ase_tag(ase, (AseTagDef){ .name = "a", .to = 1 });
    ase_tag(ase, (AseTagDef){ .name = "a" });
    ase_cel(ase, (AseCelDef){ .layer = 0, .picture = "R" });
    ase_cel(ase, (AseCelDef){ .layer = 1, .x = 1, .picture = "B" });
    ase_frame(ase, milliseconds);
    const char *path = save_ase(ase);
    char json[1024];
    SDL_snprintf(json, sizeof json, "{'imports': ['%s', {'path': '%s', %s}], 'sequences': [{'name': 'a'}]}", path, path,
                 options);
    return write_bank("bank.json", json);
}

TEST(a_linked_file_is_drawn_again_when_it_changes_and_not_at_each_edit)
{
    Document *document = opened(write_bank_linking_artwork("'layers': ['hat']", 200));
    const char *problems = problems_of(document);
    assert_contains(problems, "used again");
    assert_int_equal(fb_compiled_source(document)->animations.items[0].frames[0].srcRect.w, 2);
    assert_int_equal(fb_compiled_source(document)->animations.items[2].frames[0].srcRect.w, 1);

    /* Held, so that no new image can get its address. */
    Image *page = fb_compiled_source(document)->images.items[0];
    fb_retain_image(page);
    assert_ok(fb_set_frame_duration(document, 0, 0, 0.5));
    assert_ptr_equal(fb_compiled_source(document)->images.items[0], page);
    fb_release_image(page);
    assert_string_equal(problems_of(document), problems);
    assert_false(fb_refresh_linked_files(document));

    write_bank_linking_artwork("'layers': ['hat']", 300);
    assert_true(fb_refresh_linked_files(document));
    assert_near(fb_frame_duration(document, 0, 1), 0.3);
    assert_near(fb_compiled_source(document)->animations.items[0].frames[1].duration, 0.3);
    assert_int_equal(document->linkedFiles.imports.count, 2);
}
