/* Draws the part of the timeline that is in view. */
#include "Editor/Model/sequence_edits.h"
#include "Editor/Panels/timeline_layout.h"
#include "Editor/editor_state.h"

static void write_centered(SDL_FRect box, float y, UiColor color, const char *text)
{
    float width = fb_ui_text_width(text);
    if (width <= box.w)
        fb_ui_write((SDL_FPoint){ box.x + (box.w - width) / 2, y }, 0, color, text);
}

static void draw_frame(Editor *editor, int sequence, int frame, SDL_FRect box)
{
    TimelinePanel *timeline = &editor->timeline;
    const Clip *clip = fb_chosen_clip(editor);
    bool showing = frame == fb_chosen_frame(editor);
    bool dragged = timeline->grip == GRIP_DURATION && timeline->gripped == frame;
    SDL_FRect picture = { box.x + 1, box.y + CAPTION_HEIGHT, box.w - 2, box.h - 2 * CAPTION_HEIGHT };
    bool selected = fb_is_frame_selected(timeline, frame);
    fb_ui_fill(box, selected ? UI_CHOSEN : UI_RAISED);
    if (showing)
        fb_ui_fill((SDL_FRect){ box.x, box.y, box.w, CAPTION_HEIGHT }, UI_ACCENT);
    fb_ui_fill(picture, BACKDROP_COLOR);
    if (clip && frame < clip->frameCount)
        fb_draw_thumbnail(editor, clip, editor->preview.facing, frame, picture);
    if (selected && timeline->grip == GRIP_FRAMES && timeline->dropBefore != NONE)
        fb_ui_fill(picture, fb_faded(UI_CHOSEN, 170));

    char text[32];
    SDL_snprintf(text, sizeof text, "%d", frame);
    write_centered(box, box.y + 1, showing ? UI_WELL : UI_FAINT, text);
    fb_ui_note("frame", text, box);
    if (selected)
        fb_ui_note("selected frame", text, box);
    SDL_FRect grip = { box.x + box.w - 1, box.y + box.h / 2 - 10, 4, 20 };
    fb_ui_fill(grip, dragged ? UI_ACCENT : UI_FAINT);
    fb_ui_note("frame edge", text, grip);

    double seconds = dragged ? timeline->draggedSeconds : fb_frame_duration(editor->document, sequence, frame);
    SDL_snprintf(text, sizeof text, box.w >= 56 ? "%.0f ms" : "%.0f", seconds * 1000);
    write_centered(box, box.y + box.h - CAPTION_HEIGHT + 1, UI_TEXT, text);
}

void fb_draw_timeline(Editor *editor, int sequence, SDL_FRect area)
{
    const TimelinePanel *timeline = &editor->timeline;
    fb_ui_fill(area, UI_WELL);
    for (int frame = fb_timeline_frame_at(timeline, timeline->scroll); frame < fb_timeline_length(timeline); frame++) {
        float left = fb_timeline_edge(timeline, area, frame);
        if (left > area.x + area.w)
            break;
        float width = fb_timeline_edge(timeline, area, frame + 1) - left - 3;
        draw_frame(editor, sequence, frame, (SDL_FRect){ left + 1, area.y, width, FRAMES_HEIGHT });
    }
    if (timeline->grip == GRIP_FRAMES && timeline->dropBefore != NONE) {
        float x = SDL_max(fb_timeline_edge(timeline, area, timeline->dropBefore) - 2, area.x);
        fb_ui_fill((SDL_FRect){ x, area.y, 4, FRAMES_HEIGHT }, UI_WARNING);
    }
    double extent = fb_timeline_extent(timeline);
    if (extent <= area.w)
        return;
    float thumb = SDL_max((float)(area.w / extent) * area.w, 24);
    float left = area.x + (float)(timeline->scroll / (extent - area.w)) * (area.w - thumb);
    fb_ui_fill((SDL_FRect){ left, area.y + area.h - SCROLLBAR_HEIGHT + 2, thumb, SCROLLBAR_HEIGHT - 3 }, UI_FAINT);
}
