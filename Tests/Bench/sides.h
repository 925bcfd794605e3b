/* The contestants. Each side of a workload is built from the same description, and must end with the same digest. */
#ifndef BENCH_SIDES_H
#define BENCH_SIDES_H

#include <flipbook/base.h>

FB_BEGIN_DECLARATIONS

enum { ANIMATIONS = 8, FRAMES = 8, FRAME_WIDTH = 27, FRAME_HEIGHT = 35, SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720 };

/* Peers count time in floats, as is usual, but in Flipbook's unit: whole numbers keep their sums exact. */
enum { UNITS_PER_SECOND = 720000, STEP_UNITS = UNITS_PER_SECOND / 60 };

/* In `gameplay`, the last two animations play once and block the others, and every fourth frame has an event. */
enum { FIRST_ONE_SHOT = 6, EVENT_SPACING = 4, STEPS_PER_WISH = 30 };

typedef struct Member {
    int animation, frame;
    int delay; /* units before its clock starts, which gives it its phase */
    float speed;
    SDL_Point position;
    bool flipped;
} Member;

typedef struct Crowd {
    Member *members;
    int count;
    int durations[ANIMATIONS][FRAMES]; /* in units */
} Crowd;

extern const char *const ANIMATION_NAMES[ANIMATIONS];

/* What member number `member` asks for in `gameplay`. */
static inline const char *wish(int member, int step)
{
    return ANIMATION_NAMES[(unsigned)(member + (step + member) / STEPS_PER_WISH) % ANIMATIONS];
}

static inline uint64_t add_to_digest(uint64_t digest, int value)
{
    return (digest ^ (uint32_t)value) * 0x100000001B3U;
}

/* With no `run`, the side is not available here. */
typedef struct Side {
    void *state;
    void (*run)(void *state); /* one step, or one frame */
    uint64_t (*digest)(void *state);
    void (*destroy)(void *state);
} Side;

Side our_crowd(const Crowd *crowd);
Side our_gameplay(const Crowd *crowd);
Side our_drawing(const Crowd *crowd, SDL_Renderer *renderer);

Side heap_crowd(const Crowd *crowd);
Side heap_gameplay(const Crowd *crowd);
Side entt_crowd(const Crowd *crowd);
Side sdl_drawing(const Crowd *crowd, SDL_Renderer *renderer, bool texturePerFrame);

FB_END_DECLARATIONS

#endif
