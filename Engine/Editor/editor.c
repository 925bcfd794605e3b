/* The editor's window, and the pace of its frames. */
#include "App/display.h"
#include "Core/paths.h"
#include "Editor/Model/compiled_document.h"
#include "Editor/editor_state.h"

enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 720, LEAST_WIDTH = 1024, LEAST_HEIGHT = 600, LARGEST_SCALE = 4 };

/* In milliseconds. */
enum { FRAME_TIME = 15, INPUT_TIME = 10, SCAN_TIME = 4, MOVE_TIME = 40, CHORE_INTERVAL = 1000 };

/* Where the window's units are pixels, as on X11, the desktop tells its programs how large to be. */
static float desktop_scale(void)
{
    const char *scale = SDL_getenv("GDK_SCALE");
    return scale ? (float)SDL_clamp(SDL_atoi(scale), 1, LARGEST_SCALE) : 1;
}

static void follow_scale(Editor *editor)
{
    int width = 0;
    int pixels = 0;
    SDL_GetWindowSize(editor->window, &width, NULL);
    SDL_GetRendererOutputSize(editor->renderer, &pixels, NULL);
    float density = pixels > width && width > 0 ? (float)pixels / (float)width : desktop_scale();
    float chosen = fb_setting(&editor->settings, "scale", 1);
    fb_ui_set_scale(editor->ui, density * SDL_clamp(chosen, 1, 2));
}

/* As it was last left, as far as the screen has room. */
static SDL_Point first_size(const Editor *editor)
{
    SDL_Rect screen = { 0 };
    SDL_Point size = { (int)fb_setting(&editor->settings, "width", FIRST_WIDTH * desktop_scale()),
                       (int)fb_setting(&editor->settings, "height", FIRST_HEIGHT * desktop_scale()) };
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0)
        size = (SDL_Point){ SDL_min(size.x, screen.w), SDL_min(size.y, screen.h) };
    return (SDL_Point){ SDL_max(size.x, LEAST_WIDTH), SDL_max(size.y, LEAST_HEIGHT) };
}

static bool open_window(Editor *editor)
{
    editor->startedVideo = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!editor->startedVideo || (!FB_HasDisplay() && !SDL_GetHint("SDL_VIDEODRIVER")))
        return FAIL("cannot open the editor: there is no display");

    /* Otherwise the click that comes over from the game would only give the window the focus. */
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    SDL_Point size = first_size(editor);
    editor->window = SDL_CreateWindow("Flipbook editor", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);

    /* A game waits for its own window's vsync, and must not wait for a second. */
    editor->renderer = editor->window ? fb_create_renderer(editor->window, false) : NULL;
    if (!editor->renderer)
        return FAIL("cannot open the editor: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(editor->window, LEAST_WIDTH, LEAST_HEIGHT);
    editor->startedTextInput = !SDL_IsTextInputActive();
    SDL_StartTextInput();
    editor->ui = fb_create_ui(editor->renderer, editor->layoutFile != NULL);
    return editor->ui || FAIL("cannot open the editor: out of memory");
}

static bool start_editor(Editor *editor, EditorOptions options)
{
    fb_load_settings(&editor->settings);
    char *recoveryFolder = fb_default_recovery_folder();
    editor->documentOptions = (DocumentOptions){ fb_arena_string(&editor->arena, options.assetRoot),
                                                 fb_arena_string(&editor->arena, recoveryFolder) };
    editor->layoutFile = fb_arena_string(&editor->arena, SDL_getenv("FLIPBOOK_EDITOR_LAYOUT"));
    if (!recoveryFolder)
        fb_notify(editor, UI_WARNING, "No recovery copies are kept: %s", FB_GetError());
    SDL_free(recoveryFolder);
    if (editor->arena.failed || !fb_scan_for_banks(&editor->banks, options.folder))
        return false;

    Document *document = options.file ? fb_open_document(options.file, editor->documentOptions) : NULL;
    if (options.file && !document)
        return false;
    fb_set_document(editor, document);
    if (!open_window(editor) || !fb_init_preview(&editor->preview, options) ||
        !fb_init_stage(&editor->stage, editor->renderer))
        return false;
    editor->timeline.thumbnails.renderer = editor->renderer;
    fb_offer_recovery(editor);
    return true;
}

