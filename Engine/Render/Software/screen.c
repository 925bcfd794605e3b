#include "Render/Software/screen.h"

#include "Core/error.h"

/* Once the ready part has to grow, it grows by this much more, so that a line of text is not read letter by letter. */
enum { MARGIN = 24 };

/* Calling SDL to read and write an area costs about as much as copying this many pixels. */
enum { CALL_COST = 512 };

static SDL_Rect whole_of(const Screen *screen)
{
    return (SDL_Rect){ 0, 0, screen->memory->w, screen->memory->h };
}

static uint32_t *corner_of(const Screen *screen, SDL_Rect area)
{
    return (uint32_t *)screen->memory->pixels + (ptrdiff_t)area.y * (screen->memory->pitch / 4) + area.x;
}

static void note_status(Screen *screen, int status)
{
    if (!screen->status)
        screen->status = status;
}

bool fb_open_screen(Screen *screen, SDL_Point size)
{
    screen->blitter = fb_blitter_for(fb_best_instructions());
    screen->memory = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    return screen->memory || FAIL("cannot draw in memory: %s", SDL_GetError());
}

bool fb_take_screen(Screen *screen)
{
    SDL_Renderer *renderer = screen->renderer;
    if (SDL_GetRenderTarget(renderer) != screen->target || !(screen->target || screen->isShared))
        return false;
    SDL_FPoint scale;
    SDL_Rect viewport;
    SDL_RenderGetScale(renderer, &scale.x, &scale.y);
    SDL_RenderGetViewport(renderer, &viewport);
    SDL_Rect whole = whole_of(screen);
    if (scale.x != 1 || scale.y != 1 || !SDL_RectEquals(&viewport, &whole))
        return false;

    SDL_Rect clip = whole;
    if (SDL_RenderIsClipEnabled(renderer))
        SDL_RenderGetClipRect(renderer, &clip);
    if (!SDL_IntersectRect(&clip, &whole, &screen->clip))
        screen->clip = (SDL_Rect){ 0 };
    note_status(screen, SDL_RenderFlush(renderer));
    if (screen->isShared && !screen->isClearing)
        screen->ready = whole;
    return true;
}

void fb_clear_screen(Screen *screen, SDL_Color color)
{
    color.a = 255;
    screen->background = fb_argb_of(color);
    screen->ready = (SDL_Rect){ 0, 0, screen->memory->w, 0 };
    screen->isClearing = true;
}

static void clear_down_to(Screen *screen, int bottom)
{
    SDL_Rect rows = { 0, screen->ready.h, screen->ready.w, bottom - screen->ready.h };
    screen->blitter(&(Blit){ .to = corner_of(screen, rows),
                             .toPitch = screen->memory->pitch / 4,
                             .width = rows.w,
                             .height = rows.h,
                             .mode = BLIT_FILL,
                             .color = screen->background });
    screen->ready.h = bottom;
    screen->isClearing = bottom < screen->memory->h;
}

static void read_back(Screen *screen, SDL_Rect area)
{
    /* In the target's own format, it is a plain copy. */
    if (!SDL_RectEmpty(&area))
        note_status(screen, SDL_RenderReadPixels(screen->renderer, &area, SDL_PIXELFORMAT_RGB888,
                                                 corner_of(screen, area), screen->memory->pitch));
}

static void write_back(Screen *screen)
{
    SDL_Rect area = screen->ready;
    if (!SDL_RectEmpty(&area))
        note_status(screen, SDL_UpdateTexture(screen->target, &area, corner_of(screen, area), screen->memory->pitch));
    screen->ready = (SDL_Rect){ 0 };
}

static void grow_ready_part(Screen *screen, SDL_Rect grown)
{
    SDL_Rect old = screen->ready;
    SDL_Point end = { old.x + old.w, old.y + old.h };
    read_back(screen, (SDL_Rect){ grown.x, grown.y, grown.w, old.y - grown.y });
    read_back(screen, (SDL_Rect){ grown.x, old.y, old.x - grown.x, old.h });
    read_back(screen, (SDL_Rect){ end.x, old.y, grown.x + grown.w - end.x, old.h });
    read_back(screen, (SDL_Rect){ grown.x, end.y, grown.w, grown.y + grown.h - end.y });
    screen->ready = grown;
}

static SDL_Rect ready_part_with(const Screen *screen, SDL_Rect area)
{
    SDL_Rect whole = whole_of(screen);
    SDL_Rect grown = { area.x - MARGIN, area.y - MARGIN, area.w + 2 * MARGIN, area.h + 2 * MARGIN };
    SDL_IntersectRect(&grown, &whole, &area);
    SDL_UnionRect(&screen->ready, &area, &grown);
    return grown;
}

void fb_extend_ready_part(Screen *screen, SDL_Rect area)
{
    if (screen->isClearing) {
        clear_down_to(screen, area.y + area.h);
        return;
    }

    /* Things that lie far apart are read one by one, until that has cost as much as reading all between them. */
    SDL_Rect grown = ready_part_with(screen, area);
    int growth = grown.w * grown.h - screen->ready.w * screen->ready.h;
    if (!SDL_RectEmpty(&screen->ready) && screen->spent + area.w * area.h >= growth) {
        grow_ready_part(screen, grown);
        return;
    }
    write_back(screen);
    read_back(screen, area);
    screen->ready = area;
    screen->spent += area.w * area.h + CALL_COST;
}

int fb_hand_over_screen(Screen *screen)
{
    if (screen->isClearing)
        clear_down_to(screen, screen->memory->h);
    if (!screen->isShared)
        write_back(screen);
    screen->spent = 0;
    int status = screen->status;
    screen->status = 0;
    return status;
}
