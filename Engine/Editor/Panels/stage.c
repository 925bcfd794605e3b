/* The preview's picture, which the engine's painter draws on a chequered ground. */
#include "Animation/Playback/pose.h"
#include "Animation/animator.h"
#include "Editor/editor_state.h"
#include "Render/sprite_drawing.h"

static const float LARGEST_ZOOM = 48;

/* Round the drawing, as a part of its size: room for boxes. */
static const float FIT_MARGIN = 0.1F;

enum { MOST_FRAMES_FITTED = 256 };

bool fb_init_stage(Stage *stage, SDL_Renderer *renderer)
{
    stage->painter = FB_CreatePainter(renderer);
    return stage->painter != NULL;
}

/* All that the frames show, wherever their motion takes them, and the pivot. */
static SDL_FRect clip_bounds(const Clip *clip, const Preview *preview)
{
    SDL_FRect bounds = { -1, -1, 2, 2 };
    SDL_FPoint travel = { 0, 0 };
    for (int i = 0; clip && i < SDL_min(clip->frameCount, MOST_FRAMES_FITTED); i++) {
        SDL_FPoint mirroring = fb_preview_mirroring(preview, clip);
        SDL_FRect ink = fb_ink_box(&clip->facings[preview->facing].frames[i]);
        bounds = fb_join_boxes(bounds, fb_place_box(ink, mirroring, fb_multiply(travel, mirroring)));
        if (clip->motion)
            travel = fb_add(travel, fb_frame_motion(clip, i, (int)preview->facing));
    }
    return bounds;
}

/* Not the target's own bounds, which change as it plays. */
static SDL_FRect stage_bounds(const Editor *editor, const Clip *clip)
{
    const Preview *preview = &editor->preview;
    SDL_FRect bounds = clip_bounds(clip, preview);
    if (preview->target.animator) {
        SDL_FRect stance = clip_bounds(fb_find_clip(preview->compiled, preview->target.stance), preview);
        bounds = fb_join_boxes(bounds, fb_place_box(stance, (SDL_FPoint){ -1, 1 }, preview->target.position));
    }
    return fb_grow_box(bounds, FIT_MARGIN * SDL_min(bounds.w, bounds.h));
}

static FB_DrawDef draw_def(const Editor *editor, SDL_FPoint position)
{
    const CanvasView *view = editor->stage.shownView;
    float scale = fb_ui_scale(editor->ui);
    SDL_FPoint at = fb_point_to_window(view, position);
    return (FB_DrawDef){ .position = { at.x * scale, at.y * scale },
                         .scale = { view->zoom * scale, view->zoom * scale } };
}

/* The frame before in red, and the one after in green. */
static void paint_onion_skin(Editor *editor, const FB_DrawDef *def)
{
    static const SDL_Color TINTS[] = { { 255, 110, 110, 90 }, { 110, 255, 150, 90 } };
    const Preview *preview = &editor->preview;
    const Clip *clip = fb_showing_clip(editor);
    int current = FB_GetAnimatorInfo(preview->animator).frame;
    fb_begin_painting(editor->stage.painter);
    for (int side = 0; clip && side < 2; side++) {
        int number = current + 2 * side - 1;
        if (!clip->loop && (number < 0 || number >= clip->frameCount))
            continue;
        unsigned flip = preview->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
        const Frame *frame =
            fb_faced_frame(clip, (number + clip->frameCount) % clip->frameCount, (int)preview->facing, &flip);
        DrawStyle style = { .position = def->position,
                            .scale = fb_multiply(def->scale, fb_flip_signs(flip)),
                            .color = TINTS[side],
                            .solid = true };
        fb_paint_still(editor->stage.painter, frame, &(SpriteDrawing){ .style = style });
    }
    fb_end_painting(editor->stage.painter);
}

static void paint_target(Editor *editor)
{
    const Target *target = &editor->preview.target;
    FB_DrawDef def = draw_def(editor, target->position);
    def.tint = (SDL_Color){ 170, 185, 225, 255 };
    fb_attempt(editor, FB_DrawAnimator(editor->stage.painter, target->animator, &def));
    if (target->flashLeft <= 0)
        return;
    DrawStyle flash = { .position = def.position,
                        .scale = fb_multiply(def.scale, fb_flip_signs(target->animator->flip)),
                        .color = { 255, 255, 255, 220 },
                        .solid = true };
    fb_begin_painting(editor->stage.painter);
    fb_paint_playback(editor->stage.painter, fb_animator_playback(target->animator),
                      &(SpriteDrawing){ .style = flash });
    fb_end_painting(editor->stage.painter);
}

static void paint_stage(void *data)
{
    Editor *editor = data;
    const Preview *preview = &editor->preview;
    if (!preview->animator)
        return;
    FB_DrawDef def = draw_def(editor, preview->travel);
    if (preview->target.animator)
        paint_target(editor);
    if (fb_stage_shows(editor, SHOW_ONION_SKIN))
        paint_onion_skin(editor, &def);
    fb_attempt(editor, FB_DrawAnimator(editor->stage.painter, preview->animator, &def));
}

