/* Text, buttons and fields. */
#include "Editor/Ui/ui_state.hpp"

void fb_ui_text(UiColor color, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ImGui::AlignTextToFramePadding();
    ImGui::TextColoredV(unpacked(color), format, arguments);
    va_end(arguments);
}

void fb_ui_paragraph(UiColor color, const char *text)
{
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    fb_ui_note_item("text", text);
}

void fb_ui_heading(const char *text)
{
    fb_ui_text(UI_ACCENT, "%s", text);
}

bool fb_ui_strip_bar(const char *label, bool open, const char *note, UiColor noteColor)
{
    SDL_FRect bar = fb_ui_room();
    bar.h = ImGui::GetFrameHeight();
    bool clicked = ImGui::InvisibleButton(label, ImVec2(ImMax(bar.w, 1.0F), bar.h));
    fb_ui_note_item(label, open ? "open" : "folded");
    fb_ui_fill(bar, ImGui::IsItemHovered() ? UI_RAISED : 0x2B303AFF);
    SDL_FPoint at = { bar.x + 11, bar.y + SDL_floorf(bar.h / 2) };
    if (open)
        fb_ui_triangle({ at.x - 5, at.y - 2 }, { at.x + 5, at.y - 2 }, { at.x, at.y + 4 }, UI_FAINT);
    else
        fb_ui_triangle({ at.x - 2, at.y - 5 }, { at.x + 4, at.y }, { at.x - 2, at.y + 5 }, UI_FAINT);

    char title[128];
    SDL_snprintf(title, sizeof title, "%.*s", int(ImGui::FindRenderedTextEnd(label) - label), label);
    float noteStart = 34 + fb_ui_text_width(title);
    fb_ui_write({ bar.x + 22, bar.y + 4 }, 0, UI_ACCENT, title);
    if (note && bar.w > noteStart)
        fb_ui_write({ bar.x + noteStart, bar.y + 4 }, bar.w - noteStart, noteColor, note);
    return clicked;
}

void fb_ui_tooltip(const char *text)
{
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ImGui::GetFontSize() * 30);
    ImGui::TextUnformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool fb_ui_was_in_use(void)
{
    return ImGui::IsItemActive();
}

bool fb_ui_button(const char *label, bool enabled)
{
    ImGui::BeginDisabled(!enabled);
    bool clicked = ImGui::Button(label);
    ImGui::EndDisabled();
    fb_ui_note_item(label, enabled ? nullptr : "disabled");
    return clicked;
}

bool fb_ui_colored_button(const char *label, UiColor color)
{
    return fb_ui_wide_button(label, 0, color);
}

bool fb_ui_wide_button(const char *label, float width, UiColor color)
{
    ImGui::PushStyleColor(ImGuiCol_Button, packed(color));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ImLerp(unpacked(color), ImVec4(1, 1, 1, 1), 0.1F));
    bool clicked = ImGui::Button(label, ImVec2(width, 0));
    ImGui::PopStyleColor(2);
    fb_ui_note_item(label, color == UI_RAISED ? nullptr : "lit");
    return clicked;
}

bool fb_ui_checkbox(const char *label, bool *value)
{
    bool changed = ImGui::Checkbox(label, value);
    fb_ui_note_item(label, *value ? "on" : "off");
    return changed;
}

/* ImGui would set the label after the field. This sets it before, and gives an id that shows nothing. */
static const char *begin_field(const char *label)
{
    if (label[0] != '#')
        fb_ui_label(label);
    ImGui::PushID(label);
    return "##field";
}

static void end_field(const char *label, const char *value)
{
    ImGui::PopID();
    fb_ui_note_item(label, value);
}

bool fb_ui_slider(const char *label, float *value, float low, float high, const char *format)
{
    bool changed = ImGui::SliderFloat(begin_field(label), value, low, high, format, ImGuiSliderFlags_AlwaysClamp);
    end_field(label, nullptr);
    return changed;
}

bool fb_ui_int_slider(const char *label, int *value, int low, int high, const char *format)
{
    bool changed = ImGui::SliderInt(begin_field(label), value, low, high, format, ImGuiSliderFlags_AlwaysClamp);
    end_field(label, nullptr);
    return changed;
}

