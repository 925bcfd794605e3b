/* Makes a Side of any class with run() and digest(). */
#ifndef BENCH_CXX_SIDE_H
#define BENCH_CXX_SIDE_H

#include "sides.h"

template <typename Contestant> Side side_of(Contestant *contestant)
{
    return { contestant, [](void *state) { static_cast<Contestant *>(state)->run(); },
             [](void *state) { return static_cast<Contestant *>(state)->digest(); },
             [](void *state) { delete static_cast<Contestant *>(state); } };
}

inline SDL_Rect frame_rect(int animation, int frame)
{
    return { frame * FRAME_WIDTH, animation * FRAME_HEIGHT, FRAME_WIDTH, FRAME_HEIGHT };
}

/* From what would be drawn, so that a peer cannot agree without setting its rectangle. */
inline uint64_t add_rect_to_digest(uint64_t digest, SDL_Rect rect)
{
    return add_to_digest(digest, rect.y / FRAME_HEIGHT * FRAMES + rect.x / FRAME_WIDTH);
}

#endif
