/* Keeps what a bank imports from one compiling of it to the next, so that an edit does not draw the artwork anew. */
#ifndef FB_FORMATS_IMPORT_CACHE_H
#define FB_FORMATS_IMPORT_CACHE_H

#include "Animation/Set/source.h"
#include "Formats/Bank/bank.h"

/* Empty when zeroed. It is for sources of one store and one palette. */
typedef struct ImportCache {
    ARRAY(struct CachedImport *) imports;
    RemedyWording wording; /* for the importers' warnings. May be NULL */
} ImportCache;

/* As fb_load_bank, but it lends the bank. Read anew or not, its files are watched and its problems listed. */
const Bank *fb_load_cached_bank(ImportCache *cache, Source *source, const FB_AnimationFile *file, Problems *problems,
                                PixelClaim *claim);

/* The caller gets a reference. NULL, with no error, unless it is a page of a cached bank.  */
Image *fb_cached_page_image(const ImportCache *cache, const SDL_Surface *page);

/* Drops what has not been asked for since the last call. Not while compiling. */
void fb_trim_import_cache(ImportCache *cache);
void fb_free_import_cache(ImportCache *cache);

#endif
