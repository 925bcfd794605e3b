/* Each allocation fails in turn while each kind of file is written. */
#include "Editor/Model/compiled_document.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/exchange.h"
#include "Editor/Model/recovery.h"
#include "Editor/Model/sequence_edits.h"
#include "Formats/Export/conversion.h"
#include "Support/documents.h"
#include "Support/failing_allocations.h"
#include "Unit/Faults/pictures.h"
#include "Unit/Faults/samples.h"

#include <stdio.h>

static const char *input, *output, *outputFolder;

/* A write that fails must leave the folder as it was. */
#define INSIST_ON_FOLDER(call)                                          \
    for (const char *before = listing_of("Out"); before; before = NULL) \
    CALL_SHORT_OF_MEMORY(call) ? (void)0 : (assert_string_equal(listing_of("Out"), before), assert_ok(call))

#define INSIST_ON_WRITING(call) \
    INSIST_ON_FOLDER(call);     \
    observe("%s", listing_of("Out"))

static void fail_in_writing(const char *from, const char *to, void (*Job)(void))
{
    input = from;
    output = write_text(to, "");
    outputFolder = scratch_path("Out");
    run_short_of_memory(Job);
}

static void save_a_bank(void)
{
    write_text("Out/bank.json", "old");
    FB_Bank *bank = NULL;
    INSIST(bank = FB_LoadBank(input));
    INSIST_ON_WRITING(FB_SaveBank(bank, output));
    ENDURE(FB_DestroyBank(bank));
}

TEST(memory_runs_out_in_saving_a_bank_into_another_folder)
{
    fail_in_writing(write_linking_bank(), "Out/bank.json", save_a_bank);
}

/* A recording that has lost a picture is not written. */
static void record(void)
{
    write_text("Out/game.gif", "old");
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true, .width = 8, .height = 8 });
    INSIST(FB_StartRecording(engine, output, 2));
    bool drawn = true;
    for (Uint8 red = 0; red < 3; red++) {
        assert_ok(FB_SwitchScene(SCENE(engine, .background = { red, 0, 0, 255 })) && FB_Step(engine, 0.1));
        drawn &= ATTEMPT(FB_Draw(engine));
    }
    if (ATTEMPT(FB_StopRecording(engine)))
        assert_int_equal(FB_GetAnimatorInfo(animator_playing(small_artwork(output), "default")).frameCount, 3);
    else
        assert_string_equal(text_of_file(output), "old");
    observe("%d %s", drawn, listing_of("Out"));
    FB_DestroyEngine(engine);
}

TEST(memory_runs_out_in_recording)
{
    fail_in_writing(NULL, "Out/game.gif", record);
}

static FB_AnimationFile inputs[2];

static bool convert_inputs(void)
{
    Findings findings = { 0 };
    Conversion conversion = { output, fb_create_image_store(NULL, (FB_AssetReader){ 0 }), .findings = &findings };
    bool ok = conversion.store && fb_convert_files(&conversion, inputs, inputs[1].path ? 2 : 1);
    fb_has_no_errors(&findings.problems);
    fb_release_image_store(conversion.store);
    fb_free_findings(&findings);
    return ok;
}

/* Late in the writing, a failure leaves the page under its spare name. */
static void convert_over_a_page(void)
{
    remove(scratch_path("Out/all.page1.new1.png"));
    write_text("Out/all.json", "old");
    write_text("Out/all.page1.png", "\x89PNG old");
    INSIST_ON_FOLDER(convert_inputs());
    observe("%s", frames_of(small_artwork(output)));
}

TEST(memory_runs_out_in_converting_to_a_packed_page)
{
    write_picture("art/a.png", "R.");
    inputs[0].path = scratch_path("art");
    inputs[1].path = NULL;
    fail_in_writing(NULL, "Out/all.json", convert_over_a_page);
}

static void merge(void)
{
    write_text("Out/all.json", "old");
    INSIST_ON_WRITING(convert_inputs());
}

