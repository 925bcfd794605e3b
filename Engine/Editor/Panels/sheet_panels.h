/* The Spritesheets tab. */
#ifndef FB_EDITOR_PANELS_SHEET_PANELS_H
#define FB_EDITOR_PANELS_SHEET_PANELS_H

#include "Editor/Panels/panels.h"

typedef struct SheetViewer {
    CanvasView view;
    int sheet;
    SDL_Surface *image; /* a reference, by which a new image is told from the one that `texture` shows */
    SDL_Texture *texture;
    bool hidesGrid;
    bool hasRange;
    int anchorCell, endCell;
} SheetViewer;

void fb_show_sheet_list(Editor *editor);
void fb_show_sheets_tab(Editor *editor);
void fb_show_sheet_details(Editor *editor);
void fb_show_sheet_viewer(Editor *editor, int sheet);
void fb_drop_sheet_texture(SheetViewer *viewer);

#endif
