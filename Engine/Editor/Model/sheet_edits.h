/* A document's spritesheets, by index. */
#ifndef FB_EDITOR_MODEL_SHEET_EDITS_H
#define FB_EDITOR_MODEL_SHEET_EDITS_H

#include "Editor/Model/parts.h"
#include "Formats/Import/sheet_cutting.h"

/* One whole image, with an id from the file's name. Returns its index, or -1 if the file is not an image. */
int fb_add_sheet(Document *document, const char *imageFile);

/* RGBA32 and cached, with its key colour still in. NULL, with the reason, if it does not load. Raise its refcount to
 * keep it. */
SDL_Surface *fb_sheet_image(Document *document, int sheet);

/* As the engine sees it, with what the bank leaves out worked out from the image. Sizes and counts are at least 1. */
SheetGrid fb_sheet_grid(Document *document, int sheet);
int fb_sheet_cell_count(Document *document, int sheet);

/* Columns or rows of 0 become as many as fit the image. */
bool fb_set_sheet_grid(Document *document, int sheet, SheetGrid grid);

/*
 * Cuts it as an import would, and takes the flat colour that it is drawn on as its key. `cut` tells how sure that is,
 * and is to be freed even if this fails.
 */
bool fb_detect_sheet(Document *document, int sheet, FB_Cut kind, SheetCut *cut);

/* As in sprite_data.h: 0 is none. */
uint32_t fb_sheet_color_key(const Document *document, int sheet);
bool fb_set_sheet_color_key(Document *document, int sheet, uint32_t key);

/* A sheet that was packed by hand has a list of rectangles in place of cells, until it is given a grid. */
bool fb_has_pictures(const Document *document, int sheet);
int fb_count_sheet_pictures(const Document *document, int sheet);
SDL_Rect fb_sheet_picture(const Document *document, int sheet, int picture);

/* The one past the last is a new one. Frames follow a picture that changes, and outlast one that is removed. */
bool fb_set_sheet_picture(Document *document, int sheet, int picture, SDL_Rect rect);
bool fb_remove_sheet_picture(Document *document, int sheet, int picture);

/* As a fraction of a cell, even where the bank has a pivot in pixels. */
SDL_FPoint fb_sheet_hotspot(Document *document, int sheet);
bool fb_set_sheet_hotspot(Document *document, int sheet, SDL_FPoint hotspot);

/* How many sequences take frames from it. */
int fb_count_sheet_users(const Document *document, int sheet);

#endif