Editor *fb_open_editor(EditorOptions options)
{
    Editor *editor = NEW(Editor);
    if (editor && !start_editor(editor, options)) {
        fb_destroy_editor(editor);
        return NULL;
    }
    return editor;
}

static void drop_textures(Editor *editor)
{
    fb_drop_sheet_texture(&editor->viewer);
    FB_ResetPainter(editor->stage.painter);
    fb_drop_thumbnails(&editor->thumbnails);
    fb_clear_textures(&editor->timeline.thumbnails);
    if (editor->ui)
        fb_ui_drop_textures(editor->ui);
}

void fb_destroy_editor(Editor *editor)
{
    if (!editor)
        return;
    if (editor->document)
        fb_abandon_document(editor->document);
    editor->document = NULL;
    fb_set_document(editor, NULL);
    fb_cancel_pending(editor);
    fb_free_dialogs(&editor->dialogs);
    fb_free_names(&editor->dropped);
    fb_free_bank_list(&editor->banks);
    fb_free_preview(&editor->preview);
    drop_textures(editor);
    FB_DestroyPainter(editor->stage.painter);
    fb_destroy_ui(editor->ui);
    if (editor->startedTextInput)
        SDL_StopTextInput();
    if (editor->renderer)
        SDL_DestroyRenderer(editor->renderer);
    if (editor->window)
        SDL_DestroyWindow(editor->window);
    if (editor->startedVideo)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    fb_save_settings(&editor->settings);
    fb_free_settings(&editor->settings);
    fb_free_arena(&editor->arena);
    SDL_free(editor);
}

static void ask_to_leave(Editor *editor, Intent intent)
{
    if (editor->pending.intent == INTENT_QUIT || editor->leaving == INTENT_QUIT)
        return;
    editor->leaving = intent;
    fb_ui_refresh(editor->ui);
}

bool fb_give_editor_event(Editor *editor, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET)
        drop_textures(editor);
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
        fb_ui_refresh(editor->ui);
    if (fb_event_window(event) != fb_editor_window_id(editor))
        return false;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_RESIZED) {
        fb_set_setting(&editor->settings, "width", (float)event->window.data1);
        fb_set_setting(&editor->settings, "height", (float)event->window.data2);
    }
    if (event->type == SDL_DROPFILE) {
        fb_note_dropped_file(editor, event->drop.file);
        fb_ui_refresh(editor->ui);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
        ask_to_leave(editor, INTENT_CLOSE_WINDOW);
    } else {
        fb_ui_queue_event(editor->ui, event);
    }
    return true;
}

static void do_chores(Editor *editor, uint64_t now)
{
    if (editor->notice[0] && now >= editor->noticeEnds) {
        editor->notice[0] = '\0';
        fb_ui_refresh(editor->ui);
    }
    fb_save_settings(&editor->settings);
    if (!editor->document)
        return;
    bool changedOnDisk = fb_has_changed_on_disk(editor->document);
    bool copyFailed = editor->documentOptions.recoveryFolder && !fb_update_recovery_copy(editor->document);
    if (copyFailed)
        fb_notify(editor, UI_WARNING, "There is no recovery copy: %s", FB_GetError());
    if (fb_refresh_linked_files(editor->document) || changedOnDisk != editor->changedOnDisk || copyFailed)
        fb_ui_refresh(editor->ui);
    editor->changedOnDisk = changedOnDisk;
}

static void run_frame(Editor *editor)
{
    follow_scale(editor);
    editor->isMoving = false;
    fb_drop_dead_textures(&editor->timeline.thumbnails);
    fb_take_dropped_files(editor);
    fb_follow_document(editor);
    fb_ui_begin_frame(editor->ui);
    fb_show_workspace(editor);
    fb_show_dialog(editor);
    fb_ui_end_frame(editor->ui);
    if (editor->leaving != INTENT_NONE && !fb_ui_has_events(editor->ui) && !fb_ui_is_settling(editor->ui)) {
        fb_intend(editor, editor->leaving, NULL);
        editor->leaving = INTENT_NONE;
    }
    fb_advance_pending(editor);
}

