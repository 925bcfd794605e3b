/* What holds widgets: panels, forms, lists, menus and dialogs. */
#include "Editor/Ui/ui_state.hpp"

SDL_FRect fb_ui_room(void)
{
    ImVec2 corner = ImGui::GetCursorScreenPos();
    ImVec2 size = ImGui::GetContentRegionAvail();
    return { corner.x, corner.y, size.x, size.y };
}

float fb_ui_row_height(void)
{
    return ImGui::GetFrameHeightWithSpacing();
}

float fb_ui_text_width(const char *text)
{
    return ImGui::CalcTextSize(text).x;
}

void fb_ui_move_to(SDL_FPoint position)
{
    ImGui::SetCursorScreenPos(vector(position));
}

void fb_ui_same_line(void)
{
    ImGui::SameLine();
}

void fb_ui_beside(void)
{
    ImGui::SameLine(0, ImGui::GetFontSize());
}

void fb_ui_gap(void)
{
    ImGui::Spacing();
}

void fb_ui_next_width(float width)
{
    ImGui::SetNextItemWidth(width != 0 ? width : -FLT_MIN);
}

void fb_ui_push_id(int id)
{
    ImGui::PushID(id);
}

void fb_ui_pop_id(void)
{
    ImGui::PopID();
}

void fb_ui_begin_disabled(bool disabled)
{
    ImGui::BeginDisabled(disabled);
}

void fb_ui_end_disabled(void)
{
    ImGui::EndDisabled();
}

void fb_ui_begin_panel(const char *id, SDL_FPoint size, UiPanelKind kind)
{
    ImGui::PushStyleColor(ImGuiCol_ChildBg, kind == UI_LIST ? packed(UI_WELL) : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, kind == UI_LIST ? ImVec2(6, 4) : ImVec2(8, 6));
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, vector(size), kind == UI_PLAIN ? 0 : ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, vector(size), false, kind == UI_PLAIN ? 0 : ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void fb_ui_end_panel(void)
{
    ImGui::EndChild();
}

void fb_ui_scroll_to(float y)
{
    ImGui::SetScrollY(y);
}

bool fb_ui_begin_form(const char *id, int fieldsInRow)
{
    if (!ImGui::BeginTable(id, 2 * fieldsInRow))
        return false;
    for (int i = 0; i < fieldsInRow; i++) {
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed);
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, 1);
    }
    current_ui()->formWindow = ImGui::GetCurrentWindow();
    return true;
}

void fb_ui_end_form(void)
{
    current_ui()->formWindow = nullptr;
    ImGui::EndTable();
}

void fb_ui_label(const char *label)
{
    bool inForm = current_ui()->formWindow == ImGui::GetCurrentWindow();
    if (inForm)
        ImGui::TableNextColumn();
    fb_ui_text(UI_FAINT, "%.*s", int(ImGui::FindRenderedTextEnd(label) - label), label);
    if (inForm)
        ImGui::TableNextColumn();
    else
        ImGui::SameLine();
    fb_ui_next_width(0);
}

static UiRows begin_visible(int count, int columns, SDL_FPoint pitch)
{
    ImVec2 corner = ImGui::GetCursorPos();
    int firstRow = ImClamp(int((ImGui::GetScrollY() - corner.y) / pitch.y), 0, count / columns);
    int endRow = firstRow + int(ImGui::GetWindowHeight() / pitch.y) + 2;
    ImGui::SetCursorPosY(corner.y + float(firstRow) * pitch.y);
    return { firstRow * columns, ImMin(endRow * columns, count), count, columns, { corner.x, corner.y }, pitch };
}

UiRows fb_ui_begin_rows(int count, int reveal)
{
    float height = ImGui::GetTextLineHeightWithSpacing();
    float scroll = ImGui::GetScrollY();
    float window = ImGui::GetWindowHeight();
    float revealed = ImGui::GetCursorPosY() + float(reveal) * height;
    if (reveal >= 0 && (revealed < scroll || revealed + height > scroll + window))
        ImGui::SetScrollY(ImMax(revealed - window / 2, 0.0F));
    return begin_visible(count, 1, { 0, height });
}

