/* Moves objects as their frames say. A pool is in no order that a game may see, so moves wait, and go oldest first. */
#ifndef FB_SCENE_COMPONENTS_FRAME_MOVES_H
#define FB_SCENE_COMPONENTS_FRAME_MOVES_H

#include "Scene/scene.h"

typedef struct FrameMove {
    Object *object;
    SDL_FPoint distance; /* before its parent's scale */
} FrameMove;

/* Empty between steps. */
typedef struct FrameMoves {
    ARRAY(FrameMove) waiting;
    Sorter order;
} FrameMoves;

void fb_add_frame_move(FrameMoves *moves, FrameMove move);
void fb_make_frame_moves(FrameMoves *moves);
void fb_free_frame_moves(FrameMoves *moves);

#endif
