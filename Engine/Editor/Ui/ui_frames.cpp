/* A Ui's life, and its frames. */
#include "Editor/Ui/ui_state.hpp"

/* What appears in one frame has its size in the next, and its place in the one after. */
static const int SETTLING_FRAMES = 3;

Ui *fb_create_ui(SDL_Renderer *renderer, bool noteLayout)
{
    void *memory = SDL_calloc(1, sizeof(Ui));
    if (!memory)
        return nullptr;
    Ui *ui = IM_PLACEMENT_NEW(memory) Ui();
    SDL_RendererInfo info;
    ui->renderer = renderer;
    ui->software = SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE);
    ui->noteLayout = noteLayout;
    ui->scale = ui->windowScale = 1;
    ui->frameBegan = SDL_GetTicks64();
    ui->framesToSettle = SETTLING_FRAMES;

    ImGuiContext *host = ImGui::GetCurrentContext();
    ui->context = ImGui::CreateContext();
    ImGui::SetCurrentContext(ui->context);
    ImGuiIO &io = ImGui::GetIO();
    io.UserData = ui;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigInputTextCursorBlink = false; /* it would keep an idle editor drawing */
    fb_ui_set_up_input();
    fb_ui_set_up_look(ui);
    ImGui::SetCurrentContext(host);
    return ui;
}

void fb_ui_drop_textures(Ui *ui)
{
    if (ui->font)
        SDL_DestroyTexture(ui->font);
    ui->font = nullptr;
}

void fb_destroy_ui(Ui *ui)
{
    if (!ui)
        return;
    fb_ui_drop_textures(ui);
    if (ui->cursor)
        SDL_FreeCursor(ui->cursor);
    ImGui::DestroyContext(ui->context);
    ui->~Ui();
    SDL_free(ui);
}

bool fb_ui_has_events(const Ui *ui)
{
    return !ui->events.empty();
}

bool fb_ui_is_settling(const Ui *ui)
{
    return ui->framesToSettle > 0;
}

void fb_ui_refresh(Ui *ui)
{
    ui->framesToSettle = SETTLING_FRAMES;
}

void fb_ui_finish_typing(Ui *ui)
{
    ui->finishTyping = true;
    fb_ui_refresh(ui);
}

void fb_ui_set_scale(Ui *ui, float scale)
{
    if (scale == ui->scale)
        return;
    ImGuiContext *host = ImGui::GetCurrentContext();
    ImGui::SetCurrentContext(ui->context);
    ui->scale = scale;
    fb_ui_load_font(scale);
    fb_ui_drop_textures(ui);
    fb_ui_refresh(ui);
    ImGui::SetCurrentContext(host);
}

float fb_ui_scale(const Ui *ui)
{
    return ui->scale;
}

static ImVec2 measure_window(Ui *ui)
{
    SDL_Point pixels = { 0, 0 };
    int windowWidth = 0;
    SDL_GetRendererOutputSize(ui->renderer, &pixels.x, &pixels.y);
    SDL_GetWindowSize(SDL_RenderGetWindow(ui->renderer), &windowWidth, nullptr);
    if (pixels.x > 0 && windowWidth > 0)
        ui->windowScale = ui->scale * float(windowWidth) / float(pixels.x);
    return { SDL_ceilf(float(pixels.x) / ui->scale), SDL_ceilf(float(pixels.y) / ui->scale) };
}

void fb_ui_begin_frame(Ui *ui)
{
    ui->hostContext = ImGui::GetCurrentContext();
    ImGui::SetCurrentContext(ui->context);
    ImGuiIO &io = ImGui::GetIO();
    Uint64 now = SDL_GetTicks64();
    io.DisplaySize = measure_window(ui);
    io.DeltaTime = ImMax(float(now - ui->frameBegan) / 1000, 0.0001F);
    ui->frameBegan = now;
    ui->dialogBegun = false;
    ui->layout.Buf.resize(0);
    ui->paintings.resize(0);
    fb_ui_take_input(ui);

    ImGui::NewFrame();
    ImGui::SetNextWindowPos(ImVec2(0, 0));
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::Begin("##window", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
}

static void close_abandoned_dialog(const Ui *ui)
{
    const ImVector<ImGuiPopupData> &popups = ui->context->OpenPopupStack;
    if (!ui->dialogBegun && !popups.empty() && popups[0].Window && (popups[0].Window->Flags & ImGuiWindowFlags_Modal))
        ImGui::ClosePopupToLevel(0, true);
}

void fb_ui_end_frame(Ui *ui)
{
    close_abandoned_dialog(ui);
    if (ui->finishTyping && ui->typingId) {
        ImGui::ClearActiveID();
        ui->typingId = 0;
    }
    ui->finishTyping = false;
    if (ui->noteLayout && ui->events.empty())
        ui->layout.appendf("mouse\t\t%d\t%d\t0\t0\n", ui->mouse.x, ui->mouse.y);
    ImGui::End();
    ui->context->DimBgRatio = ui->dialogBegun ? 1 : 0; /* no fade, which would need more frames */
    ImGui::Render();
    fb_ui_show_cursor(ui);
    ImGui::SetCurrentContext(ui->hostContext);
}

const char *fb_ui_layout(const Ui *ui)
{
    return ui->layout.c_str();
}

void fb_ui_note(const char *label, const char *value, SDL_FRect area)
{
    Ui *ui = current_ui();
    ImVec2 middle(area.x + area.w / 2, area.y + area.h / 2);
    float scale = ui->windowScale;
    if (ui->noteLayout && ImGui::GetCurrentWindow()->ClipRect.Contains(middle))
        ui->layout.appendf("%s\t%s\t%d\t%d\t%d\t%d\n", label, value ? value : "", int(middle.x * scale),
                           int(middle.y * scale), int(ImMin(area.w * scale, 1e9F)), int(ImMin(area.h * scale, 1e9F)));
}

void fb_ui_note_item(const char *label, const char *value)
{
    ImVec2 corner = ImGui::GetItemRectMin();
    ImVec2 size = ImGui::GetItemRectSize();
    fb_ui_note(label, value, { corner.x, corner.y, size.x, size.y });
}
