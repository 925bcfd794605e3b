/* What people hand over, or ask for, by mistake. */
#include "Support/artwork.h"
#include "Support/aseprite_writer.h"

#define ATLAS "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}, 'meta': {'image': 'sheet.png'}}"

TEST(a_git_lfs_pointer_is_named_as_one_in_the_file_that_the_user_has)
{
    static const char POINTER[] = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n";
    write_text("hero.aseprite", POINTER);
    write_text("walk.png", POINTER);
    write_text("walk.anim", "0,0,1,1\n");
    assert_contains(FLIPBOOK("check", "hero.aseprite").out, "Git LFS pointer");
    assert_contains(FLIPBOOK("check", "walk.anim").out, "walk.anim: whole file: walk.png: it is a Git LFS pointer");
}

TEST(other_tools_text_and_merge_conflicts_are_named)
{
    write_text("run.anim", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");
    write_text("atlas.xml", "<?xml version=\"1.0\"?>\n<plist/>\n");
    assert_contains(FLIPBOOK("check", "run.anim").out, "Unity");
    assert_contains(FLIPBOOK("check", "atlas.xml").out, "XML", "no Sparrow atlas");
    assert_contains(problems_of_bank("{\n<<<<<<< HEAD\n'sequences': []}"), "line 2", "merge conflict");
}

TEST(convert_replaces_a_bank_but_not_an_export_that_it_was_not_given)
{
    const char *export = write_bank("export.json", ATLAS);
    const char *before = text_of_file(export);
    assert_int_equal(STATUS_OF("convert", "sheet.png", "-o", "export.json"), 1);
    assert_contains(logged_text(), "export.json", "would destroy it");
    assert_string_equal(text_of_file(export), before);

    for (int i = 0; i < 2; i++)
        assert_int_equal(STATUS_OF("convert", "export.json", "-o", "bank.json"), 0);
}

TEST(convert_replaces_an_empty_file_but_nothing_else_that_is_not_a_bank)
{
    const char *const *others =
        FB_LIST("{'todo': ['milk']}", "plain words", "{'sequences': [", "{'imports': {'a': 'b.js'}}",
                "{'states': ['idle']}", "{'schema_version': 3, 'sequences': []}",
                "{'id': 'x', 'spritesheetPath': 'sheet.png', 'animations': [{'name': 'a'}]}");
    for (; *others; others++) {
        const char *notes = write_bank("notes.json", *others);
        const char *before = text_of_file(notes);
        Run run = FLIPBOOK("convert", "sheet.png", "-o", "notes.json");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "notes.json", "would destroy it: remove it or choose another name");
        assert_string_equal(text_of_file(notes), before);
    }
    write_text("notes.json", "");
    assert_int_equal(STATUS_OF("convert", "sheet.png", "-o", "notes.json"), 0);
}

TEST(a_space_may_follow_a_comma_between_layers)
{
    Ase *ase = begin_ase((AseDef){ .width = 1, .height = 1 });
    ase_layer(ase, (AseLayerDef){ .name = "body" });
    ase_layer(ase, (AseLayerDef){ .name = "left arm" });
    ase_cel(ase, (AseCelDef){ .picture = "R" });
    assert_int_equal(STATUS_OF("check", save_ase(ase), "--layers", "body, left arm"), 0);
}
