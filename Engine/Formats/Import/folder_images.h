/* The images of a folder, and reading them to see how they are cut. */
#ifndef FB_FORMATS_IMPORT_FOLDER_IMAGES_H
#define FB_FORMATS_IMPORT_FOLDER_IMAGES_H

#include "Formats/Bank/bank.h"
#include "Formats/Import/sheet_cutting.h"

typedef struct FolderImage {
    const char *name; /* its path from the folder */
    const char *path;
    uint32_t series; /* shared by those whose names differ only in a closing number */
    uint32_t folder; /* shared by those that lie side by side */
    bool isAlone;    /* in its series */
    SheetCut *cut;   /* NULL if it was not looked at, or cannot be read */
    bool hasVoted;   /* for its cell size, being sure of it before its siblings were heard */
    bool isStrip;    /* an animation of its own. Otherwise it is one frame of its series */
} FolderImage;

typedef struct FolderImages {
    const Loader *loader;
    const FB_AnimationFile *options; /* its path is the folder's */
    FolderImage *items;              /* series by series, in the order of their names */
    int count;
    int64_t decodedPixels;
    Arena arena;
} FolderImages;

/* The names are paths from the folder, and must outlive the list. Free it even if this fails. */
bool fb_list_folder_images(const Loader *loader, const FB_AnimationFile *options, const Names *names,
                           FolderImages *images);
void fb_free_folder_images(FolderImages *images);

/* The index after the last image of the series that begins at `first`. */
int fb_end_of_series(const FolderImages *images, int first);

/* Gives the image its cut. One that cannot be read is left without, to be reported when it is loaded as a frame. */
bool fb_examine_image(FolderImages *images, FolderImage *image);

/* After its guesses have been given more evidence. */
bool fb_cut_image_again(FolderImages *images, FolderImage *image);

#endif
