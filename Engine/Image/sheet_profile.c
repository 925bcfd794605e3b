#include "Image/sheet_profile.h"

#include "Core/memory.h"
#include "Image/pixels.h"

enum {
    MAX_BANDS = 64,
    MAX_BAND_VALUES = 1 << 18, /* bounds the cost of a likeness, however large the sheet */
    FULL_SEAM = 96             /* colours this far apart, over three channels, have nothing in common */
};

static bool allocate_profile(Profile *profile, int length, int breadth)
{
    profile->length = length;
    profile->bandCount = SDL_min(SDL_min(breadth, MAX_BANDS), MAX_BAND_VALUES / length);
    profile->lines = fb_allocate((size_t)length + 1, sizeof *profile->lines);
    profile->bands = fb_allocate((size_t)length * (size_t)profile->bandCount, sizeof *profile->bands);
    return profile->lines && profile->bands;
}

static int color_change(SDL_Color a, SDL_Color b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static void add_join(ProfileLine *line, SDL_Color pixel, SDL_Color before)
{
    int ink = SDL_min(pixel.a, before.a);
    line->joins += ink;
    line->seam += ink * SDL_min(color_change(pixel, before), FULL_SEAM) / FULL_SEAM;
}

static void trace_row(const SDL_Surface *sheet, int y, Profile *columns, Profile *rows)
{
    const SDL_Color *row = fb_pixel_row(sheet, y);
    const SDL_Color *above = y > 0 ? fb_pixel_row(sheet, y - 1) : NULL;
    int columnBand = y * columns->bandCount / sheet->h;
    for (int x = 0; x < sheet->w; x++) {
        if (!row[x].a)
            continue;
        columns->bands[x * columns->bandCount + columnBand] += row[x].a;
        rows->bands[y * rows->bandCount + x * rows->bandCount / sheet->w] += row[x].a;
        if (x > 0)
            add_join(&columns->lines[x], row[x], row[x - 1]);
        if (above)
            add_join(&rows->lines[y], row[x], above[x]);
    }
}

static void add_up_ink(Profile *profile)
{
    const int *band = profile->bands;
    int64_t ink = 0;
    for (int line = 0; line < profile->length; line++) {
        for (int i = 0; i < profile->bandCount; i++)
            ink += *band++;
        profile->lines[line + 1].inkBefore = ink;
    }
}

bool fb_profile_sheet(const SDL_Surface *sheet, SheetProfile *profile)
{
    *profile = (SheetProfile){ 0 };
    if (!allocate_profile(&profile->columns, sheet->w, sheet->h) ||
        !allocate_profile(&profile->rows, sheet->h, sheet->w)) {
        fb_free_sheet_profile(profile);
        return false;
    }
    for (int y = 0; y < sheet->h; y++)
        trace_row(sheet, y, &profile->columns, &profile->rows);
    add_up_ink(&profile->columns);
    add_up_ink(&profile->rows);
    return true;
}

bool fb_profile_detail(const SDL_Surface *sheet, SheetProfile *profile)
{
    enum { NOISE = 24 /* as from a gradient, or JPEG's blur */ };
    SDL_Surface *detail = fb_crop_surface(sheet, (SDL_Rect){ 0, 0, sheet->w, sheet->h }, false);
    if (!detail)
        return false;
    for (int y = 0; y < detail->h; y++) {
        SDL_Color *row = fb_pixel_row(detail, y);
        const SDL_Color *above = fb_pixel_row(detail, SDL_max(y - 1, 0));
        for (int x = 0; x < detail->w; x++) {
            int change = SDL_max(color_change(row[x], row[SDL_max(x - 1, 0)]), color_change(row[x], above[x]));
            row[x].a = (Uint8)SDL_clamp(change - NOISE, 1, SDL_ALPHA_OPAQUE);
        }
    }
    bool ok = fb_profile_sheet(detail, profile);
    SDL_FreeSurface(detail);
    return ok;
}

void fb_free_sheet_profile(SheetProfile *profile)
{
    SDL_free(profile->columns.lines);
    SDL_free(profile->columns.bands);
    SDL_free(profile->rows.lines);
    SDL_free(profile->rows.bands);
}

static double over_union(const Profile *profile, int shift, int end, int64_t common)
{
    int64_t both = fb_ink_between(profile, 0, end - shift) + fb_ink_between(profile, shift, end);
    return both > 0 ? (double)common / (double)(both - common) : 0;
}

double fb_likeness_of_shapes(const Profile *profile, int shift, int end)
{
    int64_t common = 0;
    const int *shifted = profile->bands + (ptrdiff_t)shift * profile->bandCount;
    for (int i = 0; i < (end - shift) * profile->bandCount; i++)
        common += SDL_min(profile->bands[i], shifted[i]);
    return over_union(profile, shift, end, common);
}

double fb_likeness_of_sums(const Profile *profile, int shift, int end)
{
    int64_t common = 0;
    for (int line = 0; line < end - shift; line++) {
        int64_t ink = fb_ink_between(profile, line, line + 1);
        int64_t shiftedInk = fb_ink_between(profile, line + shift, line + shift + 1);
        common += SDL_min(ink, shiftedInk);
    }
    return over_union(profile, shift, end, common);
}
