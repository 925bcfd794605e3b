#include "Formats/Import/direction_names.h"

#include "Core/memory.h"

#include <string.h>

static const char SEPARATORS[] = " _-./|";

typedef struct DirectionWord {
    const char *word;
    int x, y;
} DirectionWord;

static const DirectionWord WORDS[] = {
    { "left", -1, 0 }, { "right", 1, 0 }, { "up", 0, -1 },    { "down", 0, 1 },  { "side", 1, 0 },
    { "west", -1, 0 }, { "east", 1, 0 },  { "north", 0, -1 }, { "south", 0, 1 }, { "back", 0, -1 },
    { "front", 0, 1 }, { "w", -1, 0 },    { "e", 1, 0 },      { "n", 0, -1 },    { "s", 0, 1 },
};

static const FB_Facing FACINGS[3][3] = {
    { FB_FACING_UP_LEFT, FB_FACING_UP, FB_FACING_UP_RIGHT },
    { FB_FACING_LEFT, FB_FACING_NONE, FB_FACING_RIGHT },
    { FB_FACING_DOWN_LEFT, FB_FACING_DOWN, FB_FACING_DOWN_RIGHT },
};

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* Bytes past ASCII count as letters. */
static bool is_letter(char c)
{
    return is_lower(c) || is_upper(c) || (unsigned char)c > 127;
}

static bool is_word_edge(const char *name, const char *at)
{
    return at == name || !is_letter(at[-1]) || !is_letter(*at) || (is_lower(at[-1]) && is_upper(*at));
}

/* The end of the word, if the text begins with it. */
static const char *after_word(const char *text, const DirectionWord *word)
{
    size_t length = strlen(word->word);
    return SDL_strncasecmp(text, word->word, length) == 0 ? text + length : NULL;
}

typedef struct Direction {
    FB_Facing facing;
    const char *start, *end;
} Direction;

/* "up_left", "NorthEast" and "sw" are two words of one length of spelling, at right angles. */
static Direction read_diagonal(const char *name, const char *start, const DirectionWord *first)
{
    const char *rest = after_word(start, first);
    rest += *rest && strchr(SEPARATORS, *rest);
    for (const DirectionWord *second = WORDS; second < WORDS + SDL_arraysize(WORDS); second++) {
        const char *end = after_word(rest, second);
        bool spelledAlike = !first->word[1] == !second->word[1];
        bool atRightAngles = !first->x != !second->x;
        if (end && spelledAlike && atRightAngles && is_word_edge(name, end))
            return (Direction){ FACINGS[first->y + second->y + 1][first->x + second->x + 1], start, end };
    }
    return (Direction){ 0 };
}

static Direction read_direction(const char *name, const char *start)
{
    for (const DirectionWord *word = WORDS; word < WORDS + SDL_arraysize(WORDS); word++) {
        const char *end = after_word(start, word);
        if (!end)
            continue;
        Direction diagonal = read_diagonal(name, start, word);
        if (diagonal.end)
            return diagonal;
        if (is_word_edge(name, end))
            return (Direction){ FACINGS[word->y + 1][word->x + 1], start, end };
    }
    return (Direction){ 0 };
}

char *fb_name_without_direction(const char *name, FB_Facing *facing)
{
    Direction last = { 0 };
    for (const char *at = name; *at; at++) {
        Direction direction = is_word_edge(name, at) ? read_direction(name, at) : (Direction){ 0 };
        if (direction.end) {
            last = direction;
            at = direction.end - 1;
        }
    }
    *facing = last.facing;
    if (!last.end)
        return fb_copy_string(name);

    if (last.start > name && last.start[-1] == '(' && *last.end == ')') {
        last.start--;
        last.end++;
    }
    /* Of the separators on its two sides, one stays if there are words on both. */
    if (*last.end && (last.start == name || strchr(SEPARATORS, last.start[-1])))
        last.end += strspn(last.end, SEPARATORS);
    while (!*last.end && last.start > name && strchr(SEPARATORS, last.start[-1]))
        last.start--;
    return fb_format("%.*s%s", (int)(last.start - name), name, last.end);
}
