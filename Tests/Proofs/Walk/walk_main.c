/*
 * Usage: [WALK_TRACE=1] [WALK_TALLIES=file] proof-walk CALLS [SEED]
 * The walk runs in a child process, so that however it ends, this one can say where it was and remove its files.
 */
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "dice.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LAP_CALLS = 10000, LAPS_BETWEEN_REPLAYS = 16, HUNG_AFTER_SECONDS = 600 };

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("\nproof-walk: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    _Exit(1);
}

static void save_tallies(FILE *file)
{
    if (!file)
        return;
    write_tallies(file);
    REQUIRE(fclose(file) == 0, "cannot write the tallies");
}

static void walk(long calls, uint64_t seed, Progress *progress)
{
    uint64_t digest = 0;
    long laps = 0;
    uint64_t lapSeed = seed;
    for (long left = calls; left > 0; left -= LAP_CALLS, laps++, lapSeed = scramble(lapSeed)) {
        alarm(HUNG_AFTER_SECONDS);
        uint64_t lapDigest = walk_lap(lapSeed, SDL_min(left, LAP_CALLS), progress);
        if (laps % LAPS_BETWEEN_REPLAYS == 0)
            REQUIRE(walk_lap(lapSeed, SDL_min(left, LAP_CALLS), progress) == lapDigest,
                    "the same seed gave another run");
        digest = scramble(digest ^ lapDigest);
    }
    printf("walk: %ld calls in %ld laps from seed %" PRIu64 ", with the digest %016" PRIx64 "\n", calls, laps, seed,
           digest);
}

static Progress *share_progress(void)
{
    int file = open("progress", O_RDWR | O_CREAT, 0600);
    REQUIRE(file >= 0 && ftruncate(file, sizeof(Progress)) == 0, "cannot write in the temporary folder");
    Progress *progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    REQUIRE(progress != MAP_FAILED && close(file) == 0, "cannot share memory");
    progress->function = "the start";
    return progress;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static bool read_number(const char *text, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return SDL_isdigit(*text) && !*end && !errno;
}

int main(int argc, char *argv[])
{
    uint64_t calls = 0;
    uint64_t seed = 1;
    if (argc < 2 || argc > 3 || !read_number(argv[1], &calls) || calls == 0 || calls > SDL_MAX_SINT32 ||
        (argc == 3 && !read_number(argv[2], &seed))) {
        fputs("Usage: proof-walk CALLS [SEED]\n", stderr);
        return 2;
    }
    const char *talliesPath = getenv("WALK_TALLIES");
    FILE *tallies = talliesPath ? fopen(talliesPath, "w") : NULL;
    REQUIRE(tallies || !talliesPath, "cannot write %s", talliesPath);

    char folder[4096];
    const char *temporaries = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/flipbook-walk-XXXXXX",
             temporaries && *temporaries == '/' ? temporaries : "/tmp");
    REQUIRE(mkdtemp(folder) && chdir(folder) == 0, "cannot make %s", folder);
    Progress *progress = share_progress();

    pid_t child = fork();
    if (child == 0) {
        walk((long)calls, seed, progress);
        save_tallies(tallies);
        return 0;
    }
    signal(SIGINT, SIG_IGN);
    int status = 0;
    bool passed = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    if (WIFSIGNALED(status))
        fprintf(stderr, "proof-walk: %s\n", WTERMSIG(status) == SIGALRM ? "it hung" : strsignal(WTERMSIG(status)));
    if (!passed)
        fprintf(stderr,
                "proof-walk: seed %" PRIu64 " stopped at call %ld of a lap, in %s. To see that lap's calls:\n"
                "    WALK_TRACE=1 %s %ld %" PRIu64 "\n",
                seed, progress->call, progress->function, argv[0], SDL_min(progress->call, (long)LAP_CALLS),
                progress->lapSeed);
    return !passed;
}
