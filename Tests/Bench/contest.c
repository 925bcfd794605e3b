#include "contest.h"

#include "population.h"

#include <stdlib.h>
#include <time.h>

enum { MAX_ROUNDS = 101 };

/* Nanoseconds for each object in each run. It is the processor's time, so waiting for other programs is left out. */
static double take_turn(Side side, int runs, int objects)
{
    clock_t start = clock();
    for (int run = 0; run < runs; run++)
        side.run(side.state);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    return seconds * 1e9 / runs / objects;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quartile(double *values, int count, int which)
{
    qsort(values, (size_t)count, sizeof *values, compare_numbers);
    return values[(count - 1) * which / 4];
}

Result hold_contest(Contest contest, int rounds)
{
    double ours[MAX_ROUNDS];
    double peer[MAX_ROUNDS];
    double ratios[MAX_ROUNDS];
    rounds = SDL_clamp(rounds, 1, MAX_ROUNDS);

    /* The first round warms both up, and is not counted. */
    for (int round = -1; round < rounds; round++) {
        int at = SDL_max(round, 0);
        ours[at] = take_turn(contest.ours, contest.runsPerTurn, contest.ourObjects);
        peer[at] = take_turn(contest.peer, contest.runsPerTurn, contest.peerObjects);
        ratios[at] = peer[at] / ours[at];
    }
    require(!contest.agreement || contest.ours.digest(contest.ours.state) == contest.peer.digest(contest.peer.state),
            "the check that both sides agree");
    contest.ours.destroy(contest.ours.state);
    contest.peer.destroy(contest.peer.state);
    return (Result){ .ratio = quartile(ratios, rounds, 2),
                     .lower = quartile(ratios, rounds, 1),
                     .upper = quartile(ratios, rounds, 3),
                     .ours = quartile(ours, rounds, 2),
                     .peer = quartile(peer, rounds, 2),
                     .unit = "ns an object",
                     .checked = contest.agreement };
}
