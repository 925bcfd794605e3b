/* An image alone: one animation, of the frames that it is cut into. */
#include "Core/paths.h"
#include "Formats/Import/cut_import.h"
#include "Image/decode.h"
#include "Image/image_header.h"

static bool is_image(const Import *import)
{
    return fb_looks_like_image(import->bytes, import->size);
}

/* The header first, so that nothing is decoded for a size that will be refused. */
static SDL_Surface *decode_sheet(const Import *import)
{
    ImageHeader header;
    if (!fb_check_image_header(import->bytes, import->size, &header) ||
        !fb_check_frame_size(import->file->frameSize, (SDL_Point){ header.width, header.height }))
        return NULL;
    return fb_decode_image(import->bytes, import->size);
}

static bool import_sheet(Import *import, SheetCut *cut)
{
    /* Whoever names an image as an animation expects it to move. */
    if (cut->basis == CUT_BY_PIXELS && fb_same_size(cut->grid.cellSize, cut->imageSize))
        cut->doubt = DOUBT_GUESSED;
    const char *path = import->file->path;
    if (!fb_warn_of_atlas_beside(import->loader, path, cut))
        return false;
    fb_warn_of_doubt(import->loader, path, cut);
    fb_warn_of_background(import->loader, path, cut);
    return fb_import_cut(import, cut, "sheet", fb_path_name(path), "");
}

static bool fill_from_sheet(Import *import)
{
    SDL_Surface *sheet = decode_sheet(import);
    if (!sheet)
        return false;
    SheetCut cut;
    bool ok = fb_cut_sheet(sheet, import->file, &cut);
    SDL_FreeSurface(sheet);
    if (ok)
        ok = import_sheet(import, &cut);
    fb_free_sheet_cut(&cut);
    return ok;
}

const Importer fb_sheet_importer = { "sheet image", CONTENT_BINARY, is_image, fill_from_sheet };