static void show_title(const Editor *editor)
{
    char title[NOTICE_CAPACITY] = "Flipbook editor";
    if (editor->document)
        SDL_snprintf(title, sizeof title, "%s%.400s - Flipbook editor",
                     fb_has_unsaved_changes(editor->document) ? "*" : "", fb_document_title(editor->document));
    if (!fb_same_text(title, SDL_GetWindowTitle(editor->window)))
        SDL_SetWindowTitle(editor->window, title);
}

/* For tests and scripts, which find the widgets by it. */
static void write_layout(Editor *editor)
{
    const char *layout = fb_ui_layout(editor->ui);
    size_t length = SDL_strlen(layout);
    uint64_t hash = fb_hash_bytes(layout, length);
    if (hash != editor->layoutHash && fb_write_file(editor->layoutFile, layout, length))
        editor->layoutHash = hash;
}

static void draw(Editor *editor, uint64_t began)
{
    do
        run_frame(editor);
    while (editor->status == EDITOR_OPEN &&
           (fb_ui_is_settling(editor->ui) || (fb_ui_has_events(editor->ui) && SDL_GetTicks64() < began + INPUT_TIME)));
    show_title(editor);
    if (editor->status != EDITOR_OPEN || (SDL_GetWindowFlags(editor->window) & SDL_WINDOW_MINIMIZED))
        return;
    fb_ui_render(editor->ui);
    SDL_RenderPresent(editor->renderer);
    if (editor->layoutFile)
        write_layout(editor);
}

int fb_update_editor(Editor *editor)
{
    uint64_t now = SDL_GetTicks64();
    if (now < editor->nextDraw)
        return (int)(editor->nextDraw - now);
    if (now >= editor->nextChores) {
        editor->nextChores = now + CHORE_INTERVAL;
        do_chores(editor, now);
    }
    bool scanning = editor->banks.scanning;
    if (scanning)
        editor->banks.scanning = fb_continue_bank_scan(&editor->banks.scan, SCAN_TIME);
    bool moved = fb_step_preview(editor, now) || (editor->isMoving && now >= editor->nextMove);
    if (!moved && !scanning && !fb_ui_has_events(editor->ui) && !fb_ui_is_settling(editor->ui))
        return editor->preview.playing || editor->isMoving ? FRAME_TIME / 2 : (int)(editor->nextChores - now);

    /* Beside a game, it leaves at least twice as much time as it took. */
    draw(editor, now);
    uint64_t taken = editor->preview.gameSounds ? SDL_min(SDL_GetTicks64() - now, CHORE_INTERVAL / 10) : 0;
    editor->nextMove = SDL_GetTicks64() + MOVE_TIME;
    editor->nextDraw = now + SDL_max(3 * taken, FRAME_TIME);
    return 0;
}

uint32_t fb_editor_window_id(const Editor *editor)
{
    return SDL_GetWindowID(editor->window);
}

void fb_raise_editor(Editor *editor)
{
    if (SDL_GetWindowFlags(editor->window) & SDL_WINDOW_MINIMIZED)
        SDL_RestoreWindow(editor->window);
    SDL_RaiseWindow(editor->window);
}

void fb_ask_editor_to_quit(Editor *editor)
{
    ask_to_leave(editor, INTENT_QUIT);
}

EditorStatus fb_editor_status(const Editor *editor)
{
    return editor->status;
}

bool fb_run_editor(EditorOptions options)
{
    Editor *editor = fb_open_editor(options);
    if (!editor)
        return false;
    for (int rest = 0; editor->status == EDITOR_OPEN; rest = fb_update_editor(editor)) {
        SDL_Event event;
        for (int got = SDL_WaitEventTimeout(&event, rest); got; got = SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT)
                fb_ask_editor_to_quit(editor);
            fb_give_editor_event(editor, &event);
            if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
                SDL_free(event.drop.file);
        }
    }
    fb_destroy_editor(editor);
    return true;
}
