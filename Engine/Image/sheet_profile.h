/* A sheet summed up along one axis, in one pass over its pixels, so that any number of grids can be tried cheaply. */
#ifndef FB_IMAGE_SHEET_PROFILE_H
#define FB_IMAGE_SHEET_PROFILE_H

#include <flipbook/base.h>

/* A column or a row of pixels. Ink is alpha, added up. */
typedef struct ProfileLine {
    int64_t inkBefore; /* in all the lines before it */
    int joins;         /* the ink that carries on from the line before */
    int seam;          /* the part of that which changes colour as it does */
} ProfileLine;

typedef struct Profile {
    int length;
    ProfileLine *lines; /* one more than `length`, to close the sums */
    int bandCount;
    int *bands; /* each line's ink, in `bandCount` equal parts: a coarse picture of the sheet */
} Profile;

typedef struct SheetProfile {
    Profile columns, rows;
} SheetProfile;

/* Fails only for want of memory. */
bool fb_profile_sheet(const SDL_Surface *sheet, SheetProfile *profile);

/* The same for an image without transparency: its ink is where its colours change, and no line is quite without. */
bool fb_profile_detail(const SDL_Surface *sheet, SheetProfile *profile);
void fb_free_sheet_profile(SheetProfile *profile);

/* In the lines from `from` up to, but without, `to`. */
static inline int64_t fb_ink_between(const Profile *profile, int from, int to)
{
    return profile->lines[to].inkBefore - profile->lines[from].inkBefore;
}

/*
 * How alike the lines before `end` are to those `shift` further on, as intersection over union, from 0 to 1. The first
 * compares the coarse pictures. The second compares whole lines, which is quicker, and forgives a figure that jumps.
 */
double fb_likeness_of_shapes(const Profile *profile, int shift, int end);
double fb_likeness_of_sums(const Profile *profile, int shift, int end);

#endif
