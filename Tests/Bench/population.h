/* The crowds and the art that every side shares. */
#ifndef BENCH_POPULATION_H
#define BENCH_POPULATION_H

#include "sides.h"

#include <flipbook/flipbook.h>

typedef enum CrowdKind {
    CROWD_EVEN,     /* 12 fps, standing apart */
    CROWD_MIXED,    /* uneven frame durations and speeds */
    CROWD_ON_SCREEN /* at random places on the screen, half of them flipped */
} CrowdKind;

/* The same for the same arguments. Free `members`. */
Crowd make_crowd(CrowdKind kind, int count);

/* A row for each animation, of figures that fill a little over half of their frames. */
SDL_Surface *make_sheet(void);

/* Frees the picture. The stream can be read until the next call. */
SDL_RWops *open_as_png(SDL_Surface *picture);

/* Headless unless it is given a renderer. It reads that sheet as "sheet.png". */
FB_Engine *make_engine(SDL_Renderer *renderer);

SDL_Texture *upload_from_sheet(SDL_Renderer *renderer, const SDL_Surface *sheet, SDL_Rect rect);

/* Both are to be freed. */
SDL_Renderer *make_software_renderer(SDL_Surface **screen);

int random_below(uint64_t *seed, int limit);
uint64_t digest_picture(SDL_Renderer *renderer);
void clear_picture(SDL_Renderer *renderer);

/* A benchmark has no use for going on after an error. */
_Noreturn void give_up(const char *what);

static inline void require(bool ok, const char *what)
{
    if (!ok)
        give_up(what);
}

#endif