UiRows fb_ui_begin_cards(int count, int lineCount)
{
    return begin_visible(count, 1, { 0, card_height(lineCount) + ImGui::GetStyle().ItemSpacing.y });
}

UiRows fb_ui_begin_grid(int count, float cellWidth)
{
    float room = fb_ui_room().w + ImGui::GetStyle().ItemSpacing.x;
    int columns = ImMax(int(room / cellWidth), 1);
    return begin_visible(count, columns, { SDL_floorf(room / float(columns)), ImGui::GetFrameHeightWithSpacing() });
}

void fb_ui_begin_cell(UiRows grid, int cell)
{
    int row = cell / grid.columns;
    ImGui::SetCursorPos(
        ImVec2(grid.corner.x + float(cell % grid.columns) * grid.pitch.x, grid.corner.y + float(row) * grid.pitch.y));
    ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(
        corner, ImVec2(corner.x + grid.pitch.x - ImGui::GetStyle().ItemSpacing.x, corner.y + grid.pitch.y), true);
    ImGui::PushID(cell);
}

void fb_ui_end_cell(void)
{
    ImGui::PopID();
    ImGui::PopClipRect();
}

void fb_ui_end_rows(UiRows rows)
{
    int rowCount = (rows.count + rows.columns - 1) / rows.columns;
    float end = rows.corner.y + float(rowCount) * rows.pitch.y;
    ImGui::SetCursorPos(ImVec2(rows.corner.x, ImMax(end - ImGui::GetStyle().ItemSpacing.y, rows.corner.y)));
    ImGui::Dummy(ImVec2(0, 0));
}

bool fb_ui_begin_menu_bar(void)
{
    return ImGui::BeginMenuBar();
}

void fb_ui_end_menu_bar(void)
{
    ImGui::EndMenuBar();
}

bool fb_ui_begin_menu(const char *label)
{
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(14, 8));
    bool open = ImGui::BeginMenu(label);
    if (!open) {
        fb_ui_note_item(label, nullptr);
        ImGui::PopStyleVar();
    }
    return open;
}

void fb_ui_end_menu(void)
{
    ImGui::EndMenu();
    ImGui::PopStyleVar();
}

bool fb_ui_menu_item(const char *label, const char *shortcut, bool enabled)
{
    bool chosen = ImGui::MenuItem(label, shortcut, false, enabled);
    fb_ui_note_item(label, nullptr);
    return chosen;
}

bool fb_ui_menu_check(const char *label, const char *shortcut, bool ticked)
{
    bool chosen = ImGui::MenuItem(label, shortcut, ticked);
    fb_ui_note_item(label, ticked ? "on" : "off");
    return chosen;
}

void fb_ui_menu_line(void)
{
    ImGui::Separator();
}

bool fb_ui_begin_context_menu(const char *id, bool opens)
{
    if (opens)
        ImGui::OpenPopup(id);
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove))
        return false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(14, 8));
    if (fb_ui_key_pressed(SDLK_ESCAPE, 0))
        ImGui::CloseCurrentPopup();
    return true;
}

void fb_ui_end_context_menu(void)
{
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

bool fb_ui_is_popup_open(void)
{
    return !current_ui()->context->OpenPopupStack.empty();
}

bool fb_ui_begin_dialog(const char *title, SDL_FPoint size)
{
    Ui *ui = current_ui();
    ImVec2 display = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
        fb_ui_refresh(ui);
    }
    ui->dialogBegun = true;
    ImGui::SetNextWindowPos(ImVec2(display.x / 2, display.y / 2), ImGuiCond_Always, ImVec2(0.5F, 0.5F));
    ImGui::SetNextWindowSize(ImMin(vector(size), display));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(14, 12));
    bool open = ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (open)
        fb_ui_note("dialog", title, fb_ui_room());
    return open;
}

void fb_ui_end_dialog(void)
{
    ImGui::EndPopup();
}