static UiClick selectable(int id, float height, bool selected)
{
    ImGui::PushID(id);
    bool clicked = ImGui::Selectable("##row", selected, 0, ImVec2(0, height));
    ImGui::PopID();
    if (!clicked)
        return UI_NO_CLICK;
    return current_ui()->doubleClicked ? UI_DOUBLE_CLICK : UI_CLICK;
}

UiClick fb_ui_card(int id, const char *const *lines, int lineCount, UiColor color, bool selected)
{
    SDL_FRect room = fb_ui_room();
    UiClick click = selectable(id, card_height(lineCount), selected);
    fb_ui_note_item(lines[lineCount - 1], lines[0]);
    for (int i = 0; i < lineCount; i++) {
        UiColor shade = i ? UI_FAINT : color;
        fb_ui_write({ room.x, room.y + card_height(i) - card_height(0) / 2 }, room.w, selected ? UI_TEXT : shade,
                    lines[i]);
        if (fb_ui_text_width(lines[i]) > room.w)
            fb_ui_tooltip(lines[i]);
    }
    return click;
}

UiClick fb_ui_row(int id, const char *text, const char *note, UiColor color, bool selected)
{
    SDL_FRect room = fb_ui_room();
    UiClick click = selectable(id, 0, selected);
    fb_ui_note_item(text, note);

    /* The text has first claim on the room. */
    float textWidth = fb_ui_text_width(text);
    float noteWidth = note ? ImMin(fb_ui_text_width(note), room.w - textWidth - ImGui::GetFontSize()) : 0;
    fb_ui_write({ room.x, room.y }, room.w, selected && color == UI_ACCENT ? UI_TEXT : color, text);
    if (noteWidth > 0)
        fb_ui_write({ room.x + room.w - noteWidth, room.y }, noteWidth, selected ? UI_TEXT : UI_FAINT, note);
    if (textWidth > room.w)
        fb_ui_tooltip(text);
    return click;
}

const char *fb_ui_text_field(const char *label, const char *text, const char *hint)
{
    Ui *ui = current_ui();
    const char *name = begin_field(label);
    ImGuiID id = ImGui::GetID(name);
    bool wasTyping = ui->typingId == id;

    /* Tab can start the next field before this one has seen that it is over, so each works on a copy. */
    char *buffer = ui->finished;
    bool fits = SDL_strlen(text) < UI_TEXT_CAPACITY;
    SDL_utf8strlcpy(buffer, wasTyping ? ui->typed : text, UI_TEXT_CAPACITY);
    ImGui::InputTextWithHint(name, hint ? hint : "", buffer, UI_TEXT_CAPACITY,
                             ImGuiInputTextFlags_AutoSelectAll | (fits ? 0 : ImGuiInputTextFlags_ReadOnly));
    bool typing = ImGui::IsItemActive() && !ui->finishTyping;
    if (typing && (wasTyping || !ui->typingId)) {
        ui->typingId = id;
        ui->typingArea = ImRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        SDL_strlcpy(ui->typed, buffer, sizeof ui->typed);
    } else if (wasTyping) {
        if (ImGui::IsItemActive())
            ImGui::ClearActiveID();
        ui->typingId = 0;
    }
    end_field(label, text);
    return wasTyping && !typing && fits && SDL_strcmp(buffer, text) != 0 ? buffer : nullptr;
}

bool fb_ui_live_field(const char *label, char *text, size_t capacity, const char *hint)
{
    bool entered = ImGui::InputTextWithHint(begin_field(label), hint, text, capacity,
                                            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    end_field(label, text);
    return entered;
}

void fb_ui_focus_next(void)
{
    ImGui::SetKeyboardFocusHere();
    fb_ui_refresh(current_ui());
}

bool fb_ui_begin_combo(const char *label, const char *shown)
{
    const char *name = begin_field(label);
    float width = ImMax(ImGui::CalcItemWidth(), ImGui::GetFontSize() * 12);
    ImGui::SetNextWindowSizeConstraints(ImVec2(width, 0), ImVec2(width, ImGui::GetFontSize() * 22));
    bool open = ImGui::BeginCombo(name, shown);
    if (!open)
        end_field(label, shown);
    return open;
}

void fb_ui_end_combo(void)
{
    ImGui::EndCombo();
    ImGui::PopID();
}
