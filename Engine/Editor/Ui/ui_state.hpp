/* What the files of this folder share. */
#ifndef FB_EDITOR_UI_UI_STATE_HPP
#define FB_EDITOR_UI_UI_STATE_HPP

#include "Editor/Ui/ui.h"

#include <imgui.h>
#include <imgui_internal.h>

struct UiPainting {
    void (*Paint)(void *data);
    void *data;
};

struct Ui {
    ImGuiContext *context;
    ImGuiContext *hostContext; /* a game may use ImGui too, and gets its own back after each frame */
    SDL_Renderer *renderer;
    bool software;
    SDL_Texture *font;
    Uint64 frameBegan;
    float scale;
    float windowScale; /* the window's units, which events are in, for each of the layout's */
    ImVector<UiPainting> paintings;

    ImVector<SDL_Event> events;
    int framesToSettle;
    SDL_Keysym pressed; /* in this frame; zero if none, or if it was typed */
    bool doubleClicked;
    bool middleButton; /* which ImGui takes for the right one, since both pan */
    int modifiers;
    SDL_Point mouse; /* in the window's units */
    ImGuiMouseCursor cursorKind;
    SDL_Cursor *cursor;

    /* The field that is being typed in. */
    ImGuiID typingId;
    ImRect typingArea;
    bool finishTyping;
    char typed[UI_TEXT_CAPACITY];
    char finished[UI_TEXT_CAPACITY];

    ImGuiWindow *formWindow;
    bool dialogBegun;
    bool noteLayout;
    ImGuiTextBuffer layout;
};

/* Stands for the font's texture, which is made when it is first drawn and again after the device is lost. */
#define FONT_TEXTURE ((ImTextureID)1)

extern "C" {
void fb_ui_set_up_input(void);
void fb_ui_take_input(Ui *ui);
void fb_ui_show_cursor(Ui *ui);
void fb_ui_set_up_look(const Ui *ui);
void fb_ui_load_font(float scale);

/* Adds the latest widget to the layout. */
void fb_ui_note_item(const char *label, const char *value);
}

static inline Ui *current_ui()
{
    return static_cast<Ui *>(ImGui::GetIO().UserData);
}

static inline ImU32 packed(UiColor color)
{
    return IM_COL32(color >> 24, color >> 16 & 255, color >> 8 & 255, color & 255);
}

static inline ImVec4 unpacked(UiColor color)
{
    return ImGui::ColorConvertU32ToFloat4(packed(color));
}

static inline float card_height(int lineCount)
{
    return (float(lineCount) + 0.5F) * (ImGui::GetFontSize() + 1);
}

static inline ImVec2 vector(SDL_FPoint point)
{
    return { point.x, point.y };
}

#endif
