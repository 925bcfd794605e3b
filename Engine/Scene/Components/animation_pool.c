#include "Scene/Components/animation_pool.h"

static bool grow_column(void *address, int capacity, int wanted, size_t size)
{
    return fb_grow_array(address, &capacity, wanted, size);
}

bool fb_make_room_in_pool(AnimationPool *pool)
{
    if (pool->count < pool->capacity)
        return true;
    int wanted = (pool->capacity + pool->capacity / 2 + 2 * DUE_LANES) / DUE_LANES * DUE_LANES;
    if (!grow_column(&pool->timeLeft, pool->capacity, wanted, sizeof *pool->timeLeft) ||
        !grow_column(&pool->cursors, pool->capacity, wanted, sizeof *pool->cursors) ||
        !grow_column(&pool->slots, pool->capacity, wanted, sizeof *pool->slots))
        return false;
    if (pool->speeds && !grow_column(&pool->speeds, pool->capacity, wanted, sizeof *pool->speeds))
        return false;
    while (pool->capacity < wanted)
        pool->timeLeft[pool->capacity++] = PARKED;
    return true;
}

void fb_remove_from_pool(AnimationPool *pool, uint32_t place)
{
    int last = --pool->count;
    pool->timeLeft[place] = pool->timeLeft[last];
    pool->cursors[place] = pool->cursors[last];
    pool->slots[place] = pool->slots[last];
    if (pool->scaled)
        pool->speeds[place] = pool->speeds[last];
    pool->timeLeft[last] = PARKED;
    if (pool->count)
        return;
    fb_release_compiled_set(pool->compiled);
    fb_forget_pool(pool);
}

bool fb_set_pool_speed(AnimationPool *pool, uint32_t place, double speed)
{
    if (!pool->speeds)
        pool->speeds = fb_allocate((size_t)pool->capacity, sizeof *pool->speeds);
    if (!pool->speeds)
        return false;
    for (int i = 0; !pool->scaled && i < pool->count; i++)
        pool->speeds[i] = 1;
    pool->scaled = true;
    pool->speeds[place] = speed;
    return true;
}

/* Moves the due ones to their next frames, and leaves in `due` those who need more than that. */
static inline int advance_quickly(const AnimationPool *pool, int first, uint16_t *due, int dueCount, Ticks dt,
                                  bool scaled)
{
    Ticks *timeLeft = pool->timeLeft + first;
    uint32_t *cursors = pool->cursors + first;
    const Step *steps = pool->compiled->steps.items;
    const StepTiming *timings = pool->compiled->timings.items;
    const double *speeds = scaled ? pool->speeds + first : NULL;
    uint16_t *left = due;

    for (const uint16_t *place = due; place < due + dueCount; place++) {
        size_t at = *place;
        uint32_t cursor = cursors[at];
        uint32_t next = cursor & STEP_ANY ? STEP_ANY : steps[cursor & STEP_NUMBER].next;
        if (!(cursor & next & ~STEP_NUMBER)) {
            uint32_t step = next & STEP_NUMBER;
            Ticks length =
                scaled ? fb_frame_length(timings[step].ticks, timings[step].speed * speeds[at]) : steps[step].length;
            if (timeLeft[at] + length > 0) {
                timeLeft[at] += length;
                cursors[at] = (cursor & ~STEP_NUMBER) | step;
                continue;
            }
        }
        timeLeft[at] += dt;
        *left++ = (uint16_t)at;
    }
    return (int)(left - due);
}

int fb_advance_pool_run(AnimationPool *pool, int first, Ticks dt, uint16_t left[DUE_RUN])
{
    int lanes = (SDL_min(pool->count - first, DUE_RUN) + DUE_LANES - 1) / DUE_LANES * DUE_LANES;
    int count = fb_due_frame_finder(fb_best_instructions())(pool->timeLeft + first, lanes, dt, left);
    if (pool->scaled)
        return advance_quickly(pool, first, left, count, dt, true);
    return advance_quickly(pool, first, left, count, dt, false);
}

void fb_transfer_pool(Archive *archive, AnimationPool *pool)
{
    int countBefore = pool->count;
    TRANSFER(archive, pool->compiled);
    TRANSFER(archive, pool->count);
    TRANSFER(archive, pool->scaled);
    size_t count = (size_t)pool->count;
    fb_transfer(archive, pool->timeLeft, count * sizeof *pool->timeLeft);
    fb_transfer(archive, pool->cursors, count * sizeof *pool->cursors);
    fb_transfer(archive, pool->slots, count * sizeof *pool->slots);
    fb_transfer(archive, pool->speeds, pool->scaled ? count * sizeof *pool->speeds : 0);
    for (int i = pool->count; i < countBefore; i++)
        pool->timeLeft[i] = PARKED;
}

void fb_forget_pool(AnimationPool *pool)
{
    while (pool->count)
        pool->timeLeft[--pool->count] = PARKED;
    pool->compiled = NULL;
    pool->scaled = false;
}

void fb_destroy_pool(AnimationPool *pool)
{
    SDL_free(pool->timeLeft);
    SDL_free(pool->cursors);
    SDL_free(pool->slots);
    SDL_free(pool->speeds);
    SDL_free(pool);
}
