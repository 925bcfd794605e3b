/* Every test file starts here. A test registers itself, and gets a scratch folder that is removed after it. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <flipbook/flipbook.h>

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

void register_test(const char *file, const char *name, CMUnitTestFunction function);

#define TEST(name)                                                 \
    static void name(void);                                        \
    static void run_##name(void **state)                           \
    {                                                              \
        (void)state;                                               \
        name();                                                    \
    }                                                              \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        register_test(__FILE__, #name, run_##name);                \
    }                                                              \
    static void name(void)

/* Runs when the test ends, pass or fail, latest first. */
void defer(void (*cleanUp)(void *), void *thing);

_Noreturn void fail_at(const char *file, int line, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);
void check_contains(const char *file, int line, const char *text, const char *const *parts);

/* Prints FB_GetError() if it does not hold. */
#define assert_ok(call) ((call) ? (void)0 : fail_at(__FILE__, __LINE__, "%s failed: %s", #call, FB_GetError()))

#define assert_contains(text, ...) check_contains(__FILE__, __LINE__, text, FB_LIST(__VA_ARGS__))

/* The call must fail, with an error that has each of these parts. */
#define assert_fails(call, ...) \
    ((call) ? fail_at(__FILE__, __LINE__, "%s did not fail", #call) : assert_contains(FB_GetError(), __VA_ARGS__))

#define assert_near(value, expected)                        \
    (SDL_fabs((double)(value) - (double)(expected)) <= 1e-4 \
         ? (void)0                                          \
         : fail_at(__FILE__, __LINE__, "%s is %g, not %g", #value, (double)(value), (double)(expected)))

/* Ends the test. In CI it is a failure, so that the OpenGL path cannot go untested unseen. */
void skip_for_want_of_opengl(void);

/* What this test has sent to SDL_Log, a line each. */
const char *logged_text(void);

/* Allocations made through SDL since the runner began to count them, and how many of those have not been freed. */
void count_allocations(void);
long allocation_count(void);
int held_block_count(void);

/* The same numbers for the same seed, on every machine. */
int random_below(uint64_t *seed, int limit);

/* Seeds count from 1. What a trial defers is done when that trial ends. */
void for_each_seed(int count, void (*Trial)(uint64_t seed));

#endif
