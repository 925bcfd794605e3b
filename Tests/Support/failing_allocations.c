#include "Support/failing_allocations.h"

#include "Core/error.h"
#include "Core/text_buffer.h"
#include "Support/syncing.h"

#include <dlfcn.h>
#include <errno.h>
#include <jansson.h>
#include <limits.h>
#include <stdlib.h>

enum { OBSERVATIONS_CAPACITY = 1 << 16, MOST_COMPLAINTS = 4, LONG_JOB_ALLOCATIONS = 300, SAMPLING_STRIDE = 7 };

typedef struct Trial {
    int firstFailure; /* counted from 0 */
    bool lasting;     /* the later ones fail too */
    bool traced;      /* the first prints its stack */

    int allocations, failures;
    bool excused, mayLeak;
    TextBuffer observations;
    char complaint[2 * ERROR_CAPACITY];
} Trial;

static Trial trial;
static void (*currentJob)(void);
static char expected[OBSERVATIONS_CAPACITY];
static int jsonBlocksHeld;

/* The sound device's thread keeps its memory. */
static _Thread_local bool isShort;
static _Thread_local int sparedDepth;

static struct {
    SDL_malloc_func Malloc;
    SDL_calloc_func Calloc;
    SDL_realloc_func Realloc;
    SDL_free_func Free;
} heap;

static void call_if_present(void *name)
{
    void (*function)(void) = NULL;
    *(void **)&function = dlsym(dlopen(NULL, RTLD_LAZY), name);
    if (function)
        function();
}

void excuse_leaks(void)
{
    trial.mayLeak = true;
    call_if_present("__lsan_disable");
    defer(call_if_present, "__lsan_enable");
}

static bool may_allocate(void)
{
    if (!isShort || sparedDepth)
        return true;
    int number = trial.allocations++;
    if (number < trial.firstFailure || (number > trial.firstFailure && !trial.lasting))
        return true;
    if (!trial.failures++ && trial.traced)
        call_if_present("__sanitizer_print_stack_trace");
    errno = ENOMEM;
    return false;
}

static void *failing_malloc(size_t size)
{
    return may_allocate() ? heap.Malloc(size) : NULL;
}

static void *failing_calloc(size_t count, size_t size)
{
    return may_allocate() ? heap.Calloc(count, size) : NULL;
}

static void *failing_realloc(void *memory, size_t size)
{
    return may_allocate() ? heap.Realloc(memory, size) : NULL;
}

static void *failing_json_malloc(size_t size)
{
    void *memory = may_allocate() ? malloc(size) : NULL;
    jsonBlocksHeld += memory != NULL;
    return memory;
}

static void json_free(void *memory)
{
    jsonBlocksHeld -= memory != NULL;
    free(memory);
}

static void restore_allocators(void *unused)
{
    (void)unused;
    isShort = false;
    SDL_SetMemoryFunctions(heap.Malloc, heap.Calloc, heap.Realloc, heap.Free);
    json_set_alloc_funcs(malloc, free);
}

bool begin_one_allocation(void)
{
    if (!may_allocate())
        return SDL_OutOfMemory() == 0;
    sparedDepth++;
    return true;
}

void end_one_allocation(void)
{
    sparedDepth--;
}

#define COMPLAIN(...) (void)(*trial.complaint || SDL_snprintf(trial.complaint, sizeof trial.complaint, __VA_ARGS__))

void begin_shortage(void)
{
    fb_set_error("no error was set");
    SDL_ClearError();
    isShort = true;
}

static bool blames_memory(const char *error)
{
    for (const char *const *slander = FB_LIST("damaged", "not found", "not valid", "is not a"); *slander; slander++)
        if (strstr(error, *slander))
            return false;
    return strstr(error, "ut of memory") || strstr(error, strerror(ENOMEM));
}

bool end_shortage(bool succeeded, const char *call)
{
    isShort = false;
    bool hadCause = trial.failures > 0;
    if (!succeeded && !(hadCause && blames_memory(FB_GetError())))
        COMPLAIN("%.200s failed%s: %s", call, hadCause ? "" : " with enough memory", FB_GetError());
    return succeeded;
}

