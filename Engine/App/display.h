/* Where the picture goes: our own window, the caller's renderer, or memory. */
#ifndef FB_APP_DISPLAY_H
#define FB_APP_DISPLAY_H

#include "App/lent_view.h"
#include "Render/Software/screen.h"

#include <flipbook/engine.h>

typedef struct Display {
    SDL_Point size; /* logical */
    FB_Fit fit;
    SDL_Renderer *renderer;
    bool borrowed;        /* the renderer is the caller's */
    LentView drawnView;   /* on that one, at the latest drawing */
    Screen screen;        /* has memory if we draw in software: headless, or in our window with no GPU */
    SDL_Window *window;   /* ours */
    SDL_Texture *canvas;  /* the logical screen, which is scaled to our window once, when it is finished */
    SDL_Texture *widened; /* the canvas on its way to the window, where one copy would be slow or uneven */
    uint32_t windowId;    /* ours, or that of the caller's renderer; 0 if there is none */
    uint32_t subsystems;  /* of SDL, that we started */
} Display;

/* The display is to be closed even after a failure. */
bool fb_open_display(Display *display, const FB_EngineDef *def);
void fb_close_display(Display *display);

/* Between these two, the renderer draws on the logical screen. */
bool fb_begin_picture(Display *display, SDL_Color background);
bool fb_end_picture(Display *display);

/* Where the logical screen lies in what the renderer draws on after that. */
SDL_FRect fb_picture_area(const Display *display);

/* The kind that is fastest on this machine. NULL leaves the reason in SDL_GetError. */
SDL_Renderer *fb_create_renderer(SDL_Window *window, bool vsync);

/* 0 for an event that is no window's. */
uint32_t fb_event_window(const SDL_Event *event);

/* From a mouse event's coordinates. */
SDL_FPoint fb_window_to_screen(const Display *display, SDL_Point point);

/* After the render device was lost. */
void fb_drop_canvas(Display *display);

#endif
