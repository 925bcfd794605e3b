/* The preview's controls: playing, the target, and buttons that request other sequences. */
#include "Animation/Playback/requests.h"
#include "Animation/animator.h"
#include "Editor/field_widgets.h"

static const UiColor BLOCKED_COLOR = 0x7A3434FF;
static const float LEAST_REQUEST_WIDTH = 92;

enum { MOST_CHECKLIST_ROWS = 6 };

static void show_play_buttons(Editor *editor)
{
    Preview *preview = &editor->preview;
    if (fb_ui_wide_button(preview->playing ? "Pause###Play" : "Play###Play", 54, UI_CHOSEN))
        fb_toggle_playing(editor);
    fb_ui_same_line();
    if (preview->playing && FB_GetAnimatorInfo(preview->animator).sustaining) {
        if (fb_ui_wide_button("Release", 62, 0x2E7D4FFF) || fb_ui_key_pressed(SDLK_r, 0))
            fb_attempt(editor, FB_ReleaseAnimatorSustain(preview->animator));
        fb_ui_tooltip("R: lets the held section go on, as the game would.");
    } else if (fb_ui_wide_button("Stop", 62, UI_RAISED)) {
        fb_stop_preview(editor);
    }
    fb_ui_same_line();
    fb_ui_next_width(56);
    fb_ui_slider("##Speed", &preview->speed, 0.1F, 3, "%.1fx");
    fb_ui_tooltip("The preview's speed.");
    fb_ui_same_line();
    if (fb_toggle_button("Flip", preview->flipped, "Mirrors the preview. The bank is not changed."))
        fb_turn_preview(editor, preview->facing, !preview->flipped);
}

static void show_reset(Editor *editor)
{
    if (fb_ui_button("Reset", true))
        fb_reset_preview(editor);
    fb_ui_tooltip("Stops, and puts back the speed, flip, facing, loop, view and parameters.");
}

void fb_show_transport(Editor *editor)
{
    Preview *preview = &editor->preview;
    const Clip *clip = fb_chosen_clip(editor);
    bool loop = clip && clip->loop;
    show_play_buttons(editor);
    fb_ui_same_line();
    if (fb_toggle_button("Loop##preview", loop, "For the preview alone: the bank is not changed.")) {
        preview->overridesLoop = !preview->overridesLoop;
        preview->loop = !loop;
    }
    fb_ui_same_line();
    if (fb_toggle_button("Onion", fb_stage_shows(editor, SHOW_ONION_SKIN),
                         "The frame before in red, and the one after in green."))
        fb_toggle_stage_option(editor, SHOW_ONION_SKIN);
    fb_ui_same_line();
    if (fb_toggle_button("Target", preview->target.animator,
                         "Stands a second character there, to be struck. Drag it about."))
        fb_show_target(editor, !preview->target.animator);
    fb_ui_same_line();
    preview->muted ^= fb_toggle_button("Mute", preview->muted, "Silences the preview.");
    fb_ui_same_line();
    show_reset(editor);
}

void fb_show_small_preview(Editor *editor)
{
    if (!editor->preview.animator || !fb_show_strip(editor, "Preview", NULL, true))
        return;
    fb_show_small_stage(editor, floorf(fb_ui_room().w * 0.66F));
    show_play_buttons(editor);
    fb_ui_same_line();
    show_reset(editor);
}

static void choose_for_target(Editor *editor, const char *label, char name[TARGET_NAME_CAPACITY], const char *none)
{
    int chosen = fb_name_field(editor, label, PART_SEQUENCE, name, none);
    if (chosen == NO_CHOICE)
        return;
    SDL_utf8strlcpy(name, chosen == OTHER_CHOICE ? "" : fb_name_at(editor, PART_SEQUENCE, chosen),
                    TARGET_NAME_CAPACITY);
    fb_reset_target(editor);
}

void fb_show_target_fields(Editor *editor)
{
    Target *target = &editor->preview.target;
    if (!fb_ui_begin_form("target", 1))
        return;
    choose_for_target(editor, "Stands in", target->stance, NULL);
    choose_for_target(editor, "When hit", target->reaction, "(only flashes)");
    fb_ui_end_form();
}

float fb_checklist_height(const Editor *editor)
{
    return (float)SDL_min((editor->animations.names.count + 1) / 2, MOST_CHECKLIST_ROWS) * fb_ui_row_height();
}

void fb_show_requests(Editor *editor)
{
    Preview *preview = &editor->preview;
    if (!preview->compiled)
        return;
    fb_ui_begin_panel("requests", (SDL_FPoint){ 0, fb_checklist_height(editor) }, UI_PLAIN);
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
    fb_ui_paragraph(preview->reportIsRefusal ? UI_ERROR : UI_GOOD, preview->report);
}