TEST(memory_runs_out_in_merging_files)
{
    write_picture("walk.png", "G");
    write_sound("step.wav");
    write_text("walk.anim", "0,0,1,1");
    inputs[0].path = write_bank("bank.json", "{'imports': ['walk.anim'], 'sequences': [{'name': 'default', 'events': "
                                             "[{'type': 'sound', 'data': {'soundPath': 'step.wav'}}]}]}");
    inputs[1].path = write_bank("graph.json", "{'states': ['default']}");
    fail_in_writing(NULL, "Out/all.json", merge);
}

static void close_document(void *document)
{
    ENDURE(fb_close_document(document));
}

static const char *text_of_document(const Document *document)
{
    char *text = fb_json_to_text(document->bank.json);
    defer(SDL_free, text);
    return text;
}

static void render(void)
{
    const char *gif = write_text("Out/a.gif", "old");
    const char *png = write_text("Out/a.png", "old");
    Document *document = opened(input);
    use_small_pages(document->store);
    INSIST_ON_WRITING(fb_export_animation(document, "a", 2, gif));
    INSIST_ON_WRITING(fb_export_animation(document, "a", 2, png));
}

TEST(memory_runs_out_in_rendering)
{
    write_picture("sheet.png", "RG");
    fail_in_writing(write_bank("bank.json", "{'sequences': [{'name': 'a', 'frames': [{'path': 'sheet.png'}]}]}"),
                    "Out/a.gif", render);
}

static void edit_and_save(void)
{
    remove(output);
    Document *document = NULL;
    INSIST(document = fb_open_document(input, (DocumentOptions){ 0 }));
    defer(close_document, document);
    use_small_pages(document->store);
    INSIST(fb_rename_part(document, SEQUENCE(0), "punch"));
    INSIST_ON_WRITING(fb_save_document_as(document, output, false) == SAVE_DONE);
    INSIST(fb_undo(document));
    INSIST_ON_WRITING(fb_save_document(document, false) == SAVE_DONE);
    assert_false(fb_has_unsaved_changes(document));
}

TEST(memory_runs_out_in_the_editors_saving)
{
    write_picture("Banks/a.png", "R");
    fail_in_writing(write_bank("Banks/bank.json", "{'sequences': [{'name': 'a', 'frames': [{'path': 'a.png'}]}]}"),
                    "Out/bank.json", edit_and_save);
}

static void edit_and_preview(void)
{
    Document *document = NULL;
    INSIST(document = fb_open_document(input, (DocumentOptions){ 0 }));
    defer(close_document, document);
    use_small_pages(document->store);
    INSIST(fb_rename_part(document, SEQUENCE(0), "punch"));
    INSIST(fb_duplicate_sequence(document, 0) >= 0);
    INSIST(fb_set_sequence_blocks(document, 0, "walk", true));
    INSIST(fb_preview_set(document));
    observe("%s %s %s", text_of_document(document), frames_of(fb_preview_set(document)), problems_of(document));
}

TEST(memory_runs_out_in_editing_and_previewing)
{
    fail_in_writing(write_linking_bank(), "Out/bank.json", edit_and_preview);
}

static bool find_copies(RecoveryCopies *copies)
{
    fb_free_recovery_copies(copies);
    return fb_find_recovery_copies(outputFolder, copies);
}

static void keep_a_copy_and_recover(void)
{
    DocumentOptions options = { .recoveryFolder = outputFolder };
    Document *document = fb_open_document(input, options);
    assert_ok(document && fb_set_field_text(document, PART(BANK, 0, 0), "bankId", "an id that is not short"));
    INSIST(fb_update_recovery_copy(document));
    ENDURE(fb_abandon_document(document));

    RecoveryCopies copies = { 0 };
    INSIST(find_copies(&copies));
    assert_int_equal(copies.list.count, 1);
    INSIST(document = fb_recover_document(copies.list.items, options));
    observe("%s", text_of_document(document));
    fb_free_recovery_copies(&copies);
    ENDURE(fb_close_document(document));
    observe("%s", listing_of("Out"));
}

TEST(memory_runs_out_in_the_editors_recovery_copies)
{
    fail_in_writing(write_bank("bank.json", "{'sequences': []}"), "Out/other", keep_a_copy_and_recover);
}
