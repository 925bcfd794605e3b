/* Draws what a playback looks like: its poses, each with the layers that share its clock. */
#ifndef FB_RENDER_SPRITE_DRAWING_H
#define FB_RENDER_SPRITE_DRAWING_H

#include "Animation/Playback/pose.h"
#include "Render/painter.h"

typedef struct SpriteDrawing {
    DrawStyle style; /* with any flip in its scale */
    SDL_FPoint size; /* that frames are stretched to; 0 leaves a side as it is */
    const FB_AnimationLayer *layers;
    int layerCount;
} SpriteDrawing;

void fb_paint_still(FB_Painter *painter, const Frame *frame, const SpriteDrawing *drawing);
void fb_paint_playback(FB_Painter *painter, const Playback *playback, const SpriteDrawing *drawing);

bool fb_check_layers(const FB_AnimationLayer *layers, int count);

#endif
