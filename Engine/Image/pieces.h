/* The connected pieces of an image: visible pixels that touch, by a side or a corner. */
#ifndef FB_IMAGE_PIECES_H
#define FB_IMAGE_PIECES_H

#include "Core/memory.h"

typedef struct Piece {
    SDL_Rect bounds;
    int area;   /* in pixels */
    int parent; /* the index of one that it has been joined to, or else its own */
} Piece;

typedef ARRAY(Piece) Pieces;

/* Fills an empty list. Fails for an image of so many that it can only be noise. */
bool fb_find_pieces(const SDL_Surface *image, Pieces *pieces);

/* The one that stands for all that have been joined with this. */
int fb_root_piece(Pieces *pieces, int index);

/* The root of `into` grows to hold the other, and stays the root. */
void fb_join_pieces(Pieces *pieces, int into, int other);

/* Leaves only the roots, in their order. */
void fb_drop_joined_pieces(Pieces *pieces);

#endif
