/* Making one call after another, and what must hold of every one. */
#include "cast.h"
#include "dice.h"
#include "surroundings.h"

#include "Core/error.h"
#include "Core/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROWS = 512, MAX_DEPTH = 4, MAX_CALLS_FROM_CALLBACKS = 24, MAX_RESTARTS = 300 };

static const char EARLIER_ERROR[] = "an earlier error";

typedef struct Call {
    struct Call *outer;
    int depth;
    bool hasNullArgument, ranCallbacks, watching;
    Player subject;
    uint64_t subjectBefore;
    ARRAY(void *) temporaries;
} Call;

static Row rows[MAX_ROWS];
static int rowCount;

static struct Lap {
    Progress *progress;
    long length, outerCalls;
    int weightsUpTo[MAX_ROWS];
    int spoiledPercent, reactionPercent;
    int reactionsLeft, restartsLeft;
    bool shown;
    Call *call;
    Occasion occasion;
} lap;

/* In the order of their names, so that a seed does not depend on the linker. */
void add_row(Row row)
{
    REQUIRE(rowCount < MAX_ROWS, "there are too many rows");
    int place = rowCount++;
    for (; place > 0 && strcmp(rows[place - 1].name, row.name) > 0; place--)
        rows[place] = rows[place - 1];
    rows[place] = row;
    add_tally(row.name);
}

void trace(const char *format, ...)
{
    if (!lap.shown)
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
}

Outcome done(bool ok)
{
    return ok ? SUCCEEDED : FAILED;
}

Outcome answered(bool something)
{
    return something ? SUCCEEDED : NOTHING;
}

Outcome returned(void)
{
    return answered(!lap.call->hasNullArgument);
}

Occasion current_occasion(void)
{
    return lap.occasion;
}

long outer_call_number(void)
{
    return lap.outerCalls;
}

void note_null_argument(void)
{
    lap.call->hasNullArgument = true;
}

void *temporary(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    REQUIRE(memory && ARRAY_PUSH(lap.call->temporaries, memory), "out of memory");
    return memory;
}

/* Not always, since reading a player also brings it up to date with its set, which the call should do itself. */
void watch(Player subject)
{
    if (!one_in(3))
        return;
    lap.call->watching = true;
    lap.call->subject = subject;
    lap.call->subjectBefore = fingerprint(subject);
    fb_set_error(EARLIER_ERROR);
}

static void check_failure(const Call *call)
{
    const char *error = FB_GetError();
    trace(" failed: %.200s", error);
    REQUIRE(*error, "it failed, and left the error empty");
    REQUIRE(call->hasNullArgument || !strstr(error, EARLIER_ERROR), "it failed, and did not say why: %s", error);
    if (call->watching && !call->ranCallbacks)
        REQUIRE(fingerprint(call->subject) == call->subjectBefore, "it failed, yet changed its subject");
}

static const Row *any_row(void)
{
    int mark = below(lap.weightsUpTo[rowCount - 1]);
    int low = 0;
    for (int high = rowCount - 1; low < high;) {
        int middle = (low + high) / 2;
        if (lap.weightsUpTo[middle] > mark)
            high = middle;
        else
            low = middle + 1;
    }
    return &rows[low];
}

static void end_call(Call *call)
{
    for (int i = 0; i < call->temporaries.count; i++)
        free(call->temporaries.items[i]);
    ARRAY_FREE(call->temporaries);
    lap.call = call->outer;
}

static void make_call(const Row *row)
{
    Call call = { .outer = lap.call, .depth = lap.call ? lap.call->depth + 1 : 0 };
    lap.call = &call;
    const char *outerFunction = lap.progress->function;
    lap.progress->function = row->name;
    trace("\n%5ld %*s%s%s%s", ++lap.progress->call, call.depth * 4, "", call.outer ? lap.occasion.callback : "",
          call.outer ? ": " : "", row->name);

    int outerOdds = set_odds_of_bad_values(below(100) < lap.spoiledPercent ? PICK(int, 2, 4, 12, 40) : 0);
    fb_set_error(EARLIER_ERROR);
    Outcome outcome = row->Call();
    set_odds_of_bad_values(outerOdds);

    observe_number(outcome);
    if (outcome == FAILED)
        check_failure(&call);
    else if (call.watching)
        observe_bytes(&(uint64_t){ fingerprint(call.subject) }, sizeof(uint64_t));
    if (outcome == SKIPPED) {
        trace(" skipped");
        lap.progress->call--;
    } else {
        count_call(row->name, outcome == SUCCEEDED);
        count_call(lap.occasion.callback, outcome == SUCCEEDED);
    }
    lap.progress->function = outerFunction;
    end_call(&call);
}

void react(Occasion occasion)
{
    if (!lap.call)
        return;
    lap.call->ranCallbacks = true;
    if (lap.call->depth >= MAX_DEPTH || lap.reactionsLeft <= 0 ||
        below(100) >= lap.reactionPercent * (occasion.rare ? 8 : 1))
        return;

    Occasion outer = lap.occasion;
    lap.occasion = occasion;
    for (int calls = between(1, 4); calls > 0; calls--, lap.reactionsLeft--)
        make_call(one_in(8) ? &rows[below(rowCount)] : any_row());
    lap.occasion = outer;

    /* The call that ran the callback cannot count on the error lasting through it. */
    fb_set_error("what a callback left");
}

bool time_to_run_away(void)
{
    return lap.restartsLeft-- > 0;
}

/* Each lap leaves some functions out and dwells on others, which gets further than one even mixture does. */
static void choose_temperament(void)
{
    lap.spoiledPercent = PICK(int, 0, 5, 10, 20, 40);
    lap.reactionPercent = PICK(int, 1, 3, 8, 20, 60);
    for (int i = 0, sum = 0; i < rowCount; i++) {
        sum += rows[i].weight * PICK(int, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 6);
        lap.weightsUpTo[i] = sum;
    }
}

static const Row *row_named(const char *name)
{
    for (int i = 0; i < rowCount; i++)
        if (strcmp(rows[i].name, name) == 0)
            return &rows[i];
    fail("%s has no row", name);
}

static void make_outer_call(const char *name)
{
    lap.outerCalls++;
    lap.reactionsLeft = MAX_CALLS_FROM_CALLBACKS;
    lap.restartsLeft = SOMETIMES(100, MAX_RESTARTS);
    make_call(name ? row_named(name) : any_row());
}

uint64_t walk_lap(uint64_t seed, long calls, Progress *progress)
{
    *progress = (Progress){ .lapSeed = seed, .function = "the lap's start or end" };
    lap = (struct Lap){ .progress = progress, .shown = getenv("WALK_TRACE") != NULL };
    seed_dice(seed);
    choose_temperament();
    set_up_surroundings();

    while (progress->call < calls) {
        if (one_in(150))
            change_a_file();
        make_outer_call(one_in(4) ? call_to_fill_cast() : NULL);
    }
    for (const char *name; (name = call_to_empty_cast());) {
        lap.spoiledPercent = 0;
        lap.reactionPercent /= 2;
        make_outer_call(name);
    }
    trace("\n");
    check_and_forget_cast();
    tear_down_surroundings();
    return take_digest();
}
