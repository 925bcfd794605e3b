/* The font, colours and spacing. */
#include "Editor/Ui/ui_state.hpp"

static const float FONT_SIZE = 15;
static const float BUILT_IN_FONT_SIZE = 13;

/* The first that is there is used, and failing all, ImGui's own small one. */
static const char *const FONTS[] = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
    "/usr/share/fonts/noto/NotoSans-Regular.ttf",
    "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf",
    "/System/Library/Fonts/Supplemental/Arial.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
};

static void add_font(ImFontAtlas *atlas, float scale)
{
    /* Latin, Greek, Cyrillic and punctuation. */
    static const ImWchar RANGES[] = { 0x20, 0x24F, 0x370, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x2027, 0 };

    /* Glyphs that are copied texel for pixel stay sharp, and the software renderer draws them exactly. */
    ImFontConfig config;
    config.OversampleH = config.OversampleV = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.2F;
    for (const char *path : FONTS) {
        SDL_RWops *file = SDL_RWFromFile(path, "rb");
        if (file && SDL_RWclose(file) == 0 && atlas->AddFontFromFileTTF(path, FONT_SIZE * scale, &config, RANGES))
            return;
    }
    config.SizePixels = BUILT_IN_FONT_SIZE * scale;
    atlas->AddFontDefault(&config);
}

/* It is drawn as large as it will be on the screen, and measured in the layout's units. */
void fb_ui_load_font(float scale)
{
    ImFontAtlas *atlas = ImGui::GetIO().Fonts;
    unsigned char *pixels = nullptr;
    atlas->Clear();
    atlas->Flags |= ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoMouseCursors;
    add_font(atlas, scale);
    atlas->GetTexDataAsRGBA32(&pixels, nullptr, nullptr);
    atlas->SetTexID(FONT_TEXTURE);
    ImGui::GetIO().FontGlobalScale = 1 / scale;
}

static void set_colors(ImVec4 *colors)
{
    static const UiColor PANEL = 0x22262EFF, HOVERED = 0x434B5BFF, LINE = 0x3A404CFF;
    static const struct {
        ImGuiCol part;
        UiColor color;
    } PARTS[] = {
        { ImGuiCol_Text, UI_TEXT },
        { ImGuiCol_TextDisabled, 0x747C8AFF },
        { ImGuiCol_PopupBg, 0x282D36FF },
        { ImGuiCol_WindowBg, PANEL },
        { ImGuiCol_MenuBarBg, PANEL },
        { ImGuiCol_Border, LINE },
        { ImGuiCol_Separator, LINE },
        { ImGuiCol_FrameBg, UI_WELL },
        { ImGuiCol_FrameBgHovered, 0x2C323DFF },
        { ImGuiCol_FrameBgActive, 0x2C323DFF },
        { ImGuiCol_TitleBg, UI_CHOSEN },
        { ImGuiCol_TitleBgActive, UI_CHOSEN },
        { ImGuiCol_Button, UI_RAISED },
        { ImGuiCol_ButtonHovered, HOVERED },
        { ImGuiCol_ButtonActive, UI_CHOSEN },
        { ImGuiCol_Header, UI_CHOSEN },
        { ImGuiCol_HeaderHovered, 0x3A5680FF },
        { ImGuiCol_HeaderActive, UI_CHOSEN },
        { ImGuiCol_CheckMark, UI_ACCENT },
        { ImGuiCol_SliderGrab, UI_CHOSEN },
        { ImGuiCol_SliderGrabActive, UI_CHOSEN },
        { ImGuiCol_ScrollbarBg, 0 },
        { ImGuiCol_ScrollbarGrab, HOVERED },
        { ImGuiCol_ModalWindowDimBg, 0x00000080 },
    };
    for (const auto &part : PARTS)
        colors[part.part] = unpacked(part.color);
}

void fb_ui_set_up_look(const Ui *ui)
{
    fb_ui_load_font(ui->scale);

    /* Square corners keep nearly everything a rectangle, which the software renderer is quick at. */
    ImGuiStyle &style = ImGui::GetStyle();
    style.WindowPadding = ImVec2(8, 8);
    style.FramePadding = ImVec2(7, 4);
    style.ItemSpacing = ImVec2(6, 5);
    style.CellPadding = ImVec2(4, 2);
    style.WindowBorderSize = 0;
    style.ScrollbarRounding = 0;
    style.ScrollbarSize = 12;
    style.DisabledAlpha = 0.45F;
    style.AntiAliasedLines = style.AntiAliasedFill = !ui->software;
    set_colors(style.Colors);
}
