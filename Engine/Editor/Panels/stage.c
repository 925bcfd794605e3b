/* The preview's picture, which the engine draws into a texture. */
#include "Animation/Playback/pose.h"
#include "Editor/editor_state.h"
#include "Render/sprite_drawing.h"

static const float LARGEST_ZOOM = 24;

enum { MOST_FRAMES_FITTED = 256 };

bool fb_init_stage(Stage *stage, SDL_Renderer *renderer)
{
    stage->painter = FB_CreatePainter(renderer);
    return stage->painter != NULL;
}

/* From the pivot. */
static SDL_FRect clip_bounds(const Clip *clip, const Preview *preview)
{
    SDL_FRect bounds = { 0 };
    for (int i = 0; clip && i < SDL_min(clip->frameCount, MOST_FRAMES_FITTED); i++) {
        unsigned flip = preview->flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
        const Frame *frame = fb_faced_frame(clip, i, (int)preview->facing, &flip);
        SDL_FRect box = { -frame->pivot.x, -frame->pivot.y, frame->size.x, frame->size.y };
        bounds = fb_join_boxes(bounds, fb_place_box(box, fb_flip_signs(flip), (SDL_FPoint){ 0, 0 }));
    }
    return bounds;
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

static void paint_stage(void *data)
{
    Editor *editor = data;
    Stage *stage = &editor->stage;
    float scale = fb_ui_scale(editor->ui);
    FB_DrawDef def = { .position = { stage->view.origin.x * scale, stage->view.origin.y * scale },
                       .scale = { stage->view.zoom * scale, stage->view.zoom * scale } };
    if (stage->onionSkin)
        paint_onion_skin(editor, &def);
    fb_attempt(editor, FB_DrawAnimator(stage->painter, editor->preview.animator, &def));
}

void fb_show_stage(Editor *editor, float height)
{
    Stage *stage = &editor->stage;
    const Clip *chosen = fb_chosen_clip(editor);
    const Clip *showing = fb_showing_clip(editor);
    UiCanvas canvas = fb_ui_begin_canvas("stage", (SDL_FPoint){ 0, height });
    fb_update_view(&stage->view, &canvas, clip_bounds(chosen ? chosen : showing, &editor->preview), LARGEST_ZOOM);
    if (!showing || (!chosen && !editor->preview.compiled->graph)) {
        fb_ui_fill(canvas.area, UI_WELL);
        fb_ui_write((SDL_FPoint){ canvas.area.x + 10, canvas.area.y + 10 }, canvas.area.w - 20, UI_FAINT,
                    *fb_chosen_name(editor) ? "It cannot play: see the problems below."
                                            : "There is nothing to play yet.");
    } else {
        fb_draw_checkers(&stage->view, &canvas, canvas.area);
        fb_ui_paint(paint_stage, editor);
        fb_draw_pixel_grid(&stage->view, &canvas, canvas.area);
        if (!stage->hidesHandles)
            fb_show_handles(editor, &canvas);
    }
    fb_ui_end_canvas();
}
