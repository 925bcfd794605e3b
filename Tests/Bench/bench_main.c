#include "heap_meter.h"
#include "variations.h"
#include "workloads.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 21 };

#define VARIED "horde-varied"

static void print_usage(FILE *stream)
{
    fputs("Usage: flipbook-bench [--json] [--once] [WORKLOAD]\n"
          "A ratio is the peer's cost over ours. --once runs one round, to check the sides rather than to time them.\n"
          "Workloads:",
          stream);
    for (const Workload *workload = WORKLOADS; workload->name; workload++)
        if (workload == WORKLOADS || strcmp(workload->name, workload[-1].name) != 0)
            fprintf(stream, " %s", workload->name);
    fputs(" " VARIED "\n", stream);
}

static void print_json(const Workload *workload, const Result *result)
{
    printf("{\"workload\": \"%s\", \"peer\": \"%s\", \"target\": %g, ", workload->name, workload->peer,
           workload->target);
    if (result->skipped)
        printf("\"ratio\": null, \"skipped\": \"%s\"}\n", result->skipped);
    else
        printf("\"ratio\": %.3f, \"q1\": %.3f, \"q3\": %.3f, \"our_cost\": %.3f, \"peer_cost\": %.3f, \"unit\": "
               "\"%s\", \"checked\": \"%s\"}\n",
               result->ratio, result->lower, result->upper, result->ours, result->peer, result->unit,
               result->checked ? result->checked : "");
}

static void print_row(const Workload *workload, const Result *result)
{
    printf("%-16s %-36s ", workload->name, workload->peer);
    if (result->skipped) {
        printf("skipped: %s\n", result->skipped);
        return;
    }
    printf("%7.2fx (%.2f-%.2f)", result->ratio, result->lower, result->upper);
    if (workload->target > 0)
        printf(", %s %gx", result->ratio >= workload->target ? "reaches" : "MISSES", workload->target);
    printf("; %.2f against %.2f %s%s%s\n", result->ours, result->peer, result->unit, result->checked ? "; " : "",
           result->checked ? result->checked : "");
}

static void report(const Workload *workload, Result result, bool json)
{
    (json ? print_json : print_row)(workload, &result);
    fflush(stdout);
}

int main(int argc, char *argv[])
{
    install_heap_meter();
    bool json = false;
    int rounds = ROUNDS;
    const char *only = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            return 0;
        }
        if (strcmp(argv[i], "--json") == 0)
            json = true;
        else if (strcmp(argv[i], "--once") == 0)
            rounds = 1;
        else
            only = only ? "" : argv[i];
    }

    bool any = false;
    for (const Workload *workload = WORKLOADS; workload->name; workload++) {
        if (only && strcmp(only, workload->name) != 0)
            continue;
        report(workload, workload->measure(rounds), json);
        any = true;
    }
    for (const Variation *variation = VARIATIONS; variation->name && (!only || strcmp(only, VARIED) == 0);
         variation++) {
        report(&(Workload){ .name = VARIED, .peer = variation->name }, measure_variation(variation, rounds), json);
        any = true;
    }
    if (!any)
        print_usage(stderr);
    return any ? 0 : 2;
}
