/* Running out of memory on purpose. */
#ifndef TESTS_SUPPORT_FAILING_ALLOCATIONS_H
#define TESTS_SUPPORT_FAILING_ALLOCATIONS_H

#include "Support/test.h"

/* Lets this many allocations succeed, and fails the next one alone. */
void fail_allocation_after(int count);

/* True if the failure was reached. */
bool stop_failing_allocations(void);

/* Runs the job once for each of its allocations, with that one failing. Nothing may leak. Counts the failed runs. */
int fail_each_allocation(bool (*Job)(void));

#endif
