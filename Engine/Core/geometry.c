#include "Core/geometry.h"

SDL_FRect fb_box_round_both(SDL_FRect a, SDL_FRect b)
{
    SDL_FPoint corner = { SDL_min(a.x, b.x), SDL_min(a.y, b.y) };
    return (SDL_FRect){ corner.x, corner.y, SDL_max(a.x + a.w, b.x + b.w) - corner.x,
                        SDL_max(a.y + a.h, b.y + b.h) - corner.y };
}

SDL_FRect fb_box_round_points(const SDL_FPoint *points, int count)
{
    SDL_FRect box = { points[0].x, points[0].y, 0, 0 };
    for (int i = 1; i < count; i++)
        box = fb_box_round_both(box, (SDL_FRect){ points[i].x, points[i].y, 0, 0 });
    return box;
}

void fb_turned_corners(SDL_FRect box, SDL_FPoint pivot, float degrees, SDL_FPoint corners[4])
{
    fb_set_corners(corners, box.x, box.y, box.x + box.w, box.y + box.h);
    for (int i = 0; degrees != 0 && i < 4; i++)
        corners[i] = fb_add(pivot, fb_rotate(fb_subtract(corners[i], pivot), degrees));
}
