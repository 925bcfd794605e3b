#include "Scene/Components/frame_moves.h"

#include "Scene/Collision/body_moves.h"
#include "Scene/Components/transform.h"

void fb_add_frame_move(FrameMoves *moves, FrameMove move)
{
    int place = moves->waiting.count;
    if (ARRAY_RESERVE(moves->waiting, place + 1) &&
        fb_add_to_sorter(&moves->order, move.object->birth, (uint32_t)place))
        moves->waiting.items[moves->waiting.count++] = move;
    else
        move.object->scene->ranOutOfMemory = true;
}

/* Only now, since a parent whose frames had yet to advance could not have said where its sockets are. */
static SDL_FPoint distance_in_world(FrameMove move)
{
    if (!fb_has_parent(move.object))
        return move.distance;
    SDL_FPoint own = fb_scale_or_one(move.object->transform.scale);
    SDL_FPoint whole = fb_world_placement(move.object).scale;
    return fb_multiply(move.distance, (SDL_FPoint){ whole.x / own.x, whole.y / own.y });
}

void fb_make_frame_moves(FrameMoves *moves)
{
    if (!moves->waiting.count)
        return;
    fb_sort(&moves->order);
    for (int i = 0; i < moves->order.count; i++) {
        FrameMove move = moves->waiting.items[moves->order.items[i].value];
        SDL_FPoint distance = distance_in_world(move);
        fb_move_by_frames(move.object, distance);
    }
    moves->waiting.count = moves->order.count = 0;
}

void fb_free_frame_moves(FrameMoves *moves)
{
    ARRAY_FREE(moves->waiting);
    fb_free_sorter(&moves->order);
}
