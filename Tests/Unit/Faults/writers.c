#include "Unit/Faults/writers.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Editor/Model/exchange.h"
#include "Editor/Model/recovery.h"
#include "Support/documents.h"
#include "Support/stage.h"

static Document *document;
static FB_Bank *bank;
static FB_Engine *engine;

static Names list_output(void)
{
    Names names = { 0 };
    assert_ok(fb_list_folder(scratch_path("Out"), &names));
    return names;
}

static void remove_output(const char *extension)
{
    Names names = list_output();
    for (int i = 0; i < names.texts.count; i++) {
        char *path = fb_join_path(scratch_path("Out"), names.texts.items[i]);
        assert_ok((extension && !fb_has_extension(path, extension)) || fb_remove_path(path));
        SDL_free(path);
    }
    fb_free_names(&names);
}

/* A killed save may leave its temporary file. */
static const char *show_files(void)
{
    remove_output("tmp");
    return listing_of("Out");
}

static void destroy_bank(void *loaded)
{
    FB_DestroyBank(loaded);
}

static void prepare_bank(void)
{
    bank = FB_LoadBank(write_bank("Out/bank.json", BUSY_BANK));
    defer(destroy_bank, bank);
}

static bool save_bank(void)
{
    return FB_SaveBank(bank, scratch_path("Out/bank.json"));
}

static void prepare_picture(void)
{
    write_gif("Out/a.gif");
    write_picture("Out/a.png", "K");
    write_bank("bank.json", BUSY_BANK);
}

static void prepare_recording(void)
{
    prepare_picture();
    engine = ENGINE(0);
}

static bool record(void)
{
    return FB_StartRecording(engine, scratch_path("Out/a.gif"), 1) && FB_Draw(engine) && FB_StopRecording(engine);
}

static bool succeeds(Run run)
{
    return run.status == 0 || FAIL("%s", run.err);
}

static bool render_gif(void)
{
    return succeeds(FLIPBOOK("render", "bank.json", "-o", "Out/a.gif"));
}

static bool render_strip(void)
{
    return succeeds(FLIPBOOK("render", "bank.json", "-o", "Out/a.png"));
}

static bool convert(void)
{
    return succeeds(FLIPBOOK("convert", "art", "-o", "Out/all.json"));
}

/* The frames change places, so neither bank is right with the other's page. */
static void prepare_conversion(void)
{
    write_picture("art/a1.png", "RR");
    write_picture("art/a2.png", "G");
    assert_ok(convert());
    write_picture("art/a1.png", "B");
    write_picture("art/a2.png", "WW");
}

static void prepare_first_conversion(void)
{
    write_picture("art/a1.png", "RR");
}

static const char *show_conversion(void)
{
    return fb_path_info(scratch_path("Out/all.json")).kind ? frames_of(artwork("Out/all.json")) : "no bank";
}

static void prepare_document(void)
{
    document = opened(write_bank("Out/bank.json", BUSY_BANK));
    assert_ok(fb_rename_part(document, SEQUENCE(0), "idle"));
}

static bool is_saved(SaveResult result)
{
    assert_int_equal(fb_has_unsaved_changes(document), result != SAVE_DONE);
    return result == SAVE_DONE;
}

static bool save_document(void)
{
    return is_saved(fb_save_document(document, false));
}

static bool save_document_as(void)
{
    return is_saved(fb_save_document_as(document, scratch_path("Out/other.json"), false));
}

static void prepare_export(void)
{
    prepare_conversion();
    document = document_of("{'imports': ['art']}");
}

static bool export_document(void)
{
    return fb_export_bank(document, scratch_path("Out/all.json"));
}

static bool keep_recovery_copy(void)
{
    return fb_update_recovery_copy(document);
}

static void prepare_recovery_copy(void)
{
    DocumentOptions options = { .recoveryFolder = scratch_path("Out") };
    document = kept(fb_open_document(write_bank("bank.json", BUSY_BANK), options));
    assert_ok(fb_rename_part(document, SEQUENCE(0), "idle") && keep_recovery_copy());
    assert_ok(fb_rename_part(document, SEQUENCE(0), "rest"));
}

static void prepare_saved_game(void)
{
    engine = ENGINE(.saveFolder = scratch_path("Out"));
    assert_ok(FB_WriteSavedGame(engine, "slot", "level 1", 7));
}

static bool save_game(void)
{
    return FB_WriteSavedGame(engine, "slot", "level 2, with the sword", 23);
}

const Writer WRITERS[] = {
    { "FB_WriteSavedGame", prepare_saved_game, save_game, show_files },
    { "FB_SaveBank", prepare_bank, save_bank, show_files },
    { "FB_StopRecording", prepare_recording, record, show_files },
    { "render to a GIF", prepare_picture, render_gif, show_files },
    { "render to a PNG", prepare_picture, render_strip, show_files },
    { "a first convert", prepare_first_conversion, convert, show_conversion },
    { "convert over an older bank", prepare_conversion, convert, show_conversion },
    { "the editor's Save", prepare_document, save_document, show_files },
    { "the editor's Save As", prepare_document, save_document_as, show_files },
    { "the editor's Export", prepare_export, export_document, show_conversion },
    { "the editor's recovery copy", prepare_recovery_copy, keep_recovery_copy, show_files },
    { 0 },
};

static const Writer *currentWriter;
static void (*currentTrial)(const Writer *writer);

static void run_trial(uint64_t unused)
{
    (void)unused;
    assert_ok(fb_make_folder(scratch_path("Out")));
    remove_output(NULL);
    currentWriter->Prepare();
    currentTrial(currentWriter);
}

void try_writer(const Writer *writer, void (*Trial)(const Writer *writer))
{
    scratch_folder();
    currentWriter = writer;
    currentTrial = Trial;
    for_each_seed(1, run_trial);
}
