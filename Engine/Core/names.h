/* Names: giving each a lasting number, and guessing which one a mistyped name meant. */
#ifndef FB_CORE_NAMES_H
#define FB_CORE_NAMES_H

#include "Core/id_map.h"
#include "Core/memory.h"

/* Numbers count from 1 in the order of adding, and the copied texts never move. Empty when zeroed. */
typedef struct Names {
    ARRAY(const char *) texts;
    IdMap numbers;
    Arena arena;
} Names;

/* 0 if it is absent. */
uint32_t fb_find_name(const Names *names, const char *text);

/* The name's number, new or old; 0 if memory ran out. */
uint32_t fb_add_name(Names *names, const char *text);
void fb_free_names(Names *names);

static inline const char *fb_name_text(const Names *names, uint32_t number)
{
    return number && number <= (uint32_t)names->texts.count ? names->texts.items[number - 1] : NULL;
}

enum { LISTED_NAMES = 5, HINT_CAPACITY = 256 };

/* Offer it every known name, then read the hint. */
typedef struct Suggestion {
    const char *typed;
    const char *nearest[LISTED_NAMES]; /* the nearest first */
    int distances[LISTED_NAMES];
    int count;
    bool hasMore;
    char hint[HINT_CAPACITY];
} Suggestion;

void fb_offer_name(Suggestion *suggestion, const char *known);

/* ` (did you mean "run"?)` if one is close, else ` (known: "run", "idle")`, or "" if nothing was offered. */
const char *fb_suggestion_hint(Suggestion *suggestion);

/* A game may look for a missing name in every step, so each one's hint is worked out once. Empty when zeroed. */
typedef struct HintCache {
    struct CachedHint *hints;
    int count;
} HintCache;

typedef void NameOfferer(Suggestion *suggestion, const void *owner);

/* As fb_suggestion_hint. Once a few dozen names have been missed, the rest get "" until the cache is emptied. */
const char *fb_cached_hint(HintCache *cache, const char *typed, NameOfferer *OfferNames, const void *owner);
void fb_free_hint_cache(HintCache *cache);

/* For when the known names have changed. */
static inline void fb_forget_hints(HintCache *cache)
{
    cache->count = 0;
}

uint64_t fb_hash_bytes(const void *bytes, size_t size);

/* These take NULL as an empty list, and as a text equal only to itself. */
int fb_list_length(const char *const *list);
bool fb_list_has(const char *const *list, const char *text);
bool fb_same_text(const char *a, const char *b);

#endif
