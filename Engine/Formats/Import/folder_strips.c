#include "Formats/Import/folder_strips.h"

#include "Formats/Import/cut_import.h"

enum {
    TELLING_FRAMES = 2,     /* a series that begins with so many single pictures is frames, and is read no further */
    LEAST_UNAIDED_CELLS = 3 /* two like things side by side are as often a pair of eyes, or of wings */
};

/* What it adds to a guess when all the image's sure siblings have that cell size. */
static const double SIBLINGS_WEIGHT = 7;

static bool is_divided(const FolderImage *image)
{
    return image->cut && (image->cut->pictures.count > 1 || image->cut->grid.columns * image->cut->grid.rows > 1);
}

static bool is_surely_divided(const FolderImage *image)
{
    return is_divided(image) && (image->cut->basis != CUT_BY_PIXELS || image->cut->doubt == DOUBT_NONE);
}

static bool examine_series(FolderImages *images, int first, int end)
{
    int lead = 0; /* of single pictures over the rest */
    for (int i = first; i < end && lead < TELLING_FRAMES; i++) {
        if (!fb_examine_image(images, &images->items[i]))
            return false;
        lead += is_divided(&images->items[i]) ? -1 : 1;
    }
    return true;
}

/* What the surely divided images say, by folder and cell size. */
typedef struct Votes {
    IdMap counts;     /* a size of zero has the folder's total */
    IdMap imageSizes; /* the one size of image that has such cells, or PROVEN */
} Votes;

/* Like frames cannot explain those cells: images of two sizes have them, or one that is in no series. */
static const uint32_t PROVEN = UINT32_MAX;

static uint32_t pack_size(SDL_Point size)
{
    return (uint32_t)size.x << 16 | (uint32_t)size.y;
}

static uint64_t key_of(const FolderImage *image, SDL_Point cellSize)
{
    return (uint64_t)image->folder << 32 | pack_size(cellSize);
}

static uint32_t count_votes(const Votes *votes, const FolderImage *image, SDL_Point cellSize)
{
    return fb_id_map_get(&votes->counts, key_of(image, cellSize));
}

static bool add_vote(Votes *votes, FolderImage *image)
{
    image->hasVoted = true;
    const SDL_Point total = { 0 };
    SDL_Point cellSize = image->cut->grid.cellSize;
    uint64_t key = key_of(image, cellSize);
    uint32_t imageSize = pack_size(image->cut->imageSize);
    uint32_t earlier = fb_id_map_get(&votes->imageSizes, key);
    bool proven = image->isAlone || image->cut->basis != CUT_BY_PIXELS || (earlier && earlier != imageSize);
    return fb_id_map_set(&votes->imageSizes, key, proven ? PROVEN : imageSize) &&
           fb_id_map_set(&votes->counts, key, count_votes(votes, image, cellSize) + 1) &&
           fb_id_map_set(&votes->counts, key_of(image, total), count_votes(votes, image, total) + 1);
}

static bool is_proven(const Votes *votes, const FolderImage *image)
{
    return fb_id_map_get(&votes->imageSizes, key_of(image, image->cut->grid.cellSize)) == PROVEN;
}

static bool settle_by_siblings(FolderImages *images, const Votes *votes, FolderImage *image)
{
    SheetCut *cut = image->cut;
    uint32_t own = image->hasVoted;
    uint32_t others = count_votes(votes, image, (SDL_Point){ 0 }) - own;
    if (!cut || cut->basis != CUT_BY_PIXELS || others == 0)
        return true;
    const GridGuesses before = cut->guesses;
    for (int i = 0; i < before.count; i++) {
        SDL_Point size = before.items[i].grid.cellSize;
        uint32_t agreeing = count_votes(votes, image, size) - (i == 0 ? own : 0);
        /* Grids that differ in their gaps alone can have one size. */
        if (fb_find_guess(&before, size) == &before.items[i])
            fb_favor_cell_size(&cut->guesses, size, SIBLINGS_WEIGHT * agreeing / others);
    }
    return fb_cut_image_again(images, image);
}

static void warn_of_series(const FolderImages *images, const FolderImage *first, bool areStrips)
{
    SDL_Point size = first->cut->grid.cellSize;
    RemedyText cutting = fb_advise_frame_size(images->loader, size);
    RemedyText notCutting = fb_advise(images->loader, REMEDY_NO_CUT);
    if (areStrips)
        fb_add_problem(images->loader->problems, SEVERITY_WARNING, first->path, NULL,
                       "it and the others of its name are taken as strips with frames of %dx%d. If each is one frame, "
                       "%s; otherwise %s",
                       size.x, size.y, notCutting.text, cutting.text);
    else
        fb_add_problem(
            images->loader->problems, SEVERITY_WARNING, first->path, NULL,
            "it and the others of its name are taken as one frame each. If they are strips, %s; otherwise %s",
            cutting.text, notCutting.text);
}

