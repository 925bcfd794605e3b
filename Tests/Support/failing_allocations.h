/* Running out of memory on purpose. */
#ifndef TESTS_SUPPORT_FAILING_ALLOCATIONS_H
#define TESTS_SUPPORT_FAILING_ALLOCATIONS_H

#include "Support/test.h"

/* Runs the job once for each of its allocations, with that one failing. Nothing may leak. Counts the runs that failed.
 */
int fail_each_allocation(bool (*Job)(void));

#endif
