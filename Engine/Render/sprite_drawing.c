#include "Render/sprite_drawing.h"

#include "Animation/Set/set.h"
#include "Animation/animator.h"

void fb_paint_still(FB_Painter *painter, const Frame *frame, const SpriteDrawing *drawing)
{
    DrawStyle style = drawing->style;
    style.scale = fb_multiply(style.scale, fb_stretch(frame, drawing->size));
    fb_paint(painter, &frame->cutout, fb_cutout_box(frame), &style);
}

static void paint_clip(FB_Painter *painter, const Clip *clip, int frameNumber, int facing, DrawStyle style)
{
    unsigned flip = 0;
    const Frame *frame = fb_faced_frame(clip, frameNumber, facing, &flip);
    style.scale = fb_multiply(style.scale, fb_flip_signs(flip));
    fb_paint(painter, &frame->cutout, fb_cutout_box(frame), &style);
}

static Uint8 modulate(Uint8 a, Uint8 b)
{
    return (Uint8)((a * b + 127) / 255);
}

static void paint_layers(FB_Painter *painter, const SpriteDrawing *drawing, bool behind, const Pose *pose, int facing,
                         const DrawStyle *body)
{
    for (const FB_AnimationLayer *layer = drawing->layers; layer < drawing->layers + drawing->layerCount; layer++) {
        const Clip *clip = layer->behind == behind
                               ? fb_find_clip(fb_latest_compiled_set(layer->animationSet), pose->clip->name)
                               : NULL;
        if (!clip)
            continue;
        DrawStyle style = *body;
        SDL_Color tint = style.solid ? WHITE : fb_tint_of(layer->tint, 0);
        style.color = (SDL_Color){ modulate(style.color.r, tint.r), modulate(style.color.g, tint.g),
                                   modulate(style.color.b, tint.b), style.color.a };
        paint_clip(painter, clip, pose->frame % clip->frameCount, facing, style);
    }
}

void fb_paint_playback(FB_Painter *painter, const Playback *playback, const SpriteDrawing *drawing)
{
    Pose poses[MAX_POSES];
    int count = fb_get_poses(playback, poses);
    for (const Pose *pose = poses; pose < poses + count; pose++) {
        DrawStyle style = drawing->style;
        style.scale = fb_multiply(
            style.scale, fb_stretch(&pose->clip->facings[playback->facing].frames[pose->frame], drawing->size));
        style.color.a = (Uint8)fb_round_pixel((float)style.color.a * pose->opacity);
        style.additive = pose->additive;
        if (drawing->layerCount)
            paint_layers(painter, drawing, true, pose, playback->facing, &style);
        paint_clip(painter, pose->clip, pose->frame, playback->facing, style);
        if (drawing->layerCount)
            paint_layers(painter, drawing, false, pose, playback->facing, &style);
    }
}

bool fb_check_layers(const FB_AnimationLayer *layers, int count)
{
    if (count != 0 && !fb_check_array("layers", layers, count))
        return false;
    for (int i = 0; i < count; i++)
        if (!FB_CheckAnimationSet(layers[i].animationSet))
            return FAIL_IN("animation layer %d", i);
    return true;
}

bool FB_DrawAnimator(FB_Painter *painter, FB_Animator *animator, const FB_DrawDef *def)
{
    static const FB_DrawDef AT_ORIGIN;
    def = def ? def : &AT_ORIGIN;
    const Playback *playback = fb_animator_playback(animator);
    if (!painter || !playback || !fb_check_layers(def->layers, def->layerCount))
        return false;
    if (!fb_is_point(def->position) || !fb_is_point(def->scale) || !fb_is_coordinate(def->rotation))
        return FAIL("cannot draw: the position, scale or rotation is not finite");

    SpriteDrawing drawing = {
        .style = { .position = { fb_round_pixel(def->position.x), fb_round_pixel(def->position.y) },
                   .scale = fb_multiply(fb_scale_or_one(def->scale), fb_flip_signs(animator->flip)),
                   .rotation = def->rotation,
                   .color = fb_tint_of(def->tint, def->transparency) },
        .layers = def->layers,
        .layerCount = def->layerCount
    };
    fb_begin_painting(painter);
    fb_paint_playback(painter, playback, &drawing);
    return fb_end_painting(painter);
}
