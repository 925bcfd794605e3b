#include "App/lent_view.h"

#include "Core/error.h"
#include "Core/geometry.h"
#include "Image/pixels.h"

static const LentView WINDOW_UNITS = { .scale = { 1, 1 } };

/* A dense display has several pixels in each. */
static SDL_FPoint window_units_per_pixel(SDL_Renderer *renderer)
{
    SDL_Window *window = SDL_RenderGetWindow(renderer);
    SDL_Point output = { 0, 0 };
    if (!window || SDL_GetRendererOutputSize(renderer, &output.x, &output.y) != 0 || !output.x || !output.y)
        return WINDOW_UNITS.scale;
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    return (SDL_FPoint){ (float)size.x / (float)output.x, (float)size.y / (float)output.y };
}

/* In logical pixels. A logical size's bars need not be whole ones, which SDL tells only of a window. */
static SDL_FPoint viewport_corner(SDL_Renderer *renderer)
{
    SDL_Rect viewport;
    SDL_RenderGetViewport(renderer, &viewport);
    if (SDL_GetRenderTarget(renderer) || !SDL_RenderGetWindow(renderer))
        return (SDL_FPoint){ (float)viewport.x, (float)viewport.y };
    SDL_FPoint windowCorner;
    SDL_RenderWindowToLogical(renderer, 0, 0, &windowCorner.x, &windowCorner.y);
    return (SDL_FPoint){ -windowCorner.x, -windowCorner.y };
}

LentView fb_current_view(SDL_Renderer *renderer)
{
    LentView view = { .isOnTexture = SDL_GetRenderTarget(renderer) != NULL };
    if (view.isOnTexture)
        return view;
    view.corner = viewport_corner(renderer);
    SDL_RenderGetScale(renderer, &view.scale.x, &view.scale.y);
    view.scale = fb_multiply(view.scale, window_units_per_pixel(renderer));
    return view;
}

static bool is_known(LentView view)
{
    return view.scale.x > 0 && view.scale.y > 0;
}

SDL_FPoint fb_mouse_in_view(SDL_Renderer *renderer, LentView drawn, SDL_Point point)
{
    if (drawn.isOnTexture)
        return (SDL_FPoint){ (float)point.x, (float)point.y };
    LentView current = fb_current_view(renderer);
    if (!is_known(current))
        current = WINDOW_UNITS;
    LentView to = is_known(drawn) ? drawn : current;

    /* In a window with a logical size, and only there, SDL has converted the event already. */
    int logicalWidth = 0;
    SDL_RenderGetLogicalSize(renderer, &logicalWidth, NULL);
    LentView from = logicalWidth && SDL_RenderGetWindow(renderer) ? current : WINDOW_UNITS;

    /* In this order, two views that are the same change nothing. */
    double across = (double)from.scale.x / to.scale.x;
    double down = (double)from.scale.y / to.scale.y;
    return (SDL_FPoint){ (float)(point.x * across + (from.corner.x * across - to.corner.x)),
                         (float)(point.y * down + (from.corner.y * down - to.corner.y)) };
}

static int to_pixels(float length, float scale)
{
    return (int)SDL_clamp(fb_round_pixel(length * scale), -MAX_COORDINATE, MAX_COORDINATE);
}

/* SDL takes the area in the target's own pixels, and reads only what is in the viewport. */
static bool read_area(SDL_Renderer *renderer, SDL_Point corner, SDL_Surface *pixels)
{
    SDL_FillRect(pixels, NULL, SDL_MapRGB(pixels->format, 0, 0, 0));
    SDL_Rect target = { 0 };
    SDL_GetRendererOutputSize(renderer, &target.w, &target.h);
    SDL_Rect area;
    if (!SDL_IntersectRect(&target, &(SDL_Rect){ corner.x, corner.y, pixels->w, pixels->h }, &area))
        return true;
    SDL_Color *first = fb_pixel_row(pixels, area.y - corner.y) + (area.x - corner.x);
    return SDL_RenderReadPixels(renderer, &area, SDL_PIXELFORMAT_RGBA32, first, pixels->pitch) == 0 ||
           FAIL("%s", SDL_GetError());
}

bool fb_read_logical_screen(SDL_Renderer *renderer, SDL_Surface *picture)
{
    SDL_FPoint scale;
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    SDL_FPoint logicalCorner = viewport_corner(renderer);
    SDL_Point corner = { to_pixels(logicalCorner.x, scale.x), to_pixels(logicalCorner.y, scale.y) };
    SDL_Point size = { to_pixels((float)picture->w, scale.x), to_pixels((float)picture->h, scale.y) };
    if (size.x == picture->w && size.y == picture->h)
        return read_area(renderer, corner, picture);

    SDL_Surface *scaled = fb_create_surface(size.x, size.y);
    bool ok = scaled && read_area(renderer, corner, scaled);
    if (ok && SDL_SoftStretch(scaled, NULL, picture, NULL) != 0)
        ok = FAIL("%s", SDL_GetError());
    SDL_FreeSurface(scaled);
    return ok;
}
