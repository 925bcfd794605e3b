/* Sheets that look enough like real ones to be cut by their pixels. */
#ifndef TESTS_SUPPORT_DRAWN_SHEETS_H
#define TESTS_SUPPORT_DRAWN_SHEETS_H

#include "Image/grid.h"

#include <flipbook/animation_set.h>

/* These last until the test ends. */
SDL_Surface *blank_sheet(int width, int height);

/* A white oval in each cell, `inset` pixels from its edges, and a little narrower in every other column. */
SDL_Surface *sheet_of_ovals(SDL_Point cellSize, int columns, int rows, int inset);

void draw_oval(SDL_Surface *sheet, SDL_Rect bounds);
void draw_box(SDL_Surface *sheet, SDL_Rect box);

/* Gives the clear pixels a colour, 0xRRGGBB. */
SDL_Surface *on_background(SDL_Surface *sheet, uint32_t color);

const char *write_surface(const char *name, const SDL_Surface *sheet);
const char *write_strip(const char *name, int cellWidth, int cellHeight, int count);

/* Each animation's count and size of frames: "Idle 4 of 16x16; Run 6 of 16x16". */
const char *cuts_of(FB_AnimationSet *set);

#endif
