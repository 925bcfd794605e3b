/* The right column: the stage, its controls, and buttons that request other sequences. */
#include "Animation/Playback/requests.h"
#include "Animation/Set/facing.h"
#include "Animation/animator.h"
#include "Editor/field_widgets.h"

static const UiColor BLOCKED_COLOR = 0x7A3434FF;
static const float LEAST_REQUEST_WIDTH = 92;

static void show_status(Editor *editor)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(editor->preview.animator);
    if (!info.animation)
        return;
    fb_ui_same_line();
    fb_ui_note("showing", info.animation, fb_ui_room());
    if (info.state && !fb_same_text(info.state, info.animation))
        fb_ui_text(UI_TEXT, "%s, in state %s", info.animation, info.state);
    else
        fb_ui_text(UI_TEXT, "%s", info.animation);
}

static void show_transport(Editor *editor)
{
    Preview *preview = &editor->preview;
    if (fb_ui_wide_button(preview->playing ? "Pause###Play" : "Play###Play", 54, UI_CHOSEN))
        fb_toggle_playing(editor);
    fb_ui_same_line();
    if (fb_ui_button("Stop", true))
        fb_stop_preview(editor);
    fb_ui_same_line();
    if (fb_ui_button("Reset", true))
        fb_reset_preview(editor);
    fb_ui_tooltip("Stops, and puts back the speed, flip, loop, view and parameters.");
    fb_ui_same_line();
    fb_ui_next_width(100);
    fb_ui_slider("##Speed", &preview->speed, 0.1F, 3, "speed %.1fx");
}

static void show_opposite(const char *label, bool *opposite)
{
    bool value = !*opposite;
    if (fb_ui_checkbox(label, &value))
        *opposite = !value;
}

static void show_facing(Preview *preview, const Clip *clip)
{
    bool hasFacings = false;
    const char *names[FACING_COUNT + 1] = { 0 };
    for (int i = 0; i < FACING_COUNT; i++) {
        names[i] = fb_facing_name((FB_Facing)i);
        hasFacings |= clip && clip->facings[i].frames != clip->facings[FB_FACING_NONE].frames;
    }
    int facing = (int)preview->facing;
    if ((hasFacings || facing) && fb_choice_field("Facing", &facing, names))
        preview->facing = (FB_Facing)facing;
}

static void show_toggles(Editor *editor)
{
    Preview *preview = &editor->preview;
    const Clip *clip = preview->withGraph ? fb_showing_clip(editor) : fb_chosen_clip(editor);
    bool loop = clip && clip->loop;

    /* Only the chosen one's can be overridden, and the graph may be showing another. */
    fb_ui_begin_disabled(clip != fb_chosen_clip(editor));
    if (fb_ui_checkbox("Loop##preview", &loop)) {
        preview->overridesLoop = !preview->overridesLoop;
        preview->loop = loop;
    }
    fb_ui_end_disabled();
    fb_ui_tooltip("For the preview alone: the bank is not changed.");
    fb_ui_same_line();
    fb_ui_checkbox("Flip", &preview->flipped);
    fb_ui_same_line();
    fb_ui_checkbox("Onion skin", &editor->stage.onionSkin);
    show_opposite("Sound", &preview->muted);
    fb_ui_same_line();
    show_opposite("Hotspot, boxes, sockets", &editor->stage.hidesHandles);
    show_facing(preview, fb_showing_clip(editor));
}

void fb_show_requests(Editor *editor)
{
    Preview *preview = &editor->preview;
    fb_ui_heading("Request");
    fb_ui_same_line();
    fb_ui_text(UI_FAINT, "Red ones are blocked now.");
    fb_ui_begin_panel("requests", (SDL_FPoint){ 0, -fb_ui_row_height() - 8 }, UI_PLAIN);
    float width = fmaxf(fb_widest_name(editor, PART_SEQUENCE) + 22, LEAST_REQUEST_WIDTH);
    UiRows cells = fb_ui_begin_grid(editor->animations.names.count, width);
    for (int i = cells.first; i < cells.end; i++) {
        const char *name = editor->animations.names.items[i];
        const Clip *clip = fb_find_clip(preview->compiled, name);
        bool blocked = clip && fb_is_blocked(fb_animator_playback(preview->animator), clip);
        char label[NOTICE_CAPACITY];
        SDL_snprintf(label, sizeof label, "%.400s##request", name);
        fb_ui_begin_cell(cells, i);
        fb_ui_begin_disabled(!clip);
        if (fb_ui_wide_button(label, cells.pitch.x - 6, blocked ? BLOCKED_COLOR : UI_RAISED))
            fb_request_in_preview(editor, name);
        fb_ui_end_disabled();
        fb_ui_end_cell();
        if (fb_ui_text_width(name) > cells.pitch.x - 16)
            fb_ui_tooltip(name);
    }
    fb_ui_end_rows(cells);
    fb_ui_end_panel();
    fb_ui_begin_panel("report", (SDL_FPoint){ 0, 0 }, UI_PLAIN);
    fb_ui_paragraph(preview->reportIsRefusal ? UI_ERROR : UI_GOOD, preview->report);
    fb_ui_end_panel();
}

void fb_show_transport(Editor *editor)
{
    show_transport(editor);
    show_status(editor);
}

void fb_show_small_preview(Editor *editor)
{
    if (!editor->preview.animator || !fb_show_strip(editor, "Preview", NULL, true))
        return;
    fb_show_stage(editor, floorf(fb_ui_room().w * 0.6F));
    fb_show_transport(editor);
    show_toggles(editor);
}
