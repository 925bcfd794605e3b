/*
 * Running out of memory on purpose, in SDL's allocator and in jansson's. A job is run again and again: with each of its
 * allocations failing alone, and with all from that one on failing. Only those inside the macros below count.
 * A long job has only a sample of the second kind of run, unless FLIPBOOK_LONG_TESTS is set, as `make proofs` does.
 */
#ifndef TESTS_SUPPORT_FAILING_ALLOCATIONS_H
#define TESTS_SUPPORT_FAILING_ALLOCATIONS_H

#include "Support/test.h"

/* No run may leak, and each must observe what a run with enough memory does. What a run defers is done as it ends. */
void run_short_of_memory(void (*Job)(void));

/* For a job that checks its own results: all of its allocations count, and nothing may leak. Counts the failed runs. */
int fail_each_allocation(bool (*Job)(void));

/* Adds to what this run has to show for itself. */
void observe(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* The call may fail only by saying that memory ran out, and must then succeed when it is made again with enough. */
#define INSIST(call) (CALL_SHORT_OF_MEMORY(call) ? (void)0 : assert_ok(call))

/* The same for a call that cannot be made again, such as a step. After its failure, observations are not compared. */
#define ATTEMPT(call) (CALL_SHORT_OF_MEMORY(call) || (excuse_observations(), false))

/* For a call that has no result. */
#define ENDURE(call) (begin_shortage(), (call), (void)end_shortage(true, #call))

#define CALL_SHORT_OF_MEMORY(call) (begin_shortage(), end_shortage((call) ? true : false, #call))
void begin_shortage(void);
bool end_shortage(bool succeeded, const char *call);
void excuse_observations(void);

/* For this run, where a library is known to leak. */
void excuse_leaks(void);

/*
 * For a library's function that does not survive a failure of its own allocations: between these two they succeed, and
 * the function counts as one. If that one is to fail, the first returns false, and the second is not to be called.
 */
bool begin_one_allocation(void);
void end_one_allocation(void);

#endif
