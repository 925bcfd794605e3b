/* How the editor words what importers find. */
#include "Editor/Model/exchange.h"
#include "Support/documents.h"

#include <string.h>

static const uint32_t SOLID[] = { ~0U, ~0U, ~0U, ~0U };

/* As the dialog would have it: the first error, or else the first warning. */
static const char *first_problem_of_importing(const char *name)
{
    static char text[ERROR_CAPACITY];
    Names paths = { 0 };
    assert_ok(fb_add_name(&paths, scratch_path(name)));
    ImportPlan plan;
    bool planned = fb_plan_import(document_of("{'sequences': []}"), &paths, (ImportOptions){ 0 }, &plan);
    assert_true(plan.problems.list.count > 0);
    SDL_strlcpy(text, planned ? plan.problems.list.items[0].message : FB_GetError(), sizeof text);
    fb_free_import_plan(&plan);
    fb_free_names(&paths);
    return text;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

TEST(advice_names_what_its_reader_can_set)
{
    write_png("art/rock.png", 2, 2, SOLID);
    assert_contains(FLIPBOOK("info", "art").err, "several frames, give their size as frameSize (--frame-size)");
    assert_contains(first_problem_of_importing("art"), "several frames, set Cell size");
    assert_contains(problems_of(document_of("{'imports': ['art']}")), "use File > Import and set Cell size");

    Document *opened = kept(fb_open_document(scratch_path("art"), (DocumentOptions){ 0 }));
    assert_contains(problems_of(opened), "use File > Import and set Cell size");
}

TEST(a_damaged_image_in_a_folder_has_its_path_said_once)
{
    write_png("pack/run_1.png", 2, 2, SOLID);
    write_text("pack/run_2.png", "no picture");
    const char *error = first_problem_of_importing("pack");
    assert_contains(error, "pack/run_2.png: it is not an image");
    assert_int_equal(count_of(error, "pack/"), 1);

    error = FLIPBOOK("info", "pack").err;
    assert_contains(error, "pack/run_2.png: whole file: it is not an image");
    assert_int_equal(count_of(error, "pack/"), 1);

    ProblemList problems = fb_document_problems(document_of("{'imports': ['pack']}"));
    assert_int_equal(problems.count, 1);
    assert_contains(problems.items[0].problem.file, "pack/run_2.png");
    assert_int_equal(problems.items[0].part.kind, PART_IMPORT);
}
