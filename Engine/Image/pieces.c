#include "Image/pieces.h"

#include "Core/error.h"
#include "Image/pixels.h"

/* Counted as the scan meets them, so a picture counts once for each of its peaks. */
enum { MAX_PIECES = 1000000, NO_PIECE = -1 };

int fb_root_piece(Pieces *pieces, int index)
{
    Piece *items = pieces->items;
    while (items[index].parent != index) {
        items[index].parent = items[items[index].parent].parent;
        index = items[index].parent;
    }
    return index;
}

static void grow_piece(Piece *piece, SDL_Rect bounds, int area)
{
    SDL_UnionRect(&piece->bounds, &bounds, &piece->bounds);
    piece->area += area;
}

void fb_join_pieces(Pieces *pieces, int into, int other)
{
    into = fb_root_piece(pieces, into);
    other = fb_root_piece(pieces, other);
    if (into == other)
        return;
    grow_piece(&pieces->items[into], pieces->items[other].bounds, pieces->items[other].area);
    pieces->items[other].parent = into;
}

void fb_drop_joined_pieces(Pieces *pieces)
{
    int kept = 0;
    for (int i = 0; i < pieces->count; i++) {
        if (pieces->items[i].parent != i)
            continue;
        pieces->items[kept] = pieces->items[i];
        pieces->items[kept].parent = kept;
        kept++;
    }
    pieces->count = kept;
}

/* `above` has the piece of each pixel in the row above, and one more at each end. NO_PIECE if it fails. */
static int add_run(Pieces *pieces, SDL_Rect run, const int *above)
{
    int piece = NO_PIECE;
    for (int x = run.x - 1; x <= run.x + run.w; x++) {
        if (piece == NO_PIECE)
            piece = above[x];
        else if (above[x] != NO_PIECE && above[x] != above[x - 1])
            fb_join_pieces(pieces, piece, above[x]);
    }
    if (piece != NO_PIECE) {
        piece = fb_root_piece(pieces, piece);
        grow_piece(&pieces->items[piece], run, run.w);
        return piece;
    }
    piece = pieces->count;
    if (piece == MAX_PIECES) {
        fb_set_error("it has more than the limit of %d separate specks and pictures", MAX_PIECES);
        return NO_PIECE;
    }
    return ARRAY_PUSH(*pieces, (Piece){ run, run.w, piece }) ? piece : NO_PIECE;
}

static bool scan_row(const SDL_Surface *image, int y, Pieces *pieces, const int *above, int *labels)
{
    const SDL_Color *row = fb_pixel_row(image, y);
    for (int x = 0; x < image->w;) {
        if (!row[x].a) {
            labels[x++] = NO_PIECE;
            continue;
        }
        int end = x;
        while (end < image->w && row[end].a)
            end++;
        int piece = add_run(pieces, (SDL_Rect){ x, y, end - x, 1 }, above);
        if (piece == NO_PIECE)
            return false;
        while (x < end)
            labels[x++] = piece;
    }
    return true;
}

bool fb_find_pieces(const SDL_Surface *image, Pieces *pieces)
{
    int stride = image->w + 2;
    int *labels = fb_allocate(2 * (size_t)stride, sizeof *labels);
    if (!labels)
        return false;
    for (int i = 0; i < 2 * stride; i++)
        labels[i] = NO_PIECE;

    int *rows[] = { labels + 1, labels + stride + 1 };
    bool ok = true;
    for (int y = 0; ok && y < image->h; y++)
        ok = scan_row(image, y, pieces, rows[y % 2], rows[(y + 1) % 2]);
    SDL_free(labels);
    fb_drop_joined_pieces(pieces);
    return ok;
}
