/* From SDL's events to ImGui's input, which became a queue of its own in 1.87. */
#include "Editor/Ui/ui_state.hpp"

#define HAS_INPUT_QUEUE (IMGUI_VERSION_NUM >= 18700)

/* Those that text fields use. By keycode, so that they follow the keyboard's layout. */
static const struct {
    SDL_Keycode code;
    ImGuiKey key;
} KEYS[] = {
    { SDLK_TAB, ImGuiKey_Tab },
    { SDLK_LEFT, ImGuiKey_LeftArrow },
    { SDLK_RIGHT, ImGuiKey_RightArrow },
    { SDLK_UP, ImGuiKey_UpArrow },
    { SDLK_DOWN, ImGuiKey_DownArrow },
    { SDLK_HOME, ImGuiKey_Home },
    { SDLK_END, ImGuiKey_End },
    { SDLK_INSERT, ImGuiKey_Insert },
    { SDLK_DELETE, ImGuiKey_Delete },
    { SDLK_BACKSPACE, ImGuiKey_Backspace },
    { SDLK_RETURN, ImGuiKey_Enter },
    { SDLK_ESCAPE, ImGuiKey_Escape },
    { SDLK_a, ImGuiKey_A },
    { SDLK_c, ImGuiKey_C },
    { SDLK_v, ImGuiKey_V },
    { SDLK_x, ImGuiKey_X },
    { SDLK_y, ImGuiKey_Y },
    { SDLK_z, ImGuiKey_Z },
};

#if HAS_INPUT_QUEUE
static void set_key(ImGuiKey key, bool down)
{
    ImGui::GetIO().AddKeyEvent(key, down);
}

static void set_modifiers(int modifiers)
{
    set_key(ImGuiMod_Ctrl, modifiers & KMOD_CTRL);
    set_key(ImGuiMod_Shift, modifiers & KMOD_SHIFT);
    set_key(ImGuiMod_Super, modifiers & KMOD_GUI);
}

static void set_button(int button, bool down)
{
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}

static void move_mouse(float x, float y)
{
    ImGui::GetIO().AddMousePosEvent(x, y);
}

static void turn_wheel(float notches)
{
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
#else
static void set_key(ImGuiKey key, bool down)
{
    ImGui::GetIO().KeysDown[key] = down;
}

static void set_modifiers(int modifiers)
{
    ImGui::GetIO().KeyCtrl = modifiers & KMOD_CTRL;
    ImGui::GetIO().KeyShift = modifiers & KMOD_SHIFT;
    ImGui::GetIO().KeySuper = modifiers & KMOD_GUI;
}

static void set_button(int button, bool down)
{
    ImGui::GetIO().MouseDown[button] = down;
}

static void move_mouse(float x, float y)
{
    ImGui::GetIO().MousePos = ImVec2(x, y);
}

static void turn_wheel(float notches)
{
    ImGui::GetIO().MouseWheel += notches;
}
#endif

/* ImGui keeps the pointer only until it has pasted. */
static const char *read_clipboard()
{
    char *text = SDL_GetClipboardText();
    SDL_utf8strlcpy(current_ui()->finished, text ? text : "", UI_TEXT_CAPACITY);
    SDL_free(text);
    return current_ui()->finished;
}

void fb_ui_set_up_input(void)
{
    ImGuiIO &io = ImGui::GetIO();
#if HAS_INPUT_QUEUE
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const auto &key : KEYS)
        io.KeyMap[key.key] = key.key;
#endif
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO &platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext *) { return read_clipboard(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext *, const char *text) { SDL_SetClipboardText(text); };
#else
    io.GetClipboardTextFn = [](void *) { return read_clipboard(); };
    io.SetClipboardTextFn = [](void *, const char *text) { SDL_SetClipboardText(text); };
#endif
}

void fb_ui_queue_event(Ui *ui, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION && !ui->events.empty() && ui->events.back().type == SDL_MOUSEMOTION)
        ui->events.pop_back();
    ui->events.push_back(*event);
}

static int plain_modifiers(int modifiers)
{
    return (modifiers & (KMOD_CTRL | KMOD_GUI) ? KMOD_CTRL : 0) | (modifiers & KMOD_SHIFT ? KMOD_SHIFT : 0);
}

/* The file's shortcuts, which a field has no use for. */
static bool works_while_typing(const SDL_Keysym &key)
{
    return (plain_modifiers(key.mod) & KMOD_CTRL) &&
           (key.sym == SDLK_s || key.sym == SDLK_o || key.sym == SDLK_n || key.sym == SDLK_w);
}

static ImVec2 in_layout(const Ui *ui, int x, int y)
{
    return { float(x) / ui->windowScale, float(y) / ui->windowScale };
}

static void point_at(Ui *ui, int x, int y)
{
    ImVec2 at = in_layout(ui, x, y);
    ui->mouse = { x, y };
    move_mouse(at.x, at.y);
}