/* False if there is nothing to show. */
static bool show_picture(Editor *editor, const UiCanvas *canvas, CanvasView *view)
{
    const Clip *chosen = fb_chosen_clip(editor);
    const Clip *showing = fb_showing_clip(editor);
    SDL_FRect area = canvas->area;
    if (!showing || (!chosen && !editor->preview.compiled->graph)) {
        fb_ui_fill(area, UI_WELL);
        fb_ui_write((SDL_FPoint){ area.x + 10, area.y + 10 }, area.w - 20, UI_FAINT,
                    *fb_chosen_name(editor) ? "It cannot play: see the problems below."
                                            : "There is nothing to play yet.");
        return false;
    }
    fb_update_view(view, canvas, stage_bounds(editor, chosen ? chosen : showing), LARGEST_ZOOM);
    editor->stage.shownView = view;
    fb_draw_checkers(view, canvas, area);
    fb_ui_fill((SDL_FRect){ area.x, view->origin.y, area.w, 1 }, fb_faded(HOTSPOT_COLOR, 150));
    fb_ui_fill((SDL_FRect){ view->origin.x, area.y, 1, area.h }, fb_faded(UI_TEXT, 40));
    fb_ui_paint(paint_stage, editor);
    fb_ui_note("showing", showing->name, area);
    return true;
}

static void write_plate(SDL_FPoint at, UiColor color, const char *text)
{
    fb_ui_fill((SDL_FRect){ at.x, at.y, fb_ui_text_width(text) + 12, 21 }, fb_faded(UI_WELL, 200));
    fb_ui_write((SDL_FPoint){ at.x + 6, at.y + 3 }, 0, color, text);
}

static void write_status(const Editor *editor, SDL_FRect area)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(editor->preview.animator);
    char text[CAPTION_CAPACITY];
    if (info.state && !fb_same_text(info.state, info.animation))
        SDL_snprintf(text, sizeof text, "%.60s, in state %.60s", info.animation, info.state);
    else
        SDL_snprintf(text, sizeof text, "%.100s, frame %d", info.animation, info.frame);
    write_plate((SDL_FPoint){ area.x, area.y }, UI_TEXT, text);
}

static void show_target(const Editor *editor, SDL_FRect area)
{
    const Target *target = &editor->preview.target;
    const CanvasView *view = &editor->stage.view;
    FB_Hitbox boxes[MOST_LIVE_BOXES];
    Strike strikes[MOST_LIVE_BOXES];
    for (int i = 0, count = fb_list_target_boxes(target, boxes); i < count; i++)
        fb_ui_outline(fb_box_to_window(view, boxes[i].box), fb_faded(HURTBOX_COLOR, boxes[i].name ? 200 : 90), 1);
    for (int i = 0, count = fb_list_strikes(editor, strikes); i < count; i++) {
        fb_ui_fill(fb_box_to_window(view, strikes[i].overlap), 0xFFF3B060);
        fb_ui_note("strike", strikes[i].hurtbox, fb_box_to_window(view, strikes[i].overlap));
    }
    fb_ui_note("target", NULL, fb_box_to_window(view, fb_target_bounds(target)));
    if (!target->report[0])
        return;
    write_plate((SDL_FPoint){ area.x, area.y + 22 }, UI_WARNING, target->report);
    fb_ui_note("hit", target->report, area);
}

static const char *hint(const Editor *editor)
{
    Mark mark = editor->chosen.mark;
    if (editor->stage.tool == NEW_SOCKET)
        return "Click where the socket goes.";
    if (editor->stage.tool != NEW_NOTHING)
        return "Drag out the box.";
    if (mark.kind == MARK_MOTION)
        return "Drag the green cross to where this frame takes the pivot.";
    if (mark.kind == MARK_PIVOT)
        return "Arrows nudge. Shift+drag: this frame alone.";
    if (mark.kind == MARK_SOCKET || fb_is_box_mark(editor->document, fb_chosen_sequence(editor), mark))
        return "A change carries on to the next frames. Shift+drag: this one alone.";
    return NULL;
}

void fb_show_stage(Editor *editor, float height)
{
    UiCanvas canvas = fb_ui_begin_canvas("stage", (SDL_FPoint){ 0, height });
    SDL_FRect area = canvas.area;
    bool shows = show_picture(editor, &canvas, &editor->stage.view);
    if (shows) {
        if (fb_stage_shows(editor, SHOW_PIXEL_GRID))
            fb_draw_pixel_grid(&editor->stage.view, &canvas, area);
        if (editor->preview.target.animator)
            show_target(editor, area);
        if (fb_show_facing_pad(editor, &canvas))
            canvas.pressed = canvas.hovered = false;
        fb_show_handles(editor, &canvas);
        write_status(editor, area);
        if (hint(editor))
            write_plate((SDL_FPoint){ area.x, area.y + area.h - 21 }, UI_FAINT, hint(editor));
    }
    fb_ui_end_canvas();
    fb_show_stage_menu(editor, shows && canvas.rightClicked);
}

void fb_show_small_stage(Editor *editor, float height)
{
    UiCanvas canvas = fb_ui_begin_canvas("stage", (SDL_FPoint){ 0, height });
    if (show_picture(editor, &canvas, &editor->stage.smallView)) {
        fb_show_facing_pad(editor, &canvas);
        write_status(editor, canvas.area);
    }
    fb_ui_end_canvas();
}
