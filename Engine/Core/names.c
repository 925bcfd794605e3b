#include "Core/names.h"

#include <string.h>

/* Only this much of a name counts towards a suggestion. */
enum { COMPARED_LENGTH = 48 };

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

static bool same_letter(char a, char b)
{
    return SDL_tolower((unsigned char)a) == SDL_tolower((unsigned char)b);
}

/* Edits from one to the other, where letter case is free and a swap of neighbours is one edit. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)SDL_min(strlen(a), COMPARED_LENGTH);
    int columns = (int)SDL_min(strlen(b), COMPARED_LENGTH);
    int cost[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1] = { { 0 } };

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = SDL_min(cost[i - 1][j], cost[i][j - 1]) + 1;
            int replaced = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = SDL_min(best, replaced);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = SDL_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void fb_offer_name(Suggestion *suggestion, const char *known)
{
    if (!known)
        return;
    int distance = edit_distance(suggestion->typed, known);
    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = known;
        suggestion->distance = distance;
    }
}

const char *fb_suggestion_hint(Suggestion *suggestion)
{
    if (!suggestion->best)
        return "";
    SDL_snprintf(suggestion->hint, sizeof suggestion->hint, " (did you mean \"%.100s\"?)", suggestion->best);
    return suggestion->hint;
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
