#include "Editor/view.h"

static const float SMALLEST_ZOOM = 1.0F / 32;

static float zoom_after(float zoom, float wheel)
{
    if (wheel > 0)
        return zoom >= 1 ? ceilf(zoom * 1.25F) : SDL_min(zoom * 1.25F, 1);
    return zoom > 1 ? SDL_max(floorf(zoom / 1.25F), 1) : zoom / 1.25F;
}

void fb_update_view(CanvasView *view, const UiCanvas *canvas, SDL_FRect contents, float largestZoom)
{
    SDL_FRect area = canvas->area;
    SDL_FPoint middle = { area.x + area.w / 2, area.y + area.h / 2 };
    if (!view->moved) {
        float fit = 0.94F * SDL_min(area.w / SDL_max(contents.w, 1), area.h / SDL_max(contents.h, 1));
        view->zoom = SDL_clamp(fit >= 2 ? floorf(fit) : fit, SMALLEST_ZOOM, largestZoom);
        view->center = (SDL_FPoint){ contents.x + contents.w / 2, contents.y + contents.h / 2 };
    }

    /* What is under the mouse stays there. */
    float zoom = canvas->wheel != 0 ? zoom_after(view->zoom, canvas->wheel) : view->zoom;
    zoom = SDL_clamp(zoom, SMALLEST_ZOOM, largestZoom);
    float shift = 1 / view->zoom - 1 / zoom;
    view->center.x += (canvas->mouse.x - middle.x) * shift - canvas->pan.x / zoom;
    view->center.y += (canvas->mouse.y - middle.y) * shift - canvas->pan.y / zoom;
    view->zoom = zoom;
    view->moved |= canvas->wheel != 0 || canvas->pan.x != 0 || canvas->pan.y != 0;
    view->origin = (SDL_FPoint){ fb_round_pixel(middle.x - view->center.x * zoom),
                                 fb_round_pixel(middle.y - view->center.y * zoom) };
}

SDL_FRect fb_join_boxes(SDL_FRect a, SDL_FRect b)
{
    if (a.w <= 0 || b.w <= 0)
        return a.w > 0 ? a : b;
    SDL_FPoint corner = { SDL_min(a.x, b.x), SDL_min(a.y, b.y) };
    return (SDL_FRect){ corner.x, corner.y, SDL_max(a.x + a.w, b.x + b.w) - corner.x,
                        SDL_max(a.y + a.h, b.y + b.h) - corner.y };
}

void fb_draw_cross(SDL_FPoint at, UiColor color)
{
    SDL_FRect across = { at.x - 7, at.y - 1, 14, 2 };
    SDL_FRect down = { at.x - 1, at.y - 7, 2, 14 };
    fb_ui_fill(fb_grow_box(across, 1), UI_WELL);
    fb_ui_fill(fb_grow_box(down, 1), UI_WELL);
    fb_ui_fill(across, color);
    fb_ui_fill(down, color);
}
