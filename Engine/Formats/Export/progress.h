/* How long work tells its caller how far it has come. */
#ifndef FB_FORMATS_EXPORT_PROGRESS_H
#define FB_FORMATS_EXPORT_PROGRESS_H

typedef struct Progress {
    void (*Report)(void *listener, const char *stage, int done, int total); /* may be NULL */
    void *listener;
} Progress;

static inline void fb_report_progress(Progress progress, const char *stage, int done, int total)
{
    if (progress.Report)
        progress.Report(progress.listener, stage, done, total);
}

#endif
