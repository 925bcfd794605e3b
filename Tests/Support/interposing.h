/* For a function that takes the place of a library's own. Include it first. */
#ifndef TESTS_SUPPORT_INTERPOSING_H
#define TESTS_SUPPORT_INTERPOSING_H

#undef _GNU_SOURCE
#define _GNU_SOURCE /* for RTLD_NEXT */

#include <dlfcn.h>

/* Declares `Real`, the library's. */
#define FIND_REAL(Function)            \
    static __typeof__(Function) *Real; \
    if (!Real)                         \
    *(void **)&Real = dlsym(RTLD_NEXT, #Function)

#endif