/* Keys are down for one frame, and the system's repeats press them again. */
static void take_key(Ui *ui, const SDL_KeyboardEvent &event)
{
    SDL_Keycode code = event.keysym.sym == SDLK_KP_ENTER ? SDL_Keycode(SDLK_RETURN) : event.keysym.sym;
    set_modifiers(event.keysym.mod);
    ui->modifiers = plain_modifiers(event.keysym.mod);

    /* An Enter that is held must not answer the dialog that it brought up. */
    if (event.type == SDL_KEYUP || (code == SDLK_RETURN && event.repeat))
        return;
    for (const auto &key : KEYS)
        if (key.code == code)
            set_key(key.key, true);
    if (!ui->context->ActiveId || (code == SDLK_ESCAPE && !ui->typingId) || works_while_typing(event.keysym)) {
        ui->pressed = event.keysym;
        ui->pressed.sym = code;
    }
}

static void take_button(Ui *ui, const SDL_MouseButtonEvent &event)
{
    point_at(ui, event.x, event.y);
    if (event.button == SDL_BUTTON_LEFT) {
        set_button(ImGuiMouseButton_Left, event.state == SDL_PRESSED);
        ui->doubleClicked = event.clicks == 2;
    } else if (event.button == SDL_BUTTON_RIGHT || event.button == SDL_BUTTON_MIDDLE) {
        set_button(ImGuiMouseButton_Right, event.state == SDL_PRESSED);
        ui->middleButton = event.button == SDL_BUTTON_MIDDLE;
    }
}

static void take_event(Ui *ui, const SDL_Event &event)
{
    if (event.type == SDL_MOUSEMOTION)
        point_at(ui, event.motion.x, event.motion.y);
    else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        take_button(ui, event.button);
    else if (event.type == SDL_MOUSEWHEEL)
        turn_wheel(float(event.wheel.y));
    else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
        take_key(ui, event.key);
    else if (event.type == SDL_TEXTINPUT)
        ImGui::GetIO().AddInputCharactersUTF8(event.text.text);
    else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown())
        move_mouse(-FLT_MAX, -FLT_MAX);
}

/* The field gives up its text first, since a click may choose something else for it to show, and a key may save it. */
static bool ends_typing(const Ui *ui, const SDL_Event &event)
{
    if (!ui->typingId)
        return false;
    if (event.type == SDL_KEYDOWN)
        return works_while_typing(event.key.keysym);
    return event.type == SDL_MOUSEBUTTONDOWN && !ui->typingArea.Contains(in_layout(ui, event.button.x, event.button.y));
}

void fb_ui_take_input(Ui *ui)
{
    ui->pressed = SDL_Keysym();
    for (const auto &key : KEYS)
        set_key(key.key, false);
    if (ui->framesToSettle > 0) {
        ui->framesToSettle--;
    } else if (!ui->events.empty() && ends_typing(ui, ui->events[0])) {
        fb_ui_finish_typing(ui);
    } else if (!ui->events.empty()) {
        Uint32 type = ui->events[0].type;
        take_event(ui, ui->events[0]);
        ui->events.erase(ui->events.begin());
        if (type == SDL_MOUSEMOTION || type == SDL_TEXTINPUT || type == SDL_KEYUP)
            ui->framesToSettle = 1;
        else
            fb_ui_refresh(ui);
    }
}

bool fb_ui_key_pressed(SDL_Keycode key, int modifiers)
{
    SDL_Keysym &pressed = current_ui()->pressed;
    if (pressed.sym != key || plain_modifiers(pressed.mod) != modifiers)
        return false;
    pressed = SDL_Keysym();
    return true;
}

int fb_ui_modifiers(void)
{
    return current_ui()->modifiers;
}

void fb_ui_set_cursor(UiCursor cursor)
{
    static const ImGuiMouseCursor KINDS[] = { ImGuiMouseCursor_ResizeEW, ImGuiMouseCursor_ResizeNS,
                                              ImGuiMouseCursor_ResizeAll, ImGuiMouseCursor_ResizeNWSE,
                                              ImGuiMouseCursor_ResizeNESW };
    ImGui::SetMouseCursor(KINDS[cursor]);
}

static SDL_SystemCursor system_cursor(ImGuiMouseCursor kind)
{
    switch (kind) {
    case ImGuiMouseCursor_TextInput:
        return SDL_SYSTEM_CURSOR_IBEAM;
    case ImGuiMouseCursor_ResizeEW:
        return SDL_SYSTEM_CURSOR_SIZEWE;
    case ImGuiMouseCursor_ResizeNS:
        return SDL_SYSTEM_CURSOR_SIZENS;
    case ImGuiMouseCursor_ResizeNWSE:
        return SDL_SYSTEM_CURSOR_SIZENWSE;
    case ImGuiMouseCursor_ResizeNESW:
        return SDL_SYSTEM_CURSOR_SIZENESW;
    default:
        return SDL_SYSTEM_CURSOR_SIZEALL;
    }
}

/* Freeing the cursor that shows brings the usual one back. */
void fb_ui_show_cursor(Ui *ui)
{
    ImGuiMouseCursor kind = ImGui::GetMouseCursor();
    if (kind == ui->cursorKind)
        return;
    if (ui->cursor)
        SDL_FreeCursor(ui->cursor);
    ui->cursorKind = kind;
    ui->cursor = kind == ImGuiMouseCursor_Arrow ? nullptr : SDL_CreateSystemCursor(system_cursor(kind));
    if (ui->cursor)
        SDL_SetCursor(ui->cursor);
}
