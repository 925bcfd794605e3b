/* Counts what goes through SDL's allocator, which is all that Flipbook uses. */
#ifndef BENCH_HEAP_METER_H
#define BENCH_HEAP_METER_H

#include <stdint.h>

typedef struct HeapReading {
    int64_t liveBytes; /* as asked for, spare capacity included */
    int64_t allocations;
} HeapReading;

/* Before any other call to SDL. */
void install_heap_meter(void);
HeapReading read_heap_meter(void);

#endif
