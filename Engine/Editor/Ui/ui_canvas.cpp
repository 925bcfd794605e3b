/* Areas that the caller draws. */
#include "Editor/Ui/ui_state.hpp"

static const float CLICK_SLACK = 3;

bool fb_ui_was_right_clicked(void)
{
    const ImGuiIO &io = ImGui::GetIO();
    return ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !current_ui()->middleButton && ImGui::IsItemHovered() &&
           io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] <= CLICK_SLACK * CLICK_SLACK;
}

UiCanvas fb_ui_begin_canvas(const char *id, SDL_FPoint size)
{
    const ImGuiIO &io = ImGui::GetIO();
    UiCanvas canvas = {};
    SDL_FRect &area = canvas.area = fb_ui_room();
    area.w = SDL_floorf(ImMax(size.x > 0 ? size.x : area.w + size.x, 1.0F));
    area.h = SDL_floorf(ImMax(size.y > 0 ? size.y : area.h + size.y, 1.0F));
    ImGui::InvisibleButton(id, ImVec2(area.w, area.h),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    fb_ui_note_item(id, nullptr);

    bool active = ImGui::IsItemActive();
    canvas.mouse = ImGui::IsMousePosValid() ? SDL_FPoint{ io.MousePos.x, io.MousePos.y } : SDL_FPoint{ -1, -1 };
    canvas.pressedAt = { io.MouseClickedPos[0].x, io.MouseClickedPos[0].y };
    canvas.hovered = ImGui::IsItemHovered();
    canvas.pressed = ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    canvas.held = active && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    canvas.released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    canvas.dragged = canvas.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, CLICK_SLACK);
    canvas.wheel = canvas.hovered ? io.MouseWheel : 0;
    canvas.doubleClicked = canvas.pressed && current_ui()->doubleClicked;
    canvas.rightClicked = ImGui::IsItemDeactivated() && fb_ui_was_right_clicked();
    canvas.shift = fb_ui_modifiers() & KMOD_SHIFT;
    canvas.ctrl = fb_ui_modifiers() & KMOD_CTRL;
    if (active && ImGui::IsMouseDown(ImGuiMouseButton_Right))
        canvas.pan = { io.MouseDelta.x, io.MouseDelta.y };
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    return canvas;
}

void fb_ui_end_canvas(void)
{
    ImGui::PopClipRect();
}

static bool shows(SDL_FRect rect)
{
    return ImGui::IsRectVisible(ImVec2(rect.x, rect.y), ImVec2(rect.x + rect.w, rect.y + rect.h));
}

static ImVec2 on_pixel(float x, float y)
{
    float scale = current_ui()->scale;
    return { SDL_floorf(x * scale + 0.5F) / scale, SDL_floorf(y * scale + 0.5F) / scale };
}

void fb_ui_fill(SDL_FRect rect, UiColor color)
{
    if (shows(rect))
        ImGui::GetWindowDrawList()->AddRectFilled(on_pixel(rect.x, rect.y), on_pixel(rect.x + rect.w, rect.y + rect.h),
                                                  packed(color));
}

void fb_ui_outline(SDL_FRect rect, UiColor color, float thickness)
{
    fb_ui_fill({ rect.x, rect.y, rect.w, thickness }, color);
    fb_ui_fill({ rect.x, rect.y + rect.h - thickness, rect.w, thickness }, color);
    fb_ui_fill({ rect.x, rect.y, thickness, rect.h }, color);
    fb_ui_fill({ rect.x + rect.w - thickness, rect.y, thickness, rect.h }, color);
}

void fb_ui_line(SDL_FPoint from, SDL_FPoint to, UiColor color, float thickness)
{
    ImGui::GetWindowDrawList()->AddLine(vector(from), vector(to), packed(color), thickness);
}

void fb_ui_triangle(SDL_FPoint a, SDL_FPoint b, SDL_FPoint c, UiColor color)
{
    ImGui::GetWindowDrawList()->AddTriangleFilled(vector(a), vector(b), vector(c), packed(color));
}

void fb_ui_image(SDL_Texture *texture, SDL_Rect from, SDL_FRect to)
{
    SDL_Point size;
    if (!texture || !shows(to) || SDL_QueryTexture(texture, nullptr, nullptr, &size.x, &size.y) != 0)
        return;
    auto uv = [&](int x, int y) { return ImVec2(float(x) / float(size.x), float(y) / float(size.y)); };
    ImGui::GetWindowDrawList()->AddImage((ImTextureID)texture, on_pixel(to.x, to.y), on_pixel(to.x + to.w, to.y + to.h),
                                         uv(from.x, from.y), uv(from.x + from.w, from.y + from.h));
}

/* The callback is only a mark: fb_ui_render calls the painting of that number. */
void fb_ui_paint(void (*Paint)(void *data), void *data)
{
    current_ui()->paintings.push_back({ Paint, data });
    intptr_t index = current_ui()->paintings.Size - 1;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the list may move, so a pointer into it would not last */
    ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList *, const ImDrawCmd *) {}, (void *)index);
}

void fb_ui_write(SDL_FPoint at, float width, UiColor color, const char *text)
{
    ImDrawList *list = ImGui::GetWindowDrawList();
    ImU32 shade = ImGui::GetColorU32(packed(color));
    const char *end = nullptr;
    if (width != 0 && fb_ui_text_width(text) > width) {
        float room = width - fb_ui_text_width("...");
        if (room <= 0)
            return;
        float kept = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, text, nullptr, &end).x;
        list->AddText(on_pixel(at.x + kept, at.y), shade, "...");
    }
    list->AddText(on_pixel(at.x, at.y), shade, text, end);
}
