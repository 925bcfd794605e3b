#include "walk.h"

#include <string.h>

enum { MAX_TALLIES = 1024 };

typedef struct Tally {
    const char *name;
    long calls, successes;
} Tally;

static Tally tallies[MAX_TALLIES];

static Tally *find_tally(const char *name)
{
    size_t place = 0;
    for (const char *letter = name; *letter; letter++)
        place = place * 31 + (size_t)*letter;
    while (tallies[place % MAX_TALLIES].name && strcmp(tallies[place % MAX_TALLIES].name, name) != 0)
        place++;
    return &tallies[place % MAX_TALLIES];
}

void add_tally(const char *name)
{
    find_tally(name)->name = name;
}

void count_call(const char *name, bool succeeded)
{
    if (!name)
        return;
    Tally *tally = find_tally(name);
    REQUIRE(tally->name, "%s has no tally", name);
    tally->calls++;
    tally->successes += succeeded;
}

void write_tallies(FILE *file)
{
    for (const Tally *tally = tallies; tally < tallies + MAX_TALLIES; tally++)
        if (tally->name)
            fprintf(file, "%s %ld %ld\n", tally->name, tally->calls, tally->successes);
}
