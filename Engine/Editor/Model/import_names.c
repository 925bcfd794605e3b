/* From the names of an asset pack's files to those that a game would call its animations by. */
#include "Editor/Model/importing.h"

#include <string.h>

static bool is_in_word(char letter)
{
    return SDL_isalnum((unsigned char)letter) || (unsigned char)letter >= 0x80;
}

/* Each word ends in an underscore. */
static bool has_word(const char *words, const char *end, const char *word, size_t length)
{
    for (const char *at = words; at < end; at = strchr(at, '_') + 1)
        if (strncmp(at, word, length) == 0)
            return true;
    return false;
}

/* "wall_jump" for "Wall Jump" and "WallJump". A folder's word is kept once, so "run/hero-run" is "run_hero". */
static char *plain_name(Arena *arena, const char *name)
{
    char *plain = ARENA_NEW(arena, char, 2 * strlen(name) + 2);
    size_t length = 0;
    size_t foldersEnd = 0;
    for (const char *at = name; plain && *at;) {
        size_t start = length;
        for (; is_in_word(*at); at++) {
            if (length > start && SDL_isupper((unsigned char)*at) && SDL_islower((unsigned char)at[-1]))
                break;
            plain[length++] = (char)((unsigned char)*at < 0x80 ? SDL_tolower(*at) : *at);
        }
        if (length == start) {
            foldersEnd = *at == '/' ? length : foldersEnd;
            at++;
            continue;
        }
        plain[length++] = '_';
        bool isNumber = SDL_isdigit((unsigned char)plain[start]);
        if (!isNumber && has_word(plain, plain + foldersEnd, plain + start, length - start))
            length = start;
    }
    if (plain)
        plain[length ? length - 1 : 0] = '\0';
    return plain;
}

/* "attack_1" and "attack_2" are better left whole than called "1" and "2". */
static bool drop_first_word(char **names, int count)
{
    const char *end = strchr(names[0], '_');
    size_t length = end ? (size_t)(end - names[0]) + 1 : 0;
    for (int i = 0; i < count; i++)
        if (!length || strncmp(names[i], names[0], length) != 0 || SDL_isdigit((unsigned char)names[i][length]))
            return false;
    for (int i = 0; i < count; i++)
        names[i] += length;
    return true;
}

static bool drop_last_word(char **names, int count)
{
    for (int i = 0; i < count; i++)
        if (!strrchr(names[i], '_') || !fb_same_text(strrchr(names[i], '_'), strrchr(names[0], '_')))
            return false;
    for (int i = 0; i < count; i++)
        *strrchr(names[i], '_') = '\0';
    return true;
}

bool fb_clean_names(json_t *root)
{
    const json_t *sequences = fb_list_json(root, PART_SEQUENCE, 0);
    int count = fb_size_of(sequences);
    Arena arena = { 0 };
    char **names = ARENA_NEW(&arena, char *, count);
    for (int i = 0; names && i < count; i++)
        names[i] = plain_name(&arena, fb_text_of(fb_item_of(sequences, i), "name"));
    bool ok = !arena.failed;
    while (ok && count > 1 && (drop_first_word(names, count) || drop_last_word(names, count)))
        continue;
    for (int i = 0; ok && i < count; i++)
        if (*names[i] && fb_index_of(root, PART_SEQUENCE, names[i]) < 0)
            ok = fb_rename_within(root, PART_SEQUENCE, fb_text_of(fb_item_of(sequences, i), "name"),
                                  json_string(names[i]));
    fb_free_arena(&arena);
    return ok;
}
