/* Prints how far long work has come, once a second. Work that takes less prints nothing. */
#ifndef FB_CLI_PROGRESS_TICKER_H
#define FB_CLI_PROGRESS_TICKER_H

#include "Cli/command.h"
#include "Formats/Export/progress.h"

/* It has a thread of its own, because one stage, such as reading a large file, can be most of the work. */
typedef struct Ticker {
    FILE *stream;
    Uint32 interval; /* milliseconds */
    SDL_Thread *thread;
    SDL_sem *stop;
    SDL_SpinLock lock;
    const char *stage;
    int done, total;
} Ticker;

/* An interval of 0 is a second. If the thread cannot start, the work goes on unreported. */
Progress fb_start_ticker(Ticker *ticker, FILE *stream, Uint32 interval);
void fb_stop_ticker(Ticker *ticker);

#endif
