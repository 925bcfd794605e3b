/* The editor beside an engine that a host's own loop drives, on a video driver that shows nothing. */
#include "Editor/Model/recovery.h"
#include "Support/scratch.h"
#include "Support/stage.h"

#include <flipbook/editor.h>
#include <stdlib.h>

enum { MOST_WINDOW_IDS = 1000, PATIENCE_MILLISECONDS = 30000 };

#define RUN_UNTIL(engine, condition)                                                               \
    for (uint64_t deadline = SDL_GetTicks64() + PATIENCE_MILLISECONDS; !(condition); SDL_Delay(1)) \
    assert_ok(FB_Step(engine, 0) && SDL_GetTicks64() < deadline)

static SDL_Window *editor_window(void)
{
    for (uint32_t id = 1; id < MOST_WINDOW_IDS; id++)
        if (SDL_GetWindowFromID(id) && strstr(SDL_GetWindowTitle(SDL_GetWindowFromID(id)), "Flipbook editor"))
            return SDL_GetWindowFromID(id);
    return NULL;
}

static void press(FB_Engine *engine, uint32_t window, SDL_Scancode key)
{
    SDL_Keysym keysym = { .scancode = key, .sym = SDL_GetKeyFromScancode(key) };
    FB_HandleEvent(engine, &(SDL_Event){ .key = { SDL_KEYDOWN, .windowID = window, .keysym = keysym } });
}

static void close_window(FB_Engine *engine, uint32_t window)
{
    FB_HandleEvent(engine,
                   &(SDL_Event){ .window = { SDL_WINDOWEVENT, .windowID = window, .event = SDL_WINDOWEVENT_CLOSE } });
}

static void use_scratch_desktop(void)
{
    use_scratch_as_user_folder();
    stage_hint("SDL_VIDEODRIVER", "dummy");
    stage_hint(SDL_HINT_RENDER_DRIVER, "software");
    stage_hint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

/* Returns its window's id. */
static uint32_t open_editor(FB_Engine *engine)
{
    assert_ok(FB_AttachEditor(engine, NULL));
    assert_null(editor_window());
    press(engine, 0, SDL_SCANCODE_F9);
    assert_non_null(editor_window());
    return SDL_GetWindowID(editor_window());
}

static void drop_a_sheet(FB_Engine *engine, uint32_t window)
{
    char *file = SDL_strdup(write_sheet("hero.png", 8, 8, 4, 1));
    defer(SDL_free, file);
    FB_HandleEvent(engine, &(SDL_Event){ .drop = { SDL_DROPFILE, .file = file, .windowID = window } });
    RUN_UNTIL(engine, strstr(SDL_GetWindowTitle(editor_window()), "*Untitled"));
}

TEST(the_editors_keys_and_its_closing_never_reach_the_game)
{
    use_scratch_desktop();
    FB_Engine *engine = ENGINE(0);
    uint32_t window = open_editor(engine);
    press(engine, window, SDL_SCANCODE_A);
    close_window(engine, window);
    RUN_UNTIL(engine, !editor_window());
    press(engine, window, SDL_SCANCODE_A);
    assert_false(FB_IsKeyDown(engine, SDL_SCANCODE_A));
    assert_false(FB_WantsToQuit(engine));

    press(engine, 0, SDL_SCANCODE_A);
    assert_true(FB_IsKeyDown(engine, SDL_SCANCODE_A));
}

TEST(a_quit_goes_through_an_editor_that_has_nothing_unsaved)
{
    use_scratch_desktop();
    FB_Engine *engine = ENGINE(0);
    open_editor(engine);
    FB_HandleEvent(engine, &(SDL_Event){ .type = SDL_RENDER_DEVICE_RESET });
    FB_Quit(engine);
    RUN_UNTIL(engine, FB_WantsToQuit(engine));
    assert_null(editor_window());
}

TEST(a_dropped_sheet_holds_up_a_quit_and_outlives_the_engine)
{
    use_scratch_desktop();
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true, .assetRoot = scratch_folder() });
    drop_a_sheet(engine, open_editor(engine));
    FB_Quit(engine);
    for (int i = 0; i < 5; i++, SDL_Delay(20))
        assert_ok(FB_Step(engine, 0) && !FB_WantsToQuit(engine));
    FB_DestroyEngine(engine);

    RecoveryCopies copies = { 0 };
    char *folder = fb_default_recovery_folder();
    assert_ok(fb_find_recovery_copies(folder, &copies));
    assert_int_equal(copies.list.count, 1);
    fb_free_recovery_copies(&copies);
    SDL_free(folder);
}

TEST(an_editor_needs_a_real_folder_and_an_engine_takes_only_one)
{
    FB_Engine *engine = ENGINE(0);
    assert_fails(FB_AttachEditor(engine, &(FB_EditorDef){ .folder = "Bnaks" }), "Bnaks", "not a folder");
    assert_ok(FB_AttachEditor(engine, NULL));
    assert_fails(FB_AttachEditor(engine, NULL), "already has an editor");
}

static void press_f9_and_quit(FB_Scene *scene)
{
    FB_Engine *engine = FB_GetSceneEngine(scene);
    press(engine, 0, SDL_SCANCODE_F9);
    FB_Quit(engine);
    note("%s, %s", editor_window() ? "open" : "closed", FB_WantsToQuit(engine) ? "quitting" : "waiting");
    assert_fails(FB_AttachEditor(engine, NULL), "being destroyed");
}

TEST(the_editor_is_gone_for_the_callbacks_of_an_engine_that_is_being_destroyed)
{
    use_scratch_desktop();
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true, .assetRoot = scratch_folder() });
    assert_ok(FB_AttachEditor(engine, NULL) && FB_CreateScene(engine, &(FB_SceneDef){ .Destroy = press_f9_and_quit }));
    FB_DestroyEngine(engine);
    assert_notes("closed, quitting");
}
