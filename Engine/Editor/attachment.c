/* The editor beside a game. Until F9 is pressed, it is only this small record. */
#include "App/engine.h"
#include "Core/paths.h"
#include "Editor/editor.h"

#include <flipbook/editor.h>

typedef struct Attachment {
    FB_Engine *engine;
    char *folder;
    Editor *editor;    /* NULL while it is closed */
    uint32_t windowId; /* the latest, whose events can still come after it has closed */
} Attachment;

static const char *asset_root(const FB_Engine *engine)
{
    const char *root = engine->world.library.images->files.root;
    return *root ? root : ".";
}

static void open_editor(Attachment *attachment)
{
    FB_Engine *engine = attachment->engine;
    attachment->editor = fb_open_editor((EditorOptions){
        .folder = attachment->folder, .assetRoot = asset_root(engine), .gameSounds = &engine->world.library.sounds });
    if (!attachment->editor) {
        fb_complain(&engine->world);
        return;
    }
    attachment->windowId = fb_editor_window_id(attachment->editor);
    engine->hotReload.enabled = true;
}

static bool take_event(void *tool, const SDL_Event *event)
{
    Attachment *attachment = tool;
    uint32_t window = fb_event_window(event);
    uint32_t gameWindow = attachment->engine->display.windowId;
    if ((attachment->editor && fb_give_editor_event(attachment->editor, event)) ||
        (window && window == attachment->windowId))
        return true;
    if (event->type != SDL_KEYDOWN || event->key.keysym.scancode != SDL_SCANCODE_F9 || event->key.repeat ||
        (window && gameWindow && window != gameWindow))
        return false;
    if (!attachment->editor)
        open_editor(attachment);
    if (attachment->editor)
        fb_raise_editor(attachment->editor);
    return true;
}

static void update(void *tool)
{
    Attachment *attachment = tool;
    if (!attachment->editor)
        return;
    fb_update_editor(attachment->editor);
    EditorStatus status = fb_editor_status(attachment->editor);
    if (status == EDITOR_OPEN)
        return;
    fb_destroy_editor(attachment->editor);
    attachment->editor = NULL;
    if (status == EDITOR_QUIT)
        FB_Quit(attachment->engine);
}

static bool delay_quit(void *tool)
{
    const Attachment *attachment = tool;
    if (attachment->editor)
        fb_ask_editor_to_quit(attachment->editor);
    return attachment->editor != NULL;
}

static void detach(void *tool)
{
    Attachment *attachment = tool;
    fb_destroy_editor(attachment->editor);
    SDL_free(attachment->folder);
    SDL_free(attachment);
}

bool FB_AttachEditor(FB_Engine *engine, const FB_EditorDef *def)
{
    if (!engine)
        return false;
    if (engine->world.closing)
        return FAIL("cannot attach the editor: the engine is being destroyed");
    if (engine->tool.self)
        return FAIL("the engine already has an editor");
    char *folder = fb_join_path(asset_root(engine), def && def->folder ? def->folder : ".");
    bool found = folder && (fb_path_info(*folder ? folder : ".").kind == PATH_FOLDER ||
                            FAIL("the editor's folder, %s, is not a folder on the disk", folder));
    Attachment *attachment = found ? NEW(Attachment) : NULL;
    if (!attachment) {
        SDL_free(folder);
        return false;
    }
    *attachment = (Attachment){ .engine = engine, .folder = folder };
    engine->tool = (Tool){ attachment, take_event, update, delay_quit, detach };
    return true;
}
