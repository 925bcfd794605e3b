/*
 * The steps of all of a set's clips, old and new, so that advancing any of them is one look-up. A clip keeps its run of
 * step numbers for life, and the run is then used again.
 */
#ifndef FB_ANIMATION_SET_STEP_TABLE_H
#define FB_ANIMATION_SET_STEP_TABLE_H

#include "Core/ticks.h"

/* A step's number shares a word with flags that say what leaving the step involves. */
#define STEP_NUMBER 0x03FFFFFFU
#define STEP_ANY 0x04000000U        /* set on every step, so that watching for it watches all */
#define STEP_ASKS_ROUTE 0x08000000U /* what follows depends on the pass or on sections, so the table cannot say */
#define STEP_ENDS_CYCLE 0x10000000U /* of a loop */
#define STEP_HAS_EVENTS 0x20000000U
#define STEP_HAS_EFFECTS 0x40000000U /* events that matter even if nobody listens */

typedef struct Step {
    Ticks length; /* at an object speed of 1 */
    uint32_t next;
} Step;

typedef struct StepTiming {
    double ticks, speed;
} StepTiming;

/* The table's memory. When the table outgrows a block, the compiled sets that were made with that block keep it. */
typedef struct StepBlock {
    int references;
    uint32_t capacity;
    Step *steps;
    StepTiming *timings;
} StepBlock;

enum { RUN_SIZES = 27 };

/* Empty when zeroed, and it holds no memory whenever no run is taken. */
typedef struct StepTable {
    StepBlock *block;
    uint32_t end;
    int runsTaken;
    uint32_t freeRuns[RUN_SIZES]; /* by power of two: a first step + 1, whose `next` continues the list */
} StepTable;

/* The table may have another block afterwards. */
bool fb_take_steps(StepTable *table, int count, uint32_t *first);
void fb_give_back_steps(StepTable *table, int count, uint32_t first);

/* Both take NULL. */
StepBlock *fb_retain_step_block(StepBlock *block);
void fb_release_step_block(StepBlock *block);

#endif
