/* A document's spritesheets, by index. */
#ifndef FB_EDITOR_MODEL_SHEET_EDITS_H
#define FB_EDITOR_MODEL_SHEET_EDITS_H

#include "Editor/Model/parts.h"
#include "Image/grid.h"

/* One whole image, with an id from the file's name. Returns its index, or -1 if the file is not an image. */
int fb_add_sheet(Document *document, const char *imageFile);

/* RGBA32 and cached. NULL, with the reason, if it does not load. Raise its refcount to keep it. */
SDL_Surface *fb_sheet_image(Document *document, int sheet);

/* As the engine sees it, with what the bank leaves out worked out from the image. Sizes and counts are at least 1. */
SheetGrid fb_sheet_grid(Document *document, int sheet);
int fb_sheet_cell_count(Document *document, int sheet);

/* Columns or rows of 0 become as many as fit the image. */
bool fb_set_sheet_grid(Document *document, int sheet, SheetGrid grid);
bool fb_detect_sheet_grid(Document *document, int sheet);

/* As a fraction of a cell, even where the bank has a pivot in pixels. */
SDL_FPoint fb_sheet_hotspot(Document *document, int sheet);
bool fb_set_sheet_hotspot(Document *document, int sheet, SDL_FPoint hotspot);

/* How many sequences take frames from it. */
int fb_count_sheet_users(const Document *document, int sheet);

#endif
