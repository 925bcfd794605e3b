#include "Render/figure.h"

#include "Animation/animator.h"
#include "Animation/set.h"

void fb_paint_still(FB_Painter *painter, const Frame *frame, const Figure *figure)
{
    Stroke stroke = figure->stroke;
    stroke.scale = fb_multiply(stroke.scale, fb_stretch(frame, figure->size));
    fb_paint(painter, &frame->cutout, fb_cutout_box(frame), &stroke);
}

static void paint_clip(FB_Painter *painter, const Clip *clip, int frameNumber, int facing, Stroke stroke)
{
    unsigned flip = 0;
    const Frame *frame = fb_faced_frame(clip, frameNumber, facing, &flip);
    stroke.scale = fb_multiply(stroke.scale, fb_flip_signs(flip));
    fb_paint(painter, &frame->cutout, fb_cutout_box(frame), &stroke);
}

static Uint8 modulate(Uint8 a, Uint8 b)
{
    return (Uint8)((a * b + 127) / 255);
}

static void paint_layers(FB_Painter *painter, const Figure *figure, bool behind, const Pose *pose, int facing,
                         const Stroke *body)
{
    for (const FB_AnimationLayer *layer = figure->layers; layer < figure->layers + figure->layerCount; layer++) {
        const Clip *clip =
            layer->behind == behind ? fb_find_clip(fb_latest_snapshot(layer->animationSet), pose->clip->name) : NULL;
        if (!clip)
            continue;
        Stroke stroke = *body;
        SDL_Color tint = stroke.solid ? WHITE : fb_tint_of(layer->tint, 0);
        stroke.color = (SDL_Color){ modulate(stroke.color.r, tint.r), modulate(stroke.color.g, tint.g),
                                    modulate(stroke.color.b, tint.b), stroke.color.a };
        paint_clip(painter, clip, pose->frame % clip->frameCount, facing, stroke);
    }
}

void fb_paint_playback(FB_Painter *painter, const Playback *playback, const Figure *figure)
{
    Pose poses[MAX_POSES];
    int count = fb_get_poses(playback, poses);
    for (const Pose *pose = poses; pose < poses + count; pose++) {
        Stroke stroke = figure->stroke;
        stroke.scale = fb_multiply(stroke.scale,
                                   fb_stretch(&pose->clip->looks[playback->facing].frames[pose->frame], figure->size));
        stroke.color.a = (Uint8)fb_round_pixel((float)stroke.color.a * pose->opacity);
        stroke.additive = pose->additive;
        if (figure->layerCount)
            paint_layers(painter, figure, true, pose, playback->facing, &stroke);
        paint_clip(painter, pose->clip, pose->frame, playback->facing, stroke);
        if (figure->layerCount)
            paint_layers(painter, figure, false, pose, playback->facing, &stroke);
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

    Figure figure = { .stroke = { .position = { fb_round_pixel(def->position.x), fb_round_pixel(def->position.y) },
                                  .scale = fb_multiply(fb_scale_or_one(def->scale), fb_flip_signs(animator->flip)),
                                  .rotation = def->rotation,
                                  .color = fb_tint_of(def->tint, def->transparency) },
                      .layers = def->layers,
                      .layerCount = def->layerCount };
    fb_begin_painting(painter);
    fb_paint_playback(painter, playback, &figure);
    return fb_end_painting(painter);
}
