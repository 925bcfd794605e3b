/* The Spritesheets tab. */
#ifndef FB_EDITOR_PANELS_SHEET_PANELS_H
#define FB_EDITOR_PANELS_SHEET_PANELS_H

#include "Animation/Set/facing.h"
#include "Editor/Model/sheet_edits.h"
#include "Editor/Panels/panels.h"

enum { SEQUENCE_NAME_CAPACITY = 128, MOST_FACING_LINES = FACING_COUNT - 1 };

typedef enum BlockMeaning { ROWS_ARE_FACINGS, COLUMNS_ARE_FACINGS, ROWS_RUN_ON } BlockMeaning;

/* The cells or pictures that the next sequence will have. */
typedef struct Picks {
    ARRAY(int) numbers; /* in the order that they were picked */
    SDL_Rect block;     /* in columns and rows, if they are one. Then they are listed facing by facing */
    BlockMeaning meaning;
    FB_Facing facings[MOST_FACING_LINES]; /* by row or column. Zero: not chosen yet */
    char name[SEQUENCE_NAME_CAPACITY];
    bool wantsName; /* a block has just been dragged, so what is typed next is its name */
} Picks;

typedef struct SheetViewer {
    CanvasView view;
    int sheet;
    SDL_Surface *image; /* a reference, by which a new image is told from the one that `texture` shows */
    uint32_t colorKey;  /* likewise */
    SDL_Texture *texture;
    bool hasPictures;
    bool picksColor;
    Picks picks;

    bool isDragging;
    int heldPicture;     /* or NONE */
    SDL_Point heldSides; /* as fb_sides_at gives them */
    GridGuesses guesses; /* of the latest detection, if it was in doubt */
} SheetViewer;

void fb_show_sheet_list(Editor *editor);
void fb_show_sheets_tab(Editor *editor);
void fb_show_sheet_details(Editor *editor);

/* sheet_viewer.c */
void fb_show_sheet_viewer(Editor *editor, int sheet);
void fb_drop_sheet_texture(SheetViewer *viewer);
void fb_forget_picks(SheetViewer *viewer);

/* Cuts the sheet, and says how that went. */
void fb_detect_in_viewer(Editor *editor, int sheet, FB_Cut kind);

/* Within the canvas: a picked cell or picture, with its place in the order. */
void fb_draw_pick(SDL_FRect box, int position);

/* Picks it last, or unpicks it if it was picked. */
void fb_toggle_pick(Picks *picks, int number);

static inline SDL_FRect fb_rect_to_window(const CanvasView *view, SDL_Rect rect)
{
    return fb_box_to_window(view, (SDL_FRect){ (float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h });
}

/* sheet_cells.c and sheet_rectangles.c: each takes the mouse, and draws over the image. */
void fb_show_cells(Editor *editor, const UiCanvas *canvas);
void fb_show_rectangles(Editor *editor, const UiCanvas *canvas);

/* sequence_maker.c */
void fb_show_sequence_maker(Editor *editor);

/* Lists the cells of the picked block again. */
void fb_pick_block(Editor *editor);

/* 0 unless the rows or columns of the picked block are facings. */
int fb_count_picked_facings(const Picks *picks);
FB_Facing fb_picked_facing(const Picks *picks, int line);

#endif
