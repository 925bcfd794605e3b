/* Usage: flipbook-tests [TEXT | --files]. Runs the tests whose file or name contains the text, or all of them. */
#include "Support/test.h"

#include "Support/scratch.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_TESTS = 4096, MAX_DEFERRED = 4096 };

static struct CMUnitTest tests[MAX_TESTS];
static const char *testFiles[MAX_TESTS];
static size_t testCount;

static struct {
    void (*cleanUp)(void *);
    void *thing;
} deferred[MAX_DEFERRED];
static int deferredCount;

static char logText[1 << 16];

static void clean_up_to(int count)
{
    while (deferredCount > count) {
        deferredCount--;
        deferred[deferredCount].cleanUp(deferred[deferredCount].thing);
    }
}

static int end_test(void **state)
{
    (void)state;
    clean_up_to(0);
    logText[0] = '\0';
    return 0;
}

void register_test(const char *file, const char *name, CMUnitTestFunction function)
{
    if (testCount == MAX_TESTS)
        abort();
    testFiles[testCount] = file;
    tests[testCount++] = (struct CMUnitTest){ .name = name, .test_func = function, .teardown_func = end_test };
}

void defer(void (*cleanUp)(void *), void *thing)
{
    assert_ok(deferredCount < MAX_DEFERRED);
    deferred[deferredCount].cleanUp = cleanUp;
    deferred[deferredCount++].thing = thing;
}

void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_contains(const char *file, int line, const char *text, const char *const *parts)
{
    for (; *parts; parts++)
        if (!text || !strstr(text, *parts))
            fail_at(file, line, "\"%s\" is not in: %s", *parts, text ? text : "NULL");
}

void skip_for_want_of_opengl(void)
{
    const char *ci = getenv("CI");
    if (ci && strcmp(ci, "true") == 0)
        fail_at(__FILE__, __LINE__, "CI must have OpenGL, but it does not start: %s", SDL_GetError());
    skip();
}

static void keep_log(void *userData, int category, SDL_LogPriority priority, const char *message)
{
    (void)userData, (void)category, (void)priority;
    SDL_strlcat(logText, message, sizeof logText);
    SDL_strlcat(logText, "\n", sizeof logText);
}

const char *logged_text(void)
{
    return logText;
}

int random_below(uint64_t *seed, int limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)limit);
}

void for_each_seed(int count, void (*Trial)(uint64_t seed))
{
    int before = deferredCount;
    for (int seed = 1; seed <= count; seed++) {
        Trial((uint64_t)seed);
        clean_up_to(before);
    }
}

static void list_files(void)
{
    for (size_t i = 0; i < testCount; i++)
        if (i == 0 || strcmp(testFiles[i], testFiles[i - 1]) != 0)
            puts(testFiles[i]);
}

int main(int argc, char *argv[])
{
    if (argc == 2 && strcmp(argv[1], "--files") == 0) {
        list_files();
        return 0;
    }
    count_allocations();
    withhold_user_folder(NULL);
    SDL_LogSetOutputFunction(keep_log, NULL);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);

    size_t chosen = 0;
    for (size_t i = 0; i < testCount; i++)
        if (argc < 2 || strstr(testFiles[i], argv[1]) || strstr(tests[i].name, argv[1]))
            tests[chosen++] = tests[i];
    if (chosen == 0) {
        fprintf(stderr, "no test matches\n");
        return 2;
    }
    int failures = _cmocka_run_group_tests("flipbook", tests, chosen, NULL, NULL);
    SDL_Quit();
    return failures != 0;
}
