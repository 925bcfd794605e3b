#include "Editor/view.h"

static const float SMALLEST_ZOOM = 1.0F / 32;
static const float LEAST_GRID_ZOOM = 6;
static const float LEAST_CHECKER = 16;
static const float ZOOM_BUTTONS_WIDTH = 154;
static const UiColor CHECKER_COLORS[] = { 0x454B57FF, 0x4D5460FF };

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

void fb_zoom_view(CanvasView *view, float steps)
{
    view->zoom = zoom_after(SDL_max(view->zoom, SMALLEST_ZOOM), steps);
    view->moved = true;
}

void fb_show_zoom_buttons(CanvasView *view)
{
    fb_ui_same_line();
    SDL_FRect room = fb_ui_room();
    char percent[32];
    SDL_snprintf(percent, sizeof percent, "%.0f%%###Zoom", (double)view->zoom * 100);
    fb_ui_move_to((SDL_FPoint){ room.x + SDL_max(room.w - ZOOM_BUTTONS_WIDTH, 0), room.y });
    if (fb_ui_wide_button("-##zoom", 22, UI_RAISED))
        fb_zoom_view(view, -1);
    fb_ui_same_line();
    if (fb_ui_wide_button(percent, 58, UI_RAISED))
        *view = (CanvasView){ true, 1, view->center, view->origin };
    fb_ui_tooltip("Actual size. The wheel zooms, and the right or middle button pans.");
    fb_ui_same_line();
    if (fb_ui_wide_button("+##zoom", 22, UI_RAISED))
        fb_zoom_view(view, 1);
    fb_ui_same_line();
    if (fb_ui_wide_button("Fit##zoom", 34, UI_RAISED))
        view->moved = false;
}

/* The first multiple of `pitch` from `origin` that is not past `at`. */
static int step_at(float at, float origin, float pitch)
{
    return (int)SDL_clamp(floorf((at - origin) / pitch), -1e8F, 1e8F);
}

void fb_draw_checkers(const CanvasView *view, const UiCanvas *canvas, SDL_FRect box)
{
    if (!SDL_IntersectFRect(&box, &canvas->area, &box))
        return;
    float side = 4 * view->zoom;
    while (side > 0 && side < LEAST_CHECKER)
        side *= 2;
    SDL_Point from = { step_at(box.x, view->origin.x, side), step_at(box.y, view->origin.y, side) };
    SDL_Point to = { step_at(box.x + box.w, view->origin.x, side), step_at(box.y + box.h, view->origin.y, side) };
    fb_ui_fill(box, CHECKER_COLORS[0]);
    for (int row = from.y; row <= to.y; row++) {
        for (int column = from.x + ((from.x ^ row) & 1); column <= to.x; column += 2) {
            SDL_FRect square = { view->origin.x + (float)column * side, view->origin.y + (float)row * side, side,
                                 side };
            if (SDL_IntersectFRect(&square, &box, &square))
                fb_ui_fill(square, CHECKER_COLORS[1]);
        }
    }
}

void fb_draw_pixel_grid(const CanvasView *view, const UiCanvas *canvas, SDL_FRect box)
{
    const UiColor color = 0x00000022;
    float zoom = view->zoom;
    if (zoom < LEAST_GRID_ZOOM || !SDL_IntersectFRect(&box, &canvas->area, &box))
        return;
    for (int x = step_at(box.x, view->origin.x, zoom) + 1; x <= step_at(box.x + box.w, view->origin.x, zoom); x++)
        fb_ui_fill((SDL_FRect){ view->origin.x + (float)x * zoom, box.y, 1, box.h }, color);
    for (int y = step_at(box.y, view->origin.y, zoom) + 1; y <= step_at(box.y + box.h, view->origin.y, zoom); y++)
        fb_ui_fill((SDL_FRect){ box.x, view->origin.y + (float)y * zoom, box.w, 1 }, color);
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

static int side_at(float at, float start, float length, float distance)
{
    float within = SDL_min(distance, length / 4);
    return (at > start + length - within) - (at < start + within);
}

SDL_Point fb_sides_at(SDL_FRect box, SDL_FPoint point, float distance)
{
    return (SDL_Point){ side_at(point.x, box.x, box.w, distance), side_at(point.y, box.y, box.h, distance) };
}

UiCursor fb_cursor_for_sides(SDL_Point sides)
{
    if (sides.x && sides.y)
        return sides.x == sides.y ? UI_CURSOR_FALLING : UI_CURSOR_RISING;
    if (sides.x)
        return UI_CURSOR_ACROSS;
    return sides.y ? UI_CURSOR_UP_DOWN : UI_CURSOR_MOVE;
}