/* Attack1.png and Attack2.png may be two strips or two frames. */
static void judge_series(FolderImages *images, const Votes *votes, FolderImage *series, int count)
{
    int examined = 0;
    int divided = 0;
    int proven = 0;
    int longAndSure = 0;
    const FolderImage *example = NULL;
    for (FolderImage *image = series; image < series + count; image++) {
        examined += image->cut != NULL;
        if (!is_divided(image))
            continue;
        example = example ? example : image;
        divided++;
        proven += is_proven(votes, image);
        longAndSure += is_surely_divided(image) && fb_count_cut_frames(image->cut) >= LEAST_UNAIDED_CELLS;
    }
    bool areProven = 2 * proven >= count;
    bool areStrips = examined == count && (areProven || 2 * longAndSure > count);
    for (int i = 0; i < count; i++)
        series[i].isStrip = areStrips;
    bool isInDoubt = areStrips ? !areProven : 2 * divided >= count;
    if (example && isInDoubt)
        warn_of_series(images, example, areStrips);
}

static bool is_unaided_pair(const Votes *votes, const FolderImage *image)
{
    const SheetCut *cut = image->cut;
    return cut->basis == CUT_BY_PIXELS && cut->cells.count < LEAST_UNAIDED_CELLS &&
           count_votes(votes, image, cut->grid.cellSize) <= (uint32_t)image->hasVoted;
}

/* A still among numbered frames is not cut on a mere guess. */
static void judge_lone_image(FolderImages *images, const Votes *votes, FolderImage *image, bool amongFrames)
{
    if (!image->cut)
        return;
    bool amongStrips = count_votes(votes, image, (SDL_Point){ 0 }) > 0;
    image->isStrip = is_surely_divided(image) || (is_divided(image) && (amongStrips || !amongFrames));
    if (image->isStrip && is_unaided_pair(votes, image))
        image->cut->doubt = DOUBT_GUESSED;
    if (image->isStrip)
        return;
    SheetCut whole = *image->cut;
    whole.grid.cellSize = whole.imageSize;
    if (amongStrips || !amongFrames || is_divided(image))
        fb_warn_of_doubt(images->loader, image->path, &whole);
}

static void judge_images(FolderImages *images, const Votes *votes)
{
    bool anyFrames = false;
    for (int first = 0, end = 0; first < images->count; first = end) {
        end = fb_end_of_series(images, first);
        if (images->items[first].isAlone)
            continue;
        judge_series(images, votes, &images->items[first], end - first);
        anyFrames |= !images->items[first].isStrip;
    }
    for (int i = 0; i < images->count; i++)
        if (images->items[i].isAlone)
            judge_lone_image(images, votes, &images->items[i], anyFrames);
}

/* "Jump (32x32).png" beside "Run (32x32).png" is a strip of one frame, and is named as the others are. */
static void take_in_short_strips(FolderImages *images)
{
    bool anyStrips = false;
    for (int i = 0; i < images->count; i++)
        anyStrips |= images->items[i].isStrip;
    for (FolderImage *image = images->items; anyStrips && image < images->items + images->count; image++)
        if (image->isAlone && image->cut && image->cut->basis != CUT_BY_PIXELS && image->cut->doubt == DOUBT_NONE)
            image->isStrip = true;
}

static void warn_of_strips(const FolderImages *images)
{
    uint32_t lastBackground = 0;
    for (const FolderImage *image = images->items; image < images->items + images->count; image++) {
        if (!image->cut || !image->isStrip)
            continue;
        fb_warn_of_doubt(images->loader, image->path, image->cut);
        if (image->cut->background && image->cut->background != lastBackground) {
            fb_warn_of_background(images->loader, image->path, image->cut);
            lastBackground = image->cut->background;
        }
    }
}

static bool settle_images(FolderImages *images, Votes *votes)
{
    for (int i = 0; i < images->count; i++)
        if (is_surely_divided(&images->items[i]) && !add_vote(votes, &images->items[i]))
            return false;
    for (int i = 0; i < images->count; i++)
        if (!settle_by_siblings(images, votes, &images->items[i]))
            return false;
    for (const FolderImage *image = images->items; image < images->items + images->count; image++)
        if (image->cut && !fb_warn_of_atlas_beside(images->loader, image->path, image->cut))
            return false;
    judge_images(images, votes);
    take_in_short_strips(images);
    warn_of_strips(images);
    return true;
}

bool fb_find_strips(FolderImages *images)
{
    if (images->options->cut == FB_CUT_NONE)
        return true;
    for (int first = 0, end = 0; first < images->count; first = end) {
        end = fb_end_of_series(images, first);
        if (!examine_series(images, first, end))
            return false;
    }
    Votes votes = { 0 };
    bool ok = settle_images(images, &votes);
    fb_free_id_map(&votes.counts);
    fb_free_id_map(&votes.imageSizes);
    return ok;
}
