#include "Animation/Set/step_table.h"

#include "Core/error.h"
#include "Core/memory.h"

#include <string.h>

StepBlock *fb_retain_step_block(StepBlock *block)
{
    if (block)
        block->references++;
    return block;
}

void fb_release_step_block(StepBlock *block)
{
    if (!block || --block->references > 0)
        return;
    SDL_free(block->steps);
    SDL_free(block->timings);
    SDL_free(block);
}

static bool grow(StepTable *table, uint32_t needed)
{
    StepBlock *block = NEW(StepBlock);
    if (!block)
        return false;
    block->references = 1;
    block->capacity = SDL_min(needed + needed / 2, STEP_NUMBER);
    block->steps = fb_allocate(block->capacity, sizeof *block->steps);
    block->timings = fb_allocate(block->capacity, sizeof *block->timings);
    if (!block->steps || !block->timings) {
        fb_release_step_block(block);
        return false;
    }
    if (table->block) {
        memcpy(block->steps, table->block->steps, table->end * sizeof *block->steps);
        memcpy(block->timings, table->block->timings, table->end * sizeof *block->timings);
    }
    fb_release_step_block(table->block);
    table->block = block;
    return true;
}

/* Runs come in powers of two, so that one fits again after its animation has gained or lost a few frames. */
static int power_for(int count)
{
    int power = 0;
    while (1 << power < count)
        power++;
    return power;
}

static bool append_run(StepTable *table, uint32_t length, uint32_t *first)
{
    uint32_t end = table->end + length;
    if (end > STEP_NUMBER)
        return FAIL("the set has too many frames");
    bool fits = table->block && end <= table->block->capacity;
    if (!fits && !grow(table, end))
        return false;
    *first = table->end;
    table->end = end;
    return true;
}

bool fb_take_steps(StepTable *table, int count, uint32_t *first)
{
    int power = power_for(count);
    if (table->freeRuns[power]) {
        *first = table->freeRuns[power] - 1;
        table->freeRuns[power] = table->block->steps[*first].next;
    } else if (!append_run(table, 1U << power, first)) {
        return false;
    }
    table->runsTaken++;
    return true;
}

void fb_give_back_steps(StepTable *table, int count, uint32_t first)
{
    int power = power_for(count);
    table->block->steps[first].next = table->freeRuns[power];
    table->freeRuns[power] = first + 1;
    if (--table->runsTaken > 0)
        return;
    fb_release_step_block(table->block);
    *table = (StepTable){ 0 };
}
