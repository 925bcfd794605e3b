/* Built in place of all this folder but attachment.c, where there is no Dear ImGui. No editor ever opens. */
#include "Core/error.h"
#include "Editor/editor.h"

Editor *fb_open_editor(EditorOptions options)
{
    (void)options;
    fb_set_error("this build of Flipbook has no editor. Install Dear ImGui, with an imgui.pc for pkg-config, and build "
                 "Flipbook again");
    return NULL;
}

bool fb_run_editor(EditorOptions options)
{
    return fb_open_editor(options) != NULL;
}

void fb_destroy_editor(Editor *editor)
{
    (void)editor;
}

bool fb_give_editor_event(Editor *editor, const SDL_Event *event)
{
    (void)editor, (void)event;
    return false;
}

int fb_update_editor(Editor *editor)
{
    (void)editor;
    return 0;
}

uint32_t fb_editor_window_id(const Editor *editor)
{
    (void)editor;
    return 0;
}

void fb_raise_editor(Editor *editor)
{
    (void)editor;
}

void fb_ask_editor_to_quit(Editor *editor)
{
    (void)editor;
}

EditorStatus fb_editor_status(const Editor *editor)
{
    (void)editor;
    return EDITOR_CLOSED;
}
