/* Zooming and panning a canvas. */
#ifndef FB_EDITOR_VIEW_H
#define FB_EDITOR_VIEW_H

#include "Core/geometry.h"
#include "Editor/Ui/ui.h"

/* Zeroed, it fits its contents, and goes on doing so until the user moves it. */
typedef struct CanvasView {
    bool moved;
    float zoom;
    SDL_FPoint center; /* the point of the contents that is in the middle */
    SDL_FPoint origin; /* where the contents' 0, 0 is in the window */
} CanvasView;

/* Follows the wheel and the pan. The wheel stops at whole zooms, where pixels are all alike. */
void fb_update_view(CanvasView *view, const UiCanvas *canvas, SDL_FRect contents, float largestZoom);

/* Zooms by a step of the wheel, about the middle. */
void fb_zoom_view(CanvasView *view, float steps);

/* Buttons to zoom and fit, at the right of the row, which they end. */
void fb_show_zoom_buttons(CanvasView *view);

/* The ground that shows through what is transparent, under a box of the window. */
void fb_draw_checkers(const CanvasView *view, const UiCanvas *canvas, SDL_FRect box);

/* Lines between the contents' pixels, within a box of the window, once those are large enough. */
void fb_draw_pixel_grid(const CanvasView *view, const UiCanvas *canvas, SDL_FRect box);

static inline SDL_FPoint fb_point_to_window(const CanvasView *view, SDL_FPoint point)
{
    return (SDL_FPoint){ view->origin.x + point.x * view->zoom, view->origin.y + point.y * view->zoom };
}

static inline SDL_FRect fb_box_to_window(const CanvasView *view, SDL_FRect box)
{
    return fb_place_box(box, (SDL_FPoint){ view->zoom, view->zoom }, view->origin);
}

static inline SDL_FPoint fb_point_from_window(const CanvasView *view, SDL_FPoint point)
{
    return (SDL_FPoint){ (point.x - view->origin.x) / view->zoom, (point.y - view->origin.y) / view->zoom };
}

static inline SDL_FRect fb_grow_box(SDL_FRect box, float by)
{
    return (SDL_FRect){ box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by };
}

static inline SDL_FRect fb_box_round(SDL_FPoint point, float reach)
{
    return fb_grow_box((SDL_FRect){ point.x, point.y, 0, 0 }, reach);
}

static inline SDL_FPoint fb_middle_of(SDL_FRect box)
{
    return (SDL_FPoint){ box.x + box.w / 2, box.y + box.h / 2 };
}

static inline bool fb_box_holds(SDL_FRect box, SDL_FPoint point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}

/* An empty box counts for nothing. */
SDL_FRect fb_join_boxes(SDL_FRect a, SDL_FRect b);

/* The sides of a box of the window that a point would drag: -1, 0 or 1 on each axis. A small box keeps a middle. */
SDL_Point fb_sides_at(SDL_FRect box, SDL_FPoint point, float distance);
UiCursor fb_cursor_for_sides(SDL_Point sides);

void fb_draw_cross(SDL_FPoint at, UiColor color);

#endif
