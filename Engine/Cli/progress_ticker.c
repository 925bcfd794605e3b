#include "Cli/progress_ticker.h"

static void note_progress(void *listener, const char *stage, int done, int total)
{
    Ticker *ticker = listener;
    SDL_AtomicLock(&ticker->lock);
    ticker->stage = stage;
    ticker->done = done;
    ticker->total = total;
    SDL_AtomicUnlock(&ticker->lock);
}

static int SDLCALL tick(void *data)
{
    Ticker *ticker = data;
    Uint64 start = SDL_GetTicks64();
    while (SDL_SemWaitTimeout(ticker->stop, ticker->interval) == SDL_MUTEX_TIMEDOUT) {
        SDL_AtomicLock(&ticker->lock);
        const char *stage = ticker->stage;
        int done = ticker->done;
        int total = ticker->total;
        SDL_AtomicUnlock(&ticker->lock);
        fprintf(ticker->stream, "%3d s: %s %d of %d\n", (int)((SDL_GetTicks64() - start) / 1000), stage, done, total);
        fflush(ticker->stream);
    }
    return 0;
}

Progress fb_start_ticker(Ticker *ticker, FILE *stream, Uint32 interval)
{
    *ticker = (Ticker){ stream, interval ? interval : 1000, .stage = "reading file", .done = 1, .total = 1 };
    ticker->stop = SDL_CreateSemaphore(0);
    ticker->thread = ticker->stop ? SDL_CreateThread(tick, "progress", ticker) : NULL;
    return (Progress){ note_progress, ticker };
}

void fb_stop_ticker(Ticker *ticker)
{
    if (ticker->thread)
        SDL_SemPost(ticker->stop);
    SDL_WaitThread(ticker->thread, NULL);
    if (ticker->stop)
        SDL_DestroySemaphore(ticker->stop);
}
