#include "Core/names.h"

#include "Core/text_buffer.h"

#include <string.h>

/* Only this much of a name counts towards a suggestion. */
enum { COMPARED_LENGTH = 48 };

enum { MAX_CACHED_HINTS = 32 };

uint64_t fb_hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    return hash;
}

/* Two texts with one hash take consecutive keys. `key` ends on the text's own, or on the first that is free. */
static uint32_t look_up(const Names *names, const char *text, uint64_t *key)
{
    for (*key = fb_hash_bytes(text, strlen(text));; ++*key) {
        uint32_t number = fb_id_map_get(&names->numbers, *key);
        if (!number || strcmp(names->texts.items[number - 1], text) == 0)
            return number;
    }
}

uint32_t fb_find_name(const Names *names, const char *text)
{
    uint64_t key = 0;
    return look_up(names, text, &key);
}

uint32_t fb_add_name(Names *names, const char *text)
{
    uint64_t key = 0;
    uint32_t number = look_up(names, text, &key);
    if (number)
        return number;

    number = (uint32_t)names->texts.count + 1;
    const char *copy = fb_arena_string(&names->arena, text);
    if (!copy || !ARRAY_RESERVE(names->texts, (int)number) || !fb_id_map_set(&names->numbers, key, number))
        return 0;
    names->texts.items[names->texts.count++] = copy;
    return number;
}

void fb_free_names(Names *names)
{
    ARRAY_FREE(names->texts);
    fb_free_id_map(&names->numbers);
    fb_free_arena(&names->arena);
}

static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_letter(char a, char b)
{
    return lower_case(a) == lower_case(b);
}

/* Edits from one to the other, where letter case is free and a swap of neighbours is one edit. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)SDL_min(strlen(a), COMPARED_LENGTH);
    int columns = (int)SDL_min(strlen(b), COMPARED_LENGTH);
    int cost[3][COMPARED_LENGTH + 1] = { { 0 } }; /* a row needs only the two before it */

    for (int i = 0; i <= rows; i++) {
        int *row = cost[i % 3];
        const int *above = cost[(i + 2) % 3];
        const int *twoAbove = cost[(i + 1) % 3];
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int best = SDL_min(above[j], row[j - 1]) + 1;
            int replaced = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = SDL_min(best, replaced);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = SDL_min(best, twoAbove[j - 2] + 1);
            row[j] = best;
        }
    }
    return cost[rows % 3][columns];
}

void fb_offer_name(Suggestion *suggestion, const char *known)
{
    if (!known)
        return;
    for (int i = 0; i < suggestion->count; i++)
        if (strcmp(suggestion->nearest[i], known) == 0)
            return;

    int distance = edit_distance(suggestion->typed, known);
    int at = suggestion->count;
    if (at < LISTED_NAMES)
        suggestion->count++;
    else
        suggestion->hasMore = true;
    for (; at > 0 && distance < suggestion->distances[at - 1]; at--) {
        if (at < LISTED_NAMES) {
            suggestion->nearest[at] = suggestion->nearest[at - 1];
            suggestion->distances[at] = suggestion->distances[at - 1];
        }
    }
    if (at < LISTED_NAMES) {
        suggestion->nearest[at] = known;
        suggestion->distances[at] = distance;
    }
}

/* About one edit in three letters. */
static bool is_close(const Suggestion *suggestion)
{
    return suggestion->distances[0] <= ((int)SDL_min(strlen(suggestion->typed), COMPARED_LENGTH) + 1) / 3;
}

const char *fb_suggestion_hint(Suggestion *suggestion)
{
    if (!suggestion->count)
        return "";
    TextBuffer hint = fb_text_buffer(suggestion->hint, sizeof suggestion->hint);
    if (is_close(suggestion)) {
        fb_append(&hint, " (did you mean \"%.100s\"?)", suggestion->nearest[0]);
        return suggestion->hint;
    }
    fb_append(&hint, " (known: \"%.100s\"", suggestion->nearest[0]);
    int listed = 1;
    while (listed < suggestion->count &&
           hint.length + strlen(suggestion->nearest[listed]) + sizeof ", \"\" and more)" <= hint.capacity)
        fb_append(&hint, ", \"%s\"", suggestion->nearest[listed++]);
    fb_append(&hint, "%s)", suggestion->hasMore || listed < suggestion->count ? " and more" : "");
    return suggestion->hint;
}

typedef struct CachedHint {
    uint64_t typedHash;
    char text[HINT_CAPACITY];
} CachedHint;

const char *fb_cached_hint(HintCache *cache, const char *typed, NameOfferer *OfferNames, const void *owner)
{
    uint64_t typedHash = fb_hash_bytes(typed, strlen(typed));
    for (int i = 0; i < cache->count; i++)
        if (cache->hints[i].typedHash == typedHash)
            return cache->hints[i].text;
    if (!cache->hints)
        cache->hints = fb_allocate(MAX_CACHED_HINTS, sizeof *cache->hints);
    if (!cache->hints || cache->count == MAX_CACHED_HINTS)
        return "";

    Suggestion suggestion = { .typed = typed };
    OfferNames(&suggestion, owner);
    CachedHint *hint = &cache->hints[cache->count++];
    hint->typedHash = typedHash;
    SDL_strlcpy(hint->text, fb_suggestion_hint(&suggestion), sizeof hint->text);
    return hint->text;
}

void fb_free_hint_cache(HintCache *cache)
{
    SDL_free(cache->hints);
    *cache = (HintCache){ 0 };
}

int fb_list_length(const char *const *list)
{
    int length = 0;
    while (list && list[length])
        length++;
    return length;
}

bool fb_list_has(const char *const *list, const char *text)
{
    for (; list && *list; list++)
        if (strcmp(*list, text) == 0)
            return true;
    return false;
}

bool fb_same_text(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}