void excuse_observations(void)
{
    trial.excused = true;
}

void observe(const char *format, ...)
{
    static char text[OBSERVATIONS_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fb_append(&trial.observations, "%s\n", text);
    assert_true(trial.observations.length < OBSERVATIONS_CAPACITY);
}

static void compare_observations(const char *seen)
{
    size_t at = 0;
    while (seen[at] && seen[at] == expected[at])
        at++;
    size_t from = at - SDL_min(at, 60);
    if (seen[at] != expected[at])
        COMPLAIN("no call failed for good, but it observed\n%.200s\nin place of\n%.200s", seen + from, expected + from);
}

static void run_job(uint64_t unused)
{
    (void)unused;
    currentJob();
}

static void run_trial(int firstFailure, bool lasting, bool traced)
{
    static char observations[OBSERVATIONS_CAPACITY];
    trial = (Trial){ firstFailure, lasting, traced, .observations = fb_text_buffer(observations, sizeof observations) };
    int held = held_block_count();
    int jsonHeld = jsonBlocksHeld;
    for_each_seed(1, run_job);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (!trial.mayLeak && (held_block_count() != held || jsonBlocksHeld != jsonHeld))
        COMPLAIN("%d of SDL's blocks and %d of jansson's leaked", held_block_count() - held, jsonBlocksHeld - jsonHeld);
    if (!trial.excused)
        compare_observations(observations);
}

/* Returns how many trials went wrong. Each of those is run again, to show where the allocation was. */
static int run_trials(bool lasting, int stride)
{
    int complaints = 0;
    for (int first = 0; complaints < MOST_COMPLAINTS; first += stride) {
        run_trial(first, lasting, false);
        if (!trial.failures)
            break;

        /* What SDL keeps for itself, it takes only once. */
        if (strstr(trial.complaint, "leaked"))
            run_trial(first, lasting, false);
        if (!*trial.complaint)
            continue;
        complaints++;
        print_error("With allocation %d%s failing, %s\n", first, lasting ? " and all later ones" : "", trial.complaint);
        run_trial(first, lasting, true);
    }
    return complaints;
}

void run_short_of_memory(void (*Job)(void))
{
    if (!heap.Malloc)
        SDL_GetMemoryFunctions(&heap.Malloc, &heap.Calloc, &heap.Realloc, &heap.Free);
    SDL_SetMemoryFunctions(failing_malloc, failing_calloc, failing_realloc, heap.Free);
    json_set_alloc_funcs(failing_json_malloc, json_free);
    defer(restore_allocators, NULL);
    replace_syncing(NULL);
    currentJob = Job;

    /* SDL keeps the room for its longest message so far, and whatever else a first run makes it set up. */
    SDL_SetError("%1000s", "");
    SDL_Log("%s", "");
    run_trial(INT_MAX, false, false);
    SDL_strlcpy(expected, trial.observations.text, sizeof expected);
    run_trial(INT_MAX, false, false);
    if (*trial.complaint || !trial.allocations || !*expected)
        fail_at(__FILE__, __LINE__, "with enough memory, %s", *trial.complaint ? trial.complaint : "it proves nothing");

    /* The time goes with the square of a job's allocations. */
    bool sampled = trial.allocations > LONG_JOB_ALLOCATIONS && !getenv("FLIPBOOK_LONG_TESTS");
    assert_int_equal(run_trials(false, 1), 0);
    assert_int_equal(run_trials(true, sampled ? SAMPLING_STRIDE : 1), 0);
}

static bool (*wholeJob)(void);
static int failedRuns;

static void run_whole_job(void)
{
    begin_shortage();
    failedRuns += !wholeJob();
    isShort = false;
    observe("it ended");
}

int fail_each_allocation(bool (*Job)(void))
{
    assert_ok(Job());
    wholeJob = Job;
    failedRuns = 0;
    run_short_of_memory(run_whole_job);
    return failedRuns;
}
