/* Unpacking one cel of an .aseprite file onto a picture. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_CELS_H
#define FB_FORMATS_IMPORT_ASEPRITE_CELS_H

#include "Formats/Import/aseprite_file.h"
#include "Image/pixels.h"

/* A part of the canvas that is being drawn. */
typedef struct AseTarget {
    SDL_Surface *pixels;
    SDL_Rect area;
    const AsePalette *palette;
} AseTarget;

/* By its place on the canvas. */
static inline SDL_Color *fb_target_pixel(const AseTarget *target, int x, int y)
{
    return fb_pixel_row(target->pixels, y - target->area.y) + (x - target->area.x);
}

/* Ready when zeroed but for its file. */
typedef struct CelPainter {
    const AseFile *file;
    struct z_stream_s *inflater;
    ARRAY(unsigned char) row;
    ARRAY(SDL_Color) colors;
    unsigned char **tilePixels; /* for each tileset, once it has been needed */
    Arena arena;
} CelPainter;

/* The part of the canvas that it covers. A tilemap's tileset must be there, for this and for painting. */
SDL_Rect fb_cel_area(const AseFile *file, const AseCel *cel);

/* The target must include the cel's area. */
bool fb_paint_cel(CelPainter *painter, const AseCel *cel, const AseTarget *target);
void fb_free_cel_painter(CelPainter *painter);

#endif
